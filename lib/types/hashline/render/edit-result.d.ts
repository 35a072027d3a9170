import type { FileChange } from '../edit/change.ts';
import { type Hunk } from '../span.ts';
import { type NoteSegment, type Segment } from './segments.ts';
export interface ChangeReport {
    /** The first word of the result, such as `Edited`. */
    readonly verb: string;
    readonly changes: readonly FileChange[];
    readonly summaryLines?: readonly NoteSegment[];
    readonly notes: readonly Segment[];
    readonly isCodeMode?: boolean;
    /** Converts a path to the form that the model is shown. */
    shortenPath?(path: string): string;
}
/** Returns the hunks of a change without its `ending` hunks, unless it has no others. */
export declare function getVisibleHunks({ hunks }: Pick<FileChange, 'hunks'>): readonly Hunk[];
/** Returns the result of an edit or undo: each changed file, then the summary lines, then the notes. */
export declare function buildChangeSegments(report: ChangeReport): Segment[];
