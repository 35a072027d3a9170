// The syntax errors of C and C++. A name in capitals, or with a leading underscore, may be a macro.
import type { LineRule } from '../lexical/line-rules.ts'
import type { DiagnosticRules } from '../tree-sitter/grammar.ts'
import {
  createInvalidParentRule,
  createMissingCommaRule,
  createOrphanKeywordRule,
} from '../tree-sitter/rules.ts'
import { splitWords } from './helpers.ts'

/** The keywords and qualifiers that can be adjacent to an operand or a type. */
const KEYWORDS = splitWords(
  `alignas and asm auto bitand bitor bool case char class co_await co_return co_yield compl const constexpr
  decltype delete do double else enum explicit extern final float for friend if inline int long mutable new noexcept
  not operator or override register requires restrict return short signed static struct switch template this
  throw try typename typeof union unsigned virtual void volatile while xor`,
)
/** An identifier that is neither a keyword nor, by its spelling, a macro. */
const NAME = String.raw`\b(?!(?:${KEYWORDS.join('|')})\b)(?=\w*[a-z])[a-zA-Z]\w*\b`
const TYPE = String.raw`(?:(?:const|struct|enum|signed|unsigned) )*(?:\w+::)*\w+(?:<[^<>]*>)?`
const DECLARATION = `${TYPE}(?: const)?[ *&]+${NAME}`
const TEMPLATE_HEAD = 'template ?<[^<>;{}]*>'
const SPECIFIERS = String.raw`(?:\s(?:const|noexcept|override|[A-Z_]{2,}\w*))*`
/** A return type, a name and a parameter list. */
const FUNCTION_HEAD = String.raw`[\w>][ *&]+(?:\w+::)*(?:${NAME}|operator ?[^\w\s(]+) ?\(\)${SPECIFIERS}`

const createPattern = (source: string): RegExp => new RegExp(source)

/** The parentheses after a function's name. Those of a macro may contain any tokens. */
const FUNCTION_SCOPE_PATTERN = createPattern(String.raw`(?:${NAME}|>)\($`)
const TYPE_BODY = String.raw`(?:^|[;{}>\n])\s*(?:class|struct|union)\s[^;{}()=]*\{$`
const TYPE_SCOPE_PATTERN = createPattern(TYPE_BODY)
const DECLARATION_SCOPE_PATTERN = createPattern(
  String.raw`^$|\bnamespace[\s\w:]*\{$|\bextern \x60\{$|${TYPE_BODY}`,
)

const MISSING_COMMA_RULES: readonly LineRule[] = [
  // A name after a call.
  {
    scopePattern: FUNCTION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`${NAME}\(\)$`),
    linePattern: createPattern(`^${NAME}`),
    // A macro can expand to a type.
    exceptionPattern: /_t\(\)$/,
  },
  // A name after an argument. Without an operator in the list, they could be a type and a parameter.
  {
    scopePattern: FUNCTION_SCOPE_PATTERN,
    previousPattern: createPattern(
      String.raw`(?:(?:\w\.|\w->)${NAME}|(?:^|,\s?)${NAME},\s?${NAME},\s?${NAME})$`,
    ),
    linePattern: createPattern(`^${NAME}`),
  },
  // A parameter after a parameter.
  {
    scopePattern: FUNCTION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`(?:^|,\s?)${DECLARATION}$`),
    linePattern: createPattern(
      String.raw`^(?!_|[A-Z\d_]+ |const ?[*&]|(?:bit)?(?:and|x?or)\b)${DECLARATION}`,
    ),
  },
].map((rule) => ({ ...rule, missingToken: ',' }))

const DECLARATION_RULES: readonly LineRule[] = [
  // A body or an initializer list without a head. After a `;` at the top level, it can be a K&R function.
  {
    scopePattern: DECLARATION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`(?:${TEMPLATE_HEAD}|\(\)${SPECIFIERS}\s?\{\})$`),
    exceptionPattern: /\brequires\b[^;]*$/,
    linePattern: /^(\{|:(?!:))/,
  },
  { scopePattern: TYPE_SCOPE_PATTERN, previousPattern: /[;:]$/, linePattern: /^\{/ },
  // A head after a head.
  {
    scopePattern: DECLARATION_SCOPE_PATTERN,
    previousPattern: createPattern(`${FUNCTION_HEAD}$`),
    // A constraint, or a macro for an attribute.
    exceptionPattern: /\brequires\b[^;]*$|\b(static|inline|extern|constexpr) \w+ ?\(\)$/,
    linePattern: createPattern(String.raw`^(?:template\b|(?![A-Z_]+\b)[^\n;=()]*${FUNCTION_HEAD}\s?\{)`),
  },
  {
    scopePattern: DECLARATION_SCOPE_PATTERN,
    previousPattern: createPattern(String.raw`\b(?:class|struct) ${NAME}(?: ?<[^;{}]*>)?$`),
    linePattern: /^(template|class|struct|public|protected|private)\b/,
  },
]

export const CPP_DIAGNOSTICS: DiagnosticRules = {
  diagnosticScope: 'none',
  rules: [
    createInvalidParentRule(
      /^(compound|return|if|for|while)_statement in (translation_unit|declaration_list)/,
    ),
    createOrphanKeywordRule(/^(else|#else|#elif)\b/, /(identifier|preproc_directive) /),
    // The grammar parses any identifier before a string as a macro, and accepts a string as a callee.
    createMissingCommaRule(/^\s*"/, /([^a-z]|[A-Z]\w*|return|case|else|throw|extern|asm|volatile)$/),
    createMissingCommaRule(/^\s*\(/, /[^"]$/),
  ],
  lexicon: {
    // The last alternative is a number with digit separators.
    literalPattern:
      /\b(?:u8|[uUL])?R"(?<tag>[^\s()\\]{0,16})\([\s\S]*?\)\k<tag>"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\b\d\w*(?:'\w+)+/,
    blockComments: 'flat',
  },
  lineRules: [...MISSING_COMMA_RULES, ...DECLARATION_RULES],
}
