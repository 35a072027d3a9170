const BATCH_SIZE = 16

/**
 * Yields each item with its result, in order. A batch runs concurrently, and starts only if the caller
 * continues iterating.
 */
export async function* mapInBatches<Item, Result>(
  items: readonly Item[],
  transform: (item: Item) => Promise<Result>,
): AsyncGenerator<[Item, Result]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    const batch = items.slice(start, start + BATCH_SIZE)
    yield* await Promise.all(
      batch.map(async (item): Promise<[Item, Result]> => [item, await transform(item)]),
    )
  }
}
