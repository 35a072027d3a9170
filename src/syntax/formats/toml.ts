import { parse, TomlError } from 'smol-toml'
import type { Definition, Diagnostic } from '../../hashline/syntax.ts'
import {
  createDuplicateKeyDiagnostic,
  createMissingTokenDiagnostic,
  createParserDiagnostic,
} from '../diagnostics.ts'
import type { Document, LanguageParser } from '../document.ts'
import type { Hunk, Lines, Span } from '../lines.ts'
import { findCommentPrefix, nestEntries, type OutlineEntry, truncateSignature } from '../outline-entries.ts'
import { findNewMaskedDiagnostic, maskTokens, matchBrackets } from './masked-text.ts'

const TOKEN_PATTERN =
  /(?<comment>#.*)|"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'/g
/** Matches a table header, or a key and its `=`, in masked text. */
const ITEM_PATTERN = /^[ \t]*(?:\[\[?(?<table>[\w. \t-]+)\]\]?[ \t]*$|(?<key>[\w-][\w. \t-]*)=)/d
/** A Jinja, Go or ERB tag outside a string. */
const TEMPLATE_TAG_PATTERN = /\{[{%]|<%|\$\{/

interface Item extends Span {
  readonly name: string
  readonly isTable: boolean
}

class TomlDocument implements Document {
  readonly lines: Lines
  readonly code: Lines

  constructor(lines: Lines) {
    this.lines = lines
    this.code = maskTokens(lines, TOKEN_PATTERN)
  }

  /** Returns the table headers and the keys. A key's span ends at the last line of its value. */
  #findItems(): Item[] {
    const { lines, code } = this
    const items: Item[] = []
    let depth = 0
    for (let lineIndex = 0; lineIndex < code.lineCount; lineIndex++) {
      const text = code.getLineText(lineIndex)
      const groups = depth === 0 ? ITEM_PATTERN.exec(text)?.indices?.groups : undefined
      const nameRange = groups?.table ?? groups?.key
      const previousItem = items.at(-1)
      if (nameRange) {
        const name = lines
          .getLineText(lineIndex)
          .slice(...nameRange)
          .replace(/["']/g, '')
          .trim()
        items.push({ start: lineIndex, end: lineIndex + 1, name, isTable: groups?.table !== undefined })
      } else if (previousItem && text.trim() !== '')
        items[items.length - 1] = { ...previousItem, end: lineIndex + 1 }
      depth += text.replace(/[^[{]/g, '').length - text.replace(/[^\]}]/g, '').length
    }
    return items
  }

  getOutline(): Definition[] {
    const { lines } = this
    const entries: OutlineEntry[] = []
    let tableEnd: number | undefined
    for (const { start, end, name, isTable } of this.#findItems().toReversed()) {
      tableEnd ??= end
      const header = isTable
        ? lines
            .getLineText(start)
            .replace(/\]\s*#.*/, ']')
            .trim()
        : name
      entries.push({
        ...findCommentPrefix(lines, start, /^\s*#/),
        end: isTable ? tableEnd : end,
        name,
        signature: truncateSignature(header, 80),
        isUnlisted: !isTable && end - start === 1,
      })
      if (isTable) tableEnd = undefined
    }
    return nestEntries(entries.reverse())
  }

  findNamesInSpan({ start, end }: Span): string[] {
    return this.#findItems()
      .filter((item) => item.start >= start && item.start < end)
      .map(({ name }) => name)
  }

  /** The parser stops at the first error. */
  collectDiagnostics(): Diagnostic[] {
    try {
      parse(this.lines.text, { integersAsBigInt: true })
      return []
    } catch (error) {
      if (!(error instanceof TomlError)) throw error
      return [this.#createDiagnostic(error)]
    }
  }

  #createDiagnostic({ line, message }: TomlError): Diagnostic {
    const lineIndex = line - 1
    const [bracketDiagnostic] = matchBrackets(this.code).diagnostics
    if (bracketDiagnostic) return bracketDiagnostic
    if (message.includes('redefine')) return createDuplicateKeyDiagnostic(lineIndex)
    if (message.includes('expected comma'))
      return createMissingTokenDiagnostic(
        this.code.findNonBlankLine(lineIndex - 1, -1, '#') ?? lineIndex,
        ',',
      )
    return createParserDiagnostic(lineIndex, message.replace(/^Invalid TOML document: |\n[\s\S]*/g, ''))
  }

  findNewDiagnostic(before: this, hunks: readonly Hunk[]): Diagnostic | undefined {
    if (TEMPLATE_TAG_PATTERN.test(this.code.text)) return undefined
    return findNewMaskedDiagnostic({ before, after: this, hunks })
  }
}

export const tomlParser: LanguageParser = { parse: (lines) => new TomlDocument(lines) }
