import type { Node } from '@vscode/tree-sitter-wasm'
import type { Grammar, NameExtractor, VariableExtractor } from '../tree-sitter/grammar.ts'
import {
  checkDetachedArgument,
  checkNestedCall,
  createMissingCommaRule,
  createOrphanKeywordRule,
} from '../tree-sitter/rules.ts'
import { findChildren, splitWords } from './helpers.ts'

const DEFINITION_MACRO_PATTERN = /^def(p|module|protocol|impl|macrop?|guardp?|delegate|np?)?$/
const TEST_MACRO_PATTERN = /^(test|describe|property)$/
const TYPE_ATTRIBUTE_PATTERN = /^(typep?|opaque|(macro)?callback)$/
/** The attributes that describe a module or the definition after them, and so are not constants. */
const RESERVED_ATTRIBUTE_PATTERN =
  /^((module|type)?doc|spec|impl|behaviour|derive|deprecated|compile|dialyzer|(module|describe)?tag)$/

const getCallee = (call: Node | null): string => call?.childForFieldName('target')?.text ?? ''
const getFirstArgument = (call: Node | null): Node | null | undefined =>
  findChildren(call, /^arguments$/)[0]?.firstNamedChild

/** Returns the name in the head of a definition: `name(a) when b`, `name :: type`, or `a <> b`. */
function getHeadName(head: Node | null | undefined): string | undefined {
  if (head?.type === 'call') return getCallee(head)
  const operator = head?.childForFieldName('operator')?.text
  if (operator === 'when' || operator === '::') return getHeadName(head?.childForFieldName('left'))
  return operator ?? head?.text.replace(/^"|"$/g, '')
}

const getCallName: NameExtractor = (node) => {
  const callee = getCallee(node)
  if (callee === 'defstruct' || callee === 'defexception') return callee
  const isTest = TEST_MACRO_PATTERN.test(callee) && node.lastNamedChild?.type === 'do_block'
  return isTest || DEFINITION_MACRO_PATTERN.test(callee) ? getHeadName(getFirstArgument(node)) : undefined
}

/** Returns the call that follows the `@` of a module attribute that is being set. */
function getAttributeCall(node: Node): Node | null {
  const operand = node.firstChild?.type === '@' ? node.childForFieldName('operand') : null
  return operand?.type === 'call' && node.parent?.type === 'do_block' ? operand : null
}

const getTypeName: NameExtractor = (node) => {
  const call = getAttributeCall(node)
  return TYPE_ATTRIBUTE_PATTERN.test(getCallee(call)) ? getHeadName(getFirstArgument(call)) : undefined
}

const getConstantName: VariableExtractor = (node) => {
  const name = getCallee(getAttributeCall(node))
  return /^\w+$/.test(name) && !RESERVED_ATTRIBUTE_PATTERN.test(name) && !TYPE_ATTRIBUTE_PATTERN.test(name)
    ? [name]
    : []
}

export const ELIXIR: Grammar = {
  name: 'elixir',
  definitions: { call: getCallName, unary_operator: getTypeName },
  variables: { members: { unary_operator: getConstantName } },
  attributePattern: /^unary_operator @(doc|typedoc|spec|impl|tag|depreca)|^call (attr|slot)[ (]/,
  stringNodeTypes: splitWords('string charlist sigil'),
  interpolationNodeTypes: ['interpolation'],
  diagnostics: {
    diagnosticScope: 'all',
    closingKeywords: ['end'],
    blockKeywordPattern: /"""[\s\S]*?"""|"[^"\n]*"|#.*|(?<![:.])\b(?:(?<open>do|fn)|(?<close>end))\b(?!:)/g,
    rules: [
      createOrphanKeywordRule(/^(end|else|rescue|catch|after|do)\b(?!:)/, /^identifier /),
      createMissingCommaRule(/^\s*\w+[?!]?: /, /([,([{|=>]|\bwhen)$/),
      checkNestedCall,
      checkDetachedArgument,
    ],
  },
}
