import type { OldStringItem, ReplaceAllItem, ReplaceInLineItem } from '../arguments/edit-item.ts';
import { type Resolver } from './resolver.ts';
/** Handles `in`. The anchor may belong to the source file of a move. */
export declare function replaceInLine(resolver: Resolver, { anchor, oldText, newText }: ReplaceInLineItem): void;
/** Handles `every` and `word`: in the edited file, in the `also_in` files, and in lines that the call moves. */
export declare function replaceAllMatches(resolver: Resolver, { oldText, newText, isWholeWord }: ReplaceAllItem): void;
/** Handles `old_string`, which must match exactly once unless `replace_all` is set. */
export declare function replaceOldString(resolver: Resolver, { oldText, newText, replacesAll }: OldStringItem): void;
