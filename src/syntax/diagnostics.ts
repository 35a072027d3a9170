// Constructors for the diagnostics that several languages report.
import type { Diagnostic, DiagnosticReason } from '../hashline/syntax.ts'
import { findNearestToHunks, getDistanceToHunks, type Hunk } from './lines.ts'
import { truncateSignature } from './outline-entries.ts'

export const INDENTATION_MESSAGE = 'the indent does not match its block'

const REASON_MESSAGES: Readonly<Record<DiagnosticReason, string>> = {
  unclosedString: 'a string is not closed',
  unclosedComment: 'a comment is not closed',
  hyphensInComment: 'a comment contains "--"',
  misplacedDeclaration: 'the XML declaration must come first',
  unquotedAttribute: 'an attribute needs a value in quotes',
  jsonComment: 'this kind of JSON allows no comments',
  jsonTrailingComma: 'this kind of JSON allows no trailing comma',
  unexpectedEnd: 'the text ends too soon',
  mismatchedContext: 'the new text does not fit the code around it',
  emptyBlock: 'a block is empty',
  incompleteCode: 'the code is incomplete',
}

/** Quotes `token` and adds its indefinite article. */
function formatToken(token: string): string {
  const article = /^[aeiou]/.test(token) ? 'an' : 'a'
  return token.includes('"') ? `${article} '${token}'` : `${article} "${token}"`
}

export function createMissingTokenDiagnostic(lineIndex: number, token: string): Diagnostic {
  return { kind: 'missing-token', lineIndex, token, message: `${formatToken(token)} is missing` }
}

export function createExtraTokenDiagnostic(lineIndex: number, token: string): Diagnostic {
  return { kind: 'extra-token', lineIndex, token, message: `${formatToken(token)} is one too many` }
}

export function createUnexpectedTextDiagnostic(lineIndex: number, text: string): Diagnostic {
  const token = truncateSignature(text.trim())
  return { kind: 'unexpected-text', lineIndex, token, message: `"${token}" does not fit here` }
}

/** Creates a diagnostic that has no more specific kind. */
export function createGenericDiagnostic(lineIndex: number, reason: DiagnosticReason): Diagnostic {
  return { kind: 'invalid-syntax', lineIndex, reason, message: REASON_MESSAGES[reason] }
}

/** Creates a diagnostic from the free-form `message` of a format's parser. A card shows only its line. */
export function createParserDiagnostic(lineIndex: number, message: string): Diagnostic {
  return { kind: 'invalid-syntax', lineIndex, message }
}

export function createDuplicateKeyDiagnostic(lineIndex: number): Diagnostic {
  return { kind: 'duplicate-key', lineIndex, message: 'this key is repeated' }
}

/**
 * Returns the diagnostic nearest to the hunks, if the edit increased the number of diagnostics. A diagnostic
 * over 3 lines from every hunk is moved to the hunk that precedes it.
 */
export function findAddedDiagnostic(
  oldDiagnostics: readonly Diagnostic[],
  newDiagnostics: readonly Diagnostic[],
  hunks: readonly Hunk[],
): Diagnostic | undefined {
  const nearestDiagnostic =
    newDiagnostics.length > oldDiagnostics.length ? findNearestToHunks(newDiagnostics, hunks) : undefined
  if (!nearestDiagnostic || getDistanceToHunks(nearestDiagnostic.lineIndex, hunks) <= 3)
    return nearestDiagnostic
  const hunk = hunks.findLast((other) => other.after.start <= nearestDiagnostic.lineIndex) ?? hunks[0]
  return { ...nearestDiagnostic, lineIndex: hunk?.after.start ?? nearestDiagnostic.lineIndex }
}
