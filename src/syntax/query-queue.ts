import { LRUCache } from 'lru-cache'
import type { Language } from './languages.ts'
import { CACHE_LIMITS, findQueryLanguage, type Query, type Response } from './protocol.ts'
import { WorkerConnection } from './worker-connection.ts'

export const DEFAULT_TIMEOUT_MS = 2000
const DEFAULT_MAX_HEAP_BYTES = 512 * 1024 * 1024
/** Starting the worker and compiling a grammar do not count towards a query's timeout. */
const LOAD_TIMEOUT_MS = 30_000
/** A timeout can be caused by load on the machine, so the text is retried after this interval. */
const FAILED_TEXT_TTL_MS = 60_000

export interface WorkerLimits {
  /** The timeout of one query, after which the worker is terminated. */
  readonly timeoutMs?: number
  /** See `ParserOptions.maxHeapBytes`. */
  readonly maxHeapBytes?: number
}

interface Job {
  readonly query: Query
  readonly language: Language
  readonly onResponse: (response: Response) => void
}

interface RunningJob {
  readonly job: Job
  /** The worker is loading the job's language, and has not yet received its query. */
  readonly isLoading: boolean
  readonly deadline: number
  /** While referenced, this keeps the process alive. */
  readonly timer: NodeJS.Timeout
}

const isPrefetch = (job: Job): boolean => job.query.operation.kind === 'prefetch'

