// Runs the undo command for a Revert button, and keeps each button's state while its card is collapsed.
import { useEffect, useState, useSyncExternalStore } from 'react'
import { CHANGE_OPTION, COMMAND_PREFIX, SUMMARIES, UNDO_DESCRIPTION } from '../cards/undo-command.ts'
import type { Context } from './host.ts'

type RemoteResult<Value> = { ok: true; value: Value } | { ok: false; error: { message: string } }

interface CommandResult {
  readonly kind: 'success' | 'error'
  readonly text?: string
}

interface RemoteCommands {
  list(sessionId: string): Promise<RemoteResult<readonly { name: string; description: string }[]>>
  execute(
    sessionId: string,
    line: string,
    attachments: [],
  ): Promise<RemoteResult<{ result: CommandResult } | undefined>>
}

interface CommandContext extends Context {
  readonly remote: { readonly commands: RemoteCommands }
  on(event: 'command/executed', listener: () => void): unknown
}

export interface RevertState {
  readonly status: 'running' | 'reverted' | 'failed' | keyof typeof SUMMARIES
  /** The lines of the command's result that explain a failure. */
  readonly details: readonly string[]
}

let remoteCommands: RemoteCommands | undefined
const statesByChangeId = new Map<number, RevertState>()
const listeners = new Set<() => void>()

function notifyListeners(): void {
  for (const listener of listeners) listener()
}

function subscribeToStates(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function setState(changeId: number, state: RevertState): void {
  statesByChangeId.set(changeId, state)
  notifyListeners()
}

/** Connects the buttons to dsh's commands. `ctx` must have injected `remote` and `remote.commands`. */
export function installRevertCommand(ctx: Context): void {
  const commandContext = ctx as CommandContext
  ctx.effect(() => {
    remoteCommands = commandContext.remote.commands
    return () => {
      remoteCommands = undefined
    }
  })
  // A typed command, such as a redo, may have outdated any result.
  commandContext.on('command/executed', () => {
    for (const [changeId, { status }] of statesByChangeId)
      if (status !== 'running') statesByChangeId.delete(changeId)
    notifyListeners()
  })
}

/** Returns the name of our undo command in the session, which another plugin's `/undo` may have displaced. */
async function findCommandName(sessionId: string): Promise<string | undefined> {
  const response = await remoteCommands?.list(sessionId)
  if (!response?.ok) return undefined
  return response.value.find(
    ({ name, description }) =>
      description === UNDO_DESCRIPTION && name.replace(COMMAND_PREFIX, '') === 'undo',
  )?.name
}

function parseResult({ kind, text = '' }: CommandResult): RevertState {
  const lines = text.split('\n')
  const statuses = Object.keys(SUMMARIES) as (keyof typeof SUMMARIES)[]
  const status = statuses.find((key) => SUMMARIES[key] === lines[0])
  if (status) return { status, details: lines.slice(1) }
  return kind === 'success' ? { status: 'reverted', details: [] } : { status: 'failed', details: lines }
}

async function executeRevert(sessionId: string, changeId: number): Promise<RevertState> {
  const name = await findCommandName(sessionId)
  const response =
    name === undefined
      ? undefined
      : await remoteCommands?.execute(sessionId, `/${name} ${CHANGE_OPTION} ${changeId}`, [])
  if (response?.ok && response.value) return parseResult(response.value.result)
  return { status: 'failed', details: response?.ok === false ? [response.error.message] : [] }
}

/** Whether the change's button accepts a click in `state`. */
export function canRevert(state: RevertState | undefined): boolean {
  return !['running', 'reverted', 'alreadyReverted', 'expired'].includes(state?.status ?? '')
}

/** Reverts the change `changeId`, unless that is in progress or done. It never rejects. */
export async function revertChange(sessionId: string, changeId: number): Promise<void> {
  if (!canRevert(statesByChangeId.get(changeId))) return
  setState(changeId, { status: 'running', details: [] })
  try {
    setState(changeId, await executeRevert(sessionId, changeId))
  } catch (error) {
    setState(changeId, { status: 'failed', details: [(error as Error).message] })
  }
}

/** Returns the state of the last click on the button of `changeId`, or undefined if there was none. */
export function useRevertState(changeId: number): RevertState | undefined {
  return useSyncExternalStore(subscribeToStates, () => statesByChangeId.get(changeId))
}

/** Whether the session has our undo command. A sub-agent's has none. True until dsh responds, as is usual. */
export function useHasUndoCommand(sessionId: string): boolean {
  const [hasCommand, setHasCommand] = useState(true)
  useEffect(() => {
    findCommandName(sessionId).then(
      (name) => setHasCommand(name !== undefined),
      () => setHasCommand(false),
    )
  }, [sessionId])
  return hasCommand
}
