// Converts the errors of the host's file system to refusals.
import type { DiskErrorCode } from '../hashline/card-message.ts'
import {
  accessErrors,
  argumentErrors,
  DISK_ERROR_MESSAGES,
  fileErrors,
} from '../hashline/errors/error-messages.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { getErrorCode, getWin32Code, listErrorChain } from '../util/errors.ts'
import { findLockCode } from './locked-files.ts'
import type { SandboxPolicy } from './sandbox.ts'

/** Identifies the errors that `toToolError` returned for a locked file. */
const lockedFileErrors = new WeakSet<ToolError>()

/** Uses the codes of `error` and its causes. Their messages contain the path, which may match a code. */
function findDiskError(error: unknown): ToolError | undefined {
  for (const cause of listErrorChain(error)) {
    const code = getErrorCode(cause)
    if (!Object.hasOwn(DISK_ERROR_MESSAGES, code)) continue
    const win32Code = getWin32Code(cause)
    return win32Code === undefined
      ? fileErrors.cannotWrite(code as DiskErrorCode)
      : fileErrors.win32Failure(Number(win32Code))
  }
  return undefined
}

function createLockedFileError(lockCode: string): ToolError {
  const error = accessErrors.lockedFile(lockCode)
  lockedFileErrors.add(error)
  return error
}

/** Returns true if `error` is the `ToolError` for a file that another program has locked. */
export function isLockedFileError(error: unknown): boolean {
  return error instanceof ToolError && lockedFileErrors.has(error)
}

/** Converts an error of `ctx.fs` to a `ToolError`. A cancellation is returned unchanged. */
export function toToolError(error: unknown, policy?: SandboxPolicy): unknown {
  const code = getErrorCode(error)
  if (error instanceof ToolError || code === 'FS_ABORTED') return error
  const { message } = error as Error
  const lockCode = findLockCode(error)
  if (lockCode) return createLockedFileError(lockCode)
  const diskError = findDiskError(error)
  if (diskError) return diskError
  if (code === 'FS_SANDBOX_DENIED') return accessErrors.sandbox(policy?.mode)
  if (code === 'FS_TOO_LARGE') return fileErrors.tooLarge()
  if (code === 'FS_NOT_REGULAR_FILE' || code === 'FS_NOT_TEXT')
    return fileErrors.hostFailure('E_UNSUPPORTED_FILE', message)
  if (code === 'ERR_INVALID_ARG_VALUE') return argumentErrors.invalidArgument('file_path', 'a valid path')
  if (/^(FS_NOT_FOUND|ENOENT|ENOTDIR|ELOOP)$/.test(code))
    return fileErrors.hostFailure('E_NOT_FOUND', message)
  return fileErrors.hostFailure('E_ACCESS', message)
}
