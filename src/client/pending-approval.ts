// Recognizes the approval requests of our tools among a session's pending interactions.
import { CHANGE_TOOL_NAMES } from './call.ts'
import { type ApprovalRequest, parseApprovalReason } from './diff-rows.ts'
import { type CardCall, tryOrUndefined } from './host.ts'

export type ApprovalOutcome = 'allowed-once' | 'rejected'

interface RequestFields {
  readonly toolName?: string
  readonly callId?: string
  readonly reason?: unknown
  readonly displayReason?: unknown
}

/** dsh 0.1 has `payload` and `respond`. Later versions have the request's fields and `answer`. */
export interface Interaction extends RequestFields {
  readonly kind?: string
  readonly key?: string
  readonly sessionId?: string
  readonly payload?: RequestFields & { readonly approvalId?: string }
  readonly answer?: (outcome: ApprovalOutcome) => Promise<void>
  readonly respond?: (response: object) => Promise<{ readonly accepted: boolean }>
}

export interface PendingApproval extends ApprovalRequest {
  readonly key?: string
  readonly callId?: string
  /** Rejects if dsh did not accept `outcome`. */
  readonly answer: (outcome: ApprovalOutcome) => Promise<void>
}

async function sendAnswer(interaction: Interaction, outcome: ApprovalOutcome): Promise<void> {
  if (interaction.answer) return interaction.answer(outcome)
  const value = { sessionId: interaction.sessionId, approvalId: interaction.payload?.approvalId, outcome }
  const receipt = await interaction.respond?.({ ok: true, value })
  if (!receipt?.accepted) throw new Error(`dsh did not accept the outcome "${outcome}".`)
}

function parseInteraction(interaction: Interaction): PendingApproval | undefined {
  const { toolName = '', callId, reason, displayReason } = interaction.payload ?? interaction
  if (interaction.kind !== 'approval' || !CHANGE_TOOL_NAMES.includes(toolName)) return undefined
  // A request with `displayReason` comes from a guard, whose own text the user must see.
  if (displayReason !== undefined || typeof reason !== 'string') return undefined
  if (typeof (interaction.answer ?? interaction.respond) !== 'function') return undefined
  const request = parseApprovalReason(reason)
  const answer = (outcome: ApprovalOutcome): Promise<void> => sendAnswer(interaction, outcome)
  return request && { ...request, key: interaction.key, callId, answer }
}

const approvalCache = new WeakMap<Interaction, PendingApproval | undefined>()

/**
 * Returns the same object for the same `interaction`.
 * @returns undefined unless `interaction` is a request of our tools that the panel can both render and answer.
 */
export function findPendingApproval(
  interaction: Interaction | null | undefined,
): PendingApproval | undefined {
  if (!interaction) return undefined
  if (!approvalCache.has(interaction))
    approvalCache.set(
      interaction,
      tryOrUndefined(() => parseInteraction(interaction)),
    )
  return approvalCache.get(interaction)
}

/** Returns the request of ours that `call` is waiting for, if any. dsh 0.1 does not give a row its session's requests. */
export function useCallApproval({
  callId,
  sessionId = '',
  useSessionStatus,
}: CardCall): PendingApproval | undefined {
  const approval = findPendingApproval(
    useSessionStatus?.((statuses) => statuses.get(sessionId)?.pendingInteraction),
  )
  return approval?.callId === callId ? approval : undefined
}
