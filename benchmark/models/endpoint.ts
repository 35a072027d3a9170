// The client for the user's endpoint. No other module has the API key or connects beyond loopback.
import { request as http, type IncomingMessage } from 'node:http'
import { request as https } from 'node:https'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { requireDefined } from '../../test/support/lookup.ts'
import { BenchmarkError } from './benchmark-error.ts'
import { type Completion, hasToken, parseCompletion } from './completion.ts'
import type { Options } from './options.ts'

export const SESSION_HEADER = 'x-deepseek-harness-session-id'

export interface Exchange {
  readonly body: object
  readonly sessionId: string
  readonly signal: AbortSignal
  /** Called with true when output tokens arrive, and with false when the attempt ends. */
  readonly onStreaming: (isStreaming: boolean) => void
}

interface Failure {
  readonly description: string
  /** Set if the failure is not retryable. */
  readonly remediation?: string
  readonly retryAfterS?: number
}

type EndpointOptions = Pick<Options, 'endpoint' | 'body' | 'queueS' | 'retries'>

/** The maximum time between two tokens of a response. */
const IDLE_TIMEOUT_S = 240
const MAX_RETRY_DELAY_S = 120
/** `setTimeout` fires immediately for a longer delay. */
const MAX_TIMER_MS = 2 ** 31 - 1

function getRemediation(status: number): string | undefined {
  if (status === 408 || status === 429 || status >= 500) return undefined
  if (status === 401 || status === 403) return 'Check the key.'
  if (status === 402) return 'Check the balance of the account.'
  if (status === 400 || status === 422)
    return 'Check --model. If a field of the request is refused, change or remove it with --body.'
  return 'Check --endpoint and --model.'
}

async function readFailure(response: IncomingMessage): Promise<Failure> {
  const retryAfter = response.headers['retry-after'] ?? ''
  return {
    description: `HTTP ${response.statusCode} ${await text(response)}`,
    remediation: getRemediation(requireDefined(response.statusCode, 'the HTTP status')),
    retryAfterS: /^\d+$/.test(retryAfter) ? Number(retryAfter) : undefined,
  }
}

export class Endpoint {
  readonly #options: EndpointOptions
  readonly #key: string
  readonly #log: (line: string) => void

  constructor(options: EndpointOptions, key: string, log: (line: string) => void) {
    this.#options = options
    this.#key = key
    this.#log = log
  }

  /** Returns only complete responses, so that a failed request is retried without reaching dsh. */
  async complete(exchange: Exchange): Promise<Completion> {
    const { endpoint, retries } = this.#options
    for (let retry = 0; ; retry++) {
      const outcome = await this.#requestCompletion(exchange)
      exchange.signal.throwIfAborted()
      if ('events' in outcome) return outcome

      // Some endpoints echo a rejected API key.
      const description = outcome.description
        .replaceAll(this.#key, '<key>')
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, 400)
      if (outcome.remediation || retry === retries)
        throw new BenchmarkError(
          `${endpoint} failed: ${description}\n${outcome.remediation ?? 'Check that it is up.'}`,
        )
      const delayS = Math.min(outcome.retryAfterS ?? 2 ** (retry + 1), MAX_RETRY_DELAY_S)
      this.#log(`${endpoint} failed: ${description}. Retry ${retry + 1} of ${retries} in ${delayS} s.`)
      await sleep(delayS * 1000, undefined, { signal: exchange.signal })
    }
  }

  async #requestCompletion(exchange: Exchange): Promise<Completion | Failure> {
    const timeoutController = new AbortController()
    let timer: NodeJS.Timeout | undefined
    const resetTimeout = (seconds: number, awaitedEvent: string): void => {
      clearTimeout(timer)
      const abortOnTimeout = (): void => timeoutController.abort(`no ${awaitedEvent} for ${seconds} s`)
      timer = setTimeout(abortOnTimeout, Math.min(seconds * 1000, MAX_TIMER_MS))
    }
    resetTimeout(this.#options.queueS, 'first token')
    try {
      const response = await this.#postRequest(
        exchange,
        AbortSignal.any([exchange.signal, timeoutController.signal]),
      )
      if (requireDefined(response.statusCode, 'the HTTP status') >= 300) return await readFailure(response)
      let events = ''
      let unfinishedLine = ''
      for await (const part of response.setEncoding('utf8')) {
        events += part
        const lines = (unfinishedLine + part).split(/[\r\n]/)
        unfinishedLine = requireDefined(lines.pop(), 'the last element')
        if (!lines.some(hasToken)) continue
        resetTimeout(IDLE_TIMEOUT_S, 'further token')
        exchange.onStreaming(true)
      }
      return parseCompletion(events)
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException
      return { description: timeoutController.signal.reason ?? (message || code) }
    } finally {
      clearTimeout(timer)
      exchange.onStreaming(false)
    }
  }

  /**
   * Avoids `fetch`, which times out after five idle minutes. Follows no redirect, so the API key is sent to
   * no other host.
   */
  #postRequest({ body, sessionId }: Exchange, signal: AbortSignal): Promise<IncomingMessage> {
    const url = `${this.#options.endpoint}/chat/completions`
    const fields = Object.entries({ ...body, ...this.#options.body }).filter(([, value]) => value !== null)
    const headers = {
      authorization: `Bearer ${this.#key}`,
      'content-type': 'application/json',
      accept: 'text/event-stream',
      'user-agent': 'dsh-better-edit-benchmark',
      [SESSION_HEADER]: sessionId,
    }
    const request = url.startsWith('https:') ? https : http
    return new Promise((resolve, reject) => {
      request(url, { method: 'POST', headers, signal }, resolve)
        .on('error', reject)
        .end(JSON.stringify(Object.fromEntries(fields)))
    })
  }
}
