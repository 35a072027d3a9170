// The session's changes, for undo and for the recovery of a call whose process was killed.

import type { FileChange } from '../hashline/edit/change.ts'
import { createUndoRecord } from '../hashline/edit/undo-record.ts'
import { undoErrors } from '../hashline/errors/error-messages.ts'
import type { Text } from '../hashline/text/text.ts'
import { type ChangeHistory, type ChangingCall, mayInvolveFile } from '../host/change-history.ts'
import type { SqliteConnection } from '../store/connection.ts'
import { getCutoffTime } from '../store/expiry.ts'
import { isProcessRunning, type Locks } from '../store/locks.ts'
import {
  type ChangeState,
  computeDigest,
  deleteChange,
  findChangesBetween,
  findChangesOfCall,
  findLaterChangesInGroup,
  findLatestChange,
  findUnresolvedChanges,
  getEntryTime,
  getNextChangeId,
  getUserSession,
  insertChange,
  isRevertedBy,
  loadChange,
  markChangeRevertedBy,
  type StoredUndoRecord,
  setChangeState,
  trimChanges,
  type UndoLogEntry,
} from '../store/tables/changes.ts'
import { findUserUndo } from '../store/tables/user-undos.ts'
import type { TransactionStep } from './file-state-repository.ts'
import type { SessionGroup } from './session-group.ts'

/** Entries that are in the log, while their files are being written. */
export interface UndoTransaction {
  /** The `call` of the entries, if they are new. */
  readonly changeId?: number | undefined
  /** No file was changed. */
  abort(): void
  /** The rollback of some files failed, so the entries remain for a later recovery. */
  deferRecovery(): void
  readonly commit: TransactionStep
}

/** The entries of one call. */
export type CallEntries = readonly [UndoLogEntry, ...UndoLogEntry[]]

export interface LastCallOptions {
  /** If the conversation has no entry for the file, that of a session which has ended is returned. */
  readonly includesEndedSessions: boolean
  /** Whether the session has an agent in this process. */
  isSessionLoaded(sessionId: string): boolean
}

export interface UndoLogOwner {
  readonly sessionId: string
  /** Of a sub-agent: the session at the root of its delegation. */
  readonly conversationId: string | undefined
}

type EntryUpdate = (sql: SqliteConnection, entry: UndoLogEntry) => void

export class UndoLog {
  readonly #sessionId: string
  readonly #conversationId: string | undefined
  readonly #group: SessionGroup
  readonly #locks: Locks
  readonly #ttlSeconds: number
  readonly #history: ChangeHistory
  /** Cached, because the text after one change is the text before the next. */
  readonly #digests = new WeakMap<Text, number>()

  constructor(
    { sessionId, conversationId }: UndoLogOwner,
    group: SessionGroup,
    locks: Locks,
    ttlSeconds: number,
    history: ChangeHistory,
  ) {
    this.#sessionId = sessionId
    this.#conversationId = conversationId
    this.#group = group
    this.#locks = locks
    this.#ttlSeconds = ttlSeconds
    this.#history = history
  }

