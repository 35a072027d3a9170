import type { Span } from '../span.ts';
import type { DecodingHints, Text, TextFormat } from './text.ts';
/** The stored form of a text. It suffices to align a later version, but not to reconstruct any line. */
export interface TextFingerprint extends DecodingHints {
    readonly format: TextFormat;
    readonly isEmpty: boolean;
    /** One per line. */
    readonly fingerprints: Int32Array;
    /** The lines that have a pattern in `spacing`. */
    readonly spans: readonly Span[];
    /** The spacing patterns of `spans`, each terminated by LF. */
    readonly spacing: Buffer;
}
/**
 * Returns the fingerprint of `text`, with spacing patterns for the lines in `spans`.
 * A line whose index is in `overrides` gets the pattern of that string.
 */
export declare function createTextFingerprint(text: Text, spans: readonly Span[], overrides?: ReadonlyMap<number, string>): TextFingerprint;
/** Returns the spacing patterns of a fingerprint, by line index. */
export declare function getSpacingPatterns({ spans, spacing }: TextFingerprint): Map<number, Buffer>;
