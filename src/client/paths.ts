// Path operations of the browser. None normalizes `..`, which the server resolves physically.

const ABSOLUTE_PATH = /^(?:\/|\\\\|[A-Za-z]:[/\\])/

/** Joins a relative `path` to `directory`. Returns `path` if it is absolute or `directory` is unknown. */
export function resolvePath(path: string, directory: string | undefined): string {
  if (!directory || ABSOLUTE_PATH.test(path)) return path
  const separator = directory.includes('/') ? '/' : '\\'
  return directory.replace(/[/\\]$/, '') + separator + path
}

function getRelativePath(path: string, directory: string | undefined): string | undefined {
  const root = directory?.replace(/[/\\]$/, '')
  if (!root || !path.startsWith(root) || !/[/\\]/.test(path.charAt(root.length))) return undefined
  return path.slice(root.length + 1)
}

/** Returns `path` relative to the project directory `cwd`, or to `home` as `~/…`, or else unchanged. */
export function formatPath(path: string, { cwd, home }: { cwd?: string; home?: string }): string {
  const projectPath = getRelativePath(path, cwd)
  if (projectPath !== undefined) return projectPath
  const homePath = home?.startsWith('/') ? getRelativePath(path, home) : undefined
  return homePath === undefined ? path : `~/${homePath}`
}
