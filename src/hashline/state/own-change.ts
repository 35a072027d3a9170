// Maps a line table through a change that the session made itself. The hunks are known, so no alignment is needed.

import { NO_ANCHOR } from '../anchors/anchor.ts'
import { getElement } from '../arrays.ts'
import { getWindowInSpan, type Hunk, mapBoundary } from '../span.ts'
import {
  combineFlags,
  getFlagsInHunk,
  getRewrittenLineFlags,
  hasWhitespaceChanged,
  inheritPredecessorChanged,
  isPositionShown,
  type LineFlags,
  markHunkBoundary,
  markNotFoldable,
  NO_FLAGS,
} from './line-flags.ts'
import {
  type DeletedAnchor,
  getLineFlags,
  type LineState,
  type LineTableData,
  limitDeletedAnchors,
  updateLineFlags,
} from './line-table-data.ts'
import { addWrittenSpans } from './written-lines.ts'

/** Returns the data for the changed text of `lineCount` lines. `newLines` has the new lines of all `hunks`, in order. */
export function mapThroughOwnChange(
  oldTable: LineTableData,
  lineCount: number,
  hunks: readonly Hunk[],
  newLines: readonly LineState[],
): LineTableData {
  const newTable: LineTableData = {
    anchors: new Uint32Array(lineCount),
    flags: new Uint16Array(lineCount + 1),
    deletedAnchors: collectDeletedAnchors(oldTable, hunks, newLines),
    textBeforeWhitespaceChange: new Map(),
    acknowledgements: new Map(oldTable.acknowledgements),
    status: {
      ...oldTable.status,
      wasShown: true,
      wasFolded: false,
      writtenSpans: addWrittenSpans(oldTable, hunks),
    },
  }
  copyUnchangedLines(oldTable, newTable, hunks)
  setNewLines(oldTable, newTable, hunks, newLines)
  for (const hunk of hunks) markHunkEdges(oldTable, newTable, hunk)
  copyTextBeforeWhitespaceChange(oldTable, newTable, hunks)
  return newTable
}

function copyUnchangedLines(oldTable: LineTableData, newTable: LineTableData, hunks: readonly Hunk[]): void {
  let oldStart = 0
  let newStart = 0
  const copyUpTo = (oldEnd: number): void => {
    newTable.anchors.set(oldTable.anchors.subarray(oldStart, oldEnd), newStart)
    newTable.flags.set(oldTable.flags.subarray(oldStart, oldEnd), newStart)
  }
  for (const { before, after } of hunks) {
    copyUpTo(before.start)
    oldStart = before.end
    newStart = after.end
  }
  copyUpTo(oldTable.flags.length)
}

/** Returns the flags that `hunk` adds to each of its new lines. */
function getHunkFlags(oldTable: LineTableData, { before, kind }: Hunk): LineFlags {
  if (kind === 'moved' || kind === 'ending') return NO_FLAGS
  const oldFlags = oldTable.flags.subarray(before.start, before.end)
  return getRewrittenLineFlags({
    replacesShownLine: oldFlags.some(isPositionShown),
  })
}

function setNewLines(
  oldTable: LineTableData,
  newTable: LineTableData,
  hunks: readonly Hunk[],
  newLines: readonly LineState[],
): void {
  let newLineOffset = 0
  for (const hunk of hunks) {
    const hunkFlags = getHunkFlags(oldTable, hunk)
    for (let lineIndex = hunk.after.start; lineIndex < hunk.after.end; lineIndex++) {
      const line = getElement(newLines, newLineOffset++)
      const lineFlags = getFlagsInHunk(line.flags, {
        isFirst: lineIndex === hunk.after.start,
        hasAnchor: line.anchor !== NO_ANCHOR,
      })
      newTable.anchors[lineIndex] = line.anchor
      newTable.flags[lineIndex] = combineFlags(lineFlags, hunkFlags)
    }
  }
}

function markHunkEdges(
  oldTable: LineTableData,
  newTable: LineTableData,
  { before, after, kind }: Hunk,
): void {
  const oldFlags = getLineFlags(oldTable, before.start)
  updateLineFlags(newTable, after.start, (flags) => inheritPredecessorChanged(flags, oldFlags))
  if (kind === 'ending') return
  // A model rereads the file to verify its edit, so the rows adjacent to the hunk must not be folded.
  if (after.start > 0) updateLineFlags(newTable, after.start - 1, markNotFoldable)
  if (after.end < newTable.anchors.length) updateLineFlags(newTable, after.end, markNotFoldable)
  if (kind === 'replaceAll') return
  updateLineFlags(newTable, after.start, markHunkBoundary)
  updateLineFlags(newTable, after.end, markHunkBoundary)
}

function collectDeletedAnchors(
  oldTable: LineTableData,
  hunks: readonly Hunk[],
  newLines: readonly LineState[],
): DeletedAnchor[] {
  const keptAnchors = new Set(newLines.map(({ anchor }) => anchor))
  const deletedAnchors = oldTable.deletedAnchors
    .filter(({ anchor }) => !keptAnchors.has(anchor))
    .map((deleted) => ({
      ...deleted,
      start: mapBoundary(hunks, deleted.start, 'start'),
      end: mapBoundary(hunks, deleted.end, 'end'),
    }))
  for (const { before, after } of hunks) {
    for (let lineIndex = before.start; lineIndex < before.end; lineIndex++) {
      const anchor = oldTable.anchors[lineIndex] ?? NO_ANCHOR
      if (anchor === NO_ANCHOR || keptAnchors.has(anchor)) continue
      deletedAnchors.push({ anchor, isExternal: false, ...getWindowInSpan(after, lineIndex - before.start) })
    }
  }
  return limitDeletedAnchors(deletedAnchors)
}

function copyTextBeforeWhitespaceChange(
  oldTable: LineTableData,
  newTable: LineTableData,
  hunks: readonly Hunk[],
): void {
  for (const [oldIndex, shownText] of oldTable.textBeforeWhitespaceChange) {
    const newIndex = mapBoundary(hunks, oldIndex + 1, 'end') - 1
    const isSameLine =
      mapBoundary(hunks, oldIndex, 'start') <= newIndex &&
      newTable.anchors[newIndex] === oldTable.anchors[oldIndex]
    if (isSameLine && hasWhitespaceChanged(getLineFlags(newTable, newIndex)))
      newTable.textBeforeWhitespaceChange.set(newIndex, shownText)
  }
}
