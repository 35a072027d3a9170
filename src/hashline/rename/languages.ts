// The table of the lexical rules by which `word` renames in each language.
import { C, C_SHARP, DART, GO, JAVA, KOTLIN, RUST, SWIFT } from './modes/c-family.ts'
import { JSX, TYPESCRIPT } from './modes/javascript.ts'
import { HTML, STYLESHEET, SVELTE, VUE } from './modes/markup.ts'
import { PYTHON } from './modes/python.ts'
import { HASKELL, LUA, PERL, PHP, RUBY, SQL } from './modes/scripting.ts'
import { POWERSHELL, SHELL } from './modes/shell.ts'
import { COMPOUND_WORD, DOLLAR_COMPOUND_WORD, PLAIN_WORD } from './name-syntax.ts'
import {
  createMode,
  createQuoteRules,
  ESCAPES,
  embedDynamic,
  extendMode,
  PRINTF_FORMATS,
  reserveToken,
  STRING,
  TEXT,
} from './rules.ts'
import type { Mode } from './scanner.ts'

export interface LexicalRules {
  /** Space-separated file extensions, file names, interpreters and names of Markdown code blocks, in lower case. */
  readonly names: string
  readonly mode: Mode
  /**
   * Present if `$name` is a use of `name`. It matches the text around a variable's name, in which the
   * name is replaced by a newline.
   */
  readonly variablePattern?: RegExp
  /**
   * A variable is assigned without `$`, so a bare name that `variablePattern` does not match may still be a
   * variable.
   */
  readonly hasBareVariables?: boolean
  readonly hasCaseInsensitiveVariables?: boolean
}

const DOLLAR_PREFIX = /\$\{?\n/
const SHELL_VARIABLE =
  /\$\{?[#!]?\n|(?:^|[\s;(])\n(?:\+?=|\[)|\b(?:local|export|declare|typeset|readonly|unset|read|let)\b[^;|&#]*\s\n|\b(?:for|select) \n|(?:\(\([^)]*|\w\[[^\]]*)\n/

const DATA = createMode('text', COMPOUND_WORD, () => [...ESCAPES, ...PRINTF_FORMATS])

const MARKDOWN = extendMode(TEXT, () => [
  embedDynamic(
    /(?:`{3,16}|~{3,16})(?<=(?:^|\n)[ \t]{0,16}[`~]{3,16})[\w+#]{0,32}(?![^\n]{0,200}`)/,
    (opener) => {
      const name = opener.replace(/^[`~]+/, '')
      const fence = opener.slice(0, opener.length - name.length)
      return {
        mode: RULES_BY_NAME.get(name.toLowerCase())?.mode ?? TEXT,
        closer: new RegExp(`\\n[ \\t]*${fence}`, 'g'),
      }
    },
  ),
])

/** For any other file. Outside quotes, `a-b` and `a%d` may be expressions, and `\name` may be a macro. */
const DEFAULT_RULES: LexicalRules = {
  names: '',
  mode: createMode('text', PLAIN_WORD, () => [
    ...createQuoteRules(['"'], STRING, { isSingleLine: true }),
    ...createQuoteRules(["'"], STRING, { prefix: /(?<!\w)(?='[^'\n]{0,200}')/, isSingleLine: true }),
    reserveToken(/\\[A-Za-z]\b|(?<![\w)\]])%[-\d.]{0,9}[A-Za-z]\b(?!%)/),
  ]),
}

const LANGUAGES: readonly LexicalRules[] = [
  { names: 'js mjs cjs jsx tsx javascript node', mode: JSX },
  { names: 'ts mts cts typescript deno bun', mode: TYPESCRIPT },
  { names: 'py pyi pyw pyx bzl python', mode: PYTHON },
  { names: 'go', mode: GO },
  { names: 'rs rust', mode: RUST },
  { names: 'java', mode: JAVA },
  { names: 'c h cc cpp cxx c++ hh hpp hxx ino cu cuh mm zig proto glsl', mode: C },
  { names: 'cs csx csharp', mode: C_SHARP },
  { names: 'swift', mode: SWIFT },
  { names: 'kt kts kotlin scala sc sbt groovy gradle', mode: KOTLIN, variablePattern: DOLLAR_PREFIX },
  { names: 'dart', mode: DART, variablePattern: DOLLAR_PREFIX },
  { names: 'php phtml', mode: PHP, variablePattern: DOLLAR_PREFIX },
  { names: 'pl pm perl', mode: PERL, variablePattern: /\$#?\{?\n|[@%]\n/ },
  { names: 'rb rake gemspec podspec gemfile rakefile ruby ex exs elixir', mode: RUBY },
  { names: 'lua', mode: LUA },
  { names: 'sql', mode: SQL },
  { names: 'hs haskell elm', mode: HASKELL },
  {
    names: 'sh bash zsh ksh dash ash bats shell bashrc zshrc profile bash_profile envrc dockerfile',
    mode: SHELL,
    variablePattern: SHELL_VARIABLE,
    hasBareVariables: true,
  },
  {
    names: 'ps1 psm1 psd1 powershell pwsh',
    mode: POWERSHELL,
    variablePattern: /(?:\$\{?(?:\w+:)?|@)\n/,
    hasCaseInsensitiveVariables: true,
  },
  { names: 'css scss sass less pcss', mode: STYLESHEET, variablePattern: DOLLAR_PREFIX },
  { names: 'html htm xhtml xml svg xaml jinja twig hbs ejs erb', mode: HTML },
  { names: 'vue', mode: VUE },
  { names: 'svelte', mode: SVELTE },
  { names: 'md markdown mdx', mode: MARKDOWN },
  { names: 'json jsonc json5 ipynb', mode: DATA },
  // Configuration often contains shell commands, so `$` is not part of a name.
  { names: 'yaml yml toml ini properties', mode: TEXT },
  { names: 'txt rst adoc clj cljs edn el lisp scm', mode: { ...TEXT, nameSyntax: DOLLAR_COMPOUND_WORD } },
]

const RULES_BY_NAME: ReadonlyMap<string, LexicalRules> = new Map(
  LANGUAGES.flatMap((rules) => rules.names.split(' ').map((name) => [name, rules])),
)

const MAX_SHEBANG_LENGTH = 200
const SHEBANG_INTERPRETER = /^#! ?\S*\/(?:env +(?:-\S+ +)*)?([a-z]+)/

/** Returns the rules for a file, by the extension or the name in `path`, or else by the shebang of `text`. */
export function findLexicalRules(path: string, text: string): LexicalRules {
  const extension = path.split(/[./\\]/).at(-1) ?? ''
  const interpreter = SHEBANG_INTERPRETER.exec(text.slice(0, MAX_SHEBANG_LENGTH))?.[1] ?? ''
  const [firstName, secondName] = /\.\w+$/.test(path) ? [extension, interpreter] : [interpreter, extension]
  return (
    RULES_BY_NAME.get(firstName.toLowerCase()) ?? RULES_BY_NAME.get(secondName.toLowerCase()) ?? DEFAULT_RULES
  )
}
