// Separates the changes that no row can show from those of the text: encoding, BOM and line endings.
import { alignLines, NO_LINE } from '../hashline/align/align.ts'
import { findMatchedRuns, selectOrderedRuns } from '../hashline/align/line-map.ts'
import { getSpanLength, type Span, type SpanPair, subtractRuns } from '../hashline/span.ts'
import { RAW_BYTES } from '../hashline/text/codec.ts'
import type { Text } from '../hashline/text/text.ts'
import type { DiffHunk, TextPair } from './changed-file.ts'

const ENDING_NAMES = { '\n': 'LF', '\r\n': 'CRLF', '\r': 'CR' } as const

const getEncodingName = ({ format }: Text): string =>
  format.encoding === RAW_BYTES ? 'unknown' : format.encoding

function hasUniformFormat({ before, after }: TextPair, hunk: SpanPair): boolean {
  const firstEnding = before.getLineEnding(hunk.before.start)
  const hasOnlyFirstEnding = (text: Text, { start, end }: Span): boolean => {
    for (let lineIndex = start; lineIndex < end; lineIndex++)
      if (text.getLineEnding(lineIndex) !== firstEnding) return false
    return true
  }
  return (
    before.format.encoding === after.format.encoding &&
    hasOnlyFirstEnding(before, hunk.before) &&
    hasOnlyFirstEnding(after, hunk.after)
  )
}

/** Returns the runs of lines in `hunk` that have equal text on both sides, whatever their format. */
function findEqualTextRuns({ before, after }: TextPair, hunk: SpanPair): SpanPair[] {
  const oldStart = hunk.before.start
  const newStart = hunk.after.start
  const newToOldOffset = alignLines(
    before.fingerprints.subarray(oldStart, hunk.before.end),
    after.fingerprints.subarray(newStart, hunk.after.end),
  ).map((oldOffset, newOffset) =>
    oldOffset !== NO_LINE &&
    before.getLineText(oldStart + oldOffset) === after.getLineText(newStart + newOffset)
      ? oldOffset
      : NO_LINE,
  )
  return selectOrderedRuns(findMatchedRuns(newToOldOffset)).map((run) => ({
    before: { start: oldStart + run.before.start, end: oldStart + run.before.end },
    after: { start: newStart + run.after.start, end: newStart + run.after.end },
  }))
}

function listLineEndingRemarks({ before, after }: TextPair, runs: readonly SpanPair[]): string[] {
  const lineCounts = new Map<string, number>()
  for (const run of runs) {
    for (let offset = 0; offset < getSpanLength(run.before); offset++) {
      const oldEnding = before.getLineEnding(run.before.start + offset)
      const newEnding = after.getLineEnding(run.after.start + offset)
      if (oldEnding === newEnding || oldEnding === '' || newEnding === '') continue
      const conversion = `from ${ENDING_NAMES[oldEnding]} to ${ENDING_NAMES[newEnding]}`
      lineCounts.set(conversion, (lineCounts.get(conversion) ?? 0) + 1)
    }
  }
  return Array.from(
    lineCounts,
    ([conversion, lineCount]) => `${lineCount} line endings changed ${conversion}`,
  )
}

function listFileRemarks({ before, after }: TextPair): string[] {
  const remarks: string[] = []
  if (before.format.encoding !== after.format.encoding)
    remarks.push(`encoding changed from ${getEncodingName(before)} to ${getEncodingName(after)}`)
  if (before.format.bomLength > 0 !== after.format.bomLength > 0)
    remarks.push(after.format.bomLength > 0 ? 'BOM added' : 'BOM removed')
  if (!before.isEmpty && !after.isEmpty && before.lacksFinalNewline !== after.lacksFinalNewline)
    remarks.push(after.lacksFinalNewline ? 'final newline removed' : 'final newline added')
  return remarks
}

/** Returns `hunks` without the lines whose text is unchanged in a new format, and a remark for each such change. */
export function extractFormatChanges(
  texts: TextPair,
  hunks: readonly DiffHunk[],
): { hunks: DiffHunk[]; remarks: string[] } {
  const isComparable = !texts.before.isEmpty && !texts.after.isEmpty
  const equalTextRuns: SpanPair[][] = []
  const textHunks = hunks.flatMap((hunk) => {
    const hasBothSides = isComparable && getSpanLength(hunk.before) > 0 && getSpanLength(hunk.after) > 0
    if (!hasBothSides || hasUniformFormat(texts, hunk)) return hunk
    const runs = findEqualTextRuns(texts, hunk)
    equalTextRuns.push(runs)
    return subtractRuns(hunk, runs)
  })
  return {
    hunks: textHunks,
    remarks: [...listFileRemarks(texts), ...listLineEndingRemarks(texts, equalTextRuns.flat())],
  }
}
