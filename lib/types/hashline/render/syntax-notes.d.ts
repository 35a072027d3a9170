import type { FileChange } from '../edit/change.ts';
import type { Syntax } from '../syntax.ts';
import { type Segment } from './segments.ts';
/** Returns ` in <path>`, or the empty string if `path` is undefined. */
export declare function formatFileSuffix(path: string | undefined): string;
/**
 * Reports, for each of `changes`, a syntax error that it introduced or else the definitions that it removed.
 * With several changes, every file that has syntax errors or was not checked is named or counted.
 * @param shortenPath Converts a path to the form that the model is shown.
 */
export declare function buildSyntaxNotes(syntax: Syntax, changes: readonly FileChange[], shortenPath?: (path: string) => string): Segment[];
