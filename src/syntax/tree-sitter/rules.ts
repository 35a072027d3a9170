// Tree-sitter grammars accept a superset of their languages. These rules reject some of the invalid input.
import type { Node } from '@vscode/tree-sitter-wasm'
import {
  createExtraTokenDiagnostic,
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
  INDENTATION_MESSAGE,
} from '../diagnostics.ts'
import type { Rule, TreeQueries } from './grammar.ts'

const MAX_LEADING_NODES = 49

interface ChildAndParent {
  readonly child: Node
  readonly parent: Node
}

/** Returns each node that starts at the line's first token, with its parent, innermost first. */
function getLeadingNodes(tree: TreeQueries, lineIndex: number): ChildAndParent[] {
  const contentOffset = tree.lines.getContentOffset(lineIndex)
  const nodes: ChildAndParent[] = []
  let child = tree.getLeadingToken(lineIndex)
  while (child.startIndex === contentOffset && nodes.length < MAX_LEADING_NODES) {
    const { parent } = child
    if (!parent) break
    nodes.push({ child, parent })
    child = parent
  }
  return nodes
}

/** Comments are "extra" nodes. */
const isCode = (node: Node | null): node is Node => node?.isExtra === false

/**
 * Creates a rule against a keyword outside its construct, which the grammar parses as an identifier.
 * @param keywordPattern Matches the keyword at the start of a line.
 * @param typePattern Matches `<type> in <parent type>` of such a token.
 */
export function createOrphanKeywordRule(keywordPattern: RegExp, typePattern: RegExp): Rule {
  return (tree, lineIndex) => {
    const text = tree.lines.getLineText(lineIndex)
    const column = /^\s*(\} (?=\w))?/.exec(text)?.[0].length ?? 0
    const keyword = keywordPattern.exec(text.slice(column))?.[0]
    if (keyword === undefined) return undefined
    const token = tree.getNodeAt(tree.lines.getStartOffset(lineIndex) + column)
    if (tree.getNodeText(token) !== keyword || !typePattern.test(`${token.type} in ${token.parent?.type}`))
      return undefined
    return /^(end|fi|done|esac|\})$/.test(keyword)
      ? createExtraTokenDiagnostic(lineIndex, keyword)
      : createUnexpectedTextDiagnostic(lineIndex, keyword)
  }
}

/** Creates a rule against a node for which `typePattern` matches `<type> in <parent type>`. */
export function createInvalidParentRule(typePattern: RegExp): Rule {
  return (tree, lineIndex) => {
    const isInvalid = getLeadingNodes(tree, lineIndex).some(({ child, parent }) =>
      typePattern.test(`${child.type} in ${parent.type}`),
    )
    return isInvalid
      ? createUnexpectedTextDiagnostic(lineIndex, tree.lines.getLineText(lineIndex))
      : undefined
  }
}

/** Creates a rule against a `try` statement without clauses. It reports `handlerKeyword` as missing. */
export function createMissingHandlerRule(handlerKeyword: string): Rule {
  return (tree, lineIndex) => {
    if (!/^\s*try\b/.test(tree.lines.getLineText(lineIndex))) return undefined
    const statement = tree.getLeadingToken(lineIndex).parent
    if (statement?.type !== 'try_statement') return undefined
    if (statement.children.some((child) => child?.type.endsWith('_clause'))) return undefined
    return createMissingTokenDiagnostic(statement.endPosition.row, handlerKeyword)
  }
}

/** Returns the offset of the last character above `lineIndex` that is not in a comment, or -1. */
function findPreviousCodeOffset(tree: TreeQueries, lineIndex: number): number {
  let offset = tree.lines.getStartOffset(lineIndex) - 1
  for (; offset >= 0; offset--) {
    if (/\s/.test(tree.lines.text.charAt(offset))) continue
    const token = tree.getNodeAt(offset)
    if (!token.type.endsWith('comment')) break
    offset = token.startIndex
  }
  return offset
}

/**
 * Creates a rule against a list item that the grammar parses as a continuation of the previous item.
 * @param itemPattern Matches a line that starts an item.
 * @param separatorPattern Matches the code that may precede an item, at its end.
 */
export function createMissingCommaRule(itemPattern: RegExp, separatorPattern: RegExp): Rule {
  return (tree, lineIndex) => {
    const { lines } = tree
    if (!itemPattern.test(lines.getLineText(lineIndex))) return undefined
    if (/comment|content|string/.test(tree.getLeadingToken(lineIndex).type)) return undefined
    const offset = findPreviousCodeOffset(tree, lineIndex)
    if (offset < 0 || separatorPattern.test(lines.text.slice(Math.max(offset - 10, 0), offset + 1)))
      return undefined
    return createMissingTokenDiagnostic(lines.getLineIndex(offset), ',')
  }
}

