import { type ToolError } from '../errors/tool-error.ts';
import { type FlagTime } from '../state/line-flags.ts';
import type { Syntax } from '../syntax.ts';
import { type LocatedRange } from './range-check.ts';
/** Returns an error, once, if an external change moved the start or end of a definition outside `range`. */
export declare function findExtentError(syntax: Syntax | undefined, range: LocatedRange, time: FlagTime): ToolError | undefined;
/**
 * Returns an error, once, if `replacement` lacks unshown lines that an outline entry does not display: lines
 * above the signature of a definition that is rewritten, and those that the rest of the file depends on.
 */
export declare function findDroppedLinesError(syntax: Syntax | undefined, range: LocatedRange, replacement: string): ToolError | undefined;
