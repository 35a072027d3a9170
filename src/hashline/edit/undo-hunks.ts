// Finds the hunks of a recorded change in the current text, which may have changed since.

import { NO_LINE } from '../align/align.ts'
import { LineMap } from '../align/line-map.ts'
import { findMatchingSpans, getSpanLength, type Hunk, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import type { Syntax } from '../syntax.ts'
import { BLANK_FINGERPRINT } from '../text/line-fingerprint.ts'
import type { Text } from '../text/text.ts'
import type { TextFingerprint } from '../text/text-fingerprint.ts'
import type { UndoRecord } from './undo-record.ts'
import { isFormattingOnlyDifference } from './verifier.ts'

export interface MappedHunk {
  readonly hunk: Hunk
  /** The current position of the hunk's new lines. */
  readonly currentSpan: Span
  /** The index of the hunk's first removed line among the removed lines of the whole record. */
  readonly firstRemovedIndex: number
  /** The lines are unmodified since the recorded change, so the hunk can be reverted. */
  readonly isIntact: boolean
}

const LINE_PREFIX_BYTES = 400

/** Returns one `MappedHunk` for each hunk of `record`, in the same order. */
export function mapHunksToCurrentText(
  fileState: FileState,
  record: UndoRecord,
  syntax: Syntax | undefined,
): MappedHunk[] {
  const { text } = fileState
  const lineMap = new LineMap(record.after, text)
  const isSameFile = areMostLinesMatched(record.after, lineMap)
  const isFormattingOnly = isFormattingOnlyDifference(syntax, fileState, lineMap.textBeforeWhitespaceChange)
  let removedLineCount = 0
  return record.metadata.hunks.map((hunk) => {
    const { after } = hunk
    const { start } = lineMap.mapLine(after.start)
    const end = getSpanLength(after) === 0 ? start : Math.max(start, lineMap.mapLine(after.end - 1).end)
    const currentSpan = { start, end }
    const isUnchanged =
      getSpanLength(after) === 0
        ? isBoundaryUnchanged(lineMap, after.start)
        : areLinesUnchanged(lineMap, after, { isFormattingOnly })
    const isIntact = isUnchanged && (isSameFile || isDistinctive(text, currentSpan))
    const firstRemovedIndex = removedLineCount
    removedLineCount += getSpanLength(hunk.before)
    return { hunk, currentSpan, firstRemovedIndex, isIntact }
  })
}

/** Returns false if fewer than half of the non-blank lines remain, as when another file has replaced this one. */
function areMostLinesMatched(
  recordedText: TextFingerprint,
  { oldToNewIndex, newToOldIndex }: LineMap,
): boolean {
  let nonBlankCount = 0
  let matchedCount = 0
  for (let lineIndex = 0; lineIndex < oldToNewIndex.length; lineIndex++) {
    if (recordedText.fingerprints[lineIndex] === BLANK_FINGERPRINT) continue
    nonBlankCount++
    if (oldToNewIndex[lineIndex] !== NO_LINE) matchedCount++
  }
  return nonBlankCount === 0
    ? oldToNewIndex.length === newToOldIndex.length
    : 2 * matchedCount >= nonBlankCount
}

/** Returns true if the lines on both sides of the boundary above `recordedIndex` are still adjacent. */
function isBoundaryUnchanged({ oldToNewIndex, newToOldIndex }: LineMap, recordedIndex: number): boolean {
  const nextIndex = oldToNewIndex[recordedIndex] ?? newToOldIndex.length
  if (recordedIndex === 0) return nextIndex === 0
  const previousIndex = oldToNewIndex[recordedIndex - 1] ?? NO_LINE
  return previousIndex !== NO_LINE && previousIndex + 1 === nextIndex
}

/** Returns true if the lines are still consecutive. Their whitespace may differ only with `isFormattingOnly`. */
function areLinesUnchanged(
  lineMap: LineMap,
  recordedSpan: Span,
  { isFormattingOnly }: { isFormattingOnly: boolean },
): boolean {
  const { start } = lineMap.mapLine(recordedSpan.start)
  for (let offset = 0; offset < getSpanLength(recordedSpan); offset++) {
    if (lineMap.oldToNewIndex[recordedSpan.start + offset] !== start + offset) return false
    if (!isFormattingOnly && lineMap.textBeforeWhitespaceChange.has(start + offset)) return false
  }
  return true
}

/** A blank line or a brace can match coincidentally. An empty span needs letters or digits on both sides. */
function isDistinctive(text: Text, span: Span): boolean {
  const hasAlphanumeric = (lineIndex: number): boolean =>
    lineIndex >= 0 &&
    lineIndex < text.lineCount &&
    /[\p{L}\p{N}]/u.test(text.getLineText(lineIndex, LINE_PREFIX_BYTES))
  if (getSpanLength(span) === 0) return hasAlphanumeric(span.start - 1) && hasAlphanumeric(span.start)
  return findMatchingSpans(span, hasAlphanumeric).length > 0
}
