// A table-driven lexer that divides a text into code, strings and comments. It needs no grammar and
// accepts any input. Its time is linear if every pattern has a bounded failure cost.
import type { NameSyntax } from './name-syntax.ts'

/** `text` is content that is neither code nor a literal: prose, data, or a language without rules. */
export type LexicalContext = 'code' | 'string' | 'comment' | 'text'

/** A state of the lexer. Text that no rule matches has the mode's `context` and `nameSyntax`. */
export interface Mode {
  readonly context: LexicalContext
  readonly nameSyntax: NameSyntax
  /** The rule with the earliest match applies, or the first of several. */
  readonly getRules: () => readonly Rule[]
}

/** The content of a token that has its own closing delimiter, such as a comment or a heredoc. */
export interface Embedding {
  readonly mode: Mode
  /** Must have the `g` flag. If it does not match, the content extends to the end of the text. */
  readonly closer: RegExp
  /** The rest of the opener's line is not content. */
  readonly startsOnNextLine?: boolean
  /** The current mode ends with the content. */
  readonly exitsMode?: boolean
}

/**
 * `pattern` has no flags and no capturing groups. Only the patterns of `enter` and `exit` may match the
 * empty string, and not both at one offset. The token of every action but `ignore` and `classify` is reserved.
 */
export type Rule = { readonly pattern: RegExp } & (
  | { readonly action: 'ignore' | 'reserve' | 'exit' }
  | { readonly action: 'classify' | 'enter' | 'switch'; readonly mode: Mode }
  | { readonly action: 'embed'; readonly getEmbedding: (opener: string) => Embedding }
)

/** A half-open range of offsets. If `mode` is undefined, it is a reserved token, such as an escape sequence. */
export interface Region {
  readonly start: number
  readonly end: number
  readonly mode?: Mode | undefined
}

/** Each level searches its content for a closer, so a bound on the depth keeps the total time linear. */
const MAX_EMBEDDING_DEPTH = 12

const compiledModes = new WeakMap<Mode, { rules: readonly Rule[]; pattern: RegExp }>()

function findToken(
  mode: Mode,
  text: string,
  offset: number,
): { rule: Rule; start: number; end: number } | undefined {
  let compiled = compiledModes.get(mode)
  if (!compiled) {
    const rules = mode.getRules()
    const source = rules.map(({ pattern }) => `(${pattern.source})`).join('|')
    compiled = { rules, pattern: new RegExp(source || '(?!)', 'g') }
    compiledModes.set(mode, compiled)
  }
  compiled.pattern.lastIndex = offset
  const match = compiled.pattern.exec(text)
  if (!match) return undefined
  const rule = compiled.rules.find((_, ruleIndex) => match[ruleIndex + 1] !== undefined)
  return rule && { rule, start: match.index, end: match.index + match[0].length }
}

/** A part of the scanned text. Patterns cannot match the text outside the slice. */
interface Slice {
  readonly text: string
  readonly baseOffset: number
  readonly depth: number
}

function getInnerSlice({ text, baseOffset, depth }: Slice, start: number, end: number): Slice {
  return { text: text.slice(start, end), baseOffset: baseOffset + start, depth: depth + 1 }
}

/** Yields the regions of the content and the closer that follow `offset`, and returns the offset after them. */
function* scanEmbedding(
  slice: Slice,
  offset: number,
  embedding: Embedding,
  outerMode: Mode,
): Generator<Region, number> {
  const { text, baseOffset } = slice
  let contentStart = offset
  if (embedding.startsOnNextLine) {
    const newlineOffset = text.indexOf('\n', offset)
    contentStart = newlineOffset < 0 ? text.length : newlineOffset
    yield* scanSlice(getInnerSlice(slice, offset, contentStart), outerMode)
  }
  embedding.closer.lastIndex = contentStart
  const closer = embedding.closer.exec(text)
  const contentEnd = closer?.index ?? text.length
  const closerEnd = contentEnd + (closer?.[0].length ?? 0)
  yield* scanSlice(getInnerSlice(slice, contentStart, contentEnd), embedding.mode)
  yield { start: baseOffset + contentEnd, end: baseOffset + closerEnd }
  return closerEnd
}

function* scanSlice(slice: Slice, rootMode: Mode): Generator<Region, void> {
  const { text, baseOffset, depth } = slice
  const outerModes: Mode[] = []
  let mode = rootMode
  let regionStart = 0
  let offset = 0
  while (depth <= MAX_EMBEDDING_DEPTH) {
    const token = findToken(mode, text, offset)
    if (!token) break
    const { rule, start, end } = token
    offset = end
    if (rule.action === 'ignore') continue
    yield { start: baseOffset + regionStart, end: baseOffset + start, mode }
    yield {
      start: baseOffset + start,
      end: baseOffset + end,
      mode: rule.action === 'classify' ? rule.mode : undefined,
    }
    const embedding = rule.action === 'embed' ? rule.getEmbedding(text.slice(start, end)) : undefined
    if (embedding) offset = yield* scanEmbedding(slice, end, embedding, mode)
    if (rule.action === 'enter') outerModes.push(mode)
    if (rule.action === 'enter' || rule.action === 'switch') mode = rule.mode
    if (rule.action === 'exit' || embedding?.exitsMode) mode = outerModes.pop() ?? rootMode
    regionStart = offset
  }
  yield { start: baseOffset + regionStart, end: baseOffset + text.length, mode }
}

/** Scans a text lazily, up to the last requested offset. */
export class RegionCursor {
  readonly #regions: Iterator<Region, void>
  #region: Region = { start: 0, end: 0 }

  constructor(text: string, rootMode: Mode) {
    this.#regions = scanSlice({ text, baseOffset: 0, depth: 0 }, rootMode)
  }

  /** Returns the region that contains `offset`, which must not be less than that of the previous call. */
  advanceTo(offset: number): Region {
    while (this.#region.end <= offset) {
      const { done: isDone, value: region } = this.#regions.next()
      if (isDone) throw new RangeError(`offset ${offset} is past the end of the text.`)
      this.#region = region
    }
    return this.#region
  }
}
