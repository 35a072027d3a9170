import type { ToolDefinition, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import {
  areToolsHidden,
  findGuardCheck,
  findHostTool,
  findMissingCapability,
  getPreset,
  getSectionOrder,
  joinText,
  listResultsInLog,
} from '../host/compatibility.ts'
import { recordProgramResult } from '../host/result-meta.ts'
import type { AgentSession } from '../session/agent-session.ts'
import { SubCalls } from '../session/sub-calls.ts'
import { ToolCallContext } from '../session/tool-call-context.ts'
import { DEFAULT_GUIDANCE, type GuidedTool, loadGuidance } from '../settings/guidance.ts'
import { assertSqliteAvailable } from '../store/driver.ts'
import { TOOLS } from '../tools/declarations.ts'
import { loadHandlers } from '../tools/load-handlers.ts'
import type { Tool } from '../tools/tool.ts'
import type { Warn } from '../util/errors.ts'
import { CommandRegistration } from './command-registration.ts'
import { defineGrep, isSupportedGrep } from './grep-definition.ts'
import { defineTool, runWithFallback } from './tool-definition.ts'
import { defineWrite } from './write-definition.ts'

/** dsh tells the model to prefer `apply_patch` for several files or regions, which contradicts our guidance. */
const APPLY_PATCH_GUIDANCE = 'Use apply_patch only to delete or move files; undo_last_edit cannot revert it.'
const APPLY_PATCH_DESCRIPTION = 'Delete or move files with a Codex-style patch. To change lines, use edit.'

/** Maps each wrapper definition to the dsh definition that it delegates to. A sub-agent can inherit its parent's. */
const hostDefinitions = new WeakMap<ToolDefinition, ToolDefinition>()

/** Returns the warning that an agent falls back to dsh's tools because of `error`. */
export function formatFallbackWarning(error: unknown): string {
  return `An agent gets dsh's own read and edit instead of the anchored ones: ${(error as Error).message}`
}

/** The registration of our tools and guidance in one agent's scope. */
export class AgentToolRegistration {
  readonly session: AgentSession
  readonly commands: CommandRegistration
  readonly #home: string
  readonly #warn: Warn
  readonly #calls = new WeakMap<object, ToolCallContext>()
  readonly #subCalls = new WeakMap<object, SubCalls>()
  readonly #toolNames = new Set<string>()
  #disposers: (() => void)[] = []
  #hasFailed = false
  #hasStarted = false

  constructor(session: AgentSession, home: string, warn: Warn) {
    this.session = session
    this.commands = new CommandRegistration(this, warn)
    this.#home = home
    this.#warn = warn
  }

  hasTool(toolName: string): boolean {
    return this.#toolNames.has(toolName)
  }

  /** Returns our anchored tool `name`, if the agent has it. */
  findTool(name: string): Tool | undefined {
    return this.hasTool(name) ? TOOLS.find((tool) => tool.name === name) : undefined
  }

  get isActive(): boolean {
    return this.#toolNames.size > 0
  }

  createCallContext(exec: ToolExecution): ToolCallContext {
    // A call may have started its sub-calls before it runs, to ask the user about all its files at once.
    const subCalls = this.#subCalls.get(exec) ?? new SubCalls(this.session, exec)
    this.#subCalls.set(exec, subCalls)
    const call = new ToolCallContext(this.session, exec, subCalls)
    this.#calls.set(exec, call)
    return call
  }

  /** Rolls back the files of calls that were interrupted by the termination of their process. */
  async recoverInterruptedCalls(exec: ToolExecution): Promise<void> {
    const { session } = this
    // A listener of a recovery's sub-call may call a tool, which must not start the recovery again.
    if (!this.hasTool('edit') || session.isInsideCall) return
    await runWithFallback(this, exec, async () => {
      if (!session.hasStore || session.undoLog.findInterruptedCalls().length === 0) return
      const call = new ToolCallContext(session, exec, new SubCalls(session, exec, 'recovery'))
      await session
        .enqueue(async () => (await loadHandlers()).recoverInterruptedCalls(call))
        .finally(() => call.subCalls.close())
    })
  }

  /** Ends the call `exec`, given its final result. */
  async finishCall(exec: ToolExecution, result: ToolExecutionResult): Promise<void> {
    const { services, agent } = this.session
    const isOwnProgramCall = exec.parent !== undefined && this.hasTool(exec.name)
    const definition = isOwnProgramCall && findHostTool(services.ctx, exec.name, agent)
    if (definition) recordProgramResult(definition, exec, result)
    const call = this.#calls.get(exec)
    call?.subCalls.close()
    await call?.reconcileDeliveredResult(joinText(result.content), { isError: result.isError })
  }

  findCallContext(exec: ToolExecution): ToolCallContext | undefined {
    return this.#calls.get(exec)
  }

  /**
   * Registers all tools or none, because our `edit` cannot work with another plugin's `read`.
   * It is synchronous, since dsh 0.1.0 does not wait for it before the first request.
   */
  install(): void {
    this.#removeTools()
    const { agent, services } = this.session
    const { ctx } = services
    if (this.#hasFailed) return
    try {
      const missingCapability = findMissingCapability(ctx, agent)
      if (missingCapability) throw new Error(`this dsh has no ${missingCapability}`)
      // Tools in an agent's scope ignore its restrictions, so it gets only those whose host tool it has.
      const availableTools = TOOLS.filter(({ hostToolName }) => findHostTool(ctx, hostToolName, agent))
      if (availableTools.length > 0) assertSqliteAvailable()
      else if (areToolsHidden(ctx, agent))
        throw new Error('this dsh hides its tools from plugins in ptc mode')
      for (const tool of availableTools) {
        if (tool.name !== tool.hostToolName && !findGuardCheck(ctx)) {
          this.#warn(
            'The guards of this dsh cannot be consulted, so read_skill and undo_last_edit are not offered.',
          )
          continue
        }
        this.#disposers.push(agent.ctx.tools.register(defineTool(tool, this)))
        this.#toolNames.add(tool.name)
        if (tool.name in DEFAULT_GUIDANCE) this.#registerGuidance(tool.name as GuidedTool)
      }
      if (this.isActive) this.#wrapHostTools()
      this.session.mayRead = this.hasTool('read')
      // A resumed session is running again, so others must not undo its edits.
      if (this.isActive && !this.#hasStarted && listResultsInLog(agent.session).length > 0)
        this.session.ensureGroupMembership()
      this.#hasStarted = true
      this.commands.updateCommands()
    } catch (error) {
      this.#restoreBuiltInTools(error)
    }
  }

  /** Restores dsh's own tools for this agent permanently, after an unexpected `error` in our code. */
  handleFailure(error: unknown): void {
    this.#hasFailed = true
    this.#restoreBuiltInTools(error)
  }

  #restoreBuiltInTools(error: unknown): void {
    this.uninstall()
    this.#warn(formatFallbackWarning(error))
  }

  uninstall(): void {
    this.#removeTools()
    this.commands.updateCommands()
  }

  #removeTools(): void {
    for (const dispose of this.#disposers) dispose()
    this.#disposers = []
    this.#toolNames.clear()
  }

  #wrapHostTools(): void {
    this.#wrapHostTool('write', (hostWrite) => defineWrite(hostWrite, this))
    if (!this.hasTool('edit')) return
    this.#wrapHostTool('grep', (hostGrep) =>
      isSupportedGrep(hostGrep) ? defineGrep(hostGrep, this) : undefined,
    )
    // dsh's section advises a read after each search. Our guidance on `read` covers searching.
    if (this.hasTool('grep') && this.hasTool('read')) this.#replaceSection('grep', '')
    this.#wrapHostTool('apply_patch', (hostPatch) => ({ ...hostPatch, description: APPLY_PATCH_DESCRIPTION }))
    if (this.hasTool('apply_patch')) this.#replaceSection('apply_patch', APPLY_PATCH_GUIDANCE)
  }

  #wrapHostTool(name: string, wrap: (hostDefinition: ToolDefinition) => ToolDefinition | undefined): void {
    const { agent, services } = this.session
    const visibleDefinition = findHostTool(services.ctx, name, agent)
    const hostDefinition = visibleDefinition && (hostDefinitions.get(visibleDefinition) ?? visibleDefinition)
    const definition = hostDefinition && wrap(hostDefinition)
    if (!hostDefinition || !definition) return
    try {
      this.#disposers.push(agent.ctx.tools.register(definition))
    } catch (error) {
      // Another plugin has registered its own tool of this name on the agent. The anchored tools still work with it.
      this.#warn(`${name} keeps its behaviour without anchors: ${(error as Error).message}`)
      return
    }
    hostDefinitions.set(definition, hostDefinition)
    this.#toolNames.add(name)
  }

  #replaceSection(toolName: string, text: string): void {
    const { agent, services } = this.session
    const section = { name: `tool:${toolName}`, order: getSectionOrder(services.ctx, toolName), text }
    this.#disposers.push(agent.ctx.systemPrompt.section(section))
  }

  #registerGuidance(tool: GuidedTool): void {
    const { agent, services } = this.session
    const { text, order } = loadGuidance(this.#home, getPreset(services.ctx, agent), tool, this.#warn)
    // The host fails a turn on an unknown `{{…}}` in a section, but does not scan a variable's value.
    const variable = `better_edit_${tool}`
    const { systemPrompt } = agent.ctx
    this.#disposers.push(systemPrompt.variable(variable, () => text))
    this.#disposers.push(
      systemPrompt.section({
        name: `tool:${tool}`,
        order: order ?? getSectionOrder(services.ctx, tool),
        text: text.includes('{{') ? `{{${variable}}}` : text,
      }),
    )
  }
}
