import { IDENTIFIER } from '../name-syntax.ts'
import {
  BRACE_FORMATS,
  createBracketedMode,
  createMode,
  createQuoteRules,
  enterMode,
  exitMode,
  extendMode,
  FLOAT_SUFFIX,
  HASH_COMMENT,
  ignoreToken,
  RAW_STRING,
  reserveToken,
  STRING,
  switchMode,
} from '../rules.ts'
import type { Mode, Rule } from '../scanner.ts'

const QUOTES = ['"""', "'''", '"', "'"]

/** Returns the rules for `{expression!r:specifier}` in a literal, where `expression` has the mode `code`. */
export function createReplacementFieldRules(code: Mode): Rule[] {
  const specifier: Mode = createMode('string', IDENTIFIER, () => [
    exitMode(/[}\n]/),
    enterMode(/\{/, field),
    reserveToken(/\w+/),
  ])
  const field: Mode = extendMode(code, () => [
    exitMode(/\}/),
    reserveToken(/![rsa](?=[:}])/),
    switchMode(/:/, specifier),
    enterMode(/\(/, createBracketedMode(code, '()')),
    enterMode(/\[/, createBracketedMode(code, '[]')),
    enterMode(/\{/, createBracketedMode(code, '{}')),
  ])
  return [ignoreToken(/\{\{|\\(?=\{)/), enterMode(/\{/, field)]
}

/** In a raw literal too, a backslash prevents the next quote or backslash from being a delimiter. */
const PYTHON_RAW_STRING = extendMode(RAW_STRING, () => [
  reserveToken(/\\\\[A-Za-z]\b|\\[\\'"\n]/),
  // Most raw literals are regular expressions.
  reserveToken(/\[[^[\]\s'"{\\]{1,40}\]/),
])

export const PYTHON: Mode = createMode('code', IDENTIFIER, () => {
  const fieldRules = createReplacementFieldRules(PYTHON)
  const createRules = (prefix: RegExp, content: Mode, formatRules: readonly Rule[]): Rule[] =>
    createQuoteRules(
      QUOTES,
      extendMode(content, () => formatRules),
      { prefix, isSingleLine: true },
    )
  return [
    HASH_COMMENT,
    ...createRules(/\b(?:[rR][fFtT]|[fFtT][rR])/, PYTHON_RAW_STRING, fieldRules),
    ...createRules(/\b[fFtT]/, STRING, fieldRules),
    ...createRules(/\b(?:[bB]?[rR]|[rR][bB])/, PYTHON_RAW_STRING, BRACE_FORMATS),
    ...createRules(/(?:\b[bBuU])?/, STRING, BRACE_FORMATS),
    FLOAT_SUFFIX,
  ]
})
