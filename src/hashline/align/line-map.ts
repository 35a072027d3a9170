import { stripWhitespace } from '../anchors/anchor.ts'
import { createLineSpan, getSpanLength, getWindowInSpan, type Span, type SpanPair } from '../span.ts'
import { UTF8 } from '../text/codec.ts'
import { applySpacingPattern, writeSpacingPattern } from '../text/line-fingerprint.ts'
import { Text } from '../text/text.ts'
import { getSpacingPatterns, type TextFingerprint } from '../text/text-fingerprint.ts'
import { alignLines, NO_LINE } from './align.ts'

/** A longer line is not decoded, so its old text is not kept. */
const MAX_DECODED_LINE_BYTES = 16_000
/** For fewer bytes, a loop is faster than a call into Node. */
const MIN_NATIVE_COMPARE_BYTES = 64

/**
 * Calls `visit` for each maximal run of consecutive matched lines, in the order of the new text.
 * It allocates nothing, because a reordered file has a run for every line.
 */
export function visitMatchedRuns(
  newToOldIndex: Int32Array,
  visit: (oldStart: number, newStart: number, length: number) => void,
): void {
  let newStart = 0
  while (newStart < newToOldIndex.length) {
    const oldStart = newToOldIndex[newStart] ?? NO_LINE
    let length = 1
    if (oldStart !== NO_LINE) {
      while (newToOldIndex[newStart + length] === oldStart + length) length++
      visit(oldStart, newStart, length)
    }
    newStart += length
  }
}

/** Returns the runs that `visitMatchedRuns` visits. */
export function findMatchedRuns(newToOldIndex: Int32Array): SpanPair[] {
  const runs: SpanPair[] = []
  visitMatchedRuns(newToOldIndex, (oldStart, newStart, length) => {
    runs.push({
      before: { start: oldStart, end: oldStart + length },
      after: { start: newStart, end: newStart + length },
    })
  })
  return runs
}

/**
 * Returns runs that have the same order in both texts: those of the greedy pass, forward or backward, that
 * covers more lines.
 */
export function selectOrderedRuns(runs: readonly SpanPair[]): SpanPair[] {
  const forwardRuns: SpanPair[] = []
  for (const run of runs) {
    const previousRun = forwardRuns.at(-1)
    if (!previousRun || run.before.start >= previousRun.before.start) forwardRuns.push(run)
  }
  const backwardRuns: SpanPair[] = []
  for (const run of runs.toReversed()) {
    const nextRun = backwardRuns.at(-1)
    if (!nextRun || run.before.start < nextRun.before.start) backwardRuns.push(run)
  }
  const countLines = (selectedRuns: SpanPair[]): number =>
    selectedRuns.reduce((sum, run) => sum + getSpanLength(run.after), 0)
  return countLines(forwardRuns) >= countLines(backwardRuns) ? forwardRuns : backwardRuns.reverse()
}

/** Compares two byte ranges without creating a view of either. */
function haveEqualBytes(
  firstBytes: Buffer,
  firstRange: Span,
  secondBytes: Buffer,
  secondRange: Span,
): boolean {
  const length = getSpanLength(firstRange)
  if (length !== getSpanLength(secondRange)) return false
  if (length >= MIN_NATIVE_COMPARE_BYTES)
    return (
      firstBytes.compare(
        secondBytes,
        secondRange.start,
        secondRange.end,
        firstRange.start,
        firstRange.end,
      ) === 0
    )
  for (let offset = 0; offset < length; offset++) {
    if (firstBytes[firstRange.start + offset] !== secondBytes[secondRange.start + offset]) return false
  }
  return true
}

/** The correspondence between the lines of two texts, derived from their content alone. */
export class LineMap {
  /** For each new line, the index of its old line, or `NO_LINE`. */
  readonly newToOldIndex: Int32Array
  /** For each old line, the index of its new line, or `NO_LINE`. */
  readonly oldToNewIndex: Int32Array
  /** The indexes of the new lines whose whitespace differs from that of their old line. */
  readonly whitespaceChangedIndexes: number[] = []
  /** By new line index: the old text of those lines, where it is available and was requested. */
  readonly textBeforeWhitespaceChange = new Map<number, string>()
  /** The run of deleted old lines that `mapLine` found last, which consecutive calls reuse. */
  #lastDeletedSpan: Span = { start: 0, end: 0 }

  /** `needsOldText` selects, by old line index, the lines to record in `textBeforeWhitespaceChange`. */
  constructor(
    oldText: Text | TextFingerprint,
    newText: Text,
    needsOldText: (oldIndex: number) => boolean = () => false,
  ) {
    if (oldText instanceof Text) newText.inheritFingerprints(oldText, [oldText.findChangedRegion(newText)])
    this.newToOldIndex = alignLines(oldText.fingerprints, newText.fingerprints, { isStrict: true })
    // The single row of an empty file must not match a blank line.
    if (oldText.isEmpty !== newText.isEmpty) this.newToOldIndex.fill(NO_LINE)
    this.oldToNewIndex = new Int32Array(oldText.fingerprints.length).fill(NO_LINE)
    for (let newIndex = 0; newIndex < this.newToOldIndex.length; newIndex++) {
      const oldIndex = this.newToOldIndex[newIndex] ?? NO_LINE
      if (oldIndex !== NO_LINE) this.oldToNewIndex[oldIndex] = newIndex
    }
    if (oldText instanceof Text) this.#compareTexts(oldText, newText, needsOldText)
    else this.#compareSpacing(oldText, newText)
  }

