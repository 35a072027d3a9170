// Converts the rows of store format 1, which stored whole texts and chains of patches, to format 2.
// It has its own INSERT statements and uses only format-2 records, so a later format does not affect it.

import { buildUndoRecord } from '../../hashline/edit/undo-record.ts'
import type { LineState } from '../../hashline/state/line-table-data.ts'
import { Text } from '../../hashline/text/text.ts'
import {
  decodeHunks,
  decodeLineTable,
  decodeTextFormat,
  encodeFileState,
  encodeUndoRecord,
} from '../codec.ts'
import type { SqliteConnection } from '../connection.ts'
import {
  computeChecksum,
  EMPTY_UNDO_COLUMNS,
  type Format2FileState,
  type Format2Undo,
  STORED_FLAG,
  type StoredFileStatus,
  type StoredHunk,
  type StoredTextFormat,
  serializeFileState,
  serializeUndo,
} from '../format-2.ts'
import { decodeInt32Blob } from '../int32-blob.ts'

interface KeyColumns {
  readonly family: string
  readonly session: string
  readonly file: string
}

interface ViewRow extends KeyColumns {
  readonly revision: number
  readonly facts: string
  readonly checksum: number
  readonly marks: Buffer
}

/** The JSON in `views.facts`. */
interface ViewJson {
  readonly format: StoredTextFormat
  readonly wasRead: boolean
  readonly wasEdited: boolean
  readonly hasNews: boolean
  readonly epoch: number
}

interface EditRow extends KeyColumns {
  readonly beforeRevision: number
  readonly afterRevision: number
  readonly unsure: number
  readonly madeAt: number
  readonly checksum: number
  readonly trace: string
}

/** The JSON in `edits.trace`. */
interface EditJson {
  readonly format: StoredTextFormat
  readonly hunks: readonly Omit<StoredHunk, 'item'>[]
  readonly anchors: readonly number[]
  readonly doubts: readonly number[]
  readonly epoch: number
}

const STORED_NO_ANCHOR = 0
const MAX_RUN_LINE_COUNT = 0x7fff

/** `patches` contains a count, then a start, an end and a length for each patch, then the patches' bytes. */
function applyPatches(bytes: Buffer, patches: Buffer): Buffer {
  const patchCount = patches.readInt32LE(0)
  const chunks: Buffer[] = []
  let sourceOffset = 0
  let patchOffset = 4 + 12 * patchCount
  for (let index = 0; index < patchCount; index++) {
    const headerOffset = 4 + 12 * index
    const length = patches.readInt32LE(headerOffset + 8)
    chunks.push(bytes.subarray(sourceOffset, patches.readInt32LE(headerOffset)))
    chunks.push(patches.subarray(patchOffset, patchOffset + length))
    sourceOffset = patches.readInt32LE(headerOffset + 4)
    patchOffset += length
  }
  return Buffer.concat([...chunks, bytes.subarray(sourceOffset)])
}

/** Reads the `texts` table. It caches the last revision, because a file's edits request theirs in order. */
class RevisionLoader {
  readonly #connection: SqliteConnection
  #cached: { key: KeyColumns; revision: number; bytes: Buffer } | undefined

  constructor(connection: SqliteConnection) {
    this.#connection = connection
  }

  /** Returns undefined if a row in the patch chain of `revision` is missing or corrupt. */
  loadRevision(key: KeyColumns, revision: number): Buffer | undefined {
    const baseRevision = this.#findRow(key, revision)?.base
    if (baseRevision === undefined) return undefined
    const cached = this.#cached
    const isCacheUsable =
      cached?.key.file === key.file &&
      cached.key.session === key.session &&
      cached.revision >= baseRevision &&
      cached.revision <= revision
    let bytes = isCacheUsable ? cached.bytes : undefined
    for (
      let nextRevision = isCacheUsable ? cached.revision + 1 : baseRevision;
      nextRevision <= revision;
      nextRevision++
    ) {
      const row = this.#findRow(key, nextRevision)
      if (!row || computeChecksum(row.data) !== row.checksum) return undefined
      bytes = bytes ? applyPatches(bytes, row.data) : row.data
    }
    this.#cached = bytes && { key, revision, bytes }
    return bytes
  }

  #findRow(key: KeyColumns, revision: number): { base: number; checksum: number; data: Buffer } | undefined {
    return this.#connection.get(
      'SELECT base, checksum, data FROM texts WHERE session = :session AND file = :file AND revision = :revision',
      { session: key.session, file: key.file, revision },
    )
  }
}

/** The five flags of format 1 keep their bits. The other three are derived from them. */
function convertFlags(flags: number, anchor: number): number {
  let convertedFlags = flags | STORED_FLAG.notFoldable
  if (anchor === STORED_NO_ANCHOR || flags & STORED_FLAG.textNotShown)
    convertedFlags |= STORED_FLAG.anchorNotShown
  if (flags & STORED_FLAG.contentChanged) convertedFlags |= STORED_FLAG.replacesShownLine
  return convertedFlags
}

