// Finds the single-token mutations of a JavaScript file that a prompt can describe unambiguously.
import type { ParserOptions } from 'prettier'
import { parsers } from 'prettier/plugins/acorn'
import { getValue, requireDefined } from '../../test/support/lookup.ts'
import type { Bug } from './bug.ts'

const BUG_DESCRIPTIONS = {
  operator: 'an operator was swapped',
  boolean: 'a boolean was flipped',
  'off-by-one': 'there is an off-by-one error',
  identifier: 'an identifier was renamed in one place',
} as const

export type BugKind = keyof typeof BUG_DESCRIPTIONS

export interface JavaScriptBug extends Bug {
  readonly kind: BugKind
  /** The number of occurrences of `buggyText` in the enclosing function, including the mutation. */
  readonly occurrences: number
}

/** An ESTree node. */
interface Node {
  readonly type: string
  readonly start: number
  readonly end: number
  readonly [field: string]: unknown
}

interface Visit {
  readonly node: Node
  readonly parent: Node | undefined
  /** The innermost function that has a name. */
  readonly scope: { readonly name: string; readonly node: Node } | undefined
}

type Mutation = Omit<JavaScriptBug, 'description' | 'occurrences'>

const OPERATOR_SWAPS: Record<string, string> = {
  '===': '!==',
  '!==': '===',
  '==': '!=',
  '!=': '==',
  '&&': '||',
  '||': '&&',
  '+': '-',
  '-': '+',
}
const BOUNDARY_SWAPS: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' }
const ORDINALS = ['first', 'second', 'third', 'fourth']

function isNode(value: unknown): value is Node {
  return typeof (value as Node | null | undefined)?.type === 'string'
}

/** Returns the function's own name, or that of the variable or property that it is assigned to. */
function getFunctionName(node: Node, parent: Node | undefined): string | undefined {
  if (!node.type.includes('Function')) return undefined
  const assignmentTarget = parent?.type === 'AssignmentExpression' ? (parent.left as Node) : undefined
  const nameNode = node.id ?? parent?.key ?? parent?.id ?? assignmentTarget?.property ?? assignmentTarget
  return isNode(nameNode) && nameNode.type === 'Identifier' ? (nameNode.name as string) : undefined
}

function* visitNodes(node: Node, parent?: Node, outerScope?: Visit['scope']): Generator<Visit> {
  const name = getFunctionName(node, parent)
  const scope = name === undefined ? outerScope : { name, node }
  yield { node, parent, scope }
  for (const child of Object.values(node).flat()) if (isNode(child)) yield* visitNodes(child, node, scope)
}

function mutateOperator(text: string, node: Node): Mutation | undefined {
  const operator = node.operator as string
  const buggyText = OPERATOR_SWAPS[operator] ?? BOUNDARY_SWAPS[operator]
  const left = node.left as Node
  const right = node.right as Node
  const textBetweenOperands = text.slice(left.end, right.start)
  // A comment between the operands could also contain the operator.
  if (buggyText === undefined || textBetweenOperands.includes('/')) return undefined
  const start = left.end + textBetweenOperands.indexOf(operator)
  return {
    kind: operator in BOUNDARY_SWAPS ? 'off-by-one' : 'operator',
    start,
    end: start + operator.length,
    buggyText,
  }
}

function mutateIdentifier(text: string, node: Node, parent: Node | undefined): Mutation | undefined {
  const name = node.name as string
  const isUse = [parent?.object, parent?.callee, parent?.argument, parent?.right, parent?.arguments]
    .flat()
    .includes(node)
  if (!isUse || !/^[A-Za-z]{5,}$/.test(name)) return undefined
  const middle = Math.floor(name.length / 2)
  const buggyText = name.slice(0, middle) + name[middle + 1] + name[middle] + name.slice(middle + 2)
  return text.includes(buggyText)
    ? undefined
    : { kind: 'identifier', start: node.start, end: node.end, buggyText }
}

function mutateNode(text: string, { node, parent }: Visit): Mutation | undefined {
  if (node.type === 'BinaryExpression' || node.type === 'LogicalExpression') return mutateOperator(text, node)
  if (node.type === 'Identifier') return mutateIdentifier(text, node, parent)
  if (node.type !== 'Literal') return undefined

  const { start, end, value } = node
  if (typeof value === 'boolean') return { kind: 'boolean', start, end, buggyText: String(!value) }
  if (!/^\d{1,4}$/.test(text.slice(start, end))) return undefined
  return { kind: 'off-by-one', start, end, buggyText: String(Number(value) + 1) }
}

function countToken(text: string, token: string): number {
  const tokens = text.match(/[\w$]+|[=!<>&|+-]+/g) ?? []
  return tokens.filter((item) => item === token).length
}

/**
 * Returns undefined if the count is ambiguous: the token is also in a comment, a string or a longer
 * operator.
 */
function describeMutation(
  text: string,
  mutation: Mutation,
  name: string,
  scope: Node,
): JavaScriptBug | undefined {
  const { kind, start, end, buggyText } = mutation
  const precedingText = text.slice(scope.start, start)
  const body = precedingText + buggyText + text.slice(end, scope.end)
  const occurrences = body.split(buggyText).length - 1
  const code = body.replace(/\/\/.*|\/\*[\s\S]*?\*\/|(['"`])(?:\\[\s\S]|(?!\1)[^\\])*\1/g, ' ')
  if (occurrences > ORDINALS.length || countToken(code, buggyText) !== occurrences) return undefined

  const occurrencePhrase =
    occurrences === 1
      ? `the only \`${buggyText}\` in it`
      : `the ${ORDINALS[precedingText.split(buggyText).length - 1]} of its ${occurrences} occurrences of \`${buggyText}\``
  const description = `In the function \`${name}\`, ${BUG_DESCRIPTIONS[kind]}: ${occurrencePhrase} should be \`${text.slice(start, end)}\`.`
  return { ...mutation, occurrences, description }
}

async function parseJavaScript(text: string): Promise<Node> {
  return parsers.acorn.parse(text, {} as ParserOptions)
}

export async function findTopLevelFunctions(
  text: string,
): Promise<{ name: string; start: number; end: number }[]> {
  return ((await parseJavaScript(text)).body as Node[])
    .filter(({ type }) => type === 'FunctionDeclaration')
    .map((node) => ({
      name: requireDefined(getFunctionName(node, undefined), 'the function name'),
      start: node.start,
      end: node.end,
    }))
}

export async function findJavaScriptBugs(text: string): Promise<JavaScriptBug[]> {
  const visits = [...visitNodes(await parseJavaScript(text))]
  const functions = visits.filter(({ node, scope }) => scope?.node === node)
  const functionsByName = Map.groupBy(functions, ({ scope }) => scope?.name)

  return visits.flatMap((visit) => {
    const { scope } = visit
    if (!scope || getValue(functionsByName, scope.name).length > 1) return []
    const mutation = mutateNode(text, visit)
    return (mutation && describeMutation(text, mutation, scope.name, scope.node)) ?? []
  })
}
