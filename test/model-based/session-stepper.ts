// Runs one session in the agent loop a step at a time, so that other events can occur between its steps.
import type { Message } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { TestAgent, TestHost } from '../support/host.ts'
import { getItem, requireDefined } from '../support/lookup.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import type { ScriptedModel, ToolCall } from '../support/script.ts'
import { getToolResults } from '../support/session-log.ts'

interface OpenTurn {
  readonly model: ScriptedModel
  end(): Promise<void>
}

export class SessionStepper {
  readonly sessionId: string
  readonly #parentId: string | undefined
  #driver: TestAgent | undefined
  #turn: OpenTurn | undefined

  /** With `parentId`, the session is a sub-agent of that session. */
  constructor(sessionId: string, parentId?: string) {
    this.#parentId = parentId
    this.sessionId = sessionId
  }

  get driver(): TestAgent {
    return requireDefined(this.#driver, `the agent of session ${this.sessionId}`)
  }

  /** Creates the session on `host`, or resumes it from its event log if it ran on an earlier host. */
  async attachToHost(host: TestHost): Promise<void> {
    const seed = this.#driver?.events
    const meta = {
      parentSession: this.#parentId as SessionId,
      origin: 'subagent',
      delegationDepth: 1,
    } as const
    this.#driver = await host.agent({
      id: this.sessionId,
      ...(this.#parentId !== undefined && { meta }),
      ...(seed && { seed }),
    })
  }

  /** Sends `calls` in one step and returns their results. Starts a turn if none is open. */
  async runStep(calls: ToolCall[]): Promise<ParsedToolResult[]> {
    this.#turn ??= await this.#startTurn()
    return this.#turn.model.step(...calls)
  }

  async endTurn(): Promise<void> {
    await this.#turn?.end()
    this.#turn = undefined
  }

  /** Returns the text of the tool results that are still in the context. */
  getContextText(): string {
    const { events, agent } = this.driver
    return agent.session.surface.nodes
      .map((sequenceNumber) => getItem(events, sequenceNumber))
      .flatMap((event) => (event.type === 'tool/result' ? getToolResults(event.data.message as Message) : []))
      .flatMap(({ content }) => content.map((block) => ('text' in block ? block.text : '')))
      .join('\n')
  }

  async #startTurn(): Promise<OpenTurn> {
    const scriptStart = Promise.withResolvers<ScriptedModel>()
    const scriptEnd = Promise.withResolvers<void>()
    const turnEnd = this.driver.runTurn((model) => {
      scriptStart.resolve(model)
      return scriptEnd.promise
    })
    turnEnd.catch(scriptStart.reject)
    return {
      model: await scriptStart.promise,
      end() {
        scriptEnd.resolve()
        return turnEnd
      },
    }
  }
}
