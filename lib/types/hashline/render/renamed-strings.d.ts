import type { FileChange } from '../edit/change.ts';
import { type Segment } from './segments.ts';
/**
 * Returns the first rows that have a renamed string, then the locations of the remaining rows. Empty if there
 * are none.
 */
export declare function buildRenamedStringSegments(changes: readonly FileChange[], shortenPath?: (path: string) => string): Segment[];
