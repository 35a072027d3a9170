import type { ToolError } from '../errors/tool-error.ts';
import type { Span } from '../span.ts';
/** The errors of a call, by item index. */
export type ItemErrors = Map<number, ToolError>;
/** Adds an error for each edit that starts inside a preceding edit, unless its item already has an error. */
export declare function recordOverlapErrors<Edit extends {
    itemIndex: number;
}>(sortedEdits: readonly Edit[], getRange: (edit: Edit) => Span, errors: ItemErrors): void;
