import type { Mode } from '../scanner.ts';
export declare const C: Mode;
export declare const GO: Mode;
export declare const JAVA: Mode;
export declare const RUST: Mode;
export declare const C_SHARP: Mode;
export declare const SWIFT: Mode;
/** Also for Scala, whose interpolators `s`, `f` and `raw` are prefixes, and for Groovy. */
export declare const KOTLIN: Mode;
/** Outside a literal, `$` is a name character, as in `_$UserFromJson`. */
export declare const DART: Mode;
