// Builds the result of a change. It shows content that is not in the model's context, and never repeats the
// model's text.

import type { FileChange } from '../edit/change.ts'
import {
  createLineSpan,
  expandSpan,
  findMatchingSpans,
  getSpanLength,
  type Hunk,
  mergeHunks,
  mergeSpans,
} from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { isCurrentTextShown } from '../state/line-flags.ts'
import { formatList } from '../text/format-list.ts'
import { BLANK_FINGERPRINT } from '../text/line-fingerprint.ts'
import { createRowText, getRowText } from '../text/row-text.ts'
import { buildRenamedStringSegments } from './renamed-strings.ts'
import {
  createCardNote,
  createPlainNote,
  createQuotingNote,
  createRowsSegment,
  type NoteSegment,
  type RowsSegment,
  type Segment,
} from './segments.ts'

const MAX_HUNKS_SHOWN = 64
/** An already shown line requires only a prefix that identifies it. */
const SHOWN_LINE_PREFIX_LENGTH = 40
/** A line is not truncated if it exceeds the prefix length by at most this many characters. */
const TRUNCATION_TOLERANCE = 8
const MAX_ROW_LENGTH = 200
const DELETED_LINE_PREFIX_LENGTH = 40
const DELETED_LINE_PREFIX_BYTES = 400
const MAX_LINE_NUMBERS_LISTED = 8
const MAX_SAMPLE_ROWS = 3
const MAX_SAMPLED_HUNKS = 1000
const MAX_CODE_MODE_ROWS = 2000
/** A hunk with at most this many new lines shows them as rows if their text has not been shown. */
const MAX_NEW_ROWS_SHOWN = 3

export interface ChangeReport {
  /** The first word of the result, such as `Edited`. */
  readonly verb: string
  readonly changes: readonly FileChange[]
  readonly summaryLines?: readonly NoteSegment[]
  readonly notes: readonly Segment[]
  readonly isCodeMode?: boolean
  /** Converts a path to the form that the model is shown. */
  shortenPath?(path: string): string
}

/** Returns the hunks of a change without its `ending` hunks, unless it has no others. */
export function getVisibleHunks({ hunks }: Pick<FileChange, 'hunks'>): readonly Hunk[] {
  const contentHunks = hunks.filter(({ kind }) => kind !== 'ending')
  return contentHunks.length > 0 ? contentHunks : hunks
}

function isLineShown({ lineTable }: FileState, lineIndex: number): boolean {
  return isCurrentTextShown(lineTable.getFlags(lineIndex, 'afterStep'))
}

function createRow(fileState: FileState, lineIndex: number): RowsSegment {
  const row = isLineShown(fileState, lineIndex)
    ? getRowText(
        fileState.text,
        lineIndex,
        SHOWN_LINE_PREFIX_LENGTH + TRUNCATION_TOLERANCE,
        SHOWN_LINE_PREFIX_LENGTH,
        '…',
      )
    : getRowText(fileState.text, lineIndex, MAX_ROW_LENGTH)
  return { kind: 'rows', fileState, start: lineIndex, rowTexts: [row] }
}

function createDeletionNote(source: FileState, { before, after, kind }: Hunk): Segment {
  const { text } = source
  const summary = `-${getSpanLength(before)} ${getSpanLength(before) === 1 ? 'line' : 'lines'} at ${after.start + 1}`
  if (kind === 'moved') return createPlainNote(`${summary} (moved)`)
  const { start } =
    findMatchingSpans(before, (lineIndex) => text.getLineBytes(lineIndex).length > 0)[0] ?? before
  const firstLine = text.getLineText(start, DELETED_LINE_PREFIX_BYTES).trim()
  if (firstLine === '') return createPlainNote(summary)
  const prefix = createRowText(firstLine, DELETED_LINE_PREFIX_LENGTH, DELETED_LINE_PREFIX_LENGTH, '…').text
  return createQuotingNote(
    'plain',
    { text: `${summary}: ${prefix}`, messages: [] },
    {
      lines: [{ source, spans: [createLineSpan(start)] }],
      fallback: { text: summary, messages: [] },
    },
  )
}

