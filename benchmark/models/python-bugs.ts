// Finds the statements of a Python file that can be indented into or out of a block and still parse.

import { getItem, getLastItem } from '../../test/support/lookup.ts'
import { type Bug, occursOnce } from './bug.ts'

export interface Statement {
  /** The offset of the statement's first line. */
  readonly start: number
  /** The text of the statement's first line. */
  readonly line: string
  readonly indent: number
  /** True if the statement occupies one line and opens no block. */
  readonly isSimple: boolean
}

const MAX_STATEMENT_COUNT = 4
const STRING_OR_COMMENT = /#.*|("""|'''|"|')(?:\\[\s\S]|(?!\1)[^\\])*\1/g

export function parseStatements(text: string): Statement[] {
  // Each string is masked as a pair of parentheses, so that a multi-line string continues its statement.
  const maskedText = text.replace(STRING_OR_COMMENT, (token) =>
    token.startsWith('#') ? ' '.repeat(token.length) : `(${token.slice(1, -1).replace(/[^\n]/g, ' ')})`,
  )
  const statements: Statement[] = []
  let start = 0
  let depth = 0
  let isContinued = false
  for (const code of maskedText.split('\n')) {
    const startsStatement = !isContinued && code.trim() !== ''
    depth += code.split(/[([{]/).length - code.split(/[)\]}]/).length
    isContinued = depth > 0 || code.trimEnd().endsWith('\\')
    if (startsStatement) {
      const line = text.slice(start, start + code.length)
      const isSimple = !isContinued && !/:\s*$|^\s*(@|(if|elif|else|except|finally)\b)/.test(code)
      statements.push({ start, line, indent: code.search(/[^ ]/), isSimple })
    }
    start += code.length + 1
  }
  return statements
}

/** Returns whether the statements are simple, equally indented, and on consecutive lines. */
function areConsecutiveSiblings(group: readonly Statement[]): boolean {
  return group.every(({ start, indent, isSimple }, index) => {
    const previousStatement = group[index - 1]
    return (
      isSimple &&
      (!previousStatement ||
        (previousStatement.indent === indent &&
          previousStatement.start + previousStatement.line.length + 1 === start))
    )
  })
}

/** Returns the indent that moves the statements in [`from`, `to`) into or out of the end of a block. */
function findWrongIndent(statements: readonly Statement[], from: number, to: number): number | undefined {
  const { indent } = getItem(statements, from)
  const previousStatement = statements[from - 1]
  const nextStatement = statements[to]
  if (!previousStatement) return undefined
  if (previousStatement.indent > indent) return previousStatement.indent
  const endsBlock =
    !nextStatement ||
    (nextStatement.indent < indent && !/^\s*(elif|else|except|finally)\b/.test(nextStatement.line))
  if (previousStatement.indent < indent || !endsBlock) return undefined
  return statements.slice(0, from).findLast((statement) => statement.indent < indent)?.indent
}

function createIndentBug(text: string, group: readonly Statement[], wrongIndent: number): Bug | undefined {
  const firstStatement = getItem(group, 0)
  const lastStatement = getLastItem(group)
  const quotes = [firstStatement.line.trim(), lastStatement.line.trim()]
  if (quotes.some((quote) => quote.includes('`') || !occursOnce(text, quote))) return undefined

  const subject =
    group.length === 1
      ? `The line \`${quotes[0]}\` has`
      : `The ${group.length} lines from \`${quotes[0]}\` to \`${quotes[1]}\` have`
  const isDedented = wrongIndent < firstStatement.indent
  const direction = isDedented ? 'out of' : 'into'
  const amount = isDedented ? 'more' : 'fewer'
  return {
    start: firstStatement.start,
    end: lastStatement.start + lastStatement.line.length,
    buggyText: group.map(({ line, indent }) => ' '.repeat(wrongIndent) + line.slice(indent)).join('\n'),
    description: `${subject} slipped ${direction} the block above, and should be indented by ${Math.abs(wrongIndent - firstStatement.indent)} ${amount} spaces.`,
  }
}

export function findPythonBugs(text: string): Bug[] {
  if (/^ *\t/m.test(text)) return []
  const statements = parseStatements(text)
  const bugs: Bug[] = []
  for (let from = 0; from < statements.length; from++) {
    for (let to = from + 1; to <= Math.min(from + MAX_STATEMENT_COUNT, statements.length); to++) {
      const group = statements.slice(from, to)
      const wrongIndent = areConsecutiveSiblings(group) ? findWrongIndent(statements, from, to) : undefined
      const bug = wrongIndent === undefined ? undefined : createIndentBug(text, group, wrongIndent)
      if (bug) bugs.push(bug)
    }
  }
  return bugs
}
