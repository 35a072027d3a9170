import type { IndentItem, InsertItem, MoveOrCopyItem, ReplaceItem } from '../arguments/edit-item.ts';
import type { Resolver } from './resolver.ts';
/** Handles `[from, to, text]`. */
export declare function replaceLines(resolver: Resolver, { from, to, text }: ReplaceItem): void;
/** Handles `after`, `before`, `append` and `prepend`. */
export declare function insertLines(resolver: Resolver, { destination, text }: InsertItem): void;
/** Handles `move` and `copy`. The source range may be in another file. */
export declare function moveOrCopyLines(resolver: Resolver, item: MoveOrCopyItem): void;
/** Handles `indent` and `dedent`. The range may be in the source file of a move or copy. */
export declare function changeIndent(resolver: Resolver, { direction, from, to, whitespace }: IndentItem): void;
