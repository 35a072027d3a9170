// Constructors of lexer rules, and the rules for literals that languages share. The lexer scans UTF-8
// bytes, one for each character, so `[\x80-\xff]` matches a byte of a non-ASCII character.
import { COMPOUND_WORD, IDENTIFIER, type NameSyntax } from './name-syntax.ts'
import type { Embedding, LexicalContext, Mode, Rule } from './scanner.ts'

/** Creates a mode. `getRules` is called once, on first use, so that modes can refer to each other. */
export function createMode(
  context: LexicalContext,
  nameSyntax: NameSyntax,
  getRules: Mode['getRules'] = () => [],
): Mode {
  let rules: readonly Rule[] | undefined
  // `getRules` may create modes. Calling it once keeps their number finite, however deeply they nest.
  return { context, nameSyntax, getRules: () => (rules ??= getRules()) }
}

/** Returns `base` with rules that take precedence over its own. */
export function extendMode(base: Mode, getRules: Mode['getRules']): Mode {
  return createMode(base.context, base.nameSyntax, () => [...getRules(), ...base.getRules()])
}

/** The token is ordinary text of the current mode, which no other rule may match. */
export const ignoreToken = (pattern: RegExp): Rule => ({ pattern, action: 'ignore' })
/** No part of the token is a name. */
export const reserveToken = (pattern: RegExp): Rule => ({ pattern, action: 'reserve' })
/** The token has the context and the name syntax of `mode`. */
export const classifyToken = (pattern: RegExp, mode: Mode): Rule => ({ pattern, action: 'classify', mode })
export const enterMode = (pattern: RegExp, mode: Mode): Rule => ({ pattern, action: 'enter', mode })
export const switchMode = (pattern: RegExp, mode: Mode): Rule => ({ pattern, action: 'switch', mode })
export const exitMode = (pattern: RegExp): Rule => ({ pattern, action: 'exit' })

/** The text between `pattern` and a closing delimiter derived from its match is scanned separately. */
export function embedDynamic(pattern: RegExp, getEmbedding: (opener: string) => Embedding): Rule {
  return { pattern, action: 'embed', getEmbedding }
}

/** The text between `pattern` and `closer`, which has the `g` flag, is scanned separately in `mode`. */
export function embedMode(pattern: RegExp, mode: Mode, closer: RegExp): Rule {
  return embedDynamic(pattern, () => ({ mode, closer }))
}

export const LINE_END = /(?=\n)/g

/** Concatenates patterns. Each must enclose its own alternatives in a group. */
export function joinPatterns(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join(''))
}

export const createLiteralPattern = (text: string): RegExp => new RegExp(RegExp.escape(text))

/** Returns `base` as a mode that ends at the closing bracket which matches the opening bracket before its start. */
export function createBracketedMode(base: Mode, brackets: '{}' | '()' | '[]'): Mode {
  const mode: Mode = extendMode(base, () => [
    enterMode(createLiteralPattern(brackets.charAt(0)), mode),
    exitMode(createLiteralPattern(brackets.charAt(1))),
  ])
  return mode
}

/** A heredoc. The tag is the last word of `opener`, and `getMode` receives the whole opener. */
export function embedHeredoc(
  opener: RegExp,
  getMode: (opener: string) => Mode,
  closerEnd = /(?=\n|$)/,
): Rule {
  return embedDynamic(opener, (token) => {
    const tag = RegExp.escape(/(\w[\w.-]*)\W*$/.exec(token)?.[1] ?? '')
    const closer = new RegExp(`\\n[ \\t]*${tag}${closerEnd.source}`, 'g')
    return { mode: getMode(token), closer, startsOnNextLine: true }
  })
}

