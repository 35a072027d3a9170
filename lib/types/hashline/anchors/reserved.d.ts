/** Words for a position or an action, which a model may send instead of an anchor. Case-insensitive. */
export declare const POSITION_WORDS: ReadonlySet<string>;
/** Returns true if `name` must never be allocated: it is a number, one repeated character, or a listed word. */
export declare function isReservedAnchorName(name: string): boolean;
