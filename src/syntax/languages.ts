// The table of languages: everything that is specific to one language.
import { CPP_DIAGNOSTICS } from './grammars/cpp-diagnostics.ts'
import { DART } from './grammars/dart.ts'
import { ELIXIR } from './grammars/elixir.ts'
import { HCL } from './grammars/hcl.ts'
import { joinPatterns, mapNodeTypes, splitWords } from './grammars/helpers.ts'
import { KOTLIN, KOTLIN_SCRIPT } from './grammars/kotlin.ts'
import { LUA } from './grammars/lua.ts'
import { SCALA } from './grammars/scala.ts'
import { SWIFT } from './grammars/swift.ts'
import { ZIG } from './grammars/zig.ts'
import {
  createBindingExtractor,
  createTestTitleExtractor,
  getBlockHeader,
  getDeclaratorName,
  getDefaultExportName,
  getGoMethodName,
  getNameField,
  getNameIfHasBody,
  getNameIfMultiline,
  getRustImplName,
  getSpecialMemberName,
} from './tree-sitter/definition-names.ts'
import { isPythonDocstring } from './tree-sitter/docstrings.ts'
import type { Grammar } from './tree-sitter/grammar.ts'
import {
  checkEmptyBlock,
  checkIndentation,
  checkTrailingComma,
  createInvalidParentRule,
  createMissingHandlerRule,
  createOrphanKeywordRule,
} from './tree-sitter/rules.ts'
import {
  createChildNamesExtractor,
  createFieldNamesExtractor,
  getAssignedProperty,
  getCssSelectors,
  getCustomPropertyName,
  getDeclaredVariables,
  getParameterProperty,
  getPhpDefinedName,
  getRubyAttributeNames,
  getShellVariableName,
} from './tree-sitter/variable-names.ts'

/** The languages that a parser in `formats/` handles. A tree-sitter grammar handles every other. */
export type FormatName =
  | 'html'
  | 'json'
  | 'jsonc'
  | 'less'
  | 'markdown'
  | 'notebook'
  | 'powershell'
  | 'rst'
  | 'scss'
  | 'svelte'
  | 'toml'
  | 'vue'
  | 'xml'
  | 'yaml'

export type Language = {
  readonly pathPattern: RegExp
  /** Matches the program that a shebang names, without its directory and version number. */
  readonly interpreterPattern?: RegExp
  /** If true, `MAX_LARGE_FILE_BYTES` applies, because notebooks embed images. */
  readonly allowsLargeFiles?: boolean
} & (Grammar | { readonly format: FormatName })

/** Matches lines up to an `#endif`, skipping the conditionals that nest within them, up to `depth` deep. */
function getBranchPattern(depth: number): string {
  const line = String.raw`\n(?![ \t]*#[ \t]*(?:end)?if).*`
  if (depth === 0) return `(?:${line})*`
  return String.raw`(?:${line}|\n[ \t]*#[ \t]*if.*${getBranchPattern(depth - 1)}\n[ \t]*#[ \t]*endif.*)*`
}

/** Each branch of an `#if` may open the same block, and `#if 0` may contain any text. */
const PREPROCESSOR_ALTERNATIVE = new RegExp(
  String.raw`^[ \t]*#[ \t]*(?:else|elif|if 0\b).*${getBranchPattern(3)}`,
  'gm',
)

const getNameFields = createFieldNamesExtractor('name')
const getDeclaratorNames = createChildNamesExtractor(/^variable_declarator$/)

