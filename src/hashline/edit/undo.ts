import { type Anchor, NO_ANCHOR, stripWhitespace } from '../anchors/anchor.ts'
import { getElement } from '../arrays.ts'
import { undoErrors } from '../errors/error-messages.ts'
import type { ToolError } from '../errors/tool-error.ts'
import { expandSpan, getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { getFlagsAfterUndoneMove, getFlagsOfModifiedMovedLine, INITIAL_FLAGS } from '../state/line-flags.ts'
import type { LineState } from '../state/line-table-data.ts'
import type { Syntax } from '../syntax.ts'
import type { LineEnding, Text } from '../text/text.ts'
import { truncateText } from '../text/truncate.ts'
import { applySplices, type FileChange } from './change.ts'
import type { Line, Splice } from './splice.ts'
import { type MappedHunk, mapHunksToCurrentText } from './undo-hunks.ts'
import { areFormatsCompatible, getRemovedLines, type UndoRecord } from './undo-record.ts'

export interface UndoOptions {
  readonly syntax?: Syntax | undefined
  /** Returns true if a restored line may reuse `anchor`. If undefined, no anchor is restored. */
  mayRestoreAnchor?(anchor: Anchor): boolean
  /** The model's context has not been pruned since the change, so restored lines keep their recorded flags. */
  readonly restoresFlags?: boolean
}

interface UndoContext extends UndoOptions {
  readonly fileState: FileState
  readonly record: UndoRecord
  readonly mappedHunks: readonly MappedHunk[]
  readonly removedLines: Text
  /** The anchors of the lines that the undo preserves. */
  readonly remainingAnchors: ReadonlySet<Anchor>
  /** `Text.hasCr` differs from its value after the change. */
  readonly wereEndingsConverted: boolean
}

const MAX_HUNKS_QUOTED = 3
const MAX_QUOTED_LINES_PER_HUNK = 30
const MAX_TOTAL_QUOTE_LENGTH = 2500

/**
 * Returns the change that reverts `record` in the current text, keeping later changes to other lines.
 * Throws E_UNDO_STALE if any line of the recorded change has changed since.
 */
export function planUndo(fileState: FileState, record: UndoRecord, options: UndoOptions = {}): FileChange {
  const { text } = fileState
  const { metadata, after } = record
  if (!areFormatsCompatible(text.format, after.format)) throw undoErrors.formatConverted()
  const mappedHunks = mapHunksToCurrentText(fileState, record, options.syntax)
  const staleHunks = mappedHunks.filter(({ isIntact }) => !isIntact)
  if (staleHunks.length > 0) throw createStaleUndoError(fileState, record, staleHunks)
  // Reverting a conversion would not convert lines that were added after the change.
  const revertsConversion = !areFormatsCompatible(metadata.format, after.format)
  if (revertsConversion && text.lineCount !== after.fingerprints.length)
    throw createStaleUndoError(fileState, record, mappedHunks.slice(0, 1))

  const context: UndoContext = {
    ...options,
    fileState,
    record,
    mappedHunks,
    removedLines: getRemovedLines(record),
    remainingAnchors: collectRemainingAnchors(fileState, mappedHunks),
    wereEndingsConverted: metadata.hasCr !== text.hasCr,
  }
  const splices = mappedHunks
    .map((mappedHunk, hunkIndex) => createRevertSplice(context, mappedHunk, hunkIndex))
    .sort(
      (firstSplice, secondSplice) =>
        firstSplice.start - secondSplice.start || firstSplice.end - secondSplice.end,
    )
  // Preserves a later removal of the final newline, and a later change of the BOM.
  return applySplices(fileState, splices, {
    omitsFinalNewline: text.lacksFinalNewline && !metadata.lacksFinalNewline,
    format:
      revertsConversion || text.format.bomLength === after.format.bomLength ? metadata.format : text.format,
  })
}

/** Returns an error that quotes the lines which `staleHunks` removed, so that the model can restore them itself. */
function createStaleUndoError(
  fileState: FileState,
  record: UndoRecord,
  staleHunks: readonly MappedHunk[],
): ToolError {
  const removedLines = getRemovedLines(record)
  const quotedHunks = staleHunks.slice(0, MAX_HUNKS_QUOTED)
  const quotes = quotedHunks.map(({ hunk, currentSpan, firstRemovedIndex }) => {
    const lineCount = getSpanLength(hunk.before)
    const heading = `Previous text near line ${currentSpan.start + 1}`
    if (lineCount === 0) return `${heading}: none.`
    const removedText = removedLines.toString(
      firstRemovedIndex,
      firstRemovedIndex + Math.min(lineCount, MAX_QUOTED_LINES_PER_HUNK),
    )
    const quotedText = truncateText(removedText, MAX_TOTAL_QUOTE_LENGTH / quotedHunks.length)
    const isTruncated = quotedText.length < removedText.length || lineCount > MAX_QUOTED_LINES_PER_HUNK
    const diffLines = quotedText.replace(/\n$/, '').replace(/^/gm, '-')
    return `${heading}${isTruncated ? ` (${lineCount} lines, truncated)` : ''}:\n${diffLines}`
  })
  const removedSpans = quotedHunks.map(({ hunk, firstRemovedIndex: start }) => ({
    start,
    end: start + getSpanLength(hunk.before),
  }))
  const quotedLines = [
    { source: { file: fileState.file, text: removedLines }, spans: removedSpans },
    // The removed lines may be part of a longer secret, which a mask recognizes only in the file.
    { source: fileState, spans: quotedHunks.map(({ currentSpan }) => expandSpan(currentSpan, 1)) },
  ]
  return undoErrors
    .changed(quotes.join('\n'))
    .withQuote(quotedLines, undoErrors.changed('The previous text is withheld.'))
    .withContext(
      fileState,
      staleHunks.map(({ currentSpan }) => expandSpan(currentSpan, 2)),
    )
}

function collectRemainingAnchors({ lineTable }: FileState, mappedHunks: readonly MappedHunk[]): Set<Anchor> {
  const isReplaced = new Uint8Array(lineTable.lineCount)
  for (const { currentSpan } of mappedHunks) isReplaced.fill(1, currentSpan.start, currentSpan.end)
  const anchors = new Set<Anchor>()
  for (let lineIndex = 0; lineIndex < isReplaced.length; lineIndex++) {
    const anchor = lineTable.getAnchor(lineIndex)
    if (!isReplaced[lineIndex] && anchor !== NO_ANCHOR) anchors.add(anchor)
  }
  return anchors
}

function createRevertSplice(context: UndoContext, mappedHunk: MappedHunk, hunkIndex: number): Splice {
  const { hunk, currentSpan, firstRemovedIndex } = mappedHunk
  const { text, lineTable } = context.fileState
  const { metadata, after } = context.record
  const currentEnding = text.getEndingForNewLine(Math.min(currentSpan.start, text.lineCount - 1))
  // Restored lines inherit an external conversion of the endings, and a final newline that was added externally.
  const inheritsEnding = context.wereEndingsConverted && currentEnding !== metadata.endings[hunkIndex]
  const wasFinalNewlineAdded = metadata.lacksFinalNewline && !text.lacksFinalNewline && !after.isEmpty
  const getEnding = (removedIndex: number): LineEnding => {
    const recordedEnding = context.removedLines.getLineEnding(removedIndex)
    if (recordedEnding !== '') return inheritsEnding ? currentEnding : recordedEnding
    return wasFinalNewlineAdded && getElement(metadata.byteLengths, removedIndex) > 0 ? currentEnding : ''
  }

  const findDestinationIndex = createMoveMapping(context, mappedHunk)
  const lines = Array.from({ length: getSpanLength(hunk.before) }, (_, offset): Line => {
    const removedIndex = firstRemovedIndex + offset
    const destinationIndex = findDestinationIndex?.(offset)
    // An `ending` hunk changed only the ending of its line, which may have been shown since.
    const { anchor, flags } =
      hunk.kind === 'ending'
        ? lineTable.getLineState(currentSpan.start)
        : getRestoredLineState(context, removedIndex, destinationIndex)
    // The change also indented the moved line, or replaced matches in it.
    const isModified =
      destinationIndex !== undefined &&
      text.getLineText(destinationIndex) !== context.removedLines.getLineText(removedIndex)
    return {
      anchor,
      flags: isModified ? getFlagsOfModifiedMovedLine(flags) : flags,
      content: context.removedLines.getLineBytes(removedIndex),
      ending: getEnding(removedIndex),
    }
  })
  const kind = hunk.kind === 'literal' || hunk.kind === 'replaceOne' ? 'inserted' : hunk.kind
  return { ...currentSpan, lines, itemIndex: hunk.itemIndex, kind }
}

/**
 * If the hunk is the source of a move within the file, returns a function from the offset of each removed line
 * to its current index. The nth source hunk of an item belongs to its nth destination hunk.
 */
function createMoveMapping(
  { fileState, mappedHunks, removedLines }: UndoContext,
  source: MappedHunk,
): ((offset: number) => number | undefined) | undefined {
  if (source.hunk.kind !== 'moved') return undefined
  const { sources = [], destinations = [] } = Object.groupBy(
    mappedHunks.filter(({ hunk }) => hunk.kind === 'moved' && hunk.itemIndex === source.hunk.itemIndex),
    ({ hunk }) => (getSpanLength(hunk.before) > 0 ? 'sources' : 'destinations'),
  )
  const destination = destinations[sources.indexOf(source)]?.currentSpan
  if (!destination) return undefined
  // Either hunk may start with separator lines that the other lacks.
  const sourceStart = source.firstRemovedIndex
  const sourceSpan = { start: sourceStart, end: sourceStart + getSpanLength(source.hunk.before) }
  const start =
    destination.start +
    countLeadingBlankLines(fileState.text, destination) -
    countLeadingBlankLines(removedLines, sourceSpan)
  return (offset) =>
    start + offset >= destination.start && start + offset < destination.end ? start + offset : undefined
}

function countLeadingBlankLines(text: Text, { start, end }: Span): number {
  let lineIndex = start
  while (lineIndex < end && text.getLineText(lineIndex).trim() === '') lineIndex++
  return lineIndex - start
}

/** `destinationIndex` is the current index of the removed line, if the change moved it within the file. */
function getRestoredLineState(
  context: UndoContext,
  removedIndex: number,
  destinationIndex: number | undefined,
): LineState {
  const { fileState, record, removedLines } = context
  const recordedAnchor = getElement(record.metadata.anchors, removedIndex)
  const recordedFlags = getElement(record.metadata.flags, removedIndex)
  if (destinationIndex !== undefined && recordedAnchor === NO_ANCHOR) {
    // A moved line that was first shown at its destination retains the anchor that was allocated there.
    const anchor = fileState.lineTable.getAnchor(destinationIndex)
    if (
      anchor !== NO_ANCHOR &&
      stripWhitespace(fileState.text.getLineText(destinationIndex)) ===
        stripWhitespace(removedLines.getLineText(removedIndex))
    ) {
      return {
        anchor,
        flags: getFlagsAfterUndoneMove(recordedFlags, fileState.lineTable.getFlags(destinationIndex)),
      }
    }
  }
  const restoresAnchor =
    context.mayRestoreAnchor?.(recordedAnchor) === true && !context.remainingAnchors.has(recordedAnchor)
  return {
    anchor: restoresAnchor ? recordedAnchor : NO_ANCHOR,
    flags: context.restoresFlags ? recordedFlags : INITIAL_FLAGS,
  }
}
