// Users' guards match dsh's tools by name and `file_path`, so each file that we access is dispatched to them as a
// call of dsh's `read` or `edit`. "Guards" are `tools/pre-execute` listeners and `tools.guard()` functions.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import { findGuardCheck, findHostTool } from './compatibility.ts'

const ALLOW: PreToolDecision = { kind: 'allow' }
/** cordis runs a listener only if this method of the event's `this` accepts the listener's context. */
const LISTENER_FILTER = Symbol.for('cordis.filter')
const AUTO_REVIEW_PLUGIN_NAME = /auto-review$/

type Scope = { [LISTENER_FILTER]?(listenerContext: Context): boolean }

const syntheticCalls = new WeakSet<object>()
const userCalls = new WeakSet<object>()

/** Marks `exec` as made by this plugin, so that our own listeners ignore it. */
export function markSyntheticCall<Exec extends object>(exec: Exec): Exec {
  syntheticCalls.add(exec)
  return exec
}

/** Whether `exec` was made by this plugin, and not by a model or a program. */
export function isSyntheticCall(exec: object): boolean {
  return syntheticCalls.has(exec)
}

/** Marks `exec` as representing a command of the user's. */
export function markUserCall<Exec extends object>(exec: Exec): Exec {
  userCalls.add(exec)
  return exec
}

/** Whether `exec` represents a command of the user's. */
export function isUserCall(exec: object): boolean {
  return userCalls.has(exec)
}

/** Returns a copy of `exec` that calls the tool `name` with `args`. */
export function deriveCall(ctx: Context, exec: ToolExecution, name: string, args: object): ToolExecution {
  // The policies of later versions read the tool's definition from the call.
  const hasDefinition = 'definition' in exec && exec.agent !== undefined
  const definition = hasDefinition && { definition: findHostTool(ctx, name, exec.agent) }
  return { ...exec, ...definition, name, arguments: Object.freeze({ ...args }) }
}

/** Whether a model reviews each call of `agent`. It denies a call that differs from the session's log. */
export function isUnderAutoReview(ctx: Context, agent: Agent): boolean {
  const presets: { registerAuto?: unknown; current(session: Session): string } | undefined =
    ctx.get('permissionPresets')
  // Versions without Auto review have a `current` that takes other arguments.
  return presets?.registerAuto !== undefined && presets.current(agent.session) === 'auto'
}

/** Returns the decision of all guards on `exec`. A guard that throws denies. `scope` is the listeners' `this`. */
export async function evaluateGuards(
  ctx: Context,
  scope: unknown,
  exec: ToolExecution,
): Promise<PreToolDecision> {
  try {
    const decision = await ctx.waterfall(scope as never, 'tools/pre-execute', exec, async () => ALLOW)
    const reason = await findGuardCheck(ctx)?.(exec)
    return reason === undefined ? decision : { kind: 'deny', reason }
  } catch (error) {
    return { kind: 'deny', reason: (error as Error).message }
  }
}

/** Returns a `this` for an event that selects the listeners of `scope`, except those of the named plugins. */
export function excludePlugins(scope: unknown, namePattern: RegExp): Scope {
  return {
    [LISTENER_FILTER]: (listenerContext) =>
      !namePattern.test(listenerContext.fiber.name) &&
      ((scope as Scope | undefined)?.[LISTENER_FILTER]?.(listenerContext) ?? true),
  }
}

/**
 * Like `evaluateGuards`, for a call that is never made or logged: a read that is part of a reviewed call, or
 * that call with its path normalized. Auto review has evaluated the real call, and is skipped.
 */
export function probeGuards(ctx: Context, scope: unknown, exec: ToolExecution): Promise<PreToolDecision> {
  return evaluateGuardsWithoutReview(ctx, scope, markSyntheticCall({ ...exec }))
}

/** Like `evaluateGuards`, but Auto review is not asked. */
export function evaluateGuardsWithoutReview(
  ctx: Context,
  scope: unknown,
  exec: ToolExecution,
): Promise<PreToolDecision> {
  const isReviewed = exec.agent !== undefined && isUnderAutoReview(ctx, exec.agent)
  const probeScope = isReviewed ? excludePlugins(scope, AUTO_REVIEW_PLUGIN_NAME) : scope
  return evaluateGuards(ctx, probeScope, exec)
}
