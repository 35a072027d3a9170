// Formats one row of a diff: truncation and escaping.

import { getCommonStringAffixLengths } from '../hashline/text/common-affixes.ts'
import type { LineSource } from './changed-file.ts'
import { escapeControlCharacters } from './control-characters.ts'

/** Above this many characters, a line is truncated to its changed part. */
export const LONG_LINE_LENGTH = 240
const CONTEXT_LENGTH = 60

/** Returns the line at `index`, or a prefix of it with more than `length` valid characters. */
export function getLinePrefix(lines: LineSource, index: number, length: number): string {
  return lines.getLineText(index, 4 * (length + 2))
}

/** Returns the row for the span from `start` to `end` of `text`, and a remark if that truncates it. */
export function formatTruncatedRow(sign: string, text: string, start: number, end: number): string {
  if (start <= 0 && end >= text.length) return sign + escapeControlCharacters(text)
  const alignToCodePoint = (index: number): number =>
    index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index
  const startIndex = alignToCodePoint(Math.max(start, 0))
  const endIndex = alignToCodePoint(Math.min(end, text.length))
  const endLabel = endIndex < text.length ? `${endIndex} of a longer line` : 'the end'
  return `${sign}${escapeControlCharacters(text.slice(startIndex, endIndex))}\n\\ columns ${startIndex + 1} to ${endLabel}`
}

/** Returns the row for the part of `text` that differs from `otherText`, in at most `length` characters. */
export function formatChangedRow(sign: string, text: string, otherText: string, length: number): string {
  const [start, suffixLength] = getCommonStringAffixLengths(text, otherText)
  const end = text.length - suffixLength
  const startIndex = Math.max(0, start - CONTEXT_LENGTH)
  const row = formatTruncatedRow(sign, text, startIndex, Math.min(end + CONTEXT_LENGTH, startIndex + length))
  return end > startIndex + length ? `${row}\n\\ rest of the change not shown` : row
}
