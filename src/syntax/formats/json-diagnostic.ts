import { printParseErrorCode, visit } from 'jsonc-parser'
import type { Diagnostic } from '../../hashline/syntax.ts'
import {
  BRACES,
  countUnclosedBrackets,
  createImbalanceDiagnostic,
  findImbalance,
  SQUARE_BRACKETS,
} from '../brackets.ts'
import {
  createDuplicateKeyDiagnostic,
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
} from '../diagnostics.ts'
import type { DocumentEdit } from '../document.ts'
import { findNearestToHunks, type Lines } from '../lines.ts'

/** `jsonc` allows comments and trailing commas. */
export type JsonDialect = 'json' | 'jsonc'

const TEMPLATE_TAG_PATTERN = /\{\{.*\}\}|\{%|<%/
const STRING_OR_COMMENT_PATTERN = /"(?:[^"\\\n]|\\.)*"|\/\/.*/g
/** Matches a brace, a comment, or a string. A key is followed by its colon. */
const KEY_TOKEN_PATTERN = /[{}]|\/\/.*|\/\*[\s\S]*?\*\/|("[^"\\\n]*(?:\\.[^"\\\n]*)*")(\s*:)?/g
/** By convention these keys hold comments, and may be repeated. */
const COMMENT_KEY_PATTERN = /^"(\W*|(\/\/|#).*|[_$]*comments?_*)"$/i
/** A text with more errors is assumed not to be JSON. */
const MAX_ERROR_COUNT = 100

function isStrictJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

function createDiagnostic(lines: Lines, errorCode: string, offset: number, length: number): Diagnostic {
  const lineIndex = lines.getLineIndex(offset)
  const token = lines.text.slice(offset, offset + length)
  // If the token starts its line, the comma before it belongs to the previous line of code.
  const startsLine = lines.getFirstCharacter(lineIndex) === token[0]
  const commaLineIndex = startsLine
    ? (lines.findNonBlankLine(lineIndex - 1, -1, '/') ?? lineIndex)
    : lineIndex
  switch (errorCode) {
    case 'CommaExpected':
      return createMissingTokenDiagnostic(commaLineIndex, ',')
    case 'ColonExpected':
      return createMissingTokenDiagnostic(lineIndex, ':')
    case 'UnexpectedEndOfString':
      return createGenericDiagnostic(lineIndex, 'unclosedString')
    case 'InvalidCommentToken':
      return createGenericDiagnostic(lineIndex, 'jsonComment')
  }
  if (/^[}\]]$/.test(token) && lines.text.slice(0, offset).trimEnd().endsWith(','))
    return createGenericDiagnostic(commaLineIndex, 'jsonTrailingComma')
  if (token === '') return createGenericDiagnostic(lineIndex, 'unexpectedEnd')
  return createUnexpectedTextDiagnostic(lineIndex, token)
}

function collectDiagnostics(lines: Lines, dialect: JsonDialect): Diagnostic[] {
  if (isStrictJson(lines.text)) return []
  const diagnostics: Diagnostic[] = []
  const onError = (code: number, offset: number, length: number): void => {
    if (diagnostics.length < MAX_ERROR_COUNT)
      diagnostics.push(createDiagnostic(lines, printParseErrorCode(code), offset, length))
  }
  const isJsonc = dialect === 'jsonc'
  visit(
    lines.text,
    { onError },
    { disallowComments: !isJsonc, allowTrailingComma: isJsonc, allowEmptyContent: true },
  )
  return diagnostics
}

function findUnmatchedBracket(edit: DocumentEdit): Diagnostic | undefined {
  for (const pair of [BRACES, SQUARE_BRACKETS]) {
    const imbalance = findImbalance(edit, (text) =>
      countUnclosedBrackets(text, pair, STRING_OR_COMMENT_PATTERN),
    )
    if (imbalance) return createImbalanceDiagnostic(edit.after.lines, imbalance, pair.close)
  }
  return undefined
}

function findNewParseError(edit: DocumentEdit, dialect: JsonDialect): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const diagnostics = collectDiagnostics(after.lines, dialect)
  if (diagnostics.length === 0) return undefined
  const previousCount = collectDiagnostics(before.lines, dialect).length
  // If the file already had comments or trailing commas, its consumer accepts them, regardless of the file
  // name.
  if (previousCount > 0 && dialect === 'json') return findNewParseError(edit, 'jsonc')

  const nearestDiagnostic = findNearestToHunks(diagnostics, hunks)
  if (!nearestDiagnostic || diagnostics.length <= previousCount) return undefined
  if (TEMPLATE_TAG_PATTERN.test(after.lines.getLineText(nearestDiagnostic.lineIndex).replace(/"[^"]*"/g, '')))
    return undefined
  return previousCount > 0 ? nearestDiagnostic : (findUnmatchedBracket(edit) ?? nearestDiagnostic)
}

function findDuplicateKeys(lines: Lines): Diagnostic[] {
  const diagnostics: Diagnostic[] = []
  const openObjects: Set<string>[] = []
  for (const { 0: token, 1: key = '', 2: colon, index } of lines.text.matchAll(KEY_TOKEN_PATTERN)) {
    if (token === '{') openObjects.push(new Set())
    if (token === '}') openObjects.pop()
    if (!colon) continue
    const keys = openObjects.at(-1)
    if (keys?.has(key) && !COMMENT_KEY_PATTERN.test(key))
      diagnostics.push(createDuplicateKeyDiagnostic(lines.getLineIndex(index)))
    keys?.add(key)
  }
  return diagnostics
}

/** Most parsers accept a duplicate key, and silently discard one of its values. */
function findNewDuplicateKey({ before, after, hunks }: DocumentEdit): Diagnostic | undefined {
  const duplicates = findDuplicateKeys(after.lines)
  // The branches of a template may set the same key.
  if (duplicates.length === 0 || collectDiagnostics(after.lines, 'jsonc').length > 0) return undefined
  const previousDuplicates = findDuplicateKeys(before.lines)
  return duplicates.length > previousDuplicates.length ? findNearestToHunks(duplicates, hunks) : undefined
}

/** Implements `Syntax.findNewDiagnostic` for a file whose name implies `dialect`. */
export function findNewJsonDiagnostic(edit: DocumentEdit, dialect: JsonDialect): Diagnostic | undefined {
  return findNewParseError(edit, dialect) ?? findNewDuplicateKey(edit)
}
