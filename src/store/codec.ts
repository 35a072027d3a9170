// Converts between the core's objects and the records of format-2.ts. Every property is copied by name, without
// spreads or casts, so renaming one in the core either fails to compile or leaves the stored bytes unchanged.

import type { FileRef } from '../hashline/anchors/anchor-allocator.ts'
import type { UndoMetadata, UndoRecord } from '../hashline/edit/undo-record.ts'
import type { Hunk, HunkKind, Span } from '../hashline/span.ts'
import type { FileStateRecord } from '../hashline/state/file-state.ts'
import { LineFlag } from '../hashline/state/line-flags.ts'
import { LineTable } from '../hashline/state/line-table.ts'
import type { DeletedAnchor, FileStatus } from '../hashline/state/line-table-data.ts'
import type { Text, TextFormat } from '../hashline/text/text.ts'
import { createTextFingerprint, type TextFingerprint } from '../hashline/text/text-fingerprint.ts'
import {
  type Format2FileState,
  type Format2Undo,
  STORED_FLAG,
  type StoredFileStatus,
  type StoredHunkKind,
  type StoredSpan,
  type StoredTextFormat,
  type StoredTextProperties,
  type StoredUndoMetadata,
} from './format-2.ts'
import type { UndoJsonAdditions } from './format-2-additions.ts'

export interface StoredUndoRecord extends UndoRecord {
  /** The checksums of the whole file before and after the change. */
  readonly digests: readonly [before: number, after: number]
  /** The generation of the model's context when the change was made. */
  readonly generation: number
}

// Flags are stored unconverted, so these statements fail to compile if a flag is assigned a different bit.
LineFlag.TEXT_NOT_SHOWN satisfies typeof STORED_FLAG.textNotShown
LineFlag.TRUNCATED satisfies typeof STORED_FLAG.truncated
LineFlag.WHITESPACE_CHANGED satisfies typeof STORED_FLAG.whitespaceChanged
LineFlag.CONTENT_CHANGED satisfies typeof STORED_FLAG.contentChanged
LineFlag.PREDECESSOR_CHANGED satisfies typeof STORED_FLAG.predecessorChanged
LineFlag.ANCHOR_NOT_SHOWN satisfies typeof STORED_FLAG.anchorNotShown
LineFlag.REPLACES_SHOWN_LINE satisfies typeof STORED_FLAG.replacesShownLine
LineFlag.NOT_FOLDABLE satisfies typeof STORED_FLAG.notFoldable

const ENCODED_HUNK_KINDS: Readonly<Record<HunkKind, StoredHunkKind>> = {
  literal: 'typed',
  replaceOne: 'matched',
  replaceAll: 'renamed',
  indent: 'shifted',
  moved: 'moved',
  inserted: 'placed',
  ending: 'ending',
}

const DECODED_HUNK_KINDS: Readonly<Record<StoredHunkKind, HunkKind>> = {
  typed: 'literal',
  matched: 'replaceOne',
  renamed: 'replaceAll',
  shifted: 'indent',
  moved: 'moved',
  placed: 'inserted',
  ending: 'ending',
}

/** A run's line count is stored in 15 bits. */
const MAX_RUN_LINE_COUNT = 0x7fff
/** A longer run, which one call wrote, is stored as not shown, so that its spacing is not saved on every call. */
const MAX_SHOWN_RUN_LINE_COUNT = 2000

const encodeSpan = (span: Span): StoredSpan => ({ start: span.start, end: span.end })
const decodeSpan = (stored: StoredSpan): Span => ({ start: stored.start, end: stored.end })

function encodeTextFormat(format: TextFormat): StoredTextFormat {
  return { encoding: format.encoding, bom: format.bomLength, bareCr: format.usesBareCr }
}

export function decodeTextFormat(stored: StoredTextFormat): TextFormat {
  return { encoding: stored.encoding, bomLength: stored.bom, usesBareCr: stored.bareCr }
}

function encodeTextProperties(fingerprint: TextFingerprint): StoredTextProperties {
  return {
    format: encodeTextFormat(fingerprint.format),
    isEmpty: fingerprint.isEmpty,
    hasNul: fingerprint.hasNul,
    isWideUtf8: fingerprint.isNonAsciiUtf8,
  }
}

