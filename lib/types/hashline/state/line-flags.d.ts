/** The bit values are part of the stored format. */
export declare const LineFlag: {
    /** The line's text is not in the model's context. */
    readonly TEXT_NOT_SHOWN: 1;
    /** Only a truncated row of the line was shown. */
    readonly TRUNCATED: 2;
    /** The line's whitespace, and nothing else, changed externally. */
    readonly WHITESPACE_CHANGED: 4;
    /** The line was added or modified. */
    readonly CONTENT_CHANGED: 8;
    /** The preceding line is not the one that the model was shown above this line. */
    readonly PREDECESSOR_CHANGED: 16;
    /** The line's anchor is not in the model's context. */
    readonly ANCHOR_NOT_SHOWN: 32;
    /** The line replaced a line that the model was shown. */
    readonly REPLACES_SHOWN_LINE: 64;
    /** No `read` of the current turn has shown the line in its current state. */
    readonly NOT_FOLDABLE: 128;
};
/**
 * A 16-bit set of `LineFlag`s. The low byte has the persistent flags. The high byte has the pending flags,
 * which apply only until the current step ends, because the model wrote all calls of a step before it
 * received any of their results.
 */
export type LineFlags = number;
/** The flags that apply at one `FlagTime`, as one byte. A predicate that is given `LineFlags` ignores the pending byte. */
export type EffectiveFlags = number;
/** `duringStep` includes the pending flags; `afterStep` is the state after the model receives the results. */
export type FlagTime = 'duringStep' | 'afterStep';
/** The time at which the caller receives a result, and at which the flags that the result clears stop applying. */
export type ClearTime = 'immediately' | 'atStepEnd';
/** The flags of a line that the model wrote. */
export declare const NO_FLAGS: LineFlags;
/** The flags of a line that no result has shown. */
export declare const INITIAL_FLAGS: LineFlags;
/** The flags of a line that an external change added. */
export declare const EXTERNAL_LINE_FLAGS: LineFlags;
/** Returns `flags` without its pending flags. */
export declare function getPersistentFlags(flags: LineFlags): LineFlags;
/** Returns the flags that apply at `time`. */
export declare function getEffectiveFlags(flags: LineFlags, time: FlagTime): EffectiveFlags;
/** Returns the union of two sets of flags. */
export declare function combineFlags(firstFlags: LineFlags, secondFlags: LineFlags): LineFlags;
export declare const isTextShown: (flags: EffectiveFlags) => boolean;
export declare const isAnchorShown: (flags: EffectiveFlags) => boolean;
export declare const isTruncated: (flags: EffectiveFlags) => boolean;
export declare const hasWhitespaceChanged: (flags: EffectiveFlags) => boolean;
export declare const hasPredecessorChanged: (flags: EffectiveFlags) => boolean;
export declare const replacesShownLine: (flags: EffectiveFlags) => boolean;
/** The line, its whitespace or its predecessor changed, and no result has shown the change. */
export declare function hasUnshownChange(flags: EffectiveFlags): boolean;
/** The line's complete, current text is in the model's context. */
export declare function isCurrentTextShown(flags: EffectiveFlags): boolean;
/** The model's context lacks some of the line's text other than whitespace. */
export declare function lacksContent(flags: EffectiveFlags): boolean;
/** Text for this position, current or stale, is in the model's context. */
export declare function isPositionShown(flags: EffectiveFlags): boolean;
/** The model's context has stale text for this position. */
export declare function isShownTextStale(flags: EffectiveFlags): boolean;
/** The line was not shown, and was not added by a change either. */
export declare function isUnshownOriginalLine(flags: EffectiveFlags): boolean;
/** A change added the line, and no result has shown it. */
export declare function isUnshownAddedLine(flags: EffectiveFlags): boolean;
/** A repeated `read` may omit the line's row. */
export declare function isFoldable(flags: EffectiveFlags): boolean;
/** Lines were deleted between this line and the previous one, and nothing replaced them. */
export declare function followsDeletion(flags: EffectiveFlags, previousLineFlags: EffectiveFlags): boolean;
/** A result of the current step showed the line's anchor for the first time. */
export declare function wasAnchorShownInStep(flags: LineFlags): boolean;
/** The mask that a result clears when it shows a line's anchor without a row. */
export declare const CLEARED_BY_ANCHOR: LineFlags;
/** The mask that a result clears from the end-of-file entry when it shows where the file ends. */
export declare const CLEARED_BY_END_OF_FILE: LineFlags;
/** Returns the mask that a row clears. */
export declare function getMaskClearedByRow(row: {
    allowsFolding: boolean;
    showsPredecessor: boolean;
}): LineFlags;
/** Returns the persistent flags that `clearFlags` removes for `mask`. */
export declare function getClearedFlags(flags: LineFlags, mask: LineFlags): LineFlags;
/** Clears the flags in `mask`. With `atStepEnd`, those that were set become pending. */
export declare function clearFlags(flags: LineFlags, mask: LineFlags, time: ClearTime): LineFlags;
/** A truncated row was shown in place of text that was not in the model's context. */
export declare function markTruncated(flags: LineFlags): LineFlags;
/** The result of a change was lost, so the pending flags must persist after the step. */
export declare function persistPendingFlags(flags: LineFlags): LineFlags;
/** The line's row was pruned from the model's context, but its anchor remains in the context. */
export declare function markTextPruned(flags: LineFlags): LineFlags;
/** Both the line's row and its anchor were pruned from the model's context. */
export declare function markLinePruned(flags: LineFlags): LineFlags;
/** A new turn started, or the session changed an adjacent line. */
export declare function markNotFoldable(flags: LineFlags): LineFlags;
/** An external change replaced the line's predecessor. */
export declare function markPredecessorChanged(flags: LineFlags): LineFlags;
/** An external change modified only the line's whitespace. */
export declare function markWhitespaceChanged(flags: LineFlags): LineFlags;
/** An external change replaced a shown line with this line. */
export declare function markReplacesShownLine(flags: LineFlags): LineFlags;
/** Returns the flags that a hunk which changes content adds to each of its new lines. */
export declare function getRewrittenLineFlags(hunk: {
    replacesShownLine: boolean;
}): LineFlags;
/** Returns the flags of one of a hunk's new lines, given the line's existing `flags`. */
export declare function getFlagsInHunk(flags: LineFlags, line: {
    isFirst: boolean;
    hasAnchor: boolean;
}): LineFlags;
/** Copies PREDECESSOR_CHANGED, persistent or pending, from the line that was at a hunk's start. */
export declare function inheritPredecessorChanged(flags: LineFlags, oldLineFlags: LineFlags): LineFlags;
/** The line is the first of a hunk, or the first after it. */
export declare function markHunkBoundary(flags: LineFlags): LineFlags;
/** Returns the flags of a line after an `indent` or `dedent` item has changed it. */
export declare function getFlagsAfterIndent(flags: LineFlags): LineFlags;
/** Returns the flags of lines in which matches were replaced, given the union of their old flags. */
export declare function getFlagsAfterReplacement(flags: LineFlags): LineFlags;
/** Returns the flags of a line that a call both moves and modifies. */
export declare function getFlagsOfModifiedMovedLine(flags: LineFlags): LineFlags;
/** Returns the flags of a copy of a line, or of a line that is moved into another file. */
export declare function getFlagsOfCopy(sourceFlags: LineFlags, operation: 'move' | 'copy'): LineFlags;
/** Returns the flags of a line after `write`: the model wrote its text, but may not have its anchor. */
export declare function getFlagsAfterWrite(flags: LineFlags): LineFlags;
/** Returns the flags of a line that undo moves back, with the anchor that it was given at its destination. */
export declare function getFlagsAfterUndoneMove(recordedFlags: LineFlags, destinationFlags: EffectiveFlags): LineFlags;
/** A change above the first line of a range is outside the range. */
export declare function ignorePredecessorChange(flags: EffectiveFlags): EffectiveFlags;
/** The parser has confirmed that the whitespace change is formatting only. */
export declare function ignoreWhitespaceChange(flags: EffectiveFlags): EffectiveFlags;
