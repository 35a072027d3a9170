import { type HunkKind, type Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { LineState } from '../state/line-table-data.ts';
import type { LineEnding, Text } from '../text/text.ts';
export interface Line extends LineState {
    /** The bytes of the line in the file's encoding, without the ending. */
    readonly content: Buffer;
    readonly ending: LineEnding;
}
/** A line that an item produces. If `ending` is undefined, the line gets the ending of the line that it replaces. */
export interface NewLine extends Omit<Line, 'ending'> {
    readonly ending: LineEnding | undefined;
    /** A `word` item changed a string in this line. */
    readonly hasRenamedString?: boolean | undefined;
}
/** Replaces a span of the file, as it was before the call, with `lines`. */
export interface Splice<LineType extends NewLine = Line> extends Span {
    readonly lines: readonly LineType[];
    readonly kind: HunkKind;
    /** The index of the call's item that produced the splice. */
    readonly itemIndex: number;
}
/** Returns the bytes, anchor and flags of the line at `lineIndex`. */
export declare function getLine({ text, lineTable }: FileState, lineIndex: number): Line;
/** Calls `getLine` for each line of `span`. */
export declare function getLines(fileState: FileState, span: Span): Line[];
/** Returns the line count of `text` after `splices` are applied. */
export declare function getLineCountAfter(text: Text, splices: readonly Splice<NewLine>[]): number;
/**
 * Splits `splice` around the lines that it rewrites unchanged, so that those keep their bytes and anchors.
 * A rewritten line that moved within the splice, or changed only in whitespace, keeps its anchor.
 */
export declare function removeUnchangedLines(fileState: FileState, splice: Splice<NewLine>): Splice[];
