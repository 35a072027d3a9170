import type { Grammar } from './tree-sitter/grammar.ts';
/** The languages that a parser in `formats/` handles. A tree-sitter grammar handles every other. */
export type FormatName = 'html' | 'json' | 'jsonc' | 'less' | 'markdown' | 'notebook' | 'powershell' | 'rst' | 'scss' | 'svelte' | 'toml' | 'vue' | 'xml' | 'yaml';
export type Language = {
    readonly pathPattern: RegExp;
    /** Matches the program that a shebang names, without its directory and version number. */
    readonly interpreterPattern?: RegExp;
    /** If true, `MAX_LARGE_FILE_BYTES` applies, because notebooks embed images. */
    readonly allowsLargeFiles?: boolean;
} & (Grammar | {
    readonly format: FormatName;
});
/**
 * Returns the language that the name of a file implies. For a name without an extension, returns the
 * languages that have an `interpreterPattern`.
 */
export declare function findPossibleLanguages(path: string): Language[];
/**
 * Determines the language from the file's name or its shebang, or returns undefined if it has no parser.
 * @param getText Returns at least the first line. Called only if the name does not determine the language.
 */
export declare function findLanguage(path: string, getText?: () => string): Language | undefined;
