import type { EditItem } from '../arguments/edit-item.ts';
import type { Resolver } from './resolver.ts';
/** Runs the handler of `item`, which is at `itemIndex` in the call. Throws the parse error of an invalid item. */
export declare function resolveItem(resolver: Resolver, item: EditItem, itemIndex: number): void;
