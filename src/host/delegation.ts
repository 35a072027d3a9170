// Which conversation a sub-agent works for.
import type { Context } from '@deepseek-ai/cordis'
import type { SessionHeader } from '@deepseek-ai/dsh-session'

/** Whether `header` is that of a sub-agent's session. */
export function isSubAgentHeader({ origin, delegationDepth }: SessionHeader): boolean {
  return origin === 'subagent' || Boolean(delegationDepth)
}

/** Returns the id of a sub-agent's nearest ancestor that is not a loaded sub-agent. Undefined for other sessions. */
export function findDelegationRoot(ctx: Context, header: SessionHeader): string | undefined {
  if (!isSubAgentHeader(header) || header.parentSession === undefined) return undefined
  const parent = ctx.get('sessions')?.get(header.parentSession)
  return (parent && findDelegationRoot(ctx, parent.header)) ?? header.parentSession
}
