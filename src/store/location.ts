// The directory of a workspace's store.
import { createHash } from 'node:crypto'
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'

/** A file in each shared store directory that contains the workspace's real path. */
export const WORKSPACE_MARKER = '.wsPath'
const WORKSPACE_STORE_DIRECTORY = '.dsh_better_edit'
const WORKSPACE_IDLE_TIMEOUT_MS = 10_000

export interface StoreLocation {
  readonly directory: string
  /** If set, the database is closed after this long without use. Windows cannot delete or rename an open file. */
  readonly idleTimeoutMs?: number
  /** Creates the directory and its marker file or `.gitignore`, if they are missing. */
  createDirectory(): void
}

function writeFileIfAbsent(file: string, content: string): void {
  if (!lstatSync(file, { throwIfNoEntry: false })) writeFileSync(file, content, { mode: 0o600 })
}

/** Returns a directory under `root` that is unique to the real path of `workspace`. */
export function getSharedLocation(root: string, workspace: string): StoreLocation {
  const realPath = existsSync(workspace) ? realpathSync.native(workspace) : workspace
  const name =
    basename(realPath)
      .replace(/[^\p{L}\p{N}_.-]/gu, '_')
      .slice(0, 40) || 'root'
  const directory = join(root, `${name}-${createHash('sha256').update(realPath).digest('hex').slice(0, 8)}`)
  return {
    directory,
    createDirectory() {
      mkdirSync(directory, { recursive: true, mode: 0o700 })
      writeFileIfAbsent(join(directory, WORKSPACE_MARKER), realPath)
    },
  }
}

function addToGitignore(file: string): void {
  const stats = lstatSync(file, { throwIfNoEntry: false })
  if (stats && !stats.isFile()) return
  const text = stats ? readFileSync(file, 'utf8') : ''
  if (text.split('\n').some((line) => line.trim().replace(/^\/|\/$/g, '') === WORKSPACE_STORE_DIRECTORY))
    return
  const ending = text.includes('\r\n') ? '\r\n' : '\n'
  const separator = text === '' || text.endsWith('\n') ? '' : ending
  appendFileSync(file, `${separator}${WORKSPACE_STORE_DIRECTORY}/${ending}`)
}

/** Returns the store directory inside `workspace`. */
export function getWorkspaceLocation(
  workspace: string,
  { autoGitignore }: { autoGitignore: boolean },
): StoreLocation {
  const directory = join(workspace, WORKSPACE_STORE_DIRECTORY)
  return {
    directory,
    idleTimeoutMs: WORKSPACE_IDLE_TIMEOUT_MS,
    createDirectory() {
      if (!existsSync(directory)) mkdirSync(directory, { mode: 0o700 })
      // A symbolic link in a cloned repository must not redirect writes outside the workspace.
      if (lstatSync(directory).isSymbolicLink()) throw new Error('it is a symbolic link')
      writeFileIfAbsent(join(directory, '.gitignore'), '*\n')
      if (autoGitignore) addToGitignore(join(workspace, '.gitignore'))
    },
  }
}
