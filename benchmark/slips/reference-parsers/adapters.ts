// Gives libraries and programs the interface of a reference parser.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { getItem, requireDefined } from '../../../test/support/lookup.ts'
import type { FileChange } from '../corpus.ts'

/** `unclear` is a C or C++ text whose first error is not about syntax, such as an absent header or an unknown name. */
export type Verdict = 'valid' | 'broken' | 'unclear'

export interface ValidationCase {
  readonly file: FileChange
  readonly text: string
}

export interface ReferenceParser {
  readonly name: string
  /** A command that succeeds if the parser is installed. */
  readonly versionCommand?: readonly string[]
  validate(cases: readonly ValidationCase[]): Promise<Verdict[]>
}

export function runCommand(command: readonly string[], options: { input?: string; cwd?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(getItem(command, 0), command.slice(1), {
    ...options,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  return { succeeded: status === 0, output: `${stdout}${stderr}` }
}

export function getVerdict(parse: () => unknown): Verdict {
  try {
    return parse() === false ? 'broken' : 'valid'
  } catch {
    return 'broken'
  }
}

/** `parse` must throw, or return false, for an invalid text. */
export const createLibraryParser = (
  name: string,
  parse: (text: string, path: string) => unknown,
): ReferenceParser => ({
  name,
  validate: async (cases) => cases.map(({ file, text }) => getVerdict(() => parse(text, file.path))),
})

export const createStdinParser = (command: readonly string[]): ReferenceParser => ({
  ...createLibraryParser(getItem(command, 0), (input) => runCommand(command, { input }).succeeded),
  versionCommand: [getItem(command, 0), '--version'],
})

/**
 * Wraps a program that starts slowly. `runParser` checks many files, and prints the names of the invalid
 * ones.
 */
export function createBatchParser(
  name: string,
  versionCommand: string[],
  runParser: (names: string[], cwd: string) => string,
): ReferenceParser {
  const validate = async (cases: readonly ValidationCase[]): Promise<Verdict[]> => {
    const cwd = mkdtempSync(join(tmpdir(), 'dsh-better-edit-parser-'))
    try {
      // The last text is invalid. It proves that the program reports errors, and stops a compiler after
      // parsing.
      const texts = [...cases.map(({ text }) => text), '} {</a>\n']
      const names = texts.map(
        (_, index) => `case${index}${extname((cases[index] ?? getItem(cases, 0)).file.path)}`,
      )
      for (const [index, text] of texts.entries()) writeFileSync(join(cwd, getItem(names, index)), text)
      const output = runParser(names, cwd)
      const invalidNames = new Set(output.match(/^case\d+\.\w+/gm))
      if (!invalidNames.has(requireDefined(names.pop(), 'the last element')))
        throw new Error(`${name} accepted an invalid text:\n${output}`)
      return names.map((file) => (invalidNames.has(file) ? 'broken' : 'valid'))
    } finally {
      rmSync(cwd, { recursive: true })
    }
  }
  return { name, versionCommand, validate }
}
