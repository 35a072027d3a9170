// Records in the line tables the lines that a result shows, and finds those that were not delivered.

import { type Anchor, NO_ANCHOR } from '../anchors/anchor.ts'
import type { AnchorAllocation, AnchorAllocator, FileRef } from '../anchors/anchor-allocator.ts'
import { hashRangeAcknowledgement } from '../edit/range-check.ts'
import type { FileState, ResultKind } from '../state/file-state.ts'
import { type ClearTime, combineFlags, type LineFlags, NO_FLAGS } from '../state/line-flags.ts'
import { DEFAULT_MAX_ROW_LENGTH, getRowText } from '../text/row-text.ts'
import { formatRow, stripLineNumber } from './row-format.ts'
import { formatSpanSegment, type RowsSegment, type Segment, type SpanSegment } from './segments.ts'

interface DeliveredLine {
  readonly file: FileRef
  readonly anchor: Anchor
  readonly clearedFlags: LineFlags
  /** The text of the line's row, or the segment that showed its anchor. */
  readonly shownAs: string | SpanSegment
}

/** The state changes that a result caused, so that they can be saved, or reverted if it is not delivered. */
export interface DeliveryRecord {
  readonly allocations: AnchorAllocation[]
  readonly lines: DeliveredLine[]
}

export interface Delivery {
  readonly resultKind: ResultKind
  /** The caller receives the result before the step ends: it is a program, or is not the model. */
  readonly isImmediate: boolean
}

/**
 * Allocates the anchors that `segments` need and marks their lines as shown. No other code performs either
 * operation.
 */
export function markSegmentsShown(
  anchorAllocator: AnchorAllocator,
  segments: readonly Segment[],
  delivery: Delivery,
): DeliveryRecord {
  const fileStates = new Set(
    segments.flatMap((segment) => (segment.kind === 'note' ? [] : segment.fileState)),
  )
  for (const { lineTable } of fileStates) {
    if (delivery.resultKind === 'read') lineTable.markRead()
    else if (delivery.resultKind !== 'search') lineTable.markExternalChangeReported()
  }
  const recorder = new DeliveryRecorder(anchorAllocator, delivery)
  for (const segment of segments) recorder.addSegment(segment)
  return recorder.record
}

class DeliveryRecorder {
  readonly record: DeliveryRecord = { allocations: [], lines: [] }
  readonly #anchorAllocator: AnchorAllocator
  readonly #delivery: Delivery
  /** The time at which acknowledgements and folds take effect. */
  readonly #clearTime: ClearTime
  /** The time at which rows and anchors take effect. A program has not yet inspected the result of its own change. */
  readonly #lineClearTime: ClearTime

  constructor(anchorAllocator: AnchorAllocator, delivery: Delivery) {
    this.#anchorAllocator = anchorAllocator
    this.#delivery = delivery
    this.#clearTime = delivery.isImmediate ? 'immediately' : 'atStepEnd'
    this.#lineClearTime = delivery.resultKind === 'change' ? 'atStepEnd' : this.#clearTime
  }

  addSegment(segment: Segment): void {
    if (segment.kind === 'note') return
    if (segment.kind === 'acknowledgement')
      segment.fileState.lineTable.addAcknowledgement(segment.acknowledgement, this.#clearTime)
    else if (segment.kind === 'rows') this.#addRows(segment)
    else this.#addSpan(segment)
  }

  #addRows({ fileState, start, rowTexts, isMasked }: RowsSegment): void {
    const { resultKind, isImmediate } = this.#delivery
    for (const [offset, row] of rowTexts.entries()) {
      const anchor = this.#getOrAllocateAnchor(fileState, start + offset, row.text)
      const clearedFlags = isMasked
        ? fileState.lineTable.markAnchorShown(start + offset, anchor, this.#lineClearTime)
        : fileState.lineTable.markLineShown(start + offset, {
            anchor,
            isTruncated: row.isTruncated,
            allowsFolding: resultKind === 'read' && !isImmediate,
            showsFileEdges: resultKind !== 'search',
            clearTime: this.#lineClearTime,
          })
      if (anchor !== NO_ANCHOR)
        this.record.lines.push({ file: fileState.file, anchor, clearedFlags, shownAs: row.text })
    }
  }

  #addSpan(segment: SpanSegment): void {
    const { fileState } = segment
    for (const lineIndex of [segment.start, segment.end - 1]) {
      const anchor = this.#getOrAllocateAnchor(fileState, lineIndex)
      const clearedFlags = fileState.lineTable.markAnchorShown(lineIndex, anchor, this.#lineClearTime)
      if (anchor !== NO_ANCHOR)
        this.record.lines.push({ file: fileState.file, anchor, clearedFlags, shownAs: segment })
    }
    if (segment.kind === 'fold') fileState.lineTable.markFoldShown(segment.end, this.#clearTime)
    if (segment.kind === 'entry')
      fileState.lineTable.addAcknowledgement(hashRangeAcknowledgement(fileState, segment), this.#clearTime)
  }

  /** Returns `NO_ANCHOR` if the file has exhausted the anchors. */
  #getOrAllocateAnchor(fileState: FileState, lineIndex: number, rowText?: string): Anchor {
    const anchor = fileState.lineTable.getAnchor(lineIndex)
    if (this.#anchorAllocator.isAllocatedTo(fileState.file, anchor))
      return this.#anchorAllocator.markRecentlyShown(anchor)
    const allocation = this.#anchorAllocator.allocateAnchor(
      fileState.file,
      rowText ?? getRowText(fileState.text, lineIndex, DEFAULT_MAX_ROW_LENGTH).text,
    )
    if (!allocation) return NO_ANCHOR
    this.record.allocations.push(allocation)
    return allocation.anchor
  }
}

/** Returns, by file key and anchor, the cleared flags of the lines that `deliveredText` does not contain intact. */
export function findUndeliveredLines(
  { lines }: DeliveryRecord,
  deliveredText: string,
): Map<string, Map<Anchor, LineFlags>> {
  const deliveredLines = new Set(deliveredText.split('\n').map(stripLineNumber))
  const flagsByFile = new Map<string, Map<Anchor, LineFlags>>()
  for (const { file, anchor, shownAs, clearedFlags } of lines) {
    const resultLine = typeof shownAs === 'string' ? formatRow(anchor, shownAs) : formatSpanSegment(shownAs)
    if (deliveredLines.has(resultLine)) continue
    const flagsByAnchor = flagsByFile.get(file.key) ?? new Map<Anchor, LineFlags>()
    flagsByAnchor.set(anchor, combineFlags(clearedFlags, flagsByAnchor.get(anchor) ?? NO_FLAGS))
    flagsByFile.set(file.key, flagsByAnchor)
  }
  return flagsByFile
}
