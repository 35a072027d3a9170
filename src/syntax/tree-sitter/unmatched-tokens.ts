// Detects an edit that left a bracket, an `#if` or a block keyword without its counterpart.
import type { Diagnostic } from '../../hashline/syntax.ts'
import {
  BRACKET_PAIRS,
  type BracketPair,
  countOpenConditionals,
  countUnclosedBlocks,
  countUnclosedBrackets,
  createImbalanceDiagnostic,
  findImbalance,
  findIndentMismatchNearHunk,
  getHunkDeltas,
  type Imbalance,
  type LinesEdit,
} from '../brackets.ts'
import { createExtraTokenDiagnostic, createMissingTokenDiagnostic } from '../diagnostics.ts'
import type { DocumentEdit } from '../document.ts'
import { findDuplicatedBody } from './fix-candidates.ts'
import { getCode } from './lexical-check.ts'
import { getParseErrors } from './parse-errors.ts'
import type { SyntaxTree } from './syntax-tree.ts'

/** In a longer hunk, counting blocks by line patterns is unreliable unless the indentation confirms it. */
const MAX_UNCONFIRMED_HUNK_LINES = 20

function countUnclosedBracketTokens(tree: SyntaxTree, { open, close }: BracketPair): number {
  const { bracketCounts } = getParseErrors(tree)
  return (bracketCounts.get(open) ?? 0) - (bracketCounts.get(close) ?? 0)
}

/**
 * Confirms an imbalance in the characters of the hunks, which strings can distort. The tokens of the tree
 * must agree, unless the grammar's `lexicon` gives an exact count.
 * @param codeEdit The same edit, on the texts that `getCode` returns.
 */
function isImbalanceConfirmed(
  { before, after }: DocumentEdit<SyntaxTree>,
  codeEdit: LinesEdit,
  pair: BracketPair,
  { kind }: Imbalance,
): boolean {
  const { unbalancedTextPattern, lexicon } = after.grammar.diagnostics ?? {}
  if (unbalancedTextPattern || lexicon) {
    // Ignored text can start in one hunk and end in another, so the whole texts are compared too.
    const countBefore = countUnclosedBrackets(codeEdit.before.lines.text, pair, unbalancedTextPattern)
    const countAfter = countUnclosedBrackets(codeEdit.after.lines.text, pair, unbalancedTextPattern)
    if (countBefore === countAfter || (lexicon && countAfter === 0)) return false
    if (lexicon && countBefore === 0 && before.lines.lineCount > 0) return true
  }
  const unclosedCount = countUnclosedBracketTokens(after, pair)
  const unmatchedCount = kind === 'missing-token' ? unclosedCount : -unclosedCount
  return unmatchedCount > Math.abs(countUnclosedBracketTokens(before, pair))
}

export function findUnmatchedBracket(edit: DocumentEdit<SyntaxTree>): Diagnostic | undefined {
  const { before, after, hunks } = edit
  if (!after.root.hasError) return undefined
  const ignoredPattern = after.grammar.diagnostics?.unbalancedTextPattern
  const codeEdit = {
    before: { lines: getCode(before, hunks) },
    after: { lines: getCode(after, hunks) },
    hunks,
  }
  for (const pair of BRACKET_PAIRS) {
    const imbalance = findImbalance(codeEdit, (text) => countUnclosedBrackets(text, pair, ignoredPattern))
    if (!imbalance || !isImbalanceConfirmed(edit, codeEdit, pair, imbalance)) continue
    return (
      findDuplicatedBody(after.lines, imbalance.hunk) ??
      createImbalanceDiagnostic(after.lines, imbalance, pair.close)
    )
  }
  return undefined
}

/** Reports a missing or extra `#endif`, if the conditionals were balanced before the edit. */
export function findUnmatchedConditional(edit: DocumentEdit<SyntaxTree>): Diagnostic | undefined {
  const { before, after, hunks } = edit
  if (!after.grammar.hasPreprocessor) return undefined
  const hunk = hunks[getHunkDeltas(edit, countOpenConditionals).findIndex((delta) => delta !== 0)]
  if (!hunk || countOpenConditionals(before.lines.text) !== 0) return undefined
  const openCount = countOpenConditionals(after.lines.text)
  if (openCount < 0) return createExtraTokenDiagnostic(hunk.after.start, '#endif')
  // The parser confirms a missing `#endif`, unless the directives are masked.
  return openCount > 0 && (after.root.hasError || countOpenConditionals(after.maskedLines.text) === 0)
    ? createMissingTokenDiagnostic(hunk.after.start, '#endif')
    : undefined
}

/**
 * Locates a missing or extra closing keyword, which the parser detects only at the end of the file.
 * @param errors The errors of the text after the edit.
 */
export function findUnmatchedKeyword(
  edit: DocumentEdit<SyntaxTree>,
  errors: readonly Diagnostic[],
): Diagnostic | undefined {
  const { before, after } = edit
  const { closingKeywords = [], blockKeywordPattern, diagnosticScope } = after.grammar.diagnostics ?? {}
  const [defaultKeyword] = closingKeywords
  if (defaultKeyword === undefined) return undefined
  const imbalance = findImbalance(edit, (text) => countUnclosedBlocks(text, blockKeywordPattern))
  if (!imbalance) return undefined
  const reportedKeyword = closingKeywords.find((keyword) =>
    errors.some(({ kind, token }) => kind === imbalance.kind && token === keyword),
  )
  if (!reportedKeyword && before.root.hasError) return undefined

  const duplicatedBody = findDuplicatedBody(after.lines, imbalance.hunk)
  if (duplicatedBody) return duplicatedBody
  const { start, end } = imbalance.hunk.after
  if (diagnosticScope !== 'all' && end - start > MAX_UNCONFIRMED_HUNK_LINES) {
    if (before.lines.lineCount === 0 || findIndentMismatchNearHunk(after.lines, imbalance) === undefined)
      return undefined
  }
  const diagnostic = createImbalanceDiagnostic(after.lines, imbalance, reportedKeyword ?? defaultKeyword)
  if (reportedKeyword || closingKeywords.length === 1) return diagnostic
  const message = imbalance.kind === 'missing-token' ? 'a block is not closed' : 'a block is closed twice'
  return { kind: imbalance.kind, lineIndex: diagnostic.lineIndex, message }
}
