import type { ReadWindow } from '../arguments/read-arguments.ts'
import { argumentErrors } from '../errors/error-messages.ts'
import type { FileState } from '../state/file-state.ts'
import { followsDeletion, isFoldable, isUnshownOriginalLine } from '../state/line-flags.ts'
import { createRowText, DEFAULT_MAX_ROW_LENGTH, getLinePrefix, type RowText } from '../text/row-text.ts'
import type { Text } from '../text/text.ts'
import { DELETED_LINES_MARKER, formatPageMarker, TRUNCATED_ROWS_MARKER } from './markers.ts'
import { createPlainNote, type Segment } from './segments.ts'

export interface PageLimits {
  readonly maxRowCount: number
  /** A line with more characters is truncated, unless it is read with `limit: 1`. */
  readonly maxLineLength: number
  /** The total size of the rows, which excludes the wrapper, the path and the footer. */
  readonly maxBytes: number
  /** The size of a row that is read with `limit: 1`. */
  readonly maxSingleLineBytes: number
}

export const WRAPPER_BYTES = 600
export const READ_LIMITS: PageLimits = {
  maxRowCount: 2000,
  maxLineLength: DEFAULT_MAX_ROW_LENGTH,
  maxBytes: 50 * 1024 - WRAPPER_BYTES,
  maxSingleLineBytes: 200 * 1024 + 16,
}
/** dsh truncates the result of any tool except `read` at 50,000 bytes. */
export const MAX_RESULT_BYTES = 48_000

/** A smaller `limit` requests specific lines rather than a page, so the footer includes no next offset. */
const MIN_PAGING_LIMIT = 200
const MIN_FOLD_LINES = 20
const MARKER_BYTES = 100
const SINGLE_ROW_OVERHEAD_BYTES = 8

export interface PageOptions {
  readonly isNumbered?: boolean
  /** The file's line count. Required if the window's `offset` is negative. */
  readonly lineCount?: number
}

/** Collects the rows of a read window until a limit is reached. */
export class Page {
  readonly start: number
  /** The index after the last line that was added or skipped. */
  end: number
  readonly rowTexts: RowText[] = []
  readonly isNumbered: boolean
  readonly #maxRowCount: number
  readonly #limits: PageLimits
  readonly #isSingleLineRead: boolean
  #byteCount = 0

  constructor(
    { offset = 1, limit }: ReadWindow,
    limits: PageLimits,
    { isNumbered = false, lineCount = 0 }: PageOptions = {},
  ) {
    this.start = offset < 0 ? Math.max(0, lineCount + offset) : offset - 1
    this.end = this.start
    this.isNumbered = isNumbered
    this.#maxRowCount = Math.min(limit ?? limits.maxRowCount, limits.maxRowCount)
    this.#limits = limits
    this.#isSingleLineRead = limit === 1
  }

