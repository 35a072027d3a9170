import type { EditItem } from './arguments/edit-item.ts';
import type { EditContext } from './edit/context.ts';
import { type EditPlan } from './edit/plan.ts';
import { type ChangeReport } from './render/edit-result.ts';
import { type Segment } from './render/segments.ts';
export interface EditRequest extends EditContext {
    /** An `old_string` item may change a file that the session has not read. */
    readonly allowsUnreadOldString: boolean;
    /** Converts a path to the form that the model is shown. */
    shortenPath(path: string): string;
}
/** Plans `items`. It changes no state, and throws the `ToolError` that refuses the whole call. */
export declare function planEditRequest(request: EditRequest, items: readonly EditItem[]): EditPlan;
/** Returns the result of an edit or an undo, which may have changed nothing. */
export declare function buildResultSegments(report: ChangeReport): Segment[];
