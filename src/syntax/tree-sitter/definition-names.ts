// Extractors for the different ways in which grammars store a definition's name.
import type { Node } from '@vscode/tree-sitter-wasm'
import type { NameExtractor } from './grammar.ts'

export const getField = (node: Node | null | undefined, fieldName: string): Node | undefined =>
  node?.childForFieldName(fieldName) ?? undefined
const stripQuotes = (text: string): string => text.replace(/^(['"`])([\s\S]*)\1$/, '$2')
const isMultiline = (node: Node): boolean => node.endPosition.row > node.startPosition.row
/** Converts `a::b<T>::c` and `a\b\c` to `a.b.c`. */
export const toDottedName = (text: string): string =>
  text
    .slice(0, 300)
    .replace(/\s+/g, ' ')
    .replace(/(?<!operator\W*)<.*?>(?=::~?\w+$|$)|^[A-Z\d_]+ (?=\w)/g, '')
    .replace(/\s*::\s*|\\/g, '.')

/** Extracts the node's `name` field. */
export const getNameField: NameExtractor = (node) => {
  const name = getField(node, 'name')?.text
  return name && toDottedName(stripQuotes(name))
}

/** Excludes references and forward declarations. */
export const getNameIfHasBody: NameExtractor = (node) => getField(node, 'body') && getNameField(node)

export const getNameIfMultiline: NameExtractor = (node) =>
  isMultiline(node) ? getNameField(node) : undefined

/** Extracts the text before the node's block, such as the selector of a CSS rule. */
export const getBlockHeader: NameExtractor = (node) => {
  const block = node.lastChild
  if (!block?.type.includes('block')) return undefined
  return node.text
    .slice(0, block.startIndex - node.startIndex)
    .replace(/\s+/g, ' ')
    .trim()
}

const FUNCTION_TYPE_PATTERN =
  /^(arrow_function|function_expression|generator_function|class|func_literal|lambda)$/
const HIGHER_ORDER_FUNCTION_PATTERN =
  /^(\w+\.)?(memo|forwardRef|useCallback|observer|debounce|throttle|once|memoize)$/
/** Nodes whose value is that of their first named child. */
const WRAPPER_TYPE_PATTERN = /^(parenthesized_expression|as_expression|satisfies_expression|expression_list)$/

function isFunction(value: Node | null | undefined, depth = 0): boolean {
  if (!value || depth > 5) return false
  if (WRAPPER_TYPE_PATTERN.test(value.type)) return isFunction(value.firstNamedChild, depth + 1)
  if (value.type === 'assignment_expression') return isFunction(getField(value, 'right'), depth + 1)
  if (value.type !== 'call_expression') return FUNCTION_TYPE_PATTERN.test(value.type)
  const callee = getField(value, 'function')
  if (!callee || callee.endIndex - callee.startIndex > 40 || !HIGHER_ORDER_FUNCTION_PATTERN.test(callee.text))
    return false
  return isFunction(getField(value, 'arguments')?.firstNamedChild, depth + 1)
}

/** Creates an extractor for an assignment. A function value is a definition, and another multi-line value is a group. */
export function createBindingExtractor(targetField: string, valueField: string): NameExtractor {
  return (node) => {
    const value = getField(node, valueField)
    const isFunctionValue = isFunction(value)
    if (!value || !(isFunctionValue || isMultiline(value))) return undefined
    const target = stripQuotes(getField(node, targetField)?.text ?? '')
    const name = target.replace(/^((module\.)?exports|this|self)\.|\.prototype\b/g, '')
    const isValidName = node.type === 'pair' ? name !== '' : /^[\p{ID_Continue}$#.]+$/u.test(name)
    if (!isValidName) return undefined
    if (!isFunctionValue) return { group: name }
    return (name === 'module.exports' && getField(value, 'name')?.text) || name
  }
}

/** Extracts the name of `export default <expression>`, which is `default` unless it is a named function. */
export const getDefaultExportName: NameExtractor = (node) => {
  const value = getField(node, 'value')
  if (!value) return undefined
  return isFunction(value) ? (getField(value, 'name')?.text ?? 'default') : { group: 'default' }
}

/** Creates an extractor for the title of a call that matches `callPattern` and takes a title and a body. */
export function createTestTitleExtractor(callPattern: RegExp): NameExtractor {
  return (node) => {
    if (!callPattern.test(node.text.slice(0, 80))) return undefined
    let call: Node | null = node
    while (call && !getField(call, 'arguments')) call = call.firstNamedChild
    const [title, ...otherArguments] = getField(call, 'arguments')?.namedChildren ?? []
    const hasBody =
      getField(call, 'block') ||
      otherArguments.some((argument) => /=>|\bfunc(tion)?\b/.test(argument?.text ?? ''))
    return title && hasBody ? stripQuotes(title.text).replace(/\s+/g, ' ') : undefined
  }
}

/** Extracts `<receiver type>.<method name>`. */
export const getGoMethodName: NameExtractor = (node) => {
  const receiverType = getField(getField(node, 'receiver')?.firstNamedChild, 'type')?.text ?? ''
  return `${receiverType.replace(/^\*|\[.*/g, '')}.${getField(node, 'name')?.text}`
}

/** Extracts the implementing type, without its path, reference and type arguments. */
export const getRustImplName: NameExtractor = (node) =>
  getField(node, 'type')?.text.replace(/<[\s\S]*|^&('\w+ )?(mut )?|\w+::/g, '')

/** Tests whether a function definition is `FOR_EACH(item, list) {…}`: it has no type, and is inside a function. */
function isLoopMacro(node: Node): boolean {
  if (node.type !== 'function_definition' || getField(node, 'type')) return false
  let ancestor = node.parent
  while (ancestor && !/^(function_definition|field_declaration_list)$/.test(ancestor.type))
    ancestor = ancestor.parent
  return getField(ancestor, 'declarator')?.text.includes('(') ?? false
}

/** Extracts the name inside C's nested declarators. A test macro is named by its arguments. */
export const getDeclaratorName: NameExtractor = (node) => {
  if (isLoopMacro(node)) return undefined
  let declarator = getField(node, 'declarator')
  let isFunctionDeclarator = false
  while (declarator?.type.endsWith('declarator')) {
    const testMacro = /^[A-Z_]*TEST[A-Z_]*\((\w+)(?:,\s*(\w+))?\)$/.exec(declarator.text.slice(0, 200))
    if (testMacro) return testMacro.slice(1).filter(Boolean).join('.')
    if (declarator.type === 'init_declarator') return undefined
    isFunctionDeclarator = declarator.type === 'function_declarator'
    declarator = getField(declarator, 'declarator') ?? declarator.lastNamedChild ?? undefined
  }
  // Inside a function, `Type name(argument);` constructs an object.
  const isPrototype = isFunctionDeclarator && node.parent?.type !== 'compound_statement'
  if (!declarator || (node.type.endsWith('declaration') && !isPrototype)) return undefined
  return toDottedName(declarator.text.replace(/(?<!operator)\([\s\S]*/, ''))
}

/** Extracts the name of a C# operator, indexer or destructor, which have no `name` field. */
export const getSpecialMemberName: NameExtractor = (node) =>
  /\boperator\s*[^\s(]+|\bthis(?=\s*\[)|~\w+/.exec(node.text)?.[0]
