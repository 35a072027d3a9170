// Search and replace for `in`, `every`, `word` and `old_string`. Searches run on the normalized text
// (UTF-8 with LF endings), so a newline in the search text matches any line ending.

import { NO_ANCHOR } from '../anchors/anchor.ts'
import { getElement } from '../arrays.ts'
import { findOccurrences } from '../rename/find-occurrences.ts'
import type { LexicalContext } from '../rename/scanner.ts'
import type { Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { combineFlags, getFlagsAfterReplacement, NO_FLAGS } from '../state/line-flags.ts'
import { createPreservingEncoder, encode, UTF8 } from '../text/codec.ts'
import type { Text } from '../text/text.ts'
import type { NewLine, Splice } from './splice.ts'

/** One occurrence of a search text. The span covers the lines that contain it. */
export interface Match extends Span {
  /** The text that was searched. */
  readonly normalizedText: Text
  /** `startOffset` and `endOffset` are the half-open byte range in `normalizedText`. */
  readonly startOffset: number
  readonly endOffset: number
  /** The replacement, with normalized line endings. */
  readonly newText: string
  readonly itemIndex: number
  readonly kind: 'replaceOne' | 'replaceAll'
  /** Set for a match of `word`. */
  readonly context?: LexicalContext | undefined
}

/** Converts CRLF in `input` to LF, and also a bare CR if that is the file's line ending. */
export function normalizeLineEndings(input: string, { format }: Text): string {
  return input.replace(format.usesBareCr ? /\r\n?/g : /\r\n/g, '\n')
}

export interface WholeNameSearch {
  readonly path: string
  /** Called for each occurrence of a longer name that contains `oldText`, if `acceptsSpan` accepts it. */
  onSkippedName(name: string, span: Span): void
}

export interface SearchOptions {
  readonly oldText: string
  /** `newText`, `itemIndex` and `kind` are copied into each match. */
  readonly newText?: string
  readonly itemIndex?: number
  readonly kind?: Match['kind']
  /** If set, `oldText` matches only as a whole name, by the lexical rules of the file at `path`. */
  readonly wholeName?: WholeNameSearch | undefined
  /** If set, a match is skipped unless this returns true for its span. */
  readonly acceptsSpan?: ((span: Span) => boolean) | undefined
  readonly maxMatchCount: number
  /** If set, only this line is searched, and overlapping occurrences count separately. */
  readonly lineIndex?: number
}

/** Yields the occurrences of `oldText` in `bytes`, regardless of name boundaries. */
function* findSubstrings(
  bytes: Buffer,
  { oldText, newText, allowsOverlap }: { oldText: string; newText: string; allowsOverlap: boolean },
): Generator<{
  kind: 'match'
  startOffset: number
  endOffset: number
  newText: string
  context?: undefined
}> {
  const needle = encode(oldText, UTF8)
  const step = allowsOverlap ? 1 : needle.length
  for (let offset = bytes.indexOf(needle); offset >= 0; offset = bytes.indexOf(needle, offset + step))
    yield { kind: 'match', startOffset: offset, endOffset: offset + needle.length, newText }
}

/** Returns the first `maxMatchCount` matches of `search` in `text`, in order. */
export function findMatches(
  text: Text,
  search: SearchOptions,
  normalizedText = text.toNormalizedText(),
): Match[] {
  const { itemIndex = 0, kind = 'replaceOne', wholeName, lineIndex } = search
  const oldText = normalizeLineEndings(search.oldText, text)
  const replacement = normalizeLineEndings(search.newText ?? '', text)
  const haystack =
    lineIndex === undefined
      ? normalizedText.slice(0, normalizedText.lineCount)
      : normalizedText.getLineBytes(lineIndex)
  const haystackOffset = normalizedText.getLineOffset(lineIndex ?? 0)
  const occurrences = wholeName
    ? findOccurrences(wholeName.path, haystack, { oldText, newText: replacement })
    : findSubstrings(haystack, { oldText, newText: replacement, allowsOverlap: lineIndex !== undefined })

  const matches: Match[] = []
  for (const occurrence of occurrences) {
    const startOffset = haystackOffset + occurrence.startOffset
    const endOffset = haystackOffset + occurrence.endOffset
    const start = normalizedText.getLineIndexAt(startOffset)
    const end = normalizedText.getLineIndexAt(endOffset - 1) + 1
    if (search.acceptsSpan?.({ start, end }) === false) continue
    if (occurrence.kind === 'skipped') {
      wholeName?.onSkippedName(occurrence.name, { start, end })
      continue
    }
    const { newText, context } = occurrence
    matches.push({ normalizedText, startOffset, endOffset, start, end, newText, itemIndex, kind, context })
    if (matches.length >= search.maxMatchCount) break
  }
  return matches
}

/** Applies the matches from `firstMatchIndex` that share lines, and returns those lines as one string. */
function replaceAdjacentMatches(
  text: Text,
  matches: readonly Match[],
  firstMatchIndex: number,
): { newText: string; end: number; nextMatchIndex: number } {
  const { start, normalizedText } = getElement(matches, firstMatchIndex)
  let end = start + 1
  let offset = normalizedText.getLineOffset(start)
  let newText = ''
  let endsMidLine = false
  let matchIndex = firstMatchIndex
  for (; matchIndex < matches.length; matchIndex++) {
    const match = getElement(matches, matchIndex)
    if (match.start >= end) break
    const chunk = normalizedText.bytes.toString(UTF8, offset, match.startOffset) + match.newText
    newText += chunk
    if (chunk !== '') endsMidLine = !chunk.endsWith('\n')
    offset = match.endOffset
    // If the match removed a newline that the replacement does not restore, the next line is joined to this one.
    const joinsNextLine = endsMidLine && offset === normalizedText.lineOffsets[match.end]
    end = joinsNextLine ? Math.min(match.end + 1, text.lineCount) : match.end
  }
  newText += normalizedText.bytes.toString(UTF8, offset, normalizedText.getLineOffset(end))
  return { newText, end, nextMatchIndex: matchIndex }
}

/** Returns one splice for the sorted `matches` from `firstMatchIndex` that share lines, and the index after them. */
export function createMatchSplice(
  { text, lineTable }: FileState,
  matches: readonly Match[],
  firstMatchIndex: number,
  customEncoder?: (lineText: string) => Buffer,
): { splice: Splice<NewLine>; nextMatchIndex: number } {
  const { start, itemIndex } = getElement(matches, firstMatchIndex)
  const { newText, end, nextMatchIndex } = replaceAdjacentMatches(text, matches, firstMatchIndex)
  const lineTexts = newText.split('\n')
  const hasFinalNewline = lineTexts.at(-1) === ''
  if (hasFinalNewline) lineTexts.pop()

  const encodeLine = customEncoder ?? createPreservingEncoder(text.slice(start, end), text.format.encoding)
  const appliedMatches = matches.slice(firstMatchIndex, nextMatchIndex)
  const isReplaceAll = appliedMatches.every(({ kind }) => kind === 'replaceAll')
  const hasRenamedString = appliedMatches.some(({ context }) => context === 'string')
  // A replace-all within one line keeps that line's anchor.
  const keepsAnchor = isReplaceAll && end - start === 1 && lineTexts.length === 1
  let oldFlags = NO_FLAGS
  for (let lineIndex = start; lineIndex < end; lineIndex++)
    oldFlags = combineFlags(oldFlags, lineTable.getLineState(lineIndex).flags)
  const lastEnding = hasFinalNewline ? text.getEndingForNewLine(end - 1) : ''
  const lines = lineTexts.map(
    (lineText, offset): NewLine => ({
      content: encodeLine(lineText),
      ending: offset === lineTexts.length - 1 ? lastEnding : undefined,
      anchor: keepsAnchor ? lineTable.getAnchor(start) : NO_ANCHOR,
      flags: getFlagsAfterReplacement(oldFlags),
      hasRenamedString,
    }),
  )
  return {
    splice: { start, end, lines, kind: isReplaceAll ? 'replaceAll' : 'replaceOne', itemIndex },
    nextMatchIndex,
  }
}
