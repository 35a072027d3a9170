// Runs dsh's own `write`, which neither retries a locked file nor names that cause.
import type { Arguments } from '../hashline/arguments/parse-arguments.ts'
import { toToolError } from '../host/file-errors.ts'
import { findLockCode, retryWhileLocked } from '../host/locked-files.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'

/** Returns the value of `executeHostWrite`. Throws a `Refusal` for a locked file, and any other error unchanged. */
export async function delegateWrite(
  call: ToolCallContext,
  executeHostWrite: (args: Arguments) => Promise<unknown>,
  args: Arguments,
): Promise<unknown> {
  const attemptWrite = (): Promise<unknown> => executeHostWrite(args)
  // Each attempt with `sandbox_permissions` would ask the user for approval again.
  const canRetry = args.sandbox_permissions === undefined
  try {
    return await (canRetry ? retryWhileLocked(attemptWrite, call.exec.signal) : attemptWrite())
  } catch (error) {
    if (findLockCode(error) === undefined) throw error
    return call.runInOrder({ isWrite: true }, () => Promise.reject(toToolError(error)))
  }
}
