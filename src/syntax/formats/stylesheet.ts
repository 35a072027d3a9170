// SCSS and Less.
import type { Definition, Diagnostic } from '../../hashline/syntax.ts'
import type { Document, LanguageParser } from '../document.ts'
import type { Hunk, Lines, Span } from '../lines.ts'
import { nestEntries, type OutlineEntry, truncateSignature } from '../outline-entries.ts'
import { findSelectorNames } from '../selector-names.ts'
import {
  type Brackets,
  findMaskedCommentPrefix,
  findNewMaskedDiagnostic,
  findWholeLines,
  maskTokens,
  matchBrackets,
} from './masked-text.ts'
import {
  checkStatement,
  findStatements,
  type Statement,
  type StylesheetDialect,
} from './stylesheet-statements.ts'

const INTERPOLATION = String.raw`[#@]\{(?:[^{}]|\{[^{}]*\})*\}`
const TOKEN_PATTERN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[\s\S]*?\*/)`,
    String.raw`(?<quote>["'\x60])(?:\\[\s\S]|${INTERPOLATION}|(?!\k<quote>)[^\\\n])*\k<quote>`,
    String.raw`\burl\(\s*(?:${INTERPOLATION}|\\.|[^\s"'()\\])*\s*\)`,
    INTERPOLATION,
    String.raw`\\.`,
  ].join('|'),
  'gi',
)
const VARIABLE_PATTERN = /^[$@]([-\w]+)\s*:(?!first|left|right|blank)/
/** An SCSS mixin or function, or a Less mixin with parameters. */
const CALLABLE_PATTERN = /^@(?:mixin|function)\s+([-\w]+)|^([.#][-\w]+)\s*\(/

class StylesheetDocument implements Document {
  readonly lines: Lines
  readonly code: Lines
  readonly #dialect: StylesheetDialect
  readonly #cssParser: LanguageParser
  readonly #brackets: Brackets
  readonly #statements: readonly Statement[]
  #cssDocument: Document | undefined

  constructor(lines: Lines, dialect: StylesheetDialect, cssParser: LanguageParser) {
    this.lines = lines
    this.code = maskTokens(lines, TOKEN_PATTERN)
    this.#dialect = dialect
    this.#cssParser = cssParser
    this.#brackets = matchBrackets(this.code)
    this.#statements = findStatements(this.code, this.#brackets.closeOffsets)
  }

  #createEntry({
    startOffset,
    endOffset,
    header,
    hasBlock,
    isTopLevel,
  }: Statement): OutlineEntry | undefined {
    const variableName = isTopLevel ? VARIABLE_PATTERN.exec(header)?.[1] : undefined
    if ((!hasBlock && !variableName) || /^(@(if|else)\b|$)/.test(header)) return undefined
    const wholeLines = findWholeLines(this.code, startOffset, endOffset)
    const span = wholeLines ?? {
      start: this.lines.getLineIndex(startOffset),
      end: this.lines.getLineIndex(endOffset - 1) + 1,
    }
    const text = this.lines.text.slice(startOffset, startOffset + header.length).replace(/\s+/g, ' ')
    const callable = CALLABLE_PATTERN.exec(header)
    return {
      ...findMaskedCommentPrefix(this, span.start),
      end: span.end,
      name: variableName ?? callable?.[1] ?? callable?.[2] ?? text,
      signature: truncateSignature(text),
      isUnlisted: !wholeLines || (variableName !== undefined && span.end - span.start === 1),
    }
  }

  #findEntries(): OutlineEntry[] {
    return this.#statements.flatMap((statement) => this.#createEntry(statement) ?? [])
  }

  getOutline(): Definition[] {
    const addSelectors = (entry: OutlineEntry): OutlineEntry[] => [
      entry,
      ...findSelectorNames(entry.name)
        .filter((name) => name !== entry.name)
        .map((name) => ({ ...entry, name, isUnlisted: true })),
    ]
    return nestEntries(this.#findEntries().flatMap(addSelectors))
  }

  findNamesInSpan({ start, end }: Span): string[] {
    return this.#findEntries()
      .filter((entry) => entry.end > start && entry.end <= end)
      .map(({ name }) => name)
  }

  /**
   * The CSS grammar parses only a subset of these languages, which is sufficient for most formatting changes.
   */
  isFormattingOnlyChange(previousLines: ReadonlyMap<number, string>): boolean {
    this.#cssDocument ??= this.#cssParser.parse(this.lines)
    return this.#cssDocument.isFormattingOnlyChange?.(previousLines) ?? false
  }

  collectDiagnostics(): readonly Diagnostic[] {
    if (this.#brackets.diagnostics.length > 0) return this.#brackets.diagnostics
    return this.#statements.flatMap(
      (statement) => checkStatement(this.lines, this.code, statement, this.#dialect) ?? [],
    )
  }

  findNewDiagnostic(before: this, hunks: readonly Hunk[]): Diagnostic | undefined {
    // Statement errors are reported only if brackets are balanced, so balancing them exposes pre-existing
    // errors.
    if (before.#brackets.diagnostics.length > this.#brackets.diagnostics.length) return undefined
    return findNewMaskedDiagnostic({ before, after: this, hunks })
  }

  dispose(): void {
    this.#cssDocument?.dispose?.()
  }
}

export function createStylesheetParser(
  dialect: StylesheetDialect,
  cssParser: LanguageParser,
): LanguageParser {
  return { parse: (lines) => new StylesheetDocument(lines, dialect, cssParser) }
}
