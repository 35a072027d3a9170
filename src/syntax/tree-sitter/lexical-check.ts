// Applies a grammar's lexicon and line rules to an edit.
import type { Diagnostic } from '../../hashline/syntax.ts'
import {
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
  findAddedDiagnostic,
} from '../diagnostics.ts'
import type { DocumentEdit } from '../document.ts'
import { findMisplacedDirectives, maskDirectives, maskOtherBranches } from '../lexical/directives.ts'
import { maskLiterals } from '../lexical/lexer.ts'
import { findLineRuleViolations } from '../lexical/line-rules.ts'
import { type Hunk, Lines, type Span, splitHunkSpans } from '../lines.ts'
import type { SyntaxTree } from './syntax-tree.ts'

/** An edit can invalidate a later line, for example across a comment, or by adding a section to an `asm`. */
const CHECKED_LINES_AFTER_HUNK = 20

const maskedTextCache = new WeakMap<SyntaxTree, string>()

/** Returns the text of `tree` with its comments and literals masked, if its grammar has a lexicon. */
function getMaskedText(tree: SyntaxTree): string | undefined {
  const lexicon = tree.grammar.diagnostics?.lexicon
  if (!lexicon) return undefined
  const maskedText = maskedTextCache.get(tree) ?? maskLiterals(tree.lines.text, lexicon)
  maskedTextCache.set(tree, maskedText)
  return maskedText
}

/**
 * Returns the text of `tree` with its comments and literals masked, and with one branch of each `#if`.
 * Without a lexicon, returns the text unchanged.
 */
export function getCode(tree: SyntaxTree, hunks: readonly Hunk[]): Lines {
  const { lines, grammar } = tree
  const code = getMaskedText(tree)
  if (code === undefined) return lines
  if (!grammar.hasPreprocessor) return new Lines(code)
  // Several hunks may depend on each other across conditionals. The first starts at one offset in both texts.
  const editedLineIndex = hunks.length === 1 ? hunks[0]?.after.start : undefined
  return new Lines(maskOtherBranches(code, lines.getStartOffset(editedLineIndex ?? 0)))
}

/** Reports a block comment that `edit` left open. */
export function findNewUnclosedComment({ before, after }: DocumentEdit<SyntaxTree>): Diagnostic | undefined {
  const offset = getMaskedText(after)?.indexOf('/*') ?? -1
  if (offset < 0 || getMaskedText(before)?.includes('/*')) return undefined
  return createMissingTokenDiagnostic(after.lines.getLineIndex(offset), '*/')
}

/** Returns the directive that `edit` put where none may be. */
export function findNewMisplacedDirective(edit: DocumentEdit<SyntaxTree>): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const hasDirective = hunks.some((hunk) => /^[ \t]*#/m.test(after.lines.getSpanText(hunk.after)))
  if (!after.grammar.hasPreprocessor || !hasDirective) return undefined
  const findDiagnostics = (tree: SyntaxTree): Diagnostic[] =>
    findMisplacedDirectives(getMaskedText(tree) ?? '')
      .map((offset) => tree.lines.getLineIndex(offset))
      .map((lineIndex) => createUnexpectedTextDiagnostic(lineIndex, tree.lines.getLineText(lineIndex)))
  return findAddedDiagnostic(findDiagnostics(before), findDiagnostics(after), hunks)
}

/** Returns the violation of the grammar's `lineRules` that `edit` introduced. */
export function findNewLineRuleViolation(edit: DocumentEdit<SyntaxTree>): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const rules = after.grammar.diagnostics?.lineRules
  if (!rules) return undefined
  const findViolations = (tree: SyntaxTree, spans: readonly Span[]): Diagnostic[] => {
    const code = getCode(tree, hunks)
    return findLineRuleViolations(
      { lines: tree.lines, code: tree.grammar.hasPreprocessor ? new Lines(maskDirectives(code.text)) : code },
      spans.map(({ start, end }) => ({ start, end: end + CHECKED_LINES_AFTER_HUNK })),
      rules,
    )
  }
  const spans = splitHunkSpans(hunks)
  const violations = findViolations(after, spans.after)
  if (violations.length === 0) return undefined
  return findAddedDiagnostic(findViolations(before, spans.before), violations, hunks)
}
