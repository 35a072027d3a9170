import type { Span } from '../hashline/span.ts';
import type { SourceEdit } from '../hashline/syntax.ts';
export type { Span };
export type Hunk = SourceEdit['hunks'][number];
/** 1 scans towards the end of the text, and -1 towards its start. */
export type Direction = 1 | -1;
/** A text and the offsets of its lines. Offsets count UTF-16 code units. */
export declare class Lines {
    #private;
    readonly text: string;
    /** A final newline ends the last line, and does not start another. */
    readonly lineCount: number;
    constructor(text: string);
    /** An index outside the text is clamped to its start or end. */
    getStartOffset(lineIndex: number): number;
    /** Returns the offset of the line's newline, or the length of the text if it has none. */
    getEndOffset(lineIndex: number): number;
    /** Returns the offset after the line's indentation. */
    getContentOffset(lineIndex: number): number;
    /** Returns the offset of the line's last character that is not whitespace. */
    getLastCharacterOffset(lineIndex: number): number;
    /** Returns the line without its newline, or '' for an index outside the text. */
    getLineText(lineIndex: number): string;
    /** Returns the lines of a span, with their newlines. */
    getSpanText({ start, end }: Span): string;
    /** Returns the index of the line that contains `offset`. */
    getLineIndex(offset: number): number;
    /** Returns the number of spaces and tabs at the start of the line. */
    getIndentLength(lineIndex: number): number;
    /** Returns the first character after the indentation, or '' for a blank line. */
    getFirstCharacter(lineIndex: number): string;
    /** Scans from `startIndex` for a line that is not blank and does not start with `commentCharacter`. */
    findNonBlankLine(startIndex: number, direction: Direction, commentCharacter: string): number | undefined;
    /** Returns a copy in which the line at each index of `replacements` has the mapped text. */
    replaceLines(replacements: ReadonlyMap<number, string>): Lines;
}
/** Returns `numbers` as a new array, in ascending order. */
export declare function sortNumbers(numbers: Iterable<number>): number[];
/** The spans of one edit in the text before it, and in the text after it. */
export interface EditSpans {
    readonly before: readonly Span[];
    readonly after: readonly Span[];
}
export declare function splitHunkSpans(hunks: readonly Hunk[]): EditSpans;
/** Returns the distance in lines from `lineIndex` to the nearest `after` span, which is 0 inside one. */
export declare function getDistanceToHunks(lineIndex: number, hunks: readonly Hunk[]): number;
/** Returns the first item with the smallest distance to the hunks, among the first `MAX_COMPARED_ITEMS`. */
export declare function findNearestToHunks<Item extends {
    readonly lineIndex: number;
}>(items: readonly Item[], hunks: readonly Hunk[]): Item | undefined;
/**
 * Returns the sorted indexes of the lines on which an error in `spans` can appear: their own lines, the
 * adjacent ones, and those that open and close the enclosing blocks.
 */
export declare function findEnclosingLines(lines: Lines, spans: readonly Span[]): number[];
