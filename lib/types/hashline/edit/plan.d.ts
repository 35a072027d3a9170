import type { EditItem } from '../arguments/edit-item.ts';
import type { NoteSegment } from '../render/segments.ts';
import { type FileChange } from './change.ts';
import type { EditContext } from './context.ts';
import type { FileSpan } from './file-edits.ts';
/** The outcome of an `edit` call, computed without writing anything. */
export interface EditPlan {
    /** One for each file whose bytes change. If the edited file changes, it is first. */
    readonly changes: readonly FileChange[];
    /** Lines that the result prints after the changes, such as match counts. */
    readonly summaryLines: readonly NoteSegment[];
    readonly notes: readonly NoteSegment[];
    /** The spans of other files that are moved or copied to the edited file. */
    readonly transferredSpans: readonly FileSpan[];
}
/**
 * Computes the changes that `items` make, without modifying any file or `FileState`.
 * If any item fails, throws a `ToolError` that covers all failed items.
 */
export declare function planEdit(context: EditContext, items: readonly EditItem[]): EditPlan;
