import type { CharacterDifference } from '../card-message.ts';
import { type Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Text } from '../text/text.ts';
export interface ClosestMatch {
    /** Empty if no part of the text is similar. */
    readonly spans: readonly Span[];
    readonly difference?: CharacterDifference | undefined;
}
/** Returns the part of `searchSpan` that is most similar to `oldText`, which does not occur in it. */
export declare function findClosestMatch(text: Text, oldText: string, searchSpan?: Span): ClosestMatch;
/** An occurrence of a name. */
export interface NameLocation {
    readonly name: string;
    readonly fileState: FileState;
    readonly span: Span;
}
/** Returns the name in `fileStates` that differs least from `oldText`, ignoring case and `_`, if one is similar. */
export declare function findClosestName(fileStates: readonly FileState[], oldText: string): NameLocation | undefined;
