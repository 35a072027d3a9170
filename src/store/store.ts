import type { Warn } from '../util/errors.ts'
import type { SqliteConnection } from './connection.ts'
import { FailoverDatabase } from './failover.ts'
import type { StoreLocation } from './location.ts'
import type { LostChangeMarkers } from './lost-change-markers.ts'
import { Maintenance } from './maintenance.ts'

/**
 * One session group's access to its workspace's database. No SQLite error of the database on disk reaches a
 * caller: the group's rows move to a new file or into memory, and the action runs again there.
 */
export class Store {
  readonly lostChangeMarkers: LostChangeMarkers
  readonly #database: FailoverDatabase
  readonly #maintenance: Maintenance

  constructor(location: StoreLocation, warn: Warn) {
    this.#database = new FailoverDatabase(location, warn)
    this.#maintenance = new Maintenance(this.#database)
    this.lostChangeMarkers = this.#database.lostChangeMarkers
  }

  /** Selects the session group whose rows a failover copies. */
  set groupId(groupId: string) {
    this.#database.groupId = groupId
  }

  get isInMemory(): boolean {
    return this.#database.isInMemory
  }

  /** Runs `query`, which must not write. It runs again after a failover. */
  read<T>(query: (connection: SqliteConnection) => T): T {
    return this.#database.runWithFailover(query)
  }

  /**
   * Runs `action` in a transaction, and again after a failover.
   * @param files the keys of the files whose rows `action` may replace or delete.
   */
  write<T>(action: (connection: SqliteConnection) => T, files: readonly string[] = []): T {
    this.#database.reconnectIfNeeded()
    this.#maintenance.scheduleCleanup(files)
    return this.#database.runWithFailover((connection) => connection.transaction(() => action(connection)))
  }

  /** Runs `action` in a transaction, without failover. Returns undefined if SQLite is busy or fails. */
  tryWrite<T>(action: (connection: SqliteConnection) => T): T | undefined {
    return this.#maintenance.tryWrite(action)
  }

  /** Deletes the unreferenced blobs of `files`, and leaves no copy in a free page or in the write-ahead log. */
  secureDeleteBlobs(files: readonly string[]): void {
    this.#maintenance.secureDeleteBlobs(files)
  }

  /** Deletes expired rows: one time slice now, and the rest on timers. A negative `undoTtlSeconds` keeps undo. */
  startExpiry(undoTtlSeconds: number): void {
    this.#maintenance.startExpiry(undoTtlSeconds)
  }

  /** Moves rows that are in memory to disk if it is usable, completes the cleanup, and closes the connection. */
  close(): void {
    this.#database.tryReturnToDisk()
    this.#maintenance.close()
    this.#database.close()
  }
}
