import type { Text } from './text.ts'
import { truncateText } from './truncate.ts'

/** The text of a line as a row prints it. */
export interface RowText {
  readonly text: string
  readonly isTruncated: boolean
  /** The UTF-8 size of the whole row, including its anchor, separator and newline. */
  readonly sizeBytes: number
}

export const DEFAULT_MAX_ROW_LENGTH = 2000
/** No supported encoding uses more bytes for one character. */
export const MAX_BYTES_PER_CHARACTER = 4
const ROW_OVERHEAD_BYTES = Buffer.byteLength('abc│\n')

const TRUNCATION_SUFFIX = '… [line truncated]'
/** Also matches `[line cut]`, which rows in sessions saved by earlier versions end with. */
export const TRUNCATION_PATTERN = /… \[line (?:truncated|cut)\]/
const TRUNCATION_SUFFIX_PATTERN = new RegExp(`${TRUNCATION_PATTERN.source}$`)

/** Returns true if `rowText`, as read back from a result, ends with the default truncation suffix. */
export function hasTruncationSuffix(rowText: string): boolean {
  return TRUNCATION_SUFFIX_PATTERN.test(rowText)
}

const getRowBytes = (text: string): number => Buffer.byteLength(text) + ROW_OVERHEAD_BYTES

/** Returns a truncated row that shows `fragment` in place of the line. */
export function createTruncatedRowText(fragment: string, suffix = TRUNCATION_SUFFIX): RowText {
  const text = fragment + suffix
  return { text, isTruncated: true, sizeBytes: getRowBytes(text) }
}

/** Returns `lineText` whole or, if it is longer than `maxLength`, its first `keptLength` characters and `suffix`. */
export function createRowText(
  lineText: string,
  maxLength: number,
  keptLength = Math.min(maxLength, DEFAULT_MAX_ROW_LENGTH),
  suffix?: string,
): RowText {
  if (lineText.length > maxLength) return createTruncatedRowText(truncateText(lineText, keptLength), suffix)
  return { text: lineText, isTruncated: false, sizeBytes: getRowBytes(lineText) }
}

/** Decodes enough of a line to determine whether it is longer than `maxLength` characters. */
export function getLinePrefix(text: Text, lineIndex: number, maxLength: number): string {
  return text.getLineText(lineIndex, MAX_BYTES_PER_CHARACTER * (maxLength + 2))
}

/** Calls `createRowText` for the line at `lineIndex`, without decoding all of a very long line. */
export function getRowText(
  text: Text,
  lineIndex: number,
  maxLength: number,
  keptLength?: number,
  suffix?: string,
): RowText {
  return createRowText(getLinePrefix(text, lineIndex, maxLength), maxLength, keptLength, suffix)
}
