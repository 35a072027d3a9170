// The source files of the pinned packages. A package's directory is named `tuning-…` or `reported-…`.
import { readdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { listFiles, readNormalizedText } from '../slips/corpus.ts'
import { runCommand } from '../slips/reference-parsers/adapters.ts'

export const PACKAGES_DIRECTORY = join(import.meta.dirname, 'corpus', 'node_modules')

/** Few npm packages contain Go, so the reported set has these packages of this release's standard library. */
export const GO_VERSION = 'go1.26.3'
const GO_PACKAGES = [
  'encoding',
  'fmt',
  'go/printer',
  'net/http',
  'regexp',
  'strconv',
  'syscall',
  'text',
  'time',
]

const PATH_PATTERNS = {
  Python: /\.py$/,
  TypeScript: /(?<!\.d)\.tsx?$/,
  Go: /\.go$/,
  Java: /\.java$/,
  C: /\.c$/,
  shell: /\.(ba)?sh$/,
  PHP: /\.php$/,
  Vue: /\.vue$/,
  CSS: /(?<![.-](min|rtl))\.css$/,
}

export type Language = keyof typeof PATH_PATTERNS
export const LANGUAGES = Object.keys(PATH_PATTERNS) as Language[]

export interface SourceFile {
  readonly language: Language
  readonly package: string
  readonly path: string
  readonly text: string
}

const MAX_FILE_LENGTH = 200_000
const SHELL_SHEBANG = /^#!.*\b(ba)?sh\n/

function findPackageDirectories(setName: string): Map<string, string> {
  const names = readdirSync(PACKAGES_DIRECTORY).filter((name) => name.startsWith(`${setName}-`))
  const directories = new Map(
    names.sort().map((name) => [name, realpathSync(join(PACKAGES_DIRECTORY, name))]),
  )
  const { succeeded: hasGo, output: goRoot } = runCommand(['go', 'env', 'GOROOT'])
  if (setName === 'reported' && hasGo)
    for (const name of GO_PACKAGES) directories.set(`go/${name}`, join(goRoot.trim(), 'src', name))
  return directories
}

/** Returns the files of the set `tuning` or `reported`, without duplicates. */
export function loadFiles(setName: string): SourceFile[] {
  const filesByText = new Map<string, SourceFile>()
  for (const [name, directory] of findPackageDirectories(setName)) {
    for (const path of listFiles(directory)) {
      const languageByPath = LANGUAGES.find((candidate) => PATH_PATTERNS[candidate].test(path))
      if (!languageByPath && /\.[^/]*$/.test(path)) continue
      const text = readNormalizedText(join(directory, path))
      const language = languageByPath ?? (SHELL_SHEBANG.test(text) ? 'shell' : undefined)
      if (language && text.length <= MAX_FILE_LENGTH)
        filesByText.set(text, { language, package: name, path, text })
    }
  }
  return [...filesByText.values()]
}
