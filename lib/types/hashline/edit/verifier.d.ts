import { type Note } from '../card-message.ts';
import { type NoteSegment } from '../render/segments.ts';
import { type Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Syntax } from '../syntax.ts';
import type { EditContext } from './context.ts';
import type { FileSpan } from './file-edits.ts';
import { type RangeUse } from './range-check.ts';
export interface KeptRange {
    /** The range in the current text. */
    readonly span: Span;
    /** The range in the version of the file that the model was shown. */
    readonly shownRange: FileSpan;
}
/** Verifies that the lines which an item addresses are the lines that the model was shown. */
export declare class Verifier {
    #private;
    /** Notes for the result about items that passed verification, by text. */
    readonly notes: Map<string, NoteSegment>;
    constructor(context: EditContext);
    /**
     * Returns the span from the anchor `from` to the anchor `to`. Throws unless it is valid for `use`.
     * @param replacement The text that replaces the span in this file, if the item removes the span.
     */
    verifyRange(fileState: FileState, from: string, to: string, use: RangeUse, replacement?: string): Span;
    /**
     * Verifies the range of a `move`, `copy`, `indent` or `dedent`. These items preserve the text, so the range
     * may also be
     * one that was valid before the step's earlier edits, if they changed it only between its edges.
     */
    verifyKeptRange(fileState: FileState, from: string, to: string, replacement?: string): KeptRange;
    /** Verifies a replace-all. Its lines need not have been shown, but it throws once if shown lines are stale. */
    verifyMatches(fileState: FileState, oldText: string, matches: readonly Span[]): void;
    /** Throws unless `match`, the only match of an `old_string`, is the one that the model intended. */
    verifyUniqueMatch(fileState: FileState, oldText: string, match: Span): void;
    /** Adds a note to the result, unless it already has one with the same `text`. */
    addNote(text: string, note: Note): void;
}
/** Returns true if replacing lines of the file with `previousTexts`, by line index, would not change its meaning. */
export declare function isFormattingOnlyDifference(syntax: Syntax | undefined, fileState: FileState, previousTexts: ReadonlyMap<number, string>): boolean;
