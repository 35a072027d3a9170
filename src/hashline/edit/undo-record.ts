import type { Anchor } from '../anchors/anchor.ts'
import { getSpanLength, type Hunk } from '../span.ts'
import { getPersistentFlags, type LineFlags } from '../state/line-flags.ts'
import type { LineState } from '../state/line-table-data.ts'
import { type LineEnding, Text, type TextFormat } from '../text/text.ts'
import { createTextFingerprint, type TextFingerprint } from '../text/text-fingerprint.ts'
import type { ExistenceChange, FileChange } from './change.ts'

/** The part of an `UndoRecord` that is stored as JSON. */
export interface UndoMetadata {
  /** The format of the text before the change. */
  readonly format: TextFormat
  readonly hunks: readonly Hunk[]
  /** `anchors`, `flags` and `byteLengths` have one element for each line that the hunks removed, in order. */
  readonly anchors: readonly Anchor[]
  readonly flags: readonly LineFlags[]
  readonly byteLengths: readonly number[]
  /** The line ending at each hunk. This and the remaining properties describe the text after the change. */
  readonly endings: readonly LineEnding[]
  readonly hasCr: boolean
  readonly lacksFinalNewline: boolean
}

/** The undo log's record of a change. It stores no file content except the removed lines. */
export interface UndoRecord {
  readonly metadata: UndoMetadata
  readonly removedBytes: Buffer
  /** The text after the change, with the spacing of the hunks' new lines. */
  readonly after: TextFingerprint
  readonly existence?: ExistenceChange
}

/** Returns true if both formats have the same encoding and the same kind of line terminator. */
export function areFormatsCompatible(firstFormat: TextFormat, secondFormat: TextFormat): boolean {
  return firstFormat.encoding === secondFormat.encoding && firstFormat.usesBareCr === secondFormat.usesBareCr
}

/** Returns true if the change removed lines as the source of a move. */
export function hasMovedLinesOut({ metadata }: UndoRecord): boolean {
  return metadata.hunks.some(({ kind, before }) => kind === 'moved' && getSpanLength(before) > 0)
}

/** Builds the undo record of `hunks`. `removedLineIndex` counts the removed lines of all hunks, from 0. */
export function buildUndoRecord(
  oldText: Text,
  newText: Text,
  hunks: readonly Hunk[],
  getLineState: (oldIndex: number, removedLineIndex: number) => LineState,
): UndoRecord {
  const anchors: Anchor[] = []
  const flags: LineFlags[] = []
  const byteLengths: number[] = []
  for (const { before } of hunks) {
    for (let oldIndex = before.start; oldIndex < before.end; oldIndex++) {
      const lineState = getLineState(oldIndex, anchors.length)
      anchors.push(lineState.anchor)
      flags.push(getPersistentFlags(lineState.flags))
      byteLengths.push(oldText.getLineOffset(oldIndex + 1) - oldText.getLineOffset(oldIndex))
    }
  }
  const endings = hunks.map(({ after }) =>
    newText.getEndingForNewLine(Math.min(after.start, newText.lineCount - 1)),
  )
  return {
    metadata: {
      format: oldText.format,
      hunks,
      anchors,
      flags,
      byteLengths,
      endings,
      hasCr: newText.hasCr,
      lacksFinalNewline: newText.lacksFinalNewline,
    },
    removedBytes: Buffer.concat(hunks.map(({ before }) => oldText.slice(before.start, before.end))),
    after: createTextFingerprint(
      newText,
      hunks.map(({ after }) => after),
    ),
  }
}

/** Builds the undo record of a change. */
export function createUndoRecord({ before, after, hunks, existence }: FileChange): UndoRecord {
  const record = buildUndoRecord(before.text, after.text, hunks, (oldIndex) =>
    before.lineTable.getLineState(oldIndex),
  )
  return existence ? { ...record, existence } : record
}

/** Returns the lines that all hunks of the change removed, concatenated. */
export function getRemovedLines({ metadata, removedBytes }: UndoRecord): Text {
  const lineOffsets = new Uint32Array(metadata.byteLengths.length + 1)
  let offset = 0
  for (const [index, byteLength] of metadata.byteLengths.entries()) {
    offset += byteLength
    lineOffsets[index + 1] = offset
  }
  return new Text(removedBytes, { ...metadata.format, bomLength: 0 }, lineOffsets)
}
