import type { Destination } from '../arguments/edit-item.ts';
import type { Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Text } from '../text/text.ts';
import type { Match } from './search-replace.ts';
import type { NewLine, Splice } from './splice.ts';
export interface ItemSplice extends Splice<NewLine> {
    /** Determines the order of insertions at the same index. */
    readonly side?: Destination['side'];
    /** For a move or copy: the file and the first line index that `lines` came from. */
    readonly source?: {
        readonly fileState: FileState;
        readonly start: number;
    };
}
/** A splice that inserts moved or copied lines. */
export interface CopySplice extends ItemSplice {
    readonly source: NonNullable<ItemSplice['source']>;
    /** Other items of the call may replace elements of this array. */
    readonly lines: NewLine[];
}
/** An `indent` or `dedent`. It is applied last, so that it also affects its lines at their move destination. */
export interface IndentChange extends Span {
    readonly itemIndex: number;
    readonly prefix: Buffer;
    readonly direction: 'indent' | 'dedent';
}
/** The edits to one file from the items that have been resolved so far. */
export interface FileEdits {
    readonly splices: ItemSplice[];
    matches: Match[];
    readonly indentChanges: IndentChange[];
    /** Caches `toNormalizedText` for the searches of the call. */
    normalizedText?: Text;
}
/** Returns the first of `moves` that removes any line of the span from `fileState`. */
export declare function findOverlappingMove(moves: readonly CopySplice[], fileState: FileState, { start, end }: Span): CopySplice | undefined;
