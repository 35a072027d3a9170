import { type ReactNode, useMemo, useState } from 'react'
import { FileLink } from './call-row.tsx'
import { CollapsibleRows, getGutterStyle } from './card-components.tsx'
import {
  countLines,
  type DisplayRow,
  isFileInitiallyExpanded,
  isOnlyMoved,
  layOutDiff,
} from './diff-layout.ts'
import type { CodeRow, DiffRow, FileDiff, RemarkRow } from './diff-rows.ts'
import { FileSection } from './file-section.tsx'
import type { FileOpener } from './host.ts'
import { Icon } from './icons.tsx'
import { computeInlineDiffs, type TextSegments } from './inline-diff.ts'
import { type Messages, useMessages } from './messages.ts'

const SIGNS = { kept: ' ', removed: '-', added: '+' }
/** The browser lays out only the chunks in view. */
const CHUNK_ROW_COUNT = 100

/** The line counts of `files` or, if no line changed, their remarks. */
export function ChangeCounts({ files }: { files: readonly FileDiff[] }): ReactNode {
  const messages = useMessages()
  const sumCounts = (key: 'added' | 'removed' | 'moved' | 'movedAndChanged'): number =>
    files.reduce((sum, file) => sum + (file[key] ?? 0), 0)
  if (sumCounts('added') + sumCounts('removed') === 0) {
    const remarks = files.flatMap((file) => file.getRows()).filter((row) => !('text' in row))
    const labels = new Set(remarks.map((row) => formatRow(row, messages)))
    if (labels.size > 0) return <span className="dbe-summary">{[...labels].join(' · ')}</span>
  }
  const changedCount = sumCounts('movedAndChanged')
  return (
    <span className="dbe-counts">
      <span className="dbe-added">+{sumCounts('added')}</span>{' '}
      <span className="dbe-removed">-{sumCounts('removed')}</span>
      {sumCounts('moved') > 0 && <span className="dbe-moved"> {messages.moved(sumCounts('moved'))}</span>}
      {changedCount > 0 && <span className="dbe-changed"> {messages.changed(changedCount)}</span>}
    </span>
  )
}

function renderCodeRow(
  row: CodeRow,
  key: number,
  segments: TextSegments | undefined,
  messages: Messages,
): ReactNode {
  const { kind, truncation } = row
  return (
    <div key={key} className="dbe-line" data-row={kind} data-moved={isOnlyMoved(row) || undefined}>
      <span className="dbe-number">{row.oldLineNumber}</span>
      <span className="dbe-number">{row.newLineNumber}</span>
      <span className="dbe-sign">{SIGNS[kind]}</span>
      <span className="dbe-text">
        {truncation && truncation.first > 1 && <span className="dbe-aside">…</span>}
        {segments?.map((segment, index) =>
          index % 2 && segment ? <mark key={index}>{segment}</mark> : segment,
        ) ?? row.text}
        {truncation && (
          <span className="dbe-aside">
            {truncation.hasMore && '…'} ({messages.columns(truncation.first, truncation.last)})
          </span>
        )}
      </span>
    </div>
  )
}

const formatCounts = ({ added = 0, removed = 0 }): string =>
  added + removed > 0 ? ` (+${added} -${removed})` : ''

function formatAnnotation(row: RemarkRow, messages: Messages): string {
  switch (row.kind) {
    case 'gap':
      return '⋯'
    case 'movedTo':
    case 'movedFrom':
      return messages[row.kind](row.count, row.line, row.path) + (row.isChanged ? messages.alsoChanged : '')
    case 'linesOmitted':
      return messages.linesOmitted(row.count)
    case 'hunksOmitted':
      return messages.hunksOmitted(row.count) + formatCounts(row)
    case 'encodingChanged':
      return messages.encodingChanged(row.from, row.to)
    case 'endingsChanged':
      return messages.endingsChanged(row.from, row.to, row.count)
    default:
      return messages[row.kind]
  }
}

function formatRow(row: DiffRow, messages: Messages): string {
  return 'text' in row ? SIGNS[row.kind] + row.text : formatAnnotation(row, messages)
}

/** Whether `row` reports a change that is easy to overlook. */
const isEmphasized = (row: RemarkRow): boolean =>
  'line' in row ? row.isChanged : row.kind !== 'gap' && row.kind !== 'newFile'

function CollapsedMove({ rows }: { rows: readonly DiffRow[] }): ReactNode {
  const messages = useMessages()
  const [isExpanded, setExpanded] = useState(false)
  if (isExpanded) return <DiffRows rows={rows} />
  return (
    <button type="button" className="dbe-remark" data-moved onClick={() => setExpanded(true)}>
      {messages.showMore(rows.length)}
    </button>
  )
}

