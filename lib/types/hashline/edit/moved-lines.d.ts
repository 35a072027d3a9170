import type { FileState } from '../state/file-state.ts';
import type { ItemSplice } from './file-edits.ts';
import { type ItemErrors } from './overlaps.ts';
import type { Resolver } from './resolver.ts';
/** Returns the sorted splices of each file. They are disjoint unless this function adds to `errors`. */
export declare function composeSplices(resolver: Resolver, errors: ItemErrors): Map<FileState, ItemSplice[]>;