/** A specifier of `printf` or `strftime`, with the letters that follow it. */
export const PRINTF_FORMATS: readonly Rule[] = [
  reserveToken(
    /%(?:\d{1,3}\\?\$)?[-+#,_^]{0,5}(?:\[\d{1,3}\])?[\d*]{0,9}(?:\.[\d*]{0,9})?(?:\[\d{1,3}\])?[A-Za-z]\w*/,
  ),
  reserveToken(/% [\d.]{0,9}[diefg]\b/),
  // The conversion of `%(name)s` and `%<name>s`.
  reserveToken(/[)>](?<=%[(<][\w.]{1,64}.)[-+# ]{0,5}[\d.]{0,9}[A-Za-z]\w*/),
]

/** The conversion and the specifier of `{name!r:>8d}`. */
export const BRACE_FORMATS: readonly Rule[] = [
  reserveToken(/[!:](?<=\{[\w.,[\]-]{0,64}[!:])(?: (?=[<>^=\d.]))?[^{}\s"'\\$]{1,24}(?=[{}])/),
  // The type after a nested width: `{:{width}d}`, `{:width$x}`.
  reserveToken(/[$}][A-Za-z]\??\}/),
]

/** The parts of a regular expression that are not backslash sequences, in a string that may contain one. */
const REGEX_SYNTAX: readonly Rule[] = [
  reserveToken(/\[:[a-z]{4,6}:\]/),
  reserveToken(/\(\?(?:P[<=]|[a-zA-Z-]{1,8}[:)])/),
  // A bracket expression is a character class if it is negated or quantified, or has ranges or backslashes but no word.
  reserveToken(
    joinPatterns(
      /\[(?=\^|[^\]\n]{1,80}\][+*?{]|(?![^\]\n]{0,80}[A-Za-z]{3})[^\]\n]{0,80}(?:\w-\w|\\))/,
      /(?:\\[^\n'"`${(]|[^\]\\\n'"`${]){1,80}\]/,
    ),
  ),
]

const BRACED_ESCAPE = /\\{1,2}[uxNpP]\{[\w =^-]{1,64}\}/

/** Backslash sequences in a literal that interprets them. A name may start directly after `\n`, `\r` or `\t`. */
export const ESCAPES: readonly Rule[] = [
  reserveToken(BRACED_ESCAPE),
  // A class of a regular expression, with its backslash escaped.
  reserveToken(/\\\\[A-Za-z](?![A-Za-z])\w*/),
  reserveToken(/\\(?:[nrt]|\w+|[\s\S])/),
  ...REGEX_SYNTAX,
]

/** Backslash sequences in text that does not interpret them, but may be passed to a consumer that does. */
const RAW_ESCAPES: readonly Rule[] = [reserveToken(BRACED_ESCAPE), reserveToken(/\\b(?=\w{1,64}\\b)|\\\w+/)]

/** The backslash of `App\Models\User` separates the namespaces of PHP. */
export const NAMESPACE_SEPARATOR = ignoreToken(/\\(?=[A-Z][A-Za-z])/)

/** Returns the mode of a literal's content, which has no rule for its closing delimiter. */
export function createStringMode(escapes: readonly Rule[], nameSyntax = COMPOUND_WORD): Mode {
  return createMode('string', nameSyntax, () => [...escapes, ...PRINTF_FORMATS])
}

export function createCommentMode(nameSyntax: NameSyntax): Mode {
  return createMode('comment', nameSyntax, () => [
    // The tag of a doc comment.
    reserveToken(/@(?<=(?:^|\*) {0,4}@)[a-z]+(?=\s)/),
    ...RAW_ESCAPES,
    ...PRINTF_FORMATS,
  ])
}

export const STRING = createStringMode(ESCAPES)
export const RAW_STRING = createStringMode([...RAW_ESCAPES, ...REGEX_SYNTAX])
export const COMMENT = createCommentMode(COMPOUND_WORD)
/** Prose, data, and the text between tags. `%name%` is a variable. */
export const TEXT = createMode('text', COMPOUND_WORD, () => [
  NAMESPACE_SEPARATOR,
  ignoreToken(/%[\w.]{3,64}%/),
  ...RAW_ESCAPES,
  ...PRINTF_FORMATS,
])
export const VARIABLE = createMode('code', IDENTIFIER)

/** `$name` inside a literal. It ends before CJK characters, whose UTF-8 encodings have three bytes. */
export const DOLLAR_VARIABLE = classifyToken(/\$(?:\w|[\xc3-\xdf][\x80-\xbf]){1,255}/, VARIABLE)

export const CHARACTER_LITERAL = reserveToken(
  /(?:\b(?:u8|[LuUb]))?'(?:\\[^\n][^'\n]{0,9}|[^'\\\n]|[\x80-\xff]{2,4})'/,
)
/** The letters of `1.f` and `1.e5` follow no name character. */
export const FLOAT_SUFFIX = reserveToken(/\.(?<=(?:^|[^\w.])\d{1,24}\.)[eEfFlLdDjJ]\d*\b/)

export function createSlashCommentRules(comment = COMMENT): Rule[] {
  return [embedMode(/\/\//, comment, LINE_END), embedMode(/\/\*/, comment, /\*\//g)]
}

export const HASH_COMMENT = embedMode(/#/, COMMENT, LINE_END)

/**
 * Returns one rule for each of `quotes`, in order, for a literal whose content has the mode `content`.
 * @param isSingleLine A literal with a one-character quote ends at a newline, which confines a lexing error
 * to its line.
 * @param isQuoteDoubled Two quotes represent one quote in the content.
 */
export function createQuoteRules(
  quotes: readonly string[],
  content: Mode,
  {
    prefix = /(?:)/,
    isSingleLine = false,
    isQuoteDoubled = false,
  }: { prefix?: RegExp; isSingleLine?: boolean; isQuoteDoubled?: boolean } = {},
): Rule[] {
  return quotes.map((quote) => {
    const pattern = createLiteralPattern(quote)
    const delimiterRules = [exitMode(pattern)]
    if (isQuoteDoubled) delimiterRules.unshift(ignoreToken(joinPatterns(pattern, pattern)))
    if (isSingleLine && quote.length === 1) delimiterRules.push(exitMode(/\n/))
    return enterMode(
      joinPatterns(prefix, pattern),
      extendMode(content, () => delimiterRules),
    )
  })
}

/** The content of a `/…/flags` literal. */
export const REGEX_LITERAL = createMode('string', COMPOUND_WORD, () => [
  exitMode(/\/[a-z]*|\n/),
  reserveToken(/\[(?:\\[^\n]|[^\]\\\n#$]|[#$](?![\w{])){0,200}\]/),
  reserveToken(/\\b(?=\w{1,64}\\b)/),
  ...ESCAPES,
  ...PRINTF_FORMATS,
])

/** A lookbehind for the end of an operator or a keyword, and one more character: that character starts an operand. */
export const OPERAND_START =
  /(?<=(?:^|[(,=:[&|?{;*%~^]|=>|[^\w)\]]!|[^+]\+|\*\/|\b(?:return|case|default|yield|await|else|if|unless|when|split))\s{0,200}[\s\S]|\n[ \t]{0,200}[\s\S](?![\s=]))/

/** The slash that starts a regular expression, as opposed to a division. */
export const REGEX_START = joinPatterns(/\//, OPERAND_START, /(?=[^\n]{1,1000}?\/)/)
