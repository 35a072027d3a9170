// Builds the `grep` result for one file: each match, under the outline entry of its definition, with context rows.

import { getElement } from '../arrays.ts'
import { createLineSpan, expandSpan, getSpanLength, mergeSpans, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { findEnclosingBlock } from '../text/blocks.ts'
import { createTruncatedRowText, getRowText } from '../text/row-text.ts'
import { truncateWithEllipsis } from '../text/truncate.ts'
import { findEnclosingDefinition, type QualifiedDefinition } from './definitions.ts'
import { createOutlineEntry } from './outline.ts'
import {
  createCardNote,
  createPlainNote,
  createRowsSegment,
  type RowsSegment,
  type Segment,
} from './segments.ts'

export interface MatchedLine {
  readonly lineIndex: number
  /** The number of characters of the line that the host's search returned. */
  readonly previewLength: number
  /** The text to show in place of the start of a long line. */
  readonly fragment?: string | undefined
}

export interface FileMatches {
  readonly fileState: FileState
  /** Sorted by line. */
  readonly matches: readonly MatchedLine[]
  readonly definitions: readonly QualifiedDefinition[]
}

/** Selects the rows to show around each match. */
export interface ContextOptions {
  /** The number of lines above and below the match. */
  readonly contextLineCount: number
  /** Reduce `contextLineCount` on one side. */
  readonly maxLinesBefore?: number
  readonly maxLinesAfter?: number
  /** Omits the entries of short definitions, and those whose match shows their signature. */
  readonly omitsMinorEntries?: boolean
  /** The enclosing definition or block is shown if it has at most this many lines. 0 disables this expansion. */
  readonly maxDefinitionLineCount: number
}

const MAX_ROW_LENGTH = 500
const MAX_NAME_LENGTH = 60
/** The context for a match that has no enclosing block. */
const FALLBACK_CONTEXT_LINES = 3
/** A shorter gap between context rows is shown, so that a range across it needs no retry. */
const MAX_FILLED_GAP_LINES = 3
const MAX_MINOR_DEFINITION_LINES = 5
const GROUP_SEPARATOR = createPlainNote('--')

function containsSignature(
  { text }: FileState,
  lineIndex: number,
  { signature }: QualifiedDefinition,
): boolean {
  return text.getLineText(lineIndex, MAX_ROW_LENGTH).includes(signature.replace(/…$/, ''))
}

/** Returns undefined if no definition or block of at most `maxLineCount` lines contains the line. */
function findEnclosingSpan(
  { fileState, definitions }: FileMatches,
  lineIndex: number,
  maxLineCount: number,
): Span | undefined {
  const definition = findEnclosingDefinition(definitions, lineIndex)
  let maxBlockLineCount = maxLineCount
  if (definition) {
    const memberLineCount = definition.children.reduce((sum, child) => sum + getSpanLength(child), 0)
    // A match in a field or a comment of a class should not show all of its methods.
    const isBetweenMembers =
      2 * memberLineCount > getSpanLength(definition) && !containsSignature(fileState, lineIndex, definition)
    if (isBetweenMembers) maxBlockLineCount = Math.min(maxLineCount, getSpanLength(definition) / 2)
    else if (getSpanLength(definition) <= maxLineCount) return definition
  }
  const block = findEnclosingBlock(fileState.text, lineIndex, maxBlockLineCount)
  return getSpanLength(block) > 1 ? block : undefined
}

/** Returns a note, if `whole` found no definition or block for some of the matches in `files`. */
export function buildWholeFallbackNotes(files: readonly FileMatches[], options: ContextOptions): Segment[] {
  const { contextLineCount, maxDefinitionLineCount } = options
  if (maxDefinitionLineCount === 0) return []
  const matchCount = files.flatMap((file) =>
    file.matches.filter(({ lineIndex }) => !findEnclosingSpan(file, lineIndex, maxDefinitionLineCount)),
  ).length
  if (matchCount === 0) return []
  const subject = matchCount === 1 ? '1 match has' : `${matchCount} matches have`
  const rowCount = Math.max(contextLineCount, FALLBACK_CONTEXT_LINES)
  return [
    createCardNote(
      'plain',
      `[${subject} only ${rowCount} rows of context: no enclosing definition or block of up to ${maxDefinitionLineCount} lines.]`,
      { kind: 'noEnclosingDefinition', matchCount },
    ),
  ]
}

function fillShortGaps(spans: readonly Span[]): Span[] {
  const filledSpans: Span[] = []
  for (const span of spans) {
    const previousSpan = filledSpans.at(-1)
    if (previousSpan && span.start - previousSpan.end <= MAX_FILLED_GAP_LINES)
      filledSpans[filledSpans.length - 1] = { start: previousSpan.start, end: span.end }
    else filledSpans.push(span)
  }
  return filledSpans
}

/** Returns the sorted, merged spans of all rows to show for a file. */
export function getMatchSpans(fileMatches: FileMatches, options: ContextOptions): Span[] {
  const { contextLineCount, maxDefinitionLineCount } = options
  const linesBefore = Math.min(contextLineCount, options.maxLinesBefore ?? contextLineCount)
  const linesAfter = Math.min(contextLineCount, options.maxLinesAfter ?? contextLineCount)
  const spans: Span[] = []
  for (const { lineIndex } of fileMatches.matches) {
    spans.push({ start: Math.max(0, lineIndex - linesBefore), end: lineIndex + 1 + linesAfter })
    if (maxDefinitionLineCount === 0) continue
    const enclosingSpan = findEnclosingSpan(fileMatches, lineIndex, maxDefinitionLineCount)
    spans.push(enclosingSpan ?? expandSpan(createLineSpan(lineIndex), FALLBACK_CONTEXT_LINES))
  }
  const mergedSpans = mergeSpans(spans, fileMatches.fileState.text.lineCount)
  return contextLineCount + maxDefinitionLineCount > 0 ? fillShortGaps(mergedSpans) : mergedSpans
}

/**
 * Returns the definition's name, which costs fewer tokens than its signature. A duplicated name is qualified
 * with its parent's. The label is empty if the entry's first row has the signature.
 */
function getEntryLabel(
  { fileState, definitions }: FileMatches,
  definition: QualifiedDefinition,
  firstRowIndex: number,
): string {
  const { name, depth, start } = definition
  const label = truncateWithEllipsis(name, MAX_NAME_LENGTH)
  if (definitions.some((other) => other.name === name && other.qualifiedName !== definition.qualifiedName)) {
    const parent = definitions.findLast((other) => other.start <= start && other.depth < depth)
    if (parent) return `${truncateWithEllipsis(parent.name, MAX_NAME_LENGTH)}.${label}`
  }
  return containsSignature(fileState, firstRowIndex, definition) ? '' : label
}

/** Returns, for each match, the definition whose entry is printed before it, if any. */
function selectHeadings(
  { fileState, matches, definitions }: FileMatches,
  { omitsMinorEntries }: ContextOptions,
): (QualifiedDefinition | undefined)[] {
  const enclosingDefinitions = matches.map(({ lineIndex }) => findEnclosingDefinition(definitions, lineIndex))
  return enclosingDefinitions.map((definition, index) => {
    // A one-line definition needs no entry, because the row of the match shows all of it.
    const needsEntry =
      definition && definition !== enclosingDefinitions[index - 1] && getSpanLength(definition) > 1
    if (!needsEntry) return undefined
    const isMinor =
      getSpanLength(definition) <= MAX_MINOR_DEFINITION_LINES ||
      containsSignature(fileState, getElement(matches, index).lineIndex, definition)
    return omitsMinorEntries && isMinor ? undefined : definition
  })
}

function createContextRows(fileState: FileState, start: number, end: number): Segment[] {
  return end > start ? [createRowsSegment(fileState, { start, end }, MAX_ROW_LENGTH)] : []
}

/** Only the row of a match has a line number, which distinguishes it from context rows. */
function createMatchRow(
  fileState: FileState,
  { lineIndex, previewLength, fragment }: MatchedLine,
): RowsSegment {
  const row =
    fragment === undefined
      ? getRowText(fileState.text, lineIndex, Math.max(previewLength, MAX_ROW_LENGTH))
      : createTruncatedRowText(fragment)
  return { kind: 'rows', fileState, start: lineIndex, rowTexts: [row], isNumbered: true, isHostMatch: true }
}

/** Returns one list of segments for each match, in order. No line is in two lists. */
export function buildMatchSegments(fileMatches: FileMatches, options: ContextOptions): Segment[][] {
  const { fileState, matches } = fileMatches
  const spans = getMatchSpans(fileMatches, options)
  const headings = selectHeadings(fileMatches, options)
  const hasContext = options.contextLineCount + options.maxDefinitionLineCount > 0
  let previousEnd = 0
  let spanIndex = 0
  return matches.map((match, index) => {
    while (getElement(spans, spanIndex).end <= match.lineIndex) spanIndex++
    const span = getElement(spans, spanIndex)
    const heading = headings[index]
    const start = Math.max(previousEnd, span.start)
    const bodyStart = Math.max(start, heading?.start ?? start)
    // The rows of the next match in this span start at its definition, or else at its own line.
    let end = Math.min(matches[index + 1]?.lineIndex ?? span.end, span.end)
    const nextHeading = headings[index + 1]
    if (end < span.end && nextHeading && nextHeading.start > match.lineIndex) end = nextHeading.start

    const segments: Segment[] = []
    const startsWithEntry = heading !== undefined && bodyStart === start
    if (hasContext && index > 0 && start > previousEnd && !startsWithEntry) segments.push(GROUP_SEPARATOR)
    segments.push(...createContextRows(fileState, start, bodyStart))
    if (heading)
      segments.push(createOutlineEntry(fileState, heading, 0, getEntryLabel(fileMatches, heading, bodyStart)))
    segments.push(
      ...createContextRows(fileState, bodyStart, match.lineIndex),
      createMatchRow(fileState, match),
    )
    segments.push(...createContextRows(fileState, match.lineIndex + 1, end))
    previousEnd = end
    return segments
  })
}
