// Preprocessor directives, in code whose comments and literals are masked.
import { maskText } from './lexer.ts'

interface Branch {
  /** The text after the `#`. */
  readonly directive: string
  readonly startOffset: number
  endOffset: number
}

/** Returns the branches of each conditional in `text`, outer conditionals first. */
function findConditionals(text: string): Branch[][] {
  const conditionals: Branch[][] = []
  const openConditionals: Branch[][] = []
  for (const { 1: directive = '', index } of text.matchAll(/^[ \t]*#[ \t]*((?:if|el(?:if|se)|endif).*)/gm)) {
    const branch = { directive, startOffset: index, endOffset: text.length }
    if (directive.startsWith('if')) {
      const branches = [branch]
      conditionals.push(branches)
      openConditionals.push(branches)
      continue
    }
    const previousBranch = openConditionals.at(-1)?.at(-1)
    if (previousBranch) previousBranch.endOffset = index
    if (directive.startsWith('endif')) openConditionals.pop()
    else openConditionals.at(-1)?.push(branch)
  }
  return conditionals
}

/**
 * Returns the offset of each `#else` or `#elif` that follows the `#else` of its conditional, and of each
 * `#define` that continues the line of another.
 */
export function findMisplacedDirectives(code: string): number[] {
  const extraBranches = findConditionals(code).flatMap((branches) => {
    const elseIndex = branches.findIndex(({ directive }) => /^else\b/.test(directive))
    return elseIndex < 0 ? [] : branches.slice(elseIndex + 1)
  })
  const continuedDefines = code.matchAll(/^[ \t]*#[ \t]*define\b.*\\\n(?=[ \t]*#[ \t]*define\b)/gm)
  return [
    ...extraBranches.map(({ startOffset }) => startOffset),
    ...continuedDefines.map((match) => match.index + match[0].length),
  ]
}

/**
 * Masks all but one branch of each conditional, because each branch may open the same block. The branch that
 * contains `editOffset` is kept, or else the first. An `#if 0` is never kept, because it may contain any text.
 */
export function maskOtherBranches(code: string, editOffset: number): string {
  const maskedBranches = findConditionals(code).flatMap((branches) => {
    const candidates = branches.filter(({ directive }) => !/^if\s+0\b/.test(directive))
    const keptBranch =
      candidates.find(({ startOffset, endOffset }) => startOffset < editOffset && editOffset <= endOffset) ??
      candidates[0]
    return branches.filter((branch) => branch !== keptBranch)
  })
  let result = ''
  for (const { startOffset, endOffset } of maskedBranches.sort(
    (left, right) => left.startOffset - right.startOffset,
  )) {
    if (startOffset >= result.length)
      result += code.slice(result.length, startOffset) + maskText(code.slice(startOffset, endOffset), ' ')
  }
  return result + code.slice(result.length)
}

/** Masks the directives of C and Swift, with their continuation lines. */
export function maskDirectives(code: string): string {
  return code.replace(
    /^[ \t]*#[ \t]*(?:if|el(?:if|se)|endif|define|undef|include|import|pragma|error|warning|line)(?:.*\\[ \t]*\n)*.*/gm,
    (directive) => maskText(directive, ' '),
  )
}