function buildHunkSegments(change: FileChange, hunk: Hunk): Segment[] {
  const fileState = change.after
  const { before, after, kind } = hunk
  if (kind === 'indent') return [{ kind: 'new', fileState, ...after, text: '(reindented)' }]
  if (getSpanLength(after) === 0) return [createDeletionNote(change.before, hunk)]
  if (kind === 'moved') return [{ kind: 'new', fileState, ...after, text: '(moved)' }]

  const replacesLines = getSpanLength(before) > 0 && !change.before.text.isEmpty
  const segments: Segment[] = [
    { kind: 'new', fileState, ...after, text: replacesLines ? `(-${getSpanLength(before)})` : '' },
  ]
  if (getSpanLength(after) <= MAX_NEW_ROWS_SHOWN && !isLineShown(fileState, after.start)) {
    for (let lineIndex = after.start; lineIndex < after.end; lineIndex++)
      segments.push(createRow(fileState, lineIndex))
  }
  return segments
}

/** Selects the rows adjacent to a hunk, which let the model detect an off-by-one range. */
function selectContextRows(
  fileState: FileState,
  { before, after, kind }: Hunk,
): { showsAbove: boolean; showsBelow: boolean } {
  if (kind === 'indent' || (getSpanLength(before) === 1 && getSpanLength(after) === 1))
    return { showsAbove: false, showsBelow: false }
  const isInnerInsertion =
    kind === 'literal' &&
    getSpanLength(before) === 0 &&
    after.start > 0 &&
    after.end < fileState.text.lineCount
  if (!isInnerInsertion) return { showsAbove: true, showsBelow: true }
  // An insertion removes nothing, so if both adjacent lines were shown, one row identifies the position.
  const isAboveBlank = fileState.text.fingerprints[after.start - 1] === BLANK_FINGERPRINT
  return {
    showsAbove: !isAboveBlank || !isLineShown(fileState, after.start - 1),
    showsBelow: isAboveBlank || !isLineShown(fileState, after.end),
  }
}

/** Returns each hunk between its context rows, with a blank line between hunks that are not adjacent. */
function buildHunkListSegments(change: FileChange, unmergedHunks: readonly Hunk[]): Segment[] {
  const fileState = change.after
  const hunks = mergeHunks(unmergedHunks, (kind) => kind !== 'moved')
  const segments: Segment[] = []
  let shownEnd = 0
  for (const [index, hunk] of hunks.slice(0, MAX_HUNKS_SHOWN).entries()) {
    const { after } = hunk
    const { showsAbove, showsBelow } = selectContextRows(fileState, hunk)
    const start = showsAbove && after.start > shownEnd ? after.start - 1 : after.start
    if (index > 0 && start > shownEnd) segments.push(createPlainNote(''))
    if (start < after.start) segments.push(createRow(fileState, start))
    segments.push(...buildHunkSegments(change, hunk))
    shownEnd = after.end
    const nextHunkStart = hunks[index + 1]?.after.start ?? fileState.text.lineCount
    if (showsBelow && after.end < nextHunkStart) {
      segments.push(createRow(fileState, after.end))
      shownEnd++
    }
  }
  if (hunks.length > MAX_HUNKS_SHOWN)
    segments.push(createPlainNote(`and ${hunks.length - MAX_HUNKS_SHOWN} more hunks`))
  return segments
}

function formatLineNumbers(hunks: readonly Hunk[], maxCount: number): string {
  return formatList(
    hunks.map(({ after }) => after.start + 1),
    maxCount,
  )
}

/** Returns up to `maxCount` rows of a replace-all that the model was not shown, or else its first row. */
function buildSampleRows(
  { after: fileState, renamedStringLines }: FileChange,
  hunks: readonly Hunk[],
  maxCount: number,
): Segment[] {
  const separatelyShownLines = new Set(renamedStringLines)
  const lineIndexes = hunks
    .slice(0, MAX_SAMPLED_HUNKS)
    // A truncated row might not include the replacement.
    .filter(
      ({ after }) =>
        getSpanLength(after) > 0 && fileState.text.getLineBytes(after.start).length <= MAX_ROW_LENGTH,
    )
    .map(({ after }) => after.start)
    .filter((lineIndex) => !separatelyShownLines.has(lineIndex))
  const unshownIndexes = lineIndexes.filter((lineIndex) => !isLineShown(fileState, lineIndex))
  const sampleIndexes =
    unshownIndexes.length > 0 ? unshownIndexes.slice(0, maxCount) : lineIndexes.slice(0, 1)
  return sampleIndexes.map((lineIndex) => ({
    ...createRowsSegment(fileState, createLineSpan(lineIndex), MAX_ROW_LENGTH),
    isNumbered: true,
  }))
}

