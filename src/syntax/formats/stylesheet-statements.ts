// Splits SCSS and Less into statements, and checks the form of each. Values and selectors are not parsed.
import type { Diagnostic } from '../../hashline/syntax.ts'
import {
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
} from '../diagnostics.ts'
import type { Lines } from '../lines.ts'

export type StylesheetDialect = 'scss' | 'less'

export interface Statement {
  readonly startOffset: number
  /** The offset after its `;` or `}`. */
  readonly endOffset: number
  /** The masked text before its `;` or its block. */
  readonly header: string
  readonly hasBlock: boolean
  readonly isTopLevel: boolean
}

/** Returns the statements in source order, parents first. */
export function findStatements({ text }: Lines, closeOffsets: ReadonlyMap<number, number>): Statement[] {
  const statements: Statement[] = []
  const delimiterPattern = /[{}([;]|$/g
  let depth = 0
  let offset = 0
  while (offset < text.length) {
    const { 0: delimiter = '', index = text.length } = delimiterPattern.exec(text) ?? {}
    const closeOffset = closeOffsets.get(index)
    if (delimiter === '(' || delimiter === '[') {
      delimiterPattern.lastIndex = (closeOffset ?? index) + 1
      continue
    }
    const code = text.slice(offset, index).trimStart()
    const startOffset = index - code.length
    const header = code.trimEnd()
    const hasBlock = delimiter === '{'
    const lastOffset = delimiter === ';' ? index : startOffset + header.length - 1
    const endOffset = (closeOffset ?? lastOffset) + 1
    if (header !== '' || hasBlock)
      statements.push({ startOffset, endOffset, header, hasBlock, isTopLevel: depth === 0 })
    depth += Number(hasBlock) - Number(delimiter === '}')
    offset = index + 1
  }
  return statements
}

const PROPERTY_PATTERN = /^[*#.]?[-\w]+(\+_?)?\s*:/
/** The statements other than properties that need no block. */
const BLOCKLESS_PATTERNS: Record<StylesheetDialect, RegExp> = {
  scss: /^(@(?!(if|else|each|for|while|mixin|function|media|supports|keyframes|font-face)\b)|([-\w]+\.)?\$[-\w]+\s*:)/,
  less: /^([@.#$]|&:extend|[-\w]+\()/,
}
/** A statement that does not continue in a line of the form `NEXT_STATEMENT_PATTERN`. */
const TERMINATED_PATTERN = /^([$@]?[-\w]+\s*:\s|@(include|import|use|forward|extend|return|content)\b)/
const NEXT_STATEMENT_PATTERN =
  /\n[ \t]*([$@]?[-\w]+[ \t]*:\s|@(include|import|use|forward|extend|return|if|each|media|mixin)\b|[&.#][-.:a-z_].*$)/
/** A line that starts with a key, after a line that ends in no separator. */
const UNSEPARATED_KEY_PATTERN = /[^\s,;({](?=[ \t]*\n\s*[$@]?[-\w]+[ \t]*:\s)/

/** Replaces the contents of parentheses with underscores. */
function maskParentheses(header: string): string {
  let depth = 0
  return header.replace(/[()]|[^()]+/g, (text) => {
    depth += Number(text === '(') - Number(text === ')')
    return depth > 0 ? '_'.repeat(text.length) : text
  })
}

/** Finds a `;` that is missing between two statements, or a `,` between two items of a map. */
function findMissingSeparator(code: Lines, { header, startOffset }: Statement): Diagnostic | undefined {
  if (!header.includes('\n') || /^--|\{/.test(header)) return undefined
  const outerText = maskParentheses(header)
  const nextStatement = TERMINATED_PATTERN.test(header) ? NEXT_STATEMENT_PATTERN.exec(outerText) : null
  if (nextStatement) {
    const previousText = outerText.slice(0, nextStatement.index).trimEnd()
    const isSelectorInValue = /[,:]$/.test(previousText) && /^\s*[&.#]/.test(nextStatement[0])
    if (!isSelectorInValue)
      return createMissingTokenDiagnostic(code.getLineIndex(startOffset + previousText.length - 1), ';')
  }
  const itemEnd = UNSEPARATED_KEY_PATTERN.exec(header)?.index
  if (itemEnd === undefined) return undefined
  return createMissingTokenDiagnostic(code.getLineIndex(startOffset + itemEnd), ',')
}

function isValidStatement(code: Lines, statement: Statement, dialect: StylesheetDialect): boolean {
  const { header, hasBlock, isTopLevel, startOffset } = statement
  if (header.includes('*/') || header.includes('/*')) return false
  if (/^@else\b/.test(header)) return code.text.slice(0, startOffset).trimEnd().endsWith('}')
  if (hasBlock) return header !== '' && !(dialect === 'less' && header.endsWith(','))
  return BLOCKLESS_PATTERNS[dialect].test(header) || (!isTopLevel && PROPERTY_PATTERN.test(header))
}

export function checkStatement(
  lines: Lines,
  code: Lines,
  statement: Statement,
  dialect: StylesheetDialect,
): Diagnostic | undefined {
  if (isValidStatement(code, statement, dialect)) return findMissingSeparator(code, statement)
  const lineIndex = code.getLineIndex(statement.startOffset)
  if (statement.header.includes('/*')) return createGenericDiagnostic(lineIndex, 'unclosedComment')
  return createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex))
}
