// Restores the text that a recorded change removed, although the lines that it wrote have changed since.

import { alignLines, NO_LINE } from '../align/align.ts'
import { findMatchedRuns, selectOrderedRuns } from '../align/line-map.ts'
import { NO_ANCHOR } from '../anchors/anchor.ts'
import { getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { INITIAL_FLAGS } from '../state/line-flags.ts'
import { encode } from '../text/codec.ts'
import type { Text } from '../text/text.ts'
import { applySplices, type FileChange, planTextReplacement } from './change.ts'
import type { Line, Splice } from './splice.ts'
import { areFormatsCompatible, getRemovedLines, type UndoRecord } from './undo-record.ts'

/** Consecutive hunks with no unchanged line between them. */
interface HunkGroup {
  /** The lines that the hunks wrote, in the text after the change. */
  readonly writtenSpan: Span
  /** The lines that the hunks removed, among the removed lines of the record. */
  readonly removedSpan: Span
}

function groupAdjacentHunks({ metadata }: UndoRecord): HunkGroup[] {
  const groups: HunkGroup[] = []
  let removedEnd = 0
  for (const { before, after } of metadata.hunks) {
    const adjacentGroup = groups.at(-1)?.writtenSpan.end === after.start ? groups.pop() : undefined
    const removedStart = adjacentGroup?.removedSpan.start ?? removedEnd
    removedEnd += getSpanLength(before)
    groups.push({
      writtenSpan: { start: adjacentGroup?.writtenSpan.start ?? after.start, end: after.end },
      removedSpan: { start: removedStart, end: removedEnd },
    })
  }
  return groups
}

/** Maps the lines of the text after a recorded change to the current lines, in ascending order. */
class LineLocator {
  readonly #recordedFingerprints: Int32Array
  readonly #currentFingerprints: Int32Array
  readonly #isWritten: Uint8Array
  readonly #currentIndexes: Int32Array

  constructor({ after, metadata }: UndoRecord, text: Text) {
    this.#recordedFingerprints = after.fingerprints
    this.#currentFingerprints = text.fingerprints
    const recordedCount = after.fingerprints.length
    this.#isWritten = new Uint8Array(recordedCount)
    for (const hunk of metadata.hunks) this.#isWritten.fill(1, hunk.after.start, hunk.after.end)
    this.#currentIndexes = new Int32Array(recordedCount).fill(NO_LINE)

    const runs = selectOrderedRuns(findMatchedRuns(alignLines(after.fingerprints, text.fingerprints)))
    let recordedStart = 0
    let currentStart = 0
    for (const run of runs) {
      this.#mapGap(
        { start: recordedStart, end: run.before.start },
        { start: currentStart, end: run.after.start },
      )
      this.#mapGap(run.before, run.after)
      recordedStart = run.before.end
      currentStart = run.after.end
    }
    this.#mapGap({ start: recordedStart, end: recordedCount }, { start: currentStart, end: text.lineCount })
  }

  /**
   * Returns the current lines that are in the position of `writtenSpan`, starting at `minIndex` or later.
   * A line that may be a later version of a line outside `writtenSpan` is excluded, because the record lacks that text.
   */
  locateSpan({ start, end }: Span, minIndex: number): Span {
    const innerIndexes = this.#currentIndexes.subarray(start, end).filter((index) => index !== NO_LINE)
    const previousIndex = start === 0 ? -1 : this.#findCurrentIndex(start - 1)
    const indexAfterPrevious = previousIndex === undefined ? undefined : previousIndex + 1
    const nextIndex =
      end === this.#currentIndexes.length ? this.#currentFingerprints.length : this.#findCurrentIndex(end)
    if (start === end) {
      const index = indexAfterPrevious ?? nextIndex ?? this.#findIndexAfterPreviousMatch(start, minIndex)
      return { start: index, end: index }
    }
    const currentStart =
      this.#findCurrentIndex(start) ??
      indexAfterPrevious ??
      innerIndexes[0] ??
      nextIndex ??
      this.#findIndexAfterPreviousMatch(start, minIndex)
    const indexAfterInnerLines = (innerIndexes.at(-1) ?? currentStart - 1) + 1
    const isLastLineLocated = this.#findCurrentIndex(end - 1) !== undefined
    return {
      start: currentStart,
      end: isLastLineLocated ? indexAfterInnerLines : (nextIndex ?? indexAfterInnerLines),
    }
  }

  #findCurrentIndex(recordedIndex: number): number | undefined {
    const index = this.#currentIndexes[recordedIndex]
    return index === NO_LINE ? undefined : index
  }

  #findIndexAfterPreviousMatch(recordedIndex: number, minIndex: number): number {
    const previousIndex = this.#currentIndexes
      .subarray(0, recordedIndex)
      .findLast((index) => index !== NO_LINE)
    return Math.max(minIndex, (previousIndex ?? -1) + 1)
  }

  /** Spans of equal length are mapped in order. Otherwise each line outside the hunks maps to the next equal line. */
  #mapGap(recordedSpan: Span, currentSpan: Span): void {
    const hasSameLength = getSpanLength(recordedSpan) === getSpanLength(currentSpan)
    const candidates = this.#currentFingerprints.subarray(0, currentSpan.end)
    let searchStart = currentSpan.start
    for (let index = recordedSpan.start; index < recordedSpan.end; index++) {
      if (hasSameLength) this.#currentIndexes[index] = currentSpan.start + index - recordedSpan.start
      if (hasSameLength || this.#isWritten[index]) continue
      const matchIndex = candidates.indexOf(this.#recordedFingerprints[index] ?? 0, searchStart)
      if (matchIndex < 0) continue
      this.#currentIndexes[index] = matchIndex
      searchStart = matchIndex + 1
    }
  }
}

