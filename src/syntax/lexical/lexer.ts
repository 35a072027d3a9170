// Masks comments and literals without a grammar, so the result does not depend on a parser's error recovery.
import type { BracketPair } from '../brackets.ts'

/** A masked literal is one backtick, followed by NUL characters and its original newlines. */
export const LITERAL_FILLER = '\0'

export interface Lexicon {
  /** Matches a whole literal that contains no code. */
  readonly literalPattern: RegExp
  /** The syntax of the strings that contain code. */
  readonly interpolation?: {
    /** Matches the opening quote, which also closes the string. */
    readonly quotePattern: RegExp
    /** The text that precedes `brackets.open`. */
    readonly prefix: string
    readonly brackets: BracketPair
    /** The quote of the strings in which a backslash is an ordinary character. */
    readonly rawQuote?: string
  }
  /** Whether block comments nest. They do not occur in Zig. */
  readonly blockComments: 'flat' | 'nested' | 'none'
}

/** Bounds the recursion of strings within strings. */
const MAX_STRING_DEPTH = 20

/** Replaces every character of `text` except newlines with `filler`. */
export const maskText = (text: string, filler: string): string =>
  text.replace(/[^\n]+/g, (line) => filler.repeat(line.length))

class Lexer {
  readonly #text: string
  readonly #lexicon: Lexicon
  readonly #tokenPattern: RegExp

  constructor(text: string, lexicon: Lexicon) {
    this.#text = text
    this.#lexicon = lexicon
    const commentStart = lexicon.blockComments === 'none' ? '//.*' : String.raw`//.*|/\*`
    const quote = lexicon.interpolation?.quotePattern.source ?? '(?!)'
    this.#tokenPattern = new RegExp(
      `(?<comment>${commentStart})|${lexicon.literalPattern.source}|(?<quote>${quote})`,
      'g',
    )
  }

  mask(): string {
    let code = ''
    for (let token = this.#findToken(0); token; token = this.#findToken(code.length)) {
      const endOffset = this.#findTokenEnd(token, 0)
      const text = this.#text.slice(token.index, endOffset)
      code += this.#text.slice(code.length, token.index)
      if (token[0] === '/*' && endOffset === Infinity) return `${code}/*${maskText(text.slice(2), ' ')}`
      code += token.groups?.comment ? maskText(text, ' ') : `\`${maskText(text.slice(1), LITERAL_FILLER)}`
    }
    return code + this.#text.slice(code.length)
  }

  #search(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset
    return pattern.exec(this.#text)
  }

  #findToken(offset: number): RegExpExecArray | null {
    return this.#search(this.#tokenPattern, offset)
  }

  #findTokenEnd({ 0: text, index, groups }: RegExpExecArray, depth: number): number {
    const offset = index + text.length
    if (groups?.quote) return this.#findStringEnd(offset, text, depth)
    return text === '/*' ? this.#findCommentEnd(offset) : offset
  }

  /** Returns `Infinity` if the comment is not closed. */
  #findCommentEnd(startOffset: number): number {
    const pattern = this.#lexicon.blockComments === 'nested' ? /\/\*|\*\//g : /\*\//g
    let offset = startOffset
    for (let openCount = 1; openCount > 0; offset = pattern.lastIndex) {
      const delimiter = this.#search(pattern, offset)?.[0]
      if (!delimiter) return Infinity
      openCount += delimiter === '/*' ? 1 : -1
    }
    return offset
  }

  /** An unclosed string ends with its line, unless its `quote` has several characters. */
  #findStringEnd(startOffset: number, quote: string, depth: number): number {
    const text = this.#text
    const { interpolation } = this.#lexicon
    if (!interpolation || depth > MAX_STRING_DEPTH) return text.length
    const { prefix, brackets, rawQuote } = interpolation
    let offset = startOffset
    while (offset < text.length && (text[offset] !== '\n' || quote.length > 1)) {
      // A raw string can end with quotes of its own, as in `"""say "a""""`.
      const isContent = quote === rawQuote && text.startsWith(quote, offset + 1)
      if (text.startsWith(quote, offset) && !isContent) return offset + quote.length
      if (text[offset] === prefix && text[offset + 1] === brackets.open)
        offset = this.#findCodeEnd(offset + 2, brackets, depth + 1)
      else offset += text[offset] === '\\' && quote !== rawQuote ? 2 : 1
    }
    return offset
  }

  /** Returns the offset after the bracket that closes the code at `startOffset`. */
  #findCodeEnd(startOffset: number, { open, close }: BracketPair, depth: number): number {
    let offset = startOffset
    let token = this.#findToken(offset)
    for (let openCount = 1; openCount > 0 && offset < this.#text.length;) {
      if (token?.index === offset) {
        offset = this.#findTokenEnd(token, depth)
        token = this.#findToken(offset)
      } else {
        const character = this.#text[offset++]
        openCount += Number(character === open) - Number(character === close)
      }
    }
    return offset
  }
}

/**
 * Returns `text` with the same offsets, with spaces for its comments, and with its literals masked. A block
 * comment that is not closed keeps its opening delimiter.
 */
export function maskLiterals(text: string, lexicon: Lexicon): string {
  return new Lexer(text, lexicon).mask()
}
