import { type Query, type Response } from './protocol.ts';
export declare const DEFAULT_TIMEOUT_MS = 2000;
export interface WorkerLimits {
    /** The timeout of one query, after which the worker is terminated. */
    readonly timeoutMs?: number;
    /** See `ParserOptions.maxHeapBytes`. */
    readonly maxHeapBytes?: number;
}
/**
 * Runs queries in a worker thread, one at a time, with prefetches last. The worker starts on the first
 * query. It is terminated after a timeout or a trap, and the next query starts another.
 */
export declare class QueryQueue {
    #private;
    constructor({ timeoutMs, maxHeapBytes }?: WorkerLimits);
    /** Never rejects. The process stays alive until the response arrives. */
    runQuery(query: Query): Promise<Response>;
    /** Blocks the calling thread until the response arrives. */
    runQuerySync(query: Query): Response;
    /** Parses `text` when the worker is idle. A prefetch does not keep the process alive. */
    addPrefetch(path: string, text: string): void;
    /** Terminates the worker, and resolves every pending query with `not-loaded`. */
    dispose(): void;
}
