import { type Anchor } from '../anchors/anchor.ts';
import type { Span } from '../span.ts';
export interface ParsedRow {
    readonly anchor: Anchor;
    readonly text: string;
}
/** Matches the output of `formatAnchorRange`, with the `+` that precedes it for new lines. */
export declare const ANCHOR_RANGE_PATTERN: RegExp;
/** Returns `abc│text`, preceded by `lineNumber` if it is defined. */
export declare function formatRow(anchor: Anchor, text: string, lineNumber?: number): string;
/** Returns the name of `anchor`, or `???` for `NO_ANCHOR`. */
export declare function formatOptionalAnchor(anchor: Anchor): string;
/** Returns `12-20 abc..def`: the line numbers and anchors of the first and last line of `span`. */
export declare function formatAnchorRange(span: Span, firstAnchor: Anchor, lastAnchor: Anchor): string;
/** Removes the line number from a numbered row. Returns any other line unchanged. */
export declare function stripLineNumber(resultLine: string): string;
/** Returns the rows in `text`. A row may be preceded by indentation, a diff sign and a line number. */
export declare function parseRows(text: string): ParsedRow[];
/** Returns the rows in `text` whose separator was typed as an ASCII `|`. */
export declare function parsePipeRows(text: string): ParsedRow[];
/** Stricter than `parseRows`: an indented row or an anchor of three digits does not match. */
export declare function containsRow(text: string): boolean;
/** Maps each anchor in `results` to the texts of its rows. An anchor that only delimits a span maps to `[]`. */
export declare function parseResultAnchors(results: readonly string[]): Map<Anchor, string[]>;
