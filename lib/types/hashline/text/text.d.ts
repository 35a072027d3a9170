import type { SpanPair } from '../span.ts';
/** The empty string is the ending of a last line that has no final newline. */
export type LineEnding = '' | '\n' | '\r\n' | '\r';
/** Determines how bytes are split into lines. It is detected on read and preserved by the session's edits. */
export interface TextFormat {
    readonly encoding: string;
    /** The length of the byte order mark in bytes, or 0. */
    readonly bomLength: number;
    /** The file contains CR and no LF, so CR ends its lines. */
    readonly usesBareCr: boolean;
}
/** Properties of one version of a file that determine how its next version is decoded. */
export interface DecodingHints {
    /** The file has a NUL in its first `BINARY_SAMPLE_BYTES` bytes, but was accepted as text. */
    readonly hasNul: boolean;
    /** The file is decoded with another encoding, although its bytes are valid non-ASCII UTF-8. */
    readonly isNonAsciiUtf8: boolean;
}
/** Returns the encoding to assume for the file's next version. An encoding that a BOM declared is not inherited. */
export declare function getPersistentEncoding({ encoding, bomLength }: TextFormat): string;
export declare const MAX_BYTES: number;
export declare const MAX_LINES = 1000000;
/** Returns true if `bytes` is valid UTF-8 and has at least one non-ASCII character. */
export declare const isNonAsciiUtf8: (bytes: Buffer) => boolean;
/** The immutable bytes of a file, indexed by line. A line is decoded only when it is requested. */
export declare class Text implements DecodingHints {
    #private;
    readonly bytes: Buffer;
    readonly format: TextFormat;
    /** The byte offset of each line, followed by the length of `bytes`. An empty text has one empty line. */
    readonly lineOffsets: Uint32Array;
    constructor(bytes: Buffer, format: TextFormat, lineOffsets?: Uint32Array);
    /**
     * Detects the format of `bytes`. A BOM takes precedence over `fallbackEncoding`.
     * Throws a `ToolError` if the bytes are binary, are invalid in the encoding, or have over `MAX_LINES` lines.
     */
    static parse(bytes: Buffer, fallbackEncoding?: string, { allowsNul }?: {
        allowsNul?: boolean | undefined;
    }): Text;
    get lineCount(): number;
    get isEmpty(): boolean;
    /** Also true for an empty text. */
    get lacksFinalNewline(): boolean;
    /** Whether any byte has the value of CR. */
    get hasCr(): boolean;
    get hasNul(): boolean;
    get isNonAsciiUtf8(): boolean;
    /** The fingerprint of each line, computed on first use. It does not depend on the encoding. */
    get fingerprints(): Int32Array;
    /** Copies the fingerprints of the lines outside `changes` from `oldText`, so that they are not hashed again. */
    inheritFingerprints(oldText: Text, changes: readonly SpanPair[]): this;
    /** Returns a span of each text outside which the two have identical bytes. The spans need not be minimal. */
    findChangedRegion(newText: Text): SpanPair;
    /** Returns true if this text's line at `lineIndex` and the line of `other` have the same bytes, excluding endings. */
    hasEqualLine(other: Text, otherLineIndex: number, lineIndex: number): boolean;
    /** Decodes all of `bytes`, including the BOM and the original endings. Repeated calls usually decode once. */
    decodeBytes(): string;
    /** Decodes the lines from `start` to `end`, with each ending converted to LF. */
    toString(start?: number, end?: number): string;
    /** Returns the bytes of the lines from `start` to `end`, including their endings. */
    slice(start: number, end: number): Buffer;
    /** Returns the offset of the line's first byte. For the index `lineCount`, that is the end of the text. */
    getLineOffset(lineIndex: number): number;
    /** Returns the offset at which the line's ending starts. */
    getContentEndOffset(lineIndex: number): number;
    /** Returns the bytes of a line without its ending. */
    getLineBytes(lineIndex: number): Buffer;
    /** Decodes a line without its ending. If `maxBytes` truncates it, the last character may be U+FFFD. */
    getLineText(lineIndex: number, maxBytes?: number): string;
    getLineEnding(lineIndex: number): LineEnding;
    /** Returns the ending for a new line at `lineIndex`: that line's, or else the previous line's, or else the default. */
    getEndingForNewLine(lineIndex: number): LineEnding;
    /** Returns the index of the line that contains the byte at `offset`. */
    getLineIndexAt(offset: number): number;
    /** Returns the same lines in UTF-8 with LF endings, which is the form that searches use. */
    toNormalizedText(): Text;
    hasSameFormat({ format }: Text): boolean;
}
