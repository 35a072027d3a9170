import { type Anchor, NO_ANCHOR, stripWhitespace } from '../anchors/anchor.ts'
import type { Hunk } from '../span.ts'
import { hasTruncationSuffix } from '../text/row-text.ts'
import type { Text } from '../text/text.ts'
import type { TextFingerprint } from '../text/text-fingerprint.ts'
import type { ConversationPosition } from './conversation-position.ts'
import { mapThroughExternalChange } from './external-change.ts'
import {
  CLEARED_BY_ANCHOR,
  CLEARED_BY_END_OF_FILE,
  type ClearTime,
  clearFlags,
  combineFlags,
  type EffectiveFlags,
  type FlagTime,
  getClearedFlags,
  getEffectiveFlags,
  getFlagsAfterWrite,
  getMaskClearedByRow,
  getPersistentFlags,
  hasUnshownChange,
  hasWhitespaceChanged,
  isAnchorShown,
  isCurrentTextShown,
  isTextShown,
  isTruncated,
  type LineFlags,
  markLinePruned,
  markNotFoldable,
  markTextPruned,
  markTruncated,
  NO_FLAGS,
  persistPendingFlags,
} from './line-flags.ts'
import {
  type DeletedAnchor,
  type FileStatus,
  getLineFlags,
  type LineState,
  type LineTableData,
  type LostLine,
  updateLineFlags,
} from './line-table-data.ts'
import { mapThroughOwnChange } from './own-change.ts'

/**
 * Returns the texts of the rows that the model's context has for `anchor`: an empty list if the context
 * has only the anchor, and undefined if it has neither.
 */
export type ContextRowFinder = (anchor: Anchor) => readonly string[] | undefined

/** How a result shows one row. */
export interface ShownRow {
  readonly anchor: Anchor
  readonly isTruncated: boolean
  /** The row is in the result of the model's own `read`. */
  readonly allowsFolding: boolean
  /** The result implies that nothing precedes the file's first line or follows its last. */
  readonly showsFileEdges: boolean
  readonly clearTime: ClearTime
}

/** Read-only access to the private parts of a `LineTable`, for serialization. */
export interface LineTableSnapshot {
  readonly anchors: ArrayLike<Anchor>
  readonly flags: ArrayLike<LineFlags>
  readonly acknowledgementHashes: number[]
}

const MAX_ACKNOWLEDGEMENTS = 4096

/** The anchors and flags of one version of a file. Only the methods of this class modify them. */
export class LineTable {
  readonly #data: LineTableData
  /** The index after the last line shown. A row at this index directly follows its predecessor's row. */
  #nextShownIndex = 0

  /** Takes ownership of `data`. */
  constructor(data: LineTableData) {
    this.#data = data
  }

  get lineCount(): number {
    return this.#data.anchors.length
  }

  get status(): Readonly<FileStatus> {
    return this.#data.status
  }

  get deletedAnchors(): readonly DeletedAnchor[] {
    return this.#data.deletedAnchors
  }

  get hasAcknowledgements(): boolean {
    return this.#data.acknowledgements.size > 0
  }

  get textBeforeWhitespaceChange(): ReadonlyMap<number, string> {
    return this.#data.textBeforeWhitespaceChange
  }

  /** The arrays are not copied, so the snapshot is valid only until the table is next modified. */
  getSnapshot(): LineTableSnapshot {
    const { anchors, flags, acknowledgements } = this.#data
    return { anchors, flags, acknowledgementHashes: [...acknowledgements.keys()] }
  }

  /** Returns `NO_ANCHOR` if the line has no anchor yet, or if `lineIndex` is out of range. */
  getAnchor(lineIndex: number): Anchor {
    return this.#data.anchors[lineIndex] ?? NO_ANCHOR
  }

