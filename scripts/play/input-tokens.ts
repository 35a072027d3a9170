// Divides the input tokens of a session into cache hits and misses, as an ideal prefix cache would.
import { sumBy } from '../../benchmark/tokens/count.ts'
import type { ChatRequest } from '../../test/support/model-server.ts'
import type { TokenCounter } from '../tokenizers.ts'
import { formatToolSchemas } from './context-tracker.ts'

interface InputPart {
  readonly role: string
  readonly texts: readonly string[]
}

function splitRequest(request: ChatRequest): InputPart[] {
  const parts: InputPart[] = request.messages.map(({ role, content, tool_calls = [] }) => ({
    role,
    texts: [content ?? '', ...tool_calls.map((call) => call.function.name + call.function.arguments)],
  }))
  return parts.toSpliced(1, 0, { role: 'tools', texts: [formatToolSchemas(request)] })
}

/** A hit is the prefix that a request shares with the same agent's previous request and its response. */
export function countInputTokens(
  requests: readonly ChatRequest[],
  countTokens: TokenCounter,
): { cacheHit: number; cacheMiss: number } {
  const tokenCounts = { cacheHit: 0, cacheMiss: 0 }
  const countsByPart = new Map<string, number>()
  const previousKeysByAgent = new Map<string, string[]>()
  for (const request of requests) {
    const previousKeys = previousKeysByAgent.get(request.sessionId) ?? []
    const keys: string[] = []
    let isCached = true
    for (const part of splitRequest(request)) {
      const key = JSON.stringify(part)
      const isPreviousResponse = keys.length === previousKeys.length && part.role === 'assistant'
      isCached &&= isPreviousResponse || key === previousKeys[keys.length]
      keys.push(key)
      const count = countsByPart.get(key) ?? sumBy(part.texts, countTokens)
      countsByPart.set(key, count)
      tokenCounts[isCached ? 'cacheHit' : 'cacheMiss'] += count
    }
    previousKeysByAgent.set(request.sessionId, keys)
  }
  return tokenCounts
}
