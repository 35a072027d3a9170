// How versions of dsh differ. Each difference is detected by capability, never by version number.
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileSystem, FsTarget, FsVersion, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools'

interface OptionalServices {
  dshHomePath(...segments: string[]): string
  agentPresets: {
    composedPreset(agentContext: Context): string | undefined
    serviceFor?(agent: Agent, name: 'fs'): FileSystem | undefined
  }
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'agent-preset/selected'(sessionId: string, presetId: string): void
  }
}

function getOptionalService<Name extends keyof OptionalServices>(
  ctx: Context,
  name: Name,
): OptionalServices[Name] | undefined {
  return ctx.get(name)
}

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir())
}

export function getPluginHome(ctx: Context): string {
  const environmentHome = expandHome(process.env.DSH_HOME?.trim() ?? '')
  const dshHome = getOptionalService(ctx, 'dshHomePath')?.() ?? (environmentHome || join(homedir(), '.dsh'))
  return join(dshHome, 'plugins', 'dsh-better-edit')
}

export function getPreset(ctx: Context, agent: Agent): string | undefined {
  return getOptionalService(ctx, 'agentPresets')?.composedPreset(agent.ctx)
}

export function getFileSystem(ctx: Context, agent: Agent): FileSystem {
  return getOptionalService(ctx, 'agentPresets')?.serviceFor?.(agent, 'fs') ?? ctx.fs
}

type ByteWriter = {
  writeBytes(
    target: FsTarget,
    bytes: Uint8Array,
    intent: FsWriteIntent,
    signal: AbortSignal,
    policy: unknown,
  ): Promise<{ version: FsVersion }>
}

/** Whether `fs` can save bytes that are not UTF-8, with a version guard and the sandbox, as from dsh 0.2.2 on. */
export function canWriteBytes(fs: FileSystem): fs is FileSystem & ByteWriter {
  return typeof Reflect.get(fs, 'writeBytes') === 'function'
}

type FileDeleter = {
  deleteFile(
    target: FsTarget,
    expected: { version: FsVersion },
    signal: AbortSignal,
    policy: unknown,
  ): Promise<unknown>
}

/** Whether `fs` can delete a file, with a version guard and the sandbox, as from dsh 0.2.2 on. */
export function canDeleteFiles(fs: FileSystem): fs is FileSystem & FileDeleter {
  return typeof Reflect.get(fs, 'deleteFile') === 'function'
}

interface ToolLookup {
  get(name: string, agent: Agent): ToolDefinition | undefined
  /** In versions whose `get` finds only `run_code` in ptc mode. */
  registered?(name: string, agent: Agent): ToolDefinition | undefined
}

/** Returns the definition of the tool `name` that `agent` can call, directly or from a program. */
export function findHostTool(ctx: Context, name: string, agent: Agent): ToolDefinition | undefined {
  const tools = ctx.tools as unknown as ToolLookup
  const definition = tools.get(name, agent)
  return definition ?? (tools.get('run_code', agent) && tools.registered?.(name, agent))
}

/** Whether `agent` is in ptc mode and no other tool of it can be looked up. */
export function areToolsHidden(ctx: Context, agent: Agent): boolean {
  const tools = ctx.tools as unknown as ToolLookup
  if (!tools.get('run_code', agent) || tools.registered) return false
  return ctx.tools.schemas(agent).every(({ name }) => name === 'run_code')
}

/** Returns the order of dsh's prompt section for `tool`. Undo has none, and follows `edit`. */
export function getSectionOrder(ctx: Context, tool: string): number {
  const prompt = ctx.systemPrompt as { getSectionOrder?(name: string): number }
  if (tool === 'read') return prompt.getSectionOrder?.('TOOL_READ') ?? 100
  const editOrder = prompt.getSectionOrder?.('TOOL_EDIT')
  if (tool === 'edit') return editOrder ?? 102
  return editOrder === undefined ? 102.5 : editOrder + 10
}

