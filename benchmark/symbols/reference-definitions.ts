// Lists the definitions of a file with tools that share no code with the product.
import { getItem } from '../../test/support/lookup.ts'
import type { FileChange, Language } from '../slips/corpus.ts'
import { runCtags, type Tag } from './ctags.ts'
import { findScalaDefinitions, findScriptDefinitions, findYamlKeys } from './parser-definitions.ts'

export interface ReferenceDefinition {
  readonly file: FileChange
  /** The `symbol` argument that selects the definition. */
  readonly name: string
  readonly kind: string
  readonly lineIndex: number
}

type DefinitionFinder = (files: readonly FileChange[]) => ReferenceDefinition[]

/** The kinds of tag that define nothing in the file: package clauses, imports, parameters and similar. */
const IGNORED_KINDS: Record<string, readonly string[]> = {
  Python: ['namespace', 'unknown'],
  Go: ['package', 'packageName', 'anonMember'],
  Java: ['package'],
  Kotlin: ['package'],
  PHP: ['namespace', 'alias'],
  Sh: ['heredoc'],
  SCSS: ['module', 'namespace', 'parameter'],
  Markdown: ['footnote', 'hashtag'],
  // Each key is reported a second time as a qualified key.
  TOML: ['qkey'],
}
const VARIABLE_KIND_PATTERN = /^(variable|constant|var|const|field|property)$/
const FUNCTION_KIND_PATTERN = /^(function|func|method|generator|getter|setter|member|mixin)$/

/**
 * Ctags gives no scope to a variable in an anonymous function, so its indentation determines whether it is
 * local.
 */
const isLocalVariable = ({ kind, scopeKind, pattern = '' }: Tag): boolean =>
  VARIABLE_KIND_PATTERN.test(kind) &&
  (scopeKind ? FUNCTION_KIND_PATTERN.test(scopeKind) : /^\/\^\s+\$/.test(pattern))

/** Ctags reports `TEST(Suite, Name) {` as a function `TEST` with no return type. */
const isMacroCall = ({ kind, name, typeref, scopeKind }: Tag): boolean =>
  /^(function|prototype)$/.test(kind) && /^[A-Z][A-Z\d_]+$/.test(name) && !typeref && scopeKind !== 'class'

/** Ctags reports Kotlin's lambdas, their parameters and loop variables as methods. */
const isKotlinLambda = ({ kind, name, pattern = '' }: Tag): boolean =>
  name === '<lambda>' || (kind === 'method' && !/\bfun\b/.test(pattern))

const FALSE_TAG_TESTS: Record<string, (tag: Tag) => boolean> = {
  C: isMacroCall,
  'C++': isMacroCall,
  Kotlin: isKotlinLambda,
}

/** A key of a data file is requested by its path. Returns undefined for an array element, which has no path. */
function getRequestedName(parserName: string, { name, kind, scope, pattern = '' }: Tag): string | undefined {
  const inlineTableName =
    parserName === 'TOML' && kind === 'key' && /^\/\^([\w.-]+) *= *\{/.exec(pattern)?.[1]
  if (inlineTableName && inlineTableName !== name) return `${inlineTableName}.${name}`
  // `symbol` interprets a numeric value as a line number.
  if (parserName !== 'JSON') return /^\d+$/.test(name) ? undefined : name
  const path = scope ? `${scope}.${name}` : name
  return /(^|\.)\d+(\.|$)/.test(path) ? undefined : path
}

function createCtagsFinder(parserName: string): DefinitionFinder {
  return (files) =>
    runCtags(
      parserName,
      files.map(({ newText }) => newText),
    ).flatMap((tags, index) =>
      tags.flatMap((tag) => {
        const name = getRequestedName(parserName, tag)
        const isIgnored = tag.extras?.includes('anonymous') || IGNORED_KINDS[parserName]?.includes(tag.kind)
        if (!name || isIgnored || isLocalVariable(tag)) return []
        if (FALSE_TAG_TESTS[parserName]?.(tag)) return []
        return { file: getItem(files, index), name, kind: tag.kind, lineIndex: tag.line - 1 }
      }),
    )
}

/** For a language in which Ctags finds no definitions. The first group of each of `patterns` captures a name on one line. */
function createPatternFinder(...patterns: RegExp[]): DefinitionFinder {
  return (files) =>
    files.flatMap((file) =>
      file.newText
        .replace(/\/\*[\s\S]*?\*\/|"""[\s\S]*?"""/g, (text) => text.replace(/./g, ''))
        .split('\n')
        .flatMap((lineText, lineIndex) => {
          const name = patterns.map((pattern) => pattern.exec(lineText)?.[1]).find((match) => match)
          return name ? { file, name, kind: 'pattern', lineIndex } : []
        }),
    )
}

const findInScripts: DefinitionFinder = (files) => files.flatMap(findScriptDefinitions)

export const DEFINITION_FINDERS: Record<Language, DefinitionFinder> = {
  JavaScript: findInScripts,
  TypeScript: findInScripts,
  TSX: findInScripts,
  Python: createCtagsFinder('Python'),
  Go: createCtagsFinder('Go'),
  Rust: createCtagsFinder('Rust'),
  Java: createCtagsFinder('Java'),
  C: createCtagsFinder('C'),
  'C++': createCtagsFinder('C++'),
  'C#': createCtagsFinder('C#'),
  PHP: createCtagsFinder('PHP'),
  Ruby: createCtagsFinder('Ruby'),
  shell: createCtagsFinder('Sh'),
  CSS: createCtagsFinder('CSS'),
  JSON: createCtagsFinder('JSON'),
  YAML: (files) => files.flatMap(findYamlKeys),
  Markdown: createCtagsFinder('Markdown'),
  Vue: findInScripts,
  Svelte: findInScripts,
  HTML: createCtagsFinder('HTML'),
  XML: createPatternFinder(/^\s*<[\w.:-]+ (?:(?:android:|x:)?(?:id|[nN]ame|Key)|Include)="([^"{]+)"/),
  TOML: createCtagsFinder('TOML'),
  Kotlin: createCtagsFinder('Kotlin'),
  Scala: (files) => files.flatMap(findScalaDefinitions),
  Lua: createCtagsFinder('Lua'),
  Elixir: createCtagsFinder('Elixir'),
  Zig: createPatternFinder(
    /^\s*(?:(?:pub|export|extern|inline) )*fn (\w+)/,
    /^(?:\s*pub )?(?:const|var) (\w+)/,
  ),
  HCL: createCtagsFinder('Terraform'),
  Swift: createPatternFinder(
    /^\s*(?:[@\w()]+ )*(?:func|class|struct|enum|protocol|actor|typealias) (?!func |var )(\w+)/,
    /^\s*(?:@\w+ )*(?:(?:public|private|fileprivate|internal|static|override|weak|lazy) )+(?:let|var) (\w+)/,
  ),
  Dart: createPatternFinder(
    /^(?:\w+ )*(?:class|enum|mixin|extension|typedef) (?!on )(\w+)/,
    /^(?: {2})?(?!return|await|throw|if|else|var|final|const)(?:[\w<>?,]+ )+(\w+)\(.*(?:\{|=>.*)$/,
  ),
  SCSS: createCtagsFinder('SCSS'),
  Less: createPatternFinder(/^(@[\w-]+):/, /^([.#][\w-]+)(?:\(.*\))? ?(?:when .*)?\{/),
  PowerShell: createCtagsFinder('PowerShell'),
}