function createLoadQuery({ path, texts }: Query): Query {
  return { operation: { kind: 'load', firstLine: texts.at(-1)?.match(/^#!.*/)?.[0] }, path, texts: [] }
}

/**
 * Runs queries in a worker thread, one at a time, with prefetches last. The worker starts on the first
 * query. It is terminated after a timeout or a trap, and the next query starts another.
 */
export class QueryQueue {
  readonly #timeoutMs: number
  readonly #maxHeapBytes: number
  /** For each path, the text that last caused a timeout or a trap. */
  readonly #failedTexts = new LRUCache<string, string>({
    ...CACHE_LIMITS,
    sizeCalculation: (text) => text.length + 1,
    ttl: FAILED_TEXT_TTL_MS,
  })
  readonly #unloadableLanguages = new Set<Language>()
  #waitingJobs: Job[] = []
  #runningJob: RunningJob | undefined
  #connection: WorkerConnection | undefined

  constructor({ timeoutMs = DEFAULT_TIMEOUT_MS, maxHeapBytes = DEFAULT_MAX_HEAP_BYTES }: WorkerLimits = {}) {
    this.#timeoutMs = timeoutMs
    this.#maxHeapBytes = maxHeapBytes
  }

  /** Never rejects. The process stays alive until the response arrives. */
  runQuery(query: Query): Promise<Response> {
    return new Promise((resolve) => this.#addJob(query, resolve))
  }

  /** Blocks the calling thread until the response arrives. */
  runQuerySync(query: Query): Response {
    let response: Response | undefined
    this.#addJob(query, (received) => {
      response = received
    })
    while (!response && this.#runningJob) this.#waitForResponse(this.#runningJob.deadline)
    return response ?? { status: 'failed' }
  }

  /** Parses `text` when the worker is idle. A prefetch does not keep the process alive. */
  addPrefetch(path: string, text: string): void {
    // The trees of more than `CACHE_LIMITS.max` prefetches would be evicted from the cache.
    const oldestPrefetch = this.#waitingJobs.filter(isPrefetch).at(-CACHE_LIMITS.max)
    this.#waitingJobs = this.#waitingJobs.filter((job) => job !== oldestPrefetch)
    this.#addJob({ operation: { kind: 'prefetch' }, path, texts: [text] }, () => {})
  }

  /** Terminates the worker, and resolves every pending query with `not-loaded`. */
  dispose(): void {
    const jobs = [this.#takeRunningJob()?.job, ...this.#waitingJobs.splice(0)]
    this.#terminateWorker()
    for (const job of jobs) job?.onResponse({ status: 'not-loaded' })
  }

  #addJob(query: Query, onResponse: Job['onResponse']): void {
    const language = findQueryLanguage(query)
    if (!language) {
      onResponse({ status: 'not-loaded' })
      return
    }
    // A waiting prefetch of the same path is redundant or outdated.
    this.#waitingJobs = this.#waitingJobs.filter((job) => !isPrefetch(job) || job.query.path !== query.path)
    this.#waitingJobs.push({ query, language, onResponse })
    this.#advanceQueue()
  }

  /** Starts the next job if none is running, and makes a running prefetch yield to waiting queries. */
  #advanceQueue(): void {
    while (!this.#runningJob && this.#waitingJobs.length > 0) {
      const queryIndex = this.#waitingJobs.findIndex((job) => !isPrefetch(job))
      const [job] = this.#waitingJobs.splice(Math.max(queryIndex, 0), 1)
      if (job) this.#startJob(job)
    }
    if (!this.#runningJob || !isPrefetch(this.#runningJob.job)) return
    const { job, timer, isLoading } = this.#runningJob
    const nextJob = this.#waitingJobs.find((other) => !isPrefetch(other))
    if (nextJob) timer.ref()
    else timer.unref()
    if (nextJob && !isLoading && nextJob.query.path !== job.query.path) this.#connection?.interruptParse()
  }

  #startJob(job: Job): void {
    const { query, language } = job
    const failedText = this.#failedTexts.get(query.path)
    if (failedText !== undefined && query.texts.includes(failedText)) {
      job.onResponse({ status: 'failed' })
      return
    }
    const connection = this.#unloadableLanguages.has(language) ? undefined : this.#ensureConnection()
    if (!connection) {
      job.onResponse({ status: 'not-loaded' })
      return
    }
    const isLoading = !connection.loadedLanguages.has(language)
    const timeoutMs = isLoading ? LOAD_TIMEOUT_MS : this.#timeoutMs
    // If the event loop was blocked, the timer can fire before a response that has already arrived.
    const timer = setTimeout(() => this.#waitForResponse(0), timeoutMs)
    this.#runningJob = { job, isLoading, timer, deadline: performance.now() + timeoutMs }
    connection.postQuery(isLoading ? createLoadQuery(query) : query)
  }

  /** Returns undefined if the process cannot create a thread. */
  #ensureConnection(): WorkerConnection | undefined {
    try {
      this.#connection ??= new WorkerConnection({
        maxHeapBytes: this.#maxHeapBytes,
        onResponse: (response) => this.#handleResponse(response),
        onExit: () => this.#handleWorkerFailure(),
      })
      return this.#connection
    } catch {
      return undefined
    }
  }

  /** Blocks until `deadline` at the latest. If the running job has no response by then, it has timed out. */
  #waitForResponse(deadline: number): void {
    const response = this.#connection?.receiveResponse(deadline)
    if (response) this.#handleResponse(response)
    else this.#handleWorkerFailure()
  }

  #handleResponse(response: Response): void {
    if (response.status === 'trapped') {
      this.#handleWorkerFailure()
      return
    }
    const runningJob = this.#takeRunningJob()
    if (!runningJob) return
    const { job, isLoading } = runningJob
    if (isLoading && response.status === 'ok') this.#connection?.loadedLanguages.add(job.language)
    else if (isLoading) this.#unloadableLanguages.add(job.language)
    if (isLoading || response.status === 'interrupted') this.#requeueJob(job)
    else job.onResponse(response)
    this.#advanceQueue()
  }

  /** Handles a timeout, a trap, or the worker's exit. */
  #handleWorkerFailure(): void {
    this.#terminateWorker()
    const runningJob = this.#takeRunningJob()
    if (!runningJob) return
    const { job, isLoading } = runningJob
    if (isLoading) this.#unloadableLanguages.add(job.language)
    else this.#failedTexts.set(job.query.path, job.query.texts.at(-1))
    job.onResponse({ status: isLoading ? 'not-loaded' : 'failed' })
    this.#advanceQueue()
  }

  /** A prefetch is dropped if a later job has the same path. */
  #requeueJob(job: Job): void {
    const isSuperseded =
      isPrefetch(job) && this.#waitingJobs.some(({ query }) => query.path === job.query.path)
    if (!isSuperseded) this.#waitingJobs.unshift(job)
  }

  #takeRunningJob(): RunningJob | undefined {
    const runningJob = this.#runningJob
    this.#runningJob = undefined
    clearTimeout(runningJob?.timer)
    return runningJob
  }

  #terminateWorker(): void {
    this.#connection?.terminate()
    this.#connection = undefined
  }
}
