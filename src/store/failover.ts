// Keeps a session group's rows available when its database file is deleted, corrupt, locked or full.
import { existsSync } from 'node:fs'
import type { Warn } from '../util/errors.ts'
import { SqliteConnection } from './connection.ts'
import {
  BUSY_TIMEOUT_MS,
  getInode,
  isCorruptionError,
  type OpenDatabase,
  openDatabase,
  quarantineDatabase,
} from './database.ts'
import { getSqliteErrorCode } from './driver.ts'
import type { StoreLocation } from './location.ts'
import { LostChangeMarkers } from './lost-change-markers.ts'
import { migrateDatabase } from './migrations/migrate.ts'
import { exportGroupRows, type GroupRows, hasGroup, importRows } from './tables/group-rows.ts'

const DISK_RETRY_DELAY_MS = 1000

interface DiskState extends OpenDatabase {
  readonly kind: 'disk'
}

interface MemoryState {
  readonly kind: 'memory'
  readonly connection: SqliteConnection
  /** The undo entries that were on disk at the failover. The session may have undone some of them since. */
  readonly diskChangeIds: readonly unknown[]
  /** The `performance.now()` after which a write retries the disk. */
  retryTime: number
}

/** The database is closed until its next use. */
interface IdleState {
  readonly kind: 'idle'
  /** Restored if the file is deleted in the meantime. */
  readonly rows: GroupRows
}

/** A connection to the database on disk or, while that is unusable, to a copy of one group's rows in memory. */
export class FailoverDatabase {
  /** The session group whose rows a failover copies. */
  groupId: string | undefined
  readonly lostChangeMarkers: LostChangeMarkers
  readonly #location: StoreLocation
  readonly #warn: Warn
  readonly #idleTimer: NodeJS.Timeout | undefined
  #state: DiskState | MemoryState | IdleState | undefined

  constructor(location: StoreLocation, warn: Warn) {
    this.#location = location
    this.#warn = warn
    this.lostChangeMarkers = new LostChangeMarkers(location.directory, () => this.#isFileCurrent())
    this.#openOnDiskOrInMemory({})
    if (location.idleTimeoutMs !== undefined)
      this.#idleTimer = setTimeout(() => this.#enterIdleState(), location.idleTimeoutMs).unref()
  }

  /** The current connection, reopened if the store was idle. A failover or idle timeout closes it, so callers must not keep it. */
  get connection(): SqliteConnection {
    this.#idleTimer?.refresh()
    if (this.#state?.kind === 'idle') this.#leaveIdleState(this.#state)
    if (!this.#state || this.#state.kind === 'idle')
      throw new Error(`The store in ${this.#location.directory} has no open connection.`)
    return this.#state.connection
  }

  get isInMemory(): boolean {
    return this.#state?.kind === 'memory'
  }

  /** Whether the directory was deleted while the store was idle, so that using `connection` would recreate it. */
  get wasDeletedWhileIdle(): boolean {
    return this.#state?.kind === 'idle' && !existsSync(this.#location.directory)
  }

  /**
   * Runs `action`. After an SQLite error on disk it runs again: in a new file if the first attempt found the
   * file corrupt, and otherwise in memory. Other errors, and errors in memory, are rethrown.
   */
  runWithFailover<T>(action: (connection: SqliteConnection) => T): T {
    for (let attempt = 1; ; attempt++) {
      try {
        return action(this.connection)
      } catch (error) {
        if (this.#state?.kind !== 'disk' || !getSqliteErrorCode(error)) throw error
        const { databasePath } = this.#state
        const shouldQuarantine = attempt === 1 && isCorruptionError(error) && this.#isFileCurrent()
        const rows = this.#exportRowsAndClose()
        if (shouldQuarantine) this.#openOnDiskOrInMemory(rows, databasePath)
        else this.#openInMemory(rows, error)
      }
    }
  }

  /** Recreates a database file that was deleted or replaced, or retries the disk once `retryTime` has passed. */
  reconnectIfNeeded(): void {
    if (this.#state?.kind === 'disk' && !this.#isFileCurrent()) {
      this.#openOnDiskOrInMemory(this.#exportRowsAndClose())
    }
    if (this.#state?.kind === 'memory' && performance.now() > this.#state.retryTime) this.tryReturnToDisk()
  }

  /** Moves the rows from memory to disk, without waiting for a lock. Does nothing if that fails. */
  tryReturnToDisk(): void {
    const memoryState = this.#state
    if (memoryState?.kind !== 'memory') return
    memoryState.retryTime = performance.now() + DISK_RETRY_DELAY_MS
    try {
      this.#openOnDisk(0, (connection) => {
        for (const id of memoryState.diskChangeIds)
          connection.run('DELETE FROM changes WHERE id = :id', { id })
        importRows(connection, exportGroupRows(memoryState.connection, this.groupId))
      })
      memoryState.connection.close()
      this.lostChangeMarkers.deleteOwnMarkers()
    } catch {
      // The failover has already logged a warning, and a later write retries.
    }
  }

  close(): void {
    clearTimeout(this.#idleTimer)
    if (this.#state?.kind !== 'idle') this.#state?.connection.close()
  }

  #enterIdleState(): void {
    if (this.#state?.kind === 'disk') this.#state = { kind: 'idle', rows: this.#exportRowsAndClose() }
  }

  /** A file that still has the group may have newer rows from another process, so `rows` must not replace them. */
  #leaveIdleState({ rows }: IdleState): void {
    try {
      this.#openOnDisk(BUSY_TIMEOUT_MS, (connection) => {
        if (!hasGroup(connection, this.groupId)) importRows(connection, rows)
      })
    } catch (error) {
      this.#openInMemory(rows, error)
    }
  }

  /** Whether the connection is on disk, and its path still names the inode that it opened. */
  #isFileCurrent(): boolean {
    return this.#state?.kind === 'disk' && getInode(this.#state.databasePath) === this.#state.inode
  }

  #exportRowsAndClose(): GroupRows {
    const rows = exportGroupRows(this.connection, this.groupId)
    this.connection.close()
    this.#state = undefined
    return rows
  }

  /** Opens the database on disk and runs `restoreRows` in a transaction. If that throws, the state is unchanged. */
  #openOnDisk(timeoutMs: number, restoreRows: (connection: SqliteConnection) => void): void {
    this.#location.createDirectory()
    this.lostChangeMarkers.restoreMarkers()
    const database = openDatabase(this.#location.directory, this.#warn, timeoutMs)
    const { connection } = database
    try {
      if (this.groupId !== undefined) connection.transaction(() => restoreRows(connection))
      connection.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`)
    } catch (error) {
      connection.close()
      throw error
    }
    this.#state = { kind: 'disk', ...database }
  }

  #openOnDiskOrInMemory(rows: GroupRows, corruptPath?: string): void {
    try {
      if (corruptPath) quarantineDatabase(corruptPath, this.#warn)
      this.#openOnDisk(BUSY_TIMEOUT_MS, (connection) => importRows(connection, rows))
    } catch (error) {
      this.#openInMemory(rows, error)
    }
  }

  #openInMemory(rows: GroupRows, cause: unknown): void {
    this.#warn(
      `Cannot use the store in ${this.#location.directory} (${(cause as Error).message}). Anchors and undo are kept in memory until it can be used again.`,
    )
    const connection = migrateDatabase(new SqliteConnection(':memory:'))
    this.#state = {
      kind: 'memory',
      connection,
      diskChangeIds: rows.changes?.map((row) => row.id) ?? [],
      retryTime: performance.now() + DISK_RETRY_DELAY_MS,
    }
    connection.transaction(() => importRows(connection, rows))
  }
}
