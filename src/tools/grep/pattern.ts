// Runs a ripgrep pattern as a JavaScript regular expression, for matches that the plugin must compute itself.
import { runInNewContext } from 'node:vm'
import { getSpanLength, mergeSpans, type Span } from '../../hashline/span.ts'

/** A longer line, as in generated code, is shown only around its matches. */
export const LONG_LINE_LENGTH = 500
const FRAGMENT_MARGIN = 60
const MAX_MATCHES_PER_LINE = 20
/** ripgrep takes linear time for any pattern, but JavaScript may backtrack exponentially. */
const FRAGMENT_TIMEOUT_MS = 50
const SEARCH_TIMEOUT_MS = 500

const FIND_LINES = 'lines.flatMap((line, index) => (line.search(pattern) < 0 ? [] : index))'
const FIND_SPANS = `lines.map((line) => line.matchAll(pattern).take(${MAX_MATCHES_PER_LINE + 1}).toArray()
  .map(({ index, 0: { length } }) => ({ start: index - ${FRAGMENT_MARGIN}, end: index + length + ${FRAGMENT_MARGIN} })))`

/**
 * Evaluates `script` with `lines` and `pattern`. Returns undefined if only ripgrep supports the syntax, or on a
 * timeout.
 */
function runPattern<Result>(
  script: string,
  lines: readonly string[],
  source: string,
  timeout: number,
): Result | undefined {
  const sourceWithoutFlag = source.replace(/^(\(\?i\))+/, '')
  try {
    const pattern = new RegExp(sourceWithoutFlag, sourceWithoutFlag === source ? 'gu' : 'giu')
    return runInNewContext(script, { lines, pattern }, { timeout })
  } catch {
    return undefined
  }
}

/** Returns the indices of the lines that match, or undefined if `pattern` cannot be run. */
export function findMatchingLines(lines: readonly string[], pattern: string): number[] | undefined {
  const indices = runPattern<number[]>(FIND_LINES, lines, pattern, SEARCH_TIMEOUT_MS)
  return indices && [...indices]
}

/** Returns, for each line, the parts around its matches, if they are found and are at most half of it. */
export function extractMatchFragments(lines: readonly string[], pattern: string): (string | undefined)[] {
  if (lines.length === 0) return []
  const spansByLine = runPattern<Span[][]>(FIND_SPANS, lines, pattern, FRAGMENT_TIMEOUT_MS) ?? []
  return lines.map((line, index) => {
    const matchSpans = spansByLine[index] ?? []
    const fragments = mergeSpans(matchSpans, line.length)
    const keptLength = fragments.reduce((sum, fragment) => sum + getSpanLength(fragment), 0)
    // These classes include all letters in ripgrep, and only ASCII in JavaScript.
    const mayMissMatches = /\\[wbd]/i.test(pattern) && /[^\0-~]/.test(line.replace(/[^\p{L}\p{N}]/gu, ''))
    if (mayMissMatches || matchSpans.length > MAX_MATCHES_PER_LINE) return undefined
    if (keptLength === 0 || 2 * keptLength > line.length) return undefined
    const text = fragments
      .map(({ start, end }) => line.slice(start, end).replace(/\p{Surrogate}/gu, ''))
      .join(' … ')
    return fragments[0]?.start === 0 ? text : `… ${text}`
  })
}
