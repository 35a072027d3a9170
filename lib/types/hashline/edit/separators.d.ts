import { type Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Syntax } from '../syntax.ts';
import type { Text } from '../text/text.ts';
import type { FileSpan, ItemSplice } from './file-edits.ts';
/** Returns the `range` of a deletion if it starts and ends with definitions whose entries the model was shown. */
export declare function findDeletedEntries(syntax: Syntax | undefined, range: FileSpan): FileSpan | undefined;
/** Like `findDeletedEntries`, for a move or a copy, in which a multi-line definition needs no shown entry. */
export declare function findMovedEntries(syntax: Syntax | undefined, range: FileSpan): FileSpan | undefined;
/** Returns `span` without its trailing blank lines, which are separators. A Markdown section includes such lines. */
export declare function trimSeparators(text: Text, span: Span): Span;
/** Extends each run of `sortedSplices` that removes adjacent entries over its separators within `bounds`. */
export declare function removeSeparators(text: Text, sortedSplices: readonly ItemSplice[], bounds: Span): ItemSplice[];
/** Adds blank lines around each insertion of entries in `splices`, which are the final splices of `target`. */
export declare function addSeparators(syntax: Syntax | undefined, target: FileState, splices: ItemSplice[]): void;
