// Checks whether a line may follow the code before it. This also works where the grammar misparses a file.
import { listLineIndexes } from '../../hashline/span.ts'
import type { Diagnostic } from '../../hashline/syntax.ts'
import { createMissingTokenDiagnostic, createUnexpectedTextDiagnostic } from '../diagnostics.ts'
import { matchBrackets } from '../formats/masked-text.ts'
import type { Direction, Lines, Span } from '../lines.ts'
import { LITERAL_FILLER } from './lexer.ts'

/**
 * Describes a line that cannot follow the code before it. The patterns are matched against condensed code, in
 * which a literal is one backtick, nested brackets are empty, and each run of whitespace is one character: a
 * newline if it contains one, and otherwise a space.
 */
export interface LineRule {
  /** Matches the preceding code and, without whitespace, the innermost open bracket. At the top level it is ''. */
  readonly scopePattern: RegExp
  /** Matches the code between that bracket and the line, without trailing whitespace. */
  readonly previousPattern: RegExp
  /** If this also matches the code before the line, the line is valid. */
  readonly exceptionPattern?: RegExp
  /** Matches the code from the start of the line to the end of its scope. */
  readonly linePattern: RegExp
  /** The token that is missing before the line. If undefined, the line is reported as unexpected. */
  readonly missingToken?: string
}

/** Bounds the cost of the patterns. An ellipsis replaces the code that is farther from the line. */
const MAX_CONDENSED_LENGTH = 300

/** Returns, for each line of `code`, the offset of the innermost bracket that is open at its start. */
function findScopeOffsets(code: Lines): (number | undefined)[] {
  const scopeOffsets: (number | undefined)[] = [undefined]
  const openOffsets: number[] = []
  for (const { 0: character, index } of code.text.matchAll(/[{}()[\]\n]/g)) {
    if (character === '\n') scopeOffsets.push(openOffsets.at(-1))
    else if ('{(['.includes(character)) openOffsets.push(index)
    else openOffsets.pop()
  }
  return scopeOffsets
}

/** Masked code whose brackets are balanced. */
class BalancedCode {
  readonly #code: Lines
  readonly #closeOffsets: ReadonlyMap<number, number>
  readonly #openOffsets = new Map<number, number>()
  #scopeOffsets: readonly (number | undefined)[] | undefined

  constructor(code: Lines, closeOffsets: ReadonlyMap<number, number>) {
    this.#code = code
    this.#closeOffsets = closeOffsets
    for (const [openOffset, closeOffset] of closeOffsets) this.#openOffsets.set(closeOffset, openOffset)
  }

  findViolatedRule(lineIndex: number, rules: readonly LineRule[]): LineRule | undefined {
    const offset = this.#code.getContentOffset(lineIndex)
    const line = this.#condenseCode(offset, 1)
    const candidates = rules.filter(({ linePattern }) => linePattern.test(line))
    if (candidates.length === 0) return undefined
    const previousCode = this.#condenseCode(offset - 1, -1)
    return candidates.find(
      ({ previousPattern, exceptionPattern, scopePattern }) =>
        previousPattern.test(previousCode) &&
        !exceptionPattern?.test(previousCode) &&
        scopePattern.test(this.#getScopeHeader(lineIndex)),
    )
  }

  #getScopeHeader(lineIndex: number): string {
    this.#scopeOffsets ??= findScopeOffsets(this.#code)
    const offset = this.#scopeOffsets[lineIndex]
    return offset === undefined ? '' : this.#condenseCode(offset - 1, -1) + this.#code.text[offset]
  }

  /** Condenses the code from `startOffset` in `direction`, up to the bracket that bounds its scope. */
  #condenseCode(startOffset: number, direction: Direction): string {
    const { text } = this.#code
    const skippedPairs = direction === 1 ? this.#closeOffsets : this.#openOffsets
    const boundaries = direction === 1 ? this.#openOffsets : this.#closeOffsets
    const characters: string[] = []
    let whitespace = ''
    for (
      let offset = startOffset;
      text[offset] !== undefined && !boundaries.has(offset);
      offset += direction
    ) {
      const character = text.charAt(offset)
      if (character === LITERAL_FILLER) continue
      if (character <= ' ') {
        whitespace = character === '\n' ? '\n' : whitespace || ' '
        continue
      }
      if (characters.length >= MAX_CONDENSED_LENGTH) {
        characters.push('…')
        break
      }
      if (whitespace) characters.push(whitespace)
      whitespace = ''
      characters.push(character)
      const counterpartOffset = skippedPairs.get(offset)
      if (counterpartOffset === undefined) continue
      characters.push(text.charAt(counterpartOffset))
      offset = counterpartOffset
    }
    return (direction === 1 ? characters : characters.reverse()).join('').trim()
  }
}

/**
 * Applies `rules` to the lines of `spans`. Returns nothing if the brackets of `code` are not balanced.
 * @param code The masked text of `lines`.
 */
export function findLineRuleViolations(
  { lines, code }: { readonly lines: Lines; readonly code: Lines },
  spans: readonly Span[],
  rules: readonly LineRule[],
): Diagnostic[] {
  const { closeOffsets, diagnostics } = matchBrackets(code)
  if (diagnostics.length > 0) return []
  const balancedCode = new BalancedCode(code, closeOffsets)
  const lineIndexes = new Set(spans.flatMap(listLineIndexes))
  return [...lineIndexes].flatMap((lineIndex) => {
    if (['', LITERAL_FILLER].includes(code.getFirstCharacter(lineIndex))) return []
    const rule = balancedCode.findViolatedRule(lineIndex, rules)
    if (!rule) return []
    if (!rule.missingToken) return createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex))
    return createMissingTokenDiagnostic(code.findNonBlankLine(lineIndex - 1, -1, '') ?? 0, rule.missingToken)
  })
}
