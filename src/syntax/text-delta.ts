import { LRUCache } from 'lru-cache'
import { getCommonStringAffixLengths } from '../hashline/text/common-affixes.ts'
import { CACHE_LIMITS } from './protocol.ts'

/** A text, as the part that differs from the previous text of the same path. */
export interface TextDelta {
  readonly prefixLength: number
  readonly suffixLength: number
  readonly insertedText: string
}

/**
 * Converts texts to deltas and back. The main thread encodes and the worker decodes; the two instances
 * evict the same paths, provided that every delta is decoded once and in order.
 */
export class TextDeltaCodec {
  readonly #previousTexts = new LRUCache<string, string>({
    ...CACHE_LIMITS,
    sizeCalculation: (text) => text.length + 1,
  })

  encode(path: string, text: string): TextDelta {
    const [prefixLength, suffixLength] = getCommonStringAffixLengths(
      this.#previousTexts.get(path) ?? '',
      text,
    )
    this.#previousTexts.set(path, text)
    return { prefixLength, suffixLength, insertedText: text.slice(prefixLength, text.length - suffixLength) }
  }

  decode(path: string, { prefixLength, suffixLength, insertedText }: TextDelta): string {
    const previousText = this.#previousTexts.get(path) ?? ''
    const text =
      previousText.slice(0, prefixLength) +
      insertedText +
      previousText.slice(previousText.length - suffixLength)
    this.#previousTexts.set(path, text)
    return text
  }
}
