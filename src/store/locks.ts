// The inter-process locks of one dsh home: a liveness lock for each process, and the write locks.
import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type LockResult, tryLockFile } from './lock-file.ts'
import { WriteLocks } from './write-locks.ts'

/** Identifies a process that could not create its liveness lock. It counts as running. */
const UNKNOWN_PROCESS = 'unknown'
const LIVENESS_LOCK_PATTERN = /[\\/][\da-f-]{36}\.process$/
/** A newer lock file may belong to a process that has not locked it yet. */
const MIN_STALE_AGE_MS = 60_000

/** Whether the process that `Locks.process` identified still holds its liveness lock. */
export function isProcessRunning(process: string | null): boolean {
  if (process === UNKNOWN_PROCESS) return true
  if (process === null || !LIVENESS_LOCK_PATTERN.test(process) || !existsSync(process)) return false
  const result = tryLockFile(process, { fileMustExist: true })
  if (result.status !== 'locked') return true
  result.connection.close()
  return false
}

export class Locks {
  readonly writeLocks: WriteLocks
  readonly #directory: string
  #livenessLock: { readonly path: string; readonly result: LockResult } | undefined

  constructor(home: string) {
    this.#directory = join(home, 'locks')
    this.writeLocks = new WriteLocks(this.#directory)
  }

  /** Identifies this process: the path of a lock file that it holds until `close`. */
  get process(): string {
    if (!this.#livenessLock) {
      const path = join(this.#directory, `${randomUUID()}.process`)
      this.#livenessLock = { path, result: tryLockFile(path) }
    }
    return this.#livenessLock.result.status === 'locked' ? this.#livenessLock.path : UNKNOWN_PROCESS
  }

  /** Deletes the liveness lock files of processes that exited without `close`. */
  deleteStaleLockFiles(): void {
    if (!existsSync(this.#directory)) return
    for (const name of readdirSync(this.#directory).filter((name) => name.endsWith('.process'))) {
      const path = join(this.#directory, name)
      const stats = statSync(path, { throwIfNoEntry: false })
      const isOld = stats !== undefined && Date.now() - stats.mtimeMs > MIN_STALE_AGE_MS
      if (isOld && !isProcessRunning(path)) rmSync(path, { force: true })
    }
  }

  /** Releases and deletes the liveness lock, and closes the write lock files. */
  close(): void {
    this.writeLocks.close()
    const lock = this.#livenessLock
    this.#livenessLock = undefined
    if (lock?.result.status !== 'locked') return
    lock.result.connection.close()
    rmSync(lock.path, { force: true })
  }
}
