// The `sessions` table: each session's group, the process that runs it, and the time of its last use.
import type { SqliteConnection } from '../connection.ts'

/** A running session's `usedAt` is updated at most this often. */
const UPDATE_INTERVAL_MS = 60_000

export interface SessionRecord {
  /** The id of the session's group. */
  readonly groupId: string
  readonly session: string
  /** The path of the liveness lock of the process that runs the session, or null once it has ended. */
  readonly process: string | null
  readonly usedAt: number
}

interface SessionRow {
  readonly family: string
  readonly session: string
  readonly process: string | null
  readonly usedAt: number
}

function decodeSession(row: SessionRow): SessionRecord {
  return { groupId: row.family, session: row.session, process: row.process, usedAt: row.usedAt }
}

export function findSession(connection: SqliteConnection, session: string): SessionRecord | undefined {
  const row = connection.get<SessionRow>('SELECT * FROM sessions WHERE session = :session', { session })
  return row && decodeSession(row)
}

/** Returns the sessions that were last used before `cutoffTimeMs`. */
export function findIdleSessions(connection: SqliteConnection, cutoffTimeMs: number): SessionRecord[] {
  return connection
    .all<SessionRow>('SELECT * FROM sessions WHERE usedAt < :cutoffTimeMs', { cutoffTimeMs })
    .map(decodeSession)
}

/** Records that `process` runs `session` now or, if `process` is null, that the session has ended. */
export function saveSession(
  connection: SqliteConnection,
  groupId: string,
  session: string,
  process: string | null,
): void {
  const stored = findSession(connection, session)
  const isUpToDate =
    process !== null &&
    stored?.process === process &&
    Math.abs(Date.now() - stored.usedAt) < UPDATE_INTERVAL_MS
  if (isUpToDate) return
  connection.run(
    'INSERT INTO sessions VALUES (:groupId, :session, :process, :now) ON CONFLICT DO UPDATE SET process = :process, usedAt = :now',
    { groupId, session, process, now: Date.now() },
  )
}
