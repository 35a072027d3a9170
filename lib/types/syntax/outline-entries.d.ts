import type { Definition } from '../hashline/syntax.ts';
import type { Lines, Span } from './lines.ts';
/** A definition before it is nested under its parent. */
export interface OutlineEntry extends Omit<Definition, 'children'> {
    /** A group appears in the outline only if it has listed children. */
    readonly isGroup?: boolean;
}
/** A row is truncated before a name that starts far beyond this column. */
export declare const MAX_SYMBOL_COLUMN = 1000;
/** Nests each entry under the entry whose span contains it. `entries` are in source order, parents first. */
export declare function nestEntries(entries: readonly OutlineEntry[]): Definition[];
/** Returns the tree of `definitions` without the unlisted ones. */
export declare function removeUnlisted(definitions: readonly Definition[]): Definition[];
/**
 * Truncates `signature` to about `SIGNATURE_LENGTH` characters, at a word boundary if possible.
 * @param minLength The number of leading characters to preserve, up to twice `SIGNATURE_LENGTH`.
 */
export declare function truncateSignature(signature: string, minLength?: number): string;
/**
 * Returns the `start` and `prefixLength` of a definition whose signature is on `lineIndex`. It includes the
 * comment lines directly above that have the same indentation, except the file's header.
 */
export declare function findCommentPrefix(lines: Lines, lineIndex: number, commentPattern: RegExp): {
    start: number;
    prefixLength: number;
};
/** A data file's outline has every key of depth 0 or 1, and the keys of depth 2 that span several lines. */
export declare function isOutlinedKey(depth: number, { start, end }: Span): boolean;
