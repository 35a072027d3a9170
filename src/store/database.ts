// Opens the plugin's database in a store directory, without modifying other programs' files.
import { existsSync, lstatSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { getErrorCode, type Warn } from '../util/errors.ts'
import { SqliteConnection } from './connection.ts'
import { getSqliteErrorCode } from './driver.ts'
import { APPLICATION_ID, MIGRATIONS, migrateDatabase, NEWER_FORMAT_MESSAGE } from './migrations/migrate.ts'
import { isPossiblyRemote } from './network.ts'

/** The first name that is unused, or that names this plugin's database, is used. */
export const DATABASE_NAMES = ['hash-store.sqlite', 'hash-store.2.sqlite', 'hash-store.3.sqlite']
export const SIDECAR_SUFFIXES = ['-wal', '-shm', '-journal']

/** SQLite waits synchronously, so a locked database blocks the event loop for up to this long. */
export const BUSY_TIMEOUT_MS = 2000

/** `supported` and `newer` databases are this plugin's; a `foreign` one is another program's. */
type DatabaseKind = 'supported' | 'newer' | 'empty' | 'foreign' | 'corrupt'

export interface OpenDatabase {
  readonly connection: SqliteConnection
  readonly databasePath: string
  readonly inode: bigint | undefined
}

export function isCorruptionError(error: unknown): boolean {
  return ['CORRUPT', 'NOTADB'].includes(getSqliteErrorCode(error) ?? '')
}

export function getInode(databasePath: string): bigint | undefined {
  try {
    return statSync(databasePath, { bigint: true, throwIfNoEntry: false })?.ino
  } catch {
    return undefined
  }
}

/** Uses a connection, because closing a file descriptor of the database would release this process's POSIX locks. */
export function classifyDatabase(databasePath: string, timeoutMs = BUSY_TIMEOUT_MS): DatabaseKind {
  // Only a connection that may write can roll back the journal of a killed process.
  using connection = new SqliteConnection(databasePath, {
    readonly: !existsSync(`${databasePath}-journal`),
    timeoutMs,
  })
  try {
    // One statement, so that a concurrent migration cannot commit between the three values.
    const header = connection.get<{ applicationId: number; version: number; objectCount: number }>(
      `SELECT application_id AS applicationId, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objectCount
       FROM pragma_application_id, pragma_user_version`,
    )
    if (header?.applicationId === APPLICATION_ID)
      return header.version > MIGRATIONS.length ? 'newer' : 'supported'
    return header?.applicationId === 0 && header.version === 0 && header.objectCount === 0
      ? 'empty'
      : 'foreign'
  } catch (error) {
    if (isCorruptionError(error)) return 'corrupt'
    throw error
  }
}

/** Renames a corrupt database and its sidecar files. Garbage collection deletes them later. */
export function quarantineDatabase(databasePath: string, warn: Warn): void {
  const quarantinePath = `${databasePath}.corrupt-${Date.now()}`
  for (const suffix of ['', ...SIDECAR_SUFFIXES])
    if (existsSync(databasePath + suffix)) renameSync(databasePath + suffix, quarantinePath + suffix)
  warn(`The store ${databasePath} was corrupt. It is now ${quarantinePath}, and a new one takes its place.`)
}

/** Creates the file with mode 0600, which its sidecar files inherit. SQLite would make it world-readable. */
function createFileIfAbsent(databasePath: string): void {
  if (lstatSync(databasePath, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${databasePath} is not a regular file`)
  try {
    writeFileSync(databasePath, '', { flag: 'wx', mode: 0o600 })
  } catch (error) {
    if (getErrorCode(error) === 'EEXIST') return
    throw error
  }
  // These belong to a deleted database, whose connections may still have them memory-mapped.
  for (const suffix of SIDECAR_SUFFIXES) rmSync(databasePath + suffix, { force: true })
}

/** Retries for `timeoutMs`, because SQLite's busy timeout does not apply to this pragma. */
function setJournalMode(connection: SqliteConnection, mode: string, timeoutMs: number): void {
  const deadline = Date.now() + timeoutMs
  while (true) {
    try {
      connection.pragma(`journal_mode = ${mode}`)
      return
    } catch (error) {
      if (getSqliteErrorCode(error) !== 'BUSY' || Date.now() > deadline) throw error
    }
  }
}

function connectAndMigrate(databasePath: string, kind: DatabaseKind, timeoutMs: number): OpenDatabase {
  const connection = new SqliteConnection(databasePath, { timeoutMs })
  try {
    // With NORMAL, a process crash loses no commit. A power failure may lose the last ones, without corruption.
    connection.pragma('synchronous = NORMAL')
    // On macOS that needs F_FULLFSYNC, because `fsync` leaves data in the drive's cache. Other systems ignore this.
    connection.pragma('fullfsync = ON')
    if (kind !== 'supported') connection.pragma('auto_vacuum = INCREMENTAL')
    setJournalMode(connection, isPossiblyRemote(dirname(databasePath)) ? 'DELETE' : 'WAL', timeoutMs)
    // Maintenance runs checkpoints on a timer. This limits the write-ahead log when sessions close
    // before that timer fires.
    connection.pragma('wal_autocheckpoint = 4000')
    connection.pragma('journal_size_limit = 1048576')
    connection.pragma('cache_size = -2000')
    // FAST zeroes deleted content in pages that are written anyway, so a relocated row leaves no copy.
    connection.pragma('secure_delete = FAST')
    return { connection: migrateDatabase(connection), databasePath, inode: getInode(databasePath) }
  } catch (error) {
    connection.close()
    throw error
  }
}

/** Opens or creates the database in `directory`, and migrates it. Throws if its format is newer. */
export function openDatabase(directory: string, warn: Warn, timeoutMs: number): OpenDatabase {
  for (const databasePath of DATABASE_NAMES.map((name) => join(directory, name))) {
    createFileIfAbsent(databasePath)
    const kind = classifyDatabase(databasePath, timeoutMs)
    if (kind === 'foreign') continue
    if (kind === 'newer') throw new Error(NEWER_FORMAT_MESSAGE)
    if (kind === 'corrupt') {
      quarantineDatabase(databasePath, warn)
      createFileIfAbsent(databasePath)
    }
    return connectAndMigrate(databasePath, kind, timeoutMs)
  }
  throw new Error('other programs use every database name')
}
