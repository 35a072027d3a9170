import type { ToolError } from '../errors/tool-error.ts';
/** The insertion position: adjacent to the line at `anchor`, or at one end of the file. */
export type Destination = {
    readonly side: 'after' | 'before';
    readonly anchor: string;
} | {
    readonly side: 'append' | 'prepend';
    readonly anchor?: undefined;
};
/** The lines from the anchor `from` to the anchor `to`, inclusive. */
export interface AnchorRange {
    readonly from: string;
    readonly to: string;
}
export interface ReplaceItem extends AnchorRange {
    readonly kind: 'replace';
    /** An empty string deletes the range. */
    readonly text: string;
}
export interface InsertItem {
    readonly kind: 'insert';
    readonly destination: Destination;
    readonly text: string;
}
export interface ReplaceInLineItem {
    readonly kind: 'replaceInLine';
    readonly anchor: string;
    readonly oldText: string;
    readonly newText: string;
}
export interface ReplaceAllItem {
    readonly kind: 'replaceAll';
    readonly oldText: string;
    readonly newText: string;
    readonly isWholeWord: boolean;
}
export interface MoveOrCopyItem extends AnchorRange {
    readonly kind: 'moveOrCopy';
    readonly operation: 'move' | 'copy';
    readonly destination: Destination;
}
export interface IndentItem extends AnchorRange {
    readonly kind: 'indent';
    readonly direction: 'indent' | 'dedent';
    readonly whitespace: string;
}
/** The `old_string`, `new_string` and `replace_all` arguments of dsh's built-in `edit`. */
export interface OldStringItem {
    readonly kind: 'oldString';
    readonly oldText: string;
    readonly newText: string;
    readonly replacesAll: boolean;
}
export type ValidItem = ReplaceItem | InsertItem | ReplaceInLineItem | ReplaceAllItem | MoveOrCopyItem | IndentItem | OldStringItem;
export type ItemKind = ValidItem['kind'];
/** An item that could not be parsed. Its error is reported together with those of the other items. */
export interface InvalidItem {
    readonly kind: 'invalid';
    /** The kind that its verb selects, or `replace` if it has no known verb. */
    readonly intendedKind: ItemKind;
    readonly error: ToolError;
}
export type EditItem = ValidItem | InvalidItem;
