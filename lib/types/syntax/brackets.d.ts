import type { Diagnostic } from '../hashline/syntax.ts';
import type { DocumentEdit } from './document.ts';
import { type Hunk, type Lines } from './lines.ts';
export interface BracketPair {
    readonly open: string;
    readonly close: string;
}
export declare const BRACES: BracketPair;
export declare const PARENTHESES: BracketPair;
export declare const SQUARE_BRACKETS: BracketPair;
export declare const BRACKET_PAIRS: readonly BracketPair[];
/** A closing token that an edit left missing or extra, and the first hunk that contributes to that. */
export interface Imbalance {
    readonly kind: 'missing-token' | 'extra-token';
    readonly hunk: Hunk;
}
export type LinesEdit = DocumentEdit<{
    readonly lines: Lines;
}>;
/** Counts opening minus closing brackets, in strings and comments too, except in matches of `ignoredPattern`. */
export declare function countUnclosedBrackets(text: string, pair: BracketPair, ignoredPattern?: RegExp): number;
/**
 * Counts the lines that appear to open a block minus those that appear to close one.
 * @param keywordPattern If defined, its matches are counted instead of lines. See
 * `DiagnosticRules.blockKeywordPattern`.
 */
export declare function countUnclosedBlocks(text: string, keywordPattern?: RegExp): number;
/** Counts `#if` lines minus `#endif` lines. */
export declare function countOpenConditionals(text: string): number;
/** Returns, for each hunk, the count of its new text minus the count of its old text. */
export declare function getHunkDeltas({ before, after, hunks }: LinesEdit, countUnclosed: (text: string) => number): number[];
/** Returns undefined if the deltas of the hunks sum to 0. */
export declare function findImbalance(edit: LinesEdit, countUnclosed: (text: string) => number): Imbalance | undefined;
/** Returns the line, within 2 lines of the hunk, at which the indentation confirms the imbalance. */
export declare function findIndentMismatchNearHunk(lines: Lines, { kind, hunk }: Imbalance): number | undefined;
/** Reports `closingToken` where the indentation confirms the imbalance, or else on the hunk's last line. */
export declare function createImbalanceDiagnostic(lines: Lines, imbalance: Imbalance, closingToken: string): Diagnostic;
