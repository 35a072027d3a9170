// The card of a call that one of our tools refused: the cause in the page's language, and the current lines.
import { Fragment, type ReactNode } from 'react'
import type { ExcerptRow, RefusalMeta, SavedRefusal } from '../cards/meta.ts'
import { CallRow, getRowKind } from './call-row.tsx'
import { CollapsibleRows, getGutterStyle, NumberedLine } from './card-components.tsx'
import type { CallBlock, CardCall } from './host.ts'
import { useLanguage, useMessages } from './messages.ts'
import { formatPath } from './paths.ts'
import { formatMessage, formatMessages } from './translations/format-message.ts'

/** Returns undefined unless the call failed and saved its cause. */
export function findSavedRefusal({ isError, meta }: CallBlock): SavedRefusal | undefined {
  return isError ? (meta as RefusalMeta | null | undefined)?.refusal : undefined
}

const formatRowLabel = ({ first, last }: ExcerptRow): string =>
  last === undefined ? `${first}` : `${first}–${last}`

function isAfterGap(row: ExcerptRow, previousRow: ExcerptRow | undefined): boolean {
  return previousRow !== undefined && row.last === undefined && row.first !== previousRow.first + 1
}

function Excerpt({ path, rows }: SavedRefusal['excerpts'][number]): ReactNode {
  const messages = useMessages()
  const renderRow = (row: ExcerptRow, index: number): ReactNode => (
    <Fragment key={index}>
      {isAfterGap(row, rows[index - 1]) && <div className="dbe-remark">⋯</div>}
      <NumberedLine label={formatRowLabel(row)}>{row.text}</NumberedLine>
    </Fragment>
  )
  return (
    <div style={getGutterStyle(Math.max(...rows.map((row) => formatRowLabel(row).length)))}>
      <div className="dbe-heading">{messages.currentContent(path)}</div>
      <CollapsibleRows rows={rows} renderRows={(visibleRows) => visibleRows.map(renderRow)} />
    </div>
  )
}

export function RefusalCard({ call, refusal }: { call: CardCall; refusal: SavedRefusal }): ReactNode {
  const language = useLanguage()
  const messages = useMessages()
  const { code, path, isNothingWritten, excerpts } = refusal
  const summary = (
    <span className="dbe-summary dbe-cause dbe-removed">{formatMessages(refusal.messages, language)}</span>
  )
  return (
    <CallRow call={call} kind={getRowKind(call)} path={path} summary={summary}>
      <div className="dbe-card" data-card="refusal">
        {code && (
          <div className="dbe-banner">
            {isNothingWritten && <span className="dbe-removed">{messages.nothingWritten}</span>}
            <span>{code}</span>
          </div>
        )}
        <div className="dbe-causes">
          {refusal.messages.map((message, index) => (
            <div key={index} className="dbe-prose">
              {formatMessage(message, language)}
            </div>
          ))}
        </div>
        {excerpts.map((excerpt) => (
          <Excerpt key={excerpt.path} path={formatPath(excerpt.path, call)} rows={excerpt.rows} />
        ))}
      </div>
    </CallRow>
  )
}
