// Loads every file that differs between consecutive pinned releases of a package.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { getItem } from '../../test/support/lookup.ts'

export const PACKAGES_DIRECTORY = join(import.meta.dirname, 'corpus', 'node_modules')
/** The directory of the releases that are not npm packages. */
export const DOWNLOADS_DIRECTORY = join(import.meta.dirname, 'corpus', 'downloads')

const PATH_PATTERNS = {
  JavaScript: /\.([cm]?js|jsx)$/,
  TypeScript: /\.[cm]?ts$/,
  TSX: /\.tsx$/,
  Python: /\.py$/,
  Go: /\.go$/,
  Rust: /\.rs$/,
  Java: /\.java$/,
  C: /\.[ch]$/,
  'C++': /\.(cc|[ch]pp)$/,
  'C#': /\.cs$/,
  PHP: /\.php$/,
  Ruby: /\.(rb|podspec)$/,
  shell: /\.(ba)?sh$/,
  CSS: /\.css$/,
  JSON: /\.json$/,
  YAML: /\.ya?ml$/,
  Markdown: /\.md$/,
  Vue: /\.vue$/,
  Svelte: /\.svelte$/,
  HTML: /\.html$/,
  XML: /\.(xml|plist|csproj|vcxproj|props|targets|xaml)$/,
  TOML: /\.toml$/,
  Kotlin: /\.kts?$/,
  Scala: /\.scala$/,
  Lua: /\.lua$/,
  Elixir: /\.exs?$/,
  Zig: /\.zig$/,
  HCL: /\.(tf|hcl)$/,
  Swift: /\.swift$/,
  Dart: /\.dart$/,
  SCSS: /\.scss$/,
  Less: /\.less$/,
  PowerShell: /\.psm?1$/,
}

export type Language = keyof typeof PATH_PATTERNS
export const LANGUAGES = Object.keys(PATH_PATTERNS) as Language[]

/** These packages contribute only the listed languages. Every other package contributes all of its files. */
const LANGUAGES_BY_PACKAGE: Record<string, readonly Language[]> = {
  'autorest-powershell': ['PowerShell'],
  bootstrap: ['SCSS', 'Less'],
  bottleneck: ['Lua'],
  buefy: ['Vue'],
  bull: ['Lua'],
  'carbon-components-svelte': ['Svelte'],
  ecto: ['Elixir'],
  'element-ui': ['Vue', 'SCSS'],
  'flet-charts': ['Dart'],
  'flet-map': ['Dart'],
  'flet-video': ['Dart'],
  'ghostty-opentui': ['Zig'],
  nebari: ['HCL'],

  'react-native-screens': ['Kotlin', 'Swift', 'XML'],
  'react-native-vision-camera': ['Kotlin', 'Swift', 'XML'],
  'reveal-js': ['HTML'],
  'svelte-select': ['Svelte'],
  uikit: ['HTML', 'Less'],
  vexriscv: ['Scala'],
  ziglang: ['Zig'],
}

export interface FileChange {
  readonly language: Language
  readonly package: string
  /** The directory of the newer release. */
  readonly directory: string
  readonly path: string
  /** Empty for a file that the newer release added. */
  readonly oldText: string
  readonly newText: string
}

/**
 * Matches build output and dependencies. Compiled style sheets are not matched, because few packages contain
 * handwritten ones.
 */
const GENERATED_PATH_PATTERN =
  /(^|\/)(dist|build|build-module|build-types|node_modules|lib\/(commonjs|module|typescript))\/|[.-](min|rtl)\./
const MAX_FILE_LENGTH = 500_000
const MAX_LINE_LENGTH = 2000

/**
 * Returns the release directories in `root` by package, oldest first. Their names have the form
 * `name-1.2.0`.
 */
function findReleases(root: string): Map<string, string[]> {
  const names = readdirSync(root).filter((name) => /-\d+\.\d+\.\d+$/.test(name))
  names.sort((first, second) => first.localeCompare(second, 'en', { numeric: true }))
  return Map.groupBy(names, (name) => name.replace(/-[\d.]+$/, ''))
}

export function listFiles(directory: string): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort()
}

/** Returns the text of `file` without a BOM and with LF endings, or an empty string if it does not exist. */
export function readNormalizedText(file: string): string {
  return existsSync(file)
    ? readFileSync(file, 'utf8')
        .replace(/^\ufeff/, '')
        .replaceAll('\r\n', '\n')
        .replace(/[^\n]$/, '$&\n')
    : ''
}

function findChanges(name: string, oldDirectory: string, directory: string): FileChange[] {
  return listFiles(directory).flatMap((path) => {
    const language = LANGUAGES.find((candidate) => PATH_PATTERNS[candidate].test(path))
    if (!language || GENERATED_PATH_PATTERN.test(path)) return []
    if (LANGUAGES_BY_PACKAGE[name]?.includes(language) === false) return []
    const oldText = readNormalizedText(join(oldDirectory, path))
    const newText = readNormalizedText(join(directory, path))
    const isHandwritten = (text: string): boolean =>
      text.length <= MAX_FILE_LENGTH && text.split('\n').every((line) => line.length <= MAX_LINE_LENGTH)
    if (oldText === newText || newText === '' || !isHandwritten(oldText) || !isHandwritten(newText)) return []
    const isCpp = language === 'C' && /\w::\w|^(namespace|class|template)\b/m.test(newText)
    return { language: isCpp ? 'C++' : language, package: name, directory, path, oldText, newText }
  })
}

export function loadChanges(root: string): FileChange[] {
  return [...findReleases(root)].flatMap(([name, releases]) => {
    const directories = releases.map((release) => realpathSync(join(root, release)))
    return directories
      .slice(1)
      .flatMap((newDirectory, index) => findChanges(name, getItem(directories, index), newDirectory))
  })
}
