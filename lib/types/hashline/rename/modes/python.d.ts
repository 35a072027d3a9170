import type { Mode, Rule } from '../scanner.ts';
/** Returns the rules for `{expression!r:specifier}` in a literal, where `expression` has the mode `code`. */
export declare function createReplacementFieldRules(code: Mode): Rule[];
export declare const PYTHON: Mode;
