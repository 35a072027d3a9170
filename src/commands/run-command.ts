// Runs a command of the user's while the agent is idle, and tells the model what it changed.
import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { SUMMARIES } from '../cards/undo-command.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { findDelegationRoot } from '../host/delegation.ts'
import { markUserCall } from '../host/guards.ts'
import type { AgentSession } from '../session/agent-session.ts'
import { recoverInterruptedCalls } from '../session/recovery.ts'
import { SubCalls } from '../session/sub-calls.ts'
import { ToolCallContext } from '../session/tool-call-context.ts'
import { type Command, CommandError, type CommandResult } from './command.ts'
import { formatNotice, formatResult, formatSummary, formatToolError } from './report.ts'
import { redoChanges, undoChanges } from './undo-redo.ts'

type UserMessage = Parameters<Agent['inject']>[0]

/** Returns the parent of the command's sub-calls. It is never dispatched itself. */
function createUserCall(agent: Agent, { commandId, kind, signal }: Command): ToolExecution {
  const exec = {
    token: Symbol('command'),
    callId: commandId,
    rootCallId: commandId,
    name: `/${kind}`,
    arguments: {},
    // With this key, each sub-call gets the definition that the policies of later versions read.
    definition: undefined,
    agent,
    signal,
    deferContext: (message: UserMessage): void => agent.inject(message),
  }
  return markUserCall(exec as unknown as ToolExecution)
}

/** Adds `text` to the model's next request, without starting a turn. The web UI shows `summary` for it. */
function notifyModel(agent: Agent, text: string, summary: string): void {
  const source = { kind: 'dsh-better-edit', form: 'notice', summary }
  const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
  agent.inject(message as unknown as UserMessage)
}

async function executeCommand(session: AgentSession, command: Command): Promise<CommandResult> {
  const exec = createUserCall(session.agent, command)
  const recoveryCall = new ToolCallContext(session, exec, new SubCalls(session, exec, 'recovery'))
  const call = new ToolCallContext(session, exec, new SubCalls(session, exec))
  try {
    await recoverInterruptedCalls(recoveryCall)
    const outcome =
      command.kind === 'undo' ? await undoChanges(call, command.rawInput.trim()) : await redoChanges(call)
    if (!outcome) return { kind: 'success', text: SUMMARIES.alreadyReverted }
    if (outcome.plans.length > 0)
      notifyModel(session.agent, formatNotice(command, outcome), formatSummary(command, outcome))
    return { kind: 'success', text: formatResult(command, outcome) }
  } catch (error) {
    if (error instanceof CommandError) return { kind: 'error', text: error.message }
    if (error instanceof ToolError) return { kind: 'error', text: formatToolError(error, call.shortenPath) }
    if (command.signal.aborted)
      return { kind: 'error', text: 'Nothing was changed: the command was cancelled.' }
    throw error
  } finally {
    recoveryCall.subCalls.close()
    call.subCalls.close()
  }
}

function hasRunningSubAgent({ services: { ctx }, id }: AgentSession): boolean {
  const agents = ctx.get('agents')?.list() ?? []
  return agents.some(
    ({ status, session }) => status === 'running' && findDelegationRoot(ctx, session.header) === id,
  )
}

/** Runs `command` as the agent's maintenance, during which dsh starts no turn. Undefined if the agent is not idle. */
function tryStartCommand(session: AgentSession, command: Command): Promise<CommandResult> | undefined {
  if (hasRunningSubAgent(session)) return undefined
  try {
    return session.agent.runMaintenance((maintenanceSignal) => {
      const signal = AbortSignal.any([command.signal, maintenanceSignal])
      return session.enqueue(() => executeCommand(session, { ...command, signal }))
    })
  } catch {
    // dsh throws synchronously during a turn or a compaction.
    return undefined
  }
}

/** Runs `command` after the session's earlier commands. It rejects only for an unexpected error. */
export function runCommand(session: AgentSession, command: Command): Promise<CommandResult> {
  if (command.kind === 'redo' && command.rawInput.trim() !== '')
    return Promise.resolve({ kind: 'error', text: `/${command.names.redo} takes no arguments.` })
  return session.services.sessionMutex.run(
    [`commands of ${session.id}`],
    () => tryStartCommand(session, command) ?? { kind: 'error', text: SUMMARIES.busy },
  )
}
