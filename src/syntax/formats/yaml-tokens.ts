// Tokenizes YAML: a whole text, or the excerpt that is relevant to a few lines.
import { type CST, Lexer, Parser } from 'yaml'
import { type Direction, findEnclosingLines, Lines, type Span, sortNumbers } from '../lines.ts'

const MAX_NESTING_DEPTH = 200
const KEY_PATTERN = /^[ \t]*(?:"[^"\n]*"|'[^'\n]*'|[^\s#-][^\n:]*(?::\S[^\n:]*)*)(?=:(?:\s|$))/

/** Returns the key that `line` appears to start with, including its indentation. */
export const findKey = (line: string): string | undefined => KEY_PATTERN.exec(line.slice(0, 300))?.[0]

/** @throws RangeError if the nesting exceeds `MAX_NESTING_DEPTH`. */
export function parseTokens(text: string): CST.Token[] {
  const parser = new Parser()
  const tokens: CST.Token[] = []
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme))
    if (parser.stack.length > MAX_NESTING_DEPTH) throw new RangeError('The text is nested too deeply.')
  }
  return [...tokens, ...parser.end()]
}

/** Returns `tokens` and all the keys and values inside them, breadth first. */
export function getDescendants(tokens: readonly CST.Token[]): CST.Token[] {
  const descendants = [...tokens]
  for (const token of descendants) {
    if (token.type === 'document' && token.value) descendants.push(token.value)
    if (!('items' in token)) continue
    for (const { key, value } of token.items) {
      if (key) descendants.push(key)
      if (value) descendants.push(value)
    }
  }
  return descendants
}

const isContent = (token: CST.Token | null | undefined): token is CST.Token =>
  !!token && !/^(space|newline|comment)$/.test(token.type)

/** Returns the offset after the token's last character that is neither whitespace nor a comment. */
export function getContentEnd(token: CST.Token): number {
  if (token.type === 'flow-collection') return (token.end[0] ?? token.start).offset + 1
  if (token.type === 'block-scalar') {
    if (token.source.trim() === '') return token.offset + 1
    const headerEnd = token.props.at(-1) as CST.SourceToken
    return headerEnd.offset + headerEnd.source.length + token.source.trimEnd().length
  }
  if (!('items' in token)) return token.offset + ('source' in token ? token.source.length : 0)
  for (const { start, key, sep = [], value } of token.items.toReversed()) {
    const lastToken = [...start, key, ...sep, value].findLast(isContent)
    if (lastToken) return getContentEnd(lastToken)
  }
  return token.offset
}

/** Returns the other lines of the span's mapping that have the same key as a line of the span. */
function findDuplicateKeyLines(lines: Lines, span: Span): number[] {
  const keys = new Set(lines.getSpanText(span).split('\n').map(findKey))
  keys.delete(undefined)
  if (keys.size === 0) return []
  const keyIndentLength = lines.getIndentLength(lines.findNonBlankLine(span.start, 1, '#') ?? span.start)

  const scanMapping = (startIndex: number, direction: Direction): number[] => {
    const lineIndexes: number[] = []
    for (let index = startIndex; index >= 0 && index < lines.lineCount; index += direction) {
      const indentLength = lines.getIndentLength(index)
      if (indentLength < keyIndentLength && !/^#?$/.test(lines.getFirstCharacter(index))) break
      if (indentLength === keyIndentLength && keys.has(findKey(lines.getLineText(index))))
        lineIndexes.push(index)
    }
    return lineIndexes
  }
  return [...scanMapping(span.start - 1, -1), ...scanMapping(span.end, 1)]
}

export interface Excerpt {
  readonly lines: Lines
  /** For each line of the excerpt, its index in the whole text. */
  readonly originalIndexes: readonly number[]
}

/** Returns a short text with the structure of `lines` around `spans`: their lines, parents and duplicate keys. */
export function createExcerpt(lines: Lines, spans: readonly Span[]): Excerpt {
  const duplicateKeyLines = spans.flatMap((span) => findDuplicateKeyLines(lines, span))
  const originalIndexes = sortNumbers(new Set([...findEnclosingLines(lines, spans), ...duplicateKeyLines]))
  const text = originalIndexes.map((lineIndex) => `${lines.getLineText(lineIndex)}\n`).join('')
  return { lines: new Lines(text), originalIndexes }
}
