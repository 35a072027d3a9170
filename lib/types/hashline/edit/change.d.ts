import { type Hunk, type HunkKind } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import { type LineFlags } from '../state/line-flags.ts';
import type { SourceEdit } from '../syntax.ts';
import { Text, type TextFormat } from '../text/text.ts';
import { type FinalNewlineOptions } from './final-newline.ts';
import { type Splice } from './splice.ts';
/** The file exists on only one side of a change. The other side has an empty text. */
export type ExistenceChange = 'created' | 'deleted';
/** The effect of a call on one file. */
export interface FileChange {
    readonly before: FileState;
    readonly after: FileState;
    readonly hunks: readonly Hunk[];
    /** Only the user's commands set it. */
    readonly existence?: ExistenceChange | undefined;
    /** Like `hunks`, but each hunk covers the item's full range, including the lines that it rewrote unchanged. */
    itemHunks?: readonly Hunk[];
    /** The indexes in `after` of the lines in which a `word` item changed a string. */
    renamedStringLines?: readonly number[];
    /** Caches the result of `getSyntaxEdit`. */
    syntaxEdit?: SourceEdit;
}
export interface SpliceOptions extends FinalNewlineOptions {
    /** The format of the new text. Only undo changes the format. */
    readonly format?: TextFormat;
}
/** Applies sorted, non-overlapping splices. Every other line keeps its bytes, anchor and flags. */
export declare function applySplices(before: FileState, sortedSplices: readonly Splice[], options: SpliceOptions): FileChange;
/** Returns the change that results from writing `newText` over the file. Matched lines keep their anchors. */
export declare function planOverwrite(before: FileState, newText: Text): FileChange;
export interface TextReplacementOptions {
    readonly kind: HunkKind;
    /** Returns the flags of a line in a hunk. `oldIndex` is `NO_LINE` if no old line matches it. */
    getFlags(oldIndex: number, newIndex: number): LineFlags;
}
/** Returns the change from the file's text to `newText`. Matched lines keep their anchors. */
export declare function planTextReplacement(before: FileState, newText: Text, { kind, getFlags }: TextReplacementOptions): FileChange;
