import type { ToolError } from '../errors/tool-error.ts';
import type { FileState } from '../state/file-state.ts';
import type { Syntax } from '../syntax.ts';
import { type Segment } from './segments.ts';
export interface RefusalContext {
    /** The `file_path` of the call, if it has one. */
    readonly path: string | undefined;
    readonly isWrite: boolean;
    /**
     * The files that the call opened, by key. The first is the target file; rows of other files are labelled
     * with a path.
     */
    readonly fileStates: ReadonlyMap<string, FileState>;
    readonly syntax?: Syntax | undefined;
    /** Converts a path to the form that the model is shown. */
    shortenPath?(path: string): string;
}
/** Returns the result for `error`, including the rows and acknowledgements of all of its item errors. */
export declare function buildRefusalSegments(error: ToolError, context: RefusalContext): Segment[];
