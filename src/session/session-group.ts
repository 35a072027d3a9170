import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { SessionHeader } from '@deepseek-ai/dsh-session'
import { AnchorAllocator } from '../hashline/anchors/anchor-allocator.ts'
import { getElement } from '../hashline/arrays.ts'
import type { DeliveryRecord } from '../hashline/render/delivery.ts'
import type { Settings } from '../settings/config.ts'
import type { SqliteConnection } from '../store/connection.ts'
import { deleteQuarantinedDatabases } from '../store/garbage-collection.ts'
import { getSharedLocation, getWorkspaceLocation, type StoreLocation } from '../store/location.ts'
import { isProcessRunning } from '../store/locks.ts'
import { Store } from '../store/store.ts'
import { appendAllocations, replayAllocations } from '../store/tables/anchor-allocations.ts'
import { findSession, saveSession } from '../store/tables/sessions.ts'
import type { Warn } from '../util/errors.ts'

/** A root session with its sub-agents and forks. They share one `AnchorAllocator`. */
export class SessionGroup {
  readonly id: string
  readonly store: Store
  readonly anchorAllocator = new AnchorAllocator()
  readonly memberIds = new Set<string>()
  /** The sequence number of the last stored allocation that `anchorAllocator` has. */
  #lastSequenceNumber = 0

  constructor(id: string, store: Store) {
    store.groupId = id
    this.id = id
    this.store = store
    store.read((sql) => this.#loadNewAllocations(sql))
  }

  /** Whether a session's process is still alive. */
  isSessionRunning(session: string): boolean {
    return isProcessRunning(this.store.read((sql) => findSession(sql, session))?.process ?? null)
  }

  /** Runs `allocate` once, and `save`, in one transaction, so that no other process allocates the same anchors. */
  allocateAndSave(
    allocate: () => DeliveryRecord,
    save: (sql: SqliteConnection) => void,
    files: readonly string[],
  ): DeliveryRecord {
    // The transaction runs again after a failover.
    let deliveryRecord: DeliveryRecord | undefined
    const result = this.store.write((sql) => {
      this.#loadNewAllocations(sql)
      deliveryRecord ??= allocate()
      save(sql)
      const sequenceNumber = appendAllocations(
        sql,
        this.id,
        this.#lastSequenceNumber,
        deliveryRecord.allocations,
      )
      return { sequenceNumber, deliveryRecord }
    }, files)
    this.#lastSequenceNumber = result.sequenceNumber
    return result.deliveryRecord
  }

  #loadNewAllocations(sql: SqliteConnection): void {
    this.#lastSequenceNumber = replayAllocations(sql, this.id, this.#lastSequenceNumber, (allocation) =>
      this.anchorAllocator.addAllocation(allocation),
    )
  }
}

/** Returns the parent directory of the stores that are not inside their workspaces. */
export function getStoreRoot(home: string, { storeDir }: Settings): string {
  return storeDir === 'central' || storeDir === 'workspace' ? join(home, 'runtime') : storeDir
}

/** The groups that have a running session. A group's store is open until its last session is removed. */
export class SessionGroups {
  readonly #openGroups = new Map<string, SessionGroup>()
  readonly #ctx: Context
  readonly #home: string
  readonly #warn: Warn

  constructor(ctx: Context, home: string, warn: Warn) {
    this.#ctx = ctx
    this.#home = home
    this.#warn = warn
  }

  /** Whether the workspace has a store, so that `addSession` does not have to create one. */
  hasStore({ cwd }: SessionHeader, settings: Settings): boolean {
    return existsSync(this.#getLocation(cwd ?? process.cwd(), settings).directory)
  }

  /** Adds the session to the group of its ancestors. `livenessLockPath` identifies this process. */
  addSession(header: SessionHeader, settings: Settings, livenessLockPath: string): SessionGroup {
    const ancestry = this.#listAncestry(header)
    const oldestHeader = ancestry.at(-1) ?? header
    const sessionIds = [...ancestry.map(({ id }) => id), oldestHeader.parentSession ?? []].flat()
    const group =
      [...this.#openGroups.values()].find((candidate) =>
        sessionIds.some((id) => candidate.id === id || candidate.memberIds.has(id)),
      ) ?? this.#loadGroup(sessionIds, oldestHeader.cwd ?? process.cwd(), settings)
    group.memberIds.add(header.id)
    group.store.write((sql) => saveSession(sql, group.id, header.id, livenessLockPath))
    return group
  }

  /** Records that the session has ended, and closes the group's store if no other session uses it. */
  removeSession(group: SessionGroup, session: string): void {
    group.store.tryWrite((sql) => saveSession(sql, group.id, session, null))
    group.memberIds.delete(session)
    if (group.memberIds.size > 0) return
    this.#openGroups.delete(group.id)
    group.store.close()
  }

  /** Returns `header`, then the headers of its ancestors up to the first that is not loaded. */
  #listAncestry(header: SessionHeader): SessionHeader[] {
    const parent = header.parentSession && this.#ctx.get('sessions')?.get(header.parentSession)
    return [header, ...(parent ? this.#listAncestry(parent.header) : [])]
  }

  #getLocation(workspace: string, settings: Settings): StoreLocation {
    return settings.storeDir === 'workspace'
      ? getWorkspaceLocation(workspace, settings)
      : getSharedLocation(getStoreRoot(this.#home, settings), workspace)
  }

  #loadGroup(sessionIds: readonly string[], workspace: string, settings: Settings): SessionGroup {
    const location = this.#getLocation(workspace, settings)
    // Garbage collection does not process a store inside a workspace.
    if (
      settings.storeDir === 'workspace' &&
      !lstatSync(location.directory, { throwIfNoEntry: false })?.isSymbolicLink()
    )
      deleteQuarantinedDatabases(location.directory)
    const store = new Store(location, this.#warn)
    const id =
      store.read((sql) => sessionIds.map((session) => findSession(sql, session)?.groupId).find(Boolean)) ??
      getElement(sessionIds, sessionIds.length - 1)
    const openGroup = this.#openGroups.get(id)
    if (openGroup) {
      store.close()
      return openGroup
    }
    store.groupId = id
    store.startExpiry(settings.isValid ? settings.undo_ttl_s : -1)
    const group = new SessionGroup(id, store)
    this.#openGroups.set(id, group)
    return group
  }
}
