import type { Mode, Rule } from '../scanner.ts';
export declare const CHARACTER_REFERENCE: Rule;
/** In a component, the name of a built-in element is a string, not a reference to a variable. */
export declare const BUILT_IN_ELEMENT: Rule;
export declare const CLASS_LIST: Mode;
/** Without JSX, because `<Type>value` is a type assertion. */
export declare const TYPESCRIPT: Mode;
export declare const JSX: Mode;
/** `$name` reads the store `name`, unless it is a rune. */
export declare const SVELTE_SCRIPT: Mode;
