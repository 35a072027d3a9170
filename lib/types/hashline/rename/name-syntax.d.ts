export declare class NameSyntax {
    #private;
    /**
     * @param extraCharacter Matches one name character other than those of Unicode identifiers.
     * @param isProse CJK characters, which are written without spaces, do not extend a name in another script.
     */
    constructor({ extraCharacter, isProse }?: {
        extraCharacter?: RegExp;
        isProse?: boolean;
    });
    /**
     * Returns the range from `start` to `end` of `text`, extended by the rest of any name that the range
     * partially covers.
     */
    extendToName(text: string, start: number, end: number): string;
}
export declare const IDENTIFIER: NameSyntax;
export declare const DOLLAR_IDENTIFIER: NameSyntax;
/** `valid?` and `save!` are distinct from `valid` and `save`. */
export declare const RUBY_IDENTIFIER: NameSyntax;
/** `x'` is distinct from `x`. */
export declare const PRIMED_IDENTIFIER: NameSyntax;
/** For stylesheets and markup. The hyphen of `$a-$b` is an operator. */
export declare const HYPHENATED_NAME: NameSyntax;
/** A command, an option or a path. */
export declare const SHELL_WORD: NameSyntax;
/** For a language without rules, in which `a-b` may be a subtraction. */
export declare const PLAIN_WORD: NameSyntax;
export declare const COMPOUND_WORD: NameSyntax;
export declare const DOLLAR_COMPOUND_WORD: NameSyntax;
