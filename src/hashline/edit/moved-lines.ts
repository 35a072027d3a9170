// Orders the splices of each file, and relocates those inside a moved range to the destination of the move.
// Such a move becomes several splices at both ends, so that only lines that were moved have the kind `moved`.

import { NO_ANCHOR } from '../anchors/anchor.ts'
import { getElement, getLastElement } from '../arrays.ts'
import { argumentErrors } from '../errors/error-messages.ts'
import { getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { getFlagsOfCopy } from '../state/line-flags.ts'
import type { CopySplice, ItemSplice } from './file-edits.ts'
import { type ItemErrors, recordOverlapErrors } from './overlaps.ts'
import type { Resolver } from './resolver.ts'
import { removeSeparators } from './separators.ts'
import { removeUnchangedLines } from './splice.ts'

/** A consecutive part of a moved range, and the lines that it contributes to the destination. */
type MovePart = ItemSplice

/** The order, from top to bottom, of splices that have the same span. A splice with no `side` is in the middle. */
const SIDE_ORDER = ['prepend', 'after', undefined, 'before', 'append']

function compareSplices(firstSplice: ItemSplice, secondSplice: ItemSplice): number {
  return (
    firstSplice.start - secondSplice.start ||
    firstSplice.end - secondSplice.end ||
    SIDE_ORDER.indexOf(firstSplice.side) - SIDE_ORDER.indexOf(secondSplice.side) ||
    firstSplice.itemIndex - secondSplice.itemIndex
  )
}

const isMoveSource = ({ kind, source }: ItemSplice): boolean => kind === 'moved' && source === undefined

/** An insertion at an edge of `span` is outside it. */
function isInsideSpan(splice: ItemSplice, { start, end }: Span): boolean {
  if (getSpanLength(splice) === 0) return start < splice.start && splice.start < end
  return !isMoveSource(splice) && start <= splice.start && splice.end <= end
}

/** Returns the sorted splices of each file. They are disjoint unless this function adds to `errors`. */
export function composeSplices(resolver: Resolver, errors: ItemErrors): Map<FileState, ItemSplice[]> {
  const { target, moves } = resolver
  const splicesByFile = new Map<FileState, ItemSplice[]>()
  const innerSplicesByMove = new Map<CopySplice, ItemSplice[]>()
  for (const [fileState, { splices }] of resolver.editsByFile) {
    const splicesByMove = Map.groupBy(splices.toSorted(compareSplices), (splice) =>
      moves.find(({ source }) => source.fileState === fileState && isInsideSpan(splice, source)),
    )
    for (const [move, group] of splicesByMove) {
      recordOverlapErrors(group, (span) => span, errors)
      const bounds = move?.source ?? { start: 0, end: fileState.text.lineCount }
      const extendedSplices = removeSeparators(fileState.text, group, bounds)
      if (move) innerSplicesByMove.set(move, extendedSplices)
      else splicesByFile.set(fileState, extendedSplices)
    }
  }
  for (const [move, innerSplices] of innerSplicesByMove)
    recordMoveErrors(move, innerSplices, innerSplicesByMove, errors)
  if (errors.size > 0 || moves.length === 0) return splicesByFile

  const partsByItem = new Map(
    moves.map((move) => [move.itemIndex, splitMove(move, innerSplicesByMove.get(move) ?? [], target)]),
  )
  for (const [fileState, splices] of splicesByFile)
    splicesByFile.set(
      fileState,
      splices.flatMap((splice) => expandMove(splice, partsByItem)),
    )
  return splicesByFile
}

function recordMoveErrors(
  move: CopySplice,
  innerSplices: readonly ItemSplice[],
  innerSplicesByMove: ReadonlyMap<CopySplice, readonly ItemSplice[]>,
  errors: ItemErrors,
): void {
  for (const splice of innerSplices) {
    // The model may intend this text to remain at the source, in which case moving it would discard the original lines.
    if (splice.kind === 'literal' && getSpanLength(splice) === getSpanLength(move.source))
      errors.set(splice.itemIndex, argumentErrors.replacesMovedRange(move.itemIndex))
  }
  const findOuterMove = ({ itemIndex }: CopySplice): CopySplice | undefined =>
    innerSplicesByMove
      .entries()
      .find(([, splices]) => splices.some((splice) => splice.itemIndex === itemIndex))?.[0]
  const outerMoves = new Set<CopySplice>()
  for (
    let outerMove = findOuterMove(move);
    outerMove && !outerMoves.has(outerMove);
    outerMove = findOuterMove(outerMove)
  )
    outerMoves.add(outerMove)
  if (outerMoves.has(move)) errors.set(move.itemIndex, argumentErrors.circularMoves())
}

/** Splits the range of `move` at each of its sorted `innerSplices`. The parts have spans of the source file. */
function splitMove(move: CopySplice, innerSplices: readonly ItemSplice[], target: FileState): MovePart[] {
  const { source, itemIndex } = move
  const lines = [...move.lines]
  const parts: MovePart[] = []
  let start = source.start
  const addMovedLines = (end: number): void => {
    if (end > start)
      parts.push({
        start,
        end,
        lines: lines.slice(start - source.start, end - source.start),
        kind: 'moved',
        itemIndex,
      })
  }
  const isWithinFile = source.fileState === target
  for (const innerSplice of innerSplices) {
    if (innerSplice.isWithinMovedLine) {
      lines[innerSplice.start - source.start] = getElement(innerSplice.lines, 0)
      continue
    }
    const keepsRetypedLines = isWithinFile && innerSplice.kind === 'literal' && getSpanLength(innerSplice) > 0
    for (const splice of keepsRetypedLines ? removeUnchangedLines(target, innerSplice) : [innerSplice]) {
      addMovedLines(splice.start)
      parts.push(adaptToDestination(splice, move, target))
      start = splice.end
    }
  }
  addMovedLines(source.end)
  return parts
}

/** Sets the ending of the lines of `splice` for the destination and, for a cross-file move, their state. */
function adaptToDestination(splice: ItemSplice, move: CopySplice, target: FileState): MovePart {
  const isWithinFile = move.source.fileState === target
  const isMatchReplacement = splice.kind === 'replaceOne' || splice.kind === 'replaceAll'
  const ending = getElement(move.lines, 0).ending || target.text.getEndingForNewLine(move.source.start)
  const lines = splice.lines.map((line) => {
    if (isWithinFile) return { ...line, ending: line.ending || ending }
    if (!isMatchReplacement) return { ...line, ending }
    return { ...line, ending, anchor: NO_ANCHOR, flags: getFlagsOfCopy(line.flags, 'move') }
  })
  return { ...splice, lines, kind: isMatchReplacement ? 'inserted' : splice.kind }
}

/** Replaces either end of a move with one splice for each of its parts. Returns any other splice unchanged. */
function expandMove(splice: ItemSplice, partsByItem: ReadonlyMap<number, readonly MovePart[]>): ItemSplice[] {
  const parts = splice.kind === 'moved' ? partsByItem.get(splice.itemIndex) : undefined
  if (!parts) return [splice]
  const { start, end, side, entries } = splice
  if (!isMoveSource(splice)) {
    return parts
      .flatMap((part) => (part.source ? expandMove(part, partsByItem) : part))
      .filter(({ lines }) => lines.length > 0)
      .map((part) => ({ ...part, start, end, side, entries }))
  }
  const removedParts = parts.filter((part) => getSpanLength(part) > 0)
  // The span of `splice` also includes the separator lines that are removed.
  return removedParts.map((part, index) => ({
    start: index === 0 ? start : part.start,
    end: part === getLastElement(removedParts) ? end : part.end,
    lines: [],
    kind: part.kind,
    itemIndex: part.itemIndex,
  }))
}
