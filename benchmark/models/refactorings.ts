// Finds refactorings whose result a prompt can specify exactly. The expected files are computed with a
// parser and string operations, never with the tools under test.

import { getItem } from '../../test/support/lookup.ts'
import { getLineAtOffset, occursOnce, type Source, type TaskFile } from './bug.ts'
import { findTopLevelFunctions } from './javascript-bugs.ts'
import { parseStatements, type Statement } from './python-bugs.ts'

export interface Refactoring {
  /** Together with `start` and `end`, `source` determines the refactoring's index in the seeded order. */
  readonly source: Source
  readonly start: number
  readonly end: number
  readonly prompt: string
  files(): TaskFile[]
}

const INDENT = '    '
const WRAPPED_LINES = { min: 4, max: 30 }
const RENAMED_FILES = { min: 3, max: 8 }
const CLAUSE_PATTERN = /^\s*(elif|else|except|finally)\b/
const EXPORTS = '\nmodule.exports = '

const spliceFile = ({ path, text }: Source, start: number, end: number, insertedText: string): TaskFile => ({
  path,
  before: text,
  after: text.slice(0, start) + insertedText + text.slice(end),
})

/**
 * Returns whether the statements in [`from`, `to`) are complete, in one block, and end with a simple
 * statement.
 */
function isBlock(statements: readonly Statement[], from: number, to: number): boolean {
  const firstStatement = getItem(statements, from)
  const nextStatement = statements[to]
  if (
    firstStatement.indent === 0 ||
    CLAUSE_PATTERN.test(firstStatement.line) ||
    !getItem(statements, to - 1).isSimple
  )
    return false
  if (
    nextStatement &&
    (nextStatement.indent > firstStatement.indent ||
      (nextStatement.indent === firstStatement.indent && CLAUSE_PATTERN.test(nextStatement.line)))
  )
    return false
  return statements
    .slice(from, to)
    .every(({ indent, line }) => indent >= firstStatement.indent && !/^\s*(def|class)\b/.test(line))
}

