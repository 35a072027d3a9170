// Builds the result of `read`: a page, a folded page, an outline, or the rows of the requested definitions.

import type { ReadRequest } from '../arguments/read-arguments.ts'
import { argumentErrors } from '../errors/error-messages.ts'
import { getFileSupportStatus } from '../file-support.ts'
import { mergeSpans, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import type { Syntax } from '../syntax.ts'
import { BLANK_FINGERPRINT } from '../text/line-fingerprint.ts'
import type { Text } from '../text/text.ts'
import { getDefinitions, UNAVAILABLE_REASONS } from './definitions.ts'
import { formatPageMarker } from './markers.ts'
import { buildOutlineSegments } from './outline.ts'
import { buildFoldedSegments, buildPageSegments, formatReadCall, Page, type PageLimits } from './page.ts'
import { createCardNote, createPlainNote, type Segment } from './segments.ts'
import { findSymbols } from './symbols.ts'

export interface ReadOptions {
  readonly limits: PageLimits
  readonly syntax?: Syntax | undefined
  readonly mayFold?: boolean
}

const MAX_TRAILING_BLANK_LINES = 2
const MAX_READ_CALLS_LISTED = 8

/** The blank lines after a definition need anchors, so that the model can move or delete them with it. */
function includeTrailingBlankLines(text: Text, span: Span): Span {
  const maxEnd = Math.min(text.lineCount, span.end + MAX_TRAILING_BLANK_LINES)
  let { end } = span
  while (end < maxEnd && text.fingerprints[end] === BLANK_FINGERPRINT) end++
  return { start: span.start, end }
}

/** Returns the rows of `spans`, each span under its own page marker. `limit` applies to each span separately. */
function buildSymbolSegments(
  fileState: FileState,
  spans: readonly Span[],
  request: ReadRequest,
  limits: PageLimits,
): Segment[] {
  const { numbers: isNumbered, limit = Number.POSITIVE_INFINITY } = request
  const page = new Page(limit === 1 ? { limit } : {}, limits, { isNumbered })
  const segments: Segment[] = []
  const remainingSpans: Span[] = []
  for (const { start, end } of spans) {
    const previousRowCount = page.rowTexts.length
    page.skipTo(start)
    page.fill(fileState.text, Math.min(end, start + limit))
    if (page.end > start) {
      segments.push(createPlainNote(formatPageMarker({ start, end: page.end }, fileState.text.lineCount)))
      segments.push({
        kind: 'rows',
        fileState,
        start,
        rowTexts: page.rowTexts.slice(previousRowCount),
        isNumbered,
      })
    }
    if (page.end < end) remainingSpans.push({ start: page.end, end })
  }
  segments.push(...page.truncationMarkers.map(createPlainNote))
  if (remainingSpans[0]) {
    const readCalls = remainingSpans
      .slice(0, MAX_READ_CALLS_LISTED)
      .map(({ start, end }) => formatReadCall(start, end))
    const suffix = remainingSpans.length > MAX_READ_CALLS_LISTED ? '; and more' : ''
    const message = { kind: 'symbolTruncated', nextLine: remainingSpans[0].start + 1 } as const
    segments.push(createCardNote('plain', `[For the rest, ${readCalls.join('; ')}${suffix}]`, message))
  }
  return segments
}

function createPage({ text }: FileState, request: ReadRequest, limits: PageLimits): Page {
  return new Page(request, limits, { isNumbered: request.numbers, lineCount: text.lineCount })
}

function buildPageOrFoldedSegments(
  fileState: FileState,
  request: ReadRequest,
  { limits, syntax, mayFold }: ReadOptions,
): Segment[] {
  const page = createPage(fileState, request, limits).fill(fileState.text)
  if (request.offset !== undefined || request.limit !== undefined) return buildPageSegments(fileState, page)
  // Repeating a folded read shows all rows.
  if (mayFold && !request.numbers && fileState.status.wasRead && !fileState.status.wasFolded) {
    const segments = buildFoldedSegments(fileState, page, limits)
    if (segments) return segments
  }
  const hasOutline = getFileSupportStatus(syntax, fileState) === 'supported'
  return buildPageSegments(fileState, page, hasOutline ? ', or try outline=true' : '')
}

/** Returns the index of the first requested line. Throws E_BAD_PAYLOAD if it is past the end of the file. */
function getStartIndex(fileState: FileState, request: ReadRequest, limits: PageLimits): number {
  const { start } = createPage(fileState, request, limits)
  const { lineCount } = fileState.text
  if (start >= lineCount) throw argumentErrors.offsetPastEnd(start + 1, lineCount)
  return start
}

/** If definitions are unavailable, returns the requested page. */
function buildWholeOutlineSegments(
  fileState: FileState,
  request: ReadRequest,
  { limits, syntax }: ReadOptions,
): Segment[] {
  const { text } = fileState
  const definitions = getDefinitions(syntax, fileState)
  if (typeof definitions === 'string') {
    return [
      createCardNote('noResult', `No outline: ${UNAVAILABLE_REASONS[definitions]}.`, {
        kind: 'noOutline',
        reason: definitions,
      }),
      ...buildPageSegments(fileState, createPage(fileState, request, limits).fill(text)),
    ]
  }
  const start = getStartIndex(fileState, request, limits)
  const end = Math.min(text.lineCount, start + (request.limit ?? text.lineCount))
  const segments = buildOutlineSegments(fileState, definitions, [{ start, end }], limits.maxBytes)
  if (end - start === text.lineCount) return segments
  const message = { kind: 'outlineRange', first: start + 1, last: end } as const
  return segments.map((segment) =>
    segment.kind === 'note' && segment.noteKind === 'plain'
      ? { ...segment, messages: [message, ...segment.messages] }
      : segment,
  )
}

/** Returns the rows of the definitions in `symbol` or, with `request.outline`, the entries inside them. */
function buildSymbolReadSegments(
  fileState: FileState,
  request: ReadRequest & { readonly symbol: string },
  { limits, syntax }: ReadOptions,
): Segment[] {
  const { text } = fileState
  const start = getStartIndex(fileState, request, limits)
  const definitions = getDefinitions(syntax, fileState, 'getSymbols')
  const { spans, notes } = findSymbols(fileState, definitions, request)
  const spansFromOffset = spans
    .filter(({ end }) => end > start)
    .map((span) => ({ start: Math.max(span.start, start), end: span.end }))
  const lastSpan = spans.at(-1)
  if (lastSpan && spansFromOffset.length === 0)
    return [
      createCardNote('noResult', `The symbol ends at line ${lastSpan.end}, before the offset.`, {
        kind: 'symbolBeforeOffset',
        line: lastSpan.end,
      }),
      ...notes,
    ]
  if (request.outline && typeof definitions !== 'string') {
    const listedDefinitions = definitions.filter(({ isUnlisted }) => !isUnlisted)
    return [...buildOutlineSegments(fileState, listedDefinitions, spansFromOffset, limits.maxBytes), ...notes]
  }
  const extendedSpans = spansFromOffset.map((span) => includeTrailingBlankLines(text, span))
  return [
    ...buildSymbolSegments(fileState, mergeSpans(extendedSpans, text.lineCount), request, limits),
    ...notes,
  ]
}

/** Returns the result of a read. Throws E_BAD_PAYLOAD if `request.offset` is past the end of the file. */
export function buildReadSegments(
  fileState: FileState,
  request: ReadRequest,
  options: ReadOptions,
): Segment[] {
  const { outline, symbol } = request
  if (symbol !== undefined) return buildSymbolReadSegments(fileState, { ...request, symbol }, options)
  if (outline) return buildWholeOutlineSegments(fileState, request, options)
  return buildPageOrFoldedSegments(fileState, request, options)
}
