// The user's undos in the `changes` table. Each is a change of its own, with one entry for each file, and the
// entries that it reverted name that entry. They count again once it is deleted: by a redo, or by a rollback.
import type { SqliteConnection } from '../connection.ts'
import { UNDONE_MARKER } from '../format-2-additions.ts'
import { selectEntries, type UndoLogEntry } from './changes.ts'

/** Returns the user's entry that has reverted `entry`, if there is one. */
export function findUserUndo(connection: SqliteConnection, entry: UndoLogEntry): UndoLogEntry | undefined {
  if (!entry.process?.startsWith(UNDONE_MARKER)) return undefined
  const id = Number(entry.process.slice(UNDONE_MARKER.length))
  return selectEntries(connection, 'WHERE id = :id AND file = :file', { id, file: entry.file })[0]
}

/** Records that the user's entry `undo` reverts `entries`. */
export function markUndone(
  connection: SqliteConnection,
  entries: readonly UndoLogEntry[],
  undo: UndoLogEntry,
): void {
  for (const { id } of entries)
    connection.run('UPDATE changes SET process = :marker WHERE id = :id', {
      id,
      marker: UNDONE_MARKER + undo.id,
    })
}

/** Makes the recovery of interrupted calls find `entry`. Its index covers only calls with a `size` above 1. */
export function enableRecovery(connection: SqliteConnection, { id }: UndoLogEntry): void {
  connection.run('UPDATE changes SET size = max(size, 2) WHERE id = :id', { id })
}

/** Returns the entries of `session` that are later than the epoch time `sinceMs`, oldest first. */
export function findSessionChanges(
  connection: SqliteConnection,
  session: string,
  sinceMs: number,
): UndoLogEntry[] {
  const parameters = { session, minId: sinceMs * 1000 }
  return selectEntries(connection, 'WHERE id > :minId AND session = :session ORDER BY id', parameters)
}

/** Like `findSessionChanges`, for the sub-agents that work for the session `conversation`. */
export function findSubAgentChanges(
  connection: SqliteConnection,
  conversation: string,
  sinceMs: number,
): UndoLogEntry[] {
  // The outer query also finds expired entries, which have lost their JSON.
  const clauses = `WHERE id > :minId AND session IN (
    SELECT session FROM changes WHERE id > :minId AND session <> :conversation
    AND CASE WHEN json_valid(trace) THEN json_extract(trace, '$.conversation') END = :conversation) ORDER BY id`
  return selectEntries(connection, clauses, { conversation, minId: sinceMs * 1000 })
}
