import { type Span, type SpanPair } from '../span.ts';
import { Text } from '../text/text.ts';
import { type TextFingerprint } from '../text/text-fingerprint.ts';
/**
 * Calls `visit` for each maximal run of consecutive matched lines, in the order of the new text.
 * It allocates nothing, because a reordered file has a run for every line.
 */
export declare function visitMatchedRuns(newToOldIndex: Int32Array, visit: (oldStart: number, newStart: number, length: number) => void): void;
/** Returns the runs that `visitMatchedRuns` visits. */
export declare function findMatchedRuns(newToOldIndex: Int32Array): SpanPair[];
/**
 * Returns runs that have the same order in both texts: those of the greedy pass, forward or backward, that
 * covers more lines.
 */
export declare function selectOrderedRuns(runs: readonly SpanPair[]): SpanPair[];
/** The correspondence between the lines of two texts, derived from their content alone. */
export declare class LineMap {
    #private;
    /** For each new line, the index of its old line, or `NO_LINE`. */
    readonly newToOldIndex: Int32Array;
    /** For each old line, the index of its new line, or `NO_LINE`. */
    readonly oldToNewIndex: Int32Array;
    /** The indexes of the new lines whose whitespace differs from that of their old line. */
    readonly whitespaceChangedIndexes: number[];
    /** By new line index: the old text of those lines, where it is available and was requested. */
    readonly textBeforeWhitespaceChange: Map<number, string>;
    /** `needsOldText` selects, by old line index, the lines to record in `textBeforeWhitespaceChange`. */
    constructor(oldText: Text | TextFingerprint, newText: Text, needsOldText?: (oldIndex: number) => boolean);
    /** Returns the new span that corresponds to `oldSpan`. */
    mapSpan(oldSpan: Span): Span;
    /** Returns the new span of an old line or, if the line was deleted, a window of the lines that replaced it. */
    mapLine(oldIndex: number): Span;
    /** Returns the new lines between the nearest matched lines above and below a deleted old line. */
    mapDeletedLine(oldIndex: number): Span;
}