/** In Elixir, a call with several arguments and no parentheses cannot be a later argument of another call. */
export const checkNestedCall: Rule = (tree, lineIndex) => {
  const isAmbiguous = getLeadingNodes(tree, lineIndex).some(({ child, parent }) => {
    const list = child.type === 'call' && parent.type === 'arguments' ? child.lastNamedChild : null
    if (list?.type !== 'arguments' || list.firstChild?.type === '(') return false
    return list.children.some((item) => item?.type === ',') && child.previousSibling?.type === ','
  })
  return isAmbiguous
    ? createUnexpectedTextDiagnostic(lineIndex, tree.lines.getLineText(lineIndex))
    : undefined
}

/** In Elixir, the first argument of a call without parentheses must start on the line of the function's name. */
export const checkDetachedArgument: Rule = (tree, lineIndex) => {
  const list = getLeadingNodes(tree, lineIndex).find(
    ({ child, parent }) => child.type === 'arguments' && parent.type === 'call',
  )?.child
  if (!list || list.firstChild?.type === '(') return undefined
  const offset = findPreviousCodeOffset(tree, lineIndex)
  return tree.lines.text[offset] === '\\'
    ? undefined
    : createMissingTokenDiagnostic(tree.lines.getLineIndex(offset), ',')
}

/** In Go, a list whose closing bracket starts a line requires a trailing comma. */
export const checkTrailingComma: Rule = (tree, lineIndex) => {
  if (!/[})]/.test(tree.lines.getFirstCharacter(lineIndex))) return undefined
  const list = tree.getLeadingToken(lineIndex).parent
  if (!list || !/^(literal_value|argument_list|parameter_list)$/.test(list.type)) return undefined
  const lastNode = list.children.slice(0, -1).findLast(isCode)
  return lastNode?.isNamed ? createMissingTokenDiagnostic(lastNode.endPosition.row, ',') : undefined
}

/** In a shell script, a block must contain a command. */
export const checkEmptyBlock: Rule = (tree, lineIndex) => {
  const { lines } = tree
  if (!/^\s*((fi|else|elif|done)\b|\})/.test(lines.getLineText(lineIndex))) return undefined
  const previousIndex = lines.findNonBlankLine(lineIndex - 1, -1, '#') ?? -1
  const openingToken = /(?:^|[\s;)])(then|else|do|\{)\s*$/.exec(
    lines.getLineText(previousIndex).slice(-80),
  )?.[1]
  if (!openingToken) return undefined
  const isEmpty = tree.getNodeAt(lines.getLastCharacterOffset(previousIndex)).type === openingToken
  return isEmpty ? createGenericDiagnostic(lineIndex, 'emptyBlock') : undefined
}

/** Returns the indentation of the line on which `node` starts. */
function getIndentation({ lines }: TreeQueries, node: Node): string {
  const { row } = node.startPosition
  return lines.text.slice(lines.getStartOffset(row), lines.getContentOffset(row))
}

function findFirstStatement(block: Node): Node | undefined {
  const firstChild = block.firstNamedChild
  return isCode(firstChild) ? firstChild : block.namedChildren.find(isCode)
}

function isCorrectlyIndented(tree: TreeQueries, statement: Node, parent: Node): boolean {
  const indentation = getIndentation(tree, statement)
  if (parent.type === 'module')
    return indentation === '' || tree.lines.getFirstCharacter(statement.startPosition.row) === '\f'
  const grandparent = parent.parent
  if (!grandparent) return true
  if (parent.type === 'block') {
    const blockIndentation = getIndentation(tree, findFirstStatement(parent) ?? parent)
    return indentation === blockIndentation && indentation.length > getIndentation(tree, grandparent).length
  }
  if (parent.startIndex === statement.startIndex) return isCorrectlyIndented(tree, parent, grandparent)
  return indentation === getIndentation(tree, parent)
}

/** In Python, a block's statements share one indentation, deeper than its header's, and clauses align with their statement. */
export const checkIndentation: Rule = (tree, lineIndex) => {
  const { lines } = tree
  if (/^#?$/.test(lines.getFirstCharacter(lineIndex)) || lines.getLineText(lineIndex - 1).endsWith('\\'))
    return undefined
  const statement = getLeadingNodes(tree, lineIndex).find(
    ({ child, parent }) =>
      /^(module|block|decorated_definition)$/.test(parent.type) ||
      /^(else|elif|except|finally)_clause$/.test(child.type),
  )
  if (!statement) return undefined
  const body = statement.child.children.find((child) => child?.type === 'block')
  if (body && !findFirstStatement(body)) {
    const nextLineIndex = lines.findNonBlankLine(body.endPosition.row + 1, 1, '#') ?? lineIndex
    return { kind: 'indentation', lineIndex: nextLineIndex, message: 'an indented block is missing' }
  }
  if (isCorrectlyIndented(tree, statement.child, statement.parent)) return undefined
  return { kind: 'indentation', lineIndex, message: INDENTATION_MESSAGE }
}
