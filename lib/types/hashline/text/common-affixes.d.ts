/** Returns the byte lengths of the common prefix and the common suffix of two buffers. They do not overlap. */
export declare function getCommonAffixLengths(firstSequence: Buffer, secondSequence: Buffer): [prefixLength: number, suffixLength: number];
/** Like `getCommonAffixLengths`, for two strings and in UTF-16 code units. */
export declare function getCommonStringAffixLengths(firstSequence: string, secondSequence: string): [prefixLength: number, suffixLength: number];
