import type { Diagnostic, DiagnosticReason } from '../hashline/syntax.ts';
import { type Hunk } from './lines.ts';
export declare const INDENTATION_MESSAGE = "the indent does not match its block";
export declare function createMissingTokenDiagnostic(lineIndex: number, token: string): Diagnostic;
export declare function createExtraTokenDiagnostic(lineIndex: number, token: string): Diagnostic;
export declare function createUnexpectedTextDiagnostic(lineIndex: number, text: string): Diagnostic;
/** Creates a diagnostic that has no more specific kind. */
export declare function createGenericDiagnostic(lineIndex: number, reason: DiagnosticReason): Diagnostic;
/** Creates a diagnostic from the free-form `message` of a format's parser. A card shows only its line. */
export declare function createParserDiagnostic(lineIndex: number, message: string): Diagnostic;
export declare function createDuplicateKeyDiagnostic(lineIndex: number): Diagnostic;
/**
 * Returns the diagnostic nearest to the hunks, if the edit increased the number of diagnostics. A diagnostic
 * over 3 lines from every hunk is moved to the hunk that precedes it.
 */
export declare function findAddedDiagnostic(oldDiagnostics: readonly Diagnostic[], newDiagnostics: readonly Diagnostic[], hunks: readonly Hunk[]): Diagnostic | undefined;
