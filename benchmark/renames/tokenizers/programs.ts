// The tokenizers that are separate programs.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runCommand } from '../../slips/reference-parsers/adapters.ts'
import { convertByteOffsets, type Token, type Tokenizer, type TokenKind } from './token.ts'

const getScriptPath = (name: string): string => join(import.meta.dirname, name)

/** `command` receives the names of all files, and prints `file kind start end` for each token. */
function createBatchTokenizer(
  versionCommand: string[],
  command: string[],
  offsetUnit: 'byte' | 'utf16',
): Tokenizer {
  return {
    versionCommand,
    tokenizeFiles(files) {
      using directory = mkdtempDisposableSync(join(tmpdir(), 'dsh-better-edit-renames-'))
      for (const [index, { text }] of files.entries()) writeFileSync(join(directory.path, `${index}`), text)
      const { succeeded, output } = runCommand([...command, ...files.map((_, index) => `${index}`)], {
        cwd: directory.path,
      })
      if (!succeeded) throw new Error(`${command.join(' ')} failed:\n${output.slice(-2000)}`)
      const linesByFile = Map.groupBy(output.matchAll(/^(\d+) (\w+) (\d+) (\d+)$/gm), ([, index]) =>
        Number(index),
      )
      return files.map(({ text }, index) => {
        const tokens = (linesByFile.get(index) ?? []).map(([, , kind, start, end]) => ({
          kind: kind as TokenKind,
          start: Number(start),
          end: Number(end),
        }))
        return offsetUnit === 'byte' ? convertByteOffsets(text, tokens) : tokens
      })
    },
  }
}

export const PYTHON = createBatchTokenizer(
  ['python3', '-V'],
  ['python3', '-W', 'ignore', getScriptPath('print_tokens.py')],
  'byte',
)
export const GO = createBatchTokenizer(
  ['go', 'version'],
  ['go', 'run', getScriptPath('print_tokens.go')],
  'byte',
)
export const PHP = createBatchTokenizer(['php', '-v'], ['php', getScriptPath('print_tokens.php')], 'byte')
export const JAVA = createBatchTokenizer(
  ['javac', '-version'],
  [
    'java',
    ...['file', 'parser', 'util'].map(
      (name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`,
    ),
    getScriptPath('PrintTokens.java'),
  ],
  'utf16',
)

const C_KEYWORDS = new Set(
  `auto break case char const continue default do double else enum extern float for goto if inline int long register
  return short signed sizeof static struct switch typedef union unsigned void volatile while defined`.split(
    /\s+/,
  ),
)

/** clang's raw lexer does not classify keywords or directives, so `linePrefix` identifies directives. */
function getCTokenKind(clangKind: string, spelling: string, linePrefix: string): TokenKind | undefined {
  if (clangKind === 'comment') return 'comment'
  if (/^\s*#\s*(include\b|$)/.test(linePrefix)) return undefined
  if (clangKind === 'raw_identifier') return C_KEYWORDS.has(spelling) ? undefined : 'name'
  if (clangKind.endsWith('char_constant')) return 'format'
  return clangKind.endsWith('string_literal') ? 'string' : undefined
}

function tokenizeC(text: string): Token[] {
  const { output } = runCommand(['clang', '-cc1', '-x', 'c', '-dump-raw-tokens', '-'], { input: text })
  const source = Buffer.from(text).toString('latin1')
  const lineOffsets = [0, ...source.matchAll(/\n/g).map(({ index }) => index + 1)]
  const entries = Array.from(
    output.matchAll(/(\w+) '[\s\S]*?\tLoc=<<stdin>:(\d+):(\d+)>\n/g),
    ([, clangKind = '', line, column]) => {
      const lineOffset = lineOffsets[Number(line) - 1] ?? 0
      return { clangKind, lineOffset, start: lineOffset + Number(column) - 1 }
    },
  )
  // Whitespace is a token too, so each token ends where the next starts.
  const tokens = entries.flatMap(({ clangKind, lineOffset, start }, index) => {
    const end = entries[index + 1]?.start ?? source.length
    const kind = getCTokenKind(clangKind, source.slice(start, end), source.slice(lineOffset, start))
    return kind ? { kind, start, end } : []
  })
  return convertByteOffsets(text, tokens)
}

export const C: Tokenizer = {
  versionCommand: ['clang', '--version'],
  tokenizeFiles: (files) => files.map(({ text }) => tokenizeC(text)),
}

interface ShellNode {
  readonly Type?: string
  readonly Value?: string
  readonly Text?: string
  readonly Parts?: readonly unknown[]
  readonly Pos?: { readonly Offset: number }
  readonly End?: { readonly Offset: number }
}

/** The fields of shfmt's tree that hold the name of a variable or a function, or an arithmetic operand. */
const NAME_FIELDS = /^(Param|Name|Index|Offset|Length|X|Y)$/
/** The operands `X` and `Y` of these nodes are not arithmetic. */
const NON_ARITHMETIC_NODES = /^(BinaryCmd|TestClause|BinaryTest|UnaryTest|ParenTest)$/

/** `literalKind` is the kind of a literal directly in `node`. */
function* walkShellTree(node: ShellNode, literalKind: TokenKind): Generator<Token> {
  const range = { start: node.Pos?.Offset ?? 0, end: node.End?.Offset ?? 0 }
  if (node.Text !== undefined) yield { kind: 'comment', ...range }
  else if (typeof node.Value === 'string') {
    const isText = node.Type === 'SglQuoted' || !/^[\w./-]+$/.test(node.Value)
    yield { kind: isText ? 'string' : literalKind, ...range }
  }
  for (const [field, value] of Object.entries(node)) {
    let childKind: TokenKind = 'string'
    if (NAME_FIELDS.test(field) && !NON_ARITHMETIC_NODES.test(node.Type ?? '')) childKind = 'name'
    else if (field === 'Args') childKind = 'word'
    else if (field === 'Parts' && node.Type !== 'DblQuoted' && node.Parts?.length === 1)
      childKind = literalKind
    for (const child of [value].flat())
      if (child && typeof child === 'object') yield* walkShellTree(child, childKind)
  }
}

export const SHELL: Tokenizer = {
  versionCommand: ['shfmt', '--version'],
  tokenizeFiles: (files) =>
    files.map(({ text }) => {
      const { succeeded, output } = runCommand(['shfmt', '-ln', 'bash', '--to-json'], { input: text })
      return succeeded ? convertByteOffsets(text, [...walkShellTree(JSON.parse(output), 'string')]) : []
    }),
}
