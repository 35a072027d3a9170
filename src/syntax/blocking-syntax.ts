import { findLanguage, findPossibleLanguages, type Language } from './languages.ts'
import { findQueryLanguage } from './protocol.ts'
import { QueryQueue, type WorkerLimits } from './query-queue.ts'
import { QuerySyntax } from './query-syntax.ts'

/** The library's `Syntax`: each call blocks its thread until the worker responds. */
export class BlockingSyntax extends QuerySyntax {
  readonly #queue: QueryQueue
  readonly #loadedLanguages: Set<Language | undefined>

  constructor(limits?: WorkerLimits) {
    const queue = new QueryQueue(limits)
    const loadedLanguages = new Set<Language | undefined>()
    super((query) =>
      loadedLanguages.has(findQueryLanguage(query)) ? queue.runQuerySync(query) : { status: 'not-loaded' },
    )
    this.#queue = queue
    this.#loadedLanguages = loadedLanguages
  }

  /**
   * Loads the parser for files named like `path`. Until it is loaded, queries on those files return the
   * conservative result.
   */
  async load(path: string): Promise<void> {
    if (!findLanguage(path)) {
      // A script's language is determined by its shebang, so the first query on it loads the parser.
      for (const language of findPossibleLanguages(path)) this.#loadedLanguages.add(language)
      return
    }
    const response = await this.#queue.runQuery({ operation: { kind: 'load' }, path, texts: [] })
    if (response.status === 'ok') this.#loadedLanguages.add(findLanguage(path))
  }

  /** Terminates the worker, which frees every tree and grammar. */
  dispose(): void {
    this.#loadedLanguages.clear()
    this.#queue.dispose()
  }
}
