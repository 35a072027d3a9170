// The model writes all calls of a step against the same text. These functions map a range of that text
// through the edits of the step's earlier calls.

import { getSpanLength, type Hunk, type Span } from '../span.ts'

/**
 * Returns the span that `span` has after each list of hunks in turn. Returns undefined unless every hunk is
 * entirely inside or outside it, no hunk moves one of its ends, and some of its lines remain.
 */
export function mapSpanThroughEdits(span: Span, hunkLists: readonly (readonly Hunk[])[]): Span | undefined {
  let currentSpan: Span | undefined = span
  for (const hunks of hunkLists) currentSpan &&= mapSpanThroughHunks(currentSpan, hunks)
  return currentSpan
}

function mapSpanThroughHunks(span: Span, hunks: readonly Hunk[]): Span | undefined {
  let { start, end } = span
  for (const { before, after, kind } of hunks) {
    if (before.start >= span.end) break
    const lineDelta = getSpanLength(after) - getSpanLength(before)
    end += lineDelta
    if (before.end <= span.start) start += lineDelta
    else if (before.start < span.start || before.end > span.end) return undefined
    else if (kind === 'moved' && (before.start === span.start || before.end === span.end)) return undefined
  }
  return end > start ? { start, end } : undefined
}
