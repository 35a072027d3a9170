import type { DiagnosticKind, DiagnosticReason, UnsupportedReason } from './syntax.ts';
/** The start of a list, and the number of items after it. */
export interface TruncatedList {
    readonly items: readonly (string | number)[];
    readonly omittedCount: number;
}
/** `last` is inclusive. */
export interface NumberedRange {
    readonly first: number;
    readonly last: number;
}
/** The first character at which a search text differs from the most similar text in the file. */
export interface CharacterDifference {
    readonly requested: string;
    readonly actual: string;
}
export interface SyntaxErrorDetail {
    readonly kind: DiagnosticKind;
    readonly token?: string | undefined;
    readonly reason?: DiagnosticReason | undefined;
}
/** What a text search found for a symbol that is not a definition. */
export interface SymbolMatch {
    readonly lines: readonly number[];
    readonly isDeclaration: boolean;
}
export interface LostLineDescription {
    /** The number that the line had before the external change. */
    readonly line: number;
    readonly text: string | undefined;
    readonly isRemoved: boolean;
}
export type IndentStyle = 'tabs' | 'spaces';
export type DiskErrorCode = 'ENOSPC' | 'EDQUOT' | 'EROFS' | 'EFBIG' | 'EIO';
export type ApprovalFailure = 'rejected' | 'cancelled' | 'unavailable';
type NoParameters = Record<never, never>;
/** The parameters of each kind of note. An optional `path` is absent if the call changed only one file. */
export interface NoteParameters {
    syntaxError: {
        line: number;
        path?: string | undefined;
        detail?: SyntaxErrorDetail;
    };
    /** Each location is `path:line`. */
    moreSyntaxErrors: {
        locations: TruncatedList;
    };
    syntaxNotChecked: {
        paths: TruncatedList;
    };
    removedDefinitions: {
        names?: TruncatedList;
        path?: string | undefined;
    };
    overlongLines: {
        lines: TruncatedList;
        width: number;
        path?: string | undefined;
    };
    moreOverlongLines: NoParameters;
    duplicatedLines: {
        line: number;
        lineCount: number;
        side: 'above' | 'below';
    };
    escapedNewline: {
        line: number;
    };
    retypedCharacter: {
        line: number;
        original: string;
        replacement: string;
    };
    mixedIndent: {
        line: number;
        newStyle: IndentStyle;
        surroundingStyle: IndentStyle;
    };
    escapedTag: {
        line: number;
        tag: string;
    };
    replacedAll: {
        text: string;
        count: number;
        stringCount: number;
        commentCount: number;
    };
    skippedNames: {
        names?: TruncatedList;
    };
    /** Each location is a line number, or `path:line`. */
    renamedInStrings: {
        locations: TruncatedList;
    };
    filesWithoutMatch: {
        paths: TruncatedList;
    };
    reversedRange: NumberedRange;
    stringsNotReindented: NoParameters;
    reformattedExternally: NoParameters;
    externalChangesKept: NoParameters;
    lostLines: {
        path: string;
        lines: readonly LostLineDescription[];
        omittedCount: number;
    };
    moreLostLines: {
        paths: TruncatedList;
    };
    ignoredArguments: {
        names: TruncatedList;
    };
    convertedEncoding: {
        from: string;
        to: string;
    };
    formatKept: NoParameters;
    similarFileExists: {
        path: string;
    };
    alreadyRevertedExternally: NoParameters;
    alreadyRevertedInStep: {
        path: string;
    };
    revertedEarlierSession: NoParameters;
    restoredPreviousText: NoParameters;
    restoredRawBytes: {
        path: string;
    };
    noOutline: {
        reason: UnsupportedReason;
    };
    noSymbols: {
        reason: UnsupportedReason;
    };
    noDefinitionsInRange: NumberedRange;
    outlinePage: {
        shownCount: number;
        totalCount: number;
        nextLine: number;
    };
    outlineRange: NumberedRange;
    innerDefinitionsOmitted: {
        count: number;
    };
    symbolTruncated: {
        nextLine: number;
    };
    contextReduced: {
        lineCount: number;
    };
    wholeDefinitionsOmitted: NoParameters;
    noEnclosingDefinition: {
        matchCount: number;
    };
    guardedContext: {
        paths: TruncatedList;
    };
    ignoredSearchOptions: {
        keys: TruncatedList;
    };
    notSearched: {
        paths: TruncatedList;
    };
    noSuchLine: {
        line: string;
    };
    noSuchDefinition: {
        name: string;
        match: SymbolMatch | undefined;
    };
    textSearch: {
        name: string;
        match: SymbolMatch | undefined;
    };
    symbolBeforeOffset: {
        line: number;
    };
    linesWithheld: NoParameters;
    moreNotes: {
        count: number;
    };
}
/** The parameters of each kind of cause of a refusal. A `detail` or `reason` is text of dsh or another plugin. */
export interface CauseParameters {
    invalidJson: NoParameters;
    unknownArguments: {
        names: TruncatedList;
    };
    invalidArgument: {
        name: string;
    };
    missingArgument: {
        name: string;
    };
    conflictingArguments: {
        names: readonly [string, string];
    };
    malformedItem: NoParameters;
    invalidItemCount: {
        count: number;
        maxCount: number;
    };
    alsoInWithoutReplaceAll: NoParameters;
    tooManyFiles: {
        count: number;
        maxCount: number;
    };
    offsetPastEnd: {
        offset: number;
        lineCount: number;
    };
    markdownLinkPath: NoParameters;
    batchAborted: {
        failedCount: number;
        itemCount: number;
    };
    itemFailed: {
        itemNumber: number;
        path: string | undefined;
        causes: readonly Cause[];
    };
    overlappingItem: {
        itemNumber: number;
    };
    replacesMovedRange: {
        itemNumber: number;
    };
    circularMoves: NoParameters;
    destinationInsideSource: NumberedRange;
    indentOutsideMovedLines: {
        path: string;
    };
    emptiesFile: NoParameters;
    noopLoop: {
        count: number;
    };
    textNotFound: {
        text: string;
        line?: number;
        difference: CharacterDifference | undefined;
    };
    ambiguousInLine: {
        text: string;
        line: number;
    };
    ambiguousMatch: {
        count: number;
    };
    nameNotFound: {
        text: string;
        closestName: string | undefined;
    };
    onlyInLongerNames: {
        text: string;
        names: TruncatedList | undefined;
    };
    lacksIndent: {
        line: number;
    };
    copiedRows: NoParameters;
    copiedMarker: NoParameters;
    nulCharacter: NoParameters;
    replacementCharacter: NoParameters;
    toolCallMarkup: {
        sample: string;
    };
    placeholderComment: {
        comment: string;
        deletedLineCount: number;
    };
    malformedAnchor: NoParameters;
    lineNumberAsAnchor: {
        line: string;
    };
    anchorCaseMismatch: {
        line: number;
    };
    ambiguousSource: NoParameters;
    anchorOfOtherFile: {
        path: string;
    };
    anchorOfOtherAgent: NoParameters;
    unknownAnchor: {
        wasAllocated: boolean;
    };
    fileNotRead: NoParameters;
    /** `line` is the line that is now at the position of the addressed line. */
    lineReplaced: {
        line: number;
        isExternal: boolean;
    };
    rangeChanged: NumberedRange & {
        isExternal: boolean;
    };
    rangeNotShown: NumberedRange & {
        unshownLineCount: number;
    };
    rangeTruncated: NumberedRange;
    extentChanged: NumberedRange;
    staleMatches: {
        text: string;
        count: number;
    };
    duplicateMatchChanged: {
        line: number;
    };
    dropsPrefix: NoParameters;
    dropsSharedLines: NoParameters;
    changedDuringApproval: NoParameters;
    changedDuringWrite: NoParameters;
    staleVersion: NoParameters;
    overwritesChanges: {
        isExternal: boolean;
    };
    fileNotFound: {
        similarPaths: readonly string[];
    };
    notRegularFile: {
        isDirectory: boolean;
    };
    binaryFile: NoParameters;
    unreadableAfterExternalChange: NoParameters;
    fileTooLarge: NoParameters;
    totalSizeExceeded: NoParameters;
    tooManyMatches: NoParameters;
    largeNotUtf8: NoParameters;
    diskError: {
        code: DiskErrorCode;
    };
    win32Error: {
        code: number;
    };
    lockTimeout: {
        timeoutSeconds: number;
    };
    rollbackFailed: {
        paths: TruncatedList;
    };
    hostError: {
        detail: string;
    };
    internalError: {
        detail: string;
    };
    unknownEncoding: {
        name: string;
    };
    unsupportedCharacter: {
        character: string;
        encoding: string;
    };
    invalidBytes: {
        line: number;
        encoding: string;
    };
    moreUndecodableFiles: {
        paths: TruncatedList;
    };
    becameUtf8: {
        previousEncoding: string;
    };
    onlyUtf8: NoParameters;
    sandboxDenied: {
        mode: string | undefined;
    };
    approvalFailed: {
        outcome: ApprovalFailure;
    };
    readOnlyFile: NoParameters;
    lockedFile: NoParameters;
    openDatabase: NoParameters;
    deniedByGuard: {
        reason?: string;
    };
    deniedByPlugin: {
        reason: string;
    };
    guardsUnavailable: NoParameters;
    maskedTransfer: {
        path: string;
        lines: TruncatedList;
    };
    nothingToUndo: NoParameters;
    undoOwnerRunning: NoParameters;
    undoRecordCorrupt: NoParameters;
    undoUnrecorded: NoParameters;
    undoOtherTool: {
        toolName: string;
    };
    undoRevertedElsewhere: NoParameters;
    undoRevertedByUser: NoParameters;
    undoRolledBack: NoParameters;
    undoFileCreation: NoParameters;
    undoLaterChange: NoParameters;
    undoFileDeleted: NoParameters;
    undoUnconfirmed: NoParameters;
    undoFormatConverted: NoParameters;
    undoLinesChanged: NoParameters;
    undoOtherAgent: {
        path: string;
    };
    undoOtherSession: NoParameters;
    undoCreatesFile: {
        path: string;
    };
    undoSkipsFile: {
        path: string;
    };
    undoReplacesLines: {
        path: string;
        ranges: TruncatedList;
    };
    undoMoreFiles: {
        count: number;
    };
    /** Attributes notes or causes to one file of the call. */
    inFile: {
        path: string;
        messages: readonly CardMessage[];
    };
}
type Variants<Parameters> = {
    [Kind in keyof Parameters]: {
        kind: Kind;
    } & Parameters[Kind];
}[keyof Parameters];
export type Note = Variants<NoteParameters>;
export type Cause = Variants<CauseParameters>;
export type CardMessage = Note | Cause;
/** Returns the first `maxCount` of `items`, and counts the rest. */
export declare function truncateList(items: readonly (string | number)[], maxCount?: number): TruncatedList;
/** Converts a half-open span of line indexes. */
export declare function toNumberedRange({ start, end }: {
    start: number;
    end: number;
}): NumberedRange;
/** Returns true if `message` reports a syntax error. */
export declare function isSyntaxError({ kind }: {
    kind: string;
}): boolean;
export {};
