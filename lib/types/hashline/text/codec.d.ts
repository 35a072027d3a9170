export declare const UTF8 = "utf8";
/** Represents bytes of an unknown encoding, one character each. `parseEncoding` never returns this name. */
export declare const RAW_BYTES = "ISO-8859-1";
/** Returns the encoding that the BOM of `bytes` declares, or else `fallbackEncoding`, and the BOM's length. */
export declare function detectEncoding(bytes: Buffer, fallbackEncoding: string): {
    encoding: string;
    bomLength: number;
};
/** Returns the normalized name of an encoding. Throws E_BAD_ENCODING if it is not supported. */
export declare function parseEncoding(name: string): string;
/** Decodes `bytes`, keeping any BOM. An invalid sequence becomes U+FFFD. */
export declare function decode(bytes: Buffer, encoding: string): string;
/** Returns true if `bytes` has no sequence that is invalid in `encoding`. */
export declare function isValidInEncoding(bytes: Buffer, encoding: string): boolean;
/** Encodes `text` without adding a BOM. Throws E_BAD_ENCODING if the bytes would not decode to `text`. */
export declare function encode(text: string, encoding: string): Buffer;
/** Returns true if encoding the decoded `bytes` reproduces them. */
export declare function isCanonicalEncoding(bytes: Buffer, encoding: string): boolean;
/**
 * Returns an encoder for text that is derived from `originalBytes`. Some encodings have two byte sequences
 * for one character; the encoder reuses the sequences of `originalBytes`, in their order.
 */
export declare function createPreservingEncoder(originalBytes: Buffer, encoding: string): (text: string) => Buffer;
