// A parser detects a missing or extra closing token far from its cause. These functions locate it by indentation.
import type { Diagnostic } from '../hashline/syntax.ts'
import { createExtraTokenDiagnostic, createMissingTokenDiagnostic } from './diagnostics.ts'
import type { DocumentEdit } from './document.ts'
import { getDistanceToHunks, type Hunk, type Lines, type Span } from './lines.ts'

export interface BracketPair {
  readonly open: string
  readonly close: string
}

export const BRACES: BracketPair = { open: '{', close: '}' }
export const PARENTHESES: BracketPair = { open: '(', close: ')' }
export const SQUARE_BRACKETS: BracketPair = { open: '[', close: ']' }
export const BRACKET_PAIRS: readonly BracketPair[] = [BRACES, PARENTHESES, SQUARE_BRACKETS]

/** A closing token that an edit left missing or extra, and the first hunk that contributes to that. */
export interface Imbalance {
  readonly kind: 'missing-token' | 'extra-token'
  readonly hunk: Hunk
}

export type LinesEdit = DocumentEdit<{ readonly lines: Lines }>

const BLOCK_START_PATTERN =
  /([{([]|(?<!elif .*)\b(do|then)( ?\|.*\|)?)\s*((\/\/|#) .*)?$|(^\s*|= )(def|class|module|if|unless|case|begin|while)\b(?!.*\bend$)[^{;]*$/
const BLOCK_END_PATTERN = /^\s*([})\]]|(end|fi|done|esac)\b(?![=:]))/
/** Lines inside a block that may have the same indentation as the line that opened it. */
const UNINDENTED_LINE_PATTERN =
  /^\s*($|[#/*{]|(case|default|else|elsif|elif|when|in|rescue|ensure|then|do)\b|[\w ]+:\s*$)/
/** Bounds the backtracking of the patterns above. */
const MAX_MATCHED_LENGTH = 300

function countOccurrences(text: string, character: string): number {
  let count = 0
  for (let offset = text.indexOf(character); offset >= 0; offset = text.indexOf(character, offset + 1))
    count++
  return count
}

/** Counts opening minus closing brackets, in strings and comments too, except in matches of `ignoredPattern`. */
export function countUnclosedBrackets(text: string, pair: BracketPair, ignoredPattern?: RegExp): number {
  const countedText = ignoredPattern ? text.replace(ignoredPattern, '') : text
  return countOccurrences(countedText, pair.open) - countOccurrences(countedText, pair.close)
}

/**
 * Counts the lines that appear to open a block minus those that appear to close one.
 * @param keywordPattern If defined, its matches are counted instead of lines. See
 * `DiagnosticRules.blockKeywordPattern`.
 */
export function countUnclosedBlocks(text: string, keywordPattern?: RegExp): number {
  if (keywordPattern)
    return text
      .matchAll(keywordPattern)
      .reduce(
        (count, { groups }) => count + Number(Boolean(groups?.open)) - Number(Boolean(groups?.close)),
        0,
      )
  return text.split('\n').reduce((count, line) => {
    const code = /^\s*#/.test(line) ? '' : line.slice(0, MAX_MATCHED_LENGTH)
    return count + Number(BLOCK_START_PATTERN.test(code)) - Number(BLOCK_END_PATTERN.test(code))
  }, 0)
}

/** Counts `#if` lines minus `#endif` lines. */
export function countOpenConditionals(text: string): number {
  const directives = text.match(/^[ \t]*#[ \t]*(if|endif)/gm) ?? []
  return directives.reduce((count, directive) => count + (directive.endsWith('endif') ? -1 : 1), 0)
}

/** Returns, for each hunk, the count of its new text minus the count of its old text. */
export function getHunkDeltas(
  { before, after, hunks }: LinesEdit,
  countUnclosed: (text: string) => number,
): number[] {
  return hunks.map(
    (hunk) =>
      countUnclosed(after.lines.getSpanText(hunk.after)) -
      countUnclosed(before.lines.getSpanText(hunk.before)),
  )
}

/** Returns undefined if the deltas of the hunks sum to 0. */
export function findImbalance(
  edit: LinesEdit,
  countUnclosed: (text: string) => number,
): Imbalance | undefined {
  const deltas = getHunkDeltas(edit, countUnclosed)
  const total = deltas.reduce((sum, delta) => sum + delta, 0)
  const hunk = edit.hunks[deltas.findIndex((delta) => delta * total > 0)]
  return hunk && { kind: total > 0 ? 'missing-token' : 'extra-token', hunk }
}

/**
 * Returns the lines before which the indentation requires a closing token, or the lines that contain an extra
 * closing token.
 */
function findIndentMismatches(lines: Lines, span: Span, kind: Imbalance['kind']): number[] {
  const lineIndexes: number[] = []
  const openBlockIndents: number[] = []
  for (let lineIndex = span.start; lineIndex < span.end; lineIndex++) {
    const text = lines.getLineText(lineIndex).slice(0, MAX_MATCHED_LENGTH)
    const indentLength = lines.getIndentLength(lineIndex)
    const isBlockStart = BLOCK_START_PATTERN.test(text)
    const isBlockEnd = BLOCK_END_PATTERN.test(text)
    const mayBeUnindented = UNINDENTED_LINE_PATTERN.test(text)
    if (mayBeUnindented && !isBlockEnd && !isBlockStart) continue

    const minClosedIndent = indentLength + (isBlockEnd || mayBeUnindented ? 1 : 0)
    while ((openBlockIndents.at(-1) ?? -1) >= minClosedIndent) {
      openBlockIndents.pop()
      if (kind === 'missing-token') lineIndexes.push(lineIndex)
    }
    if (openBlockIndents.at(-1) === indentLength) openBlockIndents.pop()
    else if (isBlockEnd && kind === 'extra-token') lineIndexes.push(lineIndex)
    if (isBlockStart) openBlockIndents.push(indentLength)
  }
  return lineIndexes
}

/** Returns the line, within 2 lines of the hunk, at which the indentation confirms the imbalance. */
export function findIndentMismatchNearHunk(lines: Lines, { kind, hunk }: Imbalance): number | undefined {
  const { start, end } = hunk.after
  const scannedSpan = {
    start: Math.max(start - 2000, 0),
    end: Math.min(end + 2, start + 8000, lines.lineCount),
  }
  return findIndentMismatches(lines, scannedSpan, kind).find(
    (lineIndex) => getDistanceToHunks(lineIndex, [hunk]) <= 2,
  )
}

/** Reports `closingToken` where the indentation confirms the imbalance, or else on the hunk's last line. */
export function createImbalanceDiagnostic(
  lines: Lines,
  imbalance: Imbalance,
  closingToken: string,
): Diagnostic {
  const { start, end } = imbalance.hunk.after
  const lineIndex = findIndentMismatchNearHunk(lines, imbalance) ?? Math.max(end - 1, start)
  return imbalance.kind === 'missing-token'
    ? createMissingTokenDiagnostic(lineIndex, closingToken)
    : createExtraTokenDiagnostic(lineIndex, closingToken)
}
