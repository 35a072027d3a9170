import { Text } from '../text/text.ts';
import type { TextFingerprint } from '../text/text-fingerprint.ts';
import { type LineTableData } from './line-table-data.ts';
/** Returns the data for `newText`. Matched lines retain their anchors, and changed lines are flagged. */
export declare function mapThroughExternalChange(oldTable: LineTableData, oldText: Text | TextFingerprint, newText: Text): LineTableData;
