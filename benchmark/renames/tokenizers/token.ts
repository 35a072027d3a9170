/**
 * - `name` is an identifier. Renames are sampled from these.
 * - `word` is another token of code that is renamed only as a whole, such as a command or a CSS property.
 * - `format` is a character literal or a format specifier, of which no part is a name.
 */
export type TokenKind = 'name' | 'word' | 'string' | 'comment' | 'format'

/** A half-open range of UTF-16 code units. */
export interface Token {
  readonly kind: TokenKind
  readonly start: number
  readonly end: number
}

export interface SourceText {
  readonly path: string
  readonly text: string
}

/** A reference tokenizer, which shares no code with the product. */
export interface Tokenizer {
  /** The command that prints the version. It fails if the tokenizer's program is not installed. */
  readonly versionCommand?: readonly string[]
  /** Returns the tokens of each file, or an empty array for a file that the tokenizer rejects. */
  tokenizeFiles(files: readonly SourceText[]): Token[][]
}

/** Converts the offsets of `tokens` from UTF-8 bytes of `text` to UTF-16 code units. */
export function convertByteOffsets(text: string, tokens: readonly Token[]): Token[] {
  const bytes = Buffer.from(text)
  if (bytes.length === text.length) return [...tokens]
  const offsets = [0]
  let unitCount = 0
  for (const byte of bytes) {
    const isContinuationByte = (byte & 0xc0) === 0x80
    if (!isContinuationByte) unitCount += byte >= 0xf0 ? 2 : 1
    offsets.push(unitCount)
  }
  return tokens.map(({ kind, start, end }) => ({
    kind,
    start: offsets[start] ?? unitCount,
    end: offsets[end] ?? unitCount,
  }))
}
