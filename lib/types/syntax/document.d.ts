import type { Definition, Diagnostic } from '../hashline/syntax.ts';
import type { Hunk, Lines, Span } from './lines.ts';
/**
 * A parsed text. The optional methods implement those of `Syntax`; a language omits those that it does not
 * support.
 */
export interface Document {
    readonly lines: Lines;
    /** Includes the unlisted definitions. */
    getOutline(): readonly Definition[];
    /** Estimates which names `span` defines, without computing the outline. */
    findNamesInSpan(span: Span): string[];
    isFormattingOnlyChange?(previousLines: ReadonlyMap<number, string>): boolean;
    findLinesInStrings?(span: Span): number[];
    findLinesInIndentableStrings?(span: Span): number[];
    /** `before` comes from the same parser. */
    findNewDiagnostic?(before: this, hunks: readonly Hunk[]): Diagnostic | undefined;
    /** Frees memory outside the JavaScript heap. */
    dispose?(): void;
}
/** The base of an incremental parse: an earlier document from the same parser, and the changed lines if known. */
export interface ParseBase<BaseDocument extends Document = Document> {
    readonly document: BaseDocument;
    readonly hunks?: readonly Hunk[] | undefined;
}
export interface LanguageParser {
    /** Overrides the default limit on the lines of a text. */
    readonly maxLineCount?: number;
    parse(lines: Lines, base?: ParseBase): Document;
}
/** The documents before and after an edit, and the lines that differ. */
export interface DocumentEdit<EditedDocument = Document> {
    readonly before: EditedDocument;
    readonly after: EditedDocument;
    readonly hunks: readonly Hunk[];
}
