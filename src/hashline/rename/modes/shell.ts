// POSIX shells and PowerShell.
import { COMPOUND_WORD, IDENTIFIER, SHELL_WORD } from '../name-syntax.ts'
import {
  COMMENT,
  classifyToken,
  createBracketedMode,
  createMode,
  createQuoteRules,
  DOLLAR_VARIABLE,
  embedHeredoc,
  embedMode,
  enterMode,
  exitMode,
  extendMode,
  ignoreToken,
  LINE_END,
  PRINTF_FORMATS,
  RAW_STRING,
  reserveToken,
  STRING,
  switchMode,
  VARIABLE,
} from '../rules.ts'
import type { Mode, Rule } from '../scanner.ts'

/** `#` starts a comment only at the start of a word. */
const WORD_COMMENT = embedMode(/#(?<![^\s;(|&]#)/, COMMENT, LINE_END)

function createExpansionRules(): Rule[] {
  return [
    enterMode(/\$\((?=\()/, PARENTHESIZED_ARITHMETIC),
    enterMode(/\$\[/, SUBSCRIPT),
    enterMode(/\$\(/, COMMAND_SUBSTITUTION),
    // The parentheses contain the flags of zsh.
    enterMode(/\$\{(?:\([^)\n]{0,16}\))?[#!]?/, PARAMETER),
    DOLLAR_VARIABLE,
    ignoreToken(/\$[$#]|%\d{1,3}(?=\$)/),
    embedMode(/`/, SHELL, /(?<!\\)`/g),
  ]
}

const ARITHMETIC = createMode('code', IDENTIFIER, createExpansionRules)
const PARENTHESIZED_ARITHMETIC = createBracketedMode(ARITHMETIC, '()')
const SUBSCRIPT = extendMode(createBracketedMode(ARITHMETIC, '[]'), () => [exitMode(/\n/)])
const INTERPOLATED_STRING = extendMode(STRING, createExpansionRules)
const DOUBLE_QUOTED_STRING = createQuoteRules(['"'], INTERPOLATED_STRING)

/** The content of `${…}`: a name, then a subscript, an offset or an operator with its operand. */
const PARAMETER: Mode = createMode('code', IDENTIFIER, () => [
  exitMode(/(?:@[A-Za-z])?\}/),
  enterMode(/\[/, SUBSCRIPT),
  switchMode(
    /:?[-=+?]|%{1,2}\w*|[#/^,]/,
    extendMode(INTERPOLATED_STRING, () => [exitMode(/\}/), ...DOUBLE_QUOTED_STRING]),
  ),
  switchMode(/:/, createBracketedMode(ARITHMETIC, '{}')),
  ...createExpansionRules(),
])

export const SHELL: Mode = createMode('code', SHELL_WORD, () => [
  WORD_COMMENT,
  ...createQuoteRules(["'"], STRING, { prefix: /\$/ }),
  ...createExpansionRules(),
  embedMode(/'/, RAW_STRING, /'/g),
  ...DOUBLE_QUOTED_STRING,
  ignoreToken(/<<</),
  embedHeredoc(/<<-?[ \t]{0,8}['"\\]?[A-Za-z_][\w.-]{0,64}['"]?/, (opener) =>
    /['"\\]/.test(opener) ? RAW_STRING : INTERPOLATED_STRING,
  ),
  enterMode(/\((?=\()/, PARENTHESIZED_ARITHMETIC),
  enterMode(/\[(?<=\w\[)/, SUBSCRIPT),
  embedMode(/ (?<=(?:^|[\s;&|(])let )/, ARITHMETIC, /(?=[\n;]| #)/g),
  reserveToken(/\\(?:\w+|[\s\S])/),
  ...PRINTF_FORMATS,
])

/** The `)` of a `case` pattern does not end the substitution. */
const CASE_STATEMENT: Mode = extendMode(SHELL, () => [CASE_START, exitMode(/(?<=[\s;])esac\b/)])
const CASE_START = enterMode(/case(?<=[\s;(]case)(?= [^\n]{1,200}? in\s)/, CASE_STATEMENT)
const COMMAND_SUBSTITUTION: Mode = extendMode(SHELL, () => [
  CASE_START,
  enterMode(/\((?!\()/, COMMAND_SUBSTITUTION),
  exitMode(/\)/),
])

const POWERSHELL_VARIABLES: readonly Rule[] = [
  classifyToken(/\$\{?(?:global|script|local|private|using|env):\w+/, VARIABLE),
  DOLLAR_VARIABLE,
  reserveToken(/`(?:[nrt]|\w+|[\s\S])/),
]

/** A hyphen joins the parts of a command's name, and starts a parameter or an operator. */
export const POWERSHELL: Mode = createMode('code', COMPOUND_WORD, () => {
  const content = extendMode(RAW_STRING, () => [
    enterMode(/\$\(/, createBracketedMode(POWERSHELL, '()')),
    classifyToken(/\$\{\w{1,255}\}/, VARIABLE),
    ...POWERSHELL_VARIABLES,
  ])
  return [
    embedMode(/<#/, COMMENT, /#>/g),
    WORD_COMMENT,
    embedMode(/@"(?=\n)/, content, /\n"@/g),
    embedMode(/@'(?=\n)/, RAW_STRING, /\n'@/g),
    embedMode(/'/, RAW_STRING, /'/g),
    ...createQuoteRules(['"'], content),
    ...POWERSHELL_VARIABLES,
    // A member, after which a hyphen is an operator.
    classifyToken(/\.\w+/, VARIABLE),
    classifyToken(/(?<=[\s(])-[A-Za-z]\w*/, createMode('code', SHELL_WORD)),
  ]
})
