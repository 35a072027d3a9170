// The undo log as the user's commands use it: the entries of a whole conversation, and the user's own.
import type { FileChange } from '../hashline/edit/change.ts'
import type { ChangeHistory, TurnInterval } from '../host/change-history.ts'
import type { AgentSession } from '../session/agent-session.ts'
import type { SessionGroup } from '../session/session-group.ts'
import type { UndoLog, UndoTransaction } from '../session/undo-log.ts'
import { getCutoffTime } from '../store/expiry.ts'
import {
  getEntryTime,
  getNextChangeId,
  getUserSession,
  insertChange,
  loadChange,
  type StoredUndoRecord,
  type UndoLogEntry,
} from '../store/tables/changes.ts'
import {
  enableRecovery,
  findSessionChanges,
  findSubAgentChanges,
  findUserUndo,
  markUndone,
} from '../store/tables/user-undos.ts'

/** The entries of one file that an undo passes without writing it. */
export interface SkippedFile {
  readonly file: string
  readonly entries: readonly UndoLogEntry[]
  /** The entries created the file, and it still exists. */
  readonly isLeft: boolean
}

function isInTurn(entry: UndoLogEntry, { startTime, endTime = 0 }: TurnInterval): boolean {
  return startTime <= getEntryTime(entry) && getEntryTime(entry) <= endTime
}

/**
 * Returns the inherited turns that the session `ancestorId` may have run. They end before the first turn in which
 * a branch of that session made one of `inheritedEntries`.
 */
function listAncestorTurns(
  { turns, creationTime }: ChangeHistory,
  inheritedEntries: readonly UndoLogEntry[],
  ancestorId: string,
): TurnInterval[] {
  const lastIndex = inheritedEntries.findLastIndex(({ session }) => session === ancestorId)
  const branchEntry = lastIndex < 0 ? undefined : inheritedEntries[lastIndex + 1]
  const maxEndTime = branchEntry ? getEntryTime(branchEntry) - 1 : creationTime
  return turns.filter(({ endTime = Infinity }) => endTime <= maxEndTime)
}

export class UserUndoLog {
  readonly #session: AgentSession
  readonly #group: SessionGroup
  readonly #userSession: string
  readonly #userLog: UndoLog

  constructor(session: AgentSession) {
    this.#session = session
    this.#group = session.ensureGroupMembership().group
    this.#userSession = getUserSession(session.id)
    this.#userLog = session.createUndoLog(this.#userSession, this.#group)
  }

  /** Entries up to this epoch time, in milliseconds, have expired. */
  get cutoffTime(): number {
    return getCutoffTime(this.#session.settings.undo_ttl_s)
  }

  /** Returns the entries of the agent and its sub-agents, and those that a branch inherited, oldest first. */
  listAgentEntries(): UndoLogEntry[] {
    const { id } = this.#session
    const entries = [
      ...this.#listInheritedEntries(),
      ...this.#group.store.read((sql) => findSessionChanges(sql, id, this.cutoffTime)),
      ...this.#listSubAgentEntries(id),
    ]
    const entriesById = new Map(entries.map((entry) => [entry.id, entry]))
    return [...entriesById.values()].sort((first, second) => first.id - second.id)
  }

  /** Returns the entries of the user's latest undo that was not taken back. */
  listLastUndoEntries(): UndoLogEntry[] {
    const entries = this.#group.store.read((sql) =>
      findSessionChanges(sql, this.#userSession, this.cutoffTime),
    )
    return entries.filter(({ call }) => call === entries.at(-1)?.call)
  }

  /** Returns the user's entry that has reverted or passed `entry`, in any conversation. */
  findUndo(entry: UndoLogEntry): UndoLogEntry | undefined {
    return this.#group.store.read((sql) => findUserUndo(sql, entry))
  }

  /** Returns undefined if `entry` has no record, or a corrupt one. */
  findRecord(entry: UndoLogEntry): StoredUndoRecord | undefined {
    return this.#group.store.read((sql) => loadChange(sql, entry))
  }

  /** Whether a change after `time` was logged only in the memory of a process, by one of the sessions in `sessionIds`. */
  hasLostChange(time: number, sessionIds: readonly string[], file: string | undefined): boolean {
    const { lostChangeMarkers } = this.#group.store
    return sessionIds.some((session) => lostChangeMarkers.hasMarkerAfter(time * 1000, { session, file }))
  }

  /** Logs `changes` as an undo of the user's, which reverts the entries in `entriesByFile`. */
  beginUndo(
    changes: readonly FileChange[],
    entriesByFile: ReadonlyMap<string, readonly UndoLogEntry[]>,
  ): UndoTransaction {
    return this.#userLog.beginChange(changes, (sql, undo) => {
      enableRecovery(sql, undo)
      markUndone(sql, entriesByFile.get(undo.file) ?? [], undo)
    })
  }

  /** Adds `skippedFiles` to the undo `changeId`, or to a new one, so that the next undo continues to older entries. */
  logSkippedFiles(skippedFiles: readonly SkippedFile[], changeId: number | undefined): void {
    this.#group.store.write((sql) => {
      const firstId = getNextChangeId(sql)
      for (const [index, { file, entries, isLeft }] of skippedFiles.entries()) {
        const undo: UndoLogEntry = {
          id: firstId + index,
          call: changeId ?? firstId,
          size: 1,
          groupId: this.#group.id,
          session: this.#userSession,
          file,
          state: isLeft ? 'created' : 'unrecorded',
          process: null,
        }
        insertChange(sql, undo)
        markUndone(sql, entries, undo)
      }
    })
  }

  /** Marks the user's `entries` as being taken back. Their deletion at the commit makes the agent's count again. */
  beginRedo(entries: readonly UndoLogEntry[]): UndoTransaction {
    return this.#userLog.beginUndo(entries)
  }

  deleteEntries(entries: readonly UndoLogEntry[]): void {
    this.#userLog.deleteEntries(entries)
  }

  #listSubAgentEntries(conversationId: string): UndoLogEntry[] {
    return this.#group.store.read((sql) => findSubAgentChanges(sql, conversationId, this.cutoffTime))
  }

  /** A branch inherits the changes that its ancestors' sub-agents made during the turns that it starts with. */
  #listInheritedEntries(): UndoLogEntry[] {
    const { undoLog, history } = this.#session
    const entries = undoLog.listInheritedEntries().filter((entry) => getEntryTime(entry) > this.cutoffTime)
    const ancestorIds = new Set([entries.map(({ session }) => session), history.branchParentId ?? []].flat())
    const subAgentEntries = [...ancestorIds].flatMap((id) => {
      const turns = listAncestorTurns(history, entries, id)
      return this.#listSubAgentEntries(id).filter((entry) => turns.some((turn) => isInTurn(entry, turn)))
    })
    return [...entries, ...subAgentEntries]
  }
}
