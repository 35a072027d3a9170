import { type TruncatedList } from '../card-message.ts';
import type { QuotedLines } from '../render/quote.ts';
import { type NoteSegment } from '../render/segments.ts';
import type { NameLocation } from './closest-match.ts';
import type { Match } from './search-replace.ts';
/** Formats names that contain the search text of a `word` item. */
export declare function formatSkippedNames(names: Iterable<string>): string;
/** Returns the names whose lines `listSkippedLines` returns, for a card. */
export declare function truncateSkippedNames(skippedNames: ReadonlyMap<string, NameLocation>): TruncatedList;
/** Returns the lines of the names that `formatSkippedNames` prints. */
export declare function listSkippedLines(skippedNames: ReadonlyMap<string, NameLocation>): QuotedLines[];
/** Returns the result line for `matches` of `oldText`. It omits each part that would be empty. */
export declare function createReplaceAllSummary(oldText: string, matches: readonly Match[], skippedNames: ReadonlyMap<string, NameLocation>): NoteSegment;
