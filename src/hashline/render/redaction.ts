// Removes from a result the file text that a guard or a mask on `read` would withhold from the model.
import { findMatchingSpans, mergeSpans, type Span } from '../span.ts'
import type { ResultKind } from '../state/file-state.ts'
import { createRowText, DEFAULT_MAX_ROW_LENGTH } from '../text/row-text.ts'
import { formatWithheldMarker } from './markers.ts'
import type { QuotedLines, QuoteSource } from './quote.ts'
import {
  createCardNote,
  createPlainNote,
  type RowsSegment,
  type Segment,
  type SpanSegment,
} from './segments.ts'

export interface Redaction {
  /** The text that a mask substitutes for the line. Undefined if the line is withheld. */
  readonly maskedText: string | undefined
}

export const WITHHELD: Redaction = { maskedText: undefined }

/** Returns undefined for a line that may be shown unmodified. */
export type RedactionFinder = (source: QuoteSource, lineIndex: number) => Redaction | undefined

const REFUSAL_ADVICE =
  'A guard or mask on read hides some of these lines, so they do not count as shown. Change other lines with edit, or ask the user. Never write masked text back.'

/** Returns the lines whose text `segment` shows or quotes. */
export function listQuotedLines(segment: Segment): readonly QuotedLines[] {
  if (segment.kind === 'note') return segment.quote?.lines ?? []
  if (segment.kind === 'entry' && segment.text !== '')
    return [{ source: segment.fileState, spans: [segment] }]
  if (segment.kind !== 'rows' || segment.isHostMatch) return []
  const { fileState, start, rowTexts } = segment
  return [{ source: fileState, spans: [{ start, end: start + rowTexts.length }] }]
}

/** Returns true if any of the lines is masked or withheld. */
export function hasRedactedLine({ source, spans }: QuotedLines, findRedaction: RedactionFinder): boolean {
  return mergeSpans(spans, source.text.lineCount).some(
    (span) =>
      findMatchingSpans(span, (lineIndex) => findRedaction(source, lineIndex) !== undefined).length > 0,
  )
}

/** Keeps an entry only if its label is also in a line that may be shown. */
function redactEntry(entry: SpanSegment, findRedaction: RedactionFinder): Segment[] {
  const { fileState } = entry
  const label = entry.text.replace(/…$/, '')
  const showsLabel = (lineIndex: number): boolean =>
    !findRedaction(fileState, lineIndex) && fileState.text.getLineText(lineIndex).includes(label)
  return findMatchingSpans(entry, showsLabel).length > 0 ? [entry] : []
}

/** Returns one segment for each visible or masked row, and the segments of `markWithheld` for the other rows. */
function redactRows(
  rows: RowsSegment,
  findRedaction: RedactionFinder,
  markWithheld: (span: Span) => Segment[],
): Segment[] {
  const segments: Segment[] = []
  let withheldStart = rows.start
  const endWithheldSpan = (end: number): void => {
    if (end > withheldStart) segments.push(...markWithheld({ start: withheldStart, end }))
    withheldStart = end + 1
  }
  for (const [offset, row] of rows.rowTexts.entries()) {
    const start = rows.start + offset
    const redaction = findRedaction(rows.fileState, start)
    if (redaction && redaction.maskedText === undefined) continue
    endWithheldSpan(start)
    const maskedText = redaction?.maskedText
    const rowText = maskedText === undefined ? row : createRowText(maskedText, DEFAULT_MAX_ROW_LENGTH)
    segments.push({ ...rows, start, rowTexts: [rowText], isMasked: maskedText !== undefined })
  }
  endWithheldSpan(rows.start + rows.rowTexts.length)
  return segments
}

function redactSegment(segment: Segment, kind: ResultKind, findRedaction: RedactionFinder): Segment[] {
  if (segment.kind === 'note')
    return [{ kind: 'note', noteKind: segment.noteKind, text: '', messages: [], ...segment.quote?.fallback }]
  if (segment.kind === 'entry') return redactEntry(segment, findRedaction)
  if (segment.kind !== 'rows') return [segment]
  // A single row of a change is context that the model did not request, so its omission needs no marker.
  const needsMarker = !segment.isCodeModeOnly && (kind !== 'change' || segment.rowTexts.length > 1)
  return redactRows(segment, findRedaction, (span) =>
    needsMarker ? [createPlainNote(formatWithheldMarker(span))] : [],
  )
}

/**
 * Returns `segments` without the text of redacted lines. Appends `REFUSAL_ADVICE` to a refusal that has
 * redacted lines.
 */
export function redactSegments(
  segments: readonly Segment[],
  kind: ResultKind,
  findRedaction: RedactionFinder,
): Segment[] {
  let isRedacted = false
  const redactedSegments = segments.flatMap((segment) => {
    if (!listQuotedLines(segment).some((lines) => hasRedactedLine(lines, findRedaction))) return segment
    isRedacted = true
    return redactSegment(segment, kind, findRedaction)
  })
  if (isRedacted && kind === 'refusal')
    redactedSegments.push(createCardNote('plain', REFUSAL_ADVICE, { kind: 'linesWithheld' }))
  return redactedSegments
}
