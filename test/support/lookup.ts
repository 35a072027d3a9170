// Checked lookups for tests and benchmarks, instead of non-null assertions.

/** Returns `value`, or throws an error that names `description` if it is null or undefined. */
export function requireDefined<T>(value: T | null | undefined, description: string): T {
  if (value === undefined || value === null) throw new Error(`Expected ${description} to be defined.`)
  return value
}

/** Returns `items[index]`, or throws if there is no item at `index`. */
export function getItem<T>(items: readonly (T | undefined)[], index: number): T {
  const item = items[index]
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}.`)
  return item
}

/** Returns the last of `items`, or throws if `items` is empty. */
export function getLastItem<T>(items: readonly T[]): T {
  return getItem(items, items.length - 1)
}

/** Returns the value of `key` in `map`, or throws if `key` is absent. */
export function getValue<Key, Value>(map: { get(key: Key): Value | undefined }, key: Key): Value {
  const value = map.get(key)
  if (value === undefined) throw new Error(`The map has no value for the key ${String(key)}.`)
  return value
}
