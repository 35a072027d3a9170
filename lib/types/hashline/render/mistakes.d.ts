import type { FileChange } from '../edit/change.ts';
import { type NoteSegment } from './segments.ts';
/**
 * Returns a note on each kind of mistake that `change` has, for the first hunk that has it.
 * @param path Names the file on the card of a call that changed several.
 */
export declare function findMistakes(change: FileChange, path: string | undefined): NoteSegment[];
/** Like `findMistakes`, for a `write`. Its hunks come from an alignment, so their edges indicate no mistake. */
export declare function findOverwriteMistakes(change: FileChange): NoteSegment[];
