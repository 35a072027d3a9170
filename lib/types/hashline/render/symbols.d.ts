import { type Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { UnsupportedReason } from '../syntax.ts';
import { type QualifiedDefinition } from './definitions.ts';
import { type Segment } from './segments.ts';
export interface SymbolRequest {
    /** Comma-separated names and line numbers. */
    readonly symbol: string;
    /** The maximum number of rows shown for each span. */
    readonly limit?: number | undefined;
}
/**
 * Returns the sorted, merged spans of the names and line numbers in `symbol`. The notes report each name
 * that is not a definition, and what a text search found for it.
 */
export declare function findSymbols(fileState: FileState, definitions: readonly QualifiedDefinition[] | UnsupportedReason, { symbol, limit }: SymbolRequest): {
    spans: Span[];
    notes: Segment[];
};
