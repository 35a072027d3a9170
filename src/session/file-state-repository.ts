// A session's file states, in memory and in the store.
import type { FileRef } from '../hashline/anchors/anchor-allocator.ts'
import type { DeliveryRecord } from '../hashline/render/delivery.ts'
import type { FileState, FileStateRecord } from '../hashline/state/file-state.ts'
import type { FileKey, SqliteConnection } from '../store/connection.ts'
import { loadFileState, saveFileState } from '../store/tables/file-states.ts'
import { saveSession } from '../store/tables/sessions.ts'
import type { PluginServices } from './plugin-services.ts'
import type { SessionGroup } from './session-group.ts'

/** A part of the transaction that saves a result. */
export type TransactionStep = (sql: SqliteConnection) => void

const getCacheKey = ({ session, key }: FileRef): string => `${session}\n${key}`

export class FileStateRepository {
  readonly #sessionId: string
  readonly #group: SessionGroup
  readonly #services: PluginServices

  constructor(sessionId: string, group: SessionGroup, services: PluginServices) {
    this.#sessionId = sessionId
    this.#group = group
    this.#services = services
  }

  /** Returns the state of `file`, whose session may be any of the group. */
  findFileState(file: FileRef): FileStateRecord | undefined {
    return (
      this.#services.fileStateCache.get(getCacheKey(file)) ??
      this.#group.store.read((sql) => loadFileState(sql, this.#getFileKey(file), file))
    )
  }

  /** Runs `markShown` and `extraStep`, and saves `fileStates`, all in one transaction. */
  save(
    fileStates: readonly FileState[],
    markShown: () => DeliveryRecord,
    extraStep?: TransactionStep,
  ): DeliveryRecord {
    const { fileStateCache, locks } = this.#services
    const save = (sql: SqliteConnection): void => {
      extraStep?.(sql)
      saveSession(sql, this.#group.id, this.#sessionId, locks.process)
      for (const fileState of fileStates)
        if (fileState.status.wasShown) saveFileState(sql, this.#getFileKey(fileState.file), fileState)
    }
    const deliveryRecord = this.#group.allocateAndSave(
      markShown,
      save,
      fileStates.map(({ file }) => file.key),
    )
    for (const fileState of fileStates.filter(({ status }) => status.wasShown)) {
      // Deleted first, because the cache measures a value only when it is new.
      fileStateCache.delete(getCacheKey(fileState.file))
      fileStateCache.set(getCacheKey(fileState.file), fileState)
    }
    return deliveryRecord
  }

  #getFileKey({ session, key }: FileRef): FileKey {
    return { groupId: this.#group.id, session, file: key }
  }
}
