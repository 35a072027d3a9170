// Registers the user's commands on one agent. Their code is loaded on first use.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { COMMAND_PREFIX, UNDO_DESCRIPTION } from '../cards/undo-command.ts'
import type { CommandInvocation, CommandKind, CommandNames, CommandResult } from '../commands/command.ts'
import type { Warn } from '../util/errors.ts'
import type { ToolOwner } from './tool-definition.ts'

interface CommandDefinition {
  readonly name: string
  readonly description: string
  readonly input?: { readonly hint: string }
  handler(invocation: CommandInvocation): Promise<CommandResult>
}

interface CommandService {
  register(definition: CommandDefinition): () => void
  /** Without `agent`, finds only a global command. */
  find(agent: Agent | undefined, name: string): CommandDefinition | undefined
}

const DECLARATIONS = {
  undo: { description: UNDO_DESCRIPTION, input: { hint: '[path]' } },
  redo: { description: 'Take back your last undo' },
} as const satisfies Record<CommandKind, object>

const COMMAND_KINDS = Object.keys(DECLARATIONS) as CommandKind[]

/**
 * The commands are in the agent's scope, because a global one would make the start of a later plugin with the
 * same name fail.
 */
export class CommandRegistration {
  readonly #owner: ToolOwner
  readonly #warn: Warn
  #names: CommandNames | undefined
  #disposers: (() => void)[] = []
  #isUpdating = false

  constructor(owner: ToolOwner, warn: Warn) {
    this.#owner = owner
    this.#warn = warn
  }

  /** Registers the commands under names that are free, or removes them if the agent has no undo. It never throws. */
  updateCommands(): void {
    // Each registration emits `commands/change`, which calls this again.
    if (this.#isUpdating) return
    this.#isUpdating = true
    try {
      const service: CommandService | undefined = this.#owner.session.agent.ctx.get('commands')
      const names = service && this.#selectNames(service)
      if (names?.undo === this.#names?.undo) return
      for (const dispose of this.#disposers.splice(0)) dispose()
      this.#names = names
      if (service && names) for (const kind of COMMAND_KINDS) this.#registerCommand(service, kind, names)
    } catch (error) {
      this.#warn(`Cannot register the undo commands: ${(error as Error).message}`)
    } finally {
      this.#isUpdating = false
    }
  }

  /** Both commands get the prefix if either name is taken, so that `/redo` never pairs with another plugin's `/undo`. */
  #selectNames(service: CommandService): CommandNames | undefined {
    const { agent, history } = this.#owner.session
    if (!this.#owner.hasTool('undo_last_edit') || history.isSubAgent) return undefined
    const isTaken = (kind: CommandKind): boolean =>
      [service.find(agent, kind), service.find(undefined, kind)].some(
        (definition) => definition && definition.description !== DECLARATIONS[kind].description,
      )
    const prefix = COMMAND_KINDS.some(isTaken) ? COMMAND_PREFIX : ''
    return { undo: `${prefix}undo`, redo: `${prefix}redo` }
  }

  #registerCommand(service: CommandService, kind: CommandKind, names: CommandNames): void {
    const handler = async (invocation: CommandInvocation): Promise<CommandResult> => {
      try {
        const { runCommand } = await import('../commands/run-command.ts')
        return await runCommand(this.#owner.session, { ...invocation, kind, names })
      } catch (error) {
        const text = `/${names[kind]} failed: ${(error as Error).message}`
        this.#warn(text)
        return { kind: 'error', text }
      }
    }
    this.#disposers.push(service.register({ name: names[kind], ...DECLARATIONS[kind], handler }))
  }
}
