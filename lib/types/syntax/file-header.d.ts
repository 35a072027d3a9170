import type { Lines, Span } from './lines.ts';
/**
 * Returns the first line of `comments` that is below every licence notice, file description and directive,
 * or undefined if there is none.
 * @param comments The consecutive comments directly above a definition, in source order.
 */
export declare function findOwnCommentStart(lines: Lines, comments: readonly Span[]): number | undefined;
