import type { BracketPair } from '../brackets.ts';
/** A masked literal is one backtick, followed by NUL characters and its original newlines. */
export declare const LITERAL_FILLER = "\0";
export interface Lexicon {
    /** Matches a whole literal that contains no code. */
    readonly literalPattern: RegExp;
    /** The syntax of the strings that contain code. */
    readonly interpolation?: {
        /** Matches the opening quote, which also closes the string. */
        readonly quotePattern: RegExp;
        /** The text that precedes `brackets.open`. */
        readonly prefix: string;
        readonly brackets: BracketPair;
        /** The quote of the strings in which a backslash is an ordinary character. */
        readonly rawQuote?: string;
    };
    /** Whether block comments nest. They do not occur in Zig. */
    readonly blockComments: 'flat' | 'nested' | 'none';
}
/** Replaces every character of `text` except newlines with `filler`. */
export declare const maskText: (text: string, filler: string) => string;
/**
 * Returns `text` with the same offsets, with spaces for its comments, and with its literals masked. A block
 * comment that is not closed keeps its opening delimiter.
 */
export declare function maskLiterals(text: string, lexicon: Lexicon): string;
