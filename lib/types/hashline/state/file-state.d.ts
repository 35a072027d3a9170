import type { Anchor } from '../anchors/anchor.ts';
import type { FileRef } from '../anchors/anchor-allocator.ts';
import { type Hunk, type Span } from '../span.ts';
import type { Source } from '../syntax.ts';
import type { Text } from '../text/text.ts';
import type { TextFingerprint } from '../text/text-fingerprint.ts';
import { type ConversationPosition } from './conversation-position.ts';
import { type FlagTime, type LineFlags } from './line-flags.ts';
import { type ContextRowFinder, LineTable } from './line-table.ts';
import { type DeletedAnchor, type FileStatus, type LineState } from './line-table-data.ts';
/** A file state whose text may be only a fingerprint, as it is when loaded from the store. */
export interface FileStateRecord {
    readonly file: FileRef;
    readonly text: Text | TextFingerprint;
    readonly lineTable: LineTable;
}
/** A version of the file that the model may have written its current calls against. */
export interface PreviousVersion extends FileStateRecord {
    readonly text: Text;
}
/** The `edit` calls of the current step that produced a version of the file, with no other change between them. */
export interface StepEdits {
    /** The version before the first of these calls. */
    readonly base: FileState;
    /** The hunks of each call, in order. */
    readonly hunkLists: readonly (readonly Hunk[])[];
}
/** The kind of result that shows a line to the model. */
export type ResultKind = 'read' | 'search' | 'change' | 'refusal';
/** One version of a file's text, and one session's line table for it. Changing the text creates a new instance. */
export declare class FileState implements FileStateRecord {
    #private;
    readonly text: Text;
    readonly lineTable: LineTable;
    constructor(file: FileRef, text: Text, lineTable?: LineTable);
    /** Returns the state for `newText`, which replaced the text of `record` externally. */
    static rebase(record: FileStateRecord, newText: Text): FileState;
    get file(): FileRef;
    get status(): Readonly<FileStatus>;
    /** The path and the decoded text, as input for a parser. */
    get source(): Source;
    /** The versions that may still be the latest in the model's context, oldest first. Undefined if not retained. */
    get previousVersions(): readonly PreviousVersion[] | undefined;
    /** Undefined unless an `edit` call of the current step produced this version. */
    get stepEdits(): StepEdits | undefined;
    /** Records that an `edit` call produced this version by applying `hunks` to `before`. */
    recordEdit(before: FileState, hunks: readonly Hunk[]): void;
    /** Sets the path that results print. The previous path may be a symbolic link whose target has changed. */
    setPath(path: string): this;
    /** Returns true if any line has a change that the model has not been shown at `time`. */
    hasUnshownChanges(time: FlagTime): boolean;
    /** Updates the flags for a call at `position`, which may be in a new step, a new turn or a pruned context. */
    advanceToPosition(position: ConversationPosition, findRowsInContext: ContextRowFinder): this;
    /**
     * Restores the flags that an undelivered result had cleared. With `isChangeResultLost`, the model may not
     * know that its change was applied, so the flags of that change persist too.
     */
    restoreFlags(clearedFlagsByAnchor: ReadonlyMap<Anchor, LineFlags>, options: {
        isChangeResultLost: boolean;
    }): void;
    /** Records that the model has read the file. */
    markRead(): void;
    /** Records that a result has reported the file's external change. */
    markExternalChangeReported(): void;
    /** Records that the session has changed the file. */
    markEdited(): void;
    /** Returns the state after the session's own change. `newLines` has the new lines of all `hunks`, in order. */
    mapThroughOwnChange(newText: Text, hunks: readonly Hunk[], newLines: readonly LineState[]): FileState;
}
/** Returns the span of the line that has `anchor` or, if that line was deleted, its `DeletedAnchor`. */
export declare function findAnchorSpan({ lineTable }: FileStateRecord, anchor: Anchor): Span | DeletedAnchor | undefined;
/** Returns the spans with changes that the model has not been shown. The last may include the end-of-file index. */
export declare function findChangedSpans({ lineTable }: FileState): Span[];
