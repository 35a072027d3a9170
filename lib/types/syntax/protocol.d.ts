import type { MessagePort } from 'node:worker_threads';
import type { Definition, Diagnostic } from '../hashline/syntax.ts';
import { type Language } from './languages.ts';
import type { Hunk, Span } from './lines.ts';
import type { TextDelta } from './text-delta.ts';
/**
 * The number of paths, and of characters, that each cache stores. A tree occupies about 30 bytes per
 * character.
 */
export declare const CACHE_LIMITS: {
    max: number;
    maxSize: number;
};
export type Operation = {
    readonly kind: 'load';
    readonly firstLine?: string | undefined;
} | {
    readonly kind: 'prefetch' | 'getOutline';
} | {
    readonly kind: 'isFormattingOnlyChange';
    readonly previousLines: readonly [number, string][];
} | {
    readonly kind: 'findLinesInStrings' | 'findLinesInIndentableStrings';
    readonly span: Span;
} | {
    readonly kind: 'checkEdit';
    readonly hunks: readonly Hunk[];
};
export interface EditCheck {
    readonly diagnostic?: Diagnostic | undefined;
    readonly removedDefinitions: string[];
}
/** The result type of each kind of operation. */
export interface Results {
    load: undefined;
    prefetch: undefined;
    getOutline: readonly Definition[];
    isFormattingOnlyChange: boolean;
    findLinesInStrings: number[];
    findLinesInIndentableStrings: number[];
    checkEdit: EditCheck;
}
export interface Query<Text = string> {
    readonly operation: Operation;
    readonly path: string;
    /** None for `load`; the texts before and after the edit for `checkEdit`; otherwise one. */
    readonly texts: readonly Text[];
}
/** An edit that changes a shebang is checked in the language of the new shebang. */
export declare function findQueryLanguage({ operation, path, texts }: Query): Language | undefined;
/** A query as it is posted to the worker. */
export type EncodedQuery = Query<TextDelta>;
/**
 * - `not-loaded`: the language's parser could not be loaded.
 * - `failed`: the text exceeds a limit of size, depth or time.
 * - `interrupted`: a prefetch was stopped for a query on another file.
 * - `trapped`: WebAssembly code failed, and the worker must be terminated.
 */
export type FailureStatus = 'not-loaded' | 'failed' | 'interrupted' | 'trapped';
export type Response<Result = Results[keyof Results]> = {
    readonly status: 'ok';
    readonly result: Result;
} | {
    readonly status: FailureStatus;
};
/** Indexes into `WorkerData.signals`. Each element is 0 or 1, and only the main thread clears it. */
export declare const Signal: {
    /** Set by the worker after it has posted a response. */
    readonly RESPONSE_READY: 0;
    /** Set by the main thread to stop the running prefetch. */
    readonly INTERRUPT: 1;
};
export interface WorkerData {
    readonly port: MessagePort;
    /** Backed by shared memory. */
    readonly signals: Int32Array;
    readonly maxHeapBytes: number;
}
