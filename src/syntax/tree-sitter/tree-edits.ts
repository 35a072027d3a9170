// Describes the difference between two texts to tree-sitter, so that it can reuse the rest of a tree.
import type { Edit, Point } from '@vscode/tree-sitter-wasm'
import { getCommonStringAffixLengths } from '../../hashline/text/common-affixes.ts'
import type { Hunk, Lines } from '../lines.ts'

/** A half-open range of offsets in the old text, and the range that replaced it in the new text. */
interface ChangedRange {
  readonly oldStart: number
  readonly oldEnd: number
  readonly newStart: number
  readonly newEnd: number
}

/** With more hunks, little of a tree can be reused, so they are treated as one range. */
const MAX_HUNK_COUNT = 300

export function getPoint(lines: Lines, offset: number): Point {
  const row = lines.getLineIndex(offset)
  return { row, column: offset - lines.getStartOffset(row) }
}

/** Returns the range between the common prefix and the common suffix of two texts. */
export function findChangedRange(oldText: string, newText: string): ChangedRange {
  const [prefixLength, suffixLength] = getCommonStringAffixLengths(oldText, newText)
  return {
    oldStart: prefixLength,
    oldEnd: oldText.length - suffixLength,
    newStart: prefixLength,
    newEnd: newText.length - suffixLength,
  }
}

/** Hunks can omit a change to the final newline, and an incomplete list of edits produces a wrong tree. */
function coversAllChanges(ranges: readonly ChangedRange[], oldText: string, newText: string): boolean {
  let oldOffset = 0
  let newOffset = 0
  for (const { oldStart, oldEnd, newStart, newEnd } of ranges) {
    if (oldStart < oldOffset || oldEnd < oldStart || newStart < newOffset || newEnd < newStart) return false
    if (oldText.slice(oldOffset, oldStart) !== newText.slice(newOffset, newStart)) return false
    oldOffset = oldEnd
    newOffset = newEnd
  }
  return oldText.slice(oldOffset) === newText.slice(newOffset)
}

function getChangedRanges(oldLines: Lines, newLines: Lines, hunks: readonly Hunk[]): ChangedRange[] {
  if (hunks.length <= MAX_HUNK_COUNT) {
    const ranges = hunks.map((hunk) => ({
      oldStart: oldLines.getStartOffset(hunk.before.start),
      oldEnd: oldLines.getStartOffset(hunk.before.end),
      newStart: newLines.getStartOffset(hunk.after.start),
      newEnd: newLines.getStartOffset(hunk.after.end),
    }))
    if (coversAllChanges(ranges, oldLines.text, newLines.text)) return ranges
  }
  return [findChangedRange(oldLines.text, newLines.text)]
}

/** The edits must be applied in order: the positions of each refer to the result of the previous ones. */
export function getTreeEdits(oldLines: Lines, newLines: Lines, hunks: readonly Hunk[] = []): Edit[] {
  return getChangedRanges(oldLines, newLines, hunks).map(({ oldStart, oldEnd, newStart, newEnd }) => {
    const startPosition = getPoint(newLines, newStart)
    const oldEndPoint = getPoint(oldLines, oldEnd)
    const oldRowCount = oldEndPoint.row - oldLines.getLineIndex(oldStart)
    const oldLength = oldEnd - oldStart
    return {
      startIndex: newStart,
      oldEndIndex: newStart + oldLength,
      newEndIndex: newEnd,
      startPosition,
      oldEndPosition: {
        row: startPosition.row + oldRowCount,
        column: oldRowCount > 0 ? oldEndPoint.column : startPosition.column + oldLength,
      },
      newEndPosition: getPoint(newLines, newEnd),
    }
  })
}
