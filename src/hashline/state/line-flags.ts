// Each line has flags that record how its text in the model's context differs from the file. This module is
// the only code that tests or computes flag bits. docs/architecture.md has a table of the flags.

/** The bit values are part of the stored format. */
export const LineFlag = {
  /** The line's text is not in the model's context. */
  TEXT_NOT_SHOWN: 1,
  /** Only a truncated row of the line was shown. */
  TRUNCATED: 2,
  /** The line's whitespace, and nothing else, changed externally. */
  WHITESPACE_CHANGED: 4,
  /** The line was added or modified. */
  CONTENT_CHANGED: 8,
  /** The preceding line is not the one that the model was shown above this line. */
  PREDECESSOR_CHANGED: 16,
  /** The line's anchor is not in the model's context. */
  ANCHOR_NOT_SHOWN: 32,
  /** The line replaced a line that the model was shown. */
  REPLACES_SHOWN_LINE: 64,
  /** No `read` of the current turn has shown the line in its current state. */
  NOT_FOLDABLE: 128,
} as const

/**
 * A 16-bit set of `LineFlag`s. The low byte has the persistent flags. The high byte has the pending flags,
 * which apply only until the current step ends, because the model wrote all calls of a step before it
 * received any of their results.
 */
export type LineFlags = number

/** The flags that apply at one `FlagTime`, as one byte. A predicate that is given `LineFlags` ignores the pending byte. */
export type EffectiveFlags = number

/** `duringStep` includes the pending flags; `afterStep` is the state after the model receives the results. */
export type FlagTime = 'duringStep' | 'afterStep'

/** The time at which the caller receives a result, and at which the flags that the result clears stop applying. */
export type ClearTime = 'immediately' | 'atStepEnd'

const PERSISTENT_FLAGS_MASK = 0xff
const CHANGE_FLAGS = LineFlag.WHITESPACE_CHANGED | LineFlag.CONTENT_CHANGED | LineFlag.PREDECESSOR_CHANGED

/** The flags of a line that the model wrote. */
export const NO_FLAGS: LineFlags = 0
/** The flags of a line that no result has shown. */
export const INITIAL_FLAGS: LineFlags =
  LineFlag.TEXT_NOT_SHOWN | LineFlag.ANCHOR_NOT_SHOWN | LineFlag.NOT_FOLDABLE
/** The flags of a line that an external change added. */
export const EXTERNAL_LINE_FLAGS: LineFlags =
  INITIAL_FLAGS | LineFlag.CONTENT_CHANGED | LineFlag.PREDECESSOR_CHANGED

const hasAnyFlag = (flags: number, mask: number): boolean => (flags & mask) !== 0
const toPendingFlags = (flags: LineFlags): LineFlags => (flags & PERSISTENT_FLAGS_MASK) << 8

/** Returns `flags` without its pending flags. */
export function getPersistentFlags(flags: LineFlags): LineFlags {
  return flags & PERSISTENT_FLAGS_MASK
}

/** Returns the flags that apply at `time`. */
export function getEffectiveFlags(flags: LineFlags, time: FlagTime): EffectiveFlags {
  return getPersistentFlags(time === 'afterStep' ? flags : flags | (flags >> 8))
}

/** Returns the union of two sets of flags. */
export function combineFlags(firstFlags: LineFlags, secondFlags: LineFlags): LineFlags {
  return firstFlags | secondFlags
}

// Predicates

export const isTextShown = (flags: EffectiveFlags): boolean => !hasAnyFlag(flags, LineFlag.TEXT_NOT_SHOWN)
export const isAnchorShown = (flags: EffectiveFlags): boolean => !hasAnyFlag(flags, LineFlag.ANCHOR_NOT_SHOWN)
export const isTruncated = (flags: EffectiveFlags): boolean => hasAnyFlag(flags, LineFlag.TRUNCATED)
export const hasWhitespaceChanged = (flags: EffectiveFlags): boolean =>
  hasAnyFlag(flags, LineFlag.WHITESPACE_CHANGED)
export const hasPredecessorChanged = (flags: EffectiveFlags): boolean =>
  hasAnyFlag(flags, LineFlag.PREDECESSOR_CHANGED)
export const replacesShownLine = (flags: EffectiveFlags): boolean =>
  hasAnyFlag(flags, LineFlag.REPLACES_SHOWN_LINE)

/** The line, its whitespace or its predecessor changed, and no result has shown the change. */
export function hasUnshownChange(flags: EffectiveFlags): boolean {
  return hasAnyFlag(flags, CHANGE_FLAGS)
}

/** The line's complete, current text is in the model's context. */
export function isCurrentTextShown(flags: EffectiveFlags): boolean {
  return !hasAnyFlag(
    flags,
    LineFlag.TEXT_NOT_SHOWN | LineFlag.TRUNCATED | LineFlag.CONTENT_CHANGED | LineFlag.WHITESPACE_CHANGED,
  )
}