const JAVASCRIPT_RULES = {
  definitions: {
    ...mapNodeTypes(
      `function_declaration generator_function_declaration function_signature class_declaration
      abstract_class_declaration method_definition method_signature abstract_method_signature
      interface_declaration type_alias_declaration enum_declaration internal_module module`,
      getNameField,
    ),
    variable_declarator: createBindingExtractor('name', 'value'),
    public_field_definition: createBindingExtractor('name', 'value'),
    assignment_expression: createBindingExtractor('left', 'right'),
    pair: createBindingExtractor('key', 'value'),
    export_statement: getDefaultExportName,
    expression_statement: createTestTitleExtractor(
      /^(await )?(\w+\.)?([xf]?(describe|it|test)|suite|context|specify|bench)[.(]/,
    ),
  },
  variables: {
    globals: {
      ...mapNodeTypes('variable_declarator property_signature', getNameFields),
      assignment_expression: getAssignedProperty,
    },
    members: {
      ...mapNodeTypes('public_field_definition enum_body enum_assignment', getNameFields),
      ...mapNodeTypes('required_parameter optional_parameter', getParameterProperty),
    },
    localScopeNodeTypes: splitWords(
      `function_declaration generator_function_declaration function_expression generator_function
      arrow_function method_definition class_static_block formal_parameters`,
    ),
  },
  wrapperNodeTypes: splitWords(
    'export_statement lexical_declaration variable_declaration expression_statement ambient_declaration',
  ),
  attributePattern: /^decorator /,
  stringNodeTypes: splitWords('string template_string template_literal_type regex hash_bang_line'),
  interpolationNodeTypes: ['template_substitution'],
  whitespace: { textNodeTypes: ['jsx_element'] },
  diagnostics: {
    diagnosticScope: 'all',
    unsupportedSyntaxPattern: joinPatterns(
      /\bexport (type \*|.* from .* (with|assert) \{|default (async )?function ?[(<].*\):)|\bimport (defer|source) /,
      /\b(accessor|using|opaque|abstract override|global \{|keyof readonly|static async \w+[;:=])/,
      // Variance annotations, import phases, and members that are named like a modifier.
      /(^|[<,])\s*(in out|in|out) \w+\s*([,>=]|extends|$)|\bimport\.(defer|source)\b|\babstract\??\s*[:(<]/,
      /(typeof |[:=|<] ?)import\(|\bimport\(.*\)\.\w+[<[]|\w<.*>`|%checks|\bdeclare export\b/,
      /^\s*(<[A-Z]\w*( extends .*|, .*)?>(\(|$)|<$|(in|instanceof)\w*\??:)|\b(symbol|number|string|any|unique)(\??:| <)/,
      // An ampersand in JSX text, or in an attribute.
      /="[^"]*&|^(?!\s*')[^=:({]*(?<!&)&(?![&=])|>[^<{]*&.*<\/|\w&\w|^[^;='"]*\w & \w[^;=]*$| & \w+ \w+ \w/,
    ),
    unsupportedDialectPattern: /@flow|@noflow/,
    rules: [
      createOrphanKeywordRule(
        /^(else|case|default|catch|finally|const|import|export|return)\b/,
        /^identifier /,
      ),
      createInvalidParentRule(/^import_statement in (?!program|statement_block)/),
      createMissingHandlerRule('catch'),
    ],
  },
} satisfies Partial<Grammar>

/** A file's language is the first whose `pathPattern` matches its lowercased path, with `/` prepended. */
const LANGUAGES: readonly Language[] = [
  {
    pathPattern: /\.[cm]?ts$/,
    interpreterPattern: /^(deno|bun|tsx|ts-node)$/,
    name: 'typescript',
    ...JAVASCRIPT_RULES,
  },
  // This grammar also parses JavaScript, and most Flow type annotations.
  {
    pathPattern: /\.([cm]?js|[jt]sx)$|\/jakefile$/,
    interpreterPattern: /^(node|nodejs|zx)$/,
    name: 'tsx',
    ...JAVASCRIPT_RULES,
  },
  {
    pathPattern: /\.py[iw]?$|\/(sconstruct|sconscript|wscript)$/,
    interpreterPattern: /^(python|pypy|uv|pipx)$/,
    name: 'python',
    definitions: {
      ...mapNodeTypes('function_definition class_definition', getNameField),
      assignment: createBindingExtractor('left', 'right'),
    },
    variables: {
      globals: mapNodeTypes('assignment type_alias_statement', createFieldNamesExtractor('left')),
      localScopeNodeTypes: ['function_definition'],
    },
    wrapperNodeTypes: splitWords('decorated_definition expression_statement'),
    stringNodeTypes: ['string'],
    isIndentableString: isPythonDocstring,
    whitespace: {
      freeIndentNodeTypes: splitWords(
        `argument_list parameters parenthesized_expression tuple list set dictionary generator_expression
        list_comprehension set_comprehension dictionary_comprehension import_from_statement subscript`,
      ),
    },
    diagnostics: {
      diagnosticScope: 'all',
      unsupportedSyntaxPattern: /^\s*(lazy |(class|def|type) \w+\[.*=|\w+ = .*[=,] \*[[(])|\{[^{}]*:=/,
      rules: [checkIndentation, createMissingHandlerRule('except')],
    },
  },
  {
    pathPattern: /\.go$/,
    name: 'go',
    definitions: {
      ...mapNodeTypes('function_declaration type_spec type_alias method_elem', getNameField),
      method_declaration: getGoMethodName,
      var_spec: createBindingExtractor('name', 'value'),
      short_var_declaration: createBindingExtractor('left', 'right'),
      expression_statement: createTestTitleExtractor(/^(\w+\.Run|Describe|Context|It)\(/),
    },
    variables: {
      globals: mapNodeTypes('var_spec const_spec field_declaration', getNameFields),
      localScopeNodeTypes: ['block'],
    },
    wrapperNodeTypes: splitWords('type_declaration var_declaration const_declaration'),
    stringNodeTypes: splitWords('raw_string_literal interpreted_string_literal rune_literal'),
    whitespace: {},
    diagnostics: {
      diagnosticScope: 'all',
      unsupportedSyntaxPattern: /\bnew\(|^func \(.*\) \w+\[|^const \(.*\)/,
      rules: [
        checkTrailingComma,
        createInvalidParentRule(/(_statement|short_var_declaration) in source_file/),
      ],
    },
  },
  {
    pathPattern: /\.rs$/,
    name: 'rust',
    definitions: {
      ...mapNodeTypes(
        'function_item function_signature_item struct_item enum_item union_item trait_item type_item macro_definition',
        getNameField,
      ),
      mod_item: getNameIfHasBody,
      impl_item: getRustImplName,
    },
    variables: {
      members: mapNodeTypes(
        'const_item static_item field_declaration enum_variant associated_type mod_item',
        getNameFields,
      ),
    },
    attributePattern: /^attribute_item |_comment (\/\/\/|\/\*\*)/,
    stringNodeTypes: splitWords('string_literal raw_string_literal char_literal'),
    whitespace: {},
    diagnostics: {
      diagnosticScope: 'all',
      unsupportedSyntaxPattern: joinPatterns(
        /\b(unsafe extern|safe (fn|static)|macro \w|trait \w+(<.*>)? =|(impl|~) ?const|(try|str)!|where ?[;(])/,
        /[$~]|[{,] *#\[|^\s*(#\[(?!derive|test)|pub type \w+;)/,
      ),
      rules: [
        createOrphanKeywordRule(/^else\b/, /identifier in (?!token_tree)/),
        createInvalidParentRule(/^let_declaration in (source_file|declaration_list)/),
      ],
    },
  },
  {
    pathPattern: /\.java$/,
    name: 'java',
    definitions: mapNodeTypes(
      `class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration
      method_declaration constructor_declaration compact_constructor_declaration`,
      getNameField,
    ),
    variables: {
      members: {
        ...mapNodeTypes('field_declaration constant_declaration', getDeclaratorNames),
        ...mapNodeTypes('enum_constant annotation_type_element_declaration', getNameFields),
      },
    },
    stringNodeTypes: splitWords('string_literal character_literal'),
    whitespace: {},
    diagnostics: {
      diagnosticScope: 'all',
      unsupportedSyntaxPattern:
        /\bimport module |\bcase (final |.* _\b)|\b(case|instanceof) \w+\.[\w.]+\(|^\s*(super|this)\(|@\w+ ?\.\.\./,
      rules: [createInvalidParentRule(/_statement in program/), createMissingHandlerRule('catch')],
    },
  },
  {
    pathPattern: /\.([ch](pp|xx|\+\+)?|cc|hh|inl|ipp|tpp|cuh?|ino)$/,
    name: 'cpp',
    // Macros that export a name, or that open or close a namespace.
    maskedTextPattern: new RegExp(
      joinPatterns(
        /(?<=\b(?:class|struct) )[A-Z][A-Z\d_]{2,}(?= \w+(?: final)? *(?:\{|: |$))/,
        /^[ \t]*[A-Z\d_]*(?:EXPORT|EXTERN|API|INLINE|PUBLIC)[A-Z\d_]*(?= \w+[ *&:<(])/,
        /^[ \t]*(?:[A-Z\d_]*(?:BEGIN|START|END)_(?:CPP_)?(?:NAMESPACE|DECLS)\w*|\w*NAMESPACE_(?:BEGIN|END|OPEN|CLOSE)|Q_OBJECT)$/,
        // All but the last number in a row of a table. Error recovery is quadratic in the length of a list.
        /^[ \t]*(?:-?\d[\w.]*, *){3,}(?=-?\d[\w.]*,?$)/,
        // Any other macro before a function's return type.
        /^[ \t]*[A-Z_][A-Z\d_]{3,}(?= (?:static |virtual |const )*[\w:<>]+[ *&]+(?:__\w+ )?\w+\()/,
        // Qt's keywords.
        /(?<=\b(?:public|protected|private) +)(?:slots|Q_SLOTS)(?= *:)|^[ \t]*(?:signals|Q_SIGNALS) *:(?!:)/,
        /\bQ_(?:INVOKABLE|SIGNAL|SLOT|GADGET)\b|^[ \t]*Q_(?:PROPERTY|ENUMS?|FLAGS?|DECLARE_\w+|DISABLE_\w+)\(.*\)$/,
        // A macro around a function's return type, and its closing parenthesis.
        /(?<=^[ \t]*(?:static |extern )?)[A-Z]\w*[A-Z]\((?=[\w *]+\)[ \t]+\**[a-z_A-Z]\w*[a-z]\w* ?\()/,
        /\)(?<=^[ \t]*(?:static |extern )?[A-Z]\w*[A-Z]\([\w *]+\))(?=[ \t]+\**[a-z_A-Z]\w*[a-z]\w* ?\()/,
        /^\w*(?:API|API_FUNC|PUBLIC|EXPORT|LOCAL|INLINE|_DECLARE)\((?=[\w *]+\)$)/,
        /\)$(?<=^\w*(?:API|API_FUNC|PUBLIC|EXPORT|LOCAL|INLINE|_DECLARE)\([\w *]+\))/,
      ),
      'gm',
    ),
    hasPreprocessor: true,
    definitions: {
      ...mapNodeTypes(
        'class_specifier struct_specifier union_specifier enum_specifier namespace_definition',
        getNameIfHasBody,
      ),
      ...mapNodeTypes('function_definition type_definition declaration field_declaration', getDeclaratorName),
      ...mapNodeTypes('alias_declaration concept_definition', getNameField),
    },
    variables: {
      globals: { declaration: getDeclaredVariables },
      members: {
        ...mapNodeTypes('field_declaration type_definition', getDeclaredVariables),
        ...mapNodeTypes('enumerator preproc_def preproc_function_def', getNameFields),
      },
      localScopeNodeTypes: ['compound_statement'],
    },
    wrapperNodeTypes: splitWords('template_declaration linkage_specification friend_declaration'),
    stringNodeTypes: splitWords('string_literal raw_string_literal char_literal'),
    whitespace: { textNodeTypes: splitWords('preproc_def preproc_function_def preproc_call') },
    diagnostics: CPP_DIAGNOSTICS,
  },
  {
    pathPattern: /\.csx?$/,
    name: 'c-sharp',
    hasPreprocessor: true,
    definitions: {
      ...mapNodeTypes(
        `namespace_declaration class_declaration struct_declaration interface_declaration enum_declaration
        record_declaration delegate_declaration method_declaration constructor_declaration local_function_statement`,
        getNameField,
      ),
      ...mapNodeTypes(
        'operator_declaration conversion_operator_declaration indexer_declaration destructor_declaration',
        getSpecialMemberName,
      ),
      property_declaration: getNameIfMultiline,
    },
    variables: {
      members: {
        ...mapNodeTypes('field_declaration event_field_declaration', getDeclaratorNames),
        ...mapNodeTypes('property_declaration event_declaration enum_member_declaration', getNameFields),
      },
    },
    stringNodeTypes: splitWords(
      'string_literal verbatim_string_literal raw_string_literal interpolated_string_expression character_literal',
    ),
    whitespace: {},
    diagnostics: {
      diagnosticScope: 'all',
      unsupportedSyntaxPattern: joinPatterns(
        /^\s*#\s*(if|el|endif|:)|(?<![\w>\]?]|new )\[\]|(return|in) \[|[?)] ?\[|\?\.[\w.]+ [-+]?= |\*\(/,
        /\b(extension ?[(<]|allows ref|scoped |ref readonly|partial \w+\(|operator \W+=|params |is (not )?\[)|\.\. ?(var |\{)/,
      ),
      unbalancedTextPattern: PREPROCESSOR_ALTERNATIVE,
      rules: [createInvalidParentRule(/^block in global_statement/), createMissingHandlerRule('catch')],
    },
  },
  {
    pathPattern: /(?<!\.blade)\.(php\d?|phtml)$/,
    interpreterPattern: /^php$/,
    name: 'php',
    definitions: {
      ...mapNodeTypes(
        'function_definition method_declaration class_declaration interface_declaration trait_declaration enum_declaration',
        getNameField,
      ),
      namespace_definition: getNameIfHasBody,
      expression_statement: createTestTitleExtractor(/^(describe|it|test)\(/),
    },
    variables: {
      globals: { assignment_expression: createFieldNamesExtractor('left') },
      members: {
        ...mapNodeTypes('const_declaration property_declaration', createChildNamesExtractor(/_element$/)),
        ...mapNodeTypes('enum_case property_promotion_parameter', getNameFields),
        function_call_expression: getPhpDefinedName,
      },
      localScopeNodeTypes: splitWords(
        'function_definition method_declaration anonymous_function arrow_function',
      ),
    },
    wrapperNodeTypes: ['expression_statement'],
    stringNodeTypes: splitWords(
      'string encapsed_string heredoc nowdoc shell_command_expression text_interpolation text',
    ),
    isIndentableString: ({ type }) => type === 'text' || type === 'text_interpolation',
    // Outside the PHP tags, even a blank line is output.
    whitespace: { outputNodeType: 'text', significantLinePattern: /<\?|\?>|^\s*$/ },
    diagnostics: {
      diagnosticScope: 'all',
      unsupportedSyntaxPattern:
        /\bclone ?\(.*,|\((void|set)\)|new readonly|final (public|protected) (?!function|static)|\)[&|]|\$\w+\[[a-z]+\]/,
      rules: [createMissingHandlerRule('catch')],
    },
  },
  {
    pathPattern: /\.(rb|rake|gemspec|podspec|ru)$|\/(gem|rake|pod|vagrant|guard|brew|fast|cap)file$/,
    interpreterPattern: /^j?ruby$/,
    name: 'ruby',
    definitions: {
      ...mapNodeTypes('method singleton_method class module', getNameField),
      call: createTestTitleExtractor(
        /^(RSpec\.)?([xf]?(describe|context|it)|specify|test|feature|scenario|shared_examples\w*|task)[ (]/,
      ),
    },
    variables: {
      globals: {
        assignment: createFieldNamesExtractor('left'),
        alias: getNameFields,
        call: getRubyAttributeNames,
      },
      localScopeNodeTypes: splitWords('method singleton_method do_block block'),
    },
    wrapperNodeTypes: splitWords('argument_list call'),
    attributePattern: /^call sig\b/,
    stringNodeTypes: splitWords('string heredoc_body subshell regex'),
    interpolationNodeTypes: ['interpolation'],
    diagnostics: {
      diagnosticScope: 'all',
      unsupportedSyntaxPattern: /\bdef .* = \w+ |\s\?\w/,
      closingKeywords: ['end'],
      rules: [createOrphanKeywordRule(/^(end|else|elsif|when|rescue|ensure)\b/, /^identifier /)],
    },
  },
  {
    pathPattern: /\.(ba)?sh$|\/(\.(bashrc|bash_\w+|profile|envrc)|pkgbuild)$/,
    interpreterPattern: /^(ba|da|a)?sh$/,
    name: 'bash',
    // The grammar parses these keywords as commands, and a following compound command as their arguments.
    maskedTextPattern:
      /(?:\btime(?: -p)?|\bcoproc(?: \w+)?|(?<!\S)!)(?= +(?:\{|(?:for|while|until|if|case)\b))/g,
    definitions: { function_definition: getNameField },
    variables: {
      globals: { variable_assignment: getShellVariableName },
      localScopeNodeTypes: ['function_definition'],
    },
    wrapperNodeTypes: ['declaration_command'],
    stringNodeTypes: splitWords('string raw_string ansi_c_string heredoc_body heredoc_end'),
    interpolationNodeTypes: ['command_substitution'],
    diagnostics: {
      diagnosticScope: 'rules',
      hasNoCommas: true,
      unsupportedSyntaxPattern: /^\s*\w+=\S* \d?>/,
      unbalancedTextPattern: /[()]/g,
      closingKeywords: splitWords('fi done esac }'),
      rules: [
        checkEmptyBlock,
        createOrphanKeywordRule(/^((fi|done|esac|then|do|else|elif)\b|\})/, /^word in command_name/),
      ],
    },
  },
  {
    pathPattern: /\.css$/,
    name: 'css',
    stringNodeTypes: ['string_value'],
    // In a selector, a space is the descendant combinator.
    whitespace: {
      optionalSpacePattern: /^[{};,>~!:(]|[{};,>~!)]$/,
      significantLinePattern: /[#@]\{|url\(\s*[^\s"']/i,
    },
    definitions: mapNodeTypes(
      'rule_set media_statement supports_statement keyframes_statement at_rule',
      getBlockHeader,
    ),
    variables: { members: { rule_set: getCssSelectors, declaration: getCustomPropertyName } },
    diagnostics: { diagnosticScope: 'none' },
  },
  { pathPattern: /\.scss$/, format: 'scss' },
  { pathPattern: /\.less$/, format: 'less' },
  { pathPattern: /\.(md|markdown|mdx)$/, format: 'markdown' },
  {
    pathPattern:
      /\.(jsonc|code-workspace|code-snippets)$|\/\.(eslint|babel|swc|jshint|hint)rc(\.json)?$|\/\.(vscode|devcontainer|zed)\/.*\.json$|\/\.?([jt]sconfig|devcontainer|deno|turbo|nx|rush|tslint|tsdoc|typedoc|api-extractor|appsettings|launchsettings|settings|keybindings|cspell|oxlintrc|pyrightconfig|wrangler|renovate|language-configuration)\b[^/]*\.json$/,
    format: 'jsonc',
  },
  {
    pathPattern: /\.(json|webmanifest|geojson|jsonld|avsc)$|\/(composer|pipfile|flake)\.lock$/,
    format: 'json',
  },
  { pathPattern: /\.(ya?ml|cff)$|\/\.clang-(format|tidy)$/, format: 'yaml' },
  { pathPattern: /\.ipynb$/, format: 'notebook', allowsLargeFiles: true },
  { pathPattern: /\.toml$|\/(pipfile|(cargo|poetry|uv|pdm)\.lock)$/, format: 'toml' },
  { pathPattern: /\.re?st$/, format: 'rst' },
  { pathPattern: /\.vue$/, format: 'vue' },
  { pathPattern: /\.svelte$/, format: 'svelte' },
  { pathPattern: /\.html?$/, format: 'html' },
  {
    pathPattern:
      /\.(xml|xsd|xslt?|xhtml|svg|wsdl|plist|entitlements|storyboard|xib|a?xaml|resx|nuspec|(cs|fs|vb|vcx)proj|props|targets|xlf|xliff)$|\/(app|web|nuget|packages)\.config$/,
    format: 'xml',
  },
  { pathPattern: /\.ps[md]?1$/, interpreterPattern: /^pwsh$/, format: 'powershell' },
  { pathPattern: /\.kt$/, ...KOTLIN },
  { pathPattern: /\.kts$/, interpreterPattern: /^kotlin$/, ...KOTLIN_SCRIPT },
  { pathPattern: /\.(scala|sbt)$/, interpreterPattern: /^scala(-cli)?$/, ...SCALA },
  { pathPattern: /\.(lua|rockspec)$/, interpreterPattern: /^lua(jit)?$/, ...LUA },
  { pathPattern: /\.exs?$/, interpreterPattern: /^elixir$/, ...ELIXIR },
  { pathPattern: /\.zig$/, ...ZIG },
  { pathPattern: /\.(hcl|tf|tfvars|tofu|nomad)$/, ...HCL },
  { pathPattern: /\.swift$/, interpreterPattern: /^swift$/, ...SWIFT },
  { pathPattern: /\.dart$/, interpreterPattern: /^dart$/, ...DART },
]

/** Captures the program of a shebang, after `env` and its options and variables, and without a version number. */
const SHEBANG_PATTERN =
  /^#![ \t]*(?:\S*\/)?(?:env(?:[ \t]+(?:-\S+|\w+=\S*))*[ \t]+(?:\S*\/)?)?([a-z-]*[a-z])[\d.]*(?:\s|$)/
const MAX_SHEBANG_LENGTH = 256

/**
 * Returns the language that the name of a file implies. For a name without an extension, returns the
 * languages that have an `interpreterPattern`.
 */
export function findPossibleLanguages(path: string): Language[] {
  const normalizedPath = `/${path.replaceAll('\\', '/').toLowerCase()}`
  const language = LANGUAGES.find(({ pathPattern }) => pathPattern.test(normalizedPath))
  if (language) return [language]
  return /\/\.?[^/.]+$/.test(normalizedPath)
    ? LANGUAGES.filter(({ interpreterPattern }) => interpreterPattern)
    : []
}

/**
 * Determines the language from the file's name or its shebang, or returns undefined if it has no parser.
 * @param getText Returns at least the first line. Called only if the name does not determine the language.
 */
export function findLanguage(path: string, getText?: () => string): Language | undefined {
  const languages = findPossibleLanguages(path)
  if (languages.length <= 1) return languages[0]
  const interpreter = SHEBANG_PATTERN.exec(getText?.().slice(0, MAX_SHEBANG_LENGTH) ?? '')?.[1] ?? ''
  return languages.find(({ interpreterPattern }) => interpreterPattern?.test(interpreter))
}
