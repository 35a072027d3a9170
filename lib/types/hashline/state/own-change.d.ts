import { type Hunk } from '../span.ts';
import { type LineState, type LineTableData } from './line-table-data.ts';
/** Returns the data for the changed text of `lineCount` lines. `newLines` has the new lines of all `hunks`, in order. */
export declare function mapThroughOwnChange(oldTable: LineTableData, lineCount: number, hunks: readonly Hunk[], newLines: readonly LineState[]): LineTableData;
