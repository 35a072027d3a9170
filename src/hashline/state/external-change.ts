// Maps a line table through an external change. Only the two texts are known, so they are aligned first.

import { NO_LINE } from '../align/align.ts'
import { LineMap } from '../align/line-map.ts'
import { NO_ANCHOR } from '../anchors/anchor.ts'
import { Text } from '../text/text.ts'
import type { TextFingerprint } from '../text/text-fingerprint.ts'
import {
  EXTERNAL_LINE_FLAGS,
  hasWhitespaceChanged,
  isPositionShown,
  isTextShown,
  markPredecessorChanged,
  markReplacesShownLine,
  markWhitespaceChanged,
  NO_FLAGS,
} from './line-flags.ts'
import {
  type DeletedAnchor,
  getLineFlags,
  type LineTableData,
  limitDeletedAnchors,
  updateLineFlags,
} from './line-table-data.ts'
import { findLostLines, mapWrittenSpans } from './written-lines.ts'

/** Returns the data for `newText`. Matched lines retain their anchors, and changed lines are flagged. */
export function mapThroughExternalChange(
  oldTable: LineTableData,
  oldText: Text | TextFingerprint,
  newText: Text,
): LineTableData {
  const lineMap = new LineMap(oldText, newText, (lineIndex) => isTextShown(getLineFlags(oldTable, lineIndex)))
  const newTable: LineTableData = {
    anchors: new Uint32Array(newText.lineCount),
    flags: new Uint16Array(newText.lineCount + 1).fill(EXTERNAL_LINE_FLAGS),
    deletedAnchors: [],
    textBeforeWhitespaceChange: new Map(),
    acknowledgements: new Map(oldTable.acknowledgements),
    status: { ...oldTable.status },
  }
  copyMatchedLines(oldTable, newTable, lineMap.newToOldIndex)

  const areAllLinesMatched =
    newText.lineCount === oldTable.anchors.length &&
    lineMap.newToOldIndex.every((oldIndex, newIndex) => oldIndex === newIndex)
  const hasNewWhitespaceChange = lineMap.whitespaceChangedIndexes.some(
    (lineIndex) => !hasWhitespaceChanged(getLineFlags(newTable, lineIndex)),
  )
  if (!areAllLinesMatched || hasNewWhitespaceChange) {
    newTable.status.hasUnreportedExternalChange = true
    newTable.status.wasFolded = false
    newTable.status.externalChangeCount++
  }
  const { writtenSpans, lostLines = [] } = oldTable.status
  if (writtenSpans) {
    newTable.status.writtenSpans = mapWrittenSpans(writtenSpans, lineMap)
    newTable.status.lostLines = [...lostLines, ...findLostLines(oldTable, oldText, newText, lineMap)]
  }
  recordWhitespaceChanges(oldTable, newTable, lineMap, oldText)
  markReplacementsOfShownLines(oldTable, newTable, lineMap)
  return { ...newTable, deletedAnchors: collectDeletedAnchors(oldTable, lineMap) }
}

function copyMatchedLines(oldTable: LineTableData, newTable: LineTableData, newToOldIndex: Int32Array): void {
  for (let newIndex = 0; newIndex < newToOldIndex.length; newIndex++) {
    const oldIndex = newToOldIndex[newIndex] ?? NO_LINE
    if (oldIndex === NO_LINE) continue
    const flags = getLineFlags(oldTable, oldIndex)
    const hasSamePredecessor = oldIndex === 0 ? newIndex === 0 : newToOldIndex[newIndex - 1] === oldIndex - 1
    newTable.anchors[newIndex] = oldTable.anchors[oldIndex] ?? NO_ANCHOR
    newTable.flags[newIndex] = hasSamePredecessor ? flags : markPredecessorChanged(flags)
  }
  const oldLineCount = oldTable.anchors.length
  const hasSameLastLine = newToOldIndex.at(-1) === oldLineCount - 1
  newTable.flags[newToOldIndex.length] = hasSameLastLine
    ? getLineFlags(oldTable, oldLineCount)
    : markPredecessorChanged(NO_FLAGS)
}

function recordWhitespaceChanges(
  oldTable: LineTableData,
  newTable: LineTableData,
  lineMap: LineMap,
  oldText: Text | TextFingerprint,
): void {
  for (const [oldIndex, shownText] of oldTable.textBeforeWhitespaceChange) {
    const newIndex = lineMap.oldToNewIndex[oldIndex] ?? NO_LINE
    if (newIndex !== NO_LINE) newTable.textBeforeWhitespaceChange.set(newIndex, shownText)
  }
  for (const lineIndex of lineMap.whitespaceChangedIndexes) {
    // A fingerprint has the whitespace that the model was shown. A `Text` has the whitespace at the last
    // call, which is not what the model was shown if the line was already flagged.
    const isOldTextAsShown =
      !(oldText instanceof Text) || !hasWhitespaceChanged(getLineFlags(newTable, lineIndex))
    const oldLineText = lineMap.textBeforeWhitespaceChange.get(lineIndex)
    if (isOldTextAsShown && oldLineText !== undefined)
      newTable.textBeforeWhitespaceChange.set(lineIndex, oldLineText)
    updateLineFlags(newTable, lineIndex, markWhitespaceChanged)
  }
}

function* listDeletedIndexes({ oldToNewIndex }: LineMap): Generator<number> {
  let oldIndex = oldToNewIndex.indexOf(NO_LINE)
  while (oldIndex >= 0) {
    yield oldIndex
    oldIndex = oldToNewIndex.indexOf(NO_LINE, oldIndex + 1)
  }
}

/** Flags every new line in a gap from which a shown line was deleted: any of them may be its new version. */
function markReplacementsOfShownLines(
  oldTable: LineTableData,
  newTable: LineTableData,
  lineMap: LineMap,
): void {
  // Gaps overlap after an external move, so they are merged to keep the time linear.
  const gapEndByStart = new Uint32Array(lineMap.newToOldIndex.length + 1)
  for (const oldIndex of listDeletedIndexes(lineMap)) {
    if (!isPositionShown(getLineFlags(oldTable, oldIndex))) continue
    const { start, end } = lineMap.mapDeletedLine(oldIndex)
    gapEndByStart[start] = Math.max(gapEndByStart[start] ?? 0, end)
  }
  let gapEnd = 0
  for (let newIndex = 0; newIndex < lineMap.newToOldIndex.length; newIndex++) {
    gapEnd = Math.max(gapEnd, gapEndByStart[newIndex] ?? 0)
    if (newIndex < gapEnd && lineMap.newToOldIndex[newIndex] === NO_LINE)
      updateLineFlags(newTable, newIndex, markReplacesShownLine)
  }
}

function collectDeletedAnchors(oldTable: LineTableData, lineMap: LineMap): DeletedAnchor[] {
  const deletedAnchors = oldTable.deletedAnchors.map((deleted) => ({
    ...deleted,
    ...lineMap.mapSpan(deleted),
  }))
  for (const oldIndex of listDeletedIndexes(lineMap)) {
    const anchor = oldTable.anchors[oldIndex] ?? NO_ANCHOR
    if (anchor !== NO_ANCHOR) deletedAnchors.push({ anchor, isExternal: true, ...lineMap.mapLine(oldIndex) })
  }
  return limitDeletedAnchors(deletedAnchors)
}
