import type { LineMap } from '../align/line-map.ts';
import { type Hunk, type Span } from '../span.ts';
import { Text } from '../text/text.ts';
import type { TextFingerprint } from '../text/text-fingerprint.ts';
import { type LineTableData, type LostLine } from './line-table-data.ts';
/** Returns the new spans of the lines in `spans` that an external change has preserved. */
export declare function mapWrittenSpans(spans: readonly Span[], { oldToNewIndex }: LineMap): Span[];
/** Returns the written spans after the session's own `hunks`. Copied and restored lines are excluded. */
export declare function addWrittenSpans({ status, anchors }: LineTableData, hunks: readonly Hunk[]): Span[];
/** Returns the written lines that `newText` lacks. Blank lines, moves and whitespace changes are ignored. */
export declare function findLostLines(oldTable: LineTableData, oldText: Text | TextFingerprint, newText: Text, lineMap: LineMap): LostLine[];
