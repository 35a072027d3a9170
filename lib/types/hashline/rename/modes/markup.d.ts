import type { Mode } from '../scanner.ts';
/** CSS, SCSS and Less. */
export declare const STYLESHEET: Mode;
/** Includes XML, and the delimiters of common template engines. */
export declare const HTML: Mode;
export declare const VUE: Mode;
export declare const SVELTE: Mode;
