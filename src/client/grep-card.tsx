// The card of a search whose result is not just the matching lines: it has context, or only counts.
import type { ReactNode } from 'react'
import { getCallArguments } from './call.ts'
import { CallRow, PathLabel } from './call-row.tsx'
import { CollapsibleRows, getGutterStyle, NumberedLine } from './card-components.tsx'
import { FileSection } from './file-section.tsx'
import type { GrepResult, GrepRow } from './grep-rows.ts'
import type { CardCall } from './host.ts'
import { type Messages, useMessages } from './messages.ts'
import { Notes } from './notes.tsx'
import { parseSavedNotes } from './saved-notes.ts'

function renderRow(row: GrepRow, key: number, messages: Messages): ReactNode {
  if ('text' in row) {
    return (
      <div key={key} data-match={row.kind === 'match'}>
        <NumberedLine label={row.number}>{row.text}</NumberedLine>
      </div>
    )
  }
  const label = row.kind === 'withheld' ? messages.withheld : row.kind === 'entry' && row.label
  return (
    <div key={key} className="dbe-remark">
      {row.kind === 'gap'
        ? '⋯'
        : [messages.lineRange(row.first, row.last), label].filter(Boolean).join(' · ')}
    </div>
  )
}

function FileMatches({ path, rows }: GrepResult['files'][number]): ReactNode {
  const messages = useMessages()
  const lines = rows.filter((row) => 'text' in row)
  const heading = (
    <>
      <span className="dbe-path">
        <PathLabel>{path}</PathLabel>
      </span>
      <span className="dbe-size">
        {messages.matches(lines.filter(({ kind }) => kind === 'match').length)}
      </span>
    </>
  )
  const getCopyText = (): string => lines.map(({ text }) => text).join('\n')
  return (
    <FileSection path={path} heading={heading} isInitiallyWrapped={false} getCopyText={getCopyText}>
      <div style={getGutterStyle(Math.max(3, String(lines.at(-1)?.number ?? 0).length))}>
        <CollapsibleRows
          rows={rows}
          renderRows={(visibleRows) => visibleRows.map((row, index) => renderRow(row, index, messages))}
        />
      </div>
    </FileSection>
  )
}

export function GrepResultCard({ call, result }: { call: CardCall; result: GrepResult }): ReactNode {
  const { pattern } = getCallArguments(call.block)
  const notes = parseSavedNotes(call.block.meta ?? {})
  const { remarks } = result
  const renderRemarks = (visibleRemarks: readonly string[]): ReactNode => (
    <div className="dbe-prose">{visibleRemarks.join('\n')}</div>
  )
  return (
    <CallRow call={call} kind="grep" summary={<span className="dbe-summary">{String(pattern ?? '')}</span>}>
      <Notes notes={notes} />
      <div className="dbe-card" data-card="grep">
        {remarks.length > 0 && (
          <div className="dbe-file">
            <CollapsibleRows rows={remarks} renderRows={renderRemarks} />
          </div>
        )}
        {result.files.map((file) => (
          <FileMatches key={file.path} {...file} />
        ))}
      </div>
    </CallRow>
  )
}
