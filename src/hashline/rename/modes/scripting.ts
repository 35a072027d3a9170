// PHP, Ruby, Perl, and the languages with `--` comments.
import { IDENTIFIER, PRIMED_IDENTIFIER, RUBY_IDENTIFIER } from '../name-syntax.ts'
import {
  COMMENT,
  classifyToken,
  createBracketedMode,
  createMode,
  createQuoteRules,
  createSlashCommentRules,
  DOLLAR_VARIABLE,
  embedHeredoc,
  embedMode,
  enterMode,
  exitMode,
  extendMode,
  HASH_COMMENT,
  ignoreToken,
  LINE_END,
  NAMESPACE_SEPARATOR,
  RAW_STRING,
  REGEX_LITERAL,
  REGEX_START,
  reserveToken,
  STRING,
  switchMode,
  TEXT,
  VARIABLE,
} from '../rules.ts'
import type { Mode, Rule } from '../scanner.ts'
import { CHARACTER_REFERENCE } from './javascript.ts'

/** A single-quoted literal, in which only a quote and a backslash can be escaped. */
const SINGLE_QUOTED_STRING = extendMode(RAW_STRING, () => [reserveToken(/\\\\[A-Za-z]\b|\\[\\']/)])

const PHP_COMMENT = extendMode(COMMENT, () => [NAMESPACE_SEPARATOR])
const PHP_RAW_STRING = extendMode(SINGLE_QUOTED_STRING, () => [NAMESPACE_SEPARATOR])

const PHP_CODE: Mode = createMode('code', IDENTIFIER, () => {
  const content = extendMode(STRING, () => [
    enterMode(/\{(?=\$)|\$\{/, createBracketedMode(PHP_CODE, '{}')),
    classifyToken(/\$\w{1,255}(?:\??->\w+|\[\$?\w{1,255}\])/, VARIABLE),
    DOLLAR_VARIABLE,
    ignoreToken(/%\d{1,3}(?=\$)/),
    NAMESPACE_SEPARATOR,
  ])
  return [
    exitMode(/\?>/),
    embedMode(/\/\/|#(?!\[)/, PHP_COMMENT, /(?=\n|\?>)/g),
    embedMode(/\/\*/, PHP_COMMENT, /\*\//g),
    embedHeredoc(
      /<<<[ \t]{0,8}['"]?\w{1,64}['"]?/,
      (opener) => (opener.endsWith("'") ? PHP_RAW_STRING : content),
      /\b/,
    ),
    ...createQuoteRules(["'"], PHP_RAW_STRING),
    ...createQuoteRules(['"', '`'], content),
  ]
})

/** The markup around the PHP tags. A text without any tag is a fragment of code. */
export const PHP = extendMode(TEXT, () => [
  enterMode(/<\?(?:php\b|=|(?=\s))|^(?![\s\S]*?<\?)(?=\s{0,200}[^\s<?])/, PHP_CODE),
  DOLLAR_VARIABLE,
  CHARACTER_REFERENCE,
])

/** Also for Elixir, which has the same interpolation. */
export const RUBY: Mode = createMode('code', RUBY_IDENTIFIER, () => {
  const interpolation = enterMode(/#\{/, createBracketedMode(RUBY, '{}'))
  const content = extendMode(STRING, () => [interpolation])
  const regex = extendMode(REGEX_LITERAL, () => [interpolation])
  // `%w[…]` in Ruby, and the sigil `~w[…]` in Elixir.
  const percentLiterals = (['{}', '()', '[]'] as const).map((brackets) =>
    enterMode(
      new RegExp(`(?<![\\w)\\]])[%~][wWiIqQrsSx]\\${brackets.charAt(0)}`),
      createBracketedMode(content, brackets),
    ),
  )
  return [
    HASH_COMMENT,
    embedMode(/(?<![^\n])=begin\b/, COMMENT, /\n=end/g),
    embedHeredoc(/<<(?:[-~]['"]?[A-Za-z_]|['"]?[A-Z])\w{0,64}['"]?/, (opener) =>
      opener.endsWith("'") ? RAW_STRING : content,
    ),
    ...percentLiterals,
    reserveToken(/\$['"`]|~[a-zA-Z](?="|')/),
    enterMode(/[%~]r\//, regex),
    enterMode(REGEX_START, regex),
    ...createQuoteRules(["'"], SINGLE_QUOTED_STRING),
    ...createQuoteRules(['"""', '"', '`'], content),
  ]
})

export const PERL: Mode = createMode('code', IDENTIFIER, () => {
  const variables: Rule[] = [
    enterMode(/[$@]\{/, createBracketedMode(PERL, '{}')),
    classifyToken(/[$@]\w{1,255}(?:(?:->)?(?:\[[\w$+ -]{1,64}\]|\{\$?\w{1,64}\})){0,8}/, VARIABLE),
  ]
  const content = extendMode(STRING, () => variables)
  const regex = extendMode(REGEX_LITERAL, () => variables)
  return [
    ignoreToken(/\$[#'"]/),
    HASH_COMMENT,
    embedMode(/(?<![^\n])=[a-z]\w*/, COMMENT, /\n=cut/g),
    embedHeredoc(/<<~?['"]?[A-Z_]\w{0,64}['"]?/, (opener) => (opener.endsWith("'") ? RAW_STRING : content)),
    enterMode(
      /(?<![\w$@%&>])(?:s|tr|y)\//,
      extendMode(regex, () => [switchMode(/\//, regex)]),
    ),
    enterMode(/(?<![\w$@%&>])(?:m|qr)\//, regex),
    enterMode(REGEX_START, regex),
    reserveToken(/(?<![\w$@%&>])(?:[msy]|tr|q[qrw]?)[{(|!]|\\\w+/),
    ...createQuoteRules(["'"], SINGLE_QUOTED_STRING, { isSingleLine: true }),
    ...createQuoteRules(['"'], content),
  ]
})

const DASH_COMMENT = embedMode(/--/, COMMENT, LINE_END)

export const LUA = createMode('code', IDENTIFIER, () => [
  embedMode(/--\[={0,8}\[/, COMMENT, /\]={0,8}\]/g),
  DASH_COMMENT,
  embedMode(/\[={0,8}\[/, RAW_STRING, /\]={0,8}\]/g),
  ...createQuoteRules(['"', "'"], STRING, { isSingleLine: true }),
])

export const SQL = createMode('code', IDENTIFIER, () => [
  DASH_COMMENT,
  ...createSlashCommentRules(),
  ...createQuoteRules(["'"], RAW_STRING, { prefix: /(?:\b[EeNnXxBb])?/, isQuoteDoubled: true }),
])

export const HASKELL = createMode('code', PRIMED_IDENTIFIER, () => [
  DASH_COMMENT,
  embedMode(/\{-/, COMMENT, /-\}/g),
  reserveToken(/(?<!\w)'(?:\\[^\n]{1,8}?|[^\\\n])'/),
  ...createQuoteRules(['"'], STRING, { isSingleLine: true }),
])