/** The model's context lacks some of the line's text other than whitespace. */
export function lacksContent(flags: EffectiveFlags): boolean {
  return hasAnyFlag(flags, LineFlag.TEXT_NOT_SHOWN | LineFlag.TRUNCATED | LineFlag.CONTENT_CHANGED)
}

/** Text for this position, current or stale, is in the model's context. */
export function isPositionShown(flags: EffectiveFlags): boolean {
  return isTextShown(flags) || replacesShownLine(flags)
}

/** The model's context has stale text for this position. */
export function isShownTextStale(flags: EffectiveFlags): boolean {
  return replacesShownLine(flags) || (isTextShown(flags) && hasUnshownChange(flags))
}

/** The line was not shown, and was not added by a change either. */
export function isUnshownOriginalLine(flags: EffectiveFlags): boolean {
  return !isTextShown(flags) && !hasAnyFlag(flags, LineFlag.CONTENT_CHANGED)
}

/** A change added the line, and no result has shown it. */
export function isUnshownAddedLine(flags: EffectiveFlags): boolean {
  return !isTextShown(flags) && hasAnyFlag(flags, LineFlag.CONTENT_CHANGED)
}

/** A repeated `read` may omit the line's row. */
export function isFoldable(flags: EffectiveFlags): boolean {
  return !hasAnyFlag(flags, PERSISTENT_FLAGS_MASK)
}

/** Lines were deleted between this line and the previous one, and nothing replaced them. */
export function followsDeletion(flags: EffectiveFlags, previousLineFlags: EffectiveFlags): boolean {
  return hasPredecessorChanged(flags) && !hasAnyFlag(flags | previousLineFlags, LineFlag.CONTENT_CHANGED)
}

/** A result of the current step showed the line's anchor for the first time. */
export function wasAnchorShownInStep(flags: LineFlags): boolean {
  return (
    !isAnchorShown(getEffectiveFlags(flags, 'duringStep')) &&
    isAnchorShown(getEffectiveFlags(flags, 'afterStep'))
  )
}

// Transitions when a result is shown or lost

/** The mask that a result clears when it shows a line's anchor without a row. */
export const CLEARED_BY_ANCHOR: LineFlags = LineFlag.ANCHOR_NOT_SHOWN
/** The mask that a result clears from the end-of-file entry when it shows where the file ends. */
export const CLEARED_BY_END_OF_FILE: LineFlags = LineFlag.PREDECESSOR_CHANGED

/** Returns the mask that a row clears. */
export function getMaskClearedByRow(row: { allowsFolding: boolean; showsPredecessor: boolean }): LineFlags {
  let mask = PERSISTENT_FLAGS_MASK
  if (!row.allowsFolding) mask &= ~LineFlag.NOT_FOLDABLE
  if (!row.showsPredecessor) mask &= ~LineFlag.PREDECESSOR_CHANGED
  return mask
}

/** Returns the persistent flags that `clearFlags` removes for `mask`. */
export function getClearedFlags(flags: LineFlags, mask: LineFlags): LineFlags {
  return getPersistentFlags(flags & mask)
}

/** Clears the flags in `mask`. With `atStepEnd`, those that were set become pending. */
export function clearFlags(flags: LineFlags, mask: LineFlags, time: ClearTime): LineFlags {
  const clearedFlags = getClearedFlags(flags, mask)
  if (time === 'atStepEnd') return (flags & ~clearedFlags) | toPendingFlags(clearedFlags)
  return flags & ~(clearedFlags | toPendingFlags(mask))
}

/** A truncated row was shown in place of text that was not in the model's context. */
export function markTruncated(flags: LineFlags): LineFlags {
  return flags | LineFlag.TRUNCATED
}

/** The result of a change was lost, so the pending flags must persist after the step. */
export function persistPendingFlags(flags: LineFlags): LineFlags {
  return flags | (flags >> 8)
}

/** The line's row was pruned from the model's context, but its anchor remains in the context. */
export function markTextPruned(flags: LineFlags): LineFlags {
  return flags | LineFlag.TEXT_NOT_SHOWN | LineFlag.NOT_FOLDABLE
}

/** Both the line's row and its anchor were pruned from the model's context. */
export function markLinePruned(flags: LineFlags): LineFlags {
  return flags | INITIAL_FLAGS
}

/** A new turn started, or the session changed an adjacent line. */
export function markNotFoldable(flags: LineFlags): LineFlags {
  return flags | LineFlag.NOT_FOLDABLE
}

// Transitions for an external change

/** An external change replaced the line's predecessor. */
export function markPredecessorChanged(flags: LineFlags): LineFlags {
  return flags | LineFlag.PREDECESSOR_CHANGED
}

/** An external change modified only the line's whitespace. */
export function markWhitespaceChanged(flags: LineFlags): LineFlags {
  return flags | LineFlag.WHITESPACE_CHANGED | LineFlag.NOT_FOLDABLE
}

