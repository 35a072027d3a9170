import { PARENTHESES } from '../brackets.ts'
import type { Grammar, NameExtractor, VariableExtractor } from '../tree-sitter/grammar.ts'
import { createOrphanKeywordRule } from '../tree-sitter/rules.ts'
import { findChildren, getChildTexts, joinPatterns, mapNodeTypes, splitWords } from './helpers.ts'

/** The grammar also gives the `name` field to types, which follow the name. */
const getFirstName: NameExtractor = (node) =>
  node.childForFieldName('name')?.text.replace(/`|(?<=\w)<[\s\S]*/g, '')

const getPropertyNames: VariableExtractor = (node) =>
  findChildren(node, /^pattern$/).flatMap((pattern) => getChildTexts(pattern, /^simple_identifier$/))

export const SWIFT: Grammar = {
  name: 'swift',
  // Conditional compilation may enclose any lines.
  maskedTextPattern: /^[ \t]*#(?:if|elseif|else|endif)\b.*/gm,
  hasPreprocessor: true,
  definitions: {
    ...mapNodeTypes(
      `class_declaration protocol_declaration function_declaration protocol_function_declaration
      typealias_declaration associatedtype_declaration`,
      getFirstName,
    ),
    init_declaration: () => 'init',
    deinit_declaration: () => 'deinit',
    subscript_declaration: () => 'subscript',
  },
  variables: {
    globals: { property_declaration: getPropertyNames },
    members: {
      protocol_property_declaration: getPropertyNames,
      enum_entry: (node) => getChildTexts(node, /^simple_identifier$/),
    },
    localScopeNodeTypes: ['statements'],
  },
  stringNodeTypes: splitWords('line_string_literal multi_line_string_literal raw_string_literal'),
  interpolationNodeTypes: ['interpolated_expression'],
  diagnostics: {
    diagnosticScope: 'none',
    rules: [createOrphanKeywordRule(/^(else|case|default|catch)\b/, /^simple_identifier /)],
    lexicon: {
      literalPattern: joinPatterns(
        // A raw string, an extended regular expression, or a quoted identifier.
        /(?<hashes>#+)(?<delimiter>"""|["/])[\s\S]*?\k<delimiter>\k<hashes>|`[^`\n]+`/,
        // A bare regular expression, where no operand precedes the slash.
        /\/(?<=(?:[(,=:[{]|\b(?:return|case|try))\s*\/)(?![\s),])(?:\\.|[^/\\\n])+\//,
      ),
      interpolation: { quotePattern: /"""|"/, prefix: '\\', brackets: PARENTHESES },
      blockComments: 'nested',
    },
    // A labelled argument or a key after an operand.
    lineRules: [
      {
        scopePattern: /[([]$/,
        previousPattern: /[\w)\]`]$/,
        // An attribute, or the external name of a parameter.
        exceptionPattern: /(@[\w.]+(\(\))?|(^|,)\s?(@\w+ )?[\w`]+|\b(try|await))$/,
        linePattern: /^(\w+|`): /,
        missingToken: ',',
      },
    ],
  },
}
