// The background work of an open store: blob cleanup, checkpoints and expiry. None of it causes a failover.

import type { SqliteConnection } from './connection.ts'
import { BUSY_TIMEOUT_MS } from './database.ts'
import { getSqliteErrorCode } from './driver.ts'
import { deleteExpiredRows, getCutoffTime, TIME_SLICE_MS } from './expiry.ts'
import type { FailoverDatabase } from './failover.ts'
import { deleteUnusedBlobs } from './tables/blobs.ts'

const CLEANUP_DELAY_MS = 1000
const EXPIRY_DELAY_MS = 30
const MAINTENANCE_BUSY_TIMEOUT_MS = 50

/** An error in a timer would terminate the process. The next tool call gets the same error, and fails over. */
function runIgnoringErrors(action: () => void): void {
  try {
    action()
  } catch {}
}

export class Maintenance {
  readonly #database: FailoverDatabase
  /** The keys of the files that may have unreferenced blobs. */
  readonly #dirtyFiles = new Set<string>()
  #cleanupTimer: NodeJS.Timeout | undefined
  #expiryTimer: NodeJS.Timeout | undefined

  constructor(database: FailoverDatabase) {
    this.#database = database
  }

  /** Runs `action` in a transaction. Returns undefined if SQLite is busy or fails, or the idle store was deleted. */
  tryWrite<T>(action: (connection: SqliteConnection) => T): T | undefined {
    if (this.#database.wasDeletedWhileIdle) return undefined
    try {
      return this.#runWithShortTimeout((connection) => connection.transaction(() => action(connection)))
    } catch (error) {
      if (!getSqliteErrorCode(error)) throw error
      return undefined
    }
  }

  /** Schedules a checkpoint, and the deletion of the unreferenced blobs of `files`. */
  scheduleCleanup(files: readonly string[] = []): void {
    for (const file of files) this.#dirtyFiles.add(file)
    this.#cleanupTimer ??= setTimeout(() => this.#runCleanup(), CLEANUP_DELAY_MS).unref()
  }

  /** Deletes the unreferenced blobs of `files`, overwrites their pages, and truncates the write-ahead log. */
  secureDeleteBlobs(files: readonly string[]): void {
    const { connection } = this.#database
    runIgnoringErrors(() => {
      connection.pragma('secure_delete = ON')
      try {
        this.tryWrite(() => {
          for (const file of files) deleteUnusedBlobs(connection, file)
        })
        this.#runWithShortTimeout(() => connection.pragma('wal_checkpoint(TRUNCATE)'))
      } finally {
        connection.pragma('secure_delete = FAST')
      }
    })
  }

  /** Deletes expired rows for one time slice, and reschedules itself until none remain. */
  startExpiry(undoTtlSeconds: number): void {
    const hasMoreRows = this.tryWrite((connection) => deleteExpiredRows(connection, undoTtlSeconds))
    if (hasMoreRows) {
      const continueExpiry = (): void => runIgnoringErrors(() => this.startExpiry(undoTtlSeconds))
      this.#expiryTimer = setTimeout(continueExpiry, EXPIRY_DELAY_MS).unref()
    } else if (undoTtlSeconds >= 0) {
      runIgnoringErrors(() =>
        this.#database.lostChangeMarkers.deleteMarkersBefore(getCutoffTime(undoTtlSeconds)),
      )
    }
  }

  /** Cancels the timers, and deletes the unreferenced blobs of every dirty file. */
  close(): void {
    clearTimeout(this.#cleanupTimer)
    clearTimeout(this.#expiryTimer)
    runIgnoringErrors(() => this.#cleanDirtyFiles(Number.POSITIVE_INFINITY))
  }

  #runCleanup(): void {
    this.#cleanupTimer = undefined
    this.#database.tryReturnToDisk()
    runIgnoringErrors(() => {
      this.#cleanDirtyFiles(performance.now() + TIME_SLICE_MS)
      // A checkpoint syncs the disk, so it runs here and not during a tool call.
      this.#database.connection.pragma('wal_checkpoint(PASSIVE)')
    })
    if (this.#dirtyFiles.size > 0) this.scheduleCleanup()
  }

  #cleanDirtyFiles(deadline: number): void {
    this.tryWrite((connection) => {
      for (const file of this.#dirtyFiles) {
        if (performance.now() > deadline) break
        deleteUnusedBlobs(connection, file)
        this.#dirtyFiles.delete(file)
      }
      connection.pragma('incremental_vacuum(2048)')
    })
  }

  #runWithShortTimeout<T>(action: (connection: SqliteConnection) => T): T {
    const { connection } = this.#database
    connection.pragma(`busy_timeout = ${MAINTENANCE_BUSY_TIMEOUT_MS}`)
    try {
      return action(connection)
    } finally {
      connection.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`)
    }
  }
}
