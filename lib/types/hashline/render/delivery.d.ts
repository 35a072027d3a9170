import { type Anchor } from '../anchors/anchor.ts';
import type { AnchorAllocation, AnchorAllocator, FileRef } from '../anchors/anchor-allocator.ts';
import type { ResultKind } from '../state/file-state.ts';
import { type LineFlags } from '../state/line-flags.ts';
import { type Segment, type SpanSegment } from './segments.ts';
interface DeliveredLine {
    readonly file: FileRef;
    readonly anchor: Anchor;
    readonly clearedFlags: LineFlags;
    /** The text of the line's row, or the segment that showed its anchor. */
    readonly shownAs: string | SpanSegment;
}
/** The state changes that a result caused, so that they can be saved, or reverted if it is not delivered. */
export interface DeliveryRecord {
    readonly allocations: AnchorAllocation[];
    readonly lines: DeliveredLine[];
}
export interface Delivery {
    readonly resultKind: ResultKind;
    /** The caller receives the result before the step ends: it is a program, or is not the model. */
    readonly isImmediate: boolean;
}
/**
 * Allocates the anchors that `segments` need and marks their lines as shown. No other code performs either
 * operation.
 */
export declare function markSegmentsShown(anchorAllocator: AnchorAllocator, segments: readonly Segment[], delivery: Delivery): DeliveryRecord;
/** Returns, by file key and anchor, the cleared flags of the lines that `deliveredText` does not contain intact. */
export declare function findUndeliveredLines({ lines }: DeliveryRecord, deliveredText: string): Map<string, Map<Anchor, LineFlags>>;
export {};
