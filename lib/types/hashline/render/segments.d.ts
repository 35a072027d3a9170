import type { CardMessage } from '../card-message.ts';
import type { Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import { type RowText } from '../text/row-text.ts';
import type { Quote } from './quote.ts';
/** Consecutive rows, the first of which is the line at `start`. */
export interface RowsSegment {
    readonly kind: 'rows';
    readonly fileState: FileState;
    readonly start: number;
    readonly rowTexts: readonly RowText[];
    readonly isNumbered?: boolean;
    /** The rows are included in the value that a code-mode program receives, but not in the text. */
    readonly isCodeModeOnly?: boolean;
    /** dsh's own `grep` returns this row too, so only the guards and masks of `grep` apply to it. */
    readonly isHostMatch?: boolean;
    /** `rowTexts` are a mask's replacements, so only the anchors are marked as shown. */
    readonly isMasked?: boolean;
}
/** A span that is printed as the anchors of its first and last line, without rows. */
export interface SpanSegment extends Span {
    /** `entry` is a definition, `new` is the new lines of a hunk, and `fold` is rows that were already shown. */
    readonly kind: 'entry' | 'new' | 'fold';
    readonly fileState: FileState;
    readonly text: string;
    readonly depth?: number;
}
/**
 * - `plain` is printed verbatim.
 * - `advisory` and `syntax` (a new syntax error) are printed after `Note: `.
 * - `noResult` (no outline, no such definition) is printed in square brackets.
 */
export type NoteKind = 'plain' | 'advisory' | 'syntax' | 'noResult';
/** Text that is not a row. */
export interface NoteSegment {
    readonly kind: 'note';
    readonly noteKind: NoteKind;
    /** Excludes the prefix or brackets that `noteKind` adds. */
    readonly text: string;
    /** What the card of the call displays instead of `text`. Empty if the note is only for the model. */
    readonly messages: readonly CardMessage[];
    /** Required if `text` or `messages` contains text of a file. */
    readonly quote?: Quote<NoteContent>;
}
export type NoteContent = Pick<NoteSegment, 'text' | 'messages'>;
export type Segment = RowsSegment | SpanSegment | NoteSegment
/** Prints nothing. It records that the adjacent notes describe a range or a match set. */
 | {
    readonly kind: 'acknowledgement';
    readonly fileState: FileState;
    readonly acknowledgement: number;
};
/** Creates a note that is printed verbatim, and that no card displays. */
export declare function createPlainNote(text: string): NoteSegment;
/** Creates a note that the card of the call displays as `message`. */
export declare function createCardNote(noteKind: NoteKind, text: string, message: CardMessage): NoteSegment;
/** Creates a note whose `content` contains text of a file. */
export declare function createQuotingNote(noteKind: NoteKind, content: NoteContent, quote: Quote<NoteContent>): NoteSegment;
/** Returns the notes of `segments` that a card displays, in order. */
export declare function getCardNotes(segments: readonly Segment[]): NoteSegment[];
/** Returns the messages of the notes in `segments`, in order. */
export declare function getCardMessages(segments: readonly Segment[]): CardMessage[];
/** Creates the rows of a span. Lines longer than `maxLength` are truncated. */
export declare function createRowsSegment(fileState: FileState, { start, end }: Span, maxLength?: number): RowsSegment;
/** A row as a code-mode program receives it. The property names are part of the tools' output schema. */
export interface ShownLine {
    readonly number: number;
    readonly anchor?: string;
    readonly text: string;
}
/** Returns the rows of one file for a code-mode program, sorted by line. Call it after `markSegmentsShown`. */
export declare function getShownLines(segments: readonly Segment[], fileKey: string): ShownLine[];
/** Returns the one result line of a `SpanSegment`. */
export declare function formatSpanSegment(segment: SpanSegment): string;
/** Returns the text that the model receives. Call it after `markSegmentsShown`, which allocates the anchors. */
export declare function formatSegments(segments: readonly Segment[]): string;