function decodeTextFingerprint(
  stored: StoredTextProperties,
  storedSpans: readonly StoredSpan[],
  record: Format2FileState | Format2Undo,
): TextFingerprint {
  return {
    format: decodeTextFormat(stored.format),
    isEmpty: stored.isEmpty,
    hasNul: stored.hasNul,
    isNonAsciiUtf8: stored.isWideUtf8,
    fingerprints: record.lineFingerprints,
    spans: storedSpans.map(decodeSpan),
    spacing: record.spacing,
  }
}

function encodeFileStatus(status: FileStatus): StoredFileStatus {
  const position = status.position
  return {
    wasShown: status.wasShown,
    wasRead: status.wasRead,
    wasEdited: status.wasEdited,
    wasFolded: status.wasFolded,
    hasNews: status.hasUnreportedExternalChange,
    outsideChanges: status.externalChangeCount,
    moment: { turn: position.turn, step: position.step, generation: position.generation },
    ...(status.writtenSpans?.length && { written: status.writtenSpans.map(encodeSpan) }),
  }
}

function decodeFileStatus(stored: StoredFileStatus): FileStatus {
  return {
    wasShown: stored.wasShown,
    wasRead: stored.wasRead,
    wasEdited: stored.wasEdited,
    wasFolded: stored.wasFolded,
    hasUnreportedExternalChange: stored.hasNews,
    externalChangeCount: stored.outsideChanges,
    ...(stored.written && { writtenSpans: stored.written.map(decodeSpan) }),
    position: { turn: stored.moment.turn, step: stored.moment.step, generation: stored.moment.generation },
  }
}

/** Returns the `marks` of `lineTable`, and the spans of the lines that they record as shown in full. */
function encodeMarks(lineTable: LineTable): { marks: Int32Array; shownSpans: Span[] } {
  const { anchors, flags } = lineTable.getSnapshot()
  const marks: number[] = []
  const shownSpans: Span[] = []
  let start = 0
  while (start < anchors.length) {
    const anchor = anchors[start] ?? 0
    let runFlags = flags[start] ?? 0
    const maxEnd = Math.min(anchors.length, start + MAX_RUN_LINE_COUNT)
    let end = start + 1
    while (end < maxEnd && flags[end] === runFlags && anchors[end] === anchor) end++
    if (end - start > MAX_SHOWN_RUN_LINE_COUNT) runFlags |= STORED_FLAG.textNotShown
    marks.push(anchor, ((end - start) << 16) | runFlags)
    if ((runFlags & (STORED_FLAG.textNotShown | STORED_FLAG.truncated)) === 0) {
      const adjacentSpan = shownSpans.at(-1)?.end === start ? shownSpans.pop() : undefined
      shownSpans.push({ start: adjacentSpan?.start ?? start, end })
    }
    start = end
  }
  marks.push(flags[anchors.length] ?? 0)
  for (const deletedAnchor of lineTable.deletedAnchors) {
    marks.push(deletedAnchor.anchor, deletedAnchor.start, deletedAnchor.end, Number(deletedAnchor.isExternal))
  }
  return { marks: Int32Array.from(marks), shownSpans }
}

function decodeDeletedAnchors(values: Int32Array): DeletedAnchor[] {
  return Array.from({ length: values.length >> 2 }, (_, index): DeletedAnchor => {
    const [anchor = 0, start = 0, end = 0, externalBit] = values.subarray(4 * index, 4 * index + 4)
    return { anchor, start, end, isExternal: externalBit === 1 }
  })
}

/** Returns the line table of a text of `lineCount` lines. No decoded acknowledgement is effective yet. */
export function decodeLineTable(
  lineCount: number,
  marks: Int32Array,
  status: StoredFileStatus,
  acknowledgementHashes: readonly number[],
): LineTable {
  const lineAnchors = new Uint32Array(lineCount)
  const lineFlags = new Uint16Array(lineCount + 1)
  let offset = 0
  for (let start = 0; start < lineCount && offset < marks.length; offset += 2) {
    const countAndFlags = marks[offset + 1] ?? 0
    const end = start + (countAndFlags >> 16)
    lineAnchors.fill(marks[offset] ?? 0, start, end)
    lineFlags.fill(countAndFlags & 0xffff, start, end)
    start = end
  }
  lineFlags[lineCount] = marks[offset] ?? 0
  return new LineTable({
    anchors: lineAnchors,
    flags: lineFlags,
    deletedAnchors: decodeDeletedAnchors(marks.subarray(offset + 1)),
    textBeforeWhitespaceChange: new Map(),
    acknowledgements: new Map(acknowledgementHashes.map((hash) => [hash, true])),
    status: decodeFileStatus(status),
  })
}

