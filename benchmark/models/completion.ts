// Parses a streamed chat completion, and distinguishes model output from endpoint failures.
import { getItem } from '../../test/support/lookup.ts'

export interface Usage {
  /** The input token count, including `tokensCached`. */
  readonly tokensIn: number
  readonly tokensCached: number
  readonly tokensOut: number
}

export interface Completion {
  /** The unmodified event stream. */
  readonly events: string
  readonly usage: Usage | undefined
  /** True if the output was empty, reached the token limit or was filtered. dsh may then exit with an error. */
  readonly isIncomplete: boolean
}

interface Chunk {
  readonly error?: unknown
  readonly choices?: {
    readonly delta?: { readonly content?: string; readonly tool_calls?: unknown[] }
    readonly finish_reason?: string | null
  }[]
  readonly usage?: {
    readonly prompt_tokens?: number
    readonly completion_tokens?: number
    readonly prompt_cache_hit_tokens?: number
    readonly prompt_tokens_details?: { readonly cached_tokens?: number }
  }
}

const COMPLETE_REASONS = ['stop', 'tool_calls']
const INCOMPLETE_REASONS = ['length', 'content_filter']

/**
 * Tests whether `line` contains model output. A queued request receives comments, empty lines or an empty
 * first chunk.
 */
export function hasToken(line: string): boolean {
  return /^data:.*"(?:(?:content|reasoning\w*)":\s*"[^"]|tool_calls":\s*\[\s*\{)/.test(line)
}

function parseUsage(chunks: readonly Chunk[]): Usage | undefined {
  const usage = chunks.findLast((chunk) => chunk.usage)?.usage
  if (typeof usage?.prompt_tokens !== 'number' || typeof usage.completion_tokens !== 'number')
    return undefined
  return {
    tokensIn: usage.prompt_tokens,
    tokensCached: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0,
    tokensOut: usage.completion_tokens,
  }
}

/** Throws if the stream is malformed or reports an error, which is a failure of the endpoint. */
export function parseCompletion(events: string): Completion {
  const payloads = [...events.matchAll(/^data: ?([^\r\n]+)/gm)].map((match) => getItem(match, 1))
  const chunks = payloads.filter((data) => data !== '[DONE]').map((data) => JSON.parse(data) as Chunk)
  const error = chunks.find((chunk) => chunk.error)?.error
  if (error) throw new Error(`the stream reported ${JSON.stringify(error)}`)
  if (!payloads.includes('[DONE]')) throw new Error('the answer is not a complete event stream')

  const choices = chunks.flatMap((chunk) => chunk.choices ?? [])
  const reason = choices.findLast((choice) => choice.finish_reason)?.finish_reason ?? 'stop'
  if (![...COMPLETE_REASONS, ...INCOMPLETE_REASONS].includes(reason))
    throw new Error(`the stream ended with "${reason}"`)
  const hasOutput = choices.some(({ delta }) => delta?.content || delta?.tool_calls?.length)
  return {
    events,
    usage: parseUsage(chunks),
    isIncomplete: INCOMPLETE_REASONS.includes(reason) || !hasOutput,
  }
}
