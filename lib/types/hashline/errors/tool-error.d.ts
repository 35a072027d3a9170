import type { FileRef } from '../anchors/anchor-allocator.ts';
import type { Cause } from '../card-message.ts';
import type { Quote, QuotedLines } from '../render/quote.ts';
import type { Span } from '../span.ts';
import { type RefusalCode } from './remediations.ts';
/** The part of one file that a refusal shows, so that the model can retry without reading again. */
export interface ErrorContext {
    readonly fileKey: string;
    /** The lines to show as rows. */
    readonly spans: readonly Span[];
    /** The hash that the refusal acknowledges, after which the same call passes. */
    readonly acknowledgement?: number | undefined;
    /** The lines to summarize as outline entries. */
    readonly summarizedSpan?: Span | undefined;
}
/** An expected failure of a call. Rendering it, with the rows of its `contexts`, produces a `Refusal`. */
export declare class ToolError extends Error {
    readonly code: RefusalCode;
    readonly remediation: string;
    /** The equivalent of `message` for the card of the call. */
    causes: readonly Cause[];
    contexts: ErrorContext[];
    /** The path of the affected file, if it differs from the call's `file_path`. */
    path: string | undefined;
    /** Some files were written and could not be rolled back. */
    isPartiallyWritten: boolean;
    /** The remediation is to send the same call again, unchanged. */
    isRetryable: boolean;
    /** Required if `message`, `causes` or `remediation` contains text of a file. */
    quote: Quote<ToolError> | undefined;
    /** For E_BATCH_ABORT: the error of each failed item, in item order. */
    itemErrors: [itemIndex: number, error: ToolError][];
    constructor(code: RefusalCode, causes: Cause | readonly Cause[], message: string, remediation?: string);
    /**
     * Records that this error quotes `lines`, and that `fallback` is the equivalent message without `lines`.
     * Returns the error.
     */
    withQuote(lines: readonly QuotedLines[], fallback: ToolError): this;
    /** Sets the file and the `ErrorContext` of this error, and returns the error. */
    withContext({ file }: {
        file: FileRef;
    }, spans: readonly Span[], acknowledgement?: number, summarizedSpan?: Span): this;
}
/** Merges two errors of one item. The result is retryable only if `firstError` and `secondError` both are. */
export declare function mergeErrors(firstError: ToolError, secondError: ToolError): ToolError;
/** Runs `action` and returns the `ToolError` that it throws, if any. Other errors propagate. */
export declare function catchToolError(action: () => unknown): ToolError | undefined;
/** Runs `action`, which may be async. If it throws a `ToolError` that has no `path`, assigns `path` to that error. */
export declare function withErrorPath<Result>(path: string, action: () => Result): Result;
/** Returns `text` as a JSON string, truncated for use in a message. */
export declare function quoteText(text: string): string;
