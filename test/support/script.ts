// A scripted model: a function that makes tool calls and reads their results, as a model would.
import { ParsedToolResult } from './parsed-tool-result.ts'

export type ToolCall = [name: string, args: unknown]

export interface ScriptedModel {
  /** Makes several calls in one step. */
  step(...calls: ToolCall[]): Promise<ParsedToolResult[]>
  call(name: string, args: unknown): Promise<ParsedToolResult>
}

/** Acts as the model for one turn. If it returns a string, that is the model's final message. */
export type Script = (model: ScriptedModel) => Promise<unknown>

/** The response to one model request: tool calls, or the final message. */
export type ModelResponse = { calls: ToolCall[] } | { answer: string }

/** Runs a script, suspending it between model requests. */
export class ScriptRunner {
  /** The script's exception, which `assertFinished` rethrows. */
  failure: { error: unknown } | undefined
  isFinished = false
  #response = Promise.withResolvers<ModelResponse>()
  #resume: (results: string[]) => void

  constructor(script: Script) {
    const runStep = (...calls: ToolCall[]): Promise<ParsedToolResult[]> =>
      new Promise((resolve) => {
        this.#resume = (results) =>
          resolve(results.slice(-calls.length).map((text) => new ParsedToolResult(text)))
        this.#response.resolve({ calls })
      })
    const callTool = async (name: string, args: unknown): Promise<ParsedToolResult> => {
      const [result] = await runStep([name, args])
      if (!result) throw new Error(`The request after the call to ${name} has no tool result.`)
      return result
    }
    this.#resume = async () => {
      const finalMessage = await script({ step: runStep, call: callTool }).catch((error) => {
        this.failure = { error }
      })
      this.isFinished = true
      this.#resume = () => this.#response.resolve({ answer: 'Done.' })
      this.#response.resolve({ answer: typeof finalMessage === 'string' ? finalMessage : 'Done.' })
    }
  }

  /** Resumes the script and returns its next response. `results` has every tool result in the request. */
  getNextResponse(results: string[]): Promise<ModelResponse> {
    this.#response = Promise.withResolvers()
    this.#resume(results)
    return this.#response.promise
  }

  /** Rethrows the script's exception, or throws with `details` if the script has not returned. */
  assertFinished(details = ''): void {
    if (this.failure) throw this.failure.error
    if (!this.isFinished) throw new Error(`The session ended before its script did. ${details}`)
  }
}
