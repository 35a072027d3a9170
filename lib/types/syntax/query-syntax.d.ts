import type { Definition, Diagnostic, Source, SourceEdit, SupportStatus, Syntax, UnsupportedReason } from '../hashline/syntax.ts';
import type { Span } from './lines.ts';
import type { Query, Response } from './protocol.ts';
export declare const MAX_FILE_BYTES: number;
/** Implements `Syntax.getSupportStatus`. */
export declare function getSupportStatus(path: string, sizeBytes: number, getFirstLine?: () => string): SupportStatus;
/** Implements `Syntax` by queries. If a query fails, the method returns its conservative result. */
export declare class QuerySyntax implements Syntax {
    #private;
    constructor(getResponse: (query: Query) => Response);
    getSupportStatus(path: string, sizeBytes: number, getFirstLine?: () => string): SupportStatus;
    getOutline(source: Source): readonly Definition[] | UnsupportedReason;
    getSymbols({ path, text }: Source): readonly Definition[] | UnsupportedReason;
    isFormattingOnlyChange({ path, text }: Source, previousLines: ReadonlyMap<number, string>): boolean;
    findLinesInStrings({ path, text }: Source, { start, end }: Span): number[];
    findLinesInIndentableStrings({ path, text }: Source, { start, end }: Span): number[];
    canCheckEdit(edit: SourceEdit): boolean;
    findNewDiagnostic(edit: SourceEdit): Diagnostic | undefined;
    findRemovedDefinitions(edit: SourceEdit): string[];
}
