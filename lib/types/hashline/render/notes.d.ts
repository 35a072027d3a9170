import { type Note } from '../card-message.ts';
import type { EditPlan } from '../edit/plan.ts';
import type { Syntax } from '../syntax.ts';
import { type NoteSegment, type Segment } from './segments.ts';
/** Creates a note that is printed as `Note: text`, and that the card of the call displays as `note`. */
export declare function createAdvisoryNote(text: string, note: Note): NoteSegment;
/** Returns all notes for the result of `plan`. `shortenPath` converts a path to the form that the model is shown. */
export declare function buildEditNotes(plan: EditPlan, syntax: Syntax | undefined, shortenPath?: (path: string) => string): Segment[];
