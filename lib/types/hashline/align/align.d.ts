export declare const NO_LINE = -1;
/**
 * Returns, for each new line, the index of its old line or `NO_LINE`.
 * Use `isStrict` for an external change. Within a range that the model rewrote, any duplicate is an acceptable match.
 */
export declare function alignLines(oldFingerprints: Int32Array, newFingerprints: Int32Array, { isStrict }?: {
    isStrict?: boolean | undefined;
}): Int32Array;
