import type { LineRule } from '../lexical/line-rules.ts'
import { getNameField } from '../tree-sitter/definition-names.ts'
import type { Grammar, NameExtractor, VariableExtractor } from '../tree-sitter/grammar.ts'
import { createOrphanKeywordRule } from '../tree-sitter/rules.ts'
import { findChildren, getChildTexts, splitWords } from './helpers.ts'

const getIdentifier: VariableExtractor = (node) => getChildTexts(node, /^identifier$/).slice(0, 1)

/** A type is a constant whose value is a container. */
const getTypeName: NameExtractor = (node) =>
  findChildren(node, /^(struct|enum|union|opaque|error_set)_declaration$/).length > 0
    ? getIdentifier(node)[0]
    : undefined

const ASSEMBLY_SCOPE_PATTERN = /\basm( volatile)?\($/

const LINE_RULES: readonly LineRule[] = [
  // A field initializer or a switch prong. A statement that assigns a field ends with a semicolon.
  {
    scopePattern: /\{$/,
    previousPattern: /[\w)\]}`?*]$/,
    linePattern: /^\.\w+ =>? [^;]*?(,|$)/,
    missingToken: ',',
  },
  // An address after an operand. The binary operator needs whitespace on both sides or on neither.
  {
    scopePattern: /[({]$/,
    previousPattern: /(^|,\s?)&?[\w.`]+(\(\)|\[\])*$/,
    exceptionPattern: /\b(return|try|else|comptime|(if|for|while)\(\))$/,
    linePattern: /^&[\w.]/,
    missingToken: ',',
  },
  // Inline assembly has up to three sections: outputs and inputs, which are lists of `[name]`, and clobbers.
  {
    scopePattern: ASSEMBLY_SCOPE_PATTERN,
    previousPattern: /`\s?\(\)$/,
    linePattern: /^\[\]/,
    missingToken: ',',
  },
  { scopePattern: ASSEMBLY_SCOPE_PATTERN, previousPattern: /^[^:…]*(:[^:]*)?$/, linePattern: /^: [.`]/ },
  { scopePattern: ASSEMBLY_SCOPE_PATTERN, previousPattern: /:[^:]*:/, linePattern: /^: \[\]/ },
]

export const ZIG: Grammar = {
  name: 'zig',
  // The grammar predates the clobbers of inline assembly in the form of a struct.
  maskedTextPattern: /:(?<=(?:^[ \t]*|[":] ?|\) ):) \.\{[^{}\n]*\}/gm,
  definitions: {
    function_declaration: getNameField,
    variable_declaration: getTypeName,
    test_declaration: (node) => getChildTexts(node, /^(string|identifier)$/)[0] ?? 'test',
  },
  variables: {
    globals: { variable_declaration: getIdentifier },
    members: { container_field: getIdentifier },
    localScopeNodeTypes: ['block'],
  },
  stringNodeTypes: splitWords('string character'),
  diagnostics: {
    diagnosticScope: 'all',
    rules: [createOrphanKeywordRule(/^(else|return|try|defer|const|var|pub)\b/, /^identifier /)],
    lexicon: { literalPattern: /\\\\.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/, blockComments: 'none' },
    lineRules: LINE_RULES,
  },
}
