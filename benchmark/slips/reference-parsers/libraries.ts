// The reference parsers that are npm packages.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { transformSync } from 'esbuild'
import { PACKAGES_DIRECTORY } from '../corpus.ts'
import { createLibraryParser, getVerdict, type ReferenceParser, type Verdict } from './adapters.ts'

const requireFromCorpus = createRequire(join(PACKAGES_DIRECTORY, 'any.js'))

/** Matches Babel's name resolution errors, which are not syntax errors. */
const NAME_ERROR_PATTERN =
  /Redeclaration|Duplicate|ParamDupe|ModuleExportUndefined|InvalidPrivateFieldResolution|Super/

function parseScript(text: string, path: string): boolean {
  const types = /\.[cm]?tsx?$/.test(path) ? ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }] : 'flow'
  const plugins = [types, 'decorators-legacy', ...(/ts$/.test(path) ? [] : ['jsx'])]
  const options = {
    sourceType: 'unambiguous',
    errorRecovery: true,
    allowReturnOutsideFunction: true,
    plugins,
  }
  const errors: { reasonCode: string }[] = requireFromCorpus('@babel/parser').parse(text, options).errors
  return errors.every(({ reasonCode }) => NAME_ERROR_PATTERN.test(reasonCode))
}

export const prism: ReferenceParser = {
  name: 'Prism',
  async validate(cases) {
    const { loadPrism } = await import(
      pathToFileURL(join(PACKAGES_DIRECTORY, '@ruby/prism/src/index.js')).href
    )
    const parse: (text: string) => { errors: unknown[] } = await loadPrism()
    return cases.map(({ text }) => getVerdict(() => parse(text).errors.length === 0))
  },
}

/** Ignores an undefined alias, which is not a syntax error. */
function loadYaml(text: string): void {
  try {
    requireFromCorpus('js-yaml').loadAll(text)
  } catch (error) {
    if (!String(error).includes('unidentified alias')) throw error
  }
}

function parseCss(text: string): boolean {
  const { warnings } = transformSync(text, { loader: 'css', logLevel: 'silent' })
  return warnings.every(({ id }) => id !== 'css-syntax-error')
}

/** Sass has no API for parsing alone. It parses a whole text first, and then fails on the prepended line. */
function parseScss(text: string): boolean {
  try {
    const sass = requireFromCorpus('sass')
    sass.compileString(`$stop: $undefined;\n${text}`, { logger: sass.Logger.silent })
    return false
  } catch (error) {
    return String(error).includes('Undefined variable')
  }
}

/** Without imports, Less calls the callback synchronously. */
function parseLess(text: string): boolean {
  let isValid = false
  requireFromCorpus('less').parse(text, { processImports: false, quiet: true }, (error: unknown) => {
    isValid = !error
  })
  return isValid
}

const STYLE_PARSERS: Record<string, (text: string) => boolean> = {
  css: parseCss,
  scss: parseScss,
  less: parseLess,
}

interface VueBlock {
  readonly content: string
  readonly lang?: string
}

/** Vue's parser checks the template and its expressions, and returns the other blocks unparsed. */
function parseVue(text: string): boolean {
  const { errors, descriptor } = requireFromCorpus('@vue/compiler-sfc').parse(text, { sourceMap: false })
  const scripts: VueBlock[] = [descriptor.script, descriptor.scriptSetup].filter(Boolean)
  const styles: VueBlock[] = descriptor.styles
  return (
    errors.length === 0 &&
    scripts.every(({ content, lang = 'js' }) => parseScript(content, `script.${lang}`)) &&
    styles.every(({ content, lang = 'css' }) => STYLE_PARSERS[lang]?.(content) ?? true)
  )
}

/** Ignores a name that is declared twice, which is not a syntax error. */
function parseSvelte(text: string): void {
  try {
    requireFromCorpus('svelte/compiler').parse(text, { modern: true })
  } catch (error) {
    if (!String(error).includes('has already been declared')) throw error
  }
}

const EMBEDDED_CODE_PATTERN =
  /<!--.*?-->|<(script|style)(?: type=["'](?:module|text\/javascript|text\/css)["'])?>(.*?)<\/\1>/gs

/** Tests whether the inline scripts and styles of an HTML page are valid. */
export function hasValidEmbeddedCode(html: string): boolean {
  return html
    .matchAll(EMBEDDED_CODE_PATTERN)
    .every(
      ([, tagName, code = '']) =>
        getVerdict(() => (tagName === 'script' ? parseScript(code, 'script.js') : parseCss(code))) ===
        'valid',
    )
}

export const hcl2json: ReferenceParser = {
  name: 'hcl2json',
  async validate(cases) {
    const { parse } = requireFromCorpus('@cdktf/hcl2json')
    const verdicts: Verdict[] = []
    for (const { file, text } of cases)
      verdicts.push(
        await parse(file.path, text).then(
          () => 'valid',
          () => 'broken',
        ),
      )
    return verdicts
  },
}

export const babel = createLibraryParser('Babel', parseScript)
export const phpParser = createLibraryParser('php-parser', (text) =>
  new (requireFromCorpus('php-parser'))({}).parseCode(text),
)
export const esbuild = createLibraryParser('esbuild', parseCss)
export const sass = createLibraryParser('Sass', parseScss)
export const less = createLibraryParser('Less', parseLess)
export const jsonParse = createLibraryParser('JSON.parse', (text) => void JSON.parse(text))
export const jsYaml = createLibraryParser('js-yaml', loadYaml)
export const vue = createLibraryParser('Vue', parseVue)
export const svelte = createLibraryParser('Svelte', parseSvelte)
export const luaparse = createLibraryParser('luaparse', (text) =>
  requireFromCorpus('luaparse').parse(text, { luaVersion: '5.3' }),
)
export const scalameta = createLibraryParser(
  'Scalameta',
  (text) => !requireFromCorpus('scalameta-parsers').parseSource(text, { dialect: 'Scala213' }).error,
)
