// The SQLite files that this process has open. Closing any other descriptor of such a file releases the process's
// POSIX locks on it, after which another process can corrupt it.
import { realpathSync } from 'node:fs'

const SIDECAR_SUFFIX = /-(?:wal|shm|journal)$/
const registrations = new Set<{ readonly realPath: string }>()

/** Records that `databasePath` is open, until the returned function is called. */
export function registerOpenDatabase(databasePath: string): () => void {
  const registration = { realPath: resolveRealPath(databasePath) }
  registrations.add(registration)
  return () => void registrations.delete(registration)
}

/** Returns `databasePath` itself for an in-memory database, or a file that was deleted since it was opened. */
function resolveRealPath(databasePath: string): string {
  try {
    return realpathSync.native(databasePath)
  } catch {
    return databasePath
  }
}

/** Returns true if `realPath` is an open database, or its write-ahead log, shared memory or journal. */
export function isOpenDatabaseFile(realPath: string): boolean {
  const databasePath = realPath.replace(SIDECAR_SUFFIX, '')
  return registrations.values().some((registration) => registration.realPath === databasePath)
}