function createWrap(
  source: Source,
  firstStatement: Statement,
  lastStatement: Statement,
): Refactoring | undefined {
  const start = firstStatement.start
  const end = lastStatement.start + lastStatement.line.length
  const block = source.text.slice(start, end)
  const lines = block.split('\n')
  const quotes = [firstStatement.line.trim(), lastStatement.line.trim()]
  if (lines.length < WRAPPED_LINES.min || lines.length > WRAPPED_LINES.max) return undefined
  // Indenting a string that spans lines would change its value.
  if (/"""|'''|\\\n|`/.test(block) || !quotes.every((quote) => occursOnce(source.text, quote)))
    return undefined

  const indentation = ' '.repeat(firstStatement.indent)
  const body = lines.map((line) => line && INDENT + line).join('\n')
  const usesWith = lines.length % 2 === 0
  const blockDescription = usesWith
    ? '`with _lock:`'
    : '`try:`, followed directly by `finally:` with the one line `_release()`'
  const wrappedText = usesWith
    ? `${indentation}with _lock:\n${body}`
    : `${indentation}try:\n${body}\n${indentation}finally:\n${indentation}${INDENT}_release()`
  const prompt = `In \`${source.path}\`, wrap the ${lines.length} lines from \`${quotes[0]}\` to \`${quotes[1]}\` in ${blockDescription}. The new block starts directly above the first of them. Indent by 4 spaces, and leave empty lines empty.`
  return { source, start, end, prompt, files: () => [spliceFile(source, start, end, wrappedText)] }
}

export function findWraps(source: Source): Refactoring[] {
  if (/^ *\t/m.test(source.text)) return []
  const statements = parseStatements(source.text)
  return statements.flatMap((firstStatement, from) =>
    statements
      .slice(from, from + WRAPPED_LINES.max)
      .flatMap(
        (lastStatement, count) =>
          (isBlock(statements, from, from + count + 1) &&
            createWrap(source, firstStatement, lastStatement)) ||
          [],
      ),
  )
}

export function findAppends(source: Source): Refactoring[] {
  const { path, text } = source
  const names = parseStatements(text).flatMap(
    ({ line }) => /^(?:def|class) ([A-Za-z]\w*)/.exec(line)?.[1] ?? [],
  )
  if (names.length === 0 || text.includes('__all__') || !/\S\n$/.test(text)) return []
  const code = `__all__ = [\n${names
    .slice(0, 8)
    .map((name) => `${INDENT}"${name}",\n`)
    .join('')}]\n`
  const prompt = `Add this at the very end of \`${path}\`, after two empty lines, and end the file with one newline:\n\n\`\`\`python\n${code}\`\`\``
  const end = text.length
  return [{ source, start: end, end, prompt, files: () => [spliceFile(source, end, end, `\n\n${code}`)] }]
}

/** A function, including the comment above it and the empty line below it. */
export interface Definition {
  readonly source: Source
  readonly name: string
  readonly start: number
  readonly end: number
  /** The phrase that identifies the whole span in a prompt. */
  readonly description: string
}

/** Returns the functions that empty lines delimit, so that their extent is unambiguous. */
export async function findDefinitions(source: Source): Promise<Definition[]> {
  const { text } = source
  return (await findTopLevelFunctions(text)).flatMap(({ name, start, end }) => {
    const precedingText = text.slice(0, start)
    const comment = precedingText.endsWith('*/\n') ? precedingText.slice(precedingText.lastIndexOf('/*')) : ''
    const isSeparated = precedingText.endsWith(`\n\n${comment}`) && /^\n\n[^\n]/.test(text.slice(end))
    if (!isSeparated || !occursOnce(text, `function ${name}(`)) return []
    const description = `the function \`${name}\`${comment && ', the comment on top of it'} and the empty line below it`
    return { source, name, start: start - comment.length, end: end + 2, description }
  })
}

export function createDeletion({ source, start, end, description }: Definition): Refactoring {
  const prompt = `In \`${source.path}\`, delete ${description}. Leave its callers as they are.`
  return { source, start, end, prompt, files: () => [spliceFile(source, start, end, '')] }
}

export function createMoves(definition: Definition, sources: readonly Source[]): Refactoring[] {
  const { source, name, start, end, description } = definition
  const targets = sources.filter(({ text }) => occursOnce(text, EXPORTS) && !text.includes(name))
  const target = targets[start % targets.length]
  if (!target) return []
  const offset = target.text.indexOf(EXPORTS) + 1
  const prompt = `Move ${description} from \`${source.path}\` to \`${target.path}\`, directly above the line \`${getLineAtOffset(target.text, offset)}\`. Leave its callers and the imports as they are.`
  const files = (): TaskFile[] => [
    spliceFile(source, start, end, ''),
    spliceFile(target, offset, offset, source.text.slice(start, end)),
  ]
  return [{ source, start, end, prompt, files }]
}

/**
 * Returns renames of camel-case methods, whose names do not occur in prose. The prompt does not list the
 * files.
 */
export function findRenames(sources: readonly Source[]): Refactoring[] {
  const methods = sources.flatMap((source) =>
    [...source.text.matchAll(/^ *([a-z]+[A-Z]\w+): function /gm)].map((match) => ({ source, match })),
  )
  return [...Map.groupBy(methods, ({ match }) => getItem(match, 1))].flatMap(([name, declarations]) => {
    const newName = `unstable_${name}`
    const files = sources
      .filter(({ text }) => text.includes(name))
      .map(({ path, text }) => ({
        path,
        before: text,
        after: text.replace(/[\w$]+/g, (word) => (word === name ? newName : word)),
      }))
    const count = files.filter(({ before, after }) => before !== after).length
    if (count < RENAMED_FILES.min || count > RENAMED_FILES.max) return []
    const prompt = `Rename \`${name}\` to \`${newName}\` in every file, in comments and strings too. Leave longer names that contain it.`
    const firstDeclaration = getItem(declarations, 0)
    const start = firstDeclaration.match.index
    return { source: firstDeclaration.source, start, end: start, prompt, files: () => files }
  })
}
