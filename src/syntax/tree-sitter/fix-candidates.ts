// The most common editing mistakes, each with its fix. A fix that removes the error identifies the mistake.
import type { Diagnostic } from '../../hashline/syntax.ts'
import { BRACKET_PAIRS, countUnclosedBrackets } from '../brackets.ts'
import { createMissingTokenDiagnostic } from '../diagnostics.ts'
import type { DocumentEdit } from '../document.ts'
import { maskLiterals } from '../lexical/lexer.ts'
import type { Hunk, Lines } from '../lines.ts'
import { truncateSignature } from '../outline-entries.ts'
import type { ParseError } from './parse-errors.ts'
import type { SyntaxTree } from './syntax-tree.ts'

export interface FixCandidate {
  readonly diagnostic: Diagnostic
  /** The text that replaces the diagnostic's line. */
  readonly replacement: string
}

const isBalanced = (code: string, ignoredPattern?: RegExp): boolean =>
  BRACKET_PAIRS.every((pair) => countUnclosedBrackets(code, pair, ignoredPattern) === 0)

/** Appends a comma to the line's code, before its comment. Returns undefined where no comma can be missing. */
function createCommaFix(lines: Lines, lineIndex: number): FixCandidate | undefined {
  const [, code = '', comment = ''] =
    /^(.*?)(\s+(?:\/[/*]|# ).*|\s*)$/.exec(lines.getLineText(lineIndex).slice(0, 300)) ?? []
  const nextLine = lines.getLineText(lines.findNonBlankLine(lineIndex + 1, 1, '/') ?? lines.lineCount)
  if (/^\s*(#|$)|[,;{([\\]$/.test(code) || /^\s*# ?(if|el|endif|define)/.test(nextLine)) return undefined
  // The expansion of a macro may include the comma.
  const isNextToMacro =
    code.endsWith(')') && isBalanced(code) && [code, nextLine].some((text) => /^\s*[A-Z_]{2}/.test(text))
  if (isNextToMacro) return undefined
  return { diagnostic: createMissingTokenDiagnostic(lineIndex, ','), replacement: `${code},${comment}` }
}

/** Returns fixes for a missing comma on the first or last line of the error, on the line before either, or at the end of `hunk`. */
export function getCommaFixes(
  lines: Lines,
  { lineIndex, lastLineIndex }: ParseError,
  hunk: Hunk,
): FixCandidate[] {
  const lineIndexes = [lineIndex, lastLineIndex].flatMap((index) => [
    index,
    lines.findNonBlankLine(index - 1, -1, '/') ?? index,
  ])
  return [...new Set([...lineIndexes, hunk.after.end - 1])].flatMap(
    (index) => createCommaFix(lines, index) ?? [],
  )
}

/** Detects a hunk that replaced only the first line of a definition with the whole definition. */
export function findDuplicatedBody(
  lines: Lines,
  { before, after: { start, end } }: Hunk,
): Diagnostic | undefined {
  const isDuplicated =
    before.end - before.start === 1 &&
    end - start > 2 &&
    lines.getLineText(end) === lines.getLineText(start + 1)
  if (!isDuplicated || lines.getFirstCharacter(end) === '') return undefined
  return { kind: 'wrong-range', lineIndex: end, message: 'the old body still follows the new one' }
}

/** Returns fixes for a hunk whose range was one line too short or too long, at either end. */
export function getBoundaryFixes({ before, after }: DocumentEdit<SyntaxTree>, hunk: Hunk): FixCandidate[] {
  const { start, end } = hunk.after
  // Unbalanced brackets have already been excluded, so a fix must keep them balanced.
  const { lexicon, unbalancedTextPattern } = after.grammar.diagnostics ?? {}
  const isBalancedCode = (text: string): boolean =>
    text.trim() !== '' && isBalanced(lexicon ? maskLiterals(text, lexicon) : text, unbalancedTextPattern)
  const deletions = [end, start - 1]
    .filter((lineIndex) => isBalancedCode(after.lines.getLineText(lineIndex)))
    .map(
      (lineIndex): FixCandidate => ({
        diagnostic: {
          kind: 'wrong-range',
          lineIndex,
          message: 'this line seems left over from the old text',
        },
        replacement: '',
      }),
    )
  if (hunk.before.start === hunk.before.end) return deletions

  const insertions = [
    { removedLine: before.lines.getLineText(hunk.before.end - 1), lineIndex: end },
    { removedLine: before.lines.getLineText(hunk.before.start), lineIndex: start },
  ]
    .filter(({ removedLine }) => isBalancedCode(removedLine))
    .map(
      ({ removedLine, lineIndex }): FixCandidate => ({
        diagnostic: {
          kind: 'wrong-range',
          lineIndex,
          message: `the removed line "${truncateSignature(removedLine.trim())}" is still needed`,
        },
        replacement: `${removedLine}\n${after.lines.getLineText(lineIndex)}`,
      }),
    )
  return [...deletions, ...insertions]
}
