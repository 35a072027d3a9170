// The records of store format 2. Users' databases contain every key, string and number that is declared here,
// so none may change. This module imports no type of the core; codec.ts converts between the two.
import { crc32 } from 'node:zlib'
import type { SqliteConnection } from './connection.ts'
import { decodeInt32Blob, encodeInt32Blob } from './int32-blob.ts'
import { loadBlob, loadFingerprints, packIds, saveBlob, saveFingerprints, unpackIds } from './tables/blobs.ts'

/** The bits of a line's flags. In `marks`, the same bits shifted left by 8 are the pending flags. */
export const STORED_FLAG = {
  textNotShown: 1,
  truncated: 2,
  whitespaceChanged: 4,
  contentChanged: 8,
  predecessorChanged: 16,
  anchorNotShown: 32,
  replacesShownLine: 64,
  notFoldable: 128,
} as const

export type StoredHunkKind = 'typed' | 'matched' | 'renamed' | 'shifted' | 'moved' | 'placed' | 'ending'

export interface StoredSpan {
  readonly start: number
  readonly end: number
}

export interface StoredTextFormat {
  readonly encoding: string
  readonly bom: number
  readonly bareCr: boolean
}

export interface StoredTextProperties {
  readonly format: StoredTextFormat
  readonly isEmpty: boolean
  readonly hasNul: boolean
  readonly isWideUtf8: boolean
}

export interface StoredFileStatus {
  readonly wasShown: boolean
  readonly wasRead: boolean
  readonly wasEdited: boolean
  readonly wasFolded: boolean
  readonly hasNews: boolean
  readonly outsideChanges: number
  /** Absent if the session has written no line, and in rows of earlier releases. */
  readonly written?: readonly StoredSpan[]
  readonly moment: { readonly turn?: number; readonly step?: number; readonly generation: number }
}

/** The JSON in `memories.facts`. */
export interface FileStateJson {
  readonly facts: StoredFileStatus
  /** The hashes of the acknowledgements. Their seed strings are part of the format. */
  readonly told: readonly number[]
  readonly sketch: StoredTextProperties & { readonly spans: readonly StoredSpan[] }
}

export interface StoredHunk {
  readonly before: StoredSpan
  readonly after: StoredSpan
  readonly kind: StoredHunkKind
  readonly item: number
}

export interface StoredUndoMetadata {
  readonly format: StoredTextFormat
  readonly hunks: readonly StoredHunk[]
  readonly anchors: readonly number[]
  readonly doubts: readonly number[]
  readonly lengths: readonly number[]
  readonly endings: readonly ('' | '\n' | '\r\n' | '\r')[]
  readonly hasCr: boolean
  readonly isOpen: boolean
}

/** The JSON in `changes.trace`. */
export interface UndoJson {
  readonly trace: StoredUndoMetadata
  readonly digests: readonly [before: number, after: number]
  readonly generation: number
  readonly after: StoredTextProperties
}

/** The content of a `memories` row and its blobs. */
export interface Format2FileState {
  readonly json: FileStateJson
  readonly lineFingerprints: Int32Array
  /**
   * For each run of lines, `anchor` and `lineCount << 16 | flags`. Then the flags of the end of the file.
   * Then, for each deleted anchor, `anchor`, `start`, `end`, and 1 if it was deleted externally or else 0.
   */
  readonly marks: Int32Array
  readonly spacing: Buffer
}

/** The content of a `changes` row and its blobs. */
export interface Format2Undo {
  readonly json: UndoJson
  readonly removedBytes: Buffer
  readonly lineFingerprints: Int32Array
  readonly spacing: Buffer
}

export interface FileStateColumns {
  readonly blobs: Buffer
  readonly checksum: number
  readonly facts: string
  readonly marks: Buffer
  readonly spacing: Buffer
}

export interface UndoColumns {
  readonly blobs: Buffer
  readonly checksum: number
  readonly trace: string
  readonly spacing: Buffer
}

/** The columns of an entry that has nothing to revert. */
export const EMPTY_UNDO_COLUMNS: UndoColumns = {
  blobs: Buffer.alloc(0),
  checksum: 0,
  trace: '',
  spacing: Buffer.alloc(0),
}

/** Returns the CRC-32 of the concatenated `parts`. */
export function computeChecksum(...parts: readonly (Buffer | string)[]): number {
  // zlib resets the checksum when an empty buffer has a null pointer.
  return parts.reduce((checksum, part) => (part.length > 0 ? crc32(part, checksum) : checksum), 0)
}

/** Saves the blobs of `state` under `file`, and returns the columns that refer to them. */
export function serializeFileState(
  connection: SqliteConnection,
  file: string,
  state: Format2FileState,
): FileStateColumns {
  const blobs = packIds(saveFingerprints(connection, file, state.lineFingerprints))
  const facts = JSON.stringify(state.json)
  const marks = encodeInt32Blob(state.marks)
  const { spacing } = state
  return { blobs, facts, marks, spacing, checksum: computeChecksum(blobs, facts, marks, spacing) }
}

/** Returns undefined if the checksum of `columns` is wrong, or if a blob is missing or corrupt. */
export function deserializeFileState(
  connection: SqliteConnection,
  file: string,
  columns: FileStateColumns,
): Format2FileState | undefined {
  const { blobs, facts, marks, spacing, checksum } = columns
  if (checksum !== computeChecksum(blobs, facts, marks, spacing)) return undefined
  const lineFingerprints = loadFingerprints(connection, file, unpackIds(blobs))
  if (!lineFingerprints) return undefined
  return { json: JSON.parse(facts), lineFingerprints, marks: decodeInt32Blob(marks), spacing }
}

/** Saves the blobs of `undo` under `file`, and returns the columns that refer to them. */
export function serializeUndo(connection: SqliteConnection, file: string, undo: Format2Undo): UndoColumns {
  const removedId = saveBlob(connection, file, undo.removedBytes)
  const blobs = packIds([removedId, ...saveFingerprints(connection, file, undo.lineFingerprints)])
  const trace = JSON.stringify(undo.json)
  const { spacing } = undo
  return { blobs, trace, spacing, checksum: computeChecksum(blobs, trace, spacing) }
}

/** Returns undefined if `columns` are empty, their checksum is wrong, or a blob is missing or corrupt. */
export function deserializeUndo(
  connection: SqliteConnection,
  file: string,
  columns: UndoColumns,
): Format2Undo | undefined {
  const { blobs, trace, spacing, checksum } = columns
  const [removedId, ...chunkIds] = unpackIds(blobs)
  if (removedId === undefined || checksum !== computeChecksum(blobs, trace, spacing)) return undefined
  const removedBytes = loadBlob(connection, file, removedId)
  const lineFingerprints = loadFingerprints(connection, file, chunkIds)
  if (!removedBytes || !lineFingerprints) return undefined
  return { json: JSON.parse(trace), removedBytes, lineFingerprints, spacing }
}
