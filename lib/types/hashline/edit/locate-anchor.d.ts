import { type Anchor } from '../anchors/anchor.ts';
import type { ToolError } from '../errors/tool-error.ts';
import { type Span } from '../span.ts';
import { type FileState } from '../state/file-state.ts';
import type { EditContext } from './context.ts';
/**
 * A current anchor has only `span`. Any other anchor has `error`, and also `span` if there are relevant lines
 * to show.
 */
export interface AnchorLocation {
    readonly span?: Span | undefined;
    readonly error?: ToolError;
}
/** Returns the index of a line whose anchor differs from `anchor` only in letter case. */
export declare function findCaseVariant(fileState: FileState, anchor: Anchor): number | undefined;
/** Returns the file among `sources` to which the anchor `name` is allocated. */
export declare function findSourceFile({ sources, anchorAllocator }: EditContext, name: string): FileState | undefined;
/** Resolves `name`, which may be any string that the model sent as an anchor, in one file. Never throws. */
export declare function locateAnchor(context: EditContext, fileState: FileState, name: string): AnchorLocation;
