// The handlers of the items that address whole lines by anchor.

import { hashAcknowledgement, NO_ANCHOR, parseAnchor } from '../anchors/anchor.ts'
import type {
  AnchorRange,
  Destination,
  IndentItem,
  InsertItem,
  MoveOrCopyItem,
  ReplaceItem,
} from '../arguments/edit-item.ts'
import { anchorErrors, argumentErrors } from '../errors/error-messages.ts'
import { catchToolError, mergeErrors, type ToolError } from '../errors/tool-error.ts'
import { createLineSpan, getSpanLength, type Span } from '../span.ts'
import { type FileState, findAnchorSpan } from '../state/file-state.ts'
import { getFlagsOfCopy, NO_FLAGS } from '../state/line-flags.ts'
import { decode, encode } from '../text/codec.ts'
import type { LineEnding } from '../text/text.ts'
import { type FileSpan, findOverlappingMove } from './file-edits.ts'
import { findCaseVariant } from './locate-anchor.ts'
import type { Resolver } from './resolver.ts'
import { normalizeLineEndings } from './search-replace.ts'
import { findDeletedEntries, findMovedEntries, trimSeparators } from './separators.ts'
import { getLines, type NewLine } from './splice.ts'
import type { KeptRange } from './verifier.ts'

/** Handles `[from, to, text]`. */
export function replaceLines(resolver: Resolver, { from, to, text }: ReplaceItem): void {
  const fileState = resolver.getFileOfAnchor(from)
  const span = resolver.verifier.verifyRange(fileState, from, to, text === '' ? 'delete' : 'rewrite', text)
  const range = { ...span, fileState }
  // A range that ends with blank lines already includes its separators.
  const lacksSeparators = text === '' && trimSeparators(fileState.text, span).end === span.end
  const entries = lacksSeparators ? findDeletedEntries(resolver.context.syntax, range) : undefined
  resolver.addSplice(fileState, {
    ...span,
    lines: createLiteralLines(resolver, text, range),
    kind: 'literal',
    entries,
  })
}

/** Handles `after`, `before`, `append` and `prepend`. */
export function insertLines(resolver: Resolver, { destination, text }: InsertItem): void {
  const fileState =
    destination.anchor === undefined ? resolver.target : resolver.getFileOfAnchor(destination.anchor)
  const insertionPoint = resolveDestination(resolver, fileState, destination)
  const lines = createLiteralLines(resolver, text, {
    fileState,
    start: insertionPoint.lineIndex,
    end: insertionPoint.lineIndex,
  })
  resolver.addSplice(fileState, { ...createInsertion(insertionPoint, lines), kind: 'literal' })
}

/** Handles `move` and `copy`. The source range may be in another file. */
export function moveOrCopyLines(resolver: Resolver, item: MoveOrCopyItem): void {
  const { target } = resolver
  const { operation, from, destination } = item
  const isMove = operation === 'move'
  const source = isMove ? resolver.getFileOfAnchor(from) : resolver.getSourceFile(from)
  const { span, shownRange } = verifySourceAndDestination(resolver, source, item)
  resolver.reserve({
    lineCount: getSpanLength(span),
    byteCount: source.text.slice(span.start, span.end).length,
  })

  const insertionPoint = resolveDestination(resolver, target, destination)
  const entries = findMovedEntries(resolver.context.syntax, shownRange)
  const isMoveWithinFile = isMove && source === target
  if (isMoveWithinFile) {
    const isSamePosition = insertionPoint.lineIndex === span.start || insertionPoint.lineIndex === span.end
    // Entries that are also reindented, such as the last method of a class, still require different separators.
    if (isSamePosition && !(entries && resolver.items.some(({ kind }) => kind === 'indent'))) return
    const isInsideSource = insertionPoint.lineIndex > span.start && insertionPoint.lineIndex < span.end
    if (isInsideSource)
      throw argumentErrors.destinationInsideSource(destination.anchor ?? destination.side, span)
  }
  const sourceSpan = entries ? trimSeparators(source.text, span) : span
  const lines = isMoveWithinFile
    ? getLines(source, sourceSpan)
    : copyLines(source, sourceSpan, target, operation)
  if (isMove) resolver.addSplice(source, { ...sourceSpan, lines: [], kind: 'moved', entries })
  resolver.addSplice(target, {
    ...createInsertion(insertionPoint, lines),
    source: { ...sourceSpan, fileState: source },
    kind: isMove ? 'moved' : 'inserted',
    entries,
  })
}

/** Handles `indent` and `dedent`. The range may be in the source file of a move or copy. */
export function changeIndent(resolver: Resolver, { direction, from, to, whitespace }: IndentItem): void {
  const fileState = resolver.getSourceFile(from)
  const { span } = resolver.verifier.verifyKeptRange(fileState, from, to)
  if (direction === 'indent') resolver.reserve({ byteCount: getSpanLength(span) * whitespace.length })
  resolver.addIndentChange(fileState, { ...span, whitespace, direction })
}

