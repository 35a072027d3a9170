import type { FileChange } from '../edit/change.ts';
/** Returns the prefixes of the lines that `changes` move, and that were wide before the move. */
export declare function findMovedWidePrefixes(changes: readonly FileChange[]): Set<string>;
/**
 * Returns the lines that `change` made longer than the file's inferred width, excluding lines that the model wrote.
 * @param movedPrefixes the result of `findMovedWidePrefixes` for all changes of the call.
 */
export declare function findOverlongLines(change: FileChange, movedPrefixes: ReadonlySet<string>): {
    width: number;
    lineIndexes: number[];
} | undefined;
