import type { EditItem } from '../arguments/edit-item.ts';
import type { NoteSegment } from '../render/segments.ts';
import type { FileState } from '../state/file-state.ts';
import type { EditContext } from './context.ts';
import type { CopySplice, FileEdits, IndentChange, ItemSplice } from './file-edits.ts';
import { type Match, type SearchOptions } from './search-replace.ts';
import { type ReplacementText } from './validate-text.ts';
import { Verifier } from './verifier.ts';
export declare const MAX_MATCHES = 250000;
/**
 * Collects the edits that the item handlers produce. Every span refers to a file as it was before the
 * call. Moves are resolved first, so that the other handlers can determine the destination file of their lines.
 */
export declare class Resolver {
    #private;
    readonly context: EditContext;
    /** The edited file, which `file_path` names. */
    readonly target: FileState;
    readonly verifier: Verifier;
    readonly items: readonly EditItem[];
    /** The first entry is that of `target`. */
    readonly editsByFile: Map<FileState, FileEdits>;
    /** One line of the result for each replace-all, with its match count. */
    readonly summaryLines: NoteSegment[];
    /** The index in the call of the item that is being resolved. */
    itemIndex: number;
    constructor(context: EditContext, items: readonly EditItem[]);
    /** The splices that insert moved or copied lines into `target`, for the items resolved so far. */
    get copies(): CopySplice[];
    /** The subset of `copies` that inserts moved lines. */
    get moves(): CopySplice[];
    /** The number of additional matches that the call may replace. */
    get remainingMatchCount(): number;
    /** Returns the other file of the call that owns `anchorName`, or else `target`. */
    getSourceFile(anchorName: string): FileState;
    /** Returns true for `target`, and for a file that a `move` item removes lines from. */
    acceptsAnchoredItems(fileState: FileState): boolean;
    /** Like `getSourceFile`, but returns `target` in place of a file that accepts no anchored items. */
    getFileOfAnchor(anchorName: string): FileState;
    /** Adds a splice of `fileState` for the current item. */
    addSplice(fileState: FileState, splice: Omit<ItemSplice, 'itemIndex'>): void;
    /** Adds an indentation change of `fileState` for the current item. */
    addIndentChange(fileState: FileState, indentChange: Omit<IndentChange, 'itemIndex'>): void;
    /** Searches `fileState` for the current item, without adding the matches. */
    findMatches(fileState: FileState, search: SearchOptions): Match[];
    /** Adds `matches`, each of which is replaced by `newText`. Throws E_LARGE_FILE past `MAX_MATCHES`. */
    addMatches(fileState: FileState, matches: readonly Match[], newText: string): void;
    /** Throws if the model probably sent `replacement` unintentionally, unless the call has `literal`. */
    validateText(replacement: ReplacementText): void;
    /** Counts content that the call will add, and throws E_LARGE_FILE before too much memory is allocated. */
    reserve({ lineCount, byteCount }: {
        lineCount?: number;
        byteCount?: number;
    }): void;
    /** Calls `reserve` for `copyCount` copies of `text`. */
    reserveText(text: string, copyCount?: number): void;
    /** Returns the edits to `fileState` so far. */
    getEdits(fileState: FileState): FileEdits;
}
