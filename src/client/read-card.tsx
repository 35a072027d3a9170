import { type ComponentType, Fragment, type ReactNode, useMemo } from 'react'
import type { ReadMeta } from '../cards/meta.ts'
import { getCallArguments, getResultText } from './call.ts'
import { CallRow, getRowKind, PathLabel } from './call-row.tsx'
import { CollapsibleRows, getGutterStyle, NumberedLine } from './card-components.tsx'
import { ErrorBoundary } from './error-boundary.tsx'
import { FileSection } from './file-section.tsx'
import type { CallBlock, CardCall, ToolProps } from './host.ts'
import { useMessages } from './messages.ts'
import { Notes } from './notes.tsx'
import { formatPath, resolvePath } from './paths.ts'
import { PRIMITIVES } from './primitives.ts'
import { parseSavedNotes } from './saved-notes.ts'
import {
  getReadRows,
  groupConsecutiveLines,
  isPlainRead,
  parseSavedRead,
  type ReadLine,
  type ReadRow,
} from './saved-read.ts'
import { TextCard } from './text-card.tsx'

/**
 * dsh's highlighter is available only through this component. If it is missing or throws, lines are not
 * highlighted.
 */
const HostReadBlock = PRIMITIVES.ReadBlock

/** dsh 0.2 requires these labels for the header and the expand button, neither of which is shown here. */
const HIDDEN_LABELS = {
  codeLabel: '',
  wrapLabel: '',
  unwrapLabel: '',
  copy: '',
  copied: '',
  window: () => '',
}

function LineRun({ lines, lang }: { lines: readonly ReadLine[]; lang?: string }): ReactNode {
  const plainLines = lines.map(({ number, text }) => (
    <NumberedLine key={number} label={number}>
      {text}
    </NumberedLine>
  ))
  if (!HostReadBlock) return plainLines
  const props = { lines, lang, totalLines: lines.length, maxLines: lines.length, className: 'dbe-host-lines' }
  return (
    <ErrorBoundary fallback={plainLines}>
      <HostReadBlock {...{ ...props, labels: HIDDEN_LABELS }} />
    </ErrorBoundary>
  )
}

function ReadLines({ read: readMeta }: { read: ReadMeta }): ReactNode {
  const messages = useMessages()
  const renderRows = (rows: readonly ReadRow[]): ReactNode =>
    groupConsecutiveLines(rows).map((run, index, runs) => (
      <Fragment key={index}>
        {!Array.isArray(run) && <div className="dbe-remark">{messages.fold(run.first, run.last)}</div>}
        {Array.isArray(run) && Array.isArray(runs[index - 1]) && <div className="dbe-remark">⋯</div>}
        {Array.isArray(run) && <LineRun lines={run} lang={readMeta.lang} />}
      </Fragment>
    ))
  return (
    <div className="dbe-read" style={getGutterStyle(Math.max(3, String(readMeta.totalLines).length))}>
      <CollapsibleRows rows={getReadRows(readMeta)} renderRows={renderRows} />
    </div>
  )
}

function Outline({ entries }: { entries: NonNullable<ReadMeta['entries']> }): ReactNode {
  const digitCount = String(entries.reduce((maximum, { last }) => Math.max(maximum, last), 0)).length
  const renderEntry = ({ first, last, depth, text }: (typeof entries)[number], key: number): ReactNode => (
    <NumberedLine key={key} label={`${first}–${String(last).padEnd(digitCount)}`}>
      {'  '.repeat(depth) + text}
    </NumberedLine>
  )
  return (
    <div style={getGutterStyle(2 * digitCount + 1)}>
      <CollapsibleRows rows={entries} renderRows={(visibleRows) => visibleRows.map(renderEntry)} />
    </div>
  )
}

/**
 * Returns `block` as dsh's own `read` would have saved it. dsh 0.2 renders numbered lines only for a
 * top-level call with its own arguments and result envelope; dsh 0.1 needs `resultView`, which is not persisted
 * across restarts.
 */
function createHostReadBlock(block: CallBlock, readMeta: ReadMeta, cwd: string | undefined): CallBlock {
  const { path, offset, lines } = readMeta
  const args = { file_path: path, ...(offset > 1 && { offset }) }
  const numberedLines = lines.map(({ number, text }) => `${number}: ${text}`).join('\n')
  const text = `<path>${path}</path>\n<type>file</type>\n<content>\n${numberedLines}\n</content>`
  return {
    ...block,
    parentCallId: undefined,
    call: { ...block.call, name: 'read', argsRaw: JSON.stringify(args) },
    content: [{ type: 'text', text }],
    meta: { ...readMeta, path: resolvePath(path, cwd) },
    resultView: { ...readMeta, card: 'read' },
  }
}

export function ReadCard({
  call,
  HostComponent,
}: {
  call: CardCall
  HostComponent?: ComponentType<ToolProps>
}): ReactNode {
  const { block, toolName } = call
  const messages = useMessages()
  const readMeta = useMemo(
    () =>
      block.isError ? undefined : parseSavedRead(block.meta, toolName === 'read' ? getResultText(block) : ''),
    [block, toolName],
  )
  const { symbol } = getCallArguments(block)
  const kind = getRowKind(call)
  const hostBlock = useMemo(
    () =>
      readMeta &&
      kind === 'read' &&
      !symbol &&
      isPlainRead(readMeta) &&
      createHostReadBlock(block, readMeta, call.cwd),
    [block, readMeta, kind, symbol, call.cwd],
  )
  if (!readMeta) return <TextCard call={call} kind={kind} />
  if (HostComponent && hostBlock) return <HostComponent {...call} block={hostBlock} />

  const { path, lines, totalLines, entries = [], folds = [] } = readMeta
  const summary = typeof symbol === 'string' && <span className="dbe-summary">{symbol}</span>
  const sizeLabel =
    entries.length > 0 && lines.length === 0
      ? messages.lines(totalLines)
      : messages.shownLines(lines.length, totalLines)
  const heading = (
    <>
      <span className="dbe-path">
        <PathLabel>{formatPath(path, call)}</PathLabel>
      </span>
      <span className="dbe-size">{sizeLabel}</span>
    </>
  )
  const getCopyText = lines.length > 0 ? () => lines.map(({ text }) => text).join('\n') : undefined
  const lineNumber = symbol ? lines[0]?.number : readMeta.offset
  return (
    <CallRow
      call={call}
      kind={kind}
      path={path}
      lineNumber={lineNumber === 1 ? undefined : lineNumber}
      summary={summary}
    >
      <Notes notes={parseSavedNotes(readMeta)} />
      <div className="dbe-card" data-card="read">
        <FileSection path={path} heading={heading} isInitiallyWrapped={false} getCopyText={getCopyText}>
          {entries.length > 0 && <Outline entries={entries} />}
          {lines.length + folds.length > 0 && <ReadLines read={readMeta} />}
        </FileSection>
      </div>
    </CallRow>
  )
}
