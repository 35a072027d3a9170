import { type NameSyntax } from './name-syntax.ts';
import type { Embedding, LexicalContext, Mode, Rule } from './scanner.ts';
/** Creates a mode. `getRules` is called once, on first use, so that modes can refer to each other. */
export declare function createMode(context: LexicalContext, nameSyntax: NameSyntax, getRules?: Mode['getRules']): Mode;
/** Returns `base` with rules that take precedence over its own. */
export declare function extendMode(base: Mode, getRules: Mode['getRules']): Mode;
/** The token is ordinary text of the current mode, which no other rule may match. */
export declare const ignoreToken: (pattern: RegExp) => Rule;
/** No part of the token is a name. */
export declare const reserveToken: (pattern: RegExp) => Rule;
/** The token has the context and the name syntax of `mode`. */
export declare const classifyToken: (pattern: RegExp, mode: Mode) => Rule;
export declare const enterMode: (pattern: RegExp, mode: Mode) => Rule;
export declare const switchMode: (pattern: RegExp, mode: Mode) => Rule;
export declare const exitMode: (pattern: RegExp) => Rule;
/** The text between `pattern` and a closing delimiter derived from its match is scanned separately. */
export declare function embedDynamic(pattern: RegExp, getEmbedding: (opener: string) => Embedding): Rule;
/** The text between `pattern` and `closer`, which has the `g` flag, is scanned separately in `mode`. */
export declare function embedMode(pattern: RegExp, mode: Mode, closer: RegExp): Rule;
export declare const LINE_END: RegExp;
/** Concatenates patterns. Each must enclose its own alternatives in a group. */
export declare function joinPatterns(...patterns: readonly RegExp[]): RegExp;
export declare const createLiteralPattern: (text: string) => RegExp;
/** Returns `base` as a mode that ends at the closing bracket which matches the opening bracket before its start. */
export declare function createBracketedMode(base: Mode, brackets: '{}' | '()' | '[]'): Mode;
/** A heredoc. The tag is the last word of `opener`, and `getMode` receives the whole opener. */
export declare function embedHeredoc(opener: RegExp, getMode: (opener: string) => Mode, closerEnd?: RegExp): Rule;
/** A specifier of `printf` or `strftime`, with the letters that follow it. */
export declare const PRINTF_FORMATS: readonly Rule[];
/** The conversion and the specifier of `{name!r:>8d}`. */
export declare const BRACE_FORMATS: readonly Rule[];
/** Backslash sequences in a literal that interprets them. A name may start directly after `\n`, `\r` or `\t`. */
export declare const ESCAPES: readonly Rule[];
/** The backslash of `App\Models\User` separates the namespaces of PHP. */
export declare const NAMESPACE_SEPARATOR: Rule;
/** Returns the mode of a literal's content, which has no rule for its closing delimiter. */
export declare function createStringMode(escapes: readonly Rule[], nameSyntax?: NameSyntax): Mode;
export declare function createCommentMode(nameSyntax: NameSyntax): Mode;
export declare const STRING: Mode;
export declare const RAW_STRING: Mode;
export declare const COMMENT: Mode;
/** Prose, data, and the text between tags. `%name%` is a variable. */
export declare const TEXT: Mode;
export declare const VARIABLE: Mode;
/** `$name` inside a literal. It ends before CJK characters, whose UTF-8 encodings have three bytes. */
export declare const DOLLAR_VARIABLE: Rule;
export declare const CHARACTER_LITERAL: Rule;
/** The letters of `1.f` and `1.e5` follow no name character. */
export declare const FLOAT_SUFFIX: Rule;
export declare function createSlashCommentRules(comment?: Mode): Rule[];
export declare const HASH_COMMENT: Rule;
/**
 * Returns one rule for each of `quotes`, in order, for a literal whose content has the mode `content`.
 * @param isSingleLine A literal with a one-character quote ends at a newline, which confines a lexing error
 * to its line.
 * @param isQuoteDoubled Two quotes represent one quote in the content.
 */
export declare function createQuoteRules(quotes: readonly string[], content: Mode, { prefix, isSingleLine, isQuoteDoubled, }?: {
    prefix?: RegExp;
    isSingleLine?: boolean;
    isQuoteDoubled?: boolean;
}): Rule[];
/** The content of a `/…/flags` literal. */
export declare const REGEX_LITERAL: Mode;
/** A lookbehind for the end of an operator or a keyword, and one more character: that character starts an operand. */
export declare const OPERAND_START: RegExp;
/** The slash that starts a regular expression, as opposed to a division. */
export declare const REGEX_START: RegExp;
