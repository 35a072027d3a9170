// What a person sees of one file's diff: on a card, in the approval panel, and in the plain text of a request.
import { getCollapsedRowCount } from '../../../src/client/collapsed-rows.ts'
import {
  countLines,
  type DisplayRow,
  isFileInitiallyExpanded,
  isOnlyMoved,
  layOutDiff,
} from '../../../src/client/diff-layout.ts'
import type { FileDiff } from '../../../src/client/diff-rows.ts'

export type Sign = 'added' | 'removed'

export interface MarkedLine {
  readonly sign: Sign
  readonly lineNumber: number
  readonly text: string
  /** It is presented as moved and otherwise unchanged. */
  readonly isOnlyMoved: boolean
}

export interface FileView {
  readonly path: string
  /** The counts in the file's header. */
  readonly totals: Record<Sign, number>
  /** Includes the lines in the collapsed middle of a moved block. */
  readonly markedLines: readonly MarkedLine[]
  /** The lines that visible notices count as hidden or omitted. */
  readonly noticeCounts: Record<Sign, number>
  /** The visible remarks. Undefined if the whole file is collapsed. */
  readonly remarks: string | undefined
}

function listMarkedLines(row: DisplayRow): MarkedLine[] {
  if (row.kind === 'middle')
    return row.rows.flatMap(listMarkedLines).map((line) => ({ ...line, isOnlyMoved: true }))
  if (row.kind !== 'added' && row.kind !== 'removed') return []
  const lineNumber = row.oldLineNumber ?? row.newLineNumber ?? 0
  return [{ sign: row.kind, lineNumber, text: row.text, isOnlyMoved: isOnlyMoved(row) }]
}

/** Applies the client's folding, as `DiffView` does before the user clicks anything. */
export function getClientViews(files: readonly FileDiff[], { isFullyExpanded = false } = {}): FileView[] {
  return files.map((file, index) => {
    const { path } = file
    if (!isFullyExpanded && !isFileInitiallyExpanded(file, index))
      return { path, totals: file, markedLines: [], noticeCounts: file, remarks: undefined }
    const { rows, minVisibleRowCount } = layOutDiff(file, files)
    const visibleRowCount = isFullyExpanded
      ? rows.length
      : getCollapsedRowCount(rows.length, minVisibleRowCount)
    const visibleRows = rows.slice(0, visibleRowCount)
    const remarkRows = visibleRows.filter((row) => !('text' in row) && row.kind !== 'middle')
    return {
      path,
      totals: file,
      markedLines: visibleRows.flatMap(listMarkedLines),
      noticeCounts: countLines([...remarkRows, ...rows.slice(visibleRowCount)]),
      remarks: remarkRows.map(({ kind }) => kind).join(),
    }
  })
}

function parsePlainSection(section: string): FileView {
  const [header = '', ...lines] = section.split('\n')
  const [, quotedPath = '', added, removed] = /^(".*") \(\+(\d+) -(\d+)/.exec(header) ?? []
  const markedLines: MarkedLine[] = []
  const noticeCounts = { added: 0, removed: 0 }
  let next = { added: 0, removed: 0 }
  let remainingMovedCount = 0
  for (const line of lines) {
    const numbers = Array.from(line.matchAll(/\d+/g), Number)
    const [first = 0, second = 0, third = 0] = numbers
    const omittedSign = /^\\ \d+ (added|removed) lines not shown$/.exec(line)?.[1] as Sign | undefined
    if (line.startsWith('@@')) next = { removed: first, added: second }
    else if (line.startsWith(' ')) next = { removed: next.removed + 1, added: next.added + 1 }
    else if (/^[-+]/.test(line)) {
      const sign = line.startsWith('+') ? 'added' : 'removed'
      markedLines.push({
        sign,
        lineNumber: next[sign]++,
        text: line.slice(1),
        isOnlyMoved: remainingMovedCount-- > 0,
      })
    } else if (/^\\ \d+ lines moved /.test(line)) remainingMovedCount = first
    else if (omittedSign) {
      noticeCounts[omittedSign] += first
      next[omittedSign] += first
      remainingMovedCount = 0
    } else if (/^\\ \d+ more places/.test(line)) {
      noticeCounts.added += second
      noticeCounts.removed += third
    }
  }
  const totals = { added: Number(added), removed: Number(removed) }
  const remarks = lines.filter((line) => line.startsWith('\\')).join()
  return { path: JSON.parse(quotedPath), totals, markedLines, noticeCounts, remarks }
}

/** Reads `reason` as a person would in a client that prints it. It shares no code with the panel's parser. */
export function getPlainTextViews(reason: string): FileView[] {
  return reason.split('\n=== ').slice(1).map(parsePlainSection)
}
