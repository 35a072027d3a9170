// The languages with `//` comments, other than JavaScript and PHP.
import { DOLLAR_COMPOUND_WORD, DOLLAR_IDENTIFIER, IDENTIFIER, SHELL_WORD } from '../name-syntax.ts'
import {
  BRACE_FORMATS,
  CHARACTER_LITERAL,
  classifyToken,
  createBracketedMode,
  createCommentMode,
  createMode,
  createQuoteRules,
  createSlashCommentRules,
  createStringMode,
  DOLLAR_VARIABLE,
  ESCAPES,
  embedDynamic,
  embedMode,
  enterMode,
  extendMode,
  FLOAT_SUFFIX,
  ignoreToken,
  RAW_STRING,
  reserveToken,
  STRING,
} from '../rules.ts'
import type { Mode, Rule } from '../scanner.ts'
import { createReplacementFieldRules } from './python.ts'

const FORMAT_STRING = extendMode(STRING, () => BRACE_FORMATS)
const RAW_FORMAT_STRING = extendMode(RAW_STRING, () => BRACE_FORMATS)

function createCodeMode(getRules: () => Rule[]): Mode {
  return createMode('code', IDENTIFIER, () => [...createSlashCommentRules(), ...getRules(), FLOAT_SUFFIX])
}

/** A raw literal whose closer is computed from its opener. */
function embedRawString(opener: RegExp, getCloser: (opener: string) => string): Rule {
  return embedDynamic(opener, (token) => ({
    mode: RAW_FORMAT_STRING,
    closer: new RegExp(RegExp.escape(getCloser(token)), 'g'),
  }))
}

const getHashes = (opener: string): string => opener.replace(/[^#]/g, '')

export const C = createCodeMode(() => [
  classifyToken(
    /[<"](?<=#[ \t]{0,16}(?:include|import)[ \t]{0,16}.)[^>"\n]{1,255}[>"]/,
    createMode('string', SHELL_WORD),
  ),
  reserveToken(
    /#(?<=(?:^|\n)[ \t]{0,64}#)[ \t]{0,16}(?:include|import|define|undef|line|error|warning|pragma)\b/,
  ),
  embedRawString(
    /\b(?:u8|[LuU])?R"[^\s()\\]{0,16}\(/,
    (opener) => `)${opener.slice(opener.indexOf('"') + 1, -1)}"`,
  ),
  CHARACTER_LITERAL,
  ...createQuoteRules(['"'], FORMAT_STRING, { prefix: /(?:\b(?:u8|[LuU]))?/, isSingleLine: true }),
])

export const GO = createCodeMode(() => [
  CHARACTER_LITERAL,
  embedMode(/`/, RAW_STRING, /`/g),
  ...createQuoteRules(['"'], STRING, { isSingleLine: true }),
])

export const JAVA = createMode('code', DOLLAR_IDENTIFIER, () => [
  ...createSlashCommentRules(createCommentMode(DOLLAR_COMPOUND_WORD)),
  CHARACTER_LITERAL,
  ...createQuoteRules(['"""', '"'], createStringMode(ESCAPES, DOLLAR_COMPOUND_WORD), { isSingleLine: true }),
  FLOAT_SUFFIX,
])

export const RUST = createCodeMode(() => [
  CHARACTER_LITERAL,
  // A lifetime or a label.
  reserveToken(/'\w+/),
  embedRawString(/\b[bc]?r#{0,16}"/, (opener) => `"${getHashes(opener)}`),
  ...createQuoteRules(['"'], FORMAT_STRING, { prefix: /(?:\b[bc])?/ }),
])

export const C_SHARP: Mode = createCodeMode(() => {
  const fieldRules = createReplacementFieldRules(C_SHARP)
  const rawInterpolated = extendMode(RAW_STRING, () => fieldRules)
  const createVerbatimRules = (content: Mode, prefix: RegExp): Rule[] =>
    createQuoteRules(['"'], content, { prefix, isQuoteDoubled: true })
  return [
    CHARACTER_LITERAL,
    ...createQuoteRules(['"""'], rawInterpolated, { prefix: /\$/ }),
    embedRawString(/"{3,16}/, (opener) => opener),
    ...createVerbatimRules(rawInterpolated, /(?:\$@|@\$)/),
    ...createVerbatimRules(RAW_FORMAT_STRING, /@/),
    ...createQuoteRules(
      ['"'],
      extendMode(STRING, () => fieldRules),
      { prefix: /\$/, isSingleLine: true },
    ),
    ...createQuoteRules(['"'], FORMAT_STRING, { isSingleLine: true }),
  ]
})

export const SWIFT: Mode = createCodeMode(() => {
  const content = extendMode(STRING, () => [enterMode(/\\\(/, createBracketedMode(SWIFT, '()'))])
  return [
    embedRawString(/#{1,16}"/, (opener) => `"${getHashes(opener)}`),
    ...createQuoteRules(['"""', '"'], content, { isSingleLine: true }),
  ]
})

/** Returns `content` with `$name` and `${expression}`. */
function addTemplateRules(content: Mode, code: Mode): Mode {
  return extendMode(content, () => [
    enterMode(/\$\{/, createBracketedMode(code, '{}')),
    DOLLAR_VARIABLE,
    // The following token is a variable, not the `s` of the specifier `%1$s`.
    ignoreToken(/%\d{1,3}(?=\$)/),
  ])
}

/** Also for Scala, whose interpolators `s`, `f` and `raw` are prefixes, and for Groovy. */
export const KOTLIN: Mode = createCodeMode(() => [
  CHARACTER_LITERAL,
  ...createQuoteRules(['"""'], addTemplateRules(RAW_STRING, KOTLIN), { prefix: /(?:\b(?:s|f|raw))?/ }),
  ...createQuoteRules(['"'], addTemplateRules(STRING, KOTLIN), {
    prefix: /(?:\b(?:s|f|raw))?/,
    isSingleLine: true,
  }),
  ...createQuoteRules(["'''", "'"], STRING, { isSingleLine: true }),
])

const DART_QUOTES = ['"""', "'''", '"', "'"]

/** Outside a literal, `$` is a name character, as in `_$UserFromJson`. */
export const DART: Mode = createMode('code', DOLLAR_IDENTIFIER, () => [
  ...createSlashCommentRules(),
  ...createQuoteRules(DART_QUOTES, RAW_STRING, { prefix: /\br/, isSingleLine: true }),
  ...createQuoteRules(DART_QUOTES, addTemplateRules(STRING, DART), { isSingleLine: true }),
])
