import type { NameSyntax } from './name-syntax.ts';
/** `text` is content that is neither code nor a literal: prose, data, or a language without rules. */
export type LexicalContext = 'code' | 'string' | 'comment' | 'text';
/** A state of the lexer. Text that no rule matches has the mode's `context` and `nameSyntax`. */
export interface Mode {
    readonly context: LexicalContext;
    readonly nameSyntax: NameSyntax;
    /** The rule with the earliest match applies, or the first of several. */
    readonly getRules: () => readonly Rule[];
}
/** The content of a token that has its own closing delimiter, such as a comment or a heredoc. */
export interface Embedding {
    readonly mode: Mode;
    /** Must have the `g` flag. If it does not match, the content extends to the end of the text. */
    readonly closer: RegExp;
    /** The rest of the opener's line is not content. */
    readonly startsOnNextLine?: boolean;
    /** The current mode ends with the content. */
    readonly exitsMode?: boolean;
}
/**
 * `pattern` has no flags and no capturing groups. Only the patterns of `enter` and `exit` may match the
 * empty string, and not both at one offset. The token of every action but `ignore` and `classify` is reserved.
 */
export type Rule = {
    readonly pattern: RegExp;
} & ({
    readonly action: 'ignore' | 'reserve' | 'exit';
} | {
    readonly action: 'classify' | 'enter' | 'switch';
    readonly mode: Mode;
} | {
    readonly action: 'embed';
    readonly getEmbedding: (opener: string) => Embedding;
});
/** A half-open range of offsets. If `mode` is undefined, it is a reserved token, such as an escape sequence. */
export interface Region {
    readonly start: number;
    readonly end: number;
    readonly mode?: Mode | undefined;
}
/** Scans a text lazily, up to the last requested offset. */
export declare class RegionCursor {
    #private;
    constructor(text: string, rootMode: Mode);
    /** Returns the region that contains `offset`, which must not be less than that of the previous call. */
    advanceTo(offset: number): Region;
}