function DiffRows({
  rows,
  inlineDiffs,
}: {
  rows: readonly DisplayRow[]
  inlineDiffs?: Map<DisplayRow, TextSegments>
}): ReactNode {
  const messages = useMessages()
  const renderRows = (row: DisplayRow, key: number): ReactNode => {
    if (row.kind === 'middle') return <CollapsedMove key={key} rows={row.rows} />
    if ('text' in row) return renderCodeRow(row, key, inlineDiffs?.get(row), messages)
    return (
      <div
        key={key}
        className="dbe-remark"
        data-remark={row.kind}
        data-emphasis={isEmphasized(row) || undefined}
      >
        {formatAnnotation(row, messages)}
      </div>
    )
  }
  return Array.from({ length: Math.ceil(rows.length / CHUNK_ROW_COUNT) }, (_, chunkIndex) => (
    <div key={chunkIndex} className={chunkIndex > 0 ? 'dbe-chunk' : undefined}>
      {rows.slice(chunkIndex * CHUNK_ROW_COUNT, (chunkIndex + 1) * CHUNK_ROW_COUNT).map(renderRows)}
    </div>
  ))
}

function getDigitCount(rows: readonly DisplayRow[]): number {
  const maxLineNumber = rows.reduce(
    (maximum, row) =>
      'text' in row ? Math.max(maximum, row.oldLineNumber ?? 0, row.newLineNumber ?? 0) : maximum,
    0,
  )
  return maxLineNumber > 0 ? String(maxLineNumber).length : 0
}

interface FileProps {
  readonly file: FileDiff
  /** All files of the call. */
  readonly files: readonly FileDiff[]
  readonly isFullyExpanded: boolean
}

function FileRows({ file, files, isFullyExpanded }: FileProps): ReactNode {
  const messages = useMessages()
  const { rows, counterparts, minVisibleRowCount } = useMemo(() => layOutDiff(file, files), [file, files])
  const inlineDiffs = useMemo(() => computeInlineDiffs(rows, counterparts), [rows, counterparts])
  const renderRows = (visibleRows: readonly DisplayRow[]): ReactNode => (
    <DiffRows rows={visibleRows} inlineDiffs={inlineDiffs} />
  )
  const formatHiddenRows = (hiddenRows: readonly DisplayRow[]): string => {
    const counts = countLines(hiddenRows)
    return messages.showMore(counts.total) + formatCounts(counts)
  }
  return (
    <div style={getGutterStyle(getDigitCount(rows))}>
      {isFullyExpanded ? (
        <div className="dbe-rows">{renderRows(rows)}</div>
      ) : (
        <CollapsibleRows {...{ rows, minVisibleRowCount, renderRows, formatHiddenRows }} />
      )}
    </div>
  )
}

function FileView(props: FileProps & FileOpener & { isExpanded: boolean; onToggle: () => void }): ReactNode {
  const { file, files, isFullyExpanded, isExpanded, onToggle, ...fileOpener } = props
  const messages = useMessages()
  const heading = (
    <>
      <button
        type="button"
        className="dbe-fold"
        aria-expanded={isExpanded}
        aria-label={file.path}
        onClick={onToggle}
      >
        <Icon name="chevron" />
      </button>
      <FileLink path={file.path} {...fileOpener} />
      {(file.added + file.removed > 0 || !isExpanded) && <ChangeCounts files={[file]} />}
    </>
  )
  const getCopyText = (): string =>
    file
      .getRows()
      .map((row) => formatRow(row, messages))
      .join('\n')
  return (
    <FileSection path={file.path} heading={heading} isInitiallyWrapped getCopyText={getCopyText}>
      {isExpanded && <FileRows file={file} files={files} isFullyExpanded={isFullyExpanded} />}
    </FileSection>
  )
}

/** With `isFullyExpanded`, every file starts expanded, and only moved blocks are collapsed. */
export function DiffView(
  props: { files: readonly FileDiff[]; isFullyExpanded?: boolean } & FileOpener,
): ReactNode {
  const { files, isFullyExpanded: isInitiallyFullyExpanded = false, ...fileOpener } = props
  const messages = useMessages()
  const [isFullyExpanded, setFullyExpanded] = useState(isInitiallyFullyExpanded)
  // By file index. A file that the user has not toggled has no entry.
  const [userExpansions, setUserExpansions] = useState<Readonly<Record<number, boolean>>>({})
  const isExpanded = (file: FileDiff, index: number): boolean =>
    userExpansions[index] ?? (isFullyExpanded || isFileInitiallyExpanded(file, index))
  const areAllExpanded = files.every(isExpanded)
  const toggleAllFiles = (): void => {
    setUserExpansions(Object.fromEntries(files.map((_, index) => [index, !areAllExpanded])))
    setFullyExpanded(isInitiallyFullyExpanded || !areAllExpanded)
  }
  return (
    <div className="dbe-card" data-card="diff">
      {files.length > 1 && (
        <div className="dbe-toolbar">
          <span>{messages.files(files.length)}</span> <ChangeCounts files={files} />
          <button type="button" onClick={toggleAllFiles}>
            {areAllExpanded ? messages.collapseAll : messages.expandAll}
          </button>
        </div>
      )}
      {files.map((file, index) => (
        <FileView
          key={file.path}
          {...{ file, files, isFullyExpanded, ...fileOpener }}
          isExpanded={isExpanded(file, index)}
          onToggle={() => setUserExpansions({ ...userExpansions, [index]: !isExpanded(file, index) })}
        />
      ))}
    </div>
  )
}