export interface Block {
  readonly type: string
  readonly text?: string
  readonly content?: readonly Block[]
}

export function joinText(blocks: readonly Block[]): string {
  return blocks
    .map((block) => (block.type === 'text' ? block.text : joinText(block.content ?? [])))
    .join('\n')
}

/** Returns a counter that increases on each rewrite of the model's context, or undefined if the host has none. */
export function getContextGeneration(session: Session): number | undefined {
  const { surface } = session as { surface?: { contentGeneration?: number; replaceGeneration?: number } }
  return surface?.contentGeneration ?? surface?.replaceGeneration
}

/** Returns the tool results in the model's context: tool messages, or blocks in user messages. */
export function listResultsInContext(session: Session): string[] {
  const messages: readonly { role: string; content: readonly Block[] }[] = session.deriveMessages()
  return messages.map(({ role, content }) =>
    joinText(role === 'tool' ? content : content.filter(({ type }) => type === 'tool-result')),
  )
}

/** Returns the session's events so far, or undefined: dsh is deprecating access to its log. */
export function readSessionLog(session: Session): readonly SessionEvent[] | undefined {
  const log = session as unknown as { events?: SessionEvent[]; snapshotEvents?(): SessionEvent[] }
  return log.snapshotEvents?.() ?? log.events
}

/** Returns all logged results, including those of programs. If the log is unavailable, falls back to the context. */
export function listResultsInLog(session: Session): string[] {
  const events = readSessionLog(session)
  if (!events) return listResultsInContext(session).filter(Boolean)
  return events
    .filter(({ type }) => /^tool\/(result|code-dispatch|ptc-dispatch)$/.test(type))
    .map(({ data }) => data as Block & { message?: Block })
    .map((data) => joinText((data.message ?? data).content ?? []))
}

type GuardResult = string | { readonly reason?: string } | undefined

/** Returns a function that runs the `tools.guard()` guards, which have no public API, or undefined if none is found. */
export function findGuardCheck(
  ctx: Context,
): ((exec: ToolExecution) => Promise<string | undefined>) | undefined {
  const tools = ctx.tools as unknown as Record<string, unknown>
  const checkGuards = tools.guardReason ?? tools.checkGuards
  if (typeof checkGuards !== 'function') return undefined
  return async (exec) => {
    const guardResult: GuardResult = await checkGuards.call(tools, exec)
    return typeof guardResult === 'object' ? (guardResult.reason ?? 'A guard denied the call.') : guardResult
  }
}

/** Returns the name of the first required method that the host of `agent` lacks. */
export function findMissingCapability(ctx: Context, agent: Agent): string | undefined {
  const requirements: [string, object | undefined, string[]][] = [
    [
      'fs',
      getFileSystem(ctx, agent),
      ['resolve', 'stat', 'readBytes', 'streamText', 'writeText', 'processPath'],
    ],
    ['session', agent.session, ['deriveMessages']],
    ['tools', ctx.tools, ['get', 'register']],
    ['systemPrompt', ctx.systemPrompt, ['section', 'variable']],
  ]
  return requirements.flatMap(([name, service, methods]) =>
    methods
      .filter((method) => typeof Reflect.get(service ?? {}, method) !== 'function')
      .map((method) => `${name}.${method}`),
  )[0]
}

export interface ReadCaps {
  readonly readLimit?: number
  readonly readMaxLineLength?: number
  readonly readMaxBytes?: number
}

/** Returns the user's limits on dsh's `read`. If presets differ, each limit is their minimum. */
export function getReadCaps(ctx: Context): ReadCaps {
  const limits: Record<string, number> = {}
  for (const runtime of ctx.registry?.values?.() ?? []) {
    for (const { config } of runtime.name === 'tool-fs' ? runtime.fibers : []) {
      for (const [name, value] of Object.entries(config ?? {}))
        if (typeof value === 'number') limits[name] = Math.min(value, limits[name] ?? value)
    }
  }
  return limits
}
