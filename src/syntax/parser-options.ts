// The limits that the worker sets on its parsers, and the errors by which a parser reports them.

export interface ParserOptions {
  /** The limit of the WebAssembly heap: a multiple of 64 KiB, and at least 32 MiB. */
  readonly maxHeapBytes: number
  /** Polled during a parse, which stops when this returns true. */
  readonly isInterrupted: () => boolean
}

/** A parse was stopped by `isInterrupted`. The parser remains usable. */
export class ParseInterruptedError extends Error {}

/** WebAssembly code failed, for example for lack of memory. Its heap may be corrupt. */
export class ParserTrapError extends Error {}
