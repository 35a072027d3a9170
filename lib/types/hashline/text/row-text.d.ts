import type { Text } from './text.ts';
/** The text of a line as a row prints it. */
export interface RowText {
    readonly text: string;
    readonly isTruncated: boolean;
    /** The UTF-8 size of the whole row, including its anchor, separator and newline. */
    readonly sizeBytes: number;
}
export declare const DEFAULT_MAX_ROW_LENGTH = 2000;
/** No supported encoding uses more bytes for one character. */
export declare const MAX_BYTES_PER_CHARACTER = 4;
/** Also matches `[line cut]`, which rows in sessions saved by earlier versions end with. */
export declare const TRUNCATION_PATTERN: RegExp;
/** Returns true if `rowText`, as read back from a result, ends with the default truncation suffix. */
export declare function hasTruncationSuffix(rowText: string): boolean;
/** Returns a truncated row that shows `fragment` in place of the line. */
export declare function createTruncatedRowText(fragment: string, suffix?: string): RowText;
/** Returns `lineText` whole or, if it is longer than `maxLength`, its first `keptLength` characters and `suffix`. */
export declare function createRowText(lineText: string, maxLength: number, keptLength?: number, suffix?: string): RowText;
/** Decodes enough of a line to determine whether it is longer than `maxLength` characters. */
export declare function getLinePrefix(text: Text, lineIndex: number, maxLength: number): string;
/** Calls `createRowText` for the line at `lineIndex`, without decoding all of a very long line. */
export declare function getRowText(text: Text, lineIndex: number, maxLength: number, keptLength?: number, suffix?: string): RowText;
