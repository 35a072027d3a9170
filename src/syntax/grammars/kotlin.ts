import { BRACES } from '../brackets.ts'
import type { LineRule } from '../lexical/line-rules.ts'
import type { DiagnosticRules, Grammar, NameExtractor } from '../tree-sitter/grammar.ts'
import { createOrphanKeywordRule } from '../tree-sitter/rules.ts'
import { findChildren, getChildTexts, joinPatterns, mapNodeTypes, splitWords } from './helpers.ts'

const getIdentifier: NameExtractor = (node) => getChildTexts(node, /^identifier$/)[0]

/** Matches the end of an operand or a type. */
const OPERAND_END_PATTERN = /([\w)\]}`?]|[\w?*>]>|!!)$/
/** Matches code that an operand may follow. The first alternative is an infix function. */
const OPERAND_PREFIX_PATTERN = joinPatterns(
  /[\w)\]}`?>!]\s(?!\d)(\w+|`)$|@[\w.:]*(\(\)|\[\])?$|\b(if|for|while|context) ?\(\)$|\bas\?$|\b(fun|va[lr]) <.*>$/,
  /\b(else|return|throw|in|is|as|by|va[lr]|fun|vararg|noinline|crossinline|suspend|private|protected|internal|public|override|open|final|actual)$/,
)

/** An expression where only a declaration may start. */
const STATEMENT_RULE: LineRule = {
  // The body of a class, but not of an enum, whose entries resemble calls.
  scopePattern: /(?<!enum\s(\w+ )*|::)\b(class|object|interface)\b(?!.*\bby\b)([^{}=;\n]|[:,]\n|\n:)*\{$/,
  previousPattern: OPERAND_END_PATTERN,
  exceptionPattern: OPERAND_PREFIX_PATTERN,
  linePattern: /^([A-Z]\w*\s?[({.,]|`)/,
}

const LINE_RULES: readonly LineRule[] = [
  STATEMENT_RULE,
  {
    scopePattern: /(?<!@[\w:]*)\[$|\($/,
    previousPattern: OPERAND_END_PATTERN,
    exceptionPattern: OPERAND_PREFIX_PATTERN,
    // Within parentheses, a line may also start with a keyword or an infix function.
    linePattern:
      /^(`|(private |override )?va[lr] |(?!(else|catch|finally|as|in|is|by)\b)\w+([:,.(]|\s?$| = ))/,
    missingToken: ',',
  },
]

const DIAGNOSTICS: DiagnosticRules = {
  // The grammar rejects some valid code, such as a modifier that is used as a name.
  diagnosticScope: 'rules',
  rules: [createOrphanKeywordRule(/^(else)\b/, /^identifier /)],
  lexicon: {
    // After `$$`, a single dollar sign does not start an interpolation.
    literalPattern: /'(?:\\.|[^'\\\n])+'|`[^`\n]+`|\$\$+(?:"""[\s\S]*?"{3,}|"(?:\\.|[^"\\\n])*")/,
    interpolation: { quotePattern: /"""|"/, prefix: '$', brackets: BRACES, rawQuote: '"""' },
    blockComments: 'nested',
  },
  lineRules: LINE_RULES,
}

/** Unlike other Kotlin files, a script may have statements at its top level. */
export const KOTLIN_SCRIPT: Grammar = {
  name: 'kotlin',
  definitions: {
    ...mapNodeTypes('class_declaration object_declaration function_declaration type_alias', getIdentifier),
    companion_object: (node) => getIdentifier(node) ?? 'Companion',
    secondary_constructor: () => 'constructor',
    anonymous_initializer: () => 'init',
  },
  variables: {
    globals: {
      property_declaration: (node) =>
        findChildren(node, /^variable_declaration$/).flatMap((variable) =>
          getChildTexts(variable, /^identifier$/),
        ),
    },
    members: {
      enum_entry: (node) => getChildTexts(node, /^identifier$/),
      class_parameter: (node) =>
        /\bva[lr] /.test(node.text) ? getChildTexts(node, /^identifier$/).slice(0, 1) : [],
    },
    localScopeNodeTypes: splitWords('function_body block lambda_literal'),
  },
  stringNodeTypes: splitWords('string_literal multiline_string_literal character_literal'),
  interpolationNodeTypes: ['interpolation'],
  diagnostics: DIAGNOSTICS,
}

export const KOTLIN: Grammar = {
  ...KOTLIN_SCRIPT,
  diagnostics: { ...DIAGNOSTICS, lineRules: [...LINE_RULES, { ...STATEMENT_RULE, scopePattern: /^$/ }] },
}
