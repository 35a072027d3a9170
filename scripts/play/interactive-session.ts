// A real dsh CLI session in which the user responds to each model request.
import { offersPluginTools, type ProbedRun, runWithProbe } from '../../benchmark/models/probed-run.ts'
import { Cli } from '../../test/support/cli.ts'
import { type ChatRequest, ModelServer } from '../../test/support/model-server.ts'
import type { ModelResponse } from '../../test/support/script.ts'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import type { ByTokenClass } from '../pricing.ts'
import { type ContextEntry, ContextTracker } from './context-tracker.ts'
import { InvalidInputError } from './model-response.ts'
import { computeTokenUsage, formatTokenUsage, type TokenUsage } from './token-usage.ts'

export interface SessionOptions {
  readonly directory: string
  readonly task: string
  readonly hasPlugin: boolean
  readonly prices: ByTokenClass
}

/** The output for the user after a step. */
export interface PromptView {
  readonly text: string
  /** Present only in the final view. */
  readonly usage?: TokenUsage
}

interface PendingRequest {
  readonly request: ChatRequest
  readonly respond: (response: ModelResponse) => void
}

const formatSection = (title: string, text: string): string => `===== ${title} =====\n${text}`

export class InteractiveSession {
  readonly #entries: ContextEntry[] = []
  readonly #prices: ByTokenClass
  readonly #answeredRequests: ChatRequest[] = []
  readonly #responses: ModelResponse[] = []
  /** Keyed by session id. The first entry is the main agent's. */
  readonly #trackers = new Map<string, ContextTracker>()
  /** Sub-agents may send requests concurrently. Only the first request has been shown. */
  readonly #pendingRequests: PendingRequest[] = []
  readonly #stopController = new AbortController()
  readonly #run: Promise<ProbedRun>
  #onRequest: () => void = () => undefined

  constructor(options: SessionOptions) {
    this.#prices = options.prices
    this.#run = this.#runDsh(options)
  }

  /** Waits for dsh's first request, and returns its view. */
  getFirstView(): Promise<PromptView> {
    return this.#waitForNextView()
  }

  /** Responds to the request that was shown last, and returns the next view. */
  sendResponse(response: ModelResponse): Promise<PromptView> {
    const { request, respond } = this.#getShownRequest()
    respond(response)
    this.#answeredRequests.push(request)
    this.#pendingRequests.shift()
    this.#responses.push(response)
    return this.#waitForNextView()
  }

  async stop(): Promise<PromptView> {
    this.#stopController.abort()
    return this.#buildFinalView(await this.#run)
  }

  #getShownRequest(): PendingRequest {
    const [pendingRequest] = this.#pendingRequests
    if (!pendingRequest) throw new InvalidInputError('No model request is pending.')
    return pendingRequest
  }

  async #runDsh({ directory, task, hasPlugin }: SessionOptions): Promise<ProbedRun> {
    const tempWorkspace = new TempWorkspace()
    const server: ModelServer = await ModelServer.startWithHandler(
      (request) =>
        new Promise((respond) => {
          if (server.requests.length === 1 && offersPluginTools(request) !== hasPlugin)
            return this.#stopController.abort()
          this.#pendingRequests.push({ request, respond })
          this.#onRequest()
        }),
    )
    try {
      if (hasPlugin) await new Cli(tempWorkspace).addPlugin()
      const directories = { ...tempWorkspace, workspace: directory }
      const run = await runWithProbe(directories, {
        prompt: task,
        url: server.url,
        signal: this.#stopController.signal,
      })
      if (this.#trackers.size > 0) return run
      const cause = server.requests.length > 0 ? "did not offer the plugin's tools" : 'made no model request'
      throw new InvalidInputError(`dsh ${cause}.\n${run.stderr}`)
    } finally {
      server.stop()
      tempWorkspace.remove()
    }
  }

  async #waitForNextView(): Promise<PromptView> {
    const requestArrived = new Promise<void>((resolve) => {
      this.#onRequest = resolve
      if (this.#pendingRequests.length > 0) resolve()
    })
    const run = await Promise.race([this.#run, requestArrived])
    if (run) return this.#buildFinalView(run)

    const { request } = this.#getShownRequest()
    const tracker = this.#trackers.get(request.sessionId) ?? new ContextTracker()
    this.#trackers.set(request.sessionId, tracker)
    const newEntries = tracker.findNewEntries(request)
    this.#entries.push(...newEntries)
    const agentIndex = [...this.#trackers.keys()].indexOf(request.sessionId)
    const heading = `Step ${this.#responses.length + 1}: your response${agentIndex > 0 ? `, as sub-agent ${agentIndex}` : ''}`
    return {
      text: [
        ...newEntries.map(({ title, text }) => formatSection(title, text)),
        formatSection(heading, ''),
      ].join('\n'),
    }
  }

  #buildFinalView({ status, stderr, calls }: ProbedRun): PromptView {
    const usage = computeTokenUsage(
      {
        entries: this.#entries,
        requests: this.#answeredRequests,
        responses: this.#responses,
        probedCalls: calls,
      },
      this.#prices,
    )
    const exitTitle = status === 0 ? 'Finished' : `dsh exited with ${status}`
    const title = this.#stopController.signal.aborted ? 'Stopped' : exitTitle
    return { text: formatSection(title, `${stderr}${formatTokenUsage(usage)}\n`), usage }
  }
}
