import { COMPOUND_WORD, DOLLAR_COMPOUND_WORD, DOLLAR_IDENTIFIER, HYPHENATED_NAME } from '../name-syntax.ts'
import {
  classifyToken,
  createBracketedMode,
  createCommentMode,
  createMode,
  createQuoteRules,
  createSlashCommentRules,
  createStringMode,
  ESCAPES,
  embedMode,
  enterMode,
  exitMode,
  extendMode,
  FLOAT_SUFFIX,
  joinPatterns,
  OPERAND_START,
  RAW_STRING,
  REGEX_LITERAL,
  REGEX_START,
  reserveToken,
  switchMode,
} from '../rules.ts'
import type { Mode, Rule } from '../scanner.ts'

const JAVASCRIPT_STRING = createStringMode(ESCAPES, DOLLAR_COMPOUND_WORD)
const COMMENT_RULES = createSlashCommentRules(createCommentMode(DOLLAR_COMPOUND_WORD))

export const CHARACTER_REFERENCE = reserveToken(/&#?\w{1,32};/)
/** In a component, the name of a built-in element is a string, not a reference to a variable. */
export const BUILT_IN_ELEMENT = classifyToken(/(?<=<\/?)[a-z][a-z\d]{0,16}(?=[\s/>])/, RAW_STRING)
export const CLASS_LIST = createMode('code', HYPHENATED_NAME)

function createScriptMode(getExtraRules: (expression: Mode) => Rule[]): Mode {
  const code: Mode = createMode('code', DOLLAR_IDENTIFIER, () => [
    ...COMMENT_RULES,
    ...getExtraRules(expression),
    ...createQuoteRules(['"', "'"], JAVASCRIPT_STRING, { isSingleLine: true }),
    ...createQuoteRules(
      ['`'],
      extendMode(JAVASCRIPT_STRING, () => [enterMode(/\$\{/, expression)]),
    ),
    enterMode(REGEX_START, REGEX_LITERAL),
    FLOAT_SUFFIX,
    // In a regular expression that was scanned as a division.
    reserveToken(/\\\w+/),
  ])
  const expression = createBracketedMode(code, '{}')
  return code
}

function createJsxRules(expression: Mode): Rule[] {
  const closingTag = createMode('code', HYPHENATED_NAME, () => [exitMode(/>/), BUILT_IN_ELEMENT])
  const children: Mode = createMode('text', COMPOUND_WORD, () => [
    switchMode(/<\//, closingTag),
    enterMode(/</, openingTag),
    enterMode(/\{/, expression),
    CHARACTER_REFERENCE,
  ])
  const typeArguments: Mode = createMode('code', DOLLAR_IDENTIFIER, () => [
    enterMode(/</, typeArguments),
    exitMode(/(?<!=)>/),
  ])
  const openingTag = createMode('code', HYPHENATED_NAME, () => [
    ...COMMENT_RULES,
    exitMode(/\/>/),
    switchMode(/>/, children),
    enterMode(/</, typeArguments),
    enterMode(/\{/, expression),
    BUILT_IN_ELEMENT,
    embedMode(/"(?<=\sclass(?:Name)?=")/, CLASS_LIST, /"/g),
    embedMode(/"/, RAW_STRING, /"/g),
    embedMode(/'/, RAW_STRING, /'/g),
  ])
  const notTypeParameters = /(?=[A-Za-z_$>])(?!const |[\w$]{1,64}(?:\s{0,8}[,=:]| extends )|[A-Z]\w{0,64}>\()/
  return [enterMode(joinPatterns(/</, OPERAND_START, notTypeParameters), openingTag)]
}

/** Without JSX, because `<Type>value` is a type assertion. */
export const TYPESCRIPT = createScriptMode(() => [])
export const JSX = createScriptMode(createJsxRules)
/** `$name` reads the store `name`, unless it is a rune. */
export const SVELTE_SCRIPT = createScriptMode(() => [
  reserveToken(/\$(?<![\w$.]\$)(?!(?:state|derived|effect|props|bindable|inspect|host)\s?[(.<])(?=\w)/),
])
