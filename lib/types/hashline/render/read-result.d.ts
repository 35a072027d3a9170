import type { ReadRequest } from '../arguments/read-arguments.ts';
import type { FileState } from '../state/file-state.ts';
import type { Syntax } from '../syntax.ts';
import { type PageLimits } from './page.ts';
import { type Segment } from './segments.ts';
export interface ReadOptions {
    readonly limits: PageLimits;
    readonly syntax?: Syntax | undefined;
    readonly mayFold?: boolean;
}
/** Returns the result of a read. Throws E_BAD_PAYLOAD if `request.offset` is past the end of the file. */
export declare function buildReadSegments(fileState: FileState, request: ReadRequest, options: ReadOptions): Segment[];
