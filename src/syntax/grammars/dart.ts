import type { Node } from '@vscode/tree-sitter-wasm'
import { BRACES } from '../brackets.ts'
import type { Grammar, NameExtractor, VariableExtractor } from '../tree-sitter/grammar.ts'
import { createOrphanKeywordRule } from '../tree-sitter/rules.ts'
import { findChildren, getChildTexts, mapNodeTypes } from './helpers.ts'

const getFirstIdentifier: NameExtractor = (node) => getChildTexts(node, /^(type_)?identifier$/)[0]

/** A named constructor, such as `Point.origin`, is named by its last identifier. */
const getLastIdentifier: NameExtractor = (node) => getChildTexts(node, /^identifier$/).at(-1)

const getVariableNames: VariableExtractor = (node) =>
  findChildren(node, /^(static_final_declaration|initialized_identifier)$/).flatMap((variable) =>
    getChildTexts(variable, /^identifier$/).slice(0, 1),
  )

/** The siblings that precede a top-level variable or function within its declaration. */
const MODIFIER_TYPE_PATTERN = /^(\w+_builtin|\w+_type|type_identifier|type_arguments|late|external|[.?])$/

/** The grammar has no node for a whole function, or for a whole top-level variable. */
function findSiblingRange(node: Node): { firstNode: Node; lastNode: Node } {
  const { parent } = node
  const declaration =
    parent && /^(method_signature|declaration|lambda_expression)$/.test(parent.type) ? parent : node
  let firstNode = declaration
  while (firstNode.previousSibling && MODIFIER_TYPE_PATTERN.test(firstNode.previousSibling.type))
    firstNode = firstNode.previousSibling
  const body = declaration.nextNamedSibling
  return { firstNode, lastNode: body?.type === 'function_body' ? body : declaration }
}

export const DART: Grammar = {
  name: 'dart',
  definitions: {
    ...mapNodeTypes(
      'class_definition mixin_declaration enum_declaration extension_declaration extension_type_declaration',
      getFirstIdentifier,
    ),
    ...mapNodeTypes(
      `function_signature getter_signature setter_signature constructor_signature constant_constructor_signature
      factory_constructor_signature redirecting_factory_constructor_signature`,
      getLastIdentifier,
    ),
    operator_signature: (node) => /\boperator\s*[^\s(]+/.exec(node.text)?.[0],
    type_alias: (node) => /(\w+)\s*(<[^=(]*>)?\s*[=(]/.exec(node.text)?.[1],
    expression_statement: (node) =>
      /^(?:group|test|testWidgets)\(\s*(["'])(.*?)\1,/.exec(node.text.slice(0, 300))?.[2],
  },
  variables: {
    globals: mapNodeTypes('static_final_declaration_list initialized_identifier_list', getVariableNames),
    members: { enum_constant: (node) => getChildTexts(node, /^identifier$/).slice(0, 1) },
    localScopeNodeTypes: ['function_body'],
  },
  findSiblingRange,
  attributePattern: /^(marker_)?annotation /,
  stringNodeTypes: ['string_literal'],
  interpolationNodeTypes: ['template_substitution'],
  diagnostics: {
    diagnosticScope: 'none',
    rules: [createOrphanKeywordRule(/^(else|case|catch|finally|return|extends)\b/, /identifier /)],
    lexicon: {
      literalPattern: /\br(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\n]*"|'[^'\n]*')/,
      interpolation: { quotePattern: /"""|'''|["']/, prefix: '$', brackets: BRACES },
      blockComments: 'nested',
    },
    // A named argument after an operand.
    lineRules: [
      {
        scopePattern: /\($/,
        previousPattern: /[\w)\]}`]!?$/,
        exceptionPattern: /\b(await|throw|const|as|is|final|var)$/,
        linePattern: /^\w+: /,
        missingToken: ',',
      },
    ],
  },
}
