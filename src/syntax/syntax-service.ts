// The plugin's access to the parsers. It never blocks the event loop.
import { setImmediate } from 'node:timers/promises'
import type { Syntax } from '../hashline/syntax.ts'
import type { Query, Response } from './protocol.ts'
import { QueryQueue, type WorkerLimits } from './query-queue.ts'
import { getSupportStatus, MAX_FILE_BYTES, QuerySyntax } from './query-syntax.ts'

/** Waits twice, because an immediate that an I/O callback schedules runs before any timer or further I/O. */
async function yieldToEventLoop(): Promise<void> {
  await setImmediate()
  await setImmediate()
}

/** The queries that one computation has made, and the responses that have arrived. */
class QueryLog {
  readonly #entries = new Map<string, { readonly query: Query; response?: Response }[]>()
  /**
   * Receiving an outline and using it can each be a long task, so each is followed by a yield to the event
   * loop.
   */
  #hasOutline = false

  /** Records a query that is new. Until its response has arrived, the query counts as failed. */
  getResponse(query: Query): Response {
    const key = JSON.stringify([query.path, query.operation])
    const entries = this.#entries.get(key) ?? []
    const entry = entries.find((other) =>
      other.query.texts.every((text, index) => text === query.texts[index]),
    )
    if (!entry) this.#entries.set(key, [...entries, { query }])
    return entry?.response ?? { status: 'failed' }
  }

  /** Runs the queries that have no response. Resolves to their number. */
  async fetchResponses(queue: QueryQueue): Promise<number> {
    const pendingEntries = [...this.#entries.values()].flat().filter(({ response }) => !response)
    await Promise.all(
      pendingEntries.map(async (entry) => {
        entry.response = await queue.runQuery(entry.query)
        this.#hasOutline ||= entry.query.operation.kind === 'getOutline' && entry.response.status === 'ok'
      }),
    )
    if (this.#hasOutline) await yieldToEventLoop()
    return pendingEntries.length
  }
}

export class SyntaxService {
  readonly #queue: QueryQueue

  constructor(limits?: WorkerLimits) {
    this.#queue = new QueryQueue(limits)
  }

  /**
   * Runs synchronous code that needs a `Syntax`. If `compute` makes queries that have no response yet, its
   * result or error is discarded, the responses are awaited, and it runs again. The first run starts
   * synchronously.
   * @param compute Must be deterministic, must have no side effects, and must not retain `syntax`.
   */
  async withSyntax<Result>(compute: (syntax: Syntax) => Result): Promise<Result> {
    const log = new QueryLog()
    for (;;) {
      let result: Result
      try {
        result = compute(new QuerySyntax((query) => log.getResponse(query)))
      } catch (error) {
        if ((await log.fetchResponses(this.#queue)) === 0) throw error
        continue
      }
      if ((await log.fetchResponses(this.#queue)) === 0) return result
    }
  }

  /**
   * Starts parsing a file in the background, so that a later query on it is fast.
   * @param getText Returns the file's `Source.text`. Not called if its name or size precludes a parse.
   */
  prefetch(path: string, sizeBytes: number, getText: () => string): void {
    if (sizeBytes <= MAX_FILE_BYTES && getSupportStatus(path, sizeBytes, getText) === 'supported')
      this.#queue.addPrefetch(path, getText())
  }

  /** Terminates the worker. Pending queries resolve to their conservative results. */
  dispose(): void {
    this.#queue.dispose()
  }
}
