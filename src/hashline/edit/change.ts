import { alignLines, NO_LINE } from '../align/align.ts'
import { findMatchedRuns, selectOrderedRuns } from '../align/line-map.ts'
import { NO_ANCHOR } from '../anchors/anchor.ts'
import { fileErrors } from '../errors/error-messages.ts'
import { type Hunk, type HunkKind, type SpanPair, subtractRuns } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { type LineFlags, NO_FLAGS } from '../state/line-flags.ts'
import type { LineState } from '../state/line-table-data.ts'
import type { SourceEdit } from '../syntax.ts'
import { encode } from '../text/codec.ts'
import { type LineEnding, MAX_BYTES, MAX_LINES, Text, type TextFormat } from '../text/text.ts'
import { type FinalNewlineOptions, normalizeFinalNewline } from './final-newline.ts'
import { getLineCountAfter, type Splice } from './splice.ts'

/** The file exists on only one side of a change. The other side has an empty text. */
export type ExistenceChange = 'created' | 'deleted'

/** The effect of a call on one file. */
export interface FileChange {
  readonly before: FileState
  readonly after: FileState
  readonly hunks: readonly Hunk[]
  /** Only the user's commands set it. */
  readonly existence?: ExistenceChange | undefined
  /** Like `hunks`, but each hunk covers the item's full range, including the lines that it rewrote unchanged. */
  itemHunks?: readonly Hunk[]
  /** The indexes in `after` of the lines in which a `word` item changed a string. */
  renamedStringLines?: readonly number[]
  /** Caches the result of `getSyntaxEdit`. */
  syntaxEdit?: SourceEdit
}

export interface SpliceOptions extends FinalNewlineOptions {
  /** The format of the new text. Only undo changes the format. */
  readonly format?: TextFormat
}

/** Applies sorted, non-overlapping splices. Every other line keeps its bytes, anchor and flags. */
export function applySplices(
  before: FileState,
  sortedSplices: readonly Splice[],
  options: SpliceOptions,
): FileChange {
  const splices = normalizeFinalNewline(before, sortedSplices, options)
  const { newText, hunks } = buildText(before.text, splices, options.format ?? before.text.format)
  const newLines = splices.flatMap(({ lines }) => lines)
  return { before, after: before.mapThroughOwnChange(newText, hunks, newLines), hunks }
}

function buildText(
  oldText: Text,
  splices: readonly Splice[],
  format: TextFormat,
): { newText: Text; hunks: Hunk[] } {
  const lineCount = getLineCountAfter(oldText, splices)
  if (lineCount > MAX_LINES) throw fileErrors.tooLarge()
  const endingBytes: Record<LineEnding, Buffer> = {
    '': Buffer.alloc(0),
    '\n': encode('\n', format.encoding),
    '\r\n': encode('\r\n', format.encoding),
    '\r': encode('\r', format.encoding),
  }
  const lineOffsets = new Uint32Array(lineCount + 1)
  const hunks: Hunk[] = []
  const chunks = [encode(format.bomLength > 0 ? '\uFEFF' : '', format.encoding)]
  let newIndex = 0
  let byteOffset = format.bomLength

  const copyOldLines = (start: number, end: number): void => {
    const byteDelta = byteOffset - oldText.getLineOffset(start)
    for (let oldIndex = start; oldIndex < end; oldIndex++) {
      lineOffsets[newIndex + oldIndex - start] = oldText.getLineOffset(oldIndex) + byteDelta
    }
    if (end > start) chunks.push(oldText.slice(start, end))
    newIndex += end - start
    byteOffset = oldText.getLineOffset(end) + byteDelta
    if (byteOffset > MAX_BYTES) throw fileErrors.tooLarge()
  }

  let previousEnd = 0
  for (const { start, end, lines, kind, itemIndex } of splices) {
    copyOldLines(previousEnd, start)
    hunks.push({
      before: { start, end },
      after: { start: newIndex, end: newIndex + lines.length },
      kind,
      itemIndex,
    })
    for (const { content, ending } of lines) {
      chunks.push(content, endingBytes[ending])
      lineOffsets[newIndex++] = byteOffset
      byteOffset += content.length + endingBytes[ending].length
    }
    previousEnd = end
  }
  copyOldLines(previousEnd, oldText.lineCount)
  lineOffsets[lineCount] = byteOffset
  return {
    newText: new Text(Buffer.concat(chunks), format, lineOffsets).inheritFingerprints(oldText, hunks),
    hunks,
  }
}

