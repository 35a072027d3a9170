// Converts token counts into a cost, for `npm run play` and the token benchmark.

/** A number for each class of token that providers price separately. */
export interface ByTokenClass {
  /** Input tokens that occurred in an earlier request or response of the same conversation. */
  readonly cacheHit: number
  readonly cacheMiss: number
  readonly output: number
}

/** DeepSeek Flash's prices, in US dollars per million tokens. */
export const DEFAULT_PRICES: ByTokenClass = { cacheHit: 0.006, cacheMiss: 0.3, output: 1.2 }

export const PRICES_HELP =
  '--prices must be HIT,MISS,OUTPUT in dollars per million tokens, such as 0.006,0.3,1.2.'

/**
 * Parses the value of `--prices`. Returns `DEFAULT_PRICES` if `value` is undefined, and undefined if `value`
 * is invalid.
 */
export function parsePrices(value: string | undefined): ByTokenClass | undefined {
  if (value === undefined) return DEFAULT_PRICES
  const match = /^(\d*\.?\d+),(\d*\.?\d+),(\d*\.?\d+)$/.exec(value)
  if (!match) return undefined
  return { cacheHit: Number(match[1]), cacheMiss: Number(match[2]), output: Number(match[3]) }
}

/** Returns the cost of `tokenCounts` in dollars. */
export function computeCost(tokenCounts: ByTokenClass, prices: ByTokenClass): number {
  const { cacheHit, cacheMiss, output } = tokenCounts
  return (cacheHit * prices.cacheHit + cacheMiss * prices.cacheMiss + output * prices.output) / 1e6
}

/** Returns the prices as a phrase for a report. */
export function formatPrices({ cacheHit, cacheMiss, output }: ByTokenClass): string {
  return `$${cacheHit} for a cache hit, $${cacheMiss} for a miss and $${output} for output, per million tokens`
}
