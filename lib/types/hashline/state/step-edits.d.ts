import { type Hunk, type Span } from '../span.ts';
/**
 * Returns the span that `span` has after each list of hunks in turn. Returns undefined unless every hunk is
 * entirely inside or outside it, no hunk moves one of its ends, and some of its lines remain.
 */
export declare function mapSpanThroughEdits(span: Span, hunkLists: readonly (readonly Hunk[])[]): Span | undefined;
