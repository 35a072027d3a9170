// A result is a list of segments. It is built as data, recorded by `markSegmentsShown`, and then formatted.

import { formatAnchor, NO_ANCHOR } from '../anchors/anchor.ts'
import type { CardMessage } from '../card-message.ts'
import type { Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { DEFAULT_MAX_ROW_LENGTH, getRowText, type RowText } from '../text/row-text.ts'
import { ANCHORS_EXHAUSTED_MARKER, formatFoldMarker } from './markers.ts'
import type { Quote } from './quote.ts'
import { formatAnchorRange, formatOptionalAnchor, formatRow } from './row-format.ts'

/** Consecutive rows, the first of which is the line at `start`. */
export interface RowsSegment {
  readonly kind: 'rows'
  readonly fileState: FileState
  readonly start: number
  readonly rowTexts: readonly RowText[]
  readonly isNumbered?: boolean
  /** The rows are included in the value that a code-mode program receives, but not in the text. */
  readonly isCodeModeOnly?: boolean
  /** dsh's own `grep` returns this row too, so only the guards and masks of `grep` apply to it. */
  readonly isHostMatch?: boolean
  /** `rowTexts` are a mask's replacements, so only the anchors are marked as shown. */
  readonly isMasked?: boolean
}

/** A span that is printed as the anchors of its first and last line, without rows. */
export interface SpanSegment extends Span {
  /** `entry` is a definition, `new` is the new lines of a hunk, and `fold` is rows that were already shown. */
  readonly kind: 'entry' | 'new' | 'fold'
  readonly fileState: FileState
  readonly text: string
  readonly depth?: number
}

/**
 * - `plain` is printed verbatim.
 * - `advisory` and `syntax` (a new syntax error) are printed after `Note: `.
 * - `noResult` (no outline, no such definition) is printed in square brackets.
 */
export type NoteKind = 'plain' | 'advisory' | 'syntax' | 'noResult'

/** Text that is not a row. */
export interface NoteSegment {
  readonly kind: 'note'
  readonly noteKind: NoteKind
  /** Excludes the prefix or brackets that `noteKind` adds. */
  readonly text: string
  /** What the card of the call displays instead of `text`. Empty if the note is only for the model. */
  readonly messages: readonly CardMessage[]
  /** Required if `text` or `messages` contains text of a file. */
  readonly quote?: Quote<NoteContent>
}

export type NoteContent = Pick<NoteSegment, 'text' | 'messages'>

export type Segment =
  | RowsSegment
  | SpanSegment
  | NoteSegment
  /** Prints nothing. It records that the adjacent notes describe a range or a match set. */
  | { readonly kind: 'acknowledgement'; readonly fileState: FileState; readonly acknowledgement: number }

/** Creates a note that is printed verbatim, and that no card displays. */
export function createPlainNote(text: string): NoteSegment {
  return { kind: 'note', noteKind: 'plain', text, messages: [] }
}

/** Creates a note that the card of the call displays as `message`. */
export function createCardNote(noteKind: NoteKind, text: string, message: CardMessage): NoteSegment {
  return { kind: 'note', noteKind, text, messages: [message] }
}

/** Creates a note whose `content` contains text of a file. */
export function createQuotingNote(
  noteKind: NoteKind,
  content: NoteContent,
  quote: Quote<NoteContent>,
): NoteSegment {
  return { kind: 'note', noteKind, ...content, quote }
}

/** Returns the notes of `segments` that a card displays, in order. */
export function getCardNotes(segments: readonly Segment[]): NoteSegment[] {
  return segments.filter((segment) => segment.kind === 'note').filter(({ messages }) => messages.length > 0)
}

/** Returns the messages of the notes in `segments`, in order. */
export function getCardMessages(segments: readonly Segment[]): CardMessage[] {
  return segments.flatMap((segment) => (segment.kind === 'note' ? segment.messages : []))
}

function formatNote({ noteKind, text }: NoteSegment): string {
  switch (noteKind) {
    case 'plain':
      return text
    case 'advisory':
    case 'syntax':
      return `Note: ${text}`
    case 'noResult':
      return `[${text}]`
  }
}

/** Creates the rows of a span. Lines longer than `maxLength` are truncated. */
export function createRowsSegment(
  fileState: FileState,
  { start, end }: Span,
  maxLength = DEFAULT_MAX_ROW_LENGTH,
): RowsSegment {
  const rowTexts = Array.from({ length: end - start }, (_, offset) =>
    getRowText(fileState.text, start + offset, maxLength),
  )
  return { kind: 'rows', fileState, start, rowTexts }
}

/** A row as a code-mode program receives it. The property names are part of the tools' output schema. */
export interface ShownLine {
  readonly number: number
  readonly anchor?: string
  readonly text: string
}

/** Returns the rows of one file for a code-mode program, sorted by line. Call it after `markSegmentsShown`. */
export function getShownLines(segments: readonly Segment[], fileKey: string): ShownLine[] {
  const linesByIndex = new Map<number, ShownLine>()
  for (const segment of segments) {
    if (segment.kind !== 'rows' || segment.fileState.file.key !== fileKey) continue
    for (const [offset, { text }] of segment.rowTexts.entries()) {
      const lineIndex = segment.start + offset
      const anchor = segment.fileState.lineTable.getAnchor(lineIndex)
      linesByIndex.set(lineIndex, {
        number: lineIndex + 1,
        ...(anchor !== NO_ANCHOR && { anchor: formatAnchor(anchor) }),
        text,
      })
    }
  }
  return [...linesByIndex.values()].sort((firstLine, secondLine) => firstLine.number - secondLine.number)
}

function formatRows({ fileState, start, rowTexts, isNumbered }: RowsSegment): string[] {
  const resultLines = rowTexts.map(({ text }, offset) => {
    const anchor = fileState.lineTable.getAnchor(start + offset)
    const lineNumber = start + offset + 1
    if (anchor === NO_ANCHOR) return `${lineNumber}: ${text}`
    return formatRow(anchor, text, isNumbered ? lineNumber : undefined)
  })
  const lacksLastAnchor = fileState.lineTable.getAnchor(start + rowTexts.length - 1) === NO_ANCHOR
  if (rowTexts.length > 1 && lacksLastAnchor) resultLines.push(ANCHORS_EXHAUSTED_MARKER)
  return resultLines
}

/** Returns the one result line of a `SpanSegment`. */
export function formatSpanSegment(segment: SpanSegment): string {
  const { kind, fileState, start, end, text, depth = 0 } = segment
  const firstAnchor = fileState.lineTable.getAnchor(start)
  const lastAnchor = fileState.lineTable.getAnchor(end - 1)
  if (kind === 'fold') return formatFoldMarker(segment, firstAnchor, lastAnchor)
  const isSingleNewLine = kind === 'new' && end - start === 1
  const range = isSingleNewLine
    ? `${end} ${formatOptionalAnchor(firstAnchor)}`
    : formatAnchorRange(segment, firstAnchor, lastAnchor)
  return `${kind === 'new' ? '+' : ' '.repeat(depth)}${range} ${text}`.trimEnd()
}

/** Returns the text that the model receives. Call it after `markSegmentsShown`, which allocates the anchors. */
export function formatSegments(segments: readonly Segment[]): string {
  return segments
    .flatMap((segment) => {
      if (segment.kind === 'note') return formatNote(segment)
      if (segment.kind === 'rows') return segment.isCodeModeOnly ? [] : formatRows(segment)
      return segment.kind === 'acknowledgement' ? [] : formatSpanSegment(segment)
    })
    .join('\n')
}
