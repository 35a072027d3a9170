// Serves a scripted or interactive model on loopback, in both protocols that dsh uses.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type ChatRequest, PROTOCOLS_BY_URL } from './model-protocols.ts'
import { type ModelResponse, type Script, ScriptRunner } from './script.ts'

export type { ChatRequest }

/** The tool call that Auto review evaluates. */
export interface ReviewedCall {
  readonly name: string
  readonly arguments: Record<string, unknown>
}

export type Reviewer = (call: ReviewedCall) => 'allow' | 'deny'

export interface StreamPause {
  /** Resolves when the arguments have been sent up to the pause. */
  readonly reached: Promise<void>
  resume(): void
}

type RequestHandler = (request: ChatRequest) => Promise<ModelResponse>

const KEEP_ALIVE_MS = 10_000

const REVIEW_RESPONSES = {
  allow: { risk: 'low', decision: 'allow' },
  deny: { risk: 'high', decision: 'deny', reason: 'The scripted reviewer denies this call.' },
}

/** Returns the call under review, or undefined if `request` is not from Auto review. */
function findReviewedCall({ messages: [system, user] }: ChatRequest): ReviewedCall | undefined {
  if (!system?.content?.startsWith('REVIEW_POLICY')) return undefined
  return JSON.parse(user?.content?.split('\n\nPENDING_ACTION\n\n').at(-1) ?? '')
}

export class ModelServer {
  /** The requests of agents. Those of Auto review are in `reviews`. */
  readonly requests: ChatRequest[] = []
  readonly reviews: ReviewedCall[] = []
  readonly scriptRunners = new Map<string, ScriptRunner>()
  reviewer: Reviewer = () => 'allow'
  readonly #server = createServer((incoming, response) => this.#serve(incoming, response))
  readonly #handleRequest: RequestHandler
  #pause: { marker: string; waitForResume: () => Promise<void> } | undefined

  private constructor(handleRequest: RequestHandler) {
    this.#handleRequest = handleRequest
  }

  /** Starts a server that passes each agent request to `handleRequest`. */
  static async startWithHandler(handleRequest: RequestHandler): Promise<ModelServer> {
    const server = new ModelServer(handleRequest)
    await once(server.#server.listen(0, '127.0.0.1'), 'listening')
    return server
  }

  /** Starts a server that runs one script per session. `getScript` receives the session's first request. */
  static async start(getScript: (firstRequest: ChatRequest) => Script): Promise<ModelServer> {
    const server: ModelServer = await ModelServer.startWithHandler((request) => {
      const { sessionId, messages } = request
      const scriptRunner = server.scriptRunners.get(sessionId) ?? new ScriptRunner(getScript(request))
      server.scriptRunners.set(sessionId, scriptRunner)
      const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => content ?? '')
      return scriptRunner.getNextResponse(results)
    })
    return server
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Pauses the stream of the next tool call whose JSON arguments contain `marker`, directly after `marker`. */
  pauseStreamAfter(marker: string): StreamPause {
    const pauseReached = Promise.withResolvers<void>()
    const streamResumed = Promise.withResolvers<void>()
    const waitForResume = (): Promise<void> => {
      pauseReached.resolve()
      return streamResumed.promise
    }
    this.#pause = { marker, waitForResume }
    return { reached: pauseReached.promise, resume: streamResumed.resolve }
  }

  stop(): void {
    this.#server.close().closeAllConnections()
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const protocol = PROTOCOLS_BY_URL.get(incoming.url)
    // dsh sends web searches to the same address.
    if (!protocol) return void response.writeHead(404).end('This server handles only model requests.')
    const sessionId = String(incoming.headers['x-deepseek-harness-session-id'])
    const request = { ...protocol.parseRequest(await json(incoming)), sessionId }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    // SSE comments prevent dsh's idle timeout while the response is pending.
    const keepAlive = setInterval(() => response.write(':\n\n'), KEEP_ALIVE_MS).unref()
    response.on('close', () => clearInterval(keepAlive))
    const modelResponse = await this.#getResponse(request)
    for await (const event of protocol.formatEvents(modelResponse, (text) => this.#splitArguments(text)))
      response.write(event)
    clearInterval(keepAlive)
    response.end()
  }

  async #getResponse(request: ChatRequest): Promise<ModelResponse> {
    const reviewedCall = findReviewedCall(request)
    if (reviewedCall) {
      this.reviews.push(reviewedCall)
      return { answer: JSON.stringify(REVIEW_RESPONSES[this.reviewer(reviewedCall)]) }
    }
    this.requests.push(request)
    return this.#handleRequest(request)
  }

  async *#splitArguments(argumentsJson: string): AsyncIterable<string> {
    const streamPause = this.#pause
    if (!streamPause || !argumentsJson.includes(streamPause.marker)) return yield argumentsJson
    this.#pause = undefined
    const splitIndex = argumentsJson.indexOf(streamPause.marker) + streamPause.marker.length
    yield argumentsJson.slice(0, splitIndex)
    await streamPause.waitForResume()
    yield argumentsJson.slice(splitIndex)
  }
}