  /** Adds the next line, or returns false if it does not fit. The first line always fits. */
  addLine(lineText: string): boolean {
    if (this.rowTexts.length === this.#maxRowCount) return false
    const { maxLineLength, maxSingleLineBytes, maxBytes } = this.#limits
    const isShownWhole =
      this.#isSingleLineRead && Buffer.byteLength(lineText) <= maxSingleLineBytes - SINGLE_ROW_OVERHEAD_BYTES
    const row = createRowText(lineText, isShownWhole ? maxSingleLineBytes : maxLineLength, maxLineLength)
    this.#byteCount += row.sizeBytes + (this.isNumbered ? `${this.end + 1} `.length : 0)
    if (this.#byteCount > maxBytes && this.rowTexts.length > 0) return false
    this.rowTexts.push(row)
    this.end++
    return true
  }

  /** Calls `addLine` with the line of `text` at `end`. */
  addNextLine(text: Text): boolean {
    const maxLength = this.#isSingleLineRead ? this.#limits.maxSingleLineBytes : this.#limits.maxLineLength
    return this.addLine(getLinePrefix(text, this.end, maxLength))
  }

  /** Continues at the line index `end`, and counts the size of one marker. */
  skipTo(end: number): void {
    this.#byteCount += MARKER_BYTES
    this.end = end
  }

  /** Adds lines of `text` until the page is full or reaches the line index `end`. */
  fill(text: Text, end = text.lineCount): this {
    while (this.end < end) if (!this.addNextLine(text)) break
    return this
  }

  /** The marker that explains how to read a truncated line, if the page has one. */
  get truncationMarkers(): string[] {
    return !this.#isSingleLineRead && this.rowTexts.some(({ isTruncated }) => isTruncated)
      ? [TRUNCATED_ROWS_MARKER]
      : []
  }

  /**
   * Returns the lines that follow the rows. Throws E_BAD_PAYLOAD if the page starts past the end of the file.
   * If `isExact` is false, `lineCount` is a lower bound. `hint` is appended to the next offset.
   */
  formatFooter(lineCount: number, { isExact = true, hint = '', alwaysShowsRange = false } = {}): string[] {
    if (this.end === this.start) throw argumentErrors.offsetPastEnd(this.start + 1, lineCount)
    if (this.start === 0 && this.end === lineCount && !alwaysShowsRange) return this.truncationMarkers
    const isCompleteSmallWindow =
      this.#maxRowCount < Math.min(MIN_PAGING_LIMIT, this.#limits.maxRowCount) &&
      this.rowTexts.length === this.#maxRowCount
    const continuation =
      this.end < lineCount && !isCompleteSmallWindow ? ` Continue with offset=${this.end + 1}${hint}.` : ''
    return [
      ...this.truncationMarkers,
      formatPageMarker(this, isExact ? lineCount : `over ${lineCount}`) + continuation,
    ]
  }
}

/** Returns the rows and the footer of a filled page. */
export function buildPageSegments(fileState: FileState, page: Page, hint = ''): Segment[] {
  const { start, rowTexts, isNumbered } = page
  return [
    { kind: 'rows', fileState, start, rowTexts, isNumbered },
    ...page.formatFooter(fileState.text.lineCount, { hint }).map(createPlainNote),
  ]
}

/**
 * Returns the file from its first line, with each long run of foldable lines replaced by a marker. The result
 * continues past `unfoldedPage` through lines that the model has read. Returns undefined if nothing is folded.
 */
export function buildFoldedSegments(
  fileState: FileState,
  unfoldedPage: Page,
  limits: PageLimits,
): Segment[] | undefined {
  const { text, lineTable } = fileState
  const page = new Page({}, limits)
  const segments: Segment[] = []
  const isAfterDeletion = (lineIndex: number): boolean =>
    followsDeletion(lineTable.getFlags(lineIndex), lineTable.getFlags(lineIndex - 1))
  let hasFold = false
  let foldableEnd = 0
  while (page.end < text.lineCount) {
    const lineIndex = page.end
    foldableEnd = Math.max(foldableEnd, lineIndex)
    while (foldableEnd < text.lineCount && isFoldable(lineTable.getFlags(foldableEnd))) foldableEnd++
    if (foldableEnd - lineIndex >= MIN_FOLD_LINES) {
      segments.push({ kind: 'fold', fileState, start: lineIndex, end: foldableEnd, text: '' })
      page.skipTo(foldableEnd)
      hasFold = true
      continue
    }
    const isPastUnfoldedPage = lineIndex >= unfoldedPage.end
    if (isPastUnfoldedPage && (!hasFold || isUnshownOriginalLine(lineTable.getFlags(lineIndex)))) break
    if (!page.addNextLine(text)) break
    if (isAfterDeletion(lineIndex)) {
      segments.push(createPlainNote(DELETED_LINES_MARKER))
      page.skipTo(page.end)
    }
    segments.push({ kind: 'rows', fileState, start: lineIndex, rowTexts: page.rowTexts.slice(-1) })
  }
  if (!hasFold) return undefined
  if (page.end === text.lineCount && isAfterDeletion(page.end))
    segments.push(createPlainNote(DELETED_LINES_MARKER))
  return [...segments, ...page.formatFooter(text.lineCount, { alwaysShowsRange: true }).map(createPlainNote)]
}

/** Returns the `read` call that shows the lines from the index `start` to the index `end`. */
export function formatReadCall(start: number, end: number): string {
  return `read offset=${start + 1} limit=${Math.min(end - start, READ_LIMITS.maxRowCount)}`
}
