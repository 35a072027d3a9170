import type { ReadWindow } from '../arguments/read-arguments.ts';
import type { FileState } from '../state/file-state.ts';
import { type RowText } from '../text/row-text.ts';
import type { Text } from '../text/text.ts';
import { type Segment } from './segments.ts';
export interface PageLimits {
    readonly maxRowCount: number;
    /** A line with more characters is truncated, unless it is read with `limit: 1`. */
    readonly maxLineLength: number;
    /** The total size of the rows, which excludes the wrapper, the path and the footer. */
    readonly maxBytes: number;
    /** The size of a row that is read with `limit: 1`. */
    readonly maxSingleLineBytes: number;
}
export declare const WRAPPER_BYTES = 600;
export declare const READ_LIMITS: PageLimits;
/** dsh truncates the result of any tool except `read` at 50,000 bytes. */
export declare const MAX_RESULT_BYTES = 48000;
export interface PageOptions {
    readonly isNumbered?: boolean;
    /** The file's line count. Required if the window's `offset` is negative. */
    readonly lineCount?: number;
}
/** Collects the rows of a read window until a limit is reached. */
export declare class Page {
    #private;
    readonly start: number;
    /** The index after the last line that was added or skipped. */
    end: number;
    readonly rowTexts: RowText[];
    readonly isNumbered: boolean;
    constructor({ offset, limit }: ReadWindow, limits: PageLimits, { isNumbered, lineCount }?: PageOptions);
    /** Adds the next line, or returns false if it does not fit. The first line always fits. */
    addLine(lineText: string): boolean;
    /** Calls `addLine` with the line of `text` at `end`. */
    addNextLine(text: Text): boolean;
    /** Continues at the line index `end`, and counts the size of one marker. */
    skipTo(end: number): void;
    /** Adds lines of `text` until the page is full or reaches the line index `end`. */
    fill(text: Text, end?: number): this;
    /** The marker that explains how to read a truncated line, if the page has one. */
    get truncationMarkers(): string[];
    /**
     * Returns the lines that follow the rows. Throws E_BAD_PAYLOAD if the page starts past the end of the file.
     * If `isExact` is false, `lineCount` is a lower bound. `hint` is appended to the next offset.
     */
    formatFooter(lineCount: number, { isExact, hint, alwaysShowsRange }?: {
        alwaysShowsRange?: boolean | undefined;
        hint?: string | undefined;
        isExact?: boolean | undefined;
    }): string[];
}
/** Returns the rows and the footer of a filled page. */
export declare function buildPageSegments(fileState: FileState, page: Page, hint?: string): Segment[];
/**
 * Returns the file from its first line, with each long run of foldable lines replaced by a marker. The result
 * continues past `unfoldedPage` through lines that the model has read. Returns undefined if nothing is folded.
 */
export declare function buildFoldedSegments(fileState: FileState, unfoldedPage: Page, limits: PageLimits): Segment[] | undefined;
/** Returns the `read` call that shows the lines from the index `start` to the index `end`. */
export declare function formatReadCall(start: number, end: number): string;
