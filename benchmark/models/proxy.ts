// A loopback proxy between one dsh session and the endpoint. It records usage and enforces the step and time
// limits.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { RequestBody } from '../../test/support/model-protocols.ts'
import type { Completion } from './completion.ts'
import { type Endpoint, SESSION_HEADER } from './endpoint.ts'
import type { Options } from './options.ts'

export type Limit = 'step-limit' | 'time-limit'

interface ProxyOptions extends Pick<Options, 'maxSteps' | 'timeoutS'> {
  readonly endpoint: Endpoint
  /** Runs before a request is forwarded. An exception aborts the session. */
  readonly onRequest: (body: RequestBody) => void
}

const TICK_MS = 250

export class SessionProxy {
  /** The credential that dsh receives in place of the API key. Only this proxy accepts it. */
  readonly token = randomUUID()
  readonly completions: Omit<Completion, 'events'>[] = []
  readonly #abortController = new AbortController()
  readonly #server = createServer((incoming, response) => {
    this.#handleRequest(incoming, response).catch((error) => this.#abortController.abort(error))
  })
  /** Each open response, with whether the model is producing it. */
  readonly #openResponses = new Map<ServerResponse, boolean>()
  readonly #options: ProxyOptions
  #tickTimer: NodeJS.Timeout | undefined
  #elapsedMs = 0
  #stepCount = 0

  private constructor(options: ProxyOptions) {
    this.#options = options
  }

  static async start(options: ProxyOptions): Promise<SessionProxy> {
    const proxy = new SessionProxy(options)
    await once(proxy.#server.listen(0, '127.0.0.1'), 'listening')
    proxy.#tickTimer = setInterval(() => proxy.#handleTick(), TICK_MS)
    return proxy
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Aborts when the session must end. Its reason is a `Limit`, or an error. */
  get abortSignal(): AbortSignal {
    return this.#abortController.signal
  }

  get steps(): number {
    return this.#stepCount
  }

  stop(): void {
    this.#abortController.abort()
    clearInterval(this.#tickTimer)
    this.#server.close().closeAllConnections()
  }

  #handleTick(): void {
    // SSE comments prevent an idle timeout in dsh while the completion is buffered.
    for (const response of this.#openResponses.keys()) response.write(':\n\n')
    // Time in the endpoint's queue, or between retries, does not count towards the timeout.
    if ([...this.#openResponses.values()].includes(false)) return
    this.#elapsedMs += TICK_MS
    if (this.#elapsedMs >= this.#options.timeoutS * 1000)
      this.#abortController.abort('time-limit' satisfies Limit)
  }

  async #handleRequest(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url, headers } = incoming
    if (
      method !== 'POST' ||
      url !== '/chat/completions' ||
      headers.authorization !== `Bearer ${this.token}`
    ) {
      response.writeHead(404).end('This benchmark serves chat completions only.')
      return
    }
    const body = (await json(incoming)) as RequestBody
    if (this.#stepCount === this.#options.maxSteps) this.#abortController.abort('step-limit' satisfies Limit)
    if (this.abortSignal.aborted) return
    this.#stepCount++
    this.#options.onRequest(body)

    this.#openResponses.set(response.writeHead(200, { 'content-type': 'text/event-stream' }), false)
    try {
      const { events, ...completion } = await this.#options.endpoint.complete({
        body,
        sessionId: String(headers[SESSION_HEADER]),
        signal: this.abortSignal,
        onStreaming: (isStreaming) => this.#openResponses.set(response, isStreaming),
      })
      this.completions.push(completion)
      response.end(events)
    } finally {
      this.#openResponses.delete(response)
    }
  }
}