/** Format 1 has `anchor << 8 | flags` per line, and -n repeats the previous value. The rest is as in format 2. */
function convertMarks(lineCount: number, marks: Int32Array): Int32Array {
  const runs: number[] = []
  let offset = 0
  let lineIndex = 0
  while (lineIndex < lineCount) {
    const mark = marks[offset++] ?? 0
    const repeatCount = Math.max(0, -(marks[offset] ?? 0))
    if (repeatCount > 0) offset++
    const anchor = mark >> 8
    const flags = convertFlags(mark & 0xff, anchor)
    for (let remainingCount = 1 + repeatCount; remainingCount > 0; remainingCount -= MAX_RUN_LINE_COUNT) {
      runs.push(anchor, (Math.min(remainingCount, MAX_RUN_LINE_COUNT) << 16) | flags)
    }
    lineIndex += 1 + repeatCount
  }
  return Int32Array.from([...runs, ...marks.subarray(offset)])
}

function convertView(row: ViewRow, revisions: RevisionLoader): Format2FileState | undefined {
  if (row.checksum !== computeChecksum(row.facts, row.marks)) return undefined
  const bytes = revisions.loadRevision(row, row.revision)
  if (!bytes) return undefined
  const json: ViewJson = JSON.parse(row.facts)
  const text = new Text(bytes, decodeTextFormat(json.format))
  const status: StoredFileStatus = {
    wasShown: true,
    wasRead: json.wasRead,
    wasEdited: json.wasEdited,
    wasFolded: false,
    hasNews: json.hasNews,
    outsideChanges: 0,
    moment: { generation: json.epoch },
  }
  const marks = convertMarks(text.lineCount, decodeInt32Blob(row.marks))
  return encodeFileState({ text, lineTable: decodeLineTable(text.lineCount, marks, status, []) })
}

function convertEdit(row: EditRow, revisions: RevisionLoader): Format2Undo | undefined {
  const bytesBefore = revisions.loadRevision(row, row.beforeRevision)
  const bytesAfter = revisions.loadRevision(row, row.afterRevision)
  if (!bytesBefore || !bytesAfter || computeChecksum(row.trace) !== row.checksum) return undefined
  const json: EditJson = JSON.parse(row.trace)
  const format = decodeTextFormat(json.format)
  const hunks = decodeHunks(json.hunks.map((hunk, index) => ({ ...hunk, item: index })))
  const getRemovedLineState = (_lineIndex: number, removedIndex: number): LineState => {
    const anchor = json.anchors[removedIndex] ?? STORED_NO_ANCHOR
    return { anchor, flags: convertFlags(json.doubts[removedIndex] ?? 0, anchor) }
  }
  return encodeUndoRecord({
    ...buildUndoRecord(
      new Text(bytesBefore, format),
      new Text(bytesAfter, format),
      hunks,
      getRemovedLineState,
    ),
    digests: [computeChecksum(bytesBefore), computeChecksum(bytesAfter)],
    generation: json.epoch,
  })
}

/** Yields one row at a time, so that a large table is never in memory whole. */
function* iterateRows<Row>(connection: SqliteConnection, table: 'views' | 'edits'): Generator<Row> {
  for (const key of connection.all<{ rowid: number }>(`SELECT rowid FROM ${table} ORDER BY rowid`)) {
    yield* connection.all<Row>(`SELECT * FROM ${table} WHERE rowid = :rowid`, key)
  }
}

/** Fills the format-2 tables. A corrupt view is dropped, and a corrupt edit becomes an `unrecorded` entry. */
export function convertFormat1(connection: SqliteConnection): void {
  const revisions = new RevisionLoader(connection)
  for (const row of iterateRows<ViewRow>(connection, 'views')) {
    const state = convertView(row, revisions)
    if (!state) continue
    connection.run(
      "INSERT INTO memories VALUES (:family, :session, :file, :blobs, :checksum, :facts, :marks, coalesce(:spacing, x''))",
      { ...row, ...serializeFileState(connection, row.file, state) },
    )
  }

  let id = 0
  for (const row of iterateRows<EditRow>(connection, 'edits')) {
    id = Math.max(id + 1, row.madeAt * 1000)
    const undo = convertEdit(row, revisions)
    const columns = undo ? serializeUndo(connection, row.file, undo) : EMPTY_UNDO_COLUMNS
    const recordedState = row.unsure ? 'writing' : 'done'
    connection.run(
      `INSERT INTO changes VALUES (:id, :id, 1, :family, :session, :file, :state, NULL,
       coalesce(:blobs, x''), :checksum, :trace, coalesce(:spacing, x''))`,
      { ...row, ...columns, id, state: undo ? recordedState : 'unrecorded' },
    )
  }
}
