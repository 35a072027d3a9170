import type { Node } from '@vscode/tree-sitter-wasm';
import type { Diagnostic } from '../../hashline/syntax.ts';
import type { Lexicon } from '../lexical/lexer.ts';
import type { LineRule } from '../lexical/line-rules.ts';
import type { Lines } from '../lines.ts';
/**
 * Returns the name that `node` defines, or undefined if `node` is not a definition. A `group` appears in the
 * outline only if it contains definitions.
 */
export type NameExtractor = (node: Node) => string | {
    readonly group: string;
} | undefined;
/** Returns the names of the constants, variables or fields that `node` declares. */
export type VariableExtractor = (node: Node) => readonly string[];
/**
 * Specifies the nodes that declare variables. Every variable is a symbol; multi-line variables are also
 * outline entries.
 */
export interface VariableRules {
    /** By node type. These nodes are ignored inside a `localScopeNodeTypes` node. */
    readonly globals?: Readonly<Record<string, VariableExtractor>>;
    /** By node type: fields, enumerators and other declarations that count at any depth. */
    readonly members?: Readonly<Record<string, VariableExtractor>>;
    readonly localScopeNodeTypes?: readonly string[];
}
/** The part of a `SyntaxTree` that a rule may use. */
export interface TreeQueries {
    readonly lines: Lines;
    getNodeAt(offset: number): Node;
    getLeadingToken(lineIndex: number): Node;
    getNodeText(node: Node): string;
}
/** Checks one line for an error that the grammar accepts and the language does not. */
export type Rule = (tree: TreeQueries, lineIndex: number) => Diagnostic | undefined;
/** Specifies where whitespace is significant. Inside strings, it is always significant. */
export interface WhitespaceRules {
    /** Nodes in which whitespace is significant, except at the start or end of a line. */
    readonly textNodeTypes?: readonly string[];
    /** Matches the lines on which all whitespace is significant. */
    readonly significantLinePattern?: RegExp;
    /** A token that the program outputs verbatim, with its surrounding whitespace. */
    readonly outputNodeType?: string;
    /** If set, a space may be added or removed only where this matches the two adjacent characters. */
    readonly optionalSpacePattern?: RegExp;
    /** If set, indentation is significant, except inside these nodes and before a comment. */
    readonly freeIndentNodeTypes?: readonly string[];
}
export interface DiagnosticRules {
    /**
     * Which errors are reported without confirmation: all, only the violations of `rules`, or none. Any other
     * error is reported only if brackets became unbalanced, or if a fix candidate removes it.
     */
    readonly diagnosticScope: 'all' | 'rules' | 'none';
    /**
     * Matches valid lines that the grammar may reject. An edit adjacent to a match has the `diagnosticScope`
     * `none`.
     */
    readonly unsupportedSyntaxPattern?: RegExp;
    /** Matches the first lines of a file whose every edit has the `diagnosticScope` `none`. */
    readonly unsupportedDialectPattern?: RegExp;
    /** Matches text whose brackets need not be balanced. */
    readonly unbalancedTextPattern?: RegExp;
    /** Finds the comments and literals, so that brackets are counted exactly even where the parse fails. */
    readonly lexicon?: Lexicon;
    /** Require a `lexicon`. A violation is reported whatever the `diagnosticScope`. */
    readonly lineRules?: readonly LineRule[];
    /** The keywords that close blocks. */
    readonly closingKeywords?: readonly string[];
    /**
     * Matches the keywords that open and close blocks, as the groups `open` and `close`. Other matches are
     * skipped. If undefined, blocks are counted by the patterns of Ruby and shell.
     */
    readonly blockKeywordPattern?: RegExp;
    /** The language has no comma-separated lists, so no comma is tried as a fix. */
    readonly hasNoCommas?: boolean;
    readonly rules?: readonly Rule[];
}
export interface Grammar {
    /** The `<name>` of `tree-sitter-<name>.wasm`. */
    readonly name: string;
    /** Matches text that the grammar misparses, which is replaced with spaces. A match must lie within one line. */
    readonly maskedTextPattern?: RegExp;
    /**
     * The name extractor of each node type that can be a definition. If undefined, the language has no outline.
     */
    readonly definitions?: Readonly<Record<string, NameExtractor>>;
    readonly variables?: VariableRules;
    /** Nodes that are part of the definition that is their last child, such as an `export` statement. */
    readonly wrapperNodeTypes?: readonly string[];
    /**
     * For a grammar that has no node for a whole definition: returns the first and last node of the definition
     * that contains `node`.
     */
    readonly findSiblingRange?: (node: Node) => {
        readonly firstNode: Node;
        readonly lastNode: Node;
    };
    /** Matches `<type> <first 8 characters>` of a node that is part of the definition after it. */
    readonly attributePattern?: RegExp;
    /** The language has `#if` and `#endif` lines. */
    readonly hasPreprocessor?: boolean;
    readonly stringNodeTypes: readonly string[];
    /** Returns true for a string node whose lines are indented together with the code around them. */
    readonly isIndentableString?: (node: Node, tree: TreeQueries) => boolean;
    /** Nodes that contain code inside a string. */
    readonly interpolationNodeTypes?: readonly string[];
    /** If undefined, no whitespace change counts as formatting. */
    readonly whitespace?: WhitespaceRules;
    /** If undefined, no syntax error is reported. */
    readonly diagnostics?: DiagnosticRules;
}
