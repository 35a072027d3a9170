// Scans a text in which comments and literals are masked, so that every remaining bracket is code.
import type { Diagnostic } from '../../hashline/syntax.ts'
import {
  BRACKET_PAIRS,
  countUnclosedBrackets,
  createImbalanceDiagnostic,
  findImbalance,
} from '../brackets.ts'
import {
  createExtraTokenDiagnostic,
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  findAddedDiagnostic,
} from '../diagnostics.ts'
import type { DocumentEdit } from '../document.ts'
import { findOwnCommentStart } from '../file-header.ts'
import { maskText } from '../lexical/lexer.ts'
import { Lines, type Span } from '../lines.ts'

/**
 * Returns `lines` with the same offsets, and with each match of `tokenPattern` masked: by spaces if it
 * matches the group `comment`, and otherwise by underscores.
 */
export function maskTokens(lines: Lines, tokenPattern: RegExp): Lines {
  let text = ''
  for (const { 0: token, index, groups } of lines.text.matchAll(tokenPattern))
    text += lines.text.slice(text.length, index) + maskText(token, groups?.comment === undefined ? '_' : ' ')
  return new Lines(text + lines.text.slice(text.length))
}

/** Returns the lines of a range of offsets, or undefined if they contain any other code except a final `;`. */
export function findWholeLines(code: Lines, startOffset: number, endOffset: number): Span | undefined {
  const start = code.getLineIndex(startOffset)
  const lastLineIndex = code.getLineIndex(endOffset - 1)
  const trailingText = code.text.slice(endOffset, code.getEndOffset(lastLineIndex))
  if (code.getContentOffset(start) < startOffset || !/^[\s;]*$/.test(trailingText)) return undefined
  return { start, end: lastLineIndex + 1 }
}

export interface Brackets {
  /** Maps the offset of each closed opening bracket to that of its closing bracket. */
  readonly closeOffsets: ReadonlyMap<number, number>
  /** The unmatched brackets, and the quotes that remain unmasked because they are not closed. */
  readonly diagnostics: readonly Diagnostic[]
}

export function matchBrackets(code: Lines): Brackets {
  const closeOffsets = new Map<number, number>()
  const diagnostics: Diagnostic[] = []
  const openBrackets: { readonly offset: number; readonly close: string }[] = []
  for (const { 0: character, index } of code.text.matchAll(/[{}()[\]"']/g)) {
    const pair = BRACKET_PAIRS.find(({ open }) => open === character)
    const innermostBracket = openBrackets.at(-1)
    if (pair) openBrackets.push({ offset: index, close: pair.close })
    else if (innermostBracket?.close === character) {
      closeOffsets.set(innermostBracket.offset, index)
      openBrackets.pop()
    } else if (/["']/.test(character))
      diagnostics.push(createGenericDiagnostic(code.getLineIndex(index), 'unclosedString'))
    else diagnostics.push(createExtraTokenDiagnostic(code.getLineIndex(index), character))
  }
  for (const { offset, close } of openBrackets)
    diagnostics.push(createMissingTokenDiagnostic(code.getLineIndex(offset), close))
  return { closeOffsets, diagnostics }
}

interface MaskedDocument {
  readonly lines: Lines
  readonly code: Lines
}

/** Reports a kind of bracket whose count the edit changed, in a text that was balanced before it. */
export function findUnbalancedBracket({
  before,
  after,
  hunks,
}: DocumentEdit<MaskedDocument>): Diagnostic | undefined {
  const codeEdit = { before: { lines: before.code }, after: { lines: after.code }, hunks }
  for (const pair of BRACKET_PAIRS) {
    const countUnclosed = (text: string): number => countUnclosedBrackets(text, pair)
    if (countUnclosed(before.code.text) !== 0 || countUnclosed(after.code.text) === 0) continue
    const imbalance = findImbalance(codeEdit, countUnclosed)
    if (imbalance) return createImbalanceDiagnostic(after.lines, imbalance, pair.close)
  }
  return undefined
}

/** Implements `Syntax.findNewDiagnostic` for documents that can list all their errors. */
export function findNewMaskedDiagnostic(
  edit: DocumentEdit<MaskedDocument & { collectDiagnostics(): readonly Diagnostic[] }>,
): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const diagnostics = after.collectDiagnostics()
  if (diagnostics.length === 0) return undefined
  const addedDiagnostic = findAddedDiagnostic(before.collectDiagnostics(), diagnostics, hunks)
  if (!addedDiagnostic || /["']/.test(after.code.text)) return addedDiagnostic
  return findUnbalancedBracket(edit) ?? addedDiagnostic
}

/** Like `findCommentPrefix`, for a language that also has block comments. */
export function findMaskedCommentPrefix(
  { lines, code }: MaskedDocument,
  lineIndex: number,
): { start: number; prefixLength: number } {
  const comments: Span[] = []
  let end = lineIndex
  let isInBlockComment = false
  for (let index = lineIndex - 1; index >= 0 && code.getLineText(index).trim() === ''; index--) {
    const text = lines.getLineText(index).trim()
    if (text === '' && !isInBlockComment) break
    isInBlockComment = (isInBlockComment || /^(?!\/\/).*(\*\/|#>)$/.test(text)) && !/^(\/\*|<#)/.test(text)
    if (isInBlockComment) continue
    comments.push({ start: index, end })
    end = index
  }
  const start = findOwnCommentStart(lines, comments.reverse()) ?? lineIndex
  return { start, prefixLength: lines.getStartOffset(lineIndex) - lines.getStartOffset(start) }
}
