import type { FileState } from '../state/file-state.ts';
import { type Splice } from './splice.ts';
export interface FinalNewlineOptions {
    /** Removes the ending of the new last line. */
    readonly omitsFinalNewline: boolean;
}
/** Returns `sortedSplices` with the endings that the new end of the file requires. It may add an `ending` splice. */
export declare function normalizeFinalNewline(fileState: FileState, sortedSplices: readonly Splice[], { omitsFinalNewline }: FinalNewlineOptions): Splice[];