  /** Returns the flags that apply at `time`. The index `lineCount` addresses the end of the file. */
  getFlags(lineIndex: number, time: FlagTime = 'duringStep'): EffectiveFlags {
    return getEffectiveFlags(getLineFlags(this.#data, lineIndex), time)
  }

  getLineState(lineIndex: number): LineState {
    return { anchor: this.getAnchor(lineIndex), flags: getLineFlags(this.#data, lineIndex) }
  }

  /** Returns the index of the line that has `anchor`, if there is one. */
  findLineIndex(anchor: Anchor): number | undefined {
    const lineIndex = anchor === NO_ANCHOR ? -1 : this.#data.anchors.indexOf(anchor)
    return lineIndex < 0 ? undefined : lineIndex
  }

  /** Returns the index of the first line that has an anchor for which `predicate` is true. */
  findLineIndexWhere(predicate: (anchor: Anchor) => boolean): number | undefined {
    const lineIndex = this.#data.anchors.findIndex((anchor) => anchor !== NO_ANCHOR && predicate(anchor))
    return lineIndex < 0 ? undefined : lineIndex
  }

  /** Returns true if any line has a change that the model has not been shown at `time`. */
  hasUnshownChanges(time: FlagTime): boolean {
    let allFlags = NO_FLAGS
    for (let lineIndex = 0; lineIndex <= this.lineCount; lineIndex++) {
      allFlags = combineFlags(allFlags, getLineFlags(this.#data, lineIndex))
    }
    return hasUnshownChange(getEffectiveFlags(allFlags, time))
  }

  /** Returns true if the model has received a result with this acknowledgement. */
  isAcknowledged(hash: number): boolean {
    const isPending = this.#data.acknowledgements.get(hash)
    return isPending === false
  }

  /** Returns the table for the text after the session's own change. */
  mapThroughOwnChange(lineCount: number, hunks: readonly Hunk[], newLines: readonly LineState[]): LineTable {
    return new LineTable(mapThroughOwnChange(this.#data, lineCount, hunks, newLines))
  }

  /** Returns the table for `newText`, which replaced this table's `oldText` externally. */
  mapThroughExternalChange(oldText: Text | TextFingerprint, newText: Text): LineTable {
    return new LineTable(mapThroughExternalChange(this.#data, oldText, newText))
  }

  setPosition(position: ConversationPosition): void {
    this.#data.status.position = position
  }

  /** The model has received the results of the step: clears pending flags and activates pending acknowledgements. */
  endStep({ endsTurn }: { endsTurn: boolean }): void {
    const { flags, acknowledgements } = this.#data
    const { lineCount } = this
    for (let lineIndex = 0; lineIndex <= lineCount; lineIndex++) {
      const lineFlags = getPersistentFlags(flags[lineIndex] ?? NO_FLAGS)
      flags[lineIndex] = endsTurn && lineIndex < lineCount ? markNotFoldable(lineFlags) : lineFlags
    }
    for (const [hash, isPending] of acknowledgements) if (isPending) acknowledgements.set(hash, false)
  }

  /** Flags each line of `text` whose row or anchor is no longer in the model's context. */
  invalidatePrunedLines(text: Text, findRowsInContext: ContextRowFinder): void {
    for (let lineIndex = 0; lineIndex < this.lineCount; lineIndex++) {
      const lineFlags = this.getFlags(lineIndex, 'afterStep')
      if (!isTextShown(lineFlags) && !isAnchorShown(lineFlags)) continue
      const rowTexts = findRowsInContext(this.getAnchor(lineIndex))
      if (!rowTexts) updateLineFlags(this.#data, lineIndex, markLinePruned)
      else if (!rowTexts.some((rowText) => isRowOfLine(rowText, text.getLineText(lineIndex), lineFlags))) {
        updateLineFlags(this.#data, lineIndex, markTextPruned)
      }
    }
    this.#data.acknowledgements.clear()
  }

  /** Records that a result shows the line as a row. Returns the flags that this clears. */
  markLineShown(lineIndex: number, row: ShownRow): LineFlags {
    const { allowsFolding, showsFileEdges, clearTime } = row
    const wasCurrentTextShown = isCurrentTextShown(this.getFlags(lineIndex, 'afterStep'))
    const showsPredecessor = lineIndex === 0 ? showsFileEdges : lineIndex === this.#nextShownIndex
    const clearedFlags = this.#clearFlags(
      lineIndex,
      getMaskClearedByRow({ allowsFolding, showsPredecessor }),
      clearTime,
    )
    if (row.isTruncated && !wasCurrentTextShown) updateLineFlags(this.#data, lineIndex, markTruncated)
    if (showsFileEdges && lineIndex + 1 === this.lineCount)
      this.#clearFlags(this.lineCount, CLEARED_BY_END_OF_FILE, clearTime)
    this.#data.anchors[lineIndex] = row.anchor
    this.#data.textBeforeWhitespaceChange.delete(lineIndex)
    this.#nextShownIndex = lineIndex + 1
    return clearedFlags
  }

  /** Records that a result shows the line's anchor without a row. Returns the flags that this clears. */
  markAnchorShown(lineIndex: number, anchor: Anchor, clearTime: ClearTime): LineFlags {
    this.#data.anchors[lineIndex] = anchor
    return this.#clearFlags(lineIndex, CLEARED_BY_ANCHOR, clearTime)
  }

  /** Records that a result shows a fold which ends before the line at `endIndex`. */
  markFoldShown(endIndex: number, clearTime: ClearTime): void {
    this.#nextShownIndex = endIndex
    this.#data.status.wasFolded = true
    if (endIndex === this.lineCount) this.#clearFlags(endIndex, CLEARED_BY_END_OF_FILE, clearTime)
  }

  /** Records that a result describes the range or match set that has this `hash`. */
  addAcknowledgement(hash: number, clearTime: ClearTime): void {
    const { acknowledgements, status } = this.#data
    const isPending = clearTime === 'atStepEnd' && !this.isAcknowledged(hash)
    // Deleting first moves the hash to the end of the eviction order.
    acknowledgements.delete(hash)
    acknowledgements.set(hash, isPending)
    const [oldestHash] = acknowledgements.keys()
    if (acknowledgements.size > MAX_ACKNOWLEDGEMENTS && oldestHash !== undefined)
      acknowledgements.delete(oldestHash)
    status.wasShown = true
  }

  /** Makes the refusal that added the acknowledgement `hash` apply again. */
  deleteAcknowledgement(hash: number): void {
    this.#data.acknowledgements.delete(hash)
  }

  /** Restores the flags that an undelivered result had cleared, and drops all acknowledgements. */
  restoreFlags(
    clearedFlagsByAnchor: ReadonlyMap<Anchor, LineFlags>,
    { isChangeResultLost }: { isChangeResultLost: boolean },
  ): void {
    for (let lineIndex = 0; lineIndex <= this.lineCount; lineIndex++) {
      const clearedFlags = clearedFlagsByAnchor.get(this.getAnchor(lineIndex)) ?? NO_FLAGS
      updateLineFlags(this.#data, lineIndex, (lineFlags) => combineFlags(lineFlags, clearedFlags))
      if (isChangeResultLost) updateLineFlags(this.#data, lineIndex, persistPendingFlags)
    }
    this.#data.acknowledgements.clear()
  }

  markRead(): void {
    const { status } = this.#data
    status.wasShown = true
    status.wasRead = true
    status.wasFolded = false
    status.hasUnreportedExternalChange = false
  }

  markEdited(): void {
    this.#data.status.wasEdited = true
  }

  markExternalChangeReported(): void {
    this.#data.status.hasUnreportedExternalChange = false
  }

  /** Returns the written lines that external changes removed or altered, each only once. */
  takeLostLines(): readonly LostLine[] {
    const { lostLines = [] } = this.#data.status
    this.#data.status.lostLines = undefined
    return lostLines
  }

  /** Records that the model wrote the whole text. */
  markWritten(): void {
    for (let lineIndex = 0; lineIndex <= this.lineCount; lineIndex++) {
      updateLineFlags(this.#data, lineIndex, getFlagsAfterWrite)
    }
    this.#data.textBeforeWhitespaceChange.clear()
    this.markEdited()
    this.markRead()
  }

  #clearFlags(lineIndex: number, mask: LineFlags, clearTime: ClearTime): LineFlags {
    const oldFlags = getLineFlags(this.#data, lineIndex)
    this.#data.flags[lineIndex] = clearFlags(oldFlags, mask, clearTime)
    this.#data.status.wasShown = true
    return getClearedFlags(oldFlags, mask)
  }
}

/** Returns true if `rowText`, from the model's context, is what was last shown of a line with `lineFlags`. */
function isRowOfLine(rowText: string, lineText: string, lineFlags: EffectiveFlags): boolean {
  if (isTruncated(lineFlags)) return hasTruncationSuffix(rowText)
  if (hasWhitespaceChanged(lineFlags)) return stripWhitespace(rowText) === stripWhitespace(lineText)
  return rowText === lineText
}
