import { type ApprovalFailure, type Cause, type CharacterDifference, type DiskErrorCode, type TruncatedList } from '../card-message.ts';
import { type Span } from '../span.ts';
import { type RefusalCode } from './remediations.ts';
import { ToolError } from './tool-error.ts';
export declare const argumentErrors: {
    unknownArguments: (names: readonly string[], knownNames: readonly string[]) => ToolError;
    unknownItemSyntax: (subject: string, usages: string) => ToolError;
    invalidJson: () => ToolError;
    alsoInWithoutReplaceAll: () => ToolError;
    tooManyFiles: (count: number, maxCount: number) => ToolError;
    indentOutsideMovedLines: (path: string) => ToolError;
    notAnObject: () => ToolError;
    invalidArgument: (name: string, expected: string) => ToolError;
    missingPath: () => ToolError;
    conflictingPaths: () => ToolError;
    invalidItemCount: (count: number, maxCount: number) => ToolError;
    malformedItem: (usage: string) => ToolError;
    editsWithOldString: () => ToolError;
    missingOldString: () => ToolError;
    missingJustification: () => ToolError;
    offsetPastEnd: (offset: number, lineCount: number) => ToolError;
    replacesMovedRange: (moveItemIndex: number) => ToolError;
    circularMoves: () => ToolError;
    destinationInsideSource: (anchorName: string, source: Span) => ToolError;
    batchAborted: (itemErrors: ToolError['itemErrors'], itemCount: number) => ToolError;
    overlappingItem: (itemIndex: number) => ToolError;
    emptiesFile: () => ToolError;
    noopLoop: (count: number) => ToolError;
};
export declare const searchErrors: {
    notUniqueInLine: (oldText: string, { anchorName, lineIndex }: {
        anchorName: string;
        lineIndex: number;
    }, matchCount: number, difference?: CharacterDifference) => ToolError;
    notFound: (oldText: string, difference: CharacterDifference | undefined) => ToolError;
    nameNotFound: (oldText: string, closestName: string | undefined) => ToolError;
    onlyInLongerNames: (oldText: string, nameList: string, names?: TruncatedList) => ToolError;
    lacksIndent: (lineIndex: number, prefix: string) => ToolError;
    ambiguousMatch: (count: number) => ToolError;
};
export declare const suspectTextErrors: {
    copiedRow: (prefix: string) => ToolError;
    anchorPrefix: (prefix: string) => ToolError;
    suspectContent: (cause: Cause, subject: string, sample: string) => ToolError;
    placeholderComment: (comment: string, deletedLineCount: number) => ToolError;
};
export declare const anchorErrors: {
    positionWord: (name: string) => ToolError;
    wrongCase: (name: string, variant: {
        name: string;
        lineIndex: number;
    }, ownerPath?: string) => ToolError;
    ambiguousSource: (name: string, { isReused }: {
        isReused: boolean;
    }) => ToolError;
    fileNotRead: () => ToolError;
    unreadMatches: ({ hasMoreMatches }: {
        hasMoreMatches: boolean;
    }) => ToolError;
    unreadLine: () => ToolError;
    otherFile: (name: string, path: string) => ToolError;
    otherAgent: (name: string, { wasFileShown }: {
        wasFileShown: boolean;
    }) => ToolError;
    lineNumber: (name: string) => ToolError;
    malformed: (name: string) => ToolError;
    unknown: (name: string, { wasAllocated }: {
        wasAllocated: boolean;
    }) => ToolError;
    replacedByOwnChange: (name: string, lineIndex: number) => ToolError;
    deletedExternally: (name: string, lineIndex: number) => ToolError;
};
export declare const rangeErrors: {
    changed: (span: Span, { isExternal, unshownLineCount }: {
        isExternal: boolean;
        unshownLineCount: number;
    }) => ToolError;
    staleMatches: (count: number, oldText: string) => ToolError;
    duplicateMatchChanged: (match: Span, { isCertain }: {
        isCertain: boolean;
    }) => ToolError;
    notShown: (span: Span, count: number) => ToolError;
    extentChanged: (span: Span, extent: Span) => ToolError;
    dropsPrefix: () => ToolError;
    dropsSharedLines: () => ToolError;
    changedDuringApproval: () => ToolError;
    truncated: (span: Span) => ToolError;
    concurrentChange: (attemptCount: number) => ToolError;
    staleVersion: () => ToolError;
    overwrite: ({ isExternal, wasRead }: {
        isExternal: boolean;
        wasRead: boolean;
    }) => ToolError;
};
export declare const DISK_ERROR_MESSAGES: Readonly<Record<DiskErrorCode, string>>;
export declare const fileErrors: {
    missing: (similarPaths: readonly string[]) => ToolError;
    unreadableAfterExternalChange: () => ToolError;
    markdownLinkPath: (labelPath: string) => ToolError;
    hostFailure: (code: RefusalCode, detail: string) => ToolError;
    cannotWrite: (code: DiskErrorCode) => ToolError;
    win32Failure: (code: number) => ToolError;
    lockTimeout: (path: string, timeoutSeconds: number) => ToolError;
    /** `writeError` is undefined if the write failed because a file had another version. */
    rollbackFailed: (writeError: Error | undefined, paths: readonly string[]) => ToolError;
    totalSizeExceeded: () => ToolError;
    notRegularFile: (path: string, { isDirectory }: {
        isDirectory: boolean;
    }) => ToolError;
    binary: () => ToolError;
    tooLarge: () => ToolError;
    tooManyMatches: () => ToolError;
    largeNotUtf8: () => ToolError;
};
export declare const encodingErrors: {
    unknown: (name: string) => ToolError;
    unsupportedCharacter: (character: string, encoding: string) => ToolError;
    onlyInSuperset: (character: string, encoding: string, superset: string) => ToolError;
    invalid: (lineIndex: number, encoding: string) => ToolError;
    becameUtf8: (previousEncoding: string) => ToolError;
    onlyUtf8: () => ToolError;
};
export declare const accessErrors: {
    /** dsh's system prompt instructs the model to detect this exact string. */
    sandbox: (mode: string | undefined) => ToolError;
    approval: (outcome: ApprovalFailure, subject: string) => ToolError;
    readOnlyFile: () => ToolError;
    lockedFile: (systemCode: string) => ToolError;
    openDatabase: () => ToolError;
    deniedByGuard: (reason: string) => ToolError;
    cancelledByGuard: () => ToolError;
    guardsUnavailable: () => ToolError;
    maskedTransfer: (path: string, lineNumbers: readonly number[]) => ToolError;
    deniedByPlugin: (reason: string) => ToolError;
};
export declare const undoErrors: {
    nothingToUndo: () => ToolError;
    ownerStillRunning: () => ToolError;
    corruptRecord: () => ToolError;
    unrecorded: () => ToolError;
    otherTool: (toolName: string) => ToolError;
    revertedElsewhere: () => ToolError;
    revertedByUser: () => ToolError;
    rolledBack: () => ToolError;
    fileCreation: () => ToolError;
    concurrentChange: (path: string) => ToolError;
    fileDeleted: () => ToolError;
    unconfirmed: () => ToolError;
    formatConverted: () => ToolError;
    changed: (removedLinesQuote: string) => ToolError;
};
/** A sentence that an E_UNDO_STALE refusal adds to its message. */
export interface UndoWarning {
    readonly cause: Cause;
    readonly text: string;
}
export declare const undoWarnings: {
    otherAgent: (path: string) => UndoWarning;
    otherSession: () => UndoWarning;
    createsFile: (path: string) => UndoWarning;
    skipsFile: (path: string) => UndoWarning;
    replacesLines: (path: string, spans: readonly Span[]) => UndoWarning;
    moreFiles: (count: number) => UndoWarning;
};
/** Returns `character` quoted, followed by its code point, as in `"é" (U+00E9)`. */
export declare function formatCharacter(character: string): string;
