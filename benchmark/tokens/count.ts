import { TOKENIZERS, type TokenCounter } from '../../scripts/tokenizers.ts'
import { getValue } from '../../test/support/lookup.ts'

export const TOKENIZER_NAMES = ['deepseek', 'cl100k', 'o200k'] as const
export type TokenizerName = (typeof TOKENIZER_NAMES)[number]

/** Splits around the label that starts a row. The pre-tokenizers of all three tokenizers split there too. */
const ROW_LABEL_PATTERN = /(?<=\n)([A-Za-z0-9]+)(?=[│:])/

/** Returns a counter that caches the count of each piece, because every session shows the same lines. */
export function createTokenCounter(name: TokenizerName): TokenCounter {
  const count = TOKENIZERS[name]()
  const countsByPiece = new Map<string, number>()
  return (text) => {
    let total = 0
    for (const piece of text.split(ROW_LABEL_PATTERN)) {
      if (!countsByPiece.has(piece)) countsByPiece.set(piece, count(piece))
      total += getValue(countsByPiece, piece)
    }
    return total
  }
}

/** Returns the text whose tokens count as the cost of a call, for every format. */
export const formatCallText = (name: string, args: unknown): string => name + JSON.stringify(args)

export function sumBy<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0)
}

export function findCheapest<Option>(
  options: readonly Option[],
  getCost: (option: Option) => number,
): Option {
  return options.reduce((best, option) => (getCost(option) < getCost(best) ? option : best))
}
