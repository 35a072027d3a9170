import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { AgentSession } from '../session/agent-session.ts'
import { PluginServices } from '../session/plugin-services.ts'
import { getStoreRoot } from '../session/session-group.ts'
import { loadSettings } from '../settings/config.ts'
import { collectStores } from '../store/garbage-collection.ts'
import { expireUndoInAllStores } from '../store/undo-expiry.ts'
import type { Warn } from '../util/errors.ts'
import { AgentToolRegistration, formatFallbackWarning } from './agent-tool-registration.ts'

const GARBAGE_COLLECTION_INTERVAL_MS = 3600 * 1000

/** Keeps our tools registered on every live agent that should have them. */
export class AgentRegistry {
  readonly ctx: Context
  /** Called before the tools of a new agent are installed. */
  onAgentAdded: (() => void) | undefined
  readonly #services: PluginServices
  readonly #home: string
  readonly #warn: Warn
  readonly #registrations = new Map<string, AgentToolRegistration>()
  /** The agents whose tools or restrictions another plugin may have changed. */
  readonly #outdatedAgentIds = new Set<string>()
  #isInstalling = false
  #lastCollectionTime = 0

  constructor(ctx: Context, home: string, warn: Warn) {
    this.ctx = ctx
    this.#services = new PluginServices(ctx, home, warn)
    this.#home = home
    this.#warn = warn
  }

  findRegistration(agent: Agent | undefined): AgentToolRegistration | undefined {
    const registration = agent && this.#registrations.get(agent.id)
    return registration?.isActive ? registration : undefined
  }

  addAgent(agent: Agent): void {
    this.#runWithWarning('set up an agent', () => {
      this.onAgentAdded?.()
      const session = new AgentSession(this.#services, agent, loadSettings(this.#home, this.#warn))
      const registration = new AgentToolRegistration(session, this.#home, this.#warn)
      this.#registrations.set(agent.id, registration)
      registration.install()
    })
    this.runGarbageCollection()
  }

  /**
   * Restores dsh's tools for the agent `id` after an unexpected `error`, or for every live agent if `id` is
   * undefined.
   */
  disableTools(id: string | undefined, error: unknown): void {
    const registrations = [...this.#registrations].filter(([agentId]) => id === undefined || agentId === id)
    if (registrations.length === 0) this.#warn(formatFallbackWarning(error))
    for (const [, registration] of registrations)
      this.#runWithWarning('remove the tools', () => registration.handleFailure(error))
  }

  reinstallTools(id: string): void {
    this.#outdatedAgentIds.delete(id)
    this.#runWithWarning('set up an agent', () => this.#registrations.get(id)?.install())
  }

  handleToolChange(): void {
    if (!this.#isInstalling) for (const id of this.#registrations.keys()) this.#outdatedAgentIds.add(id)
  }

  handleCommandChange(): void {
    for (const { commands } of this.#registrations.values()) commands.updateCommands()
  }

  /** `scope` is the `this` of the event, which selects the same listeners as that of the agent's tool events. */
  handleSessionEvent(id: string, event: SessionEvent, scope: unknown): void {
    const registration = this.#registrations.get(id)
    // After a restart, a command can precede the first tool call.
    if (registration && (event.type as string) === 'command/run') registration.session.guardScope ??= scope
    registration?.session.steps.handleEvent(event)
    registration?.session.history.handleEvent(event, (toolName) => registration.hasTool(toolName))
    // Only between steps: later hosts fail the pending calls of a tool that is registered again.
    if ((event.type === 'turn/start' || event.type === 'step/end') && this.#outdatedAgentIds.has(id))
      this.reinstallTools(id)
  }

  async removeAgent(id: string): Promise<void> {
    const registration = this.#registrations.get(id)
    this.#registrations.delete(id)
    this.#outdatedAgentIds.delete(id)
    this.#runWithWarning('remove the tools', () => registration?.uninstall())
    try {
      await registration?.session.close()
    } catch (error) {
      this.#warn(`Cannot close a store: ${(error as Error).message}`)
    }
  }

  async removeAllAgents(): Promise<void> {
    await Promise.all([...this.#registrations.keys()].map((id) => this.removeAgent(id)))
    this.#runWithWarning('release the locks', () => this.#services.close())
  }

  runGarbageCollection(): void {
    if (Date.now() - this.#lastCollectionTime < GARBAGE_COLLECTION_INTERVAL_MS) return
    this.#lastCollectionTime = Date.now()
    this.#runWithWarning('delete expired stores', () => {
      const settings = loadSettings(this.#home, this.#warn)
      this.#services.locks.deleteStaleLockFiles()
      if (!settings.isValid) return
      const root = getStoreRoot(this.#home, settings)
      collectStores(root, settings)
      void expireUndoInAllStores(root, settings.undo_ttl_s)
    })
  }

  #runWithWarning(operation: string, action: () => void): void {
    this.#isInstalling = true
    try {
      action()
    } catch (error) {
      this.#warn(`Cannot ${operation}: ${(error as Error).message}`)
    } finally {
      this.#isInstalling = false
    }
  }
}
