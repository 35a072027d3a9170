import { type Span } from '../span.ts';
import type { Text } from './text.ts';
/** Returns the block whose first line is at `start`. Scans no more than `maxLineCount` further lines. */
export declare function findBlockStartingAt(text: Text, start: number, maxLineCount: number): Span;
/** Returns the largest block of at most `maxLineCount` lines that contains `lineIndex`, or else that line alone. */
export declare function findEnclosingBlock(text: Text, lineIndex: number, maxLineCount: number): Span;
