// Performs a `write` without dsh's tool, under the same rules. That tool saves only UTF-8, and its approval request
// has no diff.
import { ESCALATION_ARGUMENTS } from '../hashline/arguments/edit-arguments.ts'
import type { Arguments } from '../hashline/arguments/parse-arguments.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import { anchorErrors, rangeErrors } from '../hashline/errors/error-messages.ts'
import { catchToolError } from '../hashline/errors/tool-error.ts'
import { UTF8 } from '../hashline/text/codec.ts'
import { ABSENT_VERSION, NO_VERSION } from '../host/file-system-adapter.ts'
import { type Escalation, getSandboxPolicy, parseEscalation, type SandboxPolicy } from '../host/sandbox.ts'
import { toChangedFiles } from '../session/changed-files.ts'
import { requestEscalation } from '../session/escalation.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { runWithFileLocks } from '../session/write-files.ts'
import type { PreparedWrite } from './write.ts'
import { addCreationRemarks } from './write-card.ts'

function resolveSandbox(
  { session }: ToolCallContext,
  args: Arguments,
): { policy: SandboxPolicy; escalation: Escalation | undefined } {
  const policy = getSandboxPolicy(session.services.ctx, session.agent)
  return { policy, escalation: parseEscalation(policy, ESCALATION_ARGUMENTS.parse(args)) }
}

/** Whether `write` needs `performDirectWrite`. Invalid escalation arguments are left for dsh's tool to refuse. */
export function needsDirectWrite(call: ToolCallContext, args: Arguments, write: PreparedWrite): boolean {
  if (write.encoding !== UTF8) return true
  let needsApproval = false
  catchToolError(() => {
    needsApproval = resolveSandbox(call, args).escalation !== undefined
  })
  return needsApproval && write.previousVersion !== NO_VERSION
}

/** Saves the new text of `change`. Throws a `Refusal` if the sandbox, the user or a plugin denies the write. */
export function performDirectWrite(
  call: ToolCallContext,
  args: Arguments,
  write: PreparedWrite,
  change: FileChange,
): Promise<void> {
  const { fileSystem } = call
  const { target, previousVersion } = write
  const { text } = change.after
  return call.runInOrder({ isWrite: true }, async () => {
    let { policy, escalation } = resolveSandbox(call, args)
    const intent = await fileSystem.dispatchWriteIntent(target)
    if (intent?.kind === 'createIfAbsent' && previousVersion !== undefined) throw anchorErrors.fileNotRead()
    if (intent?.kind === 'replaceIfVersion' && intent.version !== previousVersion)
      throw rangeErrors.staleVersion()
    if (policy && escalation) {
      const changedFiles = addCreationRemarks(toChangedFiles(call, [change]), write)
      await requestEscalation(call, escalation, [change], changedFiles)
      policy = { ...policy, mode: escalation.mode }
    }
    const version = await runWithFileLocks(call, [target.targetKey], () =>
      fileSystem.write({ target, version: previousVersion ?? ABSENT_VERSION }, text, policy),
    )
    if (version === undefined) throw rangeErrors.staleVersion()
    fileSystem.emitObserved(target, version)
  })
}