/** Validates text that the model wrote for `range`, and splits it into lines for the destination file. */
function createLiteralLines(resolver: Resolver, rawText: string, range: FileSpan): NewLine[] {
  const { fileState } = range
  const { text } = findOverlappingMove(resolver.moves, fileState, range) ? resolver.target : fileState
  resolver.reserveText(rawText)
  resolver.validateText({ text: rawText, fileState, replacedSpan: range })
  const lineTexts = normalizeLineEndings(rawText, text).split('\n')
  const hasFinalNewline = lineTexts.at(-1) === ''
  if (hasFinalNewline) lineTexts.pop()

  const getEnding = (index: number): LineEnding | undefined => {
    if (!text.isEmpty) return undefined
    // An empty file has no line ending to inherit, so `rawText` determines the final newline.
    return hasFinalNewline || index < lineTexts.length - 1 ? '\n' : ''
  }
  return lineTexts.map(
    (lineText, index): NewLine => ({
      content: encode(lineText, text.format.encoding),
      ending: getEnding(index),
      anchor: NO_ANCHOR,
      flags: NO_FLAGS,
    }),
  )
}

interface InsertionPoint {
  /** The inserted lines are placed before the line at this index. */
  readonly lineIndex: number
  readonly side: Destination['side']
  /** The ending for inserted lines that have no line ending. */
  readonly ending: LineEnding
}

function resolveDestination(
  { verifier }: Resolver,
  fileState: FileState,
  { side, anchor }: Destination,
): InsertionPoint {
  const edgeLineIndex = side === 'append' ? fileState.text.lineCount - 1 : 0
  const span =
    anchor === undefined
      ? createLineSpan(edgeLineIndex)
      : verifier.verifyRange(fileState, anchor, anchor, 'keep')
  const lineIndex = side === 'after' || side === 'append' ? span.end : span.start
  return { lineIndex, side, ending: fileState.text.getEndingForNewLine(span.start) }
}

function createInsertion(
  { lineIndex, side, ending }: InsertionPoint,
  lines: readonly NewLine[],
): Span & { lines: NewLine[]; side: Destination['side'] } {
  const terminatedLines = lines.map((line) => ({ ...line, ending: line.ending ?? ending }))
  return { start: lineIndex, end: lineIndex, lines: terminatedLines, side }
}

/** Throws one error that covers both the source and the destination, so that one retry is enough. */
function verifySourceAndDestination(resolver: Resolver, source: FileState, item: MoveOrCopyItem): KeptRange {
  const replacement = item.operation === 'move' && source !== resolver.target ? '' : undefined
  const verifySource = (): KeptRange =>
    resolver.verifier.verifyKeptRange(source, item.from, item.to, replacement)
  const errors = [
    catchToolError(verifySource),
    findAmbiguousSourceError(resolver, source, item),
    catchToolError(() => resolveDestination(resolver, resolver.target, item.destination)),
  ].filter((error) => error !== undefined)
  if (errors.length > 0) throw errors.reduce(mergeErrors)
  return verifySource()
}

/**
 * The model may intend other lines if both anchors were reused from another file, or if both have a case
 * variant in the edited file. Returns an error that shows the lines of `source`, unless they are already acknowledged.
 */
function findAmbiguousSourceError(
  { context, target }: Resolver,
  source: FileState,
  { from, to }: AnchorRange,
): ToolError | undefined {
  const anchors = [from, to].map((name) => parseAnchor(name) ?? NO_ANCHOR)
  const areReused = anchors.every((anchor) => context.anchorAllocator.wasReused(anchor))
  const haveCaseVariants =
    source !== target && anchors.every((anchor) => findCaseVariant(target, anchor) !== undefined)
  if (!areReused && !haveCaseVariants) return undefined

  const lineIndexes = anchors.flatMap((anchor) => findAnchorSpan(source, anchor)?.start ?? [])
  if (lineIndexes.length < anchors.length) return undefined
  const rangeBytes = source.text.slice(Math.min(...lineIndexes), Math.max(...lineIndexes) + 1)
  const acknowledgement = hashAcknowledgement(`source ${from} ${to}`, rangeBytes)
  if (source.lineTable.isAcknowledged(acknowledgement)) return undefined
  return anchorErrors
    .ambiguousSource(from, { isReused: areReused })
    .withContext(source, lineIndexes.map(createLineSpan), acknowledgement)
}

/** Returns the lines of `span` in the encoding of `target`, without their anchors or endings. */
function copyLines(
  source: FileState,
  span: Span,
  target: FileState,
  operation: MoveOrCopyItem['operation'],
): NewLine[] {
  const sourceEncoding = source.text.format.encoding
  const targetEncoding = target.text.format.encoding
  return getLines(source, span).map(
    ({ content, flags }): NewLine => ({
      content:
        sourceEncoding === targetEncoding ? content : encode(decode(content, sourceEncoding), targetEncoding),
      ending: undefined,
      anchor: NO_ANCHOR,
      flags: getFlagsOfCopy(flags, operation),
    }),
  )
}
