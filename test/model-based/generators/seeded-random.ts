import { requireDefined } from '../../support/lookup.ts'

/**
 * A deterministic random number generator. Each call depends on earlier tool results, so values are drawn
 * on demand. Adding, removing or reordering a draw changes the simulation of every seed, including the
 * regression seeds.
 */
export class SeededRandom {
  #state: number

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1)
  }

  /** Returns an integer in [0, `limit`), or 0 if `limit` is 0. */
  nextInt(limit: number): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) % Math.max(1, limit)
  }

  /** Returns true with a probability of 1 / `count`. */
  isOneIn(count: number): boolean {
    return this.nextInt(count) === 0
  }

  /** Returns one of `choices`, or undefined if `choices` is empty. */
  tryPick<T>(choices: readonly T[]): T | undefined {
    return choices[this.nextInt(choices.length)]
  }

  /** Returns one of `choices`, which must not be empty. */
  pick<T>(choices: readonly T[]): T {
    return requireDefined(this.tryPick(choices), 'a choice')
  }

  /** Returns a key of `weights`, with a probability proportional to its integer weight. */
  pickWeighted<Key extends string>(weights: Record<Key, number>): Key {
    return this.pick(Object.entries<number>(weights).flatMap(([key, weight]) => Array(weight).fill(key)))
  }

  /** Returns `minLength` to `maxLength` results of `createItem`, both inclusive. */
  createList<T>(minLength: number, maxLength: number, createItem: () => T): T[] {
    return Array.from({ length: minLength + this.nextInt(maxLength - minLength + 1) }, createItem)
  }
}
