import type { Span } from './span.ts';
/** A file's content. `text` has LF line endings and no BOM. */
export interface Source {
    readonly path: string;
    readonly text: string;
}
/**
 * The span consists of whole lines, and includes the decorators, attributes, `export` and comment directly above.
 * It excludes a licence header and file-level directives. The optional positions are relative to `start`.
 */
export interface Definition extends Span {
    /** The unqualified name. The qualified name joins it to its ancestors' names with dots. */
    readonly name: string;
    /** The start of the signature: one short line. */
    readonly signature: string;
    readonly children: readonly Definition[];
    /** The number of characters before the signature: comments, decorators and annotations. */
    readonly prefixLength?: number;
    /** The offsets of the lines that text outside the span depends on, such as a Markdown link definition. */
    readonly sharedLineOffsets?: readonly number[];
    /** The line offset above the span at which a doc comment starts, if only blank lines separate comment and span. */
    readonly detachedCommentOffset?: number;
    /** Only `getSymbols` returns it: it is a one-line variable, or its lines cannot be deleted on their own. */
    readonly isUnlisted?: boolean;
}
export type DiagnosticKind = 'missing-token' | 'extra-token' | 'unexpected-text' | 'indentation' | 'duplicate-key' | 'wrong-range' | 'invalid-syntax';
/** The cause of an `invalid-syntax` diagnostic. */
export type DiagnosticReason = 'unclosedString' | 'unclosedComment' | 'hyphensInComment' | 'misplacedDeclaration' | 'unquotedAttribute' | 'jsonComment' | 'jsonTrailingComma' | 'unexpectedEnd' | 'mismatchedContext' | 'emptyBlock' | 'incompleteCode';
/** A syntax error. */
export interface Diagnostic {
    readonly kind: DiagnosticKind;
    /** The line to change in order to fix it. */
    readonly lineIndex: number;
    /** A short phrase for the model, such as `a "}" is missing`. Code must test `kind` and `token` instead. */
    readonly message: string;
    /** The missing, extra or unexpected token, if it is known. */
    readonly token?: string;
    readonly reason?: DiagnosticReason;
}
export interface SourceEdit {
    readonly before: Source;
    readonly after: Source;
    /** The lines that changed, in ascending order. */
    readonly hunks: readonly {
        readonly before: Span;
        readonly after: Span;
    }[];
}
/** The reason that a file has no outline. `too large` also covers a parse that timed out or failed. */
export type UnsupportedReason = 'no grammar' | 'too large' | 'not loaded';
export type SupportStatus = 'supported' | UnsupportedReason;
/** No method throws. If a text cannot be parsed, each returns its conservative result: false, undefined or []. */
export interface Syntax {
    /**
     * Requires no `Source`, so that a caller can avoid building one.
     * @param getFirstLine Called only if `path` has no extension, to find a shebang.
     */
    getSupportStatus(path: string, sizeBytes: number, getFirstLine?: () => string): SupportStatus;
    getOutline(source: Source): readonly Definition[] | UnsupportedReason;
    /** Returns the outline, with the unlisted definitions added as leaves. */
    getSymbols(source: Source): readonly Definition[] | UnsupportedReason;
    /**
     * Tests whether `source` would have the same meaning with `previousLines` in place of its own lines.
     * @param previousLines By line index: texts that differ only in whitespace, without line endings.
     */
    isFormattingOnlyChange(source: Source, previousLines: ReadonlyMap<number, string>): boolean;
    /** Returns the lines of `span` that start inside a multi-line string, a heredoc or a YAML block scalar. */
    findLinesInStrings(source: Source, span: Span): number[];
    /** Returns those of `findLinesInStrings` whose indentation follows the code around them, as in a docstring. */
    findLinesInIndentableStrings(source: Source, span: Span): number[];
    /** Returns false if the texts of `edit` could not be parsed, so that it may have an unreported error. */
    canCheckEdit(edit: SourceEdit): boolean;
    /** Returns a syntax error that `edit` introduced, if it increased the number of errors. */
    findNewDiagnostic(edit: SourceEdit): Diagnostic | undefined;
    /**
     * Returns the qualified names of the outermost definitions that were within a hunk that also added lines,
     * and that `edit.after` lacks. A hunk that adds as many definitions as it removes is treated as a rename.
     */
    findRemovedDefinitions(edit: SourceEdit): string[];
}
