// The entry point of the parser worker. It receives one query at a time, and posts one response to each.
import { workerData } from 'node:worker_threads'
import { type EncodedQuery, Signal, type WorkerData } from './protocol.ts'
import { QueryHandler } from './query-handler.ts'
import { TextDeltaCodec } from './text-delta.ts'

const { port, signals, maxHeapBytes } = workerData as WorkerData
const codec = new TextDeltaCodec()
const handler = new QueryHandler({
  maxHeapBytes,
  isInterrupted: () => Atomics.load(signals, Signal.INTERRUPT) === 1,
})

port.on('message', async (query: EncodedQuery) => {
  const texts = query.texts.map((delta) => codec.decode(query.path, delta))
  // The main thread parses a large outline from JSON several times faster than it receives a structured clone.
  port.postMessage(JSON.stringify(await handler.handleQuery({ ...query, texts })))
  Atomics.store(signals, Signal.RESPONSE_READY, 1)
  Atomics.notify(signals, Signal.RESPONSE_READY)
})
