// Handles queries. In the plugin and the library, this runs only in the worker.
import type { DocumentEdit, LanguageParser } from './document.ts'
import { DocumentCache } from './document-cache.ts'
import { ParseInterruptedError, type ParserOptions, ParserTrapError } from './parser-options.ts'
import { ParserRegistry } from './parser-registry.ts'
import {
  type EditCheck,
  type FailureStatus,
  findQueryLanguage,
  type Query,
  type Response,
  type Results,
} from './protocol.ts'
import { findRemovedDefinitions } from './removed-definitions.ts'

function getFailureStatus(error: unknown): FailureStatus {
  if (error instanceof ParseInterruptedError) return 'interrupted'
  const isWebAssemblyError = Error.isError(error) && error.name === 'RuntimeError'
  return isWebAssemblyError || error instanceof ParserTrapError ? 'trapped' : 'failed'
}

export class QueryHandler {
  readonly #parsers: ParserRegistry
  readonly #cache = new DocumentCache()

  constructor(options: ParserOptions) {
    this.#parsers = new ParserRegistry(options)
  }

  /** The size of the WebAssembly heap, which never shrinks. */
  get heapBytes(): number {
    return this.#parsers.heapBytes
  }

  /** Never rejects. Calls must not overlap. */
  async handleQuery(query: Query): Promise<Response> {
    const language = findQueryLanguage(query)
    // If loading fails, `parser` is undefined, which is reported below.
    if (language && query.operation.kind === 'load') await this.#parsers.load(language).catch(() => {})
    const parser = language && this.#parsers.get(language)
    if (!parser) return { status: 'not-loaded' }
    try {
      return { status: 'ok', result: this.#getResult(query, parser) }
    } catch (error) {
      return { status: getFailureStatus(error) }
    }
  }

  #getResult({ operation, path, texts }: Query, parser: LanguageParser): Results[keyof Results] {
    if (operation.kind === 'load') return undefined
    const [text = '', editedText = ''] = texts
    const document = this.#cache.getDocument({ path, text }, parser)
    switch (operation.kind) {
      case 'prefetch':
        return undefined
      case 'getOutline':
        return this.#cache.getOutline(document)
      case 'isFormattingOnlyChange':
        return document.isFormattingOnlyChange?.(new Map(operation.previousLines)) ?? false
      case 'findLinesInStrings':
      case 'findLinesInIndentableStrings':
        return document[operation.kind]?.(operation.span) ?? []
      case 'checkEdit': {
        const editedDocument = this.#cache.getDocument({ path, text: editedText }, parser, operation.hunks)
        return this.#checkEdit({ before: document, after: editedDocument, hunks: operation.hunks })
      }
    }
  }

  #checkEdit(edit: DocumentEdit): EditCheck {
    const { before, after, hunks } = edit
    if (hunks.length === 0) return { removedDefinitions: [] }
    const diagnostic = after.findNewDiagnostic?.(before, hunks)
    const lastLineIndex = Math.max(after.lines.lineCount - 1, 0)
    return {
      diagnostic: diagnostic && { ...diagnostic, lineIndex: Math.min(diagnostic.lineIndex, lastLineIndex) },
      removedDefinitions: this.#findRemovedDefinitions(edit),
    }
  }

  #findRemovedDefinitions(edit: DocumentEdit): string[] {
    try {
      return findRemovedDefinitions(edit, (document) => this.#cache.getOutline(document))
    } catch (error) {
      // A text that is nested too deeply for an outline can still have a diagnostic.
      if (error instanceof RangeError) return []
      throw error
    }
  }
}
