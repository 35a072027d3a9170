// Tracks which lines the session wrote, so that a result can report when an external change removes or alters them.

import { NO_LINE } from '../align/align.ts'
import type { LineMap } from '../align/line-map.ts'
import { getSpanLength, type Hunk, mergeSpans, type Span, type SpanPair } from '../span.ts'
import { BLANK_FINGERPRINT } from '../text/line-fingerprint.ts'
import { Text } from '../text/text.ts'
import type { TextFingerprint } from '../text/text-fingerprint.ts'
import { getEffectiveFlags, isCurrentTextShown } from './line-flags.ts'
import { getLineFlags, type LineTableData, type LostLine } from './line-table-data.ts'

/** Bounds the size of the stored file state. */
const MAX_WRITTEN_SPANS = 1000

/** Returns the new spans of the parts of the sorted `spans` that are in one of the sorted, unchanged `runs`. */
function mapSpansThroughRuns(spans: readonly Span[], runs: readonly SpanPair[]): Span[] {
  const newSpans: Span[] = []
  let firstSpanIndex = 0
  for (const { before, after } of runs) {
    const lineDelta = after.start - before.start
    for (let spanIndex = firstSpanIndex; ; spanIndex++) {
      const span = spans[spanIndex]
      if (!span || span.start >= before.end) break
      if (span.end <= before.end) firstSpanIndex = spanIndex + 1
      const start = Math.max(span.start, before.start)
      const end = Math.min(span.end, before.end)
      if (start < end) newSpans.push({ start: start + lineDelta, end: end + lineDelta })
    }
  }
  return mergeSpans(newSpans, Infinity).slice(0, MAX_WRITTEN_SPANS)
}

/** Returns the new spans of the lines in `spans` that an external change has preserved. */
export function mapWrittenSpans(spans: readonly Span[], { oldToNewIndex }: LineMap): Span[] {
  const newSpans: { start: number; end: number }[] = []
  for (const newIndex of spans.values().flatMap(({ start, end }) => oldToNewIndex.subarray(start, end))) {
    if (newIndex === NO_LINE) continue
    const lastSpan = newSpans.at(-1)
    if (lastSpan?.end === newIndex) lastSpan.end++
    else if (newSpans.length === MAX_WRITTEN_SPANS) break
    else newSpans.push({ start: newIndex, end: newIndex + 1 })
  }
  return mergeSpans(newSpans, Infinity)
}

/** Returns the written spans after the session's own `hunks`. Copied and restored lines are excluded. */
export function addWrittenSpans({ status, anchors }: LineTableData, hunks: readonly Hunk[]): Span[] {
  const runs: SpanPair[] = []
  let oldStart = 0
  let newStart = 0
  const addRun = (oldEnd: number): void => {
    runs.push({
      before: { start: oldStart, end: oldEnd },
      after: { start: newStart, end: newStart + oldEnd - oldStart },
    })
  }
  for (const { before, after, kind } of hunks) {
    if (kind === 'ending') continue
    addRun(before.start)
    oldStart = before.end
    newStart = after.end
  }
  addRun(anchors.length)
  const newSpans = hunks
    .filter(({ kind, after }) => kind !== 'ending' && kind !== 'inserted' && getSpanLength(after) > 0)
    .map(({ after }) => after)
  const spans = [...newSpans, ...mapSpansThroughRuns(status.writtenSpans ?? [], runs)]
  return mergeSpans(spans.slice(0, MAX_WRITTEN_SPANS), Infinity)
}

/** Returns, for each fingerprint of an unmatched old line, how many more such lines the old text has than the new. */
function countMissingLines(
  oldFingerprints: Int32Array,
  newText: Text,
  lineMap: LineMap,
): Map<number, number> {
  const counts = new Map<number, number>()
  for (const [oldIndex, fingerprint] of oldFingerprints.entries()) {
    if (lineMap.oldToNewIndex[oldIndex] === NO_LINE)
      counts.set(fingerprint, (counts.get(fingerprint) ?? 0) + 1)
  }
  for (const [newIndex, fingerprint] of newText.fingerprints.entries()) {
    const count = lineMap.newToOldIndex[newIndex] === NO_LINE ? counts.get(fingerprint) : undefined
    if (count !== undefined) counts.set(fingerprint, count - 1)
  }
  return counts
}

/** Returns the written lines that `newText` lacks. Blank lines, moves and whitespace changes are ignored. */
export function findLostLines(
  oldTable: LineTableData,
  oldText: Text | TextFingerprint,
  newText: Text,
  lineMap: LineMap,
): LostLine[] {
  const lostLines: LostLine[] = []
  let missingCounts: Map<number, number> | undefined
  for (const { start, end } of oldTable.status.writtenSpans ?? []) {
    for (let oldIndex = start; oldIndex < end; oldIndex++) {
      const fingerprint = oldText.fingerprints[oldIndex] ?? BLANK_FINGERPRINT
      if (lineMap.oldToNewIndex[oldIndex] !== NO_LINE || fingerprint === BLANK_FINGERPRINT) continue
      missingCounts ??= countMissingLines(oldText.fingerprints, newText, lineMap)
      const missingCount = missingCounts.get(fingerprint) ?? 0
      if (missingCount <= 0) continue
      missingCounts.set(fingerprint, missingCount - 1)
      // A row of the current step may still be masked, so it is not treated as shown.
      const flags = getEffectiveFlags(getLineFlags(oldTable, oldIndex), 'duringStep')
      const isShown = oldText instanceof Text && isCurrentTextShown(flags)
      const replacement = lineMap.mapLine(oldIndex)
      lostLines.push({
        oldIndex,
        fingerprint,
        isRemoved: newText.fingerprints
          .subarray(replacement.start, replacement.end)
          .every((newFingerprint) => newFingerprint === BLANK_FINGERPRINT),
        shownSource: isShown ? oldText : undefined,
      })
    }
  }
  return lostLines
}