/** Returns the change that results from writing `newText` over the file. Matched lines keep their anchors. */
export function planOverwrite(before: FileState, newText: Text): FileChange {
  const change = planTextReplacement(before, newText, { kind: 'literal', getFlags: () => NO_FLAGS })
  change.after.lineTable.markWritten()
  return change
}

export interface TextReplacementOptions {
  readonly kind: HunkKind
  /** Returns the flags of a line in a hunk. `oldIndex` is `NO_LINE` if no old line matches it. */
  getFlags(oldIndex: number, newIndex: number): LineFlags
}

/** Returns the change from the file's text to `newText`. Matched lines keep their anchors. */
export function planTextReplacement(
  before: FileState,
  newText: Text,
  { kind, getFlags }: TextReplacementOptions,
): FileChange {
  const oldText = before.text
  const region = oldText.findChangedRegion(newText)
  // The alignment covers only `region`, so its indexes are relative to `regionStart`.
  const regionStart = region.before.start
  const oldFingerprints = oldText.fingerprints.subarray(regionStart, region.before.end)
  const newFingerprints = newText
    .inheritFingerprints(oldText, [region])
    .fingerprints.subarray(regionStart, region.after.end)
  const newToOldIndex = alignLines(oldFingerprints, newFingerprints)
  const identicalRuns = findIdenticalRuns(oldText, newText, newToOldIndex, regionStart)
  const changedSpans = subtractRuns(
    { before: { start: 0, end: oldFingerprints.length }, after: { start: 0, end: newFingerprints.length } },
    selectOrderedRuns(identicalRuns),
  )

  const hunks: Hunk[] = []
  const newLines: LineState[] = []
  for (const { before: oldSpan, after: newSpan } of changedSpans) {
    hunks.push({
      before: { start: regionStart + oldSpan.start, end: regionStart + oldSpan.end },
      after: { start: regionStart + newSpan.start, end: regionStart + newSpan.end },
      kind,
      itemIndex: hunks.length,
    })
    for (let newIndex = newSpan.start; newIndex < newSpan.end; newIndex++) {
      const matchIndex = newToOldIndex[newIndex] ?? NO_LINE
      const oldIndex = matchIndex === NO_LINE ? NO_LINE : regionStart + matchIndex
      const anchor = oldIndex === NO_LINE ? NO_ANCHOR : before.lineTable.getAnchor(oldIndex)
      newLines.push({ anchor, flags: getFlags(oldIndex, regionStart + newIndex) })
    }
  }
  return { before, after: before.mapThroughOwnChange(newText, hunks, newLines), hunks }
}

/** Returns the runs of matched lines whose bytes, including their endings, are identical. */
function findIdenticalRuns(
  oldText: Text,
  newText: Text,
  newToOldIndex: Int32Array,
  regionStart: number,
): SpanPair[] {
  const areComparable =
    oldText.format.encoding === newText.format.encoding &&
    oldText.format.usesBareCr === newText.format.usesBareCr &&
    oldText.isEmpty === newText.isEmpty
  if (!areComparable) return []
  const isIdentical = (oldIndex: number, newIndex: number): boolean =>
    newText.hasEqualLine(oldText, oldIndex, newIndex) &&
    newText.getLineEnding(newIndex) === oldText.getLineEnding(oldIndex)
  return findMatchedRuns(
    newToOldIndex.map((oldIndex, newIndex) =>
      oldIndex !== NO_LINE && isIdentical(regionStart + oldIndex, regionStart + newIndex)
        ? oldIndex
        : NO_LINE,
    ),
  )
}
