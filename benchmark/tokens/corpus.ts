// Loads every source or Markdown file that differs between consecutive pinned releases.
import { isUtf8 } from 'node:buffer'
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join, sep } from 'node:path'
import { getItem } from '../../test/support/lookup.ts'

export type FileKind = 'code' | 'markdown'

export interface FileChange {
  /** The pair of releases, such as `ajv 8.0.0 to 8.1.0`. */
  readonly release: string
  readonly path: string
  readonly kind: FileKind
  readonly oldText: string
  readonly newText: string
}

export interface Corpus {
  /** The versions of each package, oldest first. */
  readonly packages: Record<string, string[]>
  readonly changes: FileChange[]
  /** The number of excluded files, by reason. */
  readonly excluded: Record<string, number>
}

const ROOT = join(import.meta.dirname, '../corpus')
const INCLUDED_PATH_PATTERN = /\.(?:[cm]?[jt]s|py|md)$/
/** Build output and dependencies are not edited by hand. */
const GENERATED_PATH_PATTERN = /(?:^|\/)(?:dist|node_modules)\//
/** dsh's `read` truncates a longer line, so a model could not quote it. */
const MAX_LINE_LENGTH = 2000

/** Returns the versions of each package, from the dependency aliases of the form `name-1.2.0`. */
function readPinnedReleases(): Record<string, string[]> {
  const manifest: { dependencies: object } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const packages: Record<string, string[]> = {}
  for (const alias of Object.keys(manifest.dependencies)) {
    const [, name, version] = /^(.+)-(\d+\.\d+\.\d+)$/.exec(alias) ?? []
    if (name && version) packages[name] = [...(packages[name] ?? []), version]
  }
  for (const versions of Object.values(packages))
    versions.sort((first, second) => first.localeCompare(second, 'en', { numeric: true }))
  return packages
}

function getExclusionReason(oldBytes: Buffer, newBytes: Buffer): string | undefined {
  if (!isUtf8(oldBytes) || !isUtf8(newBytes)) return 'not UTF-8'
  const texts = [oldBytes.toString(), newBytes.toString()]
  if (texts.includes('')) return 'empty in one release'
  if (texts.some((text) => /\r|^\ufeff/.test(text))) return 'CR or BOM, which rows do not show'
  if (texts.some((text) => text.split('\n').some((line) => line.length > MAX_LINE_LENGTH)))
    return 'a line too long for the read of dsh'
  if (getItem(texts, 0).endsWith('\n') !== getItem(texts, 1).endsWith('\n'))
    return 'the final newline changes, which line formats cannot say'
  return undefined
}

export function loadCorpus(): Corpus {
  const corpus: Corpus = { packages: readPinnedReleases(), changes: [], excluded: {} }
  for (const [name, versions] of Object.entries(corpus.packages)) {
    const directories = versions.map((version) =>
      realpathSync(join(ROOT, 'node_modules', `${name}-${version}`)),
    )
    for (const [index, newDirectory] of directories.slice(1).entries()) {
      const oldDirectory = getItem(directories, index)
      const release = `${name} ${versions[index]} to ${versions[index + 1]}`
      const paths = readdirSync(oldDirectory, { recursive: true, encoding: 'utf8' })
      for (const path of paths.map((nativePath) => nativePath.replaceAll(sep, '/')).sort()) {
        if (
          !INCLUDED_PATH_PATTERN.test(path) ||
          GENERATED_PATH_PATTERN.test(path) ||
          !existsSync(join(newDirectory, path))
        )
          continue
        const oldBytes = readFileSync(join(oldDirectory, path))
        const newBytes = readFileSync(join(newDirectory, path))
        if (oldBytes.equals(newBytes)) continue
        const reason = getExclusionReason(oldBytes, newBytes)
        const kind = path.endsWith('.md') ? 'markdown' : 'code'
        if (reason) corpus.excluded[reason] = (corpus.excluded[reason] ?? 0) + 1
        else
          corpus.changes.push({
            release,
            path,
            kind,
            oldText: oldBytes.toString(),
            newText: newBytes.toString(),
          })
      }
    }
  }
  return corpus
}
