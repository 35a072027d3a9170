// The `changes` table, which is the undo log: one entry for each file that a call changes.
import { decodeUndoRecord, encodeUndoRecord, type StoredUndoRecord } from '../codec.ts'
import { createTimestampId, encodeFileKey, type FileKey, type SqliteConnection } from '../connection.ts'
import {
  computeChecksum,
  deserializeUndo,
  EMPTY_UNDO_COLUMNS,
  serializeUndo,
  type UndoColumns,
} from '../format-2.ts'
import { UNDONE_MARKER, type UndoJsonAdditions, USER_SESSION_PREFIX } from '../format-2-additions.ts'

const UNDO_DEPTH = 20
/** The depth for the entries of the turn in progress, which the user can revert only as a whole. */
const TURN_UNDO_DEPTH = 200

/** Returns the session that owns the entries of the user's commands in `session`. */
export const getUserSession = (session: string): string => USER_SESSION_PREFIX + session

const IS_AGENT_ENTRY = `session NOT GLOB '${USER_SESSION_PREFIX}*'`

/** Returns the SQL condition that no entry of the user's, named `undo` in `undoCondition`, has reverted the row. */
function formatNotUndone(undoCondition = 'TRUE'): string {
  // An `undo` in the state `created` has left the created file, so its barrier remains.
  return `NOT (coalesce(process, '') GLOB '${UNDONE_MARKER}*' AND EXISTS (
    SELECT 1 FROM changes AS undo WHERE undo.id = CAST(substr(changes.process, ${UNDONE_MARKER.length + 1}) AS INTEGER)
    AND undo.file = changes.file AND undo.state <> 'created' AND ${undoCondition}))`
}

/**
 * `writing` and `undoing` are set during file writes, so they remain after a crash. `created`, `unrecorded` and
 * `expired` entries are barriers: undo does not continue to older entries. Of these only `created` may have a record.
 * The strings are stored.
 */
export type ChangeState = 'done' | 'writing' | 'undoing' | 'created' | 'unrecorded' | 'expired'

export interface UndoLogEntry extends FileKey {
  /** The time of the change, in microseconds since the epoch. */
  readonly id: number
  /** The id of the call's first entry. */
  readonly call: number
  /** The number of entries of the call. */
  readonly size: number
  readonly state: ChangeState
  /** The path of the liveness lock of the process that is writing the file. */
  readonly process: string | null
}

export type { StoredUndoRecord }

interface EntryRow {
  readonly id: number
  readonly call: number
  readonly size: number
  readonly family: string
  readonly session: string
  readonly file: string
  readonly state: ChangeState
  readonly process: string | null
}

function encodeEntry(entry: UndoLogEntry): EntryRow {
  return {
    ...encodeFileKey(entry),
    id: entry.id,
    call: entry.call,
    size: entry.size,
    state: entry.state,
    process: entry.process,
  }
}

function decodeEntry(row: EntryRow): UndoLogEntry {
  return {
    id: row.id,
    call: row.call,
    size: row.size,
    groupId: row.family,
    session: row.session,
    file: row.file,
    state: row.state,
    process: row.process,
  }
}

/** @param clauses the SQL that follows `FROM changes`. */
export function selectEntries(
  connection: SqliteConnection,
  clauses: string,
  parameters: object = {},
): UndoLogEntry[] {
  const source = `SELECT id, call, size, family, session, file, state, process FROM changes ${clauses}`
  return connection.all<EntryRow>(source, parameters).map(decodeEntry)
}

/** Returns the checksum of a whole file, as undo records store it. */
export const computeDigest = (bytes: Buffer): number => computeChecksum(bytes)

/** Returns an id that is greater than every stored one. Call it in the transaction that inserts the entries. */
export function getNextChangeId(connection: SqliteConnection): number {
  const row = connection.get<{ id: number | null }>('SELECT max(id) AS id FROM changes')
  return createTimestampId(row?.id ?? 0)
}

function encodeColumns(
  connection: SqliteConnection,
  file: string,
  record: StoredUndoRecord | undefined,
  additions: UndoJsonAdditions | undefined,
): UndoColumns {
  if (!record) return { ...EMPTY_UNDO_COLUMNS, ...(additions && { trace: JSON.stringify(additions) }) }
  const undo = encodeUndoRecord(record)
  return serializeUndo(connection, file, { ...undo, json: { ...undo.json, ...additions } })
}

/** Inserts `entry`. `conversation` is given for a sub-agent's entry: the session at the root of its delegation. */
export function insertChange(
  connection: SqliteConnection,
  entry: UndoLogEntry,
  record?: StoredUndoRecord,
  conversation?: string,
): void {
  const columns = encodeColumns(connection, entry.file, record, conversation ? { conversation } : undefined)
  connection.run(
    `INSERT OR REPLACE INTO changes VALUES (:id, :call, :size, :family, :session, :file, :state, :process,
     coalesce(:blobs, x''), :checksum, :trace, coalesce(:spacing, x''))`,
    { ...encodeEntry(entry), ...columns },
  )
}

/** Returns the undo record of an entry, or undefined if it has none or the record is corrupt. */
export function loadChange(
  connection: SqliteConnection,
  { id, file }: UndoLogEntry,
): StoredUndoRecord | undefined {
  const row = connection.get<UndoColumns>('SELECT * FROM changes WHERE id = :id', { id })
  const record = row && deserializeUndo(connection, file, row)
  return record && decodeUndoRecord(record)
}

export function setChangeState(
  connection: SqliteConnection,
  { id }: UndoLogEntry,
  state: ChangeState,
  process: string | null = null,
): void {
  connection.run('UPDATE changes SET state = :state, process = :process WHERE id = :id', {
    id,
    state,
    process,
  })
}

