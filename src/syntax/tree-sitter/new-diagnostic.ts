// Finds the syntax error that an edit introduced. A false positive costs more than a false negative.
import type { Diagnostic } from '../../hashline/syntax.ts'
import { countUnclosedBlocks, getHunkDeltas } from '../brackets.ts'
import { createGenericDiagnostic } from '../diagnostics.ts'
import type { DocumentEdit } from '../document.ts'
import {
  type EditSpans,
  findEnclosingLines,
  findNearestToHunks,
  getDistanceToHunks,
  type Hunk,
  type Span,
  splitHunkSpans,
} from '../lines.ts'
import { findDuplicatedBody, getBoundaryFixes, getCommaFixes } from './fix-candidates.ts'
import {
  findNewLineRuleViolation,
  findNewMisplacedDirective,
  findNewUnclosedComment,
} from './lexical-check.ts'
import { getParseErrors, type ParseError } from './parse-errors.ts'
import type { SyntaxTree } from './syntax-tree.ts'
import { findUnmatchedBracket, findUnmatchedConditional, findUnmatchedKeyword } from './unmatched-tokens.ts'

type TreeEdit = DocumentEdit<SyntaxTree>

/** A longer error node encloses valid code, within which the parser still locates other errors. */
const MAX_LOCAL_ERROR_LINES = 30

/** Applies the language's rules to `spans` and to the lines that enclose them. */
function findRuleViolations(tree: SyntaxTree, spans: readonly Span[]): ParseError[] {
  const rules = tree.grammar.diagnostics?.rules
  if (!rules) return []
  return findEnclosingLines(tree.lines, spans)
    .filter((lineIndex) => tree.lines.getFirstCharacter(lineIndex) !== '')
    .flatMap((lineIndex) => rules.flatMap((rule) => rule(tree, lineIndex) ?? []))
    .map((diagnostic) => ({ ...diagnostic, lastLineIndex: diagnostic.lineIndex }))
}

function countErrors(tree: SyntaxTree, spans: readonly Span[]): number {
  return getParseErrors(tree).errors.length + findRuleViolations(tree, spans).length
}

/** Returns the diagnostic of the first fix candidate for `error` that leaves at most `maxErrorCount` errors. */
function findVerifiedFix(edit: TreeEdit, error: ParseError, maxErrorCount: number): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const getDistance = (hunk: Hunk): number => getDistanceToHunks(error.lineIndex, [hunk])
  const hunk = hunks.reduce((nearest, other) => (getDistance(other) < getDistance(nearest) ? other : nearest))
  const duplicatedBody = findDuplicatedBody(after.lines, hunk)
  if (duplicatedBody) return duplicatedBody
  const { diagnosticScope, hasNoCommas } = after.grammar.diagnostics ?? {}
  // In a new file, a comma is too likely to remove an unreliable grammar's error coincidentally.
  if (before.lines.lineCount === 0 && diagnosticScope !== 'all') return undefined
  // Near an existing error, any change can alter the parser's error count.
  const isNearHunk = ({ lineIndex, lastLineIndex }: ParseError): boolean =>
    lastLineIndex - lineIndex <= MAX_LOCAL_ERROR_LINES &&
    lineIndex < hunk.before.end + 4 &&
    lastLineIndex >= hunk.before.start - 4
  if (getParseErrors(before).errors.some(isNearHunk)) return undefined

  const commaFixes = hasNoCommas ? [] : getCommaFixes(after.lines, error, hunk)
  // A fix can insert one line.
  const spans = hunks.map(({ after: { start, end } }) => ({ start, end: end + 1 }))
  return [...commaFixes, ...getBoundaryFixes(edit, hunk)].find(
    ({ diagnostic: { lineIndex }, replacement }) => {
      if (getDistanceToHunks(lineIndex, hunks) > 1) return false
      const fixedLines = after.lines.replaceLines(new Map([[lineIndex, replacement]]))
      return after.withReparsedTree(fixedLines, (tree) => countErrors(tree, spans)) <= maxErrorCount
    },
  )?.diagnostic
}

