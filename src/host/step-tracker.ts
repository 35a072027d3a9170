import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** One request to the model, and the calls in its response. */
export interface Step {
  readonly turn: number
  readonly step: number
}

/** Tracks a session's events to determine which step a call belongs to. */
export class StepTracker {
  /** The step in progress. */
  current: Step | undefined
  readonly #calls = new Set<string>()

  handleEvent(event: SessionEvent): void {
    if (event.type === 'tool/call') {
      this.current = { turn: event.data.turn, step: event.data.step }
      this.#calls.add(event.data.callId)
    } else if (event.type === 'step/start' || event.type === 'step/end' || event.type === 'turn/end') {
      this.current = undefined
      this.#calls.clear()
    }
  }

  /** False for a program's call, and for a call made directly through the registry. */
  isModelCall(exec: ToolExecution): boolean {
    return exec.parent === undefined && this.#calls.has(exec.callId)
  }
}
