// The `blobs` table: line fingerprints and removed text. Ids are content hashes, so the rows of a file share blobs.
import { hash } from 'node:crypto'
import type { SqliteConnection } from '../connection.ts'
import { decodeInt32Blob } from '../int32-blob.ts'

/** A chunk ends before a fingerprint whose masked bits are 0, so an edit leaves the other chunks unchanged. */
const BOUNDARY_MASK = 0x3ff00
const MIN_CHUNK_LENGTH = 256
const MAX_CHUNK_LENGTH = 4096

const computeBlobId = (data: Buffer): number =>
  Number(hash('sha256', data, 'buffer').readBigUInt64BE() >> 11n)

export const packIds = (ids: readonly number[]): Buffer => Buffer.from(Float64Array.from(ids).buffer)
export const unpackIds = (blob: Buffer): number[] => [
  ...new Float64Array(new Uint8Array(blob).buffer, 0, blob.length >> 3),
]

/** Inserts `data` unless `file` already has it, and returns its id. */
export function saveBlob(connection: SqliteConnection, file: string, data: Buffer): number {
  const id = computeBlobId(data)
  if (!connection.get('SELECT 1 FROM blobs WHERE file = :file AND id = :id', { file, id })) {
    connection.run("INSERT INTO blobs VALUES (:file, :id, coalesce(:data, x''))", { file, id, data })
  }
  return id
}

/** Returns undefined if the blob is missing, or if its content does not hash to `id`. */
export function loadBlob(connection: SqliteConnection, file: string, id: number): Buffer | undefined {
  const data = connection.get<{ data: Buffer }>('SELECT data FROM blobs WHERE file = :file AND id = :id', {
    file,
    id,
  })?.data
  return data && computeBlobId(data) === id ? data : undefined
}

/** Saves `fingerprints` in content-defined chunks, and returns the chunks' ids. */
export function saveFingerprints(
  connection: SqliteConnection,
  file: string,
  fingerprints: Int32Array,
): number[] {
  const ids: number[] = []
  let start = 0
  while (start < fingerprints.length) {
    const maxEnd = Math.min(fingerprints.length, start + MAX_CHUNK_LENGTH)
    let end = Math.min(maxEnd, start + MIN_CHUNK_LENGTH)
    while (end < maxEnd && ((fingerprints[end] ?? 0) & BOUNDARY_MASK) !== 0) end++
    const chunk = fingerprints.subarray(start, end)
    ids.push(saveBlob(connection, file, Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength)))
    start = end
  }
  return ids
}

export function loadFingerprints(
  connection: SqliteConnection,
  file: string,
  ids: readonly number[],
): Int32Array | undefined {
  const chunks = ids.map((id) => loadBlob(connection, file, id))
  return chunks.every((chunk) => chunk !== undefined) ? decodeInt32Blob(Buffer.concat(chunks)) : undefined
}

/** Deletes the blobs of `file` that no file state or undo entry references. */
export function deleteUnusedBlobs(connection: SqliteConnection, file: string): void {
  const referencingRows = connection.all<{ blobs: Buffer }>(
    'SELECT blobs FROM memories WHERE file = :file UNION SELECT blobs FROM changes WHERE file = :file',
    { file },
  )
  const usedIds = new Set(referencingRows.flatMap(({ blobs }) => unpackIds(blobs)))
  const unusedRows = connection
    .all<{ id: number }>('SELECT id FROM blobs WHERE file = :file', { file })
    .filter(({ id }) => !usedIds.has(id))
  for (const { id } of unusedRows)
    connection.run('DELETE FROM blobs WHERE file = :file AND id = :id', { file, id })
}