/** Tests whether an error that `detector` found after this edit can be reported without confirmation. */
function isGrammarReliable({ before, after, hunks }: TreeEdit, detector: 'parser' | 'rules'): boolean {
  const { diagnosticScope, unsupportedSyntaxPattern, unsupportedDialectPattern } =
    after.grammar.diagnostics ?? {}
  if (diagnosticScope !== 'all' && diagnosticScope !== detector) return false
  if (getParseErrors(before).errors.length > 0) return false
  if (unsupportedDialectPattern?.test(after.lines.text.slice(0, 2000))) return false
  for (const { after: span } of hunks) {
    for (let lineIndex = span.start - 1; lineIndex <= span.end; lineIndex++) {
      if (unsupportedSyntaxPattern?.test(after.lines.getLineText(lineIndex).slice(0, 500))) return false
    }
  }
  return true
}

/** An error that the parser detected over 3 lines from the edit is reported at the preceding hunk. */
function moveErrorToHunk(hunks: readonly Hunk[], { lastLineIndex, ...diagnostic }: ParseError): Diagnostic {
  const hunk = hunks.findLast(({ after }) => after.start <= lastLineIndex + 1) ?? hunks[0]
  if (!hunk || getDistanceToHunks(diagnostic.lineIndex, hunks) <= 3) return diagnostic
  return createGenericDiagnostic(hunk.after.start, 'mismatchedContext')
}

/** Returns the spans to which the rules are applied. After an unbalanced keyword, that is the rest of the file. */
function getCheckedSpans(edit: TreeEdit): EditSpans {
  const { before, after, hunks } = edit
  const { closingKeywords, blockKeywordPattern } = after.grammar.diagnostics ?? {}
  const countUnclosed = (text: string): number => countUnclosedBlocks(text, blockKeywordPattern)
  const isUnbalanced = closingKeywords && getHunkDeltas(edit, countUnclosed).some((delta) => delta !== 0)
  if (!isUnbalanced) return splitHunkSpans(hunks)
  const start = hunks[0]?.after.start ?? 0
  return { before: [{ start, end: before.lines.lineCount }], after: [{ start, end: after.lines.lineCount }] }
}

/** Tests whether the span and the line on each side of it lie in one node that has no error. */
function isInValidNode(tree: SyntaxTree, { start, end }: Span): boolean {
  const node = tree.getNodeAt(tree.lines.getStartOffset(start - 1), tree.lines.getEndOffset(end))
  return !node.hasError && !node.type.endsWith('comment')
}

/** Returns the parse error or the violation of the grammar's `rules` that `edit` introduced. */
function findNewTreeError(edit: TreeEdit): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const spans = getCheckedSpans(edit)
  const violations = findRuleViolations(after, spans.after)
  // This avoids counting the errors on every edit of a file in which the parser always finds some.
  if (
    violations.length === 0 &&
    before.root.hasError &&
    spans.after.every((span) => isInValidNode(after, span))
  )
    return undefined
  const { errors } = getParseErrors(after)
  // After a parse error the tree is unreliable, and so are the rule violations found in it.
  const detector = errors.length > 0 ? 'parser' : 'rules'
  const nearestError = findNearestToHunks(detector === 'parser' ? errors : violations, hunks)
  if (!nearestError) return undefined
  const previousErrorCount = countErrors(before, spans.before)
  if (errors.length + violations.length <= previousErrorCount) return undefined

  const unmatchedKeyword = findUnmatchedKeyword(edit, [...errors, ...violations])
  if (unmatchedKeyword) return unmatchedKeyword
  const unconfirmedDiagnostic = isGrammarReliable(edit, detector)
    ? moveErrorToHunk(hunks, nearestError)
    : undefined
  if (unconfirmedDiagnostic && detector === 'rules') return unconfirmedDiagnostic
  return findVerifiedFix(edit, nearestError, previousErrorCount) ?? unconfirmedDiagnostic
}

/** Implements `Syntax.findNewDiagnostic`. `edit` has at least one hunk. */
export function findNewDiagnostic(edit: TreeEdit): Diagnostic | undefined {
  if (!edit.after.grammar.diagnostics) return undefined
  return (
    findNewUnclosedComment(edit) ??
    findUnmatchedConditional(edit) ??
    findNewMisplacedDirective(edit) ??
    findUnmatchedBracket(edit) ??
    findNewTreeError(edit) ??
    findNewLineRuleViolation(edit)
  )
}
