/** The half-open range of line indexes from `start` to `end`. */
export interface Span {
    readonly start: number;
    readonly end: number;
}
/** Returns the number of lines in the span. */
export declare const getSpanLength: ({ start, end }: Span) => number;
/** Returns the span that contains only the line at `lineIndex`. */
export declare const createLineSpan: (lineIndex: number) => Span;
/** Returns the index of each line in the span. */
export declare function listLineIndexes({ start, end }: Span): number[];
/** Returns the line numbers of a span that is not empty, as `3` or `7-9`. */
export declare function formatLineNumbers({ start, end }: Span): string;
/** Adds `lineCount` lines at both ends. The result is not clamped to the text. */
export declare function expandSpan({ start, end }: Span, lineCount: number): Span;
/** Sorts `spans`, clamps them to a text of `lineCount` lines, and merges those that overlap or are adjacent. */
export declare function mergeSpans(spans: readonly Span[], lineCount: number): Span[];
/** Returns the maximal spans within `span` whose lines all satisfy `predicate`. */
export declare function findMatchingSpans(span: Span, predicate: (lineIndex: number) => boolean): Span[];
/** Returns up to `WINDOW_LINE_COUNT` lines of `span`, centered as nearly as possible on its line at `offset`. */
export declare function getWindowInSpan(span: Span, offset: number): Span;
/** Corresponding spans of an old text and a new text. */
export interface SpanPair {
    readonly before: Span;
    readonly after: Span;
}
/** Returns the parts of `hunk` that are outside its sorted `runs`. */
export declare function subtractRuns(hunk: SpanPair, runs: readonly SpanPair[]): SpanPair[];
/**
 * Maps the boundary above the old line at `lineIndex` through sorted `replacements`.
 * A boundary inside a replaced span maps to the given `edge` of its replacement.
 */
export declare function mapBoundary(replacements: readonly SpanPair[], lineIndex: number, edge: keyof Span): number;
/**
 * The operation that produced a hunk:
 * - `literal`: the model wrote the new lines.
 * - `replaceOne`, `replaceAll`: one match, or every match, of a text was replaced.
 * - `indent`: an `indent` or `dedent` item.
 * - `moved`: the source or the destination of a move.
 * - `inserted`: lines that the model did not write, from a copy or an undo.
 * - `ending`: only the line ending of the last line changed.
 */
export type HunkKind = 'literal' | 'replaceOne' | 'replaceAll' | 'indent' | 'moved' | 'inserted' | 'ending';
/** One changed region of a file. */
export interface Hunk extends SpanPair {
    readonly kind: HunkKind;
    /** The index of the call's item that produced the hunk. */
    readonly itemIndex: number;
}
/** Merges consecutive hunks that have the same item and kind, if `isMergeable` accepts that kind. */
export declare function mergeHunks(hunks: readonly Hunk[], isMergeable: (kind: HunkKind) => boolean): Hunk[];
