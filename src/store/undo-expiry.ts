// Expires the undo entries of every store under one root, including those that no session opens again.
import { statSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { SqliteConnection } from './connection.ts'
import { classifyDatabase } from './database.ts'
import { deleteExpiredRows, getCutoffTime } from './expiry.ts'
import { type DatabaseFile, listDatabases } from './garbage-collection.ts'
import { WORKSPACE_MARKER } from './location.ts'
import { migrateDatabase } from './migrations/migrate.ts'
import { findOldestChangeTime } from './tables/changes.ts'

const SLICE_DELAY_MS = 30

/** Waits without keeping the process alive. */
const waitForNextSlice = (): Promise<void> => sleep(SLICE_DELAY_MS, undefined, { ref: false })

/**
 * Deletes expired rows for one time slice. After the last slice, it erases them from the file and returns the
 * time of the oldest remaining entry, or the current time if there is none. Before that it returns undefined.
 */
function runExpirySlice(databasePath: string, undoTtlSeconds: number): number | undefined {
  using connection = new SqliteConnection(databasePath, { fileMustExist: true })
  connection.pragma('secure_delete = ON')
  migrateDatabase(connection)
  if (connection.transaction(() => deleteExpiredRows(connection, undoTtlSeconds))) return undefined
  connection.pragma('incremental_vacuum')
  const wasBusy = connection.queryPragma('wal_checkpoint(TRUNCATE)') !== 0
  if (wasBusy) throw new Error(`${databasePath} has a reader, so its write-ahead log cannot be truncated.`)
  return findOldestChangeTime(connection) ?? Date.now()
}

async function expireDatabase({ path, usedAt }: DatabaseFile, undoTtlSeconds: number): Promise<void> {
  // No entry is older than the marker file's mtime, so a store with nothing to expire is not opened.
  const markerPath = join(dirname(path), WORKSPACE_MARKER)
  if (statSync(markerPath).mtimeMs > getCutoffTime(undoTtlSeconds)) return
  if (classifyDatabase(path, 0) !== 'supported') return
  let oldestChangeTime: number | undefined
  while (oldestChangeTime === undefined) {
    await waitForNextSlice()
    // The database's mtime is its time of last use, which expiry must not advance.
    const lastUseTime = Math.max(usedAt, statSync(path).mtimeMs)
    try {
      oldestChangeTime = runExpirySlice(path, undoTtlSeconds)
    } finally {
      utimesSync(path, new Date(), new Date(lastUseTime))
    }
  }
  utimesSync(markerPath, new Date(), new Date(oldestChangeTime))
}

/**
 * Erases the undo entries older than `undoTtlSeconds` from the stores under `root`, in time slices on timers.
 * A negative `undoTtlSeconds` keeps them. It never rejects: a store that is busy or fails is retried in the next run.
 */
export async function expireUndoInAllStores(root: string, undoTtlSeconds: number): Promise<void> {
  if (undoTtlSeconds < 0) return
  await waitForNextSlice()
  const databases = await Promise.try(() => listDatabases(root)).catch(() => [])
  for (const database of databases) await expireDatabase(database, undoTtlSeconds).catch(() => {})
}
