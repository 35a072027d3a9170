// The `memories` table: one session's state of one file, without the file's text.
import type { FileRef } from '../../hashline/anchors/anchor-allocator.ts'
import type { FileState, FileStateRecord } from '../../hashline/state/file-state.ts'
import { decodeFileState, encodeFileState } from '../codec.ts'
import { encodeFileKey, type FileKey, type SqliteConnection } from '../connection.ts'
import { deserializeFileState, type FileStateColumns, serializeFileState } from '../format-2.ts'

/** Inserts or replaces the row of `key`. */
export function saveFileState(connection: SqliteConnection, key: FileKey, state: FileState): void {
  connection.run(
    `INSERT INTO memories VALUES (:family, :session, :file, :blobs, :checksum, :facts, :marks, coalesce(:spacing, x''))
     ON CONFLICT DO UPDATE SET blobs = :blobs, checksum = :checksum, facts = :facts, marks = :marks, spacing = excluded.spacing`,
    { ...encodeFileKey(key), ...serializeFileState(connection, key.file, encodeFileState(state)) },
  )
}

/** Returns undefined if `key` has no row, or if the row is corrupt. */
export function loadFileState(
  connection: SqliteConnection,
  key: FileKey,
  file: FileRef,
): FileStateRecord | undefined {
  const row = connection.get<FileStateColumns>(
    'SELECT * FROM memories WHERE file = :file AND session = :session',
    encodeFileKey(key),
  )
  const record = row && deserializeFileState(connection, key.file, row)
  return record && decodeFileState(record, file)
}
