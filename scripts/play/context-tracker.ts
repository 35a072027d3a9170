// Finds the entries of each request that the previous request did not contain.
import type { ChatRequest } from '../../test/support/model-server.ts'

/** A text exactly as the model receives it. */
export interface ContextEntry {
  readonly title: string
  readonly text: string
  /** The category of its tokens. A pruned result is not counted, since the complete result was. */
  readonly kind: 'prompt' | 'result' | 'message' | 'pruned'
  /** The tool's name, for a result. */
  readonly tool?: string
}

/** Returns the text whose tokens count as the cost of the request's tools. */
export function formatToolSchemas({ tools = [] }: ChatRequest): string {
  return tools.map((tool) => JSON.stringify(tool.function)).join('\n')
}

/** Tracks the requests of one agent. */
export class ContextTracker {
  /**
   * The keys of the previous request's entries. Two entries may have the same text, so each key is matched
   * only once.
   */
  #previousKeys: string[] = []
  readonly #resultIds = new Set<string>()

  findNewEntries(request: ChatRequest): ContextEntry[] {
    const isFirstRequest = this.#previousKeys.length === 0
    const calls = request.messages.flatMap(({ tool_calls = [] }) => tool_calls)
    const keyedEntries = request.messages.flatMap(
      ({ role, content, tool_call_id: id }): [string, ContextEntry][] => {
        const text = content ?? ''
        if (role === 'assistant') return []
        if (role === 'system') return [[text, { title: 'System prompt', text, kind: 'prompt' }]]
        if (!id) return [[text, { title: 'User', text, kind: isFirstRequest ? 'prompt' : 'message' }]]

        const tool = calls.find((call) => call.id === id)?.function.name
        const isPruned = this.#resultIds.has(id)
        this.#resultIds.add(id)
        const title = isPruned
          ? `An earlier result of ${tool}, as dsh has now pruned it`
          : `Result of ${tool}`
        return [[id + text, { title, text, tool, kind: isPruned ? 'pruned' : 'result' }]]
      },
    )
    const schemas = formatToolSchemas(request)
    if (schemas) keyedEntries.splice(1, 0, [schemas, { title: 'Tools', text: schemas, kind: 'prompt' }])

    const unmatchedKeys = this.#previousKeys
    this.#previousKeys = keyedEntries.map(([key]) => key)
    return keyedEntries.flatMap(([key, entry]) => {
      const index = unmatchedKeys.indexOf(key)
      if (index < 0) return entry
      unmatchedKeys.splice(index, 1)
      return []
    })
  }
}
