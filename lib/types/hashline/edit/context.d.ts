import type { Anchor } from '../anchors/anchor.ts';
import type { AnchorAllocator } from '../anchors/anchor-allocator.ts';
import type { Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Syntax } from '../syntax.ts';
/** The inputs of `planEdit` other than the items. */
export interface EditContext {
    /** The edited file. */
    readonly fileState: FileState;
    readonly anchorAllocator: AnchorAllocator;
    /** The other files that items may move or copy lines from. */
    readonly sources: readonly FileState[];
    /** The other files that `every` and `word` apply to. */
    readonly alsoIn: readonly FileState[];
    readonly syntax?: Syntax | undefined;
    /** The call has `literal: true`, which disables `validateReplacementText`. */
    readonly isLiteral?: boolean;
    /** The caller is a code-mode program, which can act on a result before the model's step ends. */
    readonly isCodeMode?: boolean;
    /** Returns false if lines must not be moved out of this source file. */
    mayChange?(fileState: FileState): boolean;
    /** Returns the position in this file of an anchor that belongs to another session of the group. */
    findForeignAnchorSpan?(fileState: FileState, anchor: Anchor): Span | undefined;
}
