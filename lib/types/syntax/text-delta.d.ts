/** A text, as the part that differs from the previous text of the same path. */
export interface TextDelta {
    readonly prefixLength: number;
    readonly suffixLength: number;
    readonly insertedText: string;
}
/**
 * Converts texts to deltas and back. The main thread encodes and the worker decodes; the two instances
 * evict the same paths, provided that every delta is decoded once and in order.
 */
export declare class TextDeltaCodec {
    #private;
    encode(path: string, text: string): TextDelta;
    decode(path: string, { prefixLength, suffixLength, insertedText }: TextDelta): string;
}
