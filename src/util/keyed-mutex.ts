/** Runs jobs that share a key one at a time, in submission order. */
export class KeyedMutex {
  readonly #tails = new Map<string, Promise<unknown>>()

  /** A job with several keys joins all their queues atomically, so two such jobs cannot deadlock. */
  run<T>(keys: readonly string[], job: () => T | Promise<T>): Promise<T> {
    const result = Promise.all(keys.map((key) => this.#tails.get(key))).then(job)
    const tail: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => {
        for (const key of keys) if (this.#tails.get(key) === tail) this.#tails.delete(key)
      })
    for (const key of keys) this.#tails.set(key, tail)
    return result
  }

  isBusy(key: string): boolean {
    return this.#tails.has(key)
  }
}
