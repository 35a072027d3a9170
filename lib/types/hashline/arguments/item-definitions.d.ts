import type { EditItem, ItemKind, MoveOrCopyItem, ValidItem } from './edit-item.ts';
interface SyntaxDocumentation {
    /** The syntax as the tool description and the error messages print it. */
    readonly usage: string;
    /** Follows `usage` in the tool description. If absent, the description omits this syntax. */
    readonly description?: string;
    /** Follows `usage` in the error for a malformed item. */
    readonly errorHint?: string;
    /** The syntax is accepted, but an error does not list it among the forms to use. */
    readonly isAlias?: boolean;
}
/** One JSON array syntax of an item. */
export interface ItemSyntax<Item extends ValidItem = ValidItem> extends SyntaxDocumentation {
    /** The accepted values of the first array element. Empty for `[from, to, text]`, which has no verb. */
    readonly verbs: readonly string[];
    /** Returns undefined if `fields`, the elements after the verb, do not match this syntax. */
    parse(verb: string | undefined, fields: readonly unknown[]): Item | undefined;
}
export interface ItemDefinition<Item extends ValidItem = ValidItem> {
    /** Tried in order. If none matches, the error quotes the first syntax that has the item's verb. */
    readonly syntaxes: readonly ItemSyntax<Item>[];
    /** Returns the anchors that must belong to the edited file. They identify the file if `file_path` is missing. */
    getTargetAnchors(item: Item): string[];
}
/** The order of the entries is the order of the tool description. */
export declare const ITEM_DEFINITIONS: {
    readonly [Item in ValidItem as Item['kind']]: ItemDefinition<Item>;
};
/** Every syntax of `ITEM_DEFINITIONS`, with the kind of item that it produces. */
export declare const ITEM_SYNTAXES: readonly (ItemSyntax & {
    readonly kind: ItemKind;
})[];
/** Returns the usage of every syntax on one line, for error messages. */
export declare function listItemSyntaxes(): string;
/** Returns one line for each syntax that has a `description`, for the tool description. */
export declare function describeItemSyntaxes(): string;
/** Returns true if `item` also applies to the files in `also_in`. */
export declare function supportsAlsoIn(item: EditItem): boolean;
/** Returns true for a valid `move` item. */
export declare function isMoveItem(item: EditItem): item is MoveOrCopyItem & {
    readonly operation: 'move';
};
/** Returns the anchors of `items` that must belong to the edited file, in item order. */
export declare function getTargetAnchors(items: readonly EditItem[]): string[];
export {};
