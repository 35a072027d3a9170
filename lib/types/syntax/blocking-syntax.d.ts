import { type WorkerLimits } from './query-queue.ts';
import { QuerySyntax } from './query-syntax.ts';
/** The library's `Syntax`: each call blocks its thread until the worker responds. */
export declare class BlockingSyntax extends QuerySyntax {
    #private;
    constructor(limits?: WorkerLimits);
    /**
     * Loads the parser for files named like `path`. Until it is loaded, queries on those files return the
     * conservative result.
     */
    load(path: string): Promise<void>;
    /** Terminates the worker, which frees every tree and grammar. */
    dispose(): void;
}
