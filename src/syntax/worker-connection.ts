import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type { Language } from './languages.ts'
import { type EncodedQuery, type Query, type Response, Signal, type WorkerData } from './protocol.ts'
import { TextDeltaCodec } from './text-delta.ts'

/** The build puts the worker's bundle in the same directory as every other output file. */
const WORKER_FILE = import.meta.url.endsWith('.ts') ? './worker.ts' : './syntax-worker.js'

export interface WorkerConnectionOptions {
  readonly maxHeapBytes: number
  onResponse(response: Response): void
  /** Called if the worker fails to start or exits unexpectedly. */
  onExit(): void
}

/** One worker thread, and the main thread's copy of its state. It does not keep the process alive. */
export class WorkerConnection {
  readonly loadedLanguages = new Set<Language>()
  readonly #codec = new TextDeltaCodec()
  readonly #signals = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT))
  readonly #port: MessagePort
  readonly #worker: Worker

  constructor({ maxHeapBytes, onResponse, onExit }: WorkerConnectionOptions) {
    const { port1, port2 } = new MessageChannel()
    const workerData: WorkerData = { port: port2, signals: this.#signals, maxHeapBytes }
    // Some of the host's flags, such as `--input-type`, would prevent the worker from starting.
    const options = { workerData, transferList: [port2], execArgv: [] }
    this.#worker = new Worker(new URL(WORKER_FILE, import.meta.url), options)
    // An 'exit' event follows every 'error' event, which would be thrown if it had no listener.
    this.#worker.on('error', () => {}).on('exit', onExit)
    this.#worker.unref()
    this.#port = port1.on('message', (json: string) => onResponse(JSON.parse(json)))
    this.#port.unref()
  }

  /** The response to the previous query must have been received. */
  postQuery(query: Query): void {
    const texts = query.texts.map((text) => this.#codec.encode(query.path, text))
    Atomics.store(this.#signals, Signal.INTERRUPT, 0)
    this.#port.postMessage({ ...query, texts } satisfies EncodedQuery)
  }

  /** Signals the worker to abort its current parse. The worker still posts a response. */
  interruptParse(): void {
    Atomics.store(this.#signals, Signal.INTERRUPT, 1)
  }

  /** Blocks until a response arrives or `performance.now()` reaches `deadline`. Bypasses `onResponse`. */
  receiveResponse(deadline: number): Response | undefined {
    for (;;) {
      // Cleared before the port is read, so that a response posted in between ends the wait.
      Atomics.store(this.#signals, Signal.RESPONSE_READY, 0)
      const received = receiveMessageOnPort(this.#port)
      const remainingMs = deadline - performance.now()
      if (received || remainingMs <= 0) return received && JSON.parse(received.message)
      Atomics.wait(this.#signals, Signal.RESPONSE_READY, 0, remainingMs)
    }
  }

  /** Stops the thread, even inside WebAssembly. No callback is called afterwards. */
  terminate(): void {
    this.#port.removeAllListeners('message').close()
    this.#worker.removeAllListeners('exit')
    void this.#worker.terminate()
  }
}
