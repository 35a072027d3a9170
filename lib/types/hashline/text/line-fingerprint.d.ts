/** Returns the FNV-1a hash of the bytes, skipping ASCII whitespace and, to support UTF-16, NUL bytes. */
export declare function computeFingerprint(bytes: Buffer, start?: number, end?: number): number;
/**
 * Writes the spacing pattern of `bytes[start, end)` to `output` at `outputStart`, and returns its end offset.
 * In a pattern, a whitespace byte represents itself, and a byte `32 + n` represents `n` non-whitespace bytes.
 */
export declare function writeSpacingPattern(bytes: Buffer, start: number, end: number, output: Buffer, outputStart: number): number;
/** Returns the non-whitespace bytes of `line` with the whitespace of `pattern`, or undefined if their counts differ. */
export declare function applySpacingPattern(line: Buffer, pattern: Buffer): Buffer | undefined;
/** The fingerprint of a line that is empty or all whitespace. */
export declare const BLANK_FINGERPRINT: number;