/** Returns the lines of `span` in `removedLines`, in the encoding and with the line endings of `text`. */
function convertLines(removedLines: Text, span: Span, text: Text, lineIndex: number): Line[] {
  const { encoding } = text.format
  const currentEnding = text.getEndingForNewLine(Math.min(lineIndex, text.lineCount - 1))
  const keepsEndings =
    removedLines.hasCr === text.hasCr && areFormatsCompatible(removedLines.format, text.format)
  return Array.from({ length: getSpanLength(span) }, (_, offset): Line => {
    const index = span.start + offset
    const recordedEnding = removedLines.getLineEnding(index)
    return {
      content:
        removedLines.format.encoding === encoding
          ? removedLines.getLineBytes(index)
          : encode(removedLines.getLineText(index), encoding),
      ending: keepsEndings || recordedEnding === '' || text.isEmpty ? recordedEnding : currentEnding,
      anchor: NO_ANCHOR,
      flags: INITIAL_FLAGS,
    }
  })
}

function hasLinesAt(text: Text, lineIndex: number, lines: readonly Line[]): boolean {
  return (
    lineIndex + lines.length <= text.lineCount &&
    lines.every(({ content }, offset) => content.equals(text.getLineBytes(lineIndex + offset)))
  )
}

function createSplices(text: Text, record: UndoRecord): Splice[] {
  const removedLines = getRemovedLines(record)
  const createSplice = (span: Span, removedSpan: Span): Splice => ({
    ...span,
    lines: convertLines(removedLines, removedSpan, text, span.start),
    kind: 'inserted',
    itemIndex: 0,
  })
  if (text.isEmpty)
    return [createSplice({ start: 0, end: 1 }, { start: 0, end: record.metadata.anchors.length })]

  const locator = new LineLocator(record, text)
  const splices: Splice[] = []
  for (const { writtenSpan, removedSpan } of groupAdjacentHunks(record)) {
    const minIndex = splices.at(-1)?.end ?? 0
    const span = locator.locateSpan(writtenSpan, minIndex)
    const start = Math.max(minIndex, span.start)
    const splice = createSplice({ start, end: Math.max(start, span.end) }, removedSpan)
    // An external change may have restored deleted lines already.
    if (getSpanLength(splice) > 0 || !hasLinesAt(text, start, splice.lines)) splices.push(splice)
  }
  return splices
}

/** Returns the text before the change, if the change converted its format and so recorded all of it. */
function findConvertedText(fileState: FileState, record: UndoRecord): Text | undefined {
  const { metadata, after } = record
  const writtenLineCount = metadata.hunks.reduce((sum, hunk) => sum + getSpanLength(hunk.after), 0)
  if (areFormatsCompatible(metadata.format, after.format) || writtenLineCount < after.fingerprints.length)
    return undefined
  const removedLines = getRemovedLines(record)
  const lines = convertLines(removedLines, { start: 0, end: removedLines.lineCount }, removedLines, 0)
  const splice: Splice = { start: 0, end: fileState.text.lineCount, lines, kind: 'inserted', itemIndex: 0 }
  return applySplices(fileState, [splice], { omitsFinalNewline: false, format: metadata.format }).after.text
}

/**
 * Returns the change that replaces the lines in the position of each hunk of `record` with those that the hunk
 * removed. An empty file receives all removed lines. The change has no hunks if the file already has that text.
 */
export function planRestoration(fileState: FileState, record: UndoRecord): FileChange {
  const { text } = fileState
  const omitsFinalNewline = text.lacksFinalNewline && !text.isEmpty && !record.metadata.lacksFinalNewline
  const newText =
    (text.isEmpty ? undefined : findConvertedText(fileState, record)) ??
    applySplices(fileState, createSplices(text, record), { omitsFinalNewline }).after.text
  return planTextReplacement(fileState, newText, {
    kind: 'inserted',
    getFlags: (oldIndex, newIndex) =>
      oldIndex !== NO_LINE && newText.getLineText(newIndex) === text.getLineText(oldIndex)
        ? fileState.lineTable.getLineState(oldIndex).flags
        : INITIAL_FLAGS,
  })
}
