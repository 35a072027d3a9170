// Applies `indent` and `dedent` items, after the other items of the call have become splices.

import { getElement } from '../arrays.ts'
import { argumentErrors, searchErrors } from '../errors/error-messages.ts'
import { catchToolError } from '../errors/tool-error.ts'
import { getFileSupportStatus } from '../file-support.ts'
import { createLineSpan, findMatchingSpans, getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { getFlagsAfterIndent } from '../state/line-flags.ts'
import type { Syntax } from '../syntax.ts'
import { decode, encode } from '../text/codec.ts'
import { type CopySplice, findOverlappingMove, type IndentChange } from './file-edits.ts'
import { type ItemErrors, recordOverlapErrors } from './overlaps.ts'
import type { Resolver } from './resolver.ts'
import { getLine, type NewLine } from './splice.ts'

/** Reindents each line at its destination, and records the errors of the items in `errors`. */
export function applyIndentChanges(resolver: Resolver, errors: ItemErrors): void {
  for (const [fileState, { indentChanges }] of resolver.editsByFile) {
    indentChanges.sort((firstChange, secondChange) => firstChange.start - secondChange.start)
    recordOverlapErrors(indentChanges, (span) => span, errors)
    for (const change of indentChanges) {
      if (errors.has(change.itemIndex)) continue
      const error = catchToolError(() => new Indenter(resolver, fileState, change).reindentLines())
      if (error) errors.set(change.itemIndex, error)
    }
  }
}

const isBlankLine = ({ text }: FileState, lineIndex: number): boolean =>
  text.getLineText(lineIndex).trim() === ''

function lacksPrefix(
  fileState: FileState,
  lineIndex: number,
  { direction, whitespace }: IndentChange,
): boolean {
  if (direction === 'indent' || isBlankLine(fileState, lineIndex)) return false
  return !fileState.text.getLineText(lineIndex).startsWith(whitespace)
}

/** Returns the lines of `change` that must not be reindented, because that would change the value of a string. */
function findProtectedLines(
  syntax: Syntax | undefined,
  fileState: FileState,
  change: IndentChange,
): Set<number> {
  if (!syntax || getFileSupportStatus(syntax, fileState) !== 'supported') return new Set()
  const protectedLines = new Set(syntax.findLinesInStrings(fileState.source, change))
  if (protectedLines.size === 0) return protectedLines
  // A range that is entirely inside a string is necessarily intended to change that string.
  if (protectedLines.size === getSpanLength(change)) return new Set()

  const indentableLines = new Set(syntax.findLinesInIndentableStrings(fileState.source, change))
  for (const span of findMatchingSpans(change, (lineIndex) => indentableLines.has(lineIndex))) {
    if (findMatchingSpans(span, (lineIndex) => lacksPrefix(fileState, lineIndex, change)).length > 0) continue
    for (let lineIndex = span.start; lineIndex < span.end; lineIndex++) protectedLines.delete(lineIndex)
  }
  return protectedLines
}

/** Applies one `IndentChange`. */
class Indenter {
  readonly #resolver: Resolver
  readonly #fileState: FileState
  readonly #change: IndentChange
  readonly #moves: readonly CopySplice[]
  /** For a copy within the edited file, the original lines are reindented instead. */
  readonly #copiesToOtherFile: readonly CopySplice[]
  /** By line index: the index of the splice that replaces the line or text in it. */
  readonly #replacementIndexes = new Map<number, number>()

  constructor(resolver: Resolver, fileState: FileState, change: IndentChange) {
    this.#resolver = resolver
    this.#fileState = fileState
    this.#change = change
    this.#moves = resolver.moves
    this.#copiesToOtherFile = resolver.copies.filter(
      ({ source, kind }) =>
        kind !== 'moved' && source.fileState === fileState && fileState !== resolver.target,
    )
    for (const [spliceIndex, { start, end, kind }] of resolver.getEdits(fileState).splices.entries()) {
      if (kind === 'moved') continue
      for (let lineIndex = Math.max(start, change.start); lineIndex < Math.min(end, change.end); lineIndex++)
        this.#replacementIndexes.set(lineIndex, spliceIndex)
    }
  }

  /** Throws a `ToolError` at the first line that cannot be reindented. */
  reindentLines(): void {
    const { context, verifier } = this.#resolver
    const protectedLines = findProtectedLines(context.syntax, this.#fileState, this.#change)
    if (protectedLines.size > 0)
      verifier.addNote('The contents of multi-line strings were not reindented.', {
        kind: 'stringsNotReindented',
      })
    for (let lineIndex = this.#change.start; lineIndex < this.#change.end; lineIndex++) {
      if (!protectedLines.has(lineIndex) && !isBlankLine(this.#fileState, lineIndex))
        this.#reindentLine(lineIndex)
    }
  }

  #reindentLine(lineIndex: number): void {
    const resolver = this.#resolver
    const fileState = this.#fileState
    const span = createLineSpan(lineIndex)
    const copies = this.#copiesToOtherFile.filter(({ source }) => containsLine(source, lineIndex))
    const move = findOverlappingMove(this.#moves, fileState, span)
    for (const copy of copies) this.#reindentCopiedLine(copy, lineIndex)
    if (copies.length > 0 && !move) return

    const replacementIndex = this.#replacementIndexes.get(lineIndex)
    if (replacementIndex !== undefined)
      this.#reindentReplacement(replacementIndex, lineIndex, move ? resolver.target : fileState)
    else if (move) this.#reindentCopiedLine(move, lineIndex)
    else if (resolver.acceptsAnchoredItems(fileState)) {
      const lines = [this.#applyChange(getLine(fileState, lineIndex), lineIndex, fileState)]
      resolver
        .getEdits(fileState)
        .splices.push({ ...span, lines, kind: 'indent', itemIndex: this.#change.itemIndex })
    } else throw argumentErrors.indentOutsideMovedLines(fileState.file.path)
  }

  #reindentCopiedLine({ lines, source }: CopySplice, lineIndex: number): void {
    const offset = lineIndex - source.start
    lines[offset] = this.#applyChange(getElement(lines, offset), lineIndex, this.#resolver.target)
  }

  /** Text that the model wrote is never reindented, so only the first line of a replacement of matches is. */
  #reindentReplacement(spliceIndex: number, lineIndex: number, outputFile: FileState): void {
    const { splices } = this.#resolver.getEdits(this.#fileState)
    const splice = getElement(splices, spliceIndex)
    if (splice.kind === 'literal') return
    if (lineIndex > splice.start) throw argumentErrors.overlappingItem(splice.itemIndex)
    const [firstLine] = splice.lines
    const lineText = firstLine ? decode(firstLine.content, outputFile.text.format.encoding) : ''
    if (!firstLine || lineText.trim() === '') return
    const line = this.#applyChange(firstLine, lineIndex, outputFile)
    if (this.#change.direction === 'dedent' && !lineText.startsWith(this.#change.whitespace))
      throw argumentErrors.overlappingItem(splice.itemIndex)
    splices[spliceIndex] = { ...splice, lines: splice.lines.with(0, line) }
  }

  /** `line` derives from the line at `lineIndex`, and is in the encoding of `outputFile`. */
  #applyChange(line: NewLine, lineIndex: number, outputFile: FileState): NewLine {
    const { direction, whitespace } = this.#change
    if (lacksPrefix(this.#fileState, lineIndex, this.#change))
      throw searchErrors
        .lacksIndent(lineIndex, whitespace)
        .withContext(this.#fileState, [createLineSpan(lineIndex)])
    const prefix = encode(whitespace, outputFile.text.format.encoding)
    const content =
      direction === 'indent' ? Buffer.concat([prefix, line.content]) : line.content.subarray(prefix.length)
    return { ...line, content, flags: getFlagsAfterIndent(line.flags) }
  }
}

const containsLine = ({ start, end }: Span, lineIndex: number): boolean =>
  start <= lineIndex && lineIndex < end
