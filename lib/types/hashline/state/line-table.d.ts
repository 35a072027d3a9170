import { type Anchor } from '../anchors/anchor.ts';
import type { Hunk } from '../span.ts';
import type { Text } from '../text/text.ts';
import type { TextFingerprint } from '../text/text-fingerprint.ts';
import type { ConversationPosition } from './conversation-position.ts';
import { type ClearTime, type EffectiveFlags, type FlagTime, type LineFlags } from './line-flags.ts';
import { type DeletedAnchor, type FileStatus, type LineState, type LineTableData, type LostLine } from './line-table-data.ts';
/**
 * Returns the texts of the rows that the model's context has for `anchor`: an empty list if the context
 * has only the anchor, and undefined if it has neither.
 */
export type ContextRowFinder = (anchor: Anchor) => readonly string[] | undefined;
/** How a result shows one row. */
export interface ShownRow {
    readonly anchor: Anchor;
    readonly isTruncated: boolean;
    /** The row is in the result of the model's own `read`. */
    readonly allowsFolding: boolean;
    /** The result implies that nothing precedes the file's first line or follows its last. */
    readonly showsFileEdges: boolean;
    readonly clearTime: ClearTime;
}
/** Read-only access to the private parts of a `LineTable`, for serialization. */
export interface LineTableSnapshot {
    readonly anchors: ArrayLike<Anchor>;
    readonly flags: ArrayLike<LineFlags>;
    readonly acknowledgementHashes: number[];
}
/** The anchors and flags of one version of a file. Only the methods of this class modify them. */
export declare class LineTable {
    #private;
    /** Takes ownership of `data`. */
    constructor(data: LineTableData);
    get lineCount(): number;
    get status(): Readonly<FileStatus>;
    get deletedAnchors(): readonly DeletedAnchor[];
    get hasAcknowledgements(): boolean;
    get textBeforeWhitespaceChange(): ReadonlyMap<number, string>;
    /** The arrays are not copied, so the snapshot is valid only until the table is next modified. */
    getSnapshot(): LineTableSnapshot;
    /** Returns `NO_ANCHOR` if the line has no anchor yet, or if `lineIndex` is out of range. */
    getAnchor(lineIndex: number): Anchor;
    /** Returns the flags that apply at `time`. The index `lineCount` addresses the end of the file. */
    getFlags(lineIndex: number, time?: FlagTime): EffectiveFlags;
    getLineState(lineIndex: number): LineState;
    /** Returns the index of the line that has `anchor`, if there is one. */
    findLineIndex(anchor: Anchor): number | undefined;
    /** Returns the index of the first line that has an anchor for which `predicate` is true. */
    findLineIndexWhere(predicate: (anchor: Anchor) => boolean): number | undefined;
    /** Returns true if any line has a change that the model has not been shown at `time`. */
    hasUnshownChanges(time: FlagTime): boolean;
    /** Returns true if the model has received a result with this acknowledgement. */
    isAcknowledged(hash: number): boolean;
    /** Returns the table for the text after the session's own change. */
    mapThroughOwnChange(lineCount: number, hunks: readonly Hunk[], newLines: readonly LineState[]): LineTable;
    /** Returns the table for `newText`, which replaced this table's `oldText` externally. */
    mapThroughExternalChange(oldText: Text | TextFingerprint, newText: Text): LineTable;
    setPosition(position: ConversationPosition): void;
    /** The model has received the results of the step: clears pending flags and activates pending acknowledgements. */
    endStep({ endsTurn }: {
        endsTurn: boolean;
    }): void;
    /** Flags each line of `text` whose row or anchor is no longer in the model's context. */
    invalidatePrunedLines(text: Text, findRowsInContext: ContextRowFinder): void;
    /** Records that a result shows the line as a row. Returns the flags that this clears. */
    markLineShown(lineIndex: number, row: ShownRow): LineFlags;
    /** Records that a result shows the line's anchor without a row. Returns the flags that this clears. */
    markAnchorShown(lineIndex: number, anchor: Anchor, clearTime: ClearTime): LineFlags;
    /** Records that a result shows a fold which ends before the line at `endIndex`. */
    markFoldShown(endIndex: number, clearTime: ClearTime): void;
    /** Records that a result describes the range or match set that has this `hash`. */
    addAcknowledgement(hash: number, clearTime: ClearTime): void;
    /** Makes the refusal that added the acknowledgement `hash` apply again. */
    deleteAcknowledgement(hash: number): void;
    /** Restores the flags that an undelivered result had cleared, and drops all acknowledgements. */
    restoreFlags(clearedFlagsByAnchor: ReadonlyMap<Anchor, LineFlags>, { isChangeResultLost }: {
        isChangeResultLost: boolean;
    }): void;
    markRead(): void;
    markEdited(): void;
    markExternalChangeReported(): void;
    /** Returns the written lines that external changes removed or altered, each only once. */
    takeLostLines(): readonly LostLine[];
    /** Records that the model wrote the whole text. */
    markWritten(): void;
}
