import { expect, it } from 'vitest'
import { computeTokenUsage } from '../../benchmark/tokens/figures.ts'
import { countInputTokens } from '../../scripts/play/input-tokens.ts'
import { computeCost, DEFAULT_PRICES, parsePrices } from '../../scripts/pricing.ts'

/** A tokenizer stub. */
const countCharacters = (text: string) => text.length

it('prices each class of token, by default as DeepSeek Flash does', () => {
  const tokenCounts = { cacheHit: 10_000_000, cacheMiss: 2_000_000, output: 500_000 }
  expect(computeCost(tokenCounts, DEFAULT_PRICES)).toBeCloseTo(0.06 + 0.6 + 0.6)
  expect(computeCost(tokenCounts, parsePrices('.1,1,4'))).toBeCloseTo(1 + 2 + 2)
  expect([undefined, '1,2', '1,-2,3', 'a,b,c', ''].map(parsePrices)).toEqual([DEFAULT_PRICES, ...Array(4)])
})

it('counts the resent context of a replay as cache hits', () => {
  const steps = [
    [{ tool: 'read', call: 'rr', result: 'x'.repeat(50) }],
    [{ tool: 'edit', call: 'eee', result: 'ok!!' }],
  ]
  const options = {
    promptTokens: 100,
    count: countCharacters,
    prices: { cacheHit: 1e6, cacheMiss: 1e9, output: 1e12 },
  }
  expect(computeTokenUsage([steps], options).cost).toBe(102 + 155 + (100 + 50 + 4) * 1e3 + 5 * 1e6)
})

it('counts the shared prefix of each agent as cache hits, up to a pruned result', () => {
  const createRequest = (sessionId: string, ...messages: object[]) => ({
    sessionId,
    messages: [
      { role: 'system', content: 's'.repeat(100) },
      { role: 'user', content: 'u'.repeat(10) },
      ...messages,
    ],
  })
  const call = { role: 'assistant', tool_calls: [{ function: { name: 'f', arguments: '{}' } }] }
  const createResult = (length: number) => ({ role: 'tool', content: 'r'.repeat(length) })
  const requests = [
    createRequest('main'),
    createRequest('sub-agent'),
    createRequest('main', call, createResult(1000)),
    createRequest('main', call, createResult(20), call, createResult(7)),
  ]
  expect(countInputTokens(requests, countCharacters)).toEqual({
    cacheHit: 113 + 113,
    cacheMiss: 110 + 110 + 1000 + (20 + 3 + 7),
  })
})
