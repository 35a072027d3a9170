import type { Diagnostic } from '../../hashline/syntax.ts';
import type { DocumentEdit } from '../document.ts';
import { Lines, type Span } from '../lines.ts';
/**
 * Returns `lines` with the same offsets, and with each match of `tokenPattern` masked: by spaces if it
 * matches the group `comment`, and otherwise by underscores.
 */
export declare function maskTokens(lines: Lines, tokenPattern: RegExp): Lines;
/** Returns the lines of a range of offsets, or undefined if they contain any other code except a final `;`. */
export declare function findWholeLines(code: Lines, startOffset: number, endOffset: number): Span | undefined;
export interface Brackets {
    /** Maps the offset of each closed opening bracket to that of its closing bracket. */
    readonly closeOffsets: ReadonlyMap<number, number>;
    /** The unmatched brackets, and the quotes that remain unmasked because they are not closed. */
    readonly diagnostics: readonly Diagnostic[];
}
export declare function matchBrackets(code: Lines): Brackets;
interface MaskedDocument {
    readonly lines: Lines;
    readonly code: Lines;
}
/** Reports a kind of bracket whose count the edit changed, in a text that was balanced before it. */
export declare function findUnbalancedBracket({ before, after, hunks, }: DocumentEdit<MaskedDocument>): Diagnostic | undefined;
/** Implements `Syntax.findNewDiagnostic` for documents that can list all their errors. */
export declare function findNewMaskedDiagnostic(edit: DocumentEdit<MaskedDocument & {
    collectDiagnostics(): readonly Diagnostic[];
}>): Diagnostic | undefined;
/** Like `findCommentPrefix`, for a language that also has block comments. */
export declare function findMaskedCommentPrefix({ lines, code }: MaskedDocument, lineIndex: number): {
    start: number;
    prefixLength: number;
};
export {};
