import type { EditItem } from '../arguments/edit-item.ts';
import { type ToolError } from '../errors/tool-error.ts';
import type { FileState } from '../state/file-state.ts';
/** Returns a retryable error if an `old_string` of `items` matches lines that no result has shown or described. */
export declare function findUnreadMatchError(fileState: FileState, items: readonly EditItem[]): ToolError | undefined;
/**
 * Returns an error with the rows that contain `oldText`, if no line of the file was ever shown and `oldText`
 * occurs.
 */
export declare function findUnreadLineError(fileState: FileState, oldText: string): ToolError | undefined;
