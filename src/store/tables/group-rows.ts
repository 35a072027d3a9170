// Copies all the rows of one session group between databases of the same format.
import type { SqliteConnection } from '../connection.ts'

type Row = Readonly<Record<string, unknown>>

/** Rows by table name. */
export type GroupRows = Readonly<Record<string, readonly Row[]>>

const GROUP_CONDITION = 'family = :groupId'
const CONDITIONS_BY_TABLE = {
  sessions: GROUP_CONDITION,
  claims: GROUP_CONDITION,
  memories: GROUP_CONDITION,
  changes: GROUP_CONDITION,
  blobs: `file IN (SELECT file FROM memories WHERE ${GROUP_CONDITION} UNION SELECT file FROM changes WHERE ${GROUP_CONDITION})`,
}

/** Returns the rows of `groupId`. A table that cannot be read is omitted. */
export function exportGroupRows(connection: SqliteConnection, groupId: string | undefined): GroupRows {
  const rows: Record<string, Row[]> = {}
  if (groupId === undefined) return rows
  for (const [table, condition] of Object.entries(CONDITIONS_BY_TABLE)) {
    try {
      rows[table] = connection.all<Row>(`SELECT * FROM ${table} WHERE ${condition}`, { groupId })
    } catch {
      // The other tables of a corrupt database may still be readable.
    }
  }
  return rows
}

/** Returns true if the database records a session of `groupId`. */
export function hasGroup(connection: SqliteConnection, groupId: string | undefined): boolean {
  return connection.get(`SELECT 1 FROM sessions WHERE ${GROUP_CONDITION}`, { groupId }) !== undefined
}

/** Inserts `rows`, replacing those that have the same key. */
export function importRows(connection: SqliteConnection, rows: GroupRows): void {
  for (const [table, tableRows] of Object.entries(rows)) {
    for (const row of tableRows) {
      // node:sqlite binds an empty blob as NULL.
      const placeholders = Object.entries(row).map(([column, value]) =>
        value instanceof Uint8Array ? `coalesce(:${column}, x'')` : `:${column}`,
      )
      connection.run(`INSERT OR REPLACE INTO ${table} VALUES (${placeholders.join(', ')})`, row)
    }
  }
}
