import type { Mode } from './scanner.ts';
export interface LexicalRules {
    /** Space-separated file extensions, file names, interpreters and names of Markdown code blocks, in lower case. */
    readonly names: string;
    readonly mode: Mode;
    /**
     * Present if `$name` is a use of `name`. It matches the text around a variable's name, in which the
     * name is replaced by a newline.
     */
    readonly variablePattern?: RegExp;
    /**
     * A variable is assigned without `$`, so a bare name that `variablePattern` does not match may still be a
     * variable.
     */
    readonly hasBareVariables?: boolean;
    readonly hasCaseInsensitiveVariables?: boolean;
}
/** Returns the rules for a file, by the extension or the name in `path`, or else by the shebang of `text`. */
export declare function findLexicalRules(path: string, text: string): LexicalRules;
