import { type ItemErrors } from './overlaps.ts';
import type { Resolver } from './resolver.ts';
/** Adds a splice for the matches in each line, and records overlapping matches in `errors`. */
export declare function addMatchSplices({ target, moves, editsByFile }: Resolver, errors: ItemErrors): void;
