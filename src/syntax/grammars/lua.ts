import type { Node } from '@vscode/tree-sitter-wasm'
import { createTestTitleExtractor } from '../tree-sitter/definition-names.ts'
import type { Grammar, NameExtractor } from '../tree-sitter/grammar.ts'
import { createOrphanKeywordRule } from '../tree-sitter/rules.ts'
import { findChildren, getChildTexts, splitWords } from './helpers.ts'

/** A function value is a definition, and a table is a group. */
function getBindingName(name: string | undefined, value: Node | null | undefined): ReturnType<NameExtractor> {
  if (name === undefined) return undefined
  if (value?.type === 'function_definition') return name
  return value?.type === 'table_constructor' ? { group: name } : undefined
}

const getVariableNames = (node: Node): string[] =>
  findChildren(node, /^variable_list$/).flatMap((list) =>
    getChildTexts(list, /^(identifier|dot_index_expression)$/),
  )

export const LUA: Grammar = {
  name: 'lua',
  definitions: {
    function_declaration: (node) => node.childForFieldName('name')?.text.replace(':', '.'),
    assignment_statement: (node) =>
      getBindingName(getVariableNames(node)[0], node.lastNamedChild?.firstNamedChild),
    field: (node) =>
      getBindingName(
        node.childForFieldName('name')?.text.replace(/^["']|["']$/g, ''),
        node.childForFieldName('value'),
      ),
    function_call: createTestTitleExtractor(/^(describe|it)\(/),
  },
  variables: {
    globals: { assignment_statement: getVariableNames, variable_declaration: getVariableNames },
    localScopeNodeTypes: splitWords('function_declaration function_definition'),
  },
  wrapperNodeTypes: ['variable_declaration'],
  stringNodeTypes: ['string'],
  diagnostics: {
    diagnosticScope: 'all',
    // The types and operators of Luau and other dialects, before any comment or string.
    unsupportedSyntaxPattern:
      /^(?:(?!--)[^"'])*?([-+*/%^.]=(?!=)|!=|\bcontinue$|\btype \w|[\w)]\??: [A-Za-z{(]| :: |`|[=(,] ?if )/,
    unsupportedDialectPattern: /^--!(strict|nonstrict|nocheck)/m,
    closingKeywords: ['end'],
    blockKeywordPattern: /--.*|"[^"\n]*"|'[^'\n]*'|\b(?:(?<open>function|if|do)|(?<close>end))\b/g,
    rules: [createOrphanKeywordRule(/^(end|else|elseif|until|then|local|return|if)\b/, /^identifier /)],
  },
}
