import type { Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Definition } from '../syntax.ts';
import type { QualifiedDefinition } from './definitions.ts';
import { type Segment, type SpanSegment } from './segments.ts';
/** Creates the outline entry of a definition, indented by `depth`. `label` defaults to the signature. */
export declare function createOutlineEntry(fileState: FileState, { start, end, signature }: Definition, depth?: number, label?: string): SpanSegment;
/**
 * Returns the entries of the definitions that start in `sortedSpans`, followed by a footer. To fit the budget
 * it prints names in place of signatures, then omits deeper levels, and finally paginates.
 */
export declare function buildOutlineSegments(fileState: FileState, allDefinitions: readonly QualifiedDefinition[], sortedSpans: readonly Span[], maxBytes: number): Segment[];
