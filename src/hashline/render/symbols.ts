// Resolves the `symbol` argument of `read` to spans: by the file's definitions, or else by a text search.

import type { Note } from '../card-message.ts'
import { quoteText } from '../errors/tool-error.ts'
import { createLineSpan, expandSpan, mergeSpans, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import type { UnsupportedReason } from '../syntax.ts'
import { type DeclarationMatch, searchDeclaration } from '../text/declaration-search.ts'
import { truncateText } from '../text/truncate.ts'
import {
  findDefinitionsByName,
  findEnclosingDefinition,
  findParentDefinitions,
  findSimilarDefinitions,
  getSignatureLineIndex,
  type QualifiedDefinition,
  UNAVAILABLE_REASONS,
} from './definitions.ts'
import { createOutlineEntry } from './outline.ts'
import { createCardNote, createQuotingNote, type Segment } from './segments.ts'

export interface SymbolRequest {
  /** Comma-separated names and line numbers. */
  readonly symbol: string
  /** The maximum number of rows shown for each span. */
  readonly limit?: number | undefined
}

/** The context for a requested line number that has no enclosing definition. */
const FALLBACK_CONTEXT_LINES = 10
const MAX_SYMBOLS = 50
const MAX_SEARCHED_PARENTS = 20
const MAX_NAME_LENGTH = 120
/** Only this many unknown names get a list of similar definitions. */
const MAX_SIMILAR_LISTS = 3
/** A longer comment is skipped, because it could fill the page before the signature. */
const MAX_COMMENT_LINES = 500
const KEYWORD_PREFIX_PATTERN =
  /^((export|default|pub|public|private|protected|static|async|abstract|class|struct|enum|interface|trait|impl|type|def|fn|func|fun|function|const|let|var|val) )+/

/** Splits at the commas that are outside parameter lists and type arguments. */
function splitAtCommas(symbol: string): string[] {
  const names = ['']
  let depth = 0
  for (const [token] of symbol.matchAll(/operator[^\w(,]+|[=-]>|[\s\S]/g)) {
    if (token === '(' || token === '<') depth++
    if (token === ')' || token === '>') depth = Math.max(depth - 1, 0)
    names.push(token === ',' && depth === 0 ? '' : `${names.pop()}${token}`)
  }
  return names
}

/** Reduces a signature such as `def find(a, b)` to its name. */
function extractName(signature: string): string {
  return signature
    .replace(KEYWORD_PREFIX_PATTERN, '')
    .replace(/(?<=[\p{L}\p{N}_$?!])(<[^()]*>)? ?(\(.*)?$/su, '')
}

function getMatchLineNumbers({ spans }: DeclarationMatch): number[] {
  return spans.map(({ lineIndex }) => lineIndex + 1)
}

function describeMatch(match: DeclarationMatch): string {
  const { spans, isDeclaration } = match
  const lineNumbers = getMatchLineNumbers(match)
  const location = `${lineNumbers.length > 1 ? 'lines' : 'line'} ${lineNumbers.join(', ')}`
  const hint = spans.some(({ start, end }) => start === end) ? ', which is too long for a row; use grep' : ''
  return `${isDeclaration ? 'a likely declaration' : 'only a mention'} at ${location}${hint}`
}

/** Collects the spans of the requested symbols, and the notes on those that are not definitions. */
class SymbolResolver {
  readonly notes: Segment[] = []
  readonly #fileState: FileState
  readonly #definitions: readonly QualifiedDefinition[]
  readonly #unsupportedReason: UnsupportedReason | undefined
  readonly #maxCommentLineCount: number
  #similarListCount = 0

  constructor(
    fileState: FileState,
    definitions: readonly QualifiedDefinition[] | UnsupportedReason,
    limit = MAX_COMMENT_LINES,
  ) {
    this.#fileState = fileState
    this.#definitions = typeof definitions === 'string' ? [] : definitions
    this.#unsupportedReason = typeof definitions === 'string' ? definitions : undefined
    this.#maxCommentLineCount = Math.min(limit - 1, MAX_COMMENT_LINES)
    if (typeof definitions === 'string')
      this.#addNote(`No symbols: ${UNAVAILABLE_REASONS[definitions]}.`, {
        kind: 'noSymbols',
        reason: definitions,
      })
  }

  /** The name of a Markdown heading or a CSS rule may contain a comma. */
  splitNames(symbol: string): string[] {
    const isSingleName =
      symbol.includes(',') &&
      findDefinitionsByName(this.#definitions, symbol).some(({ name }) => name.includes(','))
    const names = isSingleName ? [symbol] : splitAtCommas(symbol).slice(0, MAX_SYMBOLS)
    return names.map((name) => name.trim()).filter((name) => name !== '')
  }

  resolveName(requestedName: string): Span[] {
    if (/^0*[1-9]\d*$/.test(requestedName)) return this.#resolveLineNumber(requestedName)
    const name = extractName(requestedName)
    for (const candidate of new Set([requestedName, name])) {
      const matches = findDefinitionsByName(this.#definitions, candidate)
      if (matches.length > 0) return matches.map((definition) => this.#getShownSpan(definition))
    }
    const match = this.#searchText(name)
    this.#addSearchNotes(name, match)
    return match?.spans.map((span) => this.#skipLongComment(span, span.lineIndex)) ?? []
  }

  #resolveLineNumber(lineNumber: string): Span[] {
    const lineIndex = Number(lineNumber) - 1
    if (lineIndex >= this.#fileState.text.lineCount) {
      this.#addNote(`No line ${quoteText(lineNumber)}.`, { kind: 'noSuchLine', line: lineNumber })
      return []
    }
    const listedDefinitions = this.#definitions.filter(({ isUnlisted }) => !isUnlisted)
    const definition = findEnclosingDefinition(listedDefinitions, lineIndex)
    return [
      definition
        ? this.#getShownSpan(definition)
        : expandSpan(createLineSpan(lineIndex), FALLBACK_CONTEXT_LINES),
    ]
  }

  #getShownSpan(definition: QualifiedDefinition): Span {
    const { start, end, detachedCommentOffset = 0 } = definition
    const signatureLineIndex = getSignatureLineIndex(this.#fileState.text, definition)
    return this.#skipLongComment({ start: start - detachedCommentOffset, end }, signatureLineIndex)
  }

  #skipLongComment({ start, end }: Span, signatureLineIndex: number): Span {
    return { start: signatureLineIndex - start > this.#maxCommentLineCount ? signatureLineIndex : start, end }
  }

  /** Searches inside the definition that a qualified `name` starts with, and otherwise in the whole file. */
  #searchText(name: string): DeclarationMatch | undefined {
    const { text } = this.#fileState
    const { parents, memberName } = findParentDefinitions(this.#definitions, name) ?? {}
    if (!parents || !memberName) return searchDeclaration(text, name, { start: 0, end: text.lineCount })
    const matches = parents.slice(0, MAX_SEARCHED_PARENTS).flatMap((parent) => {
      const bodyStart = Math.min(getSignatureLineIndex(text, parent) + 1, parent.end - 1)
      return searchDeclaration(text, memberName, { start: bodyStart, end: parent.end }) ?? []
    })
    return matches.find(({ isDeclaration }) => isDeclaration) ?? matches[0]
  }

  #addSearchNotes(name: string, match: DeclarationMatch | undefined): void {
    const quotedName = quoteText(name)
    const cardMatch = match && { lines: getMatchLineNumbers(match), isDeclaration: match.isDeclaration }
    if (this.#unsupportedReason) {
      this.#addNote(
        match
          ? `A text search for ${quotedName} found ${describeMatch(match)}.`
          : `A text search did not find ${quotedName}.`,
        { kind: 'textSearch', name, match: cardMatch },
      )
      return
    }
    const listsSimilar = !match?.isDeclaration && this.#similarListCount++ < MAX_SIMILAR_LISTS
    const similarDefinitions = listsSimilar ? this.#findSimilarEntries(name) : []
    const searchResult = match ? ` A text search found ${describeMatch(match)}.` : ''
    this.#addNote(
      `No definition ${quotedName}.${searchResult}${similarDefinitions.length > 0 ? ' Nearest:' : ''}`,
      { kind: 'noSuchDefinition', name, match: cardMatch },
    )
    this.notes.push(...similarDefinitions)
  }

  /** An entry permits the deletion of its lines, so an unlisted definition is identified by its line number. */
  #findSimilarEntries(name: string): Segment[] {
    return findSimilarDefinitions(this.#definitions, name).map((definition) => {
      const label = truncateText(definition.qualifiedName, MAX_NAME_LENGTH)
      if (!definition.isUnlisted) return createOutlineEntry(this.#fileState, definition, 0, label)
      const lineIndex = getSignatureLineIndex(this.#fileState.text, definition)
      return createQuotingNote(
        'plain',
        { text: `${lineIndex + 1} ${label}`, messages: [] },
        {
          lines: [{ source: this.#fileState, spans: [{ start: lineIndex, end: definition.end }] }],
          fallback: { text: `${lineIndex + 1}`, messages: [] },
        },
      )
    })
  }

  #addNote(text: string, note: Note): void {
    this.notes.push(createCardNote('noResult', text, note))
  }
}

/**
 * Returns the sorted, merged spans of the names and line numbers in `symbol`. The notes report each name
 * that is not a definition, and what a text search found for it.
 */
export function findSymbols(
  fileState: FileState,
  definitions: readonly QualifiedDefinition[] | UnsupportedReason,
  { symbol, limit }: SymbolRequest,
): { spans: Span[]; notes: Segment[] } {
  const resolver = new SymbolResolver(fileState, definitions, limit)
  const spans = resolver.splitNames(symbol).flatMap((name) => resolver.resolveName(name))
  return { spans: mergeSpans(spans, fileState.text.lineCount), notes: resolver.notes }
}
