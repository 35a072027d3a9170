import { type LexicalContext } from './scanner.ts';
export interface Rename {
    readonly oldText: string;
    readonly newText: string;
}
/** `startOffset` and `endOffset` are a half-open byte range. */
export type Occurrence = {
    readonly startOffset: number;
    readonly endOffset: number;
} & ({
    readonly kind: 'match';
    readonly context: LexicalContext;
    readonly newText: string;
} | {
    readonly kind: 'skipped';
    readonly name: string;
});
/**
 * Yields, in order, the matches of `rename.oldText` as a whole name, and the longer names that contain it.
 * The result depends only on the arguments, and takes time linear in the length of `bytes`.
 * @param path Determines the language.
 * @param bytes UTF-8 with LF line endings.
 */
export declare function findOccurrences(path: string, bytes: Buffer, rename: Rename): Iterable<Occurrence>;
