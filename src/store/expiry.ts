// Deletes old undo entries and the rows of idle sessions, in time slices.

import type { SqliteConnection } from './connection.ts'
import { isProcessRunning } from './locks.ts'
import { deleteUnusedBlobs } from './tables/blobs.ts'
import { findIdleSessions } from './tables/sessions.ts'

const MAX_SESSION_IDLE_MS = 7 * 24 * 3600 * 1000
const BATCH_ROW_COUNT = 64
/** How long maintenance may block the event loop and hold the database's write lock at a time. */
export const TIME_SLICE_MS = 15

interface Deletion {
  readonly table: 'memories' | 'claims' | 'changes'
  readonly condition: string
  readonly parameters: object
}

/** Returns the oldest time that is kept, in epoch milliseconds. A negative `maxAgeSeconds` keeps everything. */
export function getCutoffTime(maxAgeSeconds: number): number {
  return maxAgeSeconds < 0 ? 0 : Date.now() - maxAgeSeconds * 1000
}

/**
 * Deletes the matching rows and the blobs that only they referenced. Returns false if `deadline` passed first.
 * It always deletes one batch, so that a slow machine makes progress too.
 */
function deleteInBatches(
  connection: SqliteConnection,
  { table, condition, parameters }: Deletion,
  deadline: number,
): boolean {
  do {
    const deletedRows = connection.all<{ file: string }>(
      `DELETE FROM ${table} WHERE rowid IN (SELECT rowid FROM ${table} WHERE ${condition} LIMIT ${BATCH_ROW_COUNT}) RETURNING file`,
      parameters,
    )
    if (table !== 'claims') {
      for (const file of new Set(deletedRows.map((row) => row.file))) deleteUnusedBlobs(connection, file)
    }
    if (deletedRows.length < BATCH_ROW_COUNT) return true
  } while (performance.now() < deadline)
  return false
}

/**
 * Deletes each idle session's file states, and a group's anchors with its last session. Returns false if
 * `deadline` passed.
 */
function deleteIdleSessions(connection: SqliteConnection, deadline: number): boolean {
  let deletedSessionCount = 0
  for (const row of findIdleSessions(connection, Date.now() - MAX_SESSION_IDLE_MS)) {
    if (deletedSessionCount > 0 && performance.now() >= deadline) return false
    if (isProcessRunning(row.process)) continue
    const parameters = { groupId: row.groupId, session: row.session }
    const deletions: Deletion[] = [{ table: 'memories', condition: 'session = :session', parameters }]
    if (
      !connection.get('SELECT 1 FROM sessions WHERE family = :groupId AND session <> :session', parameters)
    ) {
      deletions.push({ table: 'claims', condition: 'family = :groupId', parameters })
    }
    if (!deletions.every((deletion) => deleteInBatches(connection, deletion, deadline))) return false
    connection.run('DELETE FROM sessions WHERE session = :session', parameters)
    deletedSessionCount++
  }
  return true
}

/** Deletes expired rows for `TIME_SLICE_MS`. Returns true if some may remain. */
export function deleteExpiredRows(connection: SqliteConnection, undoTtlSeconds: number): boolean {
  const deadline = performance.now() + TIME_SLICE_MS
  const expiredChanges: Deletion = {
    table: 'changes',
    condition: 'id <= :maxId',
    parameters: { maxId: getCutoffTime(undoTtlSeconds) * 1000 },
  }
  const isComplete =
    deleteIdleSessions(connection, deadline) && deleteInBatches(connection, expiredChanges, deadline)
  return !isComplete
}
