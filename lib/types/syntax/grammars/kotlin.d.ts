import type { Grammar } from '../tree-sitter/grammar.ts';
/** Unlike other Kotlin files, a script may have statements at its top level. */
export declare const KOTLIN_SCRIPT: Grammar;
export declare const KOTLIN: Grammar;
