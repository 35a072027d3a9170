// An `old_string` that matches once may have matched elsewhere in the text that the model was shown.

import { LineMap } from '../align/line-map.ts'
import { NO_ANCHOR } from '../anchors/anchor.ts'
import { createLineSpan, findMatchingSpans, type Span } from '../span.ts'
import { type FileState, findChangedSpans, type PreviousVersion } from '../state/file-state.ts'
import { hasUnshownChange, isTextShown, replacesShownLine } from '../state/line-flags.ts'
import type { LineTable } from '../state/line-table.ts'
import { findMatches } from './search-replace.ts'

const MAX_PREVIOUS_MATCHES = 1000

/**
 * Returns the current positions of the shown lines, other than `match`, that `oldText` previously matched.
 * If the previous versions were not retained, returns every position at which it may have matched.
 */
export function findPreviousMatches(fileState: FileState, oldText: string, match: Span): Span[] {
  if (!fileState.previousVersions) return findChangedShownLines(fileState)
  for (const version of fileState.previousVersions) {
    const spans = findOtherMatchesInVersion(fileState, version, oldText, match)
    if (spans.length > 0) return spans
  }
  return []
}

function hasShownLine(lineTable: LineTable, span: Span): boolean {
  return (
    findMatchingSpans(span, (lineIndex) => isTextShown(lineTable.getFlags(lineIndex, 'afterStep'))).length > 0
  )
}

function findChangedShownLines(fileState: FileState): Span[] {
  const { lineTable } = fileState
  const externalDeletions = lineTable.deletedAnchors.filter(
    ({ isExternal, start }) => isExternal && hasUnshownChange(lineTable.getFlags(start)),
  )
  const changesNearShownLines = findChangedSpans(fileState).filter(
    ({ start, end }) =>
      hasShownLine(lineTable, { start: Math.max(0, start - 1), end }) ||
      replacesShownLine(lineTable.getFlags(start)),
  )
  return [...externalDeletions, ...changesNearShownLines].map(({ start }) => createLineSpan(start))
}

function findOtherMatchesInVersion(
  fileState: FileState,
  { text, lineTable }: PreviousVersion,
  oldText: string,
  match: Span,
): Span[] {
  const previousMatches = findMatches(text, { oldText, maxMatchCount: MAX_PREVIOUS_MATCHES })
  if (previousMatches.length < 2) return []
  const matchAnchor = fileState.lineTable.getAnchor(match.start)
  const otherMatches = previousMatches.filter((span) => {
    const isSameLine = matchAnchor !== NO_ANCHOR && lineTable.getAnchor(span.start) === matchAnchor
    return !isSameLine && hasShownLine(lineTable, span)
  })
  if (otherMatches.length === 0) return []
  const lineMap = new LineMap(text, fileState.text)
  return otherMatches
    .map((span) => lineMap.mapSpan(span))
    .filter(({ start, end }) => start !== match.start || end !== match.end)
}
