// Every listener that the plugin adds to dsh. None throws into dsh: after an unexpected error, the agent
// continues with dsh's own tools.

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FsTarget, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { isSyntheticCall } from '../host/guards.ts'
import { attachFailureMeta, clearRewrittenFailureMeta, embedProgramMeta } from '../host/result-meta.ts'
import { extendReadMask } from '../tools/card-redaction.ts'
import type { AgentRegistry } from './agent-registry.ts'
import { removeStaleRows, saveGrepOverflow } from './grep-definition.ts'
import { authorizeCall, normalizeArguments } from './pre-execute.ts'

/** The context that a listener receives in addition to the event's arguments. */
export interface ListenerContext {
  readonly registry: AgentRegistry
  /** The `this` with which dsh dispatched the event. It selects the listeners of one agent. */
  readonly scope: unknown
}

type Next<Result> = () => Promise<Result>

/** Listeners that only observe, by event name. */
export const OBSERVERS = {
  'agent/created': ({ registry }: ListenerContext, { agent }: { agent: Agent }) => registry.addAgent(agent),
  'agent/disposed': ({ registry }: ListenerContext, { agent }: { agent: Agent }) =>
    void registry.removeAgent(agent.id),
  'agent-preset/selected': ({ registry }: ListenerContext, sessionId: string) =>
    registry.reinstallTools(sessionId),
  'tools/change': ({ registry }: ListenerContext) => registry.handleToolChange(),
  'commands/change': ({ registry }: ListenerContext) => registry.handleCommandChange(),
  'session/event': ({ registry, scope }: ListenerContext, session: Session, event: SessionEvent) =>
    registry.handleSessionEvent(session.id, event, scope),

  // cordis emits this before any listener of an event runs, even one that was prepended after ours.
  'internal/dispatch'({ registry }: ListenerContext, _mode: string, name: string, args: [ToolExecution]) {
    if (name === 'tools/pre-execute') normalizeArguments(registry, args[0])
  },

  'tools/result'({ registry }: ListenerContext, exec: ToolExecution, result: ToolExecutionResult) {
    return registry.findRegistration(exec.agent)?.finishCall(exec, result)
  },
}

/** Listeners of waterfall events, by event name. They are prepended, so they enclose other plugins' listeners. */
export const INTERCEPTORS = {
  'tools/pre-execute': authorizeCall,

  // No tool, not even the shell, may access the files of a partially written call.
  async 'tools/execute'({ registry }: ListenerContext, exec: ToolExecution, next: Next<ToolExecutionResult>) {
    if (!isSyntheticCall(exec)) await registry.findRegistration(exec.agent)?.recoverInterruptedCalls(exec)
    return attachFailureMeta(exec, await next())
  },

  async 'tools/post-execute'(
    { registry }: ListenerContext,
    exec: ToolExecution,
    result: ToolExecutionResult,
    next: Next<PostToolDecision>,
  ) {
    const decision = await next()
    clearRewrittenFailureMeta(exec, decision)
    if (
      exec.name === 'read' &&
      !isSyntheticCall(exec) &&
      registry.findRegistration(exec.agent)?.hasTool('read')
    )
      return extendReadMask(result, decision)
    if (!isOwnGrep(registry, exec) || decision.kind !== 'accept' || decision.value === undefined)
      return decision
    return { ...decision, value: removeStaleRows(decision.value) }
  },

  // Only dsh 0.1 has this event. Later versions log the meta of a program's call themselves.
  async 'tools/code-dispatch-log'(
    _context: ListenerContext,
    { content }: Pick<ToolExecutionResult, 'content'>,
    next: Next<ToolExecutionResult['content']>,
  ) {
    return embedProgramMeta(content, await next())
  },

  // Without an observation policy no listener sets a condition, and dsh's `write` would replace any version.
  async 'fs/write-intent'(
    { registry }: ListenerContext,
    _target: FsTarget,
    actor: ToolExecution | undefined,
    next: Next<FsWriteIntent | undefined>,
  ) {
    return (
      (await next()) ?? (actor && registry.findRegistration(actor.agent)?.findCallContext(actor)?.writeIntent)
    )
  },
}

/** Listeners of waterfall events that keep their position among dsh's own, inside its limit on result size. */
export const INNER_INTERCEPTORS = {
  async 'tools/post-execute'(
    { registry }: ListenerContext,
    exec: ToolExecution,
    result: ToolExecutionResult,
    next: Next<PostToolDecision>,
  ) {
    const decision = await next()
    if (!isOwnGrep(registry, exec) || decision.kind !== 'accept') return decision
    // A plugin that changed the result may have masked matches, which the overflow file would expose.
    if (decision.content !== undefined || decision.value !== undefined) return decision
    const content = await saveGrepOverflow(registry.ctx, exec, result)
    return content ? { ...decision, content } : decision
  },
}

function isOwnGrep(registry: AgentRegistry, exec: ToolExecution): boolean {
  return exec.name === 'grep' && registry.findRegistration(exec.agent)?.hasTool('grep') === true
}

type Handler = (context: ListenerContext, ...args: unknown[]) => unknown
type Listener = (this: unknown, ...args: unknown[]) => unknown

/** Returns the id of the agent that an event is about, if its arguments name one. */
function findAgentId(args: readonly unknown[]): string | undefined {
  const candidates = args.flat() as ({ agent?: { id?: string }; header?: { id?: string } } | undefined)[]
  return candidates.map((argument) => argument?.agent?.id ?? argument?.header?.id).find(Boolean)
}

function createObserver(registry: AgentRegistry, handlers: object, event: string): Listener {
  return function (...args) {
    const handler: Handler = Reflect.get(handlers, event)
    Promise.try(handler, { registry, scope: this }, ...args).catch((error) =>
      registry.disableTools(findAgentId(args), error),
    )
  }
}

/** If the handler fails, the event continues as if it had no listener of ours. Other listeners' errors propagate. */
function createInterceptor(registry: AgentRegistry, handlers: object, event: string): Listener {
  return async function (...args) {
    const handler: Handler = Reflect.get(handlers, event)
    const next = args.pop() as Next<unknown>
    let downstream: Promise<unknown> | undefined
    const continueOnce = (): Promise<unknown> => {
      downstream ??= Promise.try(next)
      return downstream
    }
    try {
      return await handler({ registry, scope: this }, ...args, continueOnce)
    } catch (error) {
      await downstream
      registry.disableTools(findAgentId(args), error)
      return continueOnce()
    }
  }
}

/** Adds all listeners to `ctx`. They are removed with the plugin. */
export function attachListeners(ctx: Context, registry: AgentRegistry): void {
  const addListener = ctx.on.bind(ctx) as (
    event: string,
    listener: Listener,
    options?: object,
  ) => () => unknown
  for (const event of Object.keys(INNER_INTERCEPTORS))
    addListener(event, createInterceptor(registry, INNER_INTERCEPTORS, event))

  let disposers: (() => unknown)[] = []
  const prependInterceptors = (): void => {
    for (const dispose of disposers) dispose()
    disposers = Object.keys(INTERCEPTORS).map((event) =>
      addListener(event, createInterceptor(registry, INTERCEPTORS, event), { prepend: true }),
    )
  }
  prependInterceptors()
  // Plugins that loaded after this one, such as Auto review, have prepended their listeners since.
  registry.onAgentAdded = prependInterceptors

  // These install the tools, so they come last: no tool may be offered without the interceptors.
  for (const event of Object.keys(OBSERVERS))
    addListener(event, createObserver(registry, OBSERVERS, event), { global: event === 'internal/dispatch' })
}
