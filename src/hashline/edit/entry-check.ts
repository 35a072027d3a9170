// Validates a range that may have been shown only as an outline entry, without its rows.

import { hashAcknowledgement } from '../anchors/anchor.ts'
import { rangeErrors } from '../errors/error-messages.ts'
import { mergeErrors, type ToolError } from '../errors/tool-error.ts'
import {
  getPrefixLines,
  getSignatureLineIndex,
  listDefinitions,
  type QualifiedDefinition,
} from '../render/definitions.ts'
import { createLineSpan, expandSpan, findMatchingSpans, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { type FlagTime, hasUnshownChange, isTextShown, isUnshownAddedLine } from '../state/line-flags.ts'
import type { Syntax } from '../syntax.ts'
import { BLANK_FINGERPRINT } from '../text/line-fingerprint.ts'
import { hashRangeAcknowledgement, type LocatedRange } from './range-check.ts'

/** The rows that a refusal shows at each end of a definition whose extent changed. */
const MAX_EXTENT_ROWS = 20

const hasLine = (span: Span, predicate: (lineIndex: number) => boolean): boolean =>
  findMatchingSpans(span, predicate).length > 0

/** Returns whether the text directly above `span`, and the next text below it, have an unshown change. */
function findChangedEdges({ fileState, span }: LocatedRange, time: FlagTime) {
  const { text, lineTable } = fileState
  const isChanged = (lineIndex: number): boolean => hasUnshownChange(lineTable.getFlags(lineIndex, time))
  let nextLineIndex = span.end
  while (text.fingerprints[nextLineIndex] === BLANK_FINGERPRINT) nextLineIndex++
  return {
    isStartChanged: isChanged(span.start),
    isEndChanged: hasLine({ start: span.end, end: nextLineIndex + 1 }, isChanged),
  }
}

/** Tests whether `span` has a line that was added externally, and otherwise only blank lines. */
function isAddedSpan({ text, lineTable }: FileState, span: Span, time: FlagTime): boolean {
  const isAdded = (lineIndex: number): boolean => isUnshownAddedLine(lineTable.getFlags(lineIndex, time))
  const isOriginalText = (lineIndex: number): boolean =>
    !isAdded(lineIndex) && text.fingerprints[lineIndex] !== BLANK_FINGERPRINT
  return hasLine(span, isAdded) && !hasLine(span, isOriginalText)
}

/**
 * Returns a definition that previously started or ended at an edge of `range`, and that an external change
 * extended past `range`.
 */
function findExtendedDefinition(
  syntax: Syntax | undefined,
  range: LocatedRange,
  time: FlagTime,
): QualifiedDefinition | undefined {
  const { fileState, span, use, isSingleAnchor } = range
  const { isStartChanged, isEndChanged } = findChangedEdges(range, time)
  if (!isStartChanged && !isEndChanged) return undefined
  const isEntry = fileState.lineTable.isAcknowledged(hashRangeAcknowledgement(fileState, span))
  const isEntryEdge = isSingleAnchor && !isTextShown(range.getFlags(span.start))
  // Lines added adjacent to shown rows are unaffected by a rewrite of those rows or an insertion at them.
  const removesRows = use === 'delete' || (use === 'keep' && !isSingleAnchor)
  if (!isEntry && !isEntryEdge && !removesRows) return undefined

  const definitions = listDefinitions(syntax, fileState)
  if (definitions.some(({ start, end }) => start === span.start && end === span.end)) return undefined
  return definitions.find((definition) => {
    const { start, end } = definition
    if (start >= span.end || end <= span.start || (start >= span.start && end <= span.end)) return false
    const signatureLineIndex = getSignatureLineIndex(fileState.text, definition)
    const startsInRange = signatureLineIndex >= span.start
    if (isEntry && startsInRange && signatureLineIndex < span.end)
      return (isStartChanged && start < span.start) || (isEndChanged && end > span.end)
    const hasNewStart = startsInRange && isAddedSpan(fileState, { start, end: span.start }, time)
    const hasNewEnd = isAddedSpan(fileState, { start: span.end, end }, time)
    if (isEntryEdge) return hasNewStart || hasNewEnd
    return (hasNewStart || start >= span.start) && (hasNewEnd || end <= span.end)
  })
}

/** Returns an error, once, if an external change moved the start or end of a definition outside `range`. */
export function findExtentError(
  syntax: Syntax | undefined,
  range: LocatedRange,
  time: FlagTime,
): ToolError | undefined {
  const { fileState, span } = range
  if (fileState.status.externalChangeCount === 0) return undefined
  const definition = findExtendedDefinition(syntax, range, time)
  if (!definition) return undefined
  const { start, end } = definition
  const acknowledgement = hashAcknowledgement('extent', fileState.text.slice(start, end))
  if (fileState.lineTable.isAcknowledged(acknowledgement)) return undefined
  const newEdges = [
    { start, end: Math.min(span.start, start + MAX_EXTENT_ROWS) },
    { start: Math.max(span.end, end - MAX_EXTENT_ROWS), end },
  ].filter((edge) => edge.start < edge.end)
  const spansToShow = newEdges.map((edge) => expandSpan(edge, 1))
  const error = rangeErrors.extentChanged(span, definition)
  error.withContext(fileState, spansToShow, acknowledgement)
  // The retry may use the definition's new extent without reading it.
  error.contexts.push({
    fileKey: fileState.file.key,
    spans: [createLineSpan(start), createLineSpan(end - 1)],
    acknowledgement: hashRangeAcknowledgement(fileState, definition),
  })
  return error
}

interface IndentedLine {
  /** Relative to the first line of the same text that is not blank. */
  readonly indentLength: number
  /** Each run of whitespace is one space, and there is one at each end. */
  readonly words: string
}

function parseIndentedLines(lineTexts: readonly string[]): IndentedLine[] {
  const baseLength = lineTexts.find((lineText) => lineText.trim() !== '')?.search(/\S/) ?? 0
  return lineTexts.map((lineText) => ({
    indentLength: lineText.search(/\S/) - baseLength,
    words: ` ${lineText.trim().replace(/\s+/g, ' ')} `,
  }))
}

/** Returns the lines before the signature of `definition` if `newLines` omit an unshown line among them. */
function findDroppedPrefix(
  range: LocatedRange,
  definition: QualifiedDefinition,
  newLines: readonly IndentedLine[],
): Span[] {
  const { start } = definition
  const prefixLines = parseIndentedLines(getPrefixLines(range.fileState.text, definition))
  const isDropped = prefixLines.some(({ indentLength, words }, offset) => {
    if (
      words.trim() === '' ||
      start + offset >= range.span.end ||
      isTextShown(range.getFlags(start + offset))
    )
      return false
    // A more deeply indented copy belongs to a member of the definition.
    return !newLines.some((line) => line.indentLength <= indentLength && line.words.includes(words))
  })
  return isDropped ? [{ start, end: start + prefixLines.length }] : []
}

function findDroppedSharedLines(
  range: LocatedRange,
  { start, sharedLineOffsets = [] }: QualifiedDefinition,
  replacement: string,
): Span[] {
  return sharedLineOffsets
    .map((offset) => start + offset)
    .filter((lineIndex) => lineIndex < range.span.end && !isTextShown(range.getFlags(lineIndex)))
    .filter((lineIndex) => !replacement.includes(range.fileState.text.getLineText(lineIndex).trim()))
    .map(createLineSpan)
}

/** Returns the definitions that start in `span`, except those inside another that does. */
function selectOutermostDefinitions(definitions: readonly QualifiedDefinition[], span: Span) {
  let minStart = span.start
  return definitions.filter(({ start, end }) => {
    if (start < minStart || start >= span.end) return false
    minStart = end
    return true
  })
}

/**
 * Returns an error, once, if `replacement` lacks unshown lines that an outline entry does not display: lines
 * above the signature of a definition that is rewritten, and those that the rest of the file depends on.
 */
export function findDroppedLinesError(
  syntax: Syntax | undefined,
  range: LocatedRange,
  replacement: string,
): ToolError | undefined {
  const { fileState, span } = range
  if (!hasLine(span, (lineIndex) => !isTextShown(range.getFlags(lineIndex)))) return undefined
  const kind = replacement === '' ? 'deleted lines' : 'replaced lines'
  const acknowledgement = hashAcknowledgement(kind, fileState.text.slice(span.start, span.end))
  if (fileState.lineTable.isAcknowledged(acknowledgement)) return undefined

  const definitions = selectOutermostDefinitions(listDefinitions(syntax, fileState), span)
  const newLines = parseIndentedLines(replacement.split('\n'))
  // With several definitions, one whose name is absent from `replacement` is deleted, including its decorators.
  const isRewritten = ({ name }: QualifiedDefinition): boolean =>
    replacement !== '' && (definitions.length === 1 || replacement.includes(name.replace(/.*\./, '')))
  const prefixes = definitions
    .filter(isRewritten)
    .flatMap((definition) => findDroppedPrefix(range, definition, newLines))
  const sharedLines = definitions.flatMap((definition) =>
    findDroppedSharedLines(range, definition, replacement),
  )
  const errors = [
    prefixes.length > 0 ? rangeErrors.dropsPrefix().withContext(fileState, prefixes, acknowledgement) : [],
    sharedLines.length > 0
      ? rangeErrors.dropsSharedLines().withContext(fileState, sharedLines, acknowledgement)
      : [],
  ].flat()
  return errors.length > 0 ? errors.reduce(mergeErrors) : undefined
}
