// Finds the likeliest declaration of a name without a parser, from the text around each occurrence.
import { createLineSpan, expandSpan, getSpanLength, type Span } from '../span.ts'
import { findBlockStartingAt } from './blocks.ts'
import { DEFAULT_MAX_ROW_LENGTH } from './row-text.ts'
import type { Text } from './text.ts'

export interface DeclarationMatch {
  /**
   * The lines to show for each of the highest-ranked occurrences, whose own line is `lineIndex`. A span is empty if
   * the row of that line would be truncated before the name.
   */
  readonly spans: readonly (Span & { readonly lineIndex: number })[]
  /** False if the name occurs only in uses, imports or comments. */
  readonly isDeclaration: boolean
}

interface Occurrence {
  readonly lineIndex: number
  readonly column: number
  readonly rank: number
  readonly indentLength: number
}

/** The likelihood that an occurrence is the declaration. */
const Rank = { COMMENT: 0, USE: 1, BINDING: 2, SIGNATURE: 3, KEYWORD: 4 } as const

const MAX_DECLARATIONS = 5
const MAX_OCCURRENCES = 20_000
const MAX_QUALIFIERS = 24
const MAX_NAME_LENGTH = 200
const MAX_BLOCK_LINES = 2000
const MAX_PREFIX_LINES = 30
const CONTEXT_LINES = 3
/** The number of characters on each side of an occurrence that determine its rank. */
const WINDOW_LENGTH = 160

