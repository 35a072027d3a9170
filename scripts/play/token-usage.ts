import type { ProbedCall } from '../../benchmark/models/probe.ts'
import { type Cell, formatMarkdownTable } from '../../benchmark/shared.ts'
import { formatCallText, sumBy } from '../../benchmark/tokens/count.ts'
import type { ChatRequest } from '../../test/support/model-server.ts'
import type { ModelResponse } from '../../test/support/script.ts'
import { type ByTokenClass, computeCost } from '../pricing.ts'
import { TOKENIZERS } from '../tokenizers.ts'
import type { ContextEntry } from './context-tracker.ts'
import { countInputTokens } from './input-tokens.ts'

export interface TokenUsage {
  /** The number of answered model requests, including the request for the final answer. */
  readonly steps: number
  readonly calls: Readonly<Record<string, number>>
  readonly refusals: readonly string[]
  /** Each text counts once, though every later request repeats it. */
  readonly read: {
    readonly prompt: number
    readonly results: Readonly<Record<string, number>>
    readonly messages: number
  }
  readonly written: { readonly calls: number; readonly answers: number }
  /** Reasoning is not counted. */
  readonly cost: {
    readonly dollars: number
    readonly tokenCounts: ByTokenClass
    readonly prices: ByTokenClass
  }
  /** For each shell call that changed files, those files. */
  readonly shellEdits: readonly (readonly string[])[]
}

function sumByKey<Item>(
  items: readonly Item[],
  name: (item: Item) => string,
  value: (item: Item) => number,
): Record<string, number> {
  return Object.fromEntries([...Map.groupBy(items, name)].map(([key, group]) => [key, sumBy(group, value)]))
}

export interface SessionRecord {
  /** The texts that the model received. */
  readonly entries: readonly ContextEntry[]
  /** The requests that were answered, in the order of `responses`. */
  readonly requests: readonly ChatRequest[]
  readonly responses: readonly ModelResponse[]
  readonly probedCalls: readonly ProbedCall[]
}

/** Totals a session, and computes its cost at `prices`. */
export function computeTokenUsage(
  { entries, requests, responses, probedCalls }: SessionRecord,
  prices: ByTokenClass,
): TokenUsage {
  const countTokens = TOKENIZERS.deepseek()
  const countEntryTokens = ({ text }: ContextEntry): number => countTokens(text)
  const filterByKind = (kind: ContextEntry['kind']): ContextEntry[] =>
    entries.filter((entry) => entry.kind === kind)
  const calls = responses.flatMap((response) => ('calls' in response ? response.calls : []))
  const written = {
    calls: sumBy(calls, (call) => countTokens(formatCallText(...call))),
    answers: sumBy(responses, (response) => ('answer' in response ? countTokens(response.answer) : 0)),
  }
  const tokenCounts = { ...countInputTokens(requests, countTokens), output: written.calls + written.answers }
  return {
    steps: responses.length,
    calls: sumByKey(
      calls,
      ([name]) => name,
      () => 1,
    ),
    refusals: probedCalls.flatMap(({ refusal }) => refusal ?? []),
    read: {
      prompt: sumBy(filterByKind('prompt'), countEntryTokens),
      results: sumByKey(filterByKind('result'), ({ tool }) => String(tool), countEntryTokens),
      messages: sumBy(filterByKind('message'), countEntryTokens),
    },
    written,
    cost: { dollars: computeCost(tokenCounts, prices), tokenCounts, prices },
    shellEdits: probedCalls.flatMap(({ shellEdit }) => (shellEdit ? [shellEdit] : [])),
  }
}

/** Formats the usage as a Markdown table. */
export function formatTokenUsage({
  steps,
  calls,
  refusals,
  read,
  written,
  cost,
  shellEdits,
}: TokenUsage): string {
  const sumValues = (parts: object): number => sumBy(Object.values(parts), Number)
  const formatRows = (parts: Readonly<Record<string, number>>): Cell[][] =>
    Object.entries(parts).map(([name, value]) => [`- ${name}`, value])
  const formatNameList = (names: readonly string[]): string =>
    names.length > 0 ? ` (${[...new Set(names)].join(', ')})` : ''
  return formatMarkdownTable(
    ['Usage', 'Count'],
    [
      ['Steps', steps],
      ['Tool calls', sumValues(calls)],
      ...formatRows(calls),
      [`Refused calls${formatNameList(refusals)}`, refusals.length],
      ['Tokens read: fixed prompt', read.prompt],
      ['Tokens read: results', sumValues(read.results)],
      ...formatRows(read.results),
      ['Tokens read: other messages', read.messages],
      ['Tokens written: calls', written.calls],
      ['Tokens written: answers', written.answers],
      [`Edits through the shell${formatNameList(shellEdits.flat())}`, shellEdits.length],
      [`Cache hits, at $${cost.prices.cacheHit} per million`, cost.tokenCounts.cacheHit],
      [`Cache misses, at $${cost.prices.cacheMiss} per million`, cost.tokenCounts.cacheMiss],
      [`Output, at $${cost.prices.output} per million`, cost.tokenCounts.output],
      ['Cost, without reasoning', `$${cost.dollars.toFixed(6)}`],
    ],
  )
}
