// Builds the outline of a file, at a level of detail that fits a token budget.

import { getElement, getLastElement } from '../arrays.ts'
import type { CardMessage } from '../card-message.ts'
import type { Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import type { Definition } from '../syntax.ts'
import type { QualifiedDefinition } from './definitions.ts'
import {
  createCardNote,
  createPlainNote,
  type NoteSegment,
  type Segment,
  type SpanSegment,
} from './segments.ts'

interface DetailLevel {
  readonly maxDepth: number
  readonly label: 'signature' | 'name'
}

const LARGE_FILE_LINES = 1000
/** The outline of a large file should cost at most 10% of its rows. The margin covers the estimate's error. */
const MAX_OUTLINE_FRACTION = 0.083
const ROW_OVERHEAD_COST = 10
/** A level with fewer entries, such as a single class, is not used if a deeper level has more. */
const MIN_ENTRY_COUNT = 10

/** Creates the outline entry of a definition, indented by `depth`. `label` defaults to the signature. */
export function createOutlineEntry(
  fileState: FileState,
  { start, end, signature }: Definition,
  depth = 0,
  label = signature,
): SpanSegment {
  return { kind: 'entry', fileState, start, end, text: label, depth }
}

/**
 * Costs are in bytes of source code, about four per token. The constant covers the line numbers and anchors.
 * Each number in a label, such as a version or a date, is a token, and so is the separator after it.
 */
const estimateEntryCost = (label: string): number =>
  44 + 1.25 * Buffer.byteLength(label) + 6 * (label.match(/\d{1,3}/g)?.length ?? 0)

function getBudget(fileState: FileState, maxBytes: number): number {
  if (fileState.text.lineCount < LARGE_FILE_LINES) return maxBytes
  // Indentation costs almost no tokens.
  const rowsCost =
    fileState.source.text.replace(/^[ \t]+/gm, '').length + ROW_OVERHEAD_COST * fileState.text.lineCount
  return Math.min(maxBytes, MAX_OUTLINE_FRACTION * rowsCost)
}

function filterByDepth(definitions: readonly QualifiedDefinition[], maxDepth: number): QualifiedDefinition[] {
  return definitions.filter(({ depth }) => depth <= maxDepth)
}

/** Returns the index of the first of `definitions` whose entry exceeds `budget`, or -1 if all fit. */
function findOverflowIndex(
  definitions: readonly QualifiedDefinition[],
  label: DetailLevel['label'],
  budget: number,
): number {
  let cost = 0
  return definitions.findIndex((definition) => {
    cost += estimateEntryCost(definition[label])
    return cost > budget
  })
}

/** Returns the most detailed level that fits `budget`, or else the least detailed level. */
function selectDetailLevel(definitions: readonly QualifiedDefinition[], budget: number): DetailLevel {
  const minEntryCount = Math.min(definitions.length, MIN_ENTRY_COUNT)
  const levels = [...new Set(definitions.map(({ depth }) => depth))]
    .sort((firstDepth, secondDepth) => secondDepth - firstDepth)
    .filter((maxDepth) => filterByDepth(definitions, maxDepth).length >= minEntryCount)
    .flatMap((maxDepth): DetailLevel[] => [
      { maxDepth, label: 'signature' },
      { maxDepth, label: 'name' },
    ])
  return (
    levels.find(
      (level) => findOverflowIndex(filterByDepth(definitions, level.maxDepth), level.label, budget) < 0,
    ) ?? getLastElement(levels)
  )
}

/**
 * Returns the entries of the definitions that start in `sortedSpans`, followed by a footer. To fit the budget
 * it prints names in place of signatures, then omits deeper levels, and finally paginates.
 */
export function buildOutlineSegments(
  fileState: FileState,
  allDefinitions: readonly QualifiedDefinition[],
  sortedSpans: readonly Span[],
  maxBytes: number,
): Segment[] {
  if (sortedSpans.length === 0) return []
  const lineCount = fileState.text.lineCount
  const isRequested = new Uint8Array(lineCount)
  for (const { start, end } of sortedSpans) isRequested.fill(1, start, end)
  const definitions = allDefinitions.filter(({ start }) => isRequested[start])
  if (definitions.length === 0) {
    const first = getElement(sortedSpans, 0).start + 1
    const last = getLastElement(sortedSpans).end
    const text = `No definitions in lines ${first}-${last} of ${lineCount}.`
    return [createCardNote('noResult', text, { kind: 'noDefinitionsInRange', first, last })]
  }

  const budget = getBudget(fileState, maxBytes)
  const { maxDepth, label } = selectDetailLevel(definitions, budget)
  const levelDefinitions = filterByDepth(definitions, maxDepth)
  const overflowIndex = findOverflowIndex(levelDefinitions, label, budget)
  const entryCount = overflowIndex < 0 ? levelDefinitions.length : Math.max(overflowIndex, 1)
  const entries = levelDefinitions
    .slice(0, entryCount)
    .map((definition) => createOutlineEntry(fileState, definition, definition.depth, definition[label]))
  const innerCount = definitions.length - levelDefinitions.length
  return [...entries, createFooter(lineCount, levelDefinitions, entryCount, innerCount)]
}

/** The outline has the first `shownCount` of `definitions`, and omits `innerCount` deeper ones. */
function createFooter(
  lineCount: number,
  definitions: readonly Definition[],
  shownCount: number,
  innerCount: number,
): NoteSegment {
  let text = `Outline of ${lineCount} lines.`
  const messages: CardMessage[] = []
  if (innerCount > 0) {
    text += ' For inner definitions, add symbol.'
    messages.push({ kind: 'innerDefinitionsOmitted', count: innerCount })
  }
  const nextDefinition = definitions[shownCount]
  if (nextDefinition) {
    const nextLine = nextDefinition.start + 1
    text += ` Continue with offset=${nextLine}.`
    messages.push({ kind: 'outlinePage', shownCount, totalCount: definitions.length, nextLine })
  }
  return { ...createPlainNote(`[${text}]`), messages }
}
