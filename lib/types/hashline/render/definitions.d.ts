import type { Span } from '../span.ts';
import type { FileState } from '../state/file-state.ts';
import type { Definition, Syntax, UnsupportedReason } from '../syntax.ts';
import type { Text } from '../text/text.ts';
export interface QualifiedDefinition extends Definition {
    /** The number of enclosing definitions. */
    readonly depth: number;
    /** The names of the enclosing definitions and of this one, joined with dots. */
    readonly qualifiedName: string;
}
export declare const UNAVAILABLE_REASONS: Record<UnsupportedReason, string>;
/**
 * Returns the definitions of the file's outline in pre-order, or the reason why they are unavailable.
 * @param query `getSymbols` adds the unlisted definitions.
 */
export declare function getDefinitions(syntax: Syntax | undefined, fileState: FileState, query?: 'getOutline' | 'getSymbols'): QualifiedDefinition[] | UnsupportedReason;
/** Like `getDefinitions`, but returns no definitions if they are unavailable. */
export declare function listDefinitions(syntax: Syntax | undefined, fileState: FileState): QualifiedDefinition[];
/** Returns the lines before the signature of `definition`. The last is the part of the signature's own line. */
export declare function getPrefixLines(text: Text, { start, end, prefixLength }: Definition): string[];
/** Returns the index of the line on which the signature of `definition` starts. */
export declare function getSignatureLineIndex(text: Text, definition: Definition): number;
/** Returns the innermost definition that contains `lineIndex`. */
export declare function findEnclosingDefinition(definitions: readonly QualifiedDefinition[], lineIndex: number): QualifiedDefinition | undefined;
/** Returns the outermost definitions that are entirely within `span`. */
export declare function findDefinitionsInSpan(definitions: readonly QualifiedDefinition[], span: Span): QualifiedDefinition[];
/**
 * Returns the definitions of `name`, which may be qualified. If there is no exact match, ignores case and
 * separators.
 */
export declare function findDefinitionsByName(definitions: readonly QualifiedDefinition[], name: string): QualifiedDefinition[];
/** Returns the definitions that the longest possible prefix of the qualified `name` names, and the rest of `name`. */
export declare function findParentDefinitions(definitions: readonly QualifiedDefinition[], name: string): {
    parents: QualifiedDefinition[];
    memberName: string;
} | undefined;
/** Returns the definitions whose names share the most bigrams with the last component of `name`, best first. */
export declare function findSimilarDefinitions(definitions: readonly QualifiedDefinition[], name: string): QualifiedDefinition[];
