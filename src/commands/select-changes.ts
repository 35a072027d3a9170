// Selects the entries of the undo log that a command reverts.
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { SUMMARIES } from '../cards/undo-command.ts'
import { mayInvolveFile } from '../host/change-history.ts'
import type { AgentSession } from '../session/agent-session.ts'
import { getEntryTime, isRevertedByBranch, type UndoLogEntry } from '../store/tables/changes.ts'
import { CommandError } from './command.ts'
import type { UserUndoLog } from './user-undo-log.ts'

export interface Selection {
  /** Oldest first. */
  readonly entries: readonly UndoLogEntry[]
  /** Names the changes in a result, as in "the last turn". */
  readonly subject: string
  /** The keys of the files that have later entries which stay. */
  readonly filesWithLaterChanges?: ReadonlySet<string>
  /** The keys of the files that the same calls changed, and that stay as they are. */
  readonly relatedFiles?: readonly string[]
}

const PARTIAL_UNDO_ADVICE = 'Other changes can still be reverted by path, or with the Revert button.'
/** Ids are unique and increasing, so the time of an entry may be slightly later than the clock. */
const MAX_ENTRY_LEAD_MS = 1000

function isReverted(log: UserUndoLog, entry: UndoLogEntry): boolean {
  return isRevertedByBranch(entry) || log.findUndo(entry) !== undefined
}

/** Returns the entries that are not reverted, by the index of their turn. A turn lasts until the next one starts. */
function groupRemainingEntries(
  { history }: AgentSession,
  log: UserUndoLog,
  entries: readonly UndoLogEntry[],
): Map<number, UndoLogEntry[]> {
  const getTurnIndex = (entry: UndoLogEntry): number =>
    history.turns.findLastIndex(({ startTime }) => startTime <= getEntryTime(entry))
  const getKey = (entry: UndoLogEntry): string => `${getTurnIndex(entry)} ${entry.file}`
  // A created file that an undo has left keeps the edits of that turn too.
  const leftKeys = new Set(entries.filter((entry) => log.findUndo(entry)?.state === 'created').map(getKey))
  const remainingEntries = entries.filter((entry) => !isReverted(log, entry) && !leftKeys.has(getKey(entry)))
  return Map.groupBy(remainingEntries, getTurnIndex)
}

/** Throws if a change from `startTime` on, of `file` if that is given, has no entry. */
function assertAllRecorded(
  { history, id }: AgentSession,
  log: UserUndoLog,
  entries: readonly UndoLogEntry[],
  { startTime, file }: { startTime: number; file: string | undefined },
): void {
  const entryTimes = entries.filter(({ session }) => session === id).map(getEntryTime)
  // The session's log does not always show that a program's call was ours.
  const unrecordedCall = history
    .findUnrecordedCalls(startTime - 1)
    .filter((call) => !entryTimes.some((time) => call.startTime <= time && time <= call.endTime))
    .findLast((call) => file === undefined || mayInvolveFile(call, file))
  if (unrecordedCall)
    throw new CommandError(
      `Nothing was changed: the agent used dsh's own ${unrecordedCall.toolName}, which keeps no undo record.\n${PARTIAL_UNDO_ADVICE}`,
    )
  const sessionIds = new Set([id, ...entries.map(({ session }) => session)])
  if (log.hasLostChange(startTime, [...sessionIds], file))
    throw new CommandError(`Nothing was changed: a change could not be recorded.\n${PARTIAL_UNDO_ADVICE}`)
}

function describeTurn(turnIndex: number, turnCount: number): string {
  return turnIndex === turnCount - 1 ? 'the last turn' : `turn ${turnIndex + 1} of ${turnCount}`
}

/** Selects the latest turn that has changes left, or only its changes of `target`. Throws a `CommandError` if none. */
export function selectTurn(session: AgentSession, log: UserUndoLog, target?: FsTarget): Selection {
  const { turns } = session.history
  const file = target?.targetKey
  const isSelected = (entry: UndoLogEntry): boolean => file === undefined || entry.file === file
  const allEntries = log.listAgentEntries()
  const [turnIndex = -1, turnEntries = []] =
    [...groupRemainingEntries(session, log, allEntries)].findLast(([, group]) => group.some(isSelected)) ?? []
  const turn = turns[turnIndex]
  assertAllRecorded(session, log, allEntries, { startTime: turn?.startTime ?? log.cutoffTime, file })
  if (!turn)
    throw new CommandError(
      `There is no recorded change${target ? ' of that file' : ''} to undo. Changes made by shell commands are not covered.`,
    )
  if (turn.startTime <= log.cutoffTime)
    throw new CommandError('Nothing was changed: the undo records of that turn have expired.')

  const entries = turnEntries.filter(isSelected)
  // Ids never decrease, so after the clock is set back, the entries of several turns appear to be in the last one.
  if (entries.some((entry) => getEntryTime(entry) > Date.now() + MAX_ENTRY_LEAD_MS))
    throw new CommandError(
      'Nothing was changed: the system clock was set back, so the turn of each change is unknown.\nUse the Revert button of each change.',
    )
  const callIds = new Set(entries.map(({ call }) => call))
  const relatedEntries = turnEntries.filter((entry) => !isSelected(entry) && callIds.has(entry.call))
  return {
    entries,
    subject: `${target ? 'one file of ' : ''}${describeTurn(turnIndex, turns.length)}`,
    relatedFiles: [...new Set(relatedEntries.map((entry) => entry.file))],
  }
}

/** Selects what is left of the call `changeId`, which is nothing if it is reverted. Throws a `CommandError` if it is unknown. */
export function selectCall(log: UserUndoLog, changeId: number): Selection {
  const allEntries = log.listAgentEntries()
  const callEntries = allEntries.filter(({ call }) => call === changeId)
  const remainingEntries = allEntries.filter((entry) => !isReverted(log, entry))
  const entries = remainingEntries.filter(({ call }) => call === changeId)
  const isComplete = callEntries.length === callEntries[0]?.size
  if (!isComplete || entries.some(({ state }) => state === 'expired'))
    throw new CommandError(SUMMARIES.expired)
  const laterEntries = remainingEntries.filter(({ call }) => call > changeId)
  return {
    entries,
    subject: 'one edit',
    filesWithLaterChanges: new Set(laterEntries.map(({ file }) => file)),
  }
}
