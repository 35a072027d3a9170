// On Windows, a program that has a file open can deny others the right to read or replace it. Virus scanners and
// search indexers do so for a moment after each write.
import { setTimeout as sleep } from 'node:timers/promises'
import { getErrorCode, getWin32Code, listErrorChain } from '../util/errors.ts'

const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 700]

const SHARING_VIOLATION = 32
const LOCK_VIOLATION = 33
const UNABLE_TO_REMOVE_REPLACED = 1175
const UNABLE_TO_MOVE_REPLACEMENT = 1176
const UNABLE_TO_MOVE_REPLACEMENT_2 = 1177
const USER_MAPPED_FILE = 1224

/** `ReplaceFileW` reports these after it has removed the original file from its path. */
const PARTIAL_REPLACE_CODES: readonly unknown[] = [UNABLE_TO_MOVE_REPLACEMENT, UNABLE_TO_MOVE_REPLACEMENT_2]
const LOCK_CODES: readonly unknown[] = [
  SHARING_VIOLATION,
  LOCK_VIOLATION,
  UNABLE_TO_REMOVE_REPLACED,
  USER_MAPPED_FILE,
  ...PARTIAL_REPLACE_CODES,
]

/** Returns the system's code, as text, if `error` or one of its causes means that the file is locked. */
export function findLockCode(error: unknown): string | undefined {
  for (const cause of listErrorChain(error)) {
    if (LOCK_CODES.includes(getWin32Code(cause))) return `Win32 error ${getWin32Code(cause)}`
    if (getErrorCode(cause) === 'EBUSY') return 'EBUSY'
  }
  return undefined
}

/** Returns true if `error` means that a write may have removed the old file without creating the new one. */
export function isPartialReplace(error: unknown): boolean {
  return listErrorChain(error).some((cause) => PARTIAL_REPLACE_CODES.includes(getWin32Code(cause)))
}

/**
 * Runs `action`, and again for about 1.5 seconds while it fails on a locked file. Rethrows its last error.
 * Aborting `signal` ends the delays, and `action` is expected to report the cancellation.
 */
export async function retryWhileLocked<Result>(
  action: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await action()
    } catch (error) {
      if (findLockCode(error) === undefined) throw error
    }
    await sleep(delayMs, undefined, { signal }).catch(() => undefined)
  }
  return action()
}
