import { type ItemErrors } from './overlaps.ts';
import type { Resolver } from './resolver.ts';
/** Reindents each line at its destination, and records the errors of the items in `errors`. */
export declare function applyIndentChanges(resolver: Resolver, errors: ItemErrors): void;