export function deleteChange(connection: SqliteConnection, { id }: UndoLogEntry): void {
  connection.run('DELETE FROM changes WHERE id = :id', { id })
}

/**
 * Keeps the records of the latest `UNDO_DEPTH` entries of `key`, or of up to `TURN_UNDO_DEPTH` of those made since
 * `turnStartTime`. The older entries become barriers. They are not deleted, because the rest of their turn would
 * then appear complete to the user's undo.
 */
export function trimChanges(connection: SqliteConnection, key: FileKey, turnStartTime = Infinity): void {
  // An undo of the user's may hold the only copy of a file that it deleted.
  if (key.session.startsWith(USER_SESSION_PREFIX)) return
  const parameters = encodeFileKey(key)
  const getIdAtDepth = (depth: number): number =>
    connection.get<{ id: number }>(
      `SELECT id FROM changes WHERE file = :file AND session = :session ORDER BY id DESC LIMIT 1 OFFSET ${depth}`,
      parameters,
    )?.id ?? 0
  const maxIdBeforeTurn = Math.min(getIdAtDepth(UNDO_DEPTH), turnStartTime * 1000 - 1)
  if (maxIdBeforeTurn === 0) return
  connection.run(
    `UPDATE changes SET state = 'expired', blobs = x'', trace = '', spacing = x''
     WHERE file = :file AND session = :session AND id <= :maxId AND state <> 'expired'`,
    { ...parameters, maxId: Math.max(maxIdBeforeTurn, getIdAtDepth(TURN_UNDO_DEPTH)) },
  )
}

/**
 * Returns the latest agent's entry that matches `filter` and is later than the epoch time `sinceMs`. It skips those
 * that the user has reverted: in `filter.session` if that is given, because only that agent was told.
 */
export function findLatestChange(
  connection: SqliteConnection,
  filter: { file?: string; session?: string },
  sinceMs: number,
): UndoLogEntry | undefined {
  const isSameSession = `undo.session = '${USER_SESSION_PREFIX}' || :session`
  const conditions = ['id > :minId', IS_AGENT_ENTRY]
  conditions.push(filter.session === undefined ? formatNotUndone() : formatNotUndone(isSameSession))
  if (filter.file !== undefined) conditions.push('file = :file')
  if (filter.session !== undefined) conditions.push('session = :session')
  const parameters = { file: filter.file, session: filter.session, minId: sinceMs * 1000 }
  return selectEntries(
    connection,
    `WHERE ${conditions.join(' AND ')} ORDER BY id DESC LIMIT 1`,
    parameters,
  )[0]
}

/** Returns the entries of the same file and session group that are later than `entry`. */
export function findLaterChangesInGroup(connection: SqliteConnection, entry: UndoLogEntry): UndoLogEntry[] {
  const clauses = `WHERE file = :file AND family = :family AND id > :id AND ${IS_AGENT_ENTRY} AND ${formatNotUndone()}`
  return selectEntries(connection, clauses, encodeEntry(entry))
}

/** Returns the remaining entries of the call that `entry` belongs to, in id order. */
export function findChangesOfCall(connection: SqliteConnection, entry: UndoLogEntry): UndoLogEntry[] {
  const clauses = 'WHERE id >= :call AND id < :call + :size AND call = :call ORDER BY id'
  return selectEntries(connection, clauses, encodeEntry(entry))
}

/** Returns the entries of multi-file calls that are in progress or were interrupted. */
export function findUnresolvedChanges(connection: SqliteConnection): UndoLogEntry[] {
  return selectEntries(
    connection,
    "INDEXED BY changes_unsettled WHERE size > 1 AND state IN ('writing', 'undoing') ORDER BY call",
  )
}

/** Returns the time of the oldest entry in epoch milliseconds, or undefined if the log is empty. */
export function findOldestChangeTime(connection: SqliteConnection): number | undefined {
  const [entry] = selectEntries(connection, 'ORDER BY id LIMIT 1')
  return entry && getEntryTime(entry)
}

/** Returns the time at which `entry` was made, in milliseconds. */
export function getEntryTime({ id }: UndoLogEntry): number {
  return Math.floor(id / 1000)
}

/** Returns the agents' entries made from `startTime` to `endTime`, both inclusive and in milliseconds. */
export function findChangesBetween(
  connection: SqliteConnection,
  startTime: number,
  endTime: number,
): UndoLogEntry[] {
  return selectEntries(connection, `WHERE id >= :firstId AND id < :endId AND ${IS_AGENT_ENTRY} ORDER BY id`, {
    firstId: startTime * 1000,
    endId: (endTime + 1) * 1000,
  })
}

const formatRevertedMarker = (session: string): string => `reverted by ${session}`

/** Converts `entry` into a barrier for every session except `session`, a branch that has reverted it. */
export function markChangeRevertedBy(
  connection: SqliteConnection,
  { id }: UndoLogEntry,
  session: string,
): void {
  connection.run(
    "UPDATE changes SET state = 'expired', process = :marker, blobs = x'', trace = '', spacing = x'' WHERE id = :id",
    { id, marker: formatRevertedMarker(session) },
  )
}

/** Whether `markChangeRevertedBy` was called for `entry` and `session`. */
export function isRevertedBy(entry: UndoLogEntry, session: string): boolean {
  return entry.process === formatRevertedMarker(session)
}

/** Whether `markChangeRevertedBy` was called for `entry` and any session. */
export function isRevertedByBranch(entry: UndoLogEntry): boolean {
  return entry.process?.startsWith(formatRevertedMarker('')) === true
}
