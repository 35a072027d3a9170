// Validates that a range was sufficiently shown to be edited, and builds the error otherwise.

import { hashAcknowledgement } from '../anchors/anchor.ts'
import { rangeErrors } from '../errors/error-messages.ts'
import { mergeErrors, type ToolError } from '../errors/tool-error.ts'
import { createLineSpan, expandSpan, findMatchingSpans, getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import {
  type EffectiveFlags,
  hasPredecessorChanged,
  hasUnshownChange,
  isAnchorShown,
  isShownTextStale,
  isTextShown,
  isTruncated,
} from '../state/line-flags.ts'

/** The operation of an item on its range. `keep` is a move, an indentation change or an adjacent insertion. */
export type RangeUse = 'keep' | 'delete' | 'rewrite'

export interface LocatedRange {
  readonly fileState: FileState
  readonly span: Span
  /** The positions of the `from` and `to` anchors. An anchor that has no position is omitted. */
  readonly endpoints: readonly Span[]
  readonly use: RangeUse
  readonly isSingleAnchor: boolean
  /** Returns the flags of a line of `span`, without those that verification ignores. */
  getFlags(lineIndex: number): EffectiveFlags
}

/**
 * - `changed`: the range has a change that the model was not shown.
 * - `notShown`: the model was not shown an endpoint's anchor, or text that the item would remove.
 * - `truncated`: the item would rewrite a line that was only shown truncated.
 */
export type RangeStatus = 'valid' | 'changed' | 'notShown' | 'truncated'

/** For a longer range, an error shows only the endpoints and the flagged lines. */
const MAX_FULLY_SHOWN_LINES = 40
/** Up to this many lines cost fewer tokens as rows than as outline entries. */
const MAX_UNSHOWN_LINES_AS_ROWS = 8
const MAX_CHANGED_SPANS_SHOWN = 3
const CONTEXT_LINES = 2

/** Returns the hash that acknowledges the content of `span`, once an outline entry or a refusal has described it. */
export function hashRangeAcknowledgement({ text }: FileState, { start, end }: Span): number {
  return hashAcknowledgement('range', text.slice(start, end))
}

function findSpans(range: LocatedRange, predicate: (flags: EffectiveFlags) => boolean): Span[] {
  return findMatchingSpans(range.span, (lineIndex) => predicate(range.getFlags(lineIndex)))
}

/** Returns the spans whose text the item would remove although the model was not shown it. */
function findUnshownSpans(range: LocatedRange): Span[] {
  return range.use === 'keep' ? [] : findSpans(range, (flags) => !isTextShown(flags))
}

function areEndpointsShown({ endpoints, getFlags }: LocatedRange): boolean {
  return endpoints.every(({ start }) => isAnchorShown(getFlags(start)))
}

/** Returns true if the item may proceed even though its range has changed or unshown lines. */
function isExempt(range: LocatedRange): boolean {
  const { fileState, span, use, isSingleAnchor } = range
  // The model has only the anchor of this line, and the item does not depend on the line's text.
  if (use === 'keep' && isSingleAnchor && !isTextShown(range.getFlags(span.start))) return true
  return (
    findSpans(range, isShownTextStale).length === 0 &&
    fileState.lineTable.isAcknowledged(hashRangeAcknowledgement(fileState, span))
  )
}

/** Classifies a range whose two anchors are both current. */
export function classifyRange(range: LocatedRange): RangeStatus {
  const hasChanges = findSpans(range, hasUnshownChange).length > 0
  const hasUnshownText = findUnshownSpans(range).length > 0
  const isRefused = !areEndpointsShown(range) || ((hasChanges || hasUnshownText) && !isExempt(range))
  if (isRefused) return hasChanges ? 'changed' : 'notShown'
  if (range.use === 'rewrite' && findSpans(range, isTruncated).length > 0) return 'truncated'
  return 'valid'
}

/** Returns the error for `status`, with the rows that the model needs for its retry. */
export function createRangeError(range: LocatedRange, status: Exclude<RangeStatus, 'valid'>): ToolError {
  switch (status) {
    case 'changed':
      return createChangedError(range)
    case 'notShown':
      return createNotShownError(range)
    case 'truncated':
      return rangeErrors.truncated(range.span).withContext(range.fileState, findSpans(range, isTruncated))
  }
}

/** Adds the current rows of `range` to the error of one of its anchors, and reports the unshown lines that those omit. */
export function addRangeContext(anchorError: ToolError, range: LocatedRange): ToolError {
  const error = anchorError.withContext(
    range.fileState,
    selectSpansToShow(range, findSpans(range, hasUnshownChange)),
  )
  const omitsUnshownLines =
    getSpanLength(range.span) > MAX_FULLY_SHOWN_LINES && findUnshownSpans(range).length > 0
  return omitsUnshownLines && error.code === 'E_STALE_RANGE'
    ? mergeErrors(error, createNotShownError(range))
    : error
}

function countLines(spans: readonly Span[]): number {
  return spans.reduce((sum, span) => sum + getSpanLength(span), 0)
}

function createChangedError(range: LocatedRange): ToolError {
  const { fileState, span } = range
  const staleSpans = findSpans(range, isShownTextStale)
  const firstChangedLines = findSpans(range, hasUnshownChange)
    .slice(0, MAX_CHANGED_SPANS_SHOWN)
    .map(({ start }) => createLineSpan(start))
  const spansToShow = selectSpansToShow(range, staleSpans.length > 0 ? staleSpans : firstChangedLines)
  const isExternal = fileState.status.hasUnreportedExternalChange || fileState.hasUnshownChanges('afterStep')
  return rangeErrors
    .changed(span, { isExternal, unshownLineCount: countLines(findUnshownSpans(range)) })
    .withContext(fileState, spansToShow, hashRangeAcknowledgement(fileState, span))
}

function createNotShownError(range: LocatedRange): ToolError {
  const { fileState, span } = range
  const unshownSpans = findUnshownSpans(range)
  const unshownLineCount = countLines(unshownSpans)
  const endpointsToShow = areEndpointsShown(range) ? [] : range.endpoints
  const error = rangeErrors.notShown(span, unshownLineCount)
  if (unshownLineCount > MAX_UNSHOWN_LINES_AS_ROWS) {
    return error.withContext(fileState, endpointsToShow, hashRangeAcknowledgement(fileState, span), span)
  }
  const endpointContexts = endpointsToShow.map((endpoint) => expandSpan(endpoint, CONTEXT_LINES))
  return error.withContext(
    fileState,
    [...endpointContexts, ...unshownSpans],
    hashRangeAcknowledgement(fileState, span),
  )
}

function selectSpansToShow(range: LocatedRange, flaggedSpans: readonly Span[]): Span[] {
  if (getSpanLength(range.span) <= MAX_FULLY_SHOWN_LINES) return [expandSpan(range.span, CONTEXT_LINES)]
  const spans = [
    ...range.endpoints.map((endpoint) => expandSpan(endpoint, CONTEXT_LINES)),
    ...flaggedSpans.map((span) => expandSpan(span, 1)),
  ]
  // A row keeps PREDECESSOR_CHANGED unless the row above it is shown too, and that would fail the retry.
  const startIndexes = new Set(spans.map(({ start }) => start))
  for (const flaggedRun of findSpans(range, hasPredecessorChanged)) {
    const lastStart = findMatchingSpans(flaggedRun, (lineIndex) => startIndexes.has(lineIndex)).at(-1)
    if (lastStart) spans.push({ start: flaggedRun.start - 1, end: lastStart.end })
  }
  return spans
}
