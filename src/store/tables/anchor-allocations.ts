// The `claims` table: a log of the anchors that a session group has allocated. Replaying it restores the allocator.
import type { AnchorAllocation, FileRef } from '../../hashline/anchors/anchor-allocator.ts'
import { createTimestampId, type SqliteConnection } from '../connection.ts'
import { decodeInt32Blob, encodeInt32Blob } from '../int32-blob.ts'

interface AllocationRow {
  readonly seq: number
  readonly session: string
  readonly file: string
  readonly path: string
  /** An anchor and its line's hash, for each allocation. */
  readonly pairs: Buffer
}

/** Appends `allocations` after the row `lastSequence`, and returns the sequence number of the last row. */
export function appendAllocations(
  connection: SqliteConnection,
  groupId: string,
  lastSequence: number,
  allocations: readonly AnchorAllocation[],
): number {
  let sequence = lastSequence
  for (const [file, fileAllocations] of Map.groupBy(allocations, (allocation) => allocation.file)) {
    if (!file) continue
    sequence = createTimestampId(sequence)
    connection.run('INSERT INTO claims VALUES (:groupId, :sequence, :session, :file, :path, :pairs)', {
      groupId,
      sequence,
      session: file.session,
      file: file.key,
      path: file.path,
      pairs: encodeInt32Blob(fileAllocations.flatMap(({ anchor, hash }) => [anchor, hash])),
    })
  }
  return sequence
}

/** Calls `onAllocation` for each allocation after the row `lastSequence`, and returns the last sequence number. */
export function replayAllocations(
  connection: SqliteConnection,
  groupId: string,
  lastSequence: number,
  onAllocation: (allocation: AnchorAllocation) => void,
): number {
  const rows = connection.all<AllocationRow>(
    'SELECT * FROM claims WHERE family = :groupId AND seq > :lastSequence ORDER BY seq',
    { groupId, lastSequence },
  )
  for (const row of rows) {
    const file: FileRef = { session: row.session, key: row.file, path: row.path }
    const pairs = decodeInt32Blob(row.pairs)
    for (let index = 0; index < pairs.length; index += 2) {
      onAllocation({ anchor: pairs[index] ?? 0, hash: (pairs[index + 1] ?? 0) >>> 0, file })
    }
  }
  return rows.at(-1)?.seq ?? lastSequence
}
