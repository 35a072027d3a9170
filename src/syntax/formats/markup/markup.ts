// HTML, XML, Vue and Svelte. Their scripts and styles are passed to the parsers of those languages.
import type { Definition, Diagnostic } from '../../../hashline/syntax.ts'
import type { Document, LanguageParser, ParseBase } from '../../document.ts'
import { type Hunk, type Lines, type Span, sortNumbers } from '../../lines.ts'
import { nestEntries, type OutlineEntry } from '../../outline-entries.ts'
import { maskTokens } from '../masked-text.ts'
import { buildElementTree, type ElementTree } from './elements.ts'
import {
  containsSpan,
  EMBEDDED_EXTENSIONS,
  type EmbeddedExtension,
  extractCode,
  findEmbeddedCode,
} from './embedded-code.ts'
import type { CodeRange } from './expressions.ts'
import { createElementEntries } from './outline.ts'
import { type Markup, type MarkupDialect, scanMarkup } from './scanner.ts'
import { findNewTagDiagnostic, type ParsedMarkup } from './tag-diagnostic.ts'

/** A tag of a template language, which may occur anywhere in HTML or XML and contain any character. */
const TEMPLATE_TAG_PATTERN =
  /\{\{\{?[^{}]*\}\}\}?|\{%[\s\S]*?%\}|\{#[^{}]*#\}|<%[\s\S]*?%>|<\?(?:php|=)[\s\S]*?\?>/g

/** A string that consists of a template's variable is also a valid string in a script or a style. */
const QUOTED_PLACEHOLDER_PATTERN = /(["'])\{\{\s*[\w.]+\s*\}\}\1/g

type EmbeddedParsers = ReadonlyMap<EmbeddedExtension, LanguageParser>

const flattenDefinitions = (definitions: readonly Definition[]): OutlineEntry[] =>
  definitions.flatMap(({ children, ...entry }) => [entry, ...flattenDefinitions(children)])

/** The code of one language in a markup text, which is parsed on first use. */
class EmbeddedPart {
  readonly ranges: readonly CodeRange[]
  readonly #markupLines: Lines
  readonly #parser: LanguageParser
  #document: Document | undefined

  constructor(markupLines: Lines, ranges: readonly CodeRange[], parser: LanguageParser) {
    this.ranges = ranges
    this.#markupLines = markupLines
    this.#parser = parser
  }

  getDocument(base?: ParseBase): Document {
    this.#document ??= this.#parser.parse(extractCode(this.#markupLines, this.ranges), base)
    return this.#document
  }

  findNewDiagnostic(before: EmbeddedPart, hunks: readonly Hunk[]): Diagnostic | undefined {
    const base = before.getDocument()
    const editedDocument = this.getDocument({ document: base, hunks })
    if (editedDocument.lines.text.replace(/\n+/g, '\n') === base.lines.text.replace(/\n+/g, '\n'))
      return undefined
    const codeHunks = hunks.filter((hunk) =>
      /\S/.test(base.lines.getSpanText(hunk.before) + editedDocument.lines.getSpanText(hunk.after)),
    )
    return editedDocument.findNewDiagnostic?.(base, codeHunks.length > 0 ? codeHunks : hunks)
  }

  dispose(): void {
    this.#document?.dispose?.()
  }
}

class MarkupDocument implements Document, ParsedMarkup {
  readonly lines: Lines
  readonly dialect: MarkupDialect
  readonly markup: Markup
  readonly tree: ElementTree
  /** One for each embedded parser, in the same order in every document. */
  readonly #blockParts: readonly EmbeddedPart[]
  /** `#blockParts`, and the expressions of the template. */
  readonly #allParts: readonly EmbeddedPart[]

  constructor(lines: Lines, dialect: MarkupDialect, parsers: EmbeddedParsers) {
    this.lines = lines
    this.dialect = dialect
    const isComponent = dialect === 'vue' || dialect === 'svelte'
    this.markup = scanMarkup(isComponent ? lines : maskTokens(lines, TEMPLATE_TAG_PATTERN), dialect)
    this.tree = buildElementTree(lines, this.markup.tags, dialect)
    this.#blockParts = [...parsers].map(
      ([extension, parser]) =>
        new EmbeddedPart(lines, findEmbeddedCode(this.tree.elements, extension), parser),
    )
    const expressionParser = parsers.get('ts')
    const expressionParts = expressionParser
      ? [new EmbeddedPart(lines, this.markup.expressions, expressionParser)]
      : []
    this.#allParts = [...this.#blockParts, ...expressionParts]
  }

  #getUsedParts(): EmbeddedPart[] {
    return this.#blockParts.filter(({ ranges }) => ranges.length > 0)
  }

  getOutline(): Definition[] {
    const { lines, dialect } = this
    const elementEntries = this.tree.elements.flatMap((element) =>
      createElementEntries(lines, element, dialect),
    )
    const codeEntries = this.#getUsedParts().flatMap((part) =>
      flattenDefinitions(part.getDocument().getOutline()).filter((entry) =>
        containsSpan(lines, part.ranges, entry),
      ),
    )
    return nestEntries([...elementEntries, ...codeEntries].sort((left, right) => left.start - right.start))
  }

  findNamesInSpan(span: Span): string[] {
    return this.#getUsedParts().flatMap((part) => part.getDocument().findNamesInSpan(span))
  }

  /** Whitespace in markup may be significant. */
  isFormattingOnlyChange(previousLines: ReadonlyMap<number, string>): boolean {
    const part = this.#getUsedParts().find(({ ranges }) =>
      previousLines
        .keys()
        .every((lineIndex) => containsSpan(this.lines, ranges, { start: lineIndex, end: lineIndex + 1 })),
    )
    return part?.getDocument().isFormattingOnlyChange?.(previousLines) ?? false
  }

  findLinesInStrings(span: Span): number[] {
    return sortNumbers(
      this.#getUsedParts().flatMap((part) => part.getDocument().findLinesInStrings?.(span) ?? []),
    )
  }

  findNewDiagnostic(before: this, hunks: readonly Hunk[]): Diagnostic | undefined {
    const tagDiagnostic = findNewTagDiagnostic({ before, after: this, hunks })
    if (tagDiagnostic) return tagDiagnostic
    for (const [index, part] of this.#allParts.entries()) {
      const previousPart = before.#allParts[index]
      if (!previousPart || part.ranges.length === 0 || this.#hasTemplateTag(part)) continue
      const diagnostic = part.findNewDiagnostic(previousPart, hunks)
      if (diagnostic) return diagnostic
    }
    return undefined
  }

  #hasTemplateTag({ ranges }: EmbeddedPart): boolean {
    if (this.dialect !== 'html') return false
    return ranges.some(
      ({ startOffset, endOffset }) =>
        this.lines.text
          .slice(startOffset, endOffset)
          .replace(QUOTED_PLACEHOLDER_PATTERN, '')
          .search(TEMPLATE_TAG_PATTERN) >= 0,
    )
  }

  dispose(): void {
    for (const part of this.#allParts) part.dispose()
  }
}

/** @param loadParser Loads the parser of the files that have an extension. */
export async function createMarkupParser(
  dialect: MarkupDialect,
  loadParser: (extension: string) => Promise<LanguageParser>,
): Promise<LanguageParser> {
  const parsers = new Map<EmbeddedExtension, LanguageParser>()
  if (dialect !== 'xml') {
    for (const extension of EMBEDDED_EXTENSIONS) parsers.set(extension, await loadParser(extension))
  }
  return { parse: (lines) => new MarkupDocument(lines, dialect, parsers) }
}
