// Prevents other dsh processes from replacing a file between the host's version check and its rename.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileErrors } from '../hashline/errors/error-messages.ts'
import type { SqliteConnection } from './connection.ts'
import { getInode } from './database.ts'
import { type LockResult, tryLockConnection, tryLockFile } from './lock-file.ts'

const POLL_INTERVAL_MS = 2
const LOCK_TIMEOUT_MS = 5000

interface OpenLockFile {
  readonly connection: SqliteConnection
  readonly lockPath: string
  readonly inode: bigint | undefined
}

interface HeldLock {
  /** Undefined if the lock directory is not writable. The write then continues without the lock. */
  readonly file: OpenLockFile | undefined
  /** The number of this instance's calls that share the lock. */
  holderCount: number
}

/** Files share 256 lock files by hash. A lock file cannot be deleted safely, so one per file would accumulate. */
function getLockName(fileKey: string): string {
  return `write-${hash('sha256', fileKey).slice(0, 2)}.lock`
}

/** Excludes other processes only. The caller serializes this process's writes to one file. */
export class WriteLocks {
  readonly #directory: string
  readonly #heldLocks = new Map<string, HeldLock>()
  /** The last file that was unlocked. It stays open, because the next write usually needs the same lock. */
  #idleFile: OpenLockFile | undefined

  constructor(directory: string) {
    this.#directory = directory
  }

  /**
   * Runs `action` while holding the lock of each of `fileKeys`.
   * @throws E_WRITE_FAILED, without running `action`, if the locks are not acquired within `LOCK_TIMEOUT_MS`.
   */
  async runWithLocks<T>(
    fileKeys: readonly string[],
    signal: AbortSignal,
    action: () => Promise<T>,
  ): Promise<T> {
    const deadline = performance.now() + LOCK_TIMEOUT_MS
    const fileKeysByLockName = new Map(fileKeys.map((fileKey) => [getLockName(fileKey), fileKey]))
    // Every process acquires locks in name order, so multi-file calls cannot deadlock.
    const sortedLocks = [...fileKeysByLockName].sort(([leftName], [rightName]) =>
      leftName < rightName ? -1 : 1,
    )
    using acquiredLocks = new DisposableStack()
    for (const [lockName, fileKey] of sortedLocks) {
      while (!this.#tryAcquireLock(lockName)) {
        if (performance.now() > deadline) throw fileErrors.lockTimeout(fileKey, LOCK_TIMEOUT_MS / 1000)
        await sleep(POLL_INTERVAL_MS, undefined, { signal })
      }
      acquiredLocks.defer(() => this.#releaseLock(lockName))
    }
    return await action()
  }

  /** Closes the lock file that is open but not locked. */
  close(): void {
    this.#idleFile?.connection.close()
    this.#idleFile = undefined
  }

  /** A lock on a file that was deleted or replaced would exclude no other process, so `inode` must match. */
  #tryLockFile(lockPath: string, inode: bigint | undefined): LockResult {
    const idleFile = this.#idleFile
    if (idleFile?.lockPath !== lockPath || inode === undefined || idleFile.inode !== inode)
      return tryLockFile(lockPath)
    this.#idleFile = undefined
    return tryLockConnection(idleFile.connection)
  }

  #tryAcquireLock(lockName: string): boolean {
    let lock = this.#heldLocks.get(lockName)
    if (!lock) {
      const lockPath = join(this.#directory, lockName)
      const inode = getInode(lockPath)
      const result = this.#tryLockFile(lockPath, inode)
      if (result.status === 'busy') return false
      const file = result.status === 'locked' ? { connection: result.connection, lockPath, inode } : undefined
      lock = { file, holderCount: 0 }
      this.#heldLocks.set(lockName, lock)
    }
    lock.holderCount++
    return true
  }

  #releaseLock(lockName: string): void {
    const lock = this.#heldLocks.get(lockName)
    if (!lock || --lock.holderCount > 0) return
    this.#heldLocks.delete(lockName)
    if (!lock.file) return
    this.close()
    this.#idleFile = lock.file
    try {
      lock.file.connection.run('ROLLBACK')
    } catch {
      this.close() // This releases the lock too.
    }
  }
}
