// Extractors for the names of constants, variables and fields.
import type { Node } from '@vscode/tree-sitter-wasm'
import { findSelectorNames } from '../selector-names.ts'
import { getField, toDottedName } from './definition-names.ts'
import type { VariableExtractor } from './grammar.ts'

const getNamedChildren = (node: Node | undefined): Node[] => (node?.namedChildren ?? []) as Node[]

const NAME_TYPE_PATTERN = /identifier|^(name|constant|string|(global|class|instance)_variable|variable_name)$/
const PATTERN_TYPE_PATTERN = /pattern|^(left_assignment_list|type)$/

/** Returns the names that an assignment to `target` binds. A property or an element binds none. */
function getBoundNames(target: Node | null | undefined): string[] {
  if (!target) return []
  if (NAME_TYPE_PATTERN.test(target.type)) return [target.text.replace(/^['"]|['"]$/g, '')]
  if (!PATTERN_TYPE_PATTERN.test(target.type)) return []
  const innerTarget = getField(target, 'left') ?? getField(target, 'value')
  return innerTarget ? getBoundNames(innerTarget) : getNamedChildren(target).flatMap(getBoundNames)
}

/** Creates an extractor for the names in every child that has the field `fieldName`. */
export function createFieldNamesExtractor(fieldName: string): VariableExtractor {
  return (node) => node.childrenForFieldName(fieldName).flatMap(getBoundNames)
}

/** Creates an extractor for a declaration whose declarators match `typePattern` and start with their name. */
export function createChildNamesExtractor(typePattern: RegExp): VariableExtractor {
  return (node) =>
    getNamedChildren(node)
      .flatMap((child) => (child.type === 'variable_declaration' ? getNamedChildren(child) : child))
      .filter((child) => typePattern.test(child.type))
      .flatMap((declarator) => getBoundNames(declarator.firstNamedChild))
}

/** Extracts the property that a JavaScript statement such as `exports.a = 1` defines. */
export const getAssignedProperty: VariableExtractor = (node) => {
  const target = getField(node, 'left')?.text ?? ''
  if (node.parent?.type !== 'expression_statement' || !/^[\w$]+(\.[\w$]+)+$/.test(target)) return []
  return [target.replace(/^((module\.)?exports|this|self)\.|\.prototype\b/g, '')]
}

/** Extracts the field that a TypeScript constructor's parameter with `private` or `readonly` declares. */
export const getParameterProperty: VariableExtractor = (node) =>
  node.children.some((child) => child?.type === 'accessibility_modifier' || child?.type === 'readonly')
    ? getBoundNames(getField(node, 'pattern'))
    : []

/** Extracts the name inside each declarator of a C declaration. */
export const getDeclaredVariables: VariableExtractor = (node) =>
  node.childrenForFieldName('declarator').flatMap((outerDeclarator) => {
    let declarator = outerDeclarator ?? undefined
    let isFunction = false
    while (declarator?.type.endsWith('declarator')) {
      isFunction = declarator.type === 'function_declarator'
      declarator = getField(declarator, 'declarator') ?? declarator.lastNamedChild ?? undefined
    }
    const isVariable = !isFunction && declarator?.type.endsWith('identifier')
    return declarator && isVariable && declarator.text !== '' ? toDottedName(declarator.text) : []
  })

/** Extracts the name in PHP's `define('NAME', value)`. */
export const getPhpDefinedName: VariableExtractor = (node) =>
  node.firstChild?.text === 'define' ? (/^define\s*\(\s*['"](\w+)['"]/.exec(node.text)?.slice(1) ?? []) : []

/** Extracts the methods that Ruby's `attr_reader`, `alias_method` and similar calls define. */
export const getRubyAttributeNames: VariableExtractor = (node) => {
  const method = getField(node, 'method')?.text ?? ''
  if (!/^(attr_(reader|writer|accessor)|alias_method|define_method)$/.test(method)) return []
  const names = getNamedChildren(getField(node, 'arguments'))
    .filter(({ type }) => type === 'simple_symbol')
    .map(({ text }) => text.slice(1))
  if (!method.startsWith('attr')) return names.slice(0, 1)
  return method === 'attr_reader' ? names : names.flatMap((name) => [name, `${name}=`])
}

/** Excludes `NAME=value command`, which sets the variable for one command. */
export const getShellVariableName: VariableExtractor = (node) =>
  node.parent?.type === 'command' ? [] : getBoundNames(getField(node, 'name'))

export const getCssSelectors: VariableExtractor = (node) =>
  findSelectorNames(node.firstNamedChild?.text ?? '')

/** Extracts `--name` from a CSS declaration. */
export const getCustomPropertyName: VariableExtractor = (node) => {
  const name = node.firstChild?.text ?? ''
  return name.startsWith('--') ? [name] : []
}
