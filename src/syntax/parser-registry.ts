import type { LanguageParser } from './document.ts'
import type { MarkupDialect } from './formats/markup/scanner.ts'
import type { StylesheetDialect } from './formats/stylesheet-statements.ts'
import { type FormatName, findLanguage, type Language } from './languages.ts'
import type { ParserOptions } from './parser-options.ts'
import { createTreeSitterParser } from './tree-sitter/parser.ts'
import { TreeSitterRuntime } from './tree-sitter/runtime.ts'

/** Loads the parser of the files that have `extension`. */
type LoadParser = (extension: string) => Promise<LanguageParser>
type FormatLoader = (loadParser: LoadParser) => Promise<LanguageParser>

const createMarkupLoader =
  (dialect: MarkupDialect): FormatLoader =>
  async (loadParser) =>
    (await import('./formats/markup/markup.ts')).createMarkupParser(dialect, loadParser)

const createStylesheetLoader =
  (dialect: StylesheetDialect): FormatLoader =>
  async (loadParser) =>
    (await import('./formats/stylesheet.ts')).createStylesheetParser(dialect, await loadParser('css'))

const FORMAT_LOADERS: Record<FormatName, FormatLoader> = {
  html: createMarkupLoader('html'),
  json: async () => (await import('./formats/json.ts')).createJsonParser('json'),
  jsonc: async () => (await import('./formats/json.ts')).createJsonParser('jsonc'),
  less: createStylesheetLoader('less'),
  markdown: async () => (await import('./formats/markdown.ts')).markdownParser,
  notebook: async () => (await import('./formats/notebook.ts')).notebookParser,
  powershell: async () => (await import('./formats/powershell.ts')).powershellParser,
  rst: async () => (await import('./formats/restructured-text.ts')).restructuredTextParser,
  scss: createStylesheetLoader('scss'),
  svelte: createMarkupLoader('svelte'),
  toml: async () => (await import('./formats/toml.ts')).tomlParser,
  vue: createMarkupLoader('vue'),
  xml: createMarkupLoader('xml'),
  yaml: async () => (await import('./formats/yaml.ts')).yamlParser,
}

/** The loaded parser of each language. */
export class ParserRegistry {
  readonly #options: ParserOptions
  readonly #parsers = new Map<Language, LanguageParser>()
  #runtime: TreeSitterRuntime | undefined

  constructor(options: ParserOptions) {
    this.#options = options
  }

  /** The size of the WebAssembly heap, which never shrinks. */
  get heapBytes(): number {
    return this.#runtime?.heapBytes ?? 0
  }

  get(language: Language): LanguageParser | undefined {
    return this.#parsers.get(language)
  }

  /** Calls must not overlap, because tree-sitter links every grammar into shared tables. */
  async load(language: Language): Promise<LanguageParser> {
    const parser = this.#parsers.get(language) ?? (await this.#createParser(language))
    this.#parsers.set(language, parser)
    return parser
  }

  #loadByExtension(extension: string): Promise<LanguageParser> {
    const language = findLanguage(`embedded.${extension}`)
    if (!language) throw new RangeError(`No language has the extension "${extension}".`)
    return this.load(language)
  }

  async #createParser(language: Language): Promise<LanguageParser> {
    if ('format' in language)
      return FORMAT_LOADERS[language.format]((extension) => this.#loadByExtension(extension))
    this.#runtime ??= await TreeSitterRuntime.create(this.#options)
    return createTreeSitterParser(this.#runtime, language)
  }
}
