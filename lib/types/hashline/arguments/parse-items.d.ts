import type { EditItem, OldStringItem } from './edit-item.ts';
export declare const MAX_ITEMS = 32;
/** Returns the item for a call in the shape of dsh's own `edit`. Throws E_BAD_PAYLOAD if `text` is not a string. */
export declare function createOldStringItem(fields: {
    old: string;
    text: unknown;
    replace_all: boolean | undefined;
}): OldStringItem;
/**
 * Parses `edits`: a list of items or a single item, either of which may be a JSON string.
 * A malformed item becomes an `InvalidItem`; a malformed list throws E_BAD_PAYLOAD.
 */
export declare function parseItems(edits: unknown): EditItem[];
