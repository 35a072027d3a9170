import { type Span } from '../span.ts';
import { type FileState } from '../state/file-state.ts';
/**
 * Returns the current positions of the shown lines, other than `match`, that `oldText` previously matched.
 * If the previous versions were not retained, returns every position at which it may have matched.
 */
export declare function findPreviousMatches(fileState: FileState, oldText: string, match: Span): Span[];
