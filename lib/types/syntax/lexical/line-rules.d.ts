import type { Diagnostic } from '../../hashline/syntax.ts';
import type { Lines, Span } from '../lines.ts';
/**
 * Describes a line that cannot follow the code before it. The patterns are matched against condensed code, in
 * which a literal is one backtick, nested brackets are empty, and each run of whitespace is one character: a
 * newline if it contains one, and otherwise a space.
 */
export interface LineRule {
    /** Matches the preceding code and, without whitespace, the innermost open bracket. At the top level it is ''. */
    readonly scopePattern: RegExp;
    /** Matches the code between that bracket and the line, without trailing whitespace. */
    readonly previousPattern: RegExp;
    /** If this also matches the code before the line, the line is valid. */
    readonly exceptionPattern?: RegExp;
    /** Matches the code from the start of the line to the end of its scope. */
    readonly linePattern: RegExp;
    /** The token that is missing before the line. If undefined, the line is reported as unexpected. */
    readonly missingToken?: string;
}
/**
 * Applies `rules` to the lines of `spans`. Returns nothing if the brackets of `code` are not balanced.
 * @param code The masked text of `lines`.
 */
export declare function findLineRuleViolations({ lines, code }: {
    readonly lines: Lines;
    readonly code: Lines;
}, spans: readonly Span[], rules: readonly LineRule[]): Diagnostic[];
