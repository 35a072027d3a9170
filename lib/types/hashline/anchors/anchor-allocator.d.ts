import { type Anchor } from './anchor.ts';
/** Identifies one file in one session. */
export interface FileRef {
    readonly session: string;
    /** The canonical identifier, which is the same for every path that resolves to the file. */
    readonly key: string;
    readonly path: string;
}
/** An allocated anchor. */
export interface AnchorAllocation {
    readonly anchor: Anchor;
    /** The `hashLine` of the text that the anchor was allocated for. */
    readonly hash: number;
    /** Undefined if the allocation was recovered from the session log, which does not record the file. */
    readonly file: FileRef | undefined;
}
/** Allocates the anchors of a root session and its subagents. No anchor is allocated twice to one file. */
export declare class AnchorAllocator {
    #private;
    /** True once any anchor has belonged to two files. From then on, an anchor does not identify its file. */
    get hasReusedAnchors(): boolean;
    getAllocation(anchor: Anchor): AnchorAllocation | undefined;
    /** Returns true if `anchor` belonged to another file before its current one. */
    wasReused(anchor: Anchor): boolean;
    /** Returns true if `anchor` is currently allocated to `file`, in the same session. */
    isAllocatedTo(file: FileRef, anchor: Anchor): boolean;
    /** Returns the keys of files with anchors that differ from `fileKey` only in letter case or Unicode form. */
    listKeyVariants(fileKey: string): readonly string[];
    /** Allocates an anchor for a line of `file`. Returns undefined if `file` has exhausted the anchors. */
    allocateAnchor(file: FileRef, lineText: string): AnchorAllocation | undefined;
    /** Adds `allocation`, replacing any earlier allocation of its anchor. */
    addAllocation(allocation: AnchorAllocation): void;
    /** Makes `anchor` the last candidate for reuse, and returns it. */
    markRecentlyShown(anchor: Anchor): Anchor;
}
