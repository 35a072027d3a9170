// An inter-process lock, implemented as SQLite's lock on an empty file. The operating system releases it when its
// process exits, so it also indicates whether a process is running. A process id cannot, because ids are reused.
import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { SqliteConnection } from './connection.ts'
import { getSqliteErrorCode } from './driver.ts'

/** Closing `connection` releases the lock. `failed` means that the file cannot be created or locked. */
export type LockResult = { status: 'locked'; connection: SqliteConnection } | { status: 'busy' | 'failed' }

/** Locks the file of `connection` without waiting. Closes `connection` unless that succeeds. */
export function tryLockConnection(connection: SqliteConnection): LockResult {
  try {
    // Prevents a journal file. The pragma also throws SQLITE_BUSY while another connection has the lock.
    connection.pragma('journal_mode = MEMORY')
    connection.run('BEGIN EXCLUSIVE')
    return { status: 'locked', connection }
  } catch (error) {
    connection.close()
    return { status: getSqliteErrorCode(error) === 'BUSY' ? 'busy' : 'failed' }
  }
}

/** Locks the file `lockPath` without waiting. Creates it and its directory, unless `fileMustExist`. */
export function tryLockFile(lockPath: string, { fileMustExist = false } = {}): LockResult {
  try {
    if (!fileMustExist) mkdirSync(dirname(lockPath), { recursive: true, mode: 0o700 })
    return tryLockConnection(new SqliteConnection(lockPath, { fileMustExist }))
  } catch {
    return { status: 'failed' }
  }
}
