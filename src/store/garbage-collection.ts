// Limits the disk space of the stores under one root. It modifies only this plugin's databases that are not open.
import { existsSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { SqliteConnection } from './connection.ts'
import { classifyDatabase, DATABASE_NAMES, SIDECAR_SUFFIXES } from './database.ts'
import { getCutoffTime } from './expiry.ts'
import { WORKSPACE_MARKER } from './location.ts'

const DAY_MS = 86_400_000

export interface StoreLimits {
  readonly storeMaxAgeS: number
  readonly storeMaxTotalBytes: number
}

export interface DatabaseFile {
  readonly path: string
  /** Including the write-ahead log. */
  readonly sizeBytes: number
  readonly usedAt: number
  readonly hasWriteAheadLog: boolean
}

function listStoreDirectories(root: string): string[] {
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && existsSync(join(root, entry.name, WORKSPACE_MARKER)))
    .map((entry) => join(root, entry.name))
}

/** Deletes the corrupt databases that `quarantineDatabase` created in `directory`. */
export function deleteQuarantinedDatabases(directory: string): void {
  if (!existsSync(directory)) return
  for (const name of readdirSync(directory)) {
    const isQuarantined = DATABASE_NAMES.some((databaseName) => name.startsWith(`${databaseName}.corrupt-`))
    if (isQuarantined) rmSync(join(directory, name), { force: true })
  }
}

function statDatabase(path: string): DatabaseFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) return undefined
  const logStats = statSync(`${path}-wal`, { throwIfNoEntry: false })
  if (!logStats?.size) return { path, sizeBytes: stats.size, usedAt: stats.mtimeMs, hasWriteAheadLog: false }
  const usedAt = Math.max(stats.mtimeMs, logStats.mtimeMs)
  return { path, sizeBytes: stats.size + logStats.size, usedAt, hasWriteAheadLog: true }
}

/** Lists the files under `root` that have one of `DATABASE_NAMES`, without opening them. */
export function listDatabases(root: string): DatabaseFile[] {
  return listStoreDirectories(root).flatMap((directory) =>
    DATABASE_NAMES.flatMap((name) => statDatabase(join(directory, name)) ?? []),
  )
}

function isSupportedDatabase({ path }: DatabaseFile): boolean {
  try {
    return classifyDatabase(path) === 'supported'
  } catch {
    return false
  }
}

/**
 * Runs `action` while holding an exclusive lock on the database at `databasePath`.
 * @returns false if the database is missing or open elsewhere, or if `action` throws.
 */
function tryWithExclusiveLock(
  databasePath: string,
  action?: (connection: SqliteConnection) => void,
): boolean {
  try {
    using connection = new SqliteConnection(databasePath, { fileMustExist: true })
    connection.pragma('locking_mode = EXCLUSIVE')
    connection.transaction(() => {}) // The first transaction acquires the lock.
    action?.(connection)
    return true
  } catch {
    return false
  }
}

function deleteDatabaseIfUnused({ path }: DatabaseFile): void {
  if (!tryWithExclusiveLock(path)) return
  // A process that opens the database after this check detects the deletion, and creates a new one.
  for (const suffix of ['', ...SIDECAR_SUFFIXES]) rmSync(path + suffix, { force: true })
  const directory = dirname(path)
  if (readdirSync(directory).join() === WORKSPACE_MARKER) {
    rmSync(join(directory, WORKSPACE_MARKER))
    rmdirSync(directory)
  }
}

function checkpointDatabaseIfUnused({ path, usedAt }: DatabaseFile): void {
  const wasModified = tryWithExclusiveLock(path, (connection) =>
    connection.pragma('wal_checkpoint(TRUNCATE)'),
  )
  // The mtime is the time of last use, which garbage collection must not advance.
  if (wasModified) utimesSync(path, new Date(), new Date(usedAt))
}

/** Returns `sizeBytes` multiplied by one more than the number of days since `usedAt`. */
function getEvictionScore({ sizeBytes, usedAt }: DatabaseFile): number {
  return sizeBytes * (1 + Math.max(0, Date.now() - usedAt) / DAY_MS)
}

function getTotalBytes(databases: readonly DatabaseFile[]): number {
  return databases.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0)
}

/**
 * Deletes the stores under `root` that exceed `storeMaxAgeS`, then those with the highest eviction score until
 * the rest fit in `storeMaxTotalBytes`. A negative limit is disabled.
 */
export function collectStores(root: string, { storeMaxAgeS, storeMaxTotalBytes }: StoreLimits): void {
  if (!existsSync(root)) return
  for (const directory of listStoreDirectories(root)) deleteQuarantinedDatabases(directory)
  const maxBytes = storeMaxTotalBytes < 0 ? Number.POSITIVE_INFINITY : storeMaxTotalBytes
  const isExpired = ({ usedAt }: DatabaseFile): boolean => usedAt < getCutoffTime(storeMaxAgeS)
  const databases = listDatabases(root).sort(
    (left, right) =>
      Number(isExpired(right)) - Number(isExpired(left)) || getEvictionScore(right) - getEvictionScore(left),
  )

  // Classification opens the database, which is slow, so it is skipped for those that need no work.
  const exceedsSizeLimit = getTotalBytes(databases) > maxBytes
  const candidates = databases
    .filter((database) => exceedsSizeLimit || isExpired(database) || database.hasWriteAheadLog)
    .filter(isSupportedDatabase)
  let totalBytes = getTotalBytes(candidates)
  for (const database of candidates) {
    if (isExpired(database) || totalBytes > maxBytes) {
      deleteDatabaseIfUnused(database)
      // An open database counts as deleted, so that no other is deleted instead. A later run deletes it.
      totalBytes -= database.sizeBytes
    } else if (database.hasWriteAheadLog) {
      checkpointDatabaseIfUnused(database)
    }
  }
}