  /** Returns the new span that corresponds to `oldSpan`. */
  mapSpan(oldSpan: Span): Span {
    const { start } = this.mapLine(oldSpan.start)
    const end = getSpanLength(oldSpan) > 0 ? this.mapLine(oldSpan.end - 1).end : start
    // An external move can separate the two ends, so the length is limited to twice the old length.
    return { start, end: Math.max(start, Math.min(end, start + 2 * getSpanLength(oldSpan))) }
  }

  /** Returns the new span of an old line or, if the line was deleted, a window of the lines that replaced it. */
  mapLine(oldIndex: number): Span {
    const { oldToNewIndex, newToOldIndex } = this
    const newIndex = oldToNewIndex[oldIndex]
    if (newIndex === undefined) return { start: newToOldIndex.length, end: newToOldIndex.length }
    if (newIndex !== NO_LINE) return createLineSpan(newIndex)

    return getWindowInSpan(this.mapDeletedLine(oldIndex), oldIndex - this.#findDeletedSpan(oldIndex).start)
  }

  /** Returns the new lines between the nearest matched lines above and below a deleted old line. */
  mapDeletedLine(oldIndex: number): Span {
    const { oldToNewIndex, newToOldIndex } = this
    const deletedSpan = this.#findDeletedSpan(oldIndex)
    const start = (oldToNewIndex[deletedSpan.start - 1] ?? NO_LINE) + 1
    return { start, end: Math.max(start, oldToNewIndex[deletedSpan.end] ?? newToOldIndex.length) }
  }

  #findDeletedSpan(oldIndex: number): Span {
    if (oldIndex < this.#lastDeletedSpan.start || oldIndex >= this.#lastDeletedSpan.end) {
      let start = oldIndex
      let end = oldIndex + 1
      while (this.oldToNewIndex[start - 1] === NO_LINE) start--
      while (this.oldToNewIndex[end] === NO_LINE) end++
      this.#lastDeletedSpan = { start, end }
    }
    return this.#lastDeletedSpan
  }

  #compareTexts(oldText: Text, newText: Text, needsOldText: (oldIndex: number) => boolean): void {
    const isSameEncoding = oldText.format.encoding === newText.format.encoding
    visitMatchedRuns(this.newToOldIndex, (oldStart, newStart, length) => {
      const oldOffsets = {
        start: oldText.getLineOffset(oldStart),
        end: oldText.getLineOffset(oldStart + length),
      }
      const newOffsets = {
        start: newText.getLineOffset(newStart),
        end: newText.getLineOffset(newStart + length),
      }
      if (isSameEncoding && haveEqualBytes(oldText.bytes, oldOffsets, newText.bytes, newOffsets)) return
      for (let oldIndex = oldStart; oldIndex < oldStart + length; oldIndex++) {
        const newIndex = oldIndex - oldStart + newStart
        const isEqual = isSameEncoding
          ? newText.hasEqualLine(oldText, oldIndex, newIndex)
          : oldText.getLineText(oldIndex) === newText.getLineText(newIndex)
        if (isEqual) continue
        if (!needsOldText(oldIndex) || oldText.getLineBytes(oldIndex).length > MAX_DECODED_LINE_BYTES) {
          this.whitespaceChangedIndexes.push(newIndex)
        } else if (
          stripWhitespace(oldText.getLineText(oldIndex)) === stripWhitespace(newText.getLineText(newIndex))
        ) {
          this.#addWhitespaceChange(newIndex, oldText.getLineText(oldIndex))
        } else this.#unmatchCollision(oldIndex, newIndex)
      }
    })
  }

  #compareSpacing(oldText: TextFingerprint, newText: Text): void {
    for (const [oldIndex, oldPattern] of getSpacingPatterns(oldText)) {
      const newIndex = this.oldToNewIndex[oldIndex] ?? NO_LINE
      if (newIndex === NO_LINE) continue
      const lineBytes =
        newText.format.encoding === UTF8
          ? newText.getLineBytes(newIndex)
          : Buffer.from(newText.getLineText(newIndex))
      const newPattern = Buffer.allocUnsafe(lineBytes.length)
      const newPatternLength = writeSpacingPattern(lineBytes, 0, lineBytes.length, newPattern, 0)
      if (oldPattern.compare(newPattern, 0, newPatternLength) === 0) continue
      const oldLineBytes = applySpacingPattern(lineBytes, oldPattern)
      if (oldLineBytes) this.#addWhitespaceChange(newIndex, oldLineBytes.toString())
      else this.#unmatchCollision(oldIndex, newIndex)
    }
  }

  #addWhitespaceChange(newIndex: number, oldLineText: string): void {
    this.whitespaceChangedIndexes.push(newIndex)
    this.textBeforeWhitespaceChange.set(newIndex, oldLineText)
  }

  /** Unmatches two lines that have the same fingerprint but different content. */
  #unmatchCollision(oldIndex: number, newIndex: number): void {
    this.newToOldIndex[newIndex] = NO_LINE
    this.oldToNewIndex[oldIndex] = NO_LINE
  }
}