const KEYWORD_PATTERN =
  /(^|[\s(#@\\])(def\w*|fn|func?|function|sub|proc(edure)?|subroutine|method|macro|mixin|class|struct|union|enum|interface|trait|protocol|object|record|(new)?type|data|module|namespace|package|const|let|var|val|table|view|index|trigger|exists|message|service|rpc|contract|task|newcommand)\*?[\s{]+(\([^)]*\) )?(\w+(\.|::?))*[$@*\\"'`(]?$/i
const COMMENT_PATTERN = /^\s*(\/\/|\/?\*\s|\/\*|#(?!\s*define\b)\s|--\s|;|%|<!--|\.\. )|\s(\/\/|#|--) /
const USE_PREFIX_PATTERN =
  /^\s*(import|from|use|using|require|include|return|throw|await|yield|else|if|case|drop|alter|end|call)\b|\bnew $/i
const UNDERLINE_PATTERN = /^([=~^"'*+#-])\1{2,}\s*$/
const PREFIX_LINE_PATTERN = /^\s*(\/\/|\/?\*|#|--|;|%|@|\[\w)/

function rankOccurrence(precedingText: string, followingText: string, nextLine: string): number {
  if (precedingText.trim() === '' && followingText.trim() === '' && UNDERLINE_PATTERN.test(nextLine))
    return Rank.KEYWORD
  if (/^(=+ |\[+|\\\w*section\*?\{)$/.test(precedingText) && /^[\]}= ]*$/.test(followingText))
    return Rank.KEYWORD
  if (COMMENT_PATTERN.test(precedingText)) return Rank.COMMENT
  if (USE_PREFIX_PATTERN.test(precedingText)) return Rank.USE
  if (KEYWORD_PATTERN.test(precedingText)) return Rank.KEYWORD
  const startsLine = /^\s*(- )?(\w+(\.|::))*[$@*"'`]?$/.test(precedingText)
  const followsType = /^\s*[\w@][\w\s<>[\],.:*&?@]*[\s*&](\w+::)*\$?$/.test(precedingText)
  if ((startsLine || followsType) && /^\s*(\(.*\)[^;()]*\{\s*|::\s.*)$/.test(followingText))
    return Rank.SIGNATURE
  if (followsType && /^\s*\(/.test(followingText) && !/[,:]\s*$/.test(precedingText)) return Rank.SIGNATURE
  if (startsLine && /^["'`]?\??\s*(:(?!:)|[:?+]?=(?!=)|<-|\{)/.test(followingText)) return Rank.BINDING
  return followsType && /^(\[.*\])?\s*(;|=(?!=))/.test(followingText) ? Rank.BINDING : Rank.USE
}

/** Returns the first occurrence on each line of `scope` that is not part of a longer name. */
function findOccurrences(text: Text, name: string, scope: Span, flags: string): Occurrence[] {
  const scopeText = text.toString(scope.start, scope.end)
  const startBoundary = /^\w/.test(name) ? String.raw`(?<!\w)` : ''
  const endBoundary = /\w$/.test(name) ? String.raw`(?!\w)` : ''
  const pattern = new RegExp(startBoundary + RegExp.escape(name) + endBoundary, `g${flags}`)
  const findLineEnd = (offset: number): number => {
    const newlineOffset = scopeText.indexOf('\n', offset)
    return newlineOffset < 0 ? scopeText.length : newlineOffset
  }
  const occurrences: Occurrence[] = []
  let lineIndex = scope.start
  let lineStart = 0
  let lineEnd = findLineEnd(0)
  for (let match = pattern.exec(scopeText); match; match = pattern.exec(scopeText)) {
    for (; lineEnd < match.index; lineIndex++) {
      lineStart = lineEnd + 1
      lineEnd = findLineEnd(lineStart)
    }
    const precedingText = scopeText.slice(Math.max(lineStart, match.index - WINDOW_LENGTH), match.index)
    const followingText = scopeText.slice(
      pattern.lastIndex,
      Math.min(lineEnd, pattern.lastIndex + WINDOW_LENGTH),
    )
    const [nextLine = ''] = scopeText.slice(lineEnd + 1, lineEnd + WINDOW_LENGTH).split('\n', 1)
    const rank = rankOccurrence(precedingText, followingText, nextLine)
    occurrences.push({
      lineIndex,
      column: match.index - lineStart,
      rank,
      indentLength: precedingText.search(/\S|$/),
    })
    if (occurrences.length === MAX_OCCURRENCES) break
    pattern.lastIndex = Math.max(lineEnd, pattern.lastIndex)
  }
  return occurrences
}

const isDeclaration = ({ rank }: Occurrence): boolean => rank >= Rank.BINDING

const compareByRank = (firstOccurrence: Occurrence, secondOccurrence: Occurrence): number =>
  secondOccurrence.rank - firstOccurrence.rank || firstOccurrence.indentLength - secondOccurrence.indentLength

const compareByDepth = (firstOccurrence: Occurrence, secondOccurrence: Occurrence): number =>
  Number(isDeclaration(secondOccurrence)) - Number(isDeclaration(firstOccurrence)) ||
  firstOccurrence.indentLength - secondOccurrence.indentLength ||
  secondOccurrence.rank - firstOccurrence.rank

/** Returns the occurrences with the highest rank or, inside a block, the least indented declarations. */
function findBestOccurrences(text: Text, name: string, scope: Span): Occurrence[] {
  if (name === '') return []
  const exactOccurrences = findOccurrences(text, name, scope, '')
  const occurrences = exactOccurrences.length > 0 ? exactOccurrences : findOccurrences(text, name, scope, 'i')
  const compare = scope.start > 0 ? compareByDepth : compareByRank
  const [bestOccurrence] = occurrences.sort(compare)
  if (!bestOccurrence) return []
  const maxCount =
    isDeclaration(bestOccurrence) && bestOccurrence.column < WINDOW_LENGTH ? MAX_DECLARATIONS : 1
  return occurrences.filter((occurrence) => compare(occurrence, bestOccurrence) === 0).slice(0, maxCount)
}

const isDeclared = ([bestOccurrence]: readonly Occurrence[]): boolean =>
  bestOccurrence !== undefined && isDeclaration(bestOccurrence)

/** Searches for the last component of `name` in the block that its qualifiers declare, or else in `scope`. */
function findQualifiedOccurrences(text: Text, name: string, scope: Span): Occurrence[] {
  const literalOccurrences = findBestOccurrences(text, name, scope)
  const qualifiers = name.split(/\.|::|->|#/).slice(-MAX_QUALIFIERS - 1)
  const lastName = qualifiers.pop() ?? ''
  if (qualifiers.length === 0 || isDeclared(literalOccurrences)) return literalOccurrences
  let innerScope = scope
  for (const qualifier of qualifiers) {
    const occurrences = findBestOccurrences(text, qualifier, innerScope)
    const lineIndex = isDeclared(occurrences) ? occurrences[0]?.lineIndex : undefined
    if (lineIndex === undefined) continue
    const block = findBlockStartingAt(text, lineIndex, innerScope.end - lineIndex - 1)
    if (getSpanLength(block) > 1) innerScope = { start: block.start + 1, end: block.end }
  }
  for (const candidateScope of new Set([innerScope, scope])) {
    const occurrences = findBestOccurrences(text, lastName, candidateScope)
    if (isDeclared(occurrences)) return occurrences
  }
  return literalOccurrences.length > 0 ? literalOccurrences : findBestOccurrences(text, lastName, innerScope)
}

/** Returns the indented block at a declaration with the comments above it, or else a few lines of context. */
function getShownSpan(text: Text, { lineIndex, column, rank }: Occurrence): Span {
  if (column + MAX_NAME_LENGTH > DEFAULT_MAX_ROW_LENGTH) return { start: lineIndex, end: lineIndex }
  const block = findBlockStartingAt(text, lineIndex, MAX_BLOCK_LINES)
  if (rank < Rank.BINDING || getSpanLength(block) === 1)
    return expandSpan(createLineSpan(lineIndex), CONTEXT_LINES)
  const minStart = Math.max(lineIndex - MAX_PREFIX_LINES, 0)
  let start = lineIndex
  while (start > minStart && PREFIX_LINE_PATTERN.test(text.getLineText(start - 1, WINDOW_LENGTH))) start--
  return { start, end: block.end }
}

/** Searches the lines of `scope` for `name`, which may be qualified. Returns undefined if it does not occur. */
export function searchDeclaration(text: Text, name: string, scope: Span): DeclarationMatch | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined
  const occurrences = findQualifiedOccurrences(text, name, scope)
  if (occurrences.length === 0) return undefined
  return {
    spans: occurrences.map((occurrence) => ({
      ...getShownSpan(text, occurrence),
      lineIndex: occurrence.lineIndex,
    })),
    isDeclaration: isDeclared(occurrences),
  }
}
