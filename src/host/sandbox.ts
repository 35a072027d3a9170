// The sandbox policy of a write, and its escalation, as dsh's own `edit` handles them.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileSystem } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import type { EscalationArguments } from '../hashline/arguments/edit-arguments.ts'
import { accessErrors, argumentErrors } from '../hashline/errors/error-messages.ts'
import { quoteText } from '../hashline/errors/tool-error.ts'
import type { Question } from './questions.ts'

export type SandboxPolicy = SandboxExecutionPolicy | undefined

/** In order of increasing access. */
const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const

export function getEscalationParameters(fs: FileSystem): Record<string, object> {
  if (fs.sandboxMode === undefined) return {}
  return {
    sandbox_permissions: {
      type: 'string',
      enum: MODES.slice(1),
      description: 'Only after a denial',
    },
    justification: {
      type: 'string',
    },
  }
}

export function getSandboxPolicy(ctx: Context, agent: Agent): SandboxPolicy {
  return ctx.get('sandboxPolicy')?.resolve({ session: agent.session })
}

export interface Escalation {
  readonly mode: (typeof MODES)[number]
  readonly justification: string
}

/** Returns the escalation that `args` requests, or undefined if `policy` already grants that mode. */
export function parseEscalation(policy: SandboxPolicy, args: EscalationArguments): Escalation | undefined {
  const requestedMode = args.sandbox_permissions
  if (!policy || requestedMode === undefined) return undefined
  const mode = MODES.find((knownMode) => knownMode === requestedMode)
  if (!mode)
    throw argumentErrors.invalidArgument(
      'sandbox_permissions',
      `${MODES.slice(1).join(' or ')}, not ${quoteText(requestedMode)}`,
    )
  if (MODES.indexOf(mode) <= MODES.indexOf(policy.mode)) return undefined
  const { justification } = args
  if (!justification) throw argumentErrors.missingJustification()
  return { mode, justification }
}

/** Throws a `ToolError` unless the user approves `subject`. */
export async function requestApproval(
  ctx: Context,
  { agent, name: toolName, callId, signal }: ToolExecution,
  { reason = '', displayReason }: Question,
  subject: string,
): Promise<void> {
  if (!agent) throw accessErrors.approval('unavailable', subject)
  // `request` throws outside a turn, where no user is available.
  const approvalRequest = (async () =>
    ctx.get('approval')?.request({
      agent,
      toolName,
      callId,
      reason,
      ...(displayReason && { displayReason }),
      signal,
    }))()
  const outcome = (await approvalRequest.catch(() => undefined)) ?? 'unavailable'
  if (outcome !== 'allowed-once') throw accessErrors.approval(outcome, subject)
}