/** Returns the rows that a code-mode program receives: every new line, and the lines adjacent to each hunk. */
function buildCodeModeRows(change: FileChange): Segment[] {
  const spans = getVisibleHunks(change)
    .slice(0, MAX_CODE_MODE_ROWS)
    .map(({ after }) => expandSpan(after, 1))
  const segments: Segment[] = []
  let remainingRowCount = MAX_CODE_MODE_ROWS
  for (const { start, end } of mergeSpans(spans, change.after.text.lineCount)) {
    const rowCount = Math.min(end - start, remainingRowCount)
    if (rowCount > 0)
      segments.push({
        ...createRowsSegment(change.after, { start, end: start + rowCount }),
        isCodeModeOnly: true,
      })
    remainingRowCount -= rowCount
  }
  return segments
}

function formatLineCounts(change: FileChange): string {
  const hunks = getVisibleHunks(change)
  const countLines = (side: 'before' | 'after'): number =>
    change[side].text.isEmpty ? 0 : hunks.reduce((sum, hunk) => sum + getSpanLength(hunk[side]), 0)
  return `(+${countLines('after')} -${countLines('before')})`
}

function buildFileSegments(
  { verb, changes, shortenPath }: ChangeReport,
  change: FileChange,
  fileIndex: number,
): Segment[] {
  const replaceAllHunks = change.hunks.filter(({ kind }) => kind === 'replaceAll')
  const otherHunks = (change.itemHunks ?? getVisibleHunks(change)).filter(({ kind }) => kind !== 'replaceAll')
  const path = shortenPath?.(change.after.file.path) ?? change.after.file.path
  if (changes.length > 1 && otherHunks.length === 0) {
    const heading = fileIndex === 0 ? `${verb} ${changes.length} files, at these lines:\n` : ''
    const sampleRows = fileIndex < MAX_SAMPLE_ROWS ? buildSampleRows(change, replaceAllHunks, 1) : []
    return [
      createPlainNote(`${heading}${path}: ${formatLineNumbers(replaceAllHunks, MAX_SAMPLE_ROWS)}`),
      ...sampleRows,
    ]
  }

  const segments = [
    createPlainNote(`${verb} ${path} ${formatLineCounts(change)}`),
    ...buildHunkListSegments(change, otherHunks),
  ]
  if (replaceAllHunks.length > 0) {
    const lineNumbers = formatLineNumbers(replaceAllHunks, MAX_LINE_NUMBERS_LISTED)
    segments.push(createPlainNote(`In ${replaceAllHunks.length > 1 ? 'lines' : 'line'} ${lineNumbers}.`))
    segments.push(...buildSampleRows(change, replaceAllHunks, MAX_SAMPLE_ROWS))
  }
  return segments
}

/** Returns the result of an edit or undo: each changed file, then the summary lines, then the notes. */
export function buildChangeSegments(report: ChangeReport): Segment[] {
  const { changes, summaryLines = [], notes } = report
  const segments = changes.flatMap((change, fileIndex) => buildFileSegments(report, change, fileIndex))
  segments.push(...summaryLines, ...buildRenamedStringSegments(changes, report.shortenPath))
  if (changes.some(({ before }) => before.status.hasUnreportedExternalChange)) {
    segments.push(
      createCardNote('advisory', 'The file had changed externally; those changes are kept.', {
        kind: 'externalChangesKept',
      }),
    )
  }
  segments.push(...notes)
  const [firstChange] = changes
  if (report.isCodeMode && firstChange) segments.push(...buildCodeModeRows(firstChange))
  return segments
}
