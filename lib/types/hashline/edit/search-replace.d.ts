import type { LexicalContext } from '../rename/scanner.ts';
import type { Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Text } from '../text/text.ts';
import type { NewLine, Splice } from './splice.ts';
/** One occurrence of a search text. The span covers the lines that contain it. */
export interface Match extends Span {
    /** The text that was searched. */
    readonly normalizedText: Text;
    /** `startOffset` and `endOffset` are the half-open byte range in `normalizedText`. */
    readonly startOffset: number;
    readonly endOffset: number;
    /** The replacement, with normalized line endings. */
    readonly newText: string;
    readonly itemIndex: number;
    readonly kind: 'replaceOne' | 'replaceAll';
    /** Set for a match of `word`. */
    readonly context?: LexicalContext | undefined;
}
/** Converts CRLF in `input` to LF, and also a bare CR if that is the file's line ending. */
export declare function normalizeLineEndings(input: string, { format }: Text): string;
export interface WholeNameSearch {
    readonly path: string;
    /** Called for each occurrence of a longer name that contains `oldText`, if `acceptsSpan` accepts it. */
    onSkippedName(name: string, span: Span): void;
}
export interface SearchOptions {
    readonly oldText: string;
    /** `newText`, `itemIndex` and `kind` are copied into each match. */
    readonly newText?: string;
    readonly itemIndex?: number;
    readonly kind?: Match['kind'];
    /** If set, `oldText` matches only as a whole name, by the lexical rules of the file at `path`. */
    readonly wholeName?: WholeNameSearch | undefined;
    /** If set, a match is skipped unless this returns true for its span. */
    readonly acceptsSpan?: ((span: Span) => boolean) | undefined;
    readonly maxMatchCount: number;
    /** If set, only this line is searched, and overlapping occurrences count separately. */
    readonly lineIndex?: number;
}
/** Returns the first `maxMatchCount` matches of `search` in `text`, in order. */
export declare function findMatches(text: Text, search: SearchOptions, normalizedText?: Text): Match[];
/** Returns one splice for the sorted `matches` from `firstMatchIndex` that share lines, and the index after them. */
export declare function createMatchSplice({ text, lineTable }: FileState, matches: readonly Match[], firstMatchIndex: number, customEncoder?: (lineText: string) => Buffer): {
    splice: Splice<NewLine>;
    nextMatchIndex: number;
};
