import type { Mode } from '../scanner.ts';
/** The markup around the PHP tags. A text without any tag is a fragment of code. */
export declare const PHP: Mode;
/** Also for Elixir, which has the same interpolation. */
export declare const RUBY: Mode;
export declare const PERL: Mode;
export declare const LUA: Mode;
export declare const SQL: Mode;
export declare const HASKELL: Mode;
