import type { CST } from 'yaml'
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
import { findNewYamlDiagnostic } from './yaml-diagnostic.ts'
import { createExcerpt, findKey, getContentEnd, getDescendants, parseTokens } from './yaml-tokens.ts'

/**
 * Returns the entries of the keys of a block mapping and of the mappings inside it. Returns an empty array
 * for any other `token`.
 */
function collectKeyEntries(lines: Lines, token: CST.Token | undefined, depth: number): OutlineEntry[] {
  if (token?.type !== 'block-map') return []
  return token.items.flatMap((item) => {
    if (!item.key || !('source' in item.key) || !item.sep) return []
    const { offset, source } = item.key
    const endOffset = getContentEnd({ ...token, items: [item] })
    const span = { start: lines.getLineIndex(offset), end: lines.getLineIndex(endOffset - 1) + 1 }
    if (!isOutlinedKey(depth, span)) return []
    const entry = {
      ...findCommentPrefix(lines, span.start, /^\s*#/),
      end: span.end,
      name: source.replace(/^(["'])(.*)\1$/, '$2'),
      signature: `${truncateSignature(source, 80)}:`,
    }
    return [entry, ...collectKeyEntries(lines, item.value, depth + 1)]
  })
}

class YamlDocument implements Document {
  readonly lines: Lines

  constructor(lines: Lines) {
    this.lines = lines
  }

  getOutline(): Definition[] {
    const { lines } = this
    // In a template, a key's span could contain an `if` tag without its `end` tag.
    if (/^[ \t]*(\{[{%]|<%)/m.test(lines.text)) return []
    const documents = parseTokens(lines.text).filter((token) => token.type === 'document')
    return nestEntries(documents.flatMap(({ value }) => collectKeyEntries(lines, value, 0)))
  }

  findNamesInSpan(span: Span): string[] {
    return this.lines
      .getSpanText(span)
      .split('\n')
      .flatMap((line) => findKey(line)?.trim() ?? [])
  }

  findLinesInStrings(span: Span): number[] {
    const { lines, originalIndexes } = createExcerpt(this.lines, [span])
    const lineIndexes = getDescendants(parseTokens(lines.text))
      .filter((token) => /(block|quoted)-scalar$/.test(token.type))
      .flatMap((token) =>
        originalIndexes.slice(
          lines.getLineIndex(token.offset) + 1,
          lines.getLineIndex(getContentEnd(token) - 1) + 1,
        ),
      )
    return sortNumbers(lineIndexes.filter((lineIndex) => lineIndex >= span.start && lineIndex < span.end))
  }

  /** The indentation of every scalar is relative to its parent. */
  findLinesInIndentableStrings(span: Span): number[] {
    return this.findLinesInStrings(span)
  }

  findNewDiagnostic(before: this, hunks: readonly Hunk[]): Diagnostic | undefined {
    return findNewYamlDiagnostic({ before, after: this, hunks })
  }
}

export const yamlParser: LanguageParser = { parse: (lines) => new YamlDocument(lines) }
