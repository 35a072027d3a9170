// The handlers of the items that search for text.

import type { OldStringItem, ReplaceAllItem, ReplaceInLineItem } from '../arguments/edit-item.ts'
import { searchErrors } from '../errors/error-messages.ts'
import { catchToolError, type ToolError } from '../errors/tool-error.ts'
import { expandSpan, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { findClosestMatch, findClosestName, type NameLocation } from './closest-match.ts'
import { findOverlappingMove } from './file-edits.ts'
import {
  createReplaceAllSummary,
  formatSkippedNames,
  listSkippedLines,
  truncateSkippedNames,
} from './replace-all-summary.ts'
import { MAX_MATCHES, type Resolver } from './resolver.ts'
import type { Match } from './search-replace.ts'
import { findUnreadLineError } from './unread-file.ts'

const MAX_AMBIGUOUS_MATCHES_SHOWN = 8
const MAX_STALE_FILES_SHOWN = 3

/** Handles `in`. The anchor may belong to the source file of a move. */
export function replaceInLine(resolver: Resolver, { anchor, oldText, newText }: ReplaceInLineItem): void {
  const fileState = resolver.getFileOfAnchor(anchor)
  const verifyLine = (): Span => resolver.verifier.verifyRange(fileState, anchor, anchor, 'keep')
  const error = catchToolError(verifyLine)
  if (error?.code === 'E_NOT_OBSERVED' && error.contexts.length === 0)
    throw findUnreadLineError(fileState, oldText) ?? error
  const span = verifyLine()
  const matches = resolver.findMatches(fileState, {
    oldText,
    newText,
    maxMatchCount: 2,
    lineIndex: span.start,
  })
  if (matches.length !== 1) {
    const difference =
      matches.length === 0 ? findClosestMatch(fileState.text, oldText, span).difference : undefined
    const line = { anchorName: anchor, lineIndex: span.start }
    throw searchErrors
      .notUniqueInLine(oldText, line, matches.length, difference)
      .withQuote(
        [{ source: fileState, spans: [span] }],
        searchErrors.notUniqueInLine(oldText, line, matches.length),
      )
      .withContext(fileState, [span])
  }
  resolver.validateText({ text: newText, fileState, replacedSpan: span, allowsRows: true })
  resolver.addMatches(fileState, matches, newText)
}

/** Handles `every` and `word`: in the edited file, in the `also_in` files, and in lines that the call moves. */
export function replaceAllMatches(
  resolver: Resolver,
  { oldText, newText, isWholeWord }: ReplaceAllItem,
): void {
  const { moves } = resolver
  const fullySearchedFiles = new Set([resolver.target, ...resolver.context.alsoIn])
  const moveSourceFiles = moves.map(({ source }) => source.fileState)
  const errors: ToolError[] = []
  const matchesByFile: Match[][] = []
  const skippedNames = new Map<string, NameLocation>()
  for (const fileState of new Set([...fullySearchedFiles, ...moveSourceFiles])) {
    const isInMovedLines = (span: Span): boolean => findOverlappingMove(moves, fileState, span) !== undefined
    const onSkippedName = (name: string, span: Span): void => {
      if (!skippedNames.has(name)) skippedNames.set(name, { name, fileState, span })
    }
    const matches = resolver.findMatches(fileState, {
      oldText,
      newText,
      kind: 'replaceAll',
      wholeName: isWholeWord ? { path: fileState.file.path, onSkippedName } : undefined,
      maxMatchCount: resolver.remainingMatchCount + 1,
      acceptsSpan: fullySearchedFiles.has(fileState) ? undefined : isInMovedLines,
    })
    const [firstMatch] = matches
    if (!firstMatch) continue
    matchesByFile.push(matches)
    resolver.validateText({ text: newText, fileState, replacedSpan: firstMatch })
    const error = catchToolError(() => resolver.verifier.verifyMatches(fileState, oldText, matches))
    if (error) errors.push(error)
    resolver.addMatches(fileState, matches, newText)
  }
  throwCombinedError(errors)
  const [firstSkipped] = skippedNames.values()
  if (matchesByFile.length > 0)
    resolver.summaryLines.push(createReplaceAllSummary(oldText, matchesByFile.flat(), skippedNames))
  else if (firstSkipped)
    throw searchErrors
      .onlyInLongerNames(oldText, formatSkippedNames(skippedNames.keys()), truncateSkippedNames(skippedNames))
      .withQuote(listSkippedLines(skippedNames), searchErrors.onlyInLongerNames(oldText, 'longer names'))
      .withContext(firstSkipped.fileState, [firstSkipped.span])
  else if (isWholeWord) throw createNameNotFoundError([...fullySearchedFiles], oldText)
  else throw createNotFoundError(resolver.target, oldText)
}

/** Handles `old_string`, which must match exactly once unless `replace_all` is set. */
export function replaceOldString(resolver: Resolver, { oldText, newText, replacesAll }: OldStringItem): void {
  if (replacesAll) {
    replaceAllMatches(resolver, { kind: 'replaceAll', oldText, newText, isWholeWord: false })
    return
  }
  const { target } = resolver
  const matches = resolver.findMatches(target, { oldText, newText, maxMatchCount: MAX_MATCHES })
  const [match] = matches
  if (!match) throw createNotFoundError(target, oldText)
  if (matches.length > 1) {
    const spans = matches.slice(0, MAX_AMBIGUOUS_MATCHES_SHOWN).map((span) => expandSpan(span, 1))
    throw searchErrors.ambiguousMatch(matches.length).withContext(target, spans)
  }
  resolver.verifier.verifyUniqueMatch(target, oldText, match)
  resolver.validateText({ text: newText, fileState: target, replacedSpan: match })
  resolver.addMatches(target, matches, newText)
}

/** Throws the first of `errors` with the acknowledgements of all of them, so that one retry is enough. */
function throwCombinedError(errors: readonly ToolError[]): void {
  const [firstError] = errors
  if (!firstError) return
  firstError.contexts = errors.flatMap(({ contexts }, index) =>
    index < MAX_STALE_FILES_SHOWN ? contexts : contexts.map((context) => ({ ...context, spans: [] })),
  )
  throw firstError
}

function createNotFoundError(fileState: FileState, oldText: string): ToolError {
  const { spans, difference } = findClosestMatch(fileState.text, oldText)
  // The differing character may be immediately outside the closest lines.
  const quotedLines = [{ source: fileState, spans: spans.map((span) => expandSpan(span, 1)) }]
  return searchErrors
    .notFound(oldText, difference)
    .withQuote(quotedLines, searchErrors.notFound(oldText, undefined))
    .withContext(fileState, spans)
}

function createNameNotFoundError(fileStates: readonly FileState[], oldText: string): ToolError {
  const closest = findClosestName(fileStates, oldText)
  const plainError = searchErrors.nameNotFound(oldText, undefined)
  if (!closest) return plainError
  const { name, fileState, span } = closest
  return searchErrors
    .nameNotFound(oldText, name)
    .withQuote([{ source: fileState, spans: [span] }], plainError)
    .withContext(fileState, [span])
}
