import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, it } from 'vitest'
import { createSeededRandom } from '../../../benchmark/shared.ts'
import { QueryHandler } from '../../../src/syntax/query-handler.ts'
import { createFunctions, replaceLine } from './support.ts'

/** Returns the size of the JavaScript heap after a garbage collection. */
function measureLiveBytes(): number {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  return process.memoryUsage().heapUsed
}

// The handler runs on the test's own thread, where both of its heaps can be measured.
it('uses no more memory after 10,000 edits than after 500', async () => {
  const handler = new QueryHandler({ maxHeapBytes: 512 * 1024 * 1024, isInterrupted: () => false })
  await handler.handleQuery({ operation: { kind: 'load' }, path: 'a.js', texts: [] })
  const random = createSeededRandom(2)
  const sources = Array.from({ length: 3 }, (_, index) => ({
    path: `${index}.js`,
    text: createFunctions(30),
  }))
  let baseline = { heapBytes: 0, liveBytes: 0 }
  for (let editIndex = 0; editIndex < 10_000; editIndex++) {
    // Leaked trees would fill the initial WebAssembly heap several times.
    const sourceIndex = random(sources.length)
    const isValid = editIndex % 10 !== 0
    const line = isValid ? `  return [${'a, '.repeat(40)}${editIndex}]` : '  return a b'
    const { before, after, hunks } = replaceLine(sources[sourceIndex], 3 * random(30) + 1, line)
    const query = {
      operation: { kind: 'checkEdit', hunks },
      path: after.path,
      texts: [before.text, after.text],
    } as const
    expect((await handler.handleQuery(query)).status).toBe('ok')
    if (isValid) sources[sourceIndex] = after
    if (editIndex === 500) baseline = { heapBytes: handler.heapBytes, liveBytes: measureLiveBytes() }
  }
  expect(handler.heapBytes).toBe(baseline.heapBytes)
  expect(measureLiveBytes() - baseline.liveBytes).toBeLessThan(10_000_000)
})
