// Detects which files of a directory changed, by their content.
import { spawnSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** A digest by path. */
export type Snapshot = ReadonlyMap<string, string | undefined>

/** Matches build and test artifacts, which do not count as edits. */
const GENERATED_PATH_PATTERN = /(^|[\\/])(\.git|node_modules|__pycache__|\.\w+_cache|\.?venv|target)([\\/]|$)/

/** Returns undefined if `file` is missing, unreadable or not a regular file. */
export function tryReadFile(file: string): Buffer | undefined {
  try {
    return statSync(file).isFile() ? readFileSync(file) : undefined
  } catch {
    return undefined
  }
}

function listFiles(root: string, directory = ''): string[] {
  try {
    return readdirSync(join(root, directory), { withFileTypes: true }).flatMap((entry) => {
      const path = directory + entry.name
      return entry.isDirectory() && !GENERATED_PATH_PATTERN.test(path) ? listFiles(root, `${path}/`) : path
    })
  } catch {
    return []
  }
}

function listSourceFiles(directory: string): string[] {
  // The agent may have written the repository's settings, and this runs outside its sandbox.
  const gitArguments = [
    '-c',
    'core.fsmonitor=false',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]
  const git = existsSync(join(directory, '.git'))
    ? spawnSync('git', gitArguments, {
        cwd: directory,
        encoding: 'utf8',
        maxBuffer: Number.POSITIVE_INFINITY,
      })
    : undefined
  const paths = git?.status === 0 ? git.stdout.split('\0') : listFiles(directory)
  return paths.filter((path) => !GENERATED_PATH_PATTERN.test(path))
}

export class DirectoryChangeDetector {
  readonly #directory: string
  readonly #paths: readonly string[] | undefined

  /** If `paths` is undefined, monitors every file that is neither generated nor ignored by git. */
  constructor(directory: string, paths?: readonly string[]) {
    this.#directory = directory
    this.#paths = paths
  }

  takeSnapshot(): Snapshot {
    return new Map(
      (this.#paths ?? listSourceFiles(this.#directory)).map((path) => {
        const bytes = tryReadFile(join(this.#directory, path))
        return [path, bytes && hash('sha1', bytes)]
      }),
    )
  }

  findChangedPaths(oldSnapshot: Snapshot): string[] {
    const newSnapshot = this.takeSnapshot()
    const paths = new Set([...oldSnapshot.keys(), ...newSnapshot.keys()])
    return [...paths].filter((path) => oldSnapshot.get(path) !== newSnapshot.get(path)).sort()
  }
}