/** Returns the record of `state`: anchors, flags and fingerprints, but none of its text. */
export function encodeFileState(state: {
  readonly text: Text
  readonly lineTable: LineTable
}): Format2FileState {
  const lineTable = state.lineTable
  const { marks, shownSpans } = encodeMarks(lineTable)
  const fingerprint = createTextFingerprint(state.text, shownSpans, lineTable.textBeforeWhitespaceChange)
  return {
    json: {
      facts: encodeFileStatus(lineTable.status),
      told: lineTable.getSnapshot().acknowledgementHashes,
      sketch: { ...encodeTextProperties(fingerprint), spans: fingerprint.spans.map(encodeSpan) },
    },
    lineFingerprints: fingerprint.fingerprints,
    marks,
    spacing: fingerprint.spacing,
  }
}

export function decodeFileState(record: Format2FileState, file: FileRef): FileStateRecord {
  const { json } = record
  return {
    file,
    text: decodeTextFingerprint(json.sketch, json.sketch.spans, record),
    lineTable: decodeLineTable(record.lineFingerprints.length, record.marks, json.facts, json.told),
  }
}

function encodeUndoMetadata(metadata: UndoMetadata): StoredUndoMetadata {
  return {
    format: encodeTextFormat(metadata.format),
    hunks: metadata.hunks.map((hunk) => ({
      before: encodeSpan(hunk.before),
      after: encodeSpan(hunk.after),
      kind: ENCODED_HUNK_KINDS[hunk.kind],
      item: hunk.itemIndex,
    })),
    anchors: metadata.anchors,
    doubts: metadata.flags,
    lengths: metadata.byteLengths,
    endings: metadata.endings,
    hasCr: metadata.hasCr,
    isOpen: metadata.lacksFinalNewline,
  }
}

export function decodeHunks(storedHunks: StoredUndoMetadata['hunks']): UndoMetadata['hunks'] {
  return storedHunks.map(
    (stored): Hunk => ({
      before: decodeSpan(stored.before),
      after: decodeSpan(stored.after),
      kind: DECODED_HUNK_KINDS[stored.kind],
      itemIndex: stored.item,
    }),
  )
}

function decodeUndoMetadata(stored: StoredUndoMetadata): UndoMetadata {
  return {
    format: decodeTextFormat(stored.format),
    hunks: decodeHunks(stored.hunks),
    anchors: stored.anchors,
    flags: stored.doubts,
    byteLengths: stored.lengths,
    endings: stored.endings,
    hasCr: stored.hasCr,
    lacksFinalNewline: stored.isOpen,
  }
}

export function encodeUndoRecord(undo: StoredUndoRecord): Format2Undo {
  const additions: UndoJsonAdditions = undo.existence === 'deleted' ? { deleted: true } : {}
  return {
    json: {
      trace: encodeUndoMetadata(undo.metadata),
      digests: undo.digests,
      generation: undo.generation,
      after: encodeTextProperties(undo.after),
      ...additions,
    },
    removedBytes: undo.removedBytes,
    lineFingerprints: undo.after.fingerprints,
    spacing: undo.after.spacing,
  }
}

export function decodeUndoRecord(record: Format2Undo): StoredUndoRecord {
  const { json } = record
  const { deleted } = json as UndoJsonAdditions
  const changedSpans = json.trace.hunks.map((hunk) => hunk.after)
  return {
    metadata: decodeUndoMetadata(json.trace),
    digests: json.digests,
    generation: json.generation,
    ...(deleted && { existence: 'deleted' }),
    removedBytes: record.removedBytes,
    after: decodeTextFingerprint(json.after, changedSpans, record),
  }
}