  /** Logs a call's changes, before any file is written. `afterInsert` runs for each entry, in the same transaction. */
  beginChange(changes: readonly FileChange[], afterInsert?: EntryUpdate): UndoTransaction {
    const entries = this.#insertEntries(
      changes.map(({ before }) => before.file.key),
      'writing',
      changes.map((change) => this.#createRecord(change)),
      afterInsert,
    )
    const transaction = this.#createTransaction(entries, deleteChange, (sql, entry) => {
      setChangeState(sql, entry, 'done')
      trimChanges(sql, entry, this.#history.turnStartTime)
    })
    return { ...transaction, changeId: entries[0]?.call }
  }

  /** Marks the entries that an undo is about to revert. */
  beginUndo(entries: readonly UndoLogEntry[]): UndoTransaction {
    this.#updateEntries(entries, (sql, entry) => setChangeState(sql, entry, 'undoing', this.#locks.process))
    return this.#createTransaction(
      entries,
      (sql, entry) => setChangeState(sql, entry, entry.state),
      (sql, entry) => {
        // The session that made an inherited change must not continue to its older ones.
        if (this.#history.isBranch && entry.session !== this.#sessionId)
          markChangeRevertedBy(sql, entry, this.#sessionId)
        else deleteChange(sql, entry)
      },
    )
  }

  /** Logs a change at which undo stops. The `creation` of a file lets the user's undo verify that it is unchanged. */
  appendBarrier(file: string, state: 'created' | 'unrecorded', creation?: FileChange): void {
    this.#insertEntries([file], state, creation ? [this.#createRecord(creation)] : [])
  }

  /** Returns the key of the first file of the conversation's last changing call. Throws if there is none. */
  findLastChangedFile(): string {
    const entry = this.#findLatestInConversation()
    if (!entry) throw undoErrors.nothingToUndo()
    const callEntries = this.#group.store.read((sql) => findChangesOfCall(sql, entry))
    return (callEntries.find((candidate) => !this.#findUserUndo(candidate)) ?? entry).file
  }

  /**
   * Returns the entries of the call that last changed `file`, starting with the entry of `file`.
   * Throws E_UNDO_UNAVAILABLE if that call cannot be reverted.
   */
  findLastCallEntries(
    file: string,
    { includesEndedSessions, isSessionLoaded }: LastCallOptions,
  ): CallEntries {
    const ownEntry = this.#findLatestInConversation(file)
    const entry = ownEntry ?? (includesEndedSessions ? this.#findLatestEntry({ file }) : undefined)
    if (!entry) throw undoErrors.nothingToUndo()
    if (!ownEntry && (isSessionLoaded(entry.session) || this.#group.isSessionRunning(entry.session)))
      throw undoErrors.ownerStillRunning()
    if (entry.state === 'created') throw undoErrors.fileCreation()
    if (entry.state === 'unrecorded') throw undoErrors.unrecorded()
    if (this.#findUserUndo(entry)) throw undoErrors.revertedByUser()
    const callEntries =
      entry.size > 1 ? this.#group.store.read((sql) => findChangesOfCall(sql, entry)) : [entry]
    if (callEntries.length < entry.size || callEntries.some(({ state }) => state === 'expired'))
      throw undoErrors.nothingToUndo()
    const otherEntries = callEntries.filter((other) => other.id !== entry.id && !this.#findUserUndo(other))
    for (const { id, file, session } of otherEntries) {
      const latestEntry = ownEntry
        ? this.#findLatestInConversation(file)
        : this.#findLatestEntry({ file, session })
      if (latestEntry?.id !== id) throw undoErrors.concurrentChange(file)
    }
    return [entry, ...otherEntries]
  }

  /** Returns the id of the session's latest entry of `file`, or 0 if it has none. */
  getLatestEntryId(file: string): number {
    return (
      this.#group.store.read((sql) => findLatestChange(sql, { file, session: this.#sessionId }, 0))?.id ?? 0
    )
  }

  /** Returns true if another agent of the group changed the file of `entry` later. A branch ignores its parent. */
  hasLaterChangeInGroup(entry: UndoLogEntry): boolean {
    const ignoredSessionIds = [this.#sessionId, entry.session, this.#history.branchParentId]
    return this.#group.store
      .read((sql) => findLaterChangesInGroup(sql, { ...entry, groupId: this.#group.id }))
      .some(({ session }) => !ignoredSessionIds.includes(session))
  }

  /** Returns the entries of the calls that a branch starts with. */
  listInheritedEntries(): UndoLogEntry[] {
    return this.#history.listInheritedCalls().flatMap((call) => this.#findCallEntries(call))
  }

  /** Returns the undo record of `entry`. Throws E_UNDO_UNAVAILABLE if it is corrupt. */
  loadRecord(entry: UndoLogEntry): StoredUndoRecord {
    const record = this.#group.store.read((sql) => loadChange(sql, entry))
    if (!record) throw undoErrors.corruptRecord()
    return record
  }

  /** Returns the entries of each multi-file call whose process ended before the call did. */
  findInterruptedCalls(): UndoLogEntry[][] {
    const { store } = this.#group
    const calls = [...Map.groupBy(store.read(findUnresolvedChanges), ({ call }) => call).values()]
    // A process that had lost access to the store may have completed the call.
    return calls.filter(
      ([firstEntry]) =>
        firstEntry &&
        !isProcessRunning(firstEntry.process) &&
        !store.lostChangeMarkers.hasMarkerAfter(firstEntry.id, firstEntry),
    )
  }

  /** Completes interrupted entries whose changes are in the files. */
  completeEntries(entries: readonly UndoLogEntry[]): void {
    this.#updateEntries(entries, (sql, entry) => setChangeState(sql, entry, 'done'))
  }

  /** Deletes interrupted entries whose changes are not in the files. */
  deleteEntries(entries: readonly UndoLogEntry[]): void {
    this.#updateEntries(entries, deleteChange)
  }

  /** Makes `entry` a completed single-file call, so that it remains when the rest of its call is deleted. */
  detachEntry(entry: UndoLogEntry): void {
    this.#updateEntries([entry], (sql, { id }) =>
      sql.run("UPDATE changes SET call = id, size = 1, state = 'done', process = NULL WHERE id = :id", {
        id,
      }),
    )
  }

  #createRecord(change: FileChange): StoredUndoRecord {
    return {
      ...createUndoRecord(change),
      digests: [this.#getDigest(change.before.text), this.#getDigest(change.after.text)],
      generation: change.before.status.position.generation,
    }
  }

  #findUserUndo(entry: UndoLogEntry): UndoLogEntry | undefined {
    return this.#group.store.read((sql) => findUserUndo(sql, entry))
  }

  /** Whether this branch has reverted the inherited `entry`, or was told that the user has. */
  #isKnownAsReverted(entry: UndoLogEntry): boolean {
    const undo = this.#findUserUndo(entry)
    if (!undo || undo.state === 'created') return isRevertedBy(entry, this.#sessionId)
    return (
      undo.session === getUserSession(this.#sessionId) || getEntryTime(undo) <= this.#history.creationTime
    )
  }

  #getDigest(text: Text): number {
    const digest = this.#digests.get(text) ?? computeDigest(text.bytes)
    this.#digests.set(text, digest)
    return digest
  }

  /** Returns the latest entry, of `file` if given, that this session made or inherited by branching. */
  #findLatestInConversation(file?: string): UndoLogEntry | undefined {
    const ownEntry = this.#findLatestEntry({ ...(file !== undefined && { file }), session: this.#sessionId })
    return ownEntry ?? this.#findInheritedEntry(file)
  }

  /** An entry is inherited if it was made while one of the calls that the branch starts with was running. */
  #findInheritedEntry(file: string | undefined): UndoLogEntry | undefined {
    let unmatchedUndoCount = 0
    for (const call of this.#history.listInheritedCalls().toReversed()) {
      if (call.endTime <= getCutoffTime(this.#ttlSeconds)) break
      const entries = this.#findCallEntries(call)
      // An undo that has entries was a restoration, which is a change like any other.
      if (call.toolName === 'undo_last_edit' && entries.length === 0) unmatchedUndoCount++
      else if (entries.length === 0 && --unmatchedUndoCount < 0) {
        if (file === undefined || mayInvolveFile(call, file)) throw undoErrors.revertedElsewhere()
        unmatchedUndoCount = 0
      }
      const entry = entries.find(
        (candidate) => (file ?? candidate.file) === candidate.file && !this.#isKnownAsReverted(candidate),
      )
      if (entry) return entry
    }
    return undefined
  }

  /** Other sessions may have changed files while `call` was running, as when it waited for an approval. */
  #findCallEntries(call: ChangingCall): UndoLogEntry[] {
    const entries = this.#group.store
      .read((sql) => findChangesBetween(sql, call.startTime, call.endTime))
      .filter((entry) => !this.#history.hasKnownParent || entry.groupId === this.#group.id)
    // The call's own entries are the latest, because it wrote after any wait.
    const changeId = call.changeId ?? entries.findLast(({ file }) => mayInvolveFile(call, file))?.call
    return entries.filter((entry) => entry.call === changeId)
  }

  #findLatestEntry(filter: { file?: string; session?: string }): UndoLogEntry | undefined {
    const { store } = this.#group
    const entry = store.read((sql) => findLatestChange(sql, filter, getCutoffTime(this.#ttlSeconds)))
    if (store.lostChangeMarkers.hasMarkerAfter(entry?.id ?? 0, filter)) throw undoErrors.unrecorded()
    return entry
  }

  #insertEntries(
    files: readonly string[],
    state: ChangeState,
    records: readonly StoredUndoRecord[],
    afterInsert?: EntryUpdate,
  ): UndoLogEntry[] {
    const owner = { groupId: this.#group.id, session: this.#sessionId, process: this.#locks.process }
    return this.#group.store.write((sql) => {
      const call = getNextChangeId(sql)
      const entries = files.map((file, index) => ({
        ...owner,
        file,
        id: call + index,
        call,
        size: files.length,
        state,
      }))
      for (const [index, entry] of entries.entries()) {
        insertChange(sql, entry, records[index], this.#conversationId)
        afterInsert?.(sql, entry)
      }
      this.#writeLostChangeMarkers(entries)
      return entries
    }, files)
  }

  #updateEntries(entries: readonly UndoLogEntry[], update: EntryUpdate): void {
    this.#group.store.write(
      (sql) => {
        for (const entry of entries) update(sql, entry)
      },
      entries.map(({ file }) => file),
    )
  }

  #writeLostChangeMarkers(entries: readonly UndoLogEntry[]): void {
    const { store } = this.#group
    if (store.isInMemory) for (const entry of entries) store.lostChangeMarkers.writeMarker(entry)
  }

  #createTransaction(
    entries: readonly UndoLogEntry[],
    abort: EntryUpdate,
    commit: EntryUpdate,
  ): UndoTransaction {
    return {
      abort: () => {
        this.#updateEntries(entries, abort)
        // The recorded lines were not removed, and the model may never have been shown them.
        this.#group.store.secureDeleteBlobs(entries.map(({ file }) => file))
      },
      deferRecovery: () =>
        this.#updateEntries(entries, (sql, { id }) =>
          sql.run('UPDATE changes SET process = NULL WHERE id = :id', { id }),
        ),
      commit: (sql) => {
        for (const entry of entries) commit(sql, entry)
        this.#writeLostChangeMarkers(entries)
      },
    }
  }
}
