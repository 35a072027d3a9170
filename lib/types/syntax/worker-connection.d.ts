import type { Language } from './languages.ts';
import { type Query, type Response } from './protocol.ts';
export interface WorkerConnectionOptions {
    readonly maxHeapBytes: number;
    onResponse(response: Response): void;
    /** Called if the worker fails to start or exits unexpectedly. */
    onExit(): void;
}
/** One worker thread, and the main thread's copy of its state. It does not keep the process alive. */
export declare class WorkerConnection {
    #private;
    readonly loadedLanguages: Set<Language>;
    constructor({ maxHeapBytes, onResponse, onExit }: WorkerConnectionOptions);
    /** The response to the previous query must have been received. */
    postQuery(query: Query): void;
    /** Signals the worker to abort its current parse. The worker still posts a response. */
    interruptParse(): void;
    /** Blocks until a response arrives or `performance.now()` reaches `deadline`. Bypasses `onResponse`. */
    receiveResponse(deadline: number): Response | undefined;
    /** Stops the thread, even inside WebAssembly. No callback is called afterwards. */
    terminate(): void;
}
