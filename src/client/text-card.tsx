// The card of a call that has no meta: a pending read, an error of dsh or a guard, or a result that a released
// version saved or another plugin rewrote.
import type { ReactNode } from 'react'
import { getCallArguments, getCallState, getResultText, resolveArgumentPath } from './call.ts'
import { CallRow, type RowKind } from './call-row.tsx'
import { CollapsibleRows, getGutterStyle, NumberedLine } from './card-components.tsx'
import type { CardCall } from './host.ts'
import { useMessages } from './messages.ts'
import { parseResultLines, type ResultLine, type ResultOptions, stripProseAnchors } from './result-lines.ts'

const ERROR_PREFIX_PATTERN = /^Error: (?:\[(E_\w+)\] )?/
const ENVELOPE_PATTERN = /^<path>.*\n<type>.*\n<content>\n|\n<\/content>$/g

function ResultLines({ text, ...options }: { text: string } & ResultOptions): ReactNode {
  const messages = useMessages()
  const resultLines = parseResultLines(text, options)
  const digitCount = resultLines.reduce(
    (maximum, resultLine) => Math.max(maximum, resultLine.kind === 'code' ? resultLine.label.length : 0),
    1,
  )
  const renderLine = (resultLine: ResultLine, key: number): ReactNode =>
    resultLine.kind === 'code' ? (
      <NumberedLine key={key} label={resultLine.label}>
        {resultLine.text}
      </NumberedLine>
    ) : (
      <div key={key} className={`dbe-${resultLine.kind}`}>
        {resultLine.kind === 'prose'
          ? resultLine.text
          : messages.currentLines(resultLine.line, resultLine.path)}
      </div>
    )
  return (
    <div style={getGutterStyle(digitCount)}>
      <CollapsibleRows rows={resultLines} renderRows={(visibleRows) => visibleRows.map(renderLine)} />
    </div>
  )
}

export function TextCard({ call, kind }: { call: CardCall; kind: RowKind }): ReactNode {
  const { block, toolName } = call
  const isFailed = getCallState(block) === 'failed'
  const args = getCallArguments(block)
  const result = getResultText(block) || (isFailed && block.error?.code) || ''
  const code = block.isError ? ERROR_PREFIX_PATTERN.exec(result)?.[1] : undefined
  const text = result.replace(block.isError ? ERROR_PREFIX_PATTERN : ENVELOPE_PATTERN, '')
  const offset = Number(args.offset ?? 1)
  const isPage = toolName === 'read' && !block.isError && args.symbol === undefined && offset > 0
  return (
    <CallRow
      call={call}
      kind={kind}
      path={isFailed ? undefined : resolveArgumentPath(call)}
      lineNumber={isPage && offset > 1 ? offset : undefined}
      summary={
        isFailed && (
          <span className="dbe-summary dbe-removed">{stripProseAnchors(text.split('\n', 1)[0] ?? '')}</span>
        )
      }
    >
      {text && (
        <div className="dbe-card" data-card={block.isError ? 'refusal' : 'text'}>
          {code && <div className="dbe-banner dbe-removed">{code}</div>}
          <ResultLines text={text} isError={block.isError} firstLineNumber={isPage ? offset : undefined} />
        </div>
      )}
    </CallRow>
  )
}
