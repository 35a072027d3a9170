import { getElement } from './arrays.ts'

/** The half-open range of line indexes from `start` to `end`. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** Returns the number of lines in the span. */
export const getSpanLength = ({ start, end }: Span): number => end - start

/** Returns the span that contains only the line at `lineIndex`. */
export const createLineSpan = (lineIndex: number): Span => ({ start: lineIndex, end: lineIndex + 1 })

/** Returns the index of each line in the span. */
export function listLineIndexes({ start, end }: Span): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset)
}

/** Returns the line numbers of a span that is not empty, as `3` or `7-9`. */
export function formatLineNumbers({ start, end }: Span): string {
  return end - start === 1 ? `${end}` : `${start + 1}-${end}`
}

/** Adds `lineCount` lines at both ends. The result is not clamped to the text. */
export function expandSpan({ start, end }: Span, lineCount: number): Span {
  return { start: start - lineCount, end: end + lineCount }
}

/** Sorts `spans`, clamps them to a text of `lineCount` lines, and merges those that overlap or are adjacent. */
export function mergeSpans(spans: readonly Span[], lineCount: number): Span[] {
  const merged: Span[] = []
  for (const span of spans.toSorted((firstSpan, secondSpan) => firstSpan.start - secondSpan.start)) {
    const start = Math.max(0, span.start)
    const end = Math.min(span.end, lineCount)
    const previous = merged.at(-1)
    if (previous && start <= previous.end) {
      merged[merged.length - 1] = { start: previous.start, end: Math.max(previous.end, end) }
    } else if (start < end) merged.push({ start, end })
  }
  return merged
}

/** Returns the maximal spans within `span` whose lines all satisfy `predicate`. */
export function findMatchingSpans(span: Span, predicate: (lineIndex: number) => boolean): Span[] {
  const spans: Span[] = []
  for (let lineIndex = span.start; lineIndex < span.end; lineIndex++) {
    const start = lineIndex
    while (lineIndex < span.end && predicate(lineIndex)) lineIndex++
    if (lineIndex > start) spans.push({ start, end: lineIndex })
  }
  return spans
}

const WINDOW_LINE_COUNT = 24

/** Returns up to `WINDOW_LINE_COUNT` lines of `span`, centered as nearly as possible on its line at `offset`. */
export function getWindowInSpan(span: Span, offset: number): Span {
  const centeredStart = span.start + offset - WINDOW_LINE_COUNT / 2
  const start = Math.max(span.start, Math.min(centeredStart, span.end - WINDOW_LINE_COUNT))
  return { start, end: Math.min(span.end, start + WINDOW_LINE_COUNT) }
}

/** Corresponding spans of an old text and a new text. */
export interface SpanPair {
  readonly before: Span
  readonly after: Span
}

/** Returns the parts of `hunk` that are outside its sorted `runs`. */
export function subtractRuns(hunk: SpanPair, runs: readonly SpanPair[]): SpanPair[] {
  return Array.from({ length: runs.length + 1 }, (_, index) => ({
    before: {
      start: runs[index - 1]?.before.end ?? hunk.before.start,
      end: runs[index]?.before.start ?? hunk.before.end,
    },
    after: {
      start: runs[index - 1]?.after.end ?? hunk.after.start,
      end: runs[index]?.after.start ?? hunk.after.end,
    },
  })).filter(({ before, after }) => getSpanLength(before) + getSpanLength(after) > 0)
}

/**
 * Maps the boundary above the old line at `lineIndex` through sorted `replacements`.
 * A boundary inside a replaced span maps to the given `edge` of its replacement.
 */
export function mapBoundary(replacements: readonly SpanPair[], lineIndex: number, edge: keyof Span): number {
  let low = 0
  let high = replacements.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (getElement(replacements, middle).before.start < lineIndex) low = middle + 1
    else high = middle
  }
  const replacement = replacements[low - 1]
  if (!replacement) return lineIndex
  const { before, after } = replacement
  return lineIndex < before.end ? after[edge] : lineIndex - before.end + after.end
}

/**
 * The operation that produced a hunk:
 * - `literal`: the model wrote the new lines.
 * - `replaceOne`, `replaceAll`: one match, or every match, of a text was replaced.
 * - `indent`: an `indent` or `dedent` item.
 * - `moved`: the source or the destination of a move.
 * - `inserted`: lines that the model did not write, from a copy or an undo.
 * - `ending`: only the line ending of the last line changed.
 */
export type HunkKind = 'literal' | 'replaceOne' | 'replaceAll' | 'indent' | 'moved' | 'inserted' | 'ending'

/** One changed region of a file. */
export interface Hunk extends SpanPair {
  readonly kind: HunkKind
  /** The index of the call's item that produced the hunk. */
  readonly itemIndex: number
}

/** Merges consecutive hunks that have the same item and kind, if `isMergeable` accepts that kind. */
export function mergeHunks(hunks: readonly Hunk[], isMergeable: (kind: HunkKind) => boolean): Hunk[] {
  const merged: Hunk[] = []
  for (const hunk of hunks) {
    const previous = merged.at(-1)
    if (previous?.itemIndex === hunk.itemIndex && previous.kind === hunk.kind && isMergeable(hunk.kind)) {
      merged[merged.length - 1] = {
        ...previous,
        before: { start: previous.before.start, end: hunk.before.end },
        after: { start: previous.after.start, end: hunk.after.end },
      }
    } else merged.push(hunk)
  }
  return merged
}
