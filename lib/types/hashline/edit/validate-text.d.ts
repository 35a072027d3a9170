import type { AnchorAllocator } from '../anchors/anchor-allocator.ts';
import { type Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
export interface ReplacementText {
    readonly text: string;
    /** Undefined if the file does not exist yet. */
    readonly fileState: FileState | undefined;
    /** The path of a file that does not exist yet. */
    readonly path?: string | undefined;
    /** The lines that `text` replaces. */
    readonly replacedSpan: Span;
    /** Skips the check for rows. Set for an `in` item. */
    readonly allowsRows?: boolean;
}
/** Throws a `ToolError` if `replacement` has suspect content of a kind that the file does not already contain. */
export declare function validateReplacementText(replacement: ReplacementText, anchorAllocator: AnchorAllocator): void;
