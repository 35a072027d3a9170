/** The numeric value of an anchor name, which is three base-62 digits. */
export type Anchor = number;
/** The name `AAA` is reserved, so its value can mean that a line has no anchor. */
export declare const NO_ANCHOR: Anchor;
export declare const ANCHOR_COUNT: number;
export declare const SEPARATOR = "\u2502";
export declare const LETTER_COUNT = 26;
/** Returns the anchor with the given base-62 digits, most significant first. */
export declare function combineDigits(firstDigit: number, secondDigit: number, thirdDigit: number): Anchor;
/** Returns the three-character name of `anchor`. */
export declare function formatAnchor(anchor: Anchor): string;
/** Returns undefined unless `name` is exactly three ASCII letters or digits. */
export declare function parseAnchor(name: string): Anchor | undefined;
/** Returns the anchor whose name is the upper-case form of the name of `anchor`. */
export declare function foldAnchorCase(anchor: Anchor): Anchor;
/**
 * Hashes the `bytes` that a result described. The hashes are stored, so every caller's `seed` is part of the
 * stored format.
 */
export declare function hashAcknowledgement(seed: string, bytes: Buffer): number;
/** Removes all ASCII whitespace. */
export declare function stripWhitespace(lineText: string): string;
/** Returns the xxHash32 of `lineText` without its whitespace. It selects the line's preferred anchor. */
export declare function hashLine(lineText: string): number;