/** An external change replaced a shown line with this line. */
export function markReplacesShownLine(flags: LineFlags): LineFlags {
  return flags | LineFlag.REPLACES_SHOWN_LINE
}

// Transitions for the session's own change. To later calls of the step, that change is unshown, like an
// external change, so these functions set the change flags as pending.

/** Returns the flags that a hunk which changes content adds to each of its new lines. */
export function getRewrittenLineFlags(hunk: { replacesShownLine: boolean }): LineFlags {
  return toPendingFlags(
    hunk.replacesShownLine
      ? LineFlag.CONTENT_CHANGED | LineFlag.REPLACES_SHOWN_LINE
      : LineFlag.CONTENT_CHANGED,
  )
}

/** Returns the flags of one of a hunk's new lines, given the line's existing `flags`. */
export function getFlagsInHunk(flags: LineFlags, line: { isFirst: boolean; hasAnchor: boolean }): LineFlags {
  // The first line has a new predecessor. Inside a moved block, PREDECESSOR_CHANGED still applies.
  const keptFlags = line.isFirst ? flags & ~LineFlag.PREDECESSOR_CHANGED : flags
  return keptFlags | LineFlag.NOT_FOLDABLE | (line.hasAnchor ? NO_FLAGS : LineFlag.ANCHOR_NOT_SHOWN)
}

/** Copies PREDECESSOR_CHANGED, persistent or pending, from the line that was at a hunk's start. */
export function inheritPredecessorChanged(flags: LineFlags, oldLineFlags: LineFlags): LineFlags {
  return (
    flags | (oldLineFlags & (LineFlag.PREDECESSOR_CHANGED | toPendingFlags(LineFlag.PREDECESSOR_CHANGED)))
  )
}

/** The line is the first of a hunk, or the first after it. */
export function markHunkBoundary(flags: LineFlags): LineFlags {
  return flags | toPendingFlags(LineFlag.PREDECESSOR_CHANGED)
}

/** If the text was shown, verification has already accepted an external whitespace change as formatting. */
function acceptWhitespaceChange(flags: LineFlags): LineFlags {
  return isTextShown(flags) ? flags & ~LineFlag.WHITESPACE_CHANGED : flags
}

/** Returns the flags of a line after an `indent` or `dedent` item has changed it. */
export function getFlagsAfterIndent(flags: LineFlags): LineFlags {
  return acceptWhitespaceChange(flags) | toPendingFlags(LineFlag.CONTENT_CHANGED)
}

/** Returns the flags of lines in which matches were replaced, given the union of their old flags. */
export function getFlagsAfterReplacement(flags: LineFlags): LineFlags {
  return acceptWhitespaceChange(flags) & ~LineFlag.PREDECESSOR_CHANGED
}

/** Returns the flags of a line that a call both moves and modifies. */
export function getFlagsOfModifiedMovedLine(flags: LineFlags): LineFlags {
  return flags | getRewrittenLineFlags({ replacesShownLine: true })
}

/** Returns the flags of a copy of a line, or of a line that is moved into another file. */
export function getFlagsOfCopy(sourceFlags: LineFlags, operation: 'move' | 'copy'): LineFlags {
  let flags =
    (sourceFlags & (LineFlag.TEXT_NOT_SHOWN | LineFlag.TRUNCATED)) | toPendingFlags(LineFlag.CONTENT_CHANGED)
  if (hasWhitespaceChanged(sourceFlags)) flags |= LineFlag.TEXT_NOT_SHOWN
  // The model has no stale text for a line that is moved in, so the line must not block a replace-all.
  if (operation === 'move') flags |= toPendingFlags(LineFlag.TEXT_NOT_SHOWN)
  return flags
}

/** Returns the flags of a line after `write`: the model wrote its text, but may not have its anchor. */
export function getFlagsAfterWrite(flags: LineFlags): LineFlags {
  return flags & (toPendingFlags(PERSISTENT_FLAGS_MASK) | LineFlag.ANCHOR_NOT_SHOWN | LineFlag.NOT_FOLDABLE)
}

/** Returns the flags of a line that undo moves back, with the anchor that it was given at its destination. */
export function getFlagsAfterUndoneMove(
  recordedFlags: LineFlags,
  destinationFlags: EffectiveFlags,
): LineFlags {
  return ((INITIAL_FLAGS | recordedFlags) & ~LineFlag.ANCHOR_NOT_SHOWN) | destinationFlags
}

// Exemptions during verification

/** A change above the first line of a range is outside the range. */
export function ignorePredecessorChange(flags: EffectiveFlags): EffectiveFlags {
  return flags & ~LineFlag.PREDECESSOR_CHANGED
}

/** The parser has confirmed that the whitespace change is formatting only. */
export function ignoreWhitespaceChange(flags: EffectiveFlags): EffectiveFlags {
  return flags & ~LineFlag.WHITESPACE_CHANGED
}
