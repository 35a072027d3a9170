// A file as one session expects it to be. A boundary is the position between two adjacent lines:
// boundary `index` is directly above line `index`, and the last boundary is the end of the file.
import { getItem } from '../../support/lookup.ts'
import { type FileSnapshot, type Span, serializeLines } from './file-snapshot.ts'

/** A session's state for one line. The object persists across changes, so compare by identity. */
export interface ExpectedLine {
  /**
   * The text that was shown or, if none was, the text at the session's first call on the file. Undefined for
   * a line that was inserted externally since.
   */
  text: string | undefined
  isShown: boolean
  /** The latest anchor that a result reported for the line. */
  anchor?: string | undefined
  /** The tools may have replaced `anchor` without reporting the new one. */
  anchorMayBeStale: boolean
  /** The adjacent lines at the time when `text` was set. */
  previousLine?: ExpectedLine | undefined
  nextLine?: ExpectedLine | undefined
  /** An external change since `text` was set caused the tools to treat the line as new. See `isLineDisplaced`. */
  isDisplaced: boolean
  /** The text that a `read` of the current turn showed. */
  readText?: string | undefined
  /** The tools cannot verify the line, so they may refuse an edit of it that the line ids prove safe. */
  mayBeRefused: boolean
  /** The same as `mayBeRefused`, for a range across the boundary above the line. */
  boundaryMayBeRefused: boolean
}

export interface ExpectedFile {
  /** The actual content. */
  readonly snapshot: FileSnapshot
  /** The session's state for each line of `snapshot`. */
  readonly lines: readonly ExpectedLine[]
}

export interface FileSpan extends Span {
  readonly file: ExpectedFile
}

export function createUnknownLine(): ExpectedLine {
  return {
    text: undefined,
    isShown: false,
    anchorMayBeStale: false,
    isDisplaced: false,
    mayBeRefused: true,
    boundaryMayBeRefused: true,
  }
}

export function getLine({ lines }: ExpectedFile, index: number): ExpectedLine {
  return getItem(lines, index)
}

/** Sets the expected text and adjacent lines of line `index` to the actual ones, and returns the line. */
export function refreshLine(file: ExpectedFile, index: number): ExpectedLine {
  const line = getLine(file, index)
  line.text = getItem(file.snapshot.lines, index).text
  line.isDisplaced = false
  line.previousLine = file.lines[index - 1]
  line.nextLine = file.lines[index + 1]
  return line
}

/** Returns whether the expected text of line `index` differs from its actual text. */
export function hasStaleText(file: ExpectedFile, index: number): boolean {
  return getLine(file, index).text !== getItem(file.snapshot.lines, index).text
}

/** Returns whether lines were inserted or removed at boundary `index` without being shown. */
export function hasStaleBoundary({ lines }: ExpectedFile, index: number): boolean {
  const upperLine = lines[index - 1]
  const lowerLine = lines[index]
  if (lowerLine && lowerLine.previousLine !== upperLine) return true
  return upperLine !== undefined && upperLine.nextLine !== lowerLine
}

/** Returns the indices of the lines that have stale text or adjoin a stale boundary. */
export function findStaleIndices(file: ExpectedFile): number[] {
  return [...file.lines.keys()].filter(
    (index) =>
      hasStaleText(file, index) || hasStaleBoundary(file, index) || hasStaleBoundary(file, index + 1),
  )
}

/** Returns the acknowledgement key of a span. It contains the text, so any change invalidates it. */
export function getRangeKey({ snapshot }: ExpectedFile, { start, end }: Span): string {
  return `${snapshot.path}\n${serializeLines(snapshot.lines.slice(start, end))}`
}
