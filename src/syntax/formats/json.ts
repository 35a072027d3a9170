import { createScanner } from 'jsonc-parser'
import type { Definition, Diagnostic } from '../../hashline/syntax.ts'
import type { Document, LanguageParser } from '../document.ts'
import { type Hunk, type Lines, type Span, sortNumbers } from '../lines.ts'
import {
  findCommentPrefix,
  isOutlinedKey,
  nestEntries,
  type OutlineEntry,
  truncateSignature,
} from '../outline-entries.ts'
import { findNewJsonDiagnostic, type JsonDialect } from './json-diagnostic.ts'

/** The scanner does not recognize JSON5's single quotes or a template's tags, in which spaces may be significant. */
const JSON_TOKEN_PATTERN = /^([{}[\]:,]$|["/]|-?\d|(true|false|null)$)/

interface Token {
  readonly text: string
  readonly offset: number
}

const isComment = (token: Token): boolean => token.text.startsWith('/')

/** Returns the tokens and comments that start before `endOffset`. */
function scanTokens(text: string, endOffset: number): Token[] {
  const tokens: Token[] = []
  const scanner = createScanner(text)
  while (scanner.getPosition() < endOffset) {
    scanner.scan()
    const offset = scanner.getTokenOffset()
    const tokenText = text.slice(offset, scanner.getPosition())
    if (!/^[ \t\n]+$/.test(tokenText)) tokens.push({ text: tokenText, offset })
  }
  return tokens
}

/** Returns the texts of the tokens from the first line to the last, without the margins of comments. */
function getTokenTexts(lines: Lines, firstLineIndex: number, lastLineIndex: number): string[] {
  return scanTokens(lines.text, lines.getEndOffset(lastLineIndex))
    .filter(({ text, offset }) => offset + text.length >= lines.getStartOffset(firstLineIndex))
    .map((token) => (isComment(token) ? token.text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/gm, '') : token.text))
}

/** Returns undefined for a property that is too deep, or that shares a line with another. */
function createKeyEntry(lines: Lines, key: Token, lastToken: Token, depth: number): OutlineEntry | undefined {
  const span = { start: lines.getLineIndex(key.offset), end: lines.getLineIndex(lastToken.offset) + 1 }
  if (!isOutlinedKey(depth, span) || key.offset > lines.getContentOffset(span.start)) return undefined
  const trailingText = lines.text.slice(
    lastToken.offset + lastToken.text.length,
    lines.getEndOffset(span.end - 1),
  )
  if (!/^\s*(,\s*)?(\/\/.*|\/\*.*\*\/\s*)?$/.test(trailingText)) return undefined
  return {
    ...findCommentPrefix(lines, span.start, /^\s*(\/\/|\/\*.*\*\/\s*$)/),
    end: span.end,
    name: key.text.replace(/^"|"$/g, ''),
    signature: truncateSignature(key.text, 80),
  }
}

export class JsonDocument implements Document {
  readonly lines: Lines
  readonly #dialect: JsonDialect

  constructor(lines: Lines, dialect: JsonDialect) {
    this.lines = lines
    this.#dialect = dialect
  }

  getOutline(): Definition[] {
    const { lines } = this
    const entries: OutlineEntry[] = []
    /** For each open bracket, the key whose value is being scanned. Keys inside arrays are not recorded. */
    const keyStack: (Token | undefined)[] = []
    let previousToken: Token = { text: '', offset: 0 }
    let arrayDepth = 0
    for (const token of scanTokens(lines.text, lines.text.length)) {
      if (isComment(token)) continue
      const depth = keyStack.length - 1
      if (token.text === ':' && arrayDepth === 0 && depth >= 0) keyStack[depth] = previousToken
      const key = keyStack.at(-1)
      if (key && /^[,}\]]$/.test(token.text)) {
        const entry = createKeyEntry(lines, key, previousToken, depth)
        if (entry) entries.push(entry)
        keyStack[depth] = undefined
      }
      if (token.text === '{' || token.text === '[') keyStack.push(undefined)
      if (token.text === '}' || token.text === ']') keyStack.pop()
      if (token.text === '[') arrayDepth++
      if (token.text === ']') arrayDepth--
      previousToken = token
    }
    return nestEntries(entries.sort((left, right) => left.start - right.start))
  }

  findNamesInSpan(span: Span): string[] {
    return this.lines.getSpanText(span).match(/(?<=^[ \t]*")[^"\n]*(?="\s*:)/gm) ?? []
  }

  isFormattingOnlyChange(previousLines: ReadonlyMap<number, string>): boolean {
    const lineIndexes = sortNumbers(previousLines.keys())
    if (lineIndexes.some((lineIndex) => lineIndex < 0 || lineIndex >= this.lines.lineCount)) return false
    const firstLineIndex = lineIndexes[0] ?? 0
    const lastLineIndex = lineIndexes.at(-1) ?? 0
    const tokens = getTokenTexts(this.lines, firstLineIndex, lastLineIndex)
    const previousTokens = getTokenTexts(
      this.lines.replaceLines(previousLines),
      firstLineIndex,
      lastLineIndex,
    )
    return (
      tokens.every((token) => JSON_TOKEN_PATTERN.test(token)) &&
      tokens.join('\0') === previousTokens.join('\0')
    )
  }

  findNewDiagnostic(before: this, hunks: readonly Hunk[]): Diagnostic | undefined {
    return findNewJsonDiagnostic({ before, after: this, hunks }, this.#dialect)
  }
}

export function createJsonParser(dialect: JsonDialect): LanguageParser {
  return { parse: (lines) => new JsonDocument(lines, dialect) }
}
