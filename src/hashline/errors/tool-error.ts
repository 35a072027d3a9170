import type { FileRef } from '../anchors/anchor-allocator.ts'
import type { Cause } from '../card-message.ts'
import type { Quote, QuotedLines } from '../render/quote.ts'
import type { Span } from '../span.ts'
import { truncateWithEllipsis } from '../text/truncate.ts'
import { REMEDIATIONS, type RefusalCode } from './remediations.ts'

/** The part of one file that a refusal shows, so that the model can retry without reading again. */
export interface ErrorContext {
  readonly fileKey: string
  /** The lines to show as rows. */
  readonly spans: readonly Span[]
  /** The hash that the refusal acknowledges, after which the same call passes. */
  readonly acknowledgement?: number | undefined
  /** The lines to summarize as outline entries. */
  readonly summarizedSpan?: Span | undefined
}

/** An expected failure of a call. Rendering it, with the rows of its `contexts`, produces a `Refusal`. */
export class ToolError extends Error {
  readonly code: RefusalCode
  readonly remediation: string
  /** The equivalent of `message` for the card of the call. */
  causes: readonly Cause[]
  contexts: ErrorContext[] = []
  /** The path of the affected file, if it differs from the call's `file_path`. */
  path: string | undefined
  /** Some files were written and could not be rolled back. */
  isPartiallyWritten = false
  /** The remediation is to send the same call again, unchanged. */
  isRetryable = false
  /** Required if `message`, `causes` or `remediation` contains text of a file. */
  quote: Quote<ToolError> | undefined
  /** For E_BATCH_ABORT: the error of each failed item, in item order. */
  itemErrors: [itemIndex: number, error: ToolError][] = []

  constructor(
    code: RefusalCode,
    causes: Cause | readonly Cause[],
    message: string,
    remediation: string = REMEDIATIONS[code],
  ) {
    super(message)
    this.code = code
    this.causes = [causes].flat()
    this.remediation = remediation
  }

  /**
   * Records that this error quotes `lines`, and that `fallback` is the equivalent message without `lines`.
   * Returns the error.
   */
  withQuote(lines: readonly QuotedLines[], fallback: ToolError): this {
    this.quote = { lines, fallback }
    return this
  }

  /** Sets the file and the `ErrorContext` of this error, and returns the error. */
  withContext(
    { file }: { file: FileRef },
    spans: readonly Span[],
    acknowledgement?: number,
    summarizedSpan?: Span,
  ): this {
    this.path = file.path
    this.contexts = [{ fileKey: file.key, spans, acknowledgement, summarizedSpan }]
    return this
  }
}

/** Merges two errors of one item. The result is retryable only if `firstError` and `secondError` both are. */
export function mergeErrors(firstError: ToolError, secondError: ToolError): ToolError {
  const { code, remediation, isRetryable } = firstError.isRetryable ? secondError : firstError
  const message = [...new Set([firstError.message, secondError.message])].join(' ')
  const merged = new ToolError(code, [...firstError.causes, ...secondError.causes], message, remediation)
  merged.isRetryable = isRetryable
  if (firstError.path === secondError.path) merged.path = firstError.path
  merged.contexts = [...firstError.contexts, ...secondError.contexts]
  if (!firstError.quote && !secondError.quote) return merged
  return merged.withQuote(
    [firstError, secondError].flatMap(({ quote }) => quote?.lines ?? []),
    mergeErrors(firstError.quote?.fallback ?? firstError, secondError.quote?.fallback ?? secondError),
  )
}

/** Runs `action` and returns the `ToolError` that it throws, if any. Other errors propagate. */
export function catchToolError(action: () => unknown): ToolError | undefined {
  try {
    action()
    return undefined
  } catch (error) {
    if (error instanceof ToolError) return error
    throw error
  }
}

/** Runs `action`, which may be async. If it throws a `ToolError` that has no `path`, assigns `path` to that error. */
export function withErrorPath<Result>(path: string, action: () => Result): Result {
  const rethrowWithPath = (error: unknown): never => {
    if (error instanceof ToolError) error.path ??= path
    throw error
  }
  try {
    const result = action()
    return result instanceof Promise ? (result.catch(rethrowWithPath) as Result) : result
  } catch (error) {
    return rethrowWithPath(error)
  }
}

const MAX_QUOTE_LENGTH = 40

/** Returns `text` as a JSON string, truncated for use in a message. */
export function quoteText(text: string): string {
  return JSON.stringify(truncateWithEllipsis(text, MAX_QUOTE_LENGTH))
}
