// The database schema, as the list of migrations that creates it.

import type { SqliteConnection } from '../connection.ts'
import { getSqliteErrorCode } from '../driver.ts'
import { convertFormat1 } from './format-1.ts'

export const NEWER_FORMAT_MESSAGE = 'it was made by a newer version of this plugin'

/** "HLED" in ASCII. It distinguishes this plugin's databases from other programs'. */
export const APPLICATION_ID = 0x484c4544

export type Migration = string | ((connection: SqliteConnection) => void)

/**
 * Entry n migrates a database from `user_version` n to n + 1. Released entries never change.
 * The column `family` holds a session group's id, and `file` holds a file's real path.
 */
export const MIGRATIONS: readonly Migration[] = [
  `CREATE TABLE sessions (
     family TEXT NOT NULL, session TEXT PRIMARY KEY, process TEXT, usedAt INTEGER NOT NULL
   );
   CREATE TABLE claims (
     family TEXT NOT NULL, seq INTEGER NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL,
     path TEXT NOT NULL, pairs BLOB NOT NULL,
     PRIMARY KEY (family, seq)
   );
   CREATE TABLE texts (
     family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, revision INTEGER NOT NULL,
     base INTEGER NOT NULL, weight INTEGER NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL,
     PRIMARY KEY (session, file, revision)
   );
   CREATE TABLE views (
     family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, revision INTEGER NOT NULL,
     facts TEXT NOT NULL, checksum INTEGER NOT NULL, marks BLOB NOT NULL,
     PRIMARY KEY (session, file)
   );
   CREATE TABLE edits (
     family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL,
     beforeRevision INTEGER NOT NULL, afterRevision INTEGER NOT NULL,
     unsure INTEGER NOT NULL, madeAt INTEGER NOT NULL, checksum INTEGER NOT NULL, trace TEXT NOT NULL,
     PRIMARY KEY (file, session, afterRevision)
   );
   CREATE TABLE locks (
     file TEXT PRIMARY KEY, process TEXT NOT NULL, takenAt INTEGER NOT NULL
   ) WITHOUT ROWID;`,
  (connection) => {
    // The tables have new names, so a running process of the old version fails over and cannot write to them.
    connection.exec(`CREATE TABLE blobs (file TEXT NOT NULL, id INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (file, id));
      CREATE TABLE memories (
        family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, blobs BLOB NOT NULL,
        checksum INTEGER NOT NULL, facts TEXT NOT NULL, marks BLOB NOT NULL, spacing BLOB NOT NULL,
        PRIMARY KEY (file, session)
      );
      CREATE INDEX memories_of_session ON memories (session);
      CREATE TABLE changes (
        id INTEGER PRIMARY KEY, call INTEGER NOT NULL, size INTEGER NOT NULL,
        family TEXT NOT NULL, session TEXT NOT NULL, file TEXT NOT NULL, state TEXT NOT NULL, process TEXT,
        blobs BLOB NOT NULL, checksum INTEGER NOT NULL, trace TEXT NOT NULL, spacing BLOB NOT NULL
      );
      CREATE INDEX changes_of_file ON changes (file, session);
      CREATE INDEX changes_unsettled ON changes (call) WHERE size > 1 AND state IN ('writing', 'undoing');
      CREATE TABLE needs_vacuum (unused)`)
    convertFormat1(connection)
    connection.exec('DROP TABLE texts; DROP TABLE views; DROP TABLE edits; DROP TABLE locks')
  },
]

function applyMigrations(connection: SqliteConnection, migrations: readonly Migration[]): void {
  // Read in the transaction, because another process may have migrated the database meanwhile.
  const version = connection.queryPragma('user_version')
  if (version > migrations.length) throw new Error(NEWER_FORMAT_MESSAGE)
  for (const migration of migrations.slice(version)) {
    if (typeof migration === 'string') connection.exec(migration)
    else migration(connection)
  }
  if (version === 0) connection.exec('DROP TABLE IF EXISTS needs_vacuum')
  connection.pragma(`application_id = ${APPLICATION_ID}`)
  connection.pragma(`user_version = ${migrations.length}`)
}

/**
 * Erases the text of dropped tables from free pages and from the write-ahead log. The table `needs_vacuum`
 * exists until that has succeeded, so the next opening retries after a crash or an SQLite error.
 */
function vacuumIfNeeded(connection: SqliteConnection): void {
  if (!connection.get("SELECT 1 FROM sqlite_schema WHERE name = 'needs_vacuum'")) return
  try {
    connection.exec('VACUUM')
    const wasBusy = connection.queryPragma('wal_checkpoint(TRUNCATE)') !== 0
    if (!wasBusy) connection.exec('DROP TABLE IF EXISTS needs_vacuum')
  } catch (error) {
    if (!getSqliteErrorCode(error)) throw error
  }
}

/** Migrates the database to the latest format in one transaction, and returns `connection`. */
export function migrateDatabase(
  connection: SqliteConnection,
  migrations: readonly Migration[] = MIGRATIONS,
): SqliteConnection {
  if (connection.queryPragma('user_version') !== migrations.length) {
    connection.transaction(() => applyMigrations(connection, migrations))
  }
  vacuumIfNeeded(connection)
  return connection
}
