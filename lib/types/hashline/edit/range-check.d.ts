import { type ToolError } from '../errors/tool-error.ts';
import { type Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import { type EffectiveFlags } from '../state/line-flags.ts';
/** The operation of an item on its range. `keep` is a move, an indentation change or an adjacent insertion. */
export type RangeUse = 'keep' | 'delete' | 'rewrite';
export interface LocatedRange {
    readonly fileState: FileState;
    readonly span: Span;
    /** The positions of the `from` and `to` anchors. An anchor that has no position is omitted. */
    readonly endpoints: readonly Span[];
    readonly use: RangeUse;
    readonly isSingleAnchor: boolean;
    /** Returns the flags of a line of `span`, without those that verification ignores. */
    getFlags(lineIndex: number): EffectiveFlags;
}
/**
 * - `changed`: the range has a change that the model was not shown.
 * - `notShown`: the model was not shown an endpoint's anchor, or text that the item would remove.
 * - `truncated`: the item would rewrite a line that was only shown truncated.
 */
export type RangeStatus = 'valid' | 'changed' | 'notShown' | 'truncated';
/** Returns the hash that acknowledges the content of `span`, once an outline entry or a refusal has described it. */
export declare function hashRangeAcknowledgement({ text }: FileState, { start, end }: Span): number;
/** Classifies a range whose two anchors are both current. */
export declare function classifyRange(range: LocatedRange): RangeStatus;
/** Returns the error for `status`, with the rows that the model needs for its retry. */
export declare function createRangeError(range: LocatedRange, status: Exclude<RangeStatus, 'valid'>): ToolError;
/** Adds the current rows of `range` to the error of one of its anchors, and reports the unshown lines that those omit. */
export declare function addRangeContext(anchorError: ToolError, range: LocatedRange): ToolError;
