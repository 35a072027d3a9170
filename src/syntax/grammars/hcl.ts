import { createDuplicateKeyDiagnostic } from '../diagnostics.ts'
import type { Grammar, NameExtractor, Rule } from '../tree-sitter/grammar.ts'
import { findChildren, getChildTexts, splitWords } from './helpers.ts'

/** Joins the block's type and labels, as in `resource.aws_instance.web`. */
const getBlockName: NameExtractor = (node) => getChildTexts(node, /^(identifier|string_lit)$/).join('.')

/** A body may set each attribute once. */
const checkDuplicateAttribute: Rule = (tree, lineIndex) => {
  const name = tree.getLeadingToken(lineIndex)
  const attribute = name.parent
  if (name.type !== 'identifier' || attribute?.type !== 'attribute') return undefined
  const sameNameAttributes = findChildren(attribute.parent, /^attribute$/).filter(
    (other) => other.firstChild?.text === name.text,
  )
  return sameNameAttributes.length > 1 ? createDuplicateKeyDiagnostic(lineIndex) : undefined
}

export const HCL: Grammar = {
  name: 'hcl',
  definitions: { block: getBlockName },
  variables: {
    members: {
      attribute(node) {
        const block = node.parent?.parent
        const isVariable = block?.type === 'config_file' || block?.firstChild?.text === 'locals'
        return isVariable ? getChildTexts(node, /^identifier$/) : []
      },
    },
  },
  stringNodeTypes: splitWords('string_lit quoted_template heredoc_template'),
  interpolationNodeTypes: ['template_interpolation'],
  diagnostics: {
    diagnosticScope: 'all',
    // A function of a provider.
    unsupportedSyntaxPattern: /\bprovider::/,
    rules: [checkDuplicateAttribute],
  },
}
