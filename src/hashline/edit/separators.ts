// The blank lines between definitions. An outline entry provides no anchor for them, so an item that deletes,
// moves or copies whole entries also removes one run of them at the source, and adds those missing at the destination.

import { NO_ANCHOR } from '../anchors/anchor.ts'
import { getElement } from '../arrays.ts'
import { findDefinitionsInSpan, listDefinitions } from '../render/definitions.ts'
import { getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { getRewrittenLineFlags } from '../state/line-flags.ts'
import type { Syntax } from '../syntax.ts'
import { decode } from '../text/codec.ts'
import type { Text } from '../text/text.ts'
import type { FileSpan, ItemSplice } from './file-edits.ts'
import { hashRangeAcknowledgement } from './range-check.ts'
import type { NewLine } from './splice.ts'

/** The run of blank lines on one side of a block. */
interface Gap {
  readonly lineCount: number
  /** The line beyond the run is indented at least as much as the block. Otherwise the block is first or last. */
  readonly hasSibling: boolean
}

/** Returns -1 for a blank line. */
const getIndentLength = (lineText: string): number => lineText.search(/\S/)

const isEntryShown = (fileState: FileState, definition: Span): boolean =>
  fileState.lineTable.isAcknowledged(hashRangeAcknowledgement(fileState, definition))

/** The range may also start at the detached doc comment of its first definition. */
function isBoundedByDefinitions(
  syntax: Syntax | undefined,
  range: FileSpan,
  predicate: (definition: Span) => boolean,
): boolean {
  const definitions = findDefinitionsInSpan(listDefinitions(syntax, range.fileState), range).filter(predicate)
  const [firstDefinition] = definitions
  if (!firstDefinition || definitions.at(-1)?.end !== range.end) return false
  return [0, firstDefinition.detachedCommentOffset].includes(firstDefinition.start - range.start)
}

/** Returns the `range` of a deletion if it starts and ends with definitions whose entries the model was shown. */
export function findDeletedEntries(syntax: Syntax | undefined, range: FileSpan): FileSpan | undefined {
  const { fileState } = range
  if (!fileState.lineTable.hasAcknowledgements) return undefined
  return isBoundedByDefinitions(syntax, range, (definition) => isEntryShown(fileState, definition))
    ? range
    : undefined
}

/** Like `findDeletedEntries`, for a move or a copy, in which a multi-line definition needs no shown entry. */
export function findMovedEntries(syntax: Syntax | undefined, range: FileSpan): FileSpan | undefined {
  const isEntry = (definition: Span): boolean =>
    getSpanLength(definition) > 1 || isEntryShown(range.fileState, definition)
  return isBoundedByDefinitions(syntax, range, isEntry) ? range : undefined
}

/** Returns `span` without its trailing blank lines, which are separators. A Markdown section includes such lines. */
export function trimSeparators(text: Text, span: Span): Span {
  const { lineCount } = measureGap(readLines(text, { start: span.start + 1, end: span.end }, -1), 0)
  return { start: span.start, end: span.end - lineCount }
}

/** `lineTexts` start adjacent to a block that is indented by `blockIndent`, in order of increasing distance. */
function measureGap(lineTexts: Iterable<string>, blockIndent: number): Gap {
  let lineCount = 0
  for (const lineText of lineTexts) {
    const indent = getIndentLength(lineText)
    if (indent >= 0) return { lineCount, hasSibling: indent >= blockIndent }
    lineCount++
  }
  return { lineCount, hasSibling: false }
}

function* readLines(text: Text, { start, end }: Span, step: 1 | -1): Generator<string> {
  for (let offset = 0; offset < end - start; offset++)
    yield text.getLineText(step > 0 ? start + offset : end - 1 - offset)
}

function measureGaps(text: Text, block: Span, bounds: Span): { above: Gap; below: Gap } {
  const indent = getIndentLength(text.getLineText(block.start))
  return {
    above: measureGap(readLines(text, { start: bounds.start, end: block.start }, -1), indent),
    below: measureGap(readLines(text, { start: block.end, end: bounds.end }, 1), indent),
  }
}

const removesEntries = (splice: ItemSplice | undefined): boolean =>
  splice?.entries !== undefined && splice.lines.length === 0

/** Returns true if `splice` replaces `block` with other text, or changes the blank lines in `region` itself. */
function overridesSpacing(splice: ItemSplice, block: Span, region: Span): boolean {
  if (getSpanLength(splice) > 0) return splice.start < region.end && region.start < splice.end
  const isAtBlockEdge = splice.start === block.start || splice.start === block.end
  return isAtBlockEdge
    ? splice.entries === undefined
    : region.start < splice.start && splice.start < region.end
}

/**
 * Sets one edge of the splice at `index`. Insertions at that edge move with the edge, so that `splices` stay
 * disjoint.
 */
function extendRemoval(
  splices: ItemSplice[],
  index: number,
  edge: { start: number } | { end: number },
): void {
  const removal = { ...getElement(splices, index), ...edge }
  const lineIndex = 'start' in edge ? edge.start : edge.end
  splices[index] = removal
  for (const [otherIndex, splice] of splices.entries()) {
    if (getSpanLength(splice) === 0 && removal.start < splice.start && splice.start < removal.end)
      splices[otherIndex] = { ...splice, start: lineIndex, end: lineIndex }
  }
}

/** Extends each run of `sortedSplices` that removes adjacent entries over its separators within `bounds`. */
export function removeSeparators(
  text: Text,
  sortedSplices: readonly ItemSplice[],
  bounds: Span,
): ItemSplice[] {
  const splices = [...sortedSplices]
  for (let firstSpliceIndex = 0; firstSpliceIndex < splices.length; firstSpliceIndex++) {
    if (!removesEntries(splices[firstSpliceIndex])) continue
    let lastSpliceIndex = firstSpliceIndex
    while (removesEntries(splices[lastSpliceIndex + 1])) {
      const removal = getElement(splices, lastSpliceIndex)
      const end = removal.end + measureGaps(text, removal, bounds).below.lineCount
      if (end !== getElement(splices, lastSpliceIndex + 1).start) break
      splices[lastSpliceIndex++] = { ...removal, end }
    }
    const block = {
      start: getElement(splices, firstSpliceIndex).start,
      end: getElement(splices, lastSpliceIndex).end,
    }
    const { above, below } = measureGaps(text, block, bounds)
    const region = { start: block.start - above.lineCount, end: block.end + below.lineCount }
    const otherSplices = splices.toSpliced(firstSpliceIndex, lastSpliceIndex + 1 - firstSpliceIndex)
    if (!otherSplices.some((splice) => overridesSpacing(splice, block, region))) {
      // The gap at the start or end of the enclosing block remains, or else the larger gap.
      const keepsGapBelow = !below.hasSibling || (above.hasSibling && below.lineCount > above.lineCount)
      if (keepsGapBelow) extendRemoval(splices, firstSpliceIndex, { start: region.start })
      else extendRemoval(splices, lastSpliceIndex, { end: region.end })
    }
    firstSpliceIndex = lastSpliceIndex
  }
  return splices
}

/** Returns the most common gap between the file's definitions with the given `indent` and `isMultiline`, if any. */
function findMostCommonGap(
  syntax: Syntax | undefined,
  fileState: FileState,
  { indent, isMultiline }: { indent: number; isMultiline: boolean },
): number | undefined {
  const { text } = fileState
  const lineCounts = listDefinitions(syntax, fileState)
    .map((definition) => trimSeparators(text, definition))
    .filter((definition) => getSpanLength(definition) > 1 === isMultiline)
    .filter(({ start }) => getIndentLength(text.getLineText(start)) === indent)
    .flatMap((definition) => Object.values(measureGaps(text, definition, { start: 0, end: text.lineCount })))
    .flatMap(({ lineCount, hasSibling }) => (hasSibling ? lineCount : []))
  const groups = [...Map.groupBy(lineCounts, (lineCount) => lineCount).values()]
  return groups.sort((firstGroup, secondGroup) => secondGroup.length - firstGroup.length)[0]?.[0]
}

/** Yields the lines of the new text from the splice at `index`, in the direction `step`. */
function* readNewLines(
  text: Text,
  splices: readonly ItemSplice[],
  index: number,
  step: 1 | -1,
): Generator<string> {
  for (let currentIndex = index; ; currentIndex += step) {
    const upperIndex = step > 0 ? currentIndex : currentIndex - 1
    yield* readLines(
      text,
      { start: splices[upperIndex]?.end ?? 0, end: splices[upperIndex + 1]?.start ?? text.lineCount },
      step,
    )
    const lines = splices[currentIndex + step]?.lines
    if (!lines) return
    for (const { content } of step > 0 ? lines : lines.toReversed())
      yield decode(content, text.format.encoding)
  }
}

/** Adds blank lines around each insertion of entries in `splices`, which are the final splices of `target`. */
export function addSeparators(syntax: Syntax | undefined, target: FileState, splices: ItemSplice[]): void {
  const { text } = target
  const insertionIndexes = [...splices.keys()].filter((index) => getElement(splices, index).lines.length > 0)
  for (const [entries, indexes] of Map.groupBy(
    insertionIndexes,
    (index) => getElement(splices, index).entries,
  )) {
    if (!entries) continue
    const firstLine = getElement(getElement(splices, getElement(indexes, 0)).lines, 0)
    const indent = getIndentLength(decode(firstLine.content, text.format.encoding))
    const shape = { indent, isMultiline: getSpanLength(entries) > 1 }
    const commonGapLineCount =
      findMostCommonGap(syntax, target, shape) ??
      findMostCommonGap(syntax, entries.fileState, shape) ??
      Number(shape.isMultiline)

    for (const step of [-1, 1] as const) {
      const index = getElement(indexes, step > 0 ? indexes.length - 1 : 0)
      const splice = getElement(splices, index)
      const gap = measureGap(readNewLines(text, splices, index, step), indent)
      if (!gap.hasSibling || isOtherInsertionAt(splices[index + step], splice.start)) continue
      const blankLines = createBlankLines(commonGapLineCount - gap.lineCount, text, splice.start)
      splices[index] = {
        ...splice,
        lines: step > 0 ? [...splice.lines, ...blankLines] : [...blankLines, ...splice.lines],
      }
    }
  }
}

/** Text that another item inserts next to the entries, such as a decorator, sets the spacing on that side. */
function isOtherInsertionAt(splice: ItemSplice | undefined, lineIndex: number): boolean {
  return splice?.start === lineIndex && splice.end === lineIndex && splice.entries === undefined
}

function createBlankLines(count: number, text: Text, lineIndex: number): NewLine[] {
  return Array.from({ length: Math.max(0, count) }, () => ({
    content: Buffer.alloc(0),
    ending: text.getEndingForNewLine(Math.min(lineIndex, text.lineCount - 1)),
    anchor: NO_ANCHOR,
    flags: getRewrittenLineFlags({ replacesShownLine: false }),
  }))
}
