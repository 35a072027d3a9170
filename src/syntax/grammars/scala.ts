import { getNameField } from '../tree-sitter/definition-names.ts'
import type { Grammar, VariableExtractor } from '../tree-sitter/grammar.ts'
import { createOrphanKeywordRule } from '../tree-sitter/rules.ts'
import { mapNodeTypes, splitWords } from './helpers.ts'

/** A pattern such as `(a, b)` binds every lowercase identifier in it. */
const getBoundNames: VariableExtractor = (node) => {
  const target = node.childForFieldName('pattern')
  if (!target) return node.childrenForFieldName('name').flatMap((name) => name?.text ?? [])
  if (target.type === 'identifiers') return target.text.split(/\s*,\s*/)
  return target.type === 'identifier' ? [target.text] : (target.text.match(/(?<![\w.]|: *)[a-z]\w*/g) ?? [])
}

export const SCALA: Grammar = {
  name: 'scala',
  definitions: mapNodeTypes(
    `class_definition object_definition trait_definition enum_definition package_object function_definition
    function_declaration type_definition given_definition`,
    getNameField,
  ),
  variables: {
    globals: mapNodeTypes('val_definition var_definition val_declaration var_declaration', getBoundNames),
    members: mapNodeTypes('simple_enum_case full_enum_case class_parameter', getBoundNames),
    localScopeNodeTypes: splitWords('function_definition block indented_block lambda_expression'),
  },
  stringNodeTypes: splitWords('string interpolated_string character_literal'),
  interpolationNodeTypes: ['interpolation'],
  diagnostics: {
    diagnosticScope: 'all',
    rules: [
      createOrphanKeywordRule(
        /^(else|catch|finally|case|val|var|def|import|extends|with|yield)\b/,
        /^identifier /,
      ),
      createOrphanKeywordRule(/^\*\//, /^operator_identifier /),
    ],
  },
}
