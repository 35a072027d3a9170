import { type Span } from '../span.ts';
import type { Text } from './text.ts';
export interface DeclarationMatch {
    /**
     * The lines to show for each of the highest-ranked occurrences, whose own line is `lineIndex`. A span is empty if
     * the row of that line would be truncated before the name.
     */
    readonly spans: readonly (Span & {
        readonly lineIndex: number;
    })[];
    /** False if the name occurs only in uses, imports or comments. */
    readonly isDeclaration: boolean;
}
/** Searches the lines of `scope` for `name`, which may be qualified. Returns undefined if it does not occur. */
export declare function searchDeclaration(text: Text, name: string, scope: Span): DeclarationMatch | undefined;
