// Computes a session's expected file state after a change by that session.
import { getItem, getValue } from '../../support/lookup.ts'
import type { AppliedChange, NewLine } from './expected-change.ts'
import {
  type ExpectedFile,
  type ExpectedLine,
  getLine,
  hasStaleBoundary,
  hasStaleText,
} from './expected-file.ts'
import { getIndices, type Span } from './file-snapshot.ts'

export interface OwnChange {
  readonly change: AppliedChange
  /** The file after the change. */
  readonly newFile: ExpectedFile
  /** The changed file, and any file that lines were moved or copied from, as they were before the change. */
  readonly oldFiles: ReadonlyMap<string, ExpectedFile>
}

/** A boundary that a hunk created. */
export interface NewBoundary {
  /** The index in the new file. */
  readonly index: number
  /** The span of the hunk in the old file. */
  readonly oldSpan: Span
}

/** Returns the boundaries in and around each hunk, except those inside a block that was kept as a whole. */
export function getNewBoundaries({ hunks, outputLines }: AppliedChange): NewBoundary[] {
  const continuesBlock = (index: number): boolean => {
    const { sources, keptIndex } = outputLines[index] ?? {}
    return (
      sources !== undefined && keptIndex !== undefined && outputLines[index - 1]?.keptIndex === keptIndex - 1
    )
  }
  let lineDelta = 0
  return hunks.flatMap((hunk) => {
    const start = hunk.start + lineDelta
    const end = start + hunk.newLines.length
    lineDelta = end - hunk.end
    return getIndices({ start, end: end + 1 })
      .filter(
        (index) => index <= outputLines.length && !(index > start && index < end && continuesBlock(index)),
      )
      .map((index) => ({ index, oldSpan: hunk }))
  })
}

function getLineUpdate(
  { newFile, oldFiles }: OwnChange,
  newLine: NewLine,
  index: number,
): Partial<ExpectedLine> {
  const { text, keptIndex, sources = [] } = newLine
  const sourceLines = sources.map((source) => getLine(getValue(oldFiles, source.path), source.index))
  const isCurrent = !sources.some((source) => hasStaleText(getValue(oldFiles, source.path), source.index))
  // A line that is moved, indented or renamed in keeps its state; if it was stale, it remains so.
  if (keptIndex !== undefined && sources.length > 0) return isCurrent ? { text } : {}
  const mayBeRefused = sourceLines.some((line) => line.mayBeRefused)
  // A rewritten line keeps its anchor only if the tools could identify it before.
  const { anchorMayBeStale, mayBeRefused: wasUnverifiable } = getLine(newFile, index)
  return {
    text,
    anchorMayBeStale: anchorMayBeStale || (keptIndex !== undefined && wasUnverifiable),
    isShown: isCurrent && sourceLines.every((line) => line.isShown),
    mayBeRefused,
    boundaryMayBeRefused: mayBeRefused,
    previousLine: newFile.lines[index - 1],
    nextLine: newFile.lines[index + 1],
  }
}

/** Returns the update of each line in a hunk, by index. It modifies nothing: a line may be the source of several. */
export function getLineUpdates(ownChange: OwnChange): Map<number, Partial<ExpectedLine>> {
  const updates = new Map<number, Partial<ExpectedLine>>()
  for (const [index, line] of ownChange.change.outputLines.entries()) {
    if (line.isInHunk) updates.set(index, getLineUpdate(ownChange, line, index))
  }
  return updates
}

/**
 * Applies `lineUpdates`, and links the lines at each new boundary. An untouched line whose adjacent line had
 * changed externally keeps its stale link. `endMayBeRefused` is `boundaryMayBeRefused` for the end of the file.
 */
export function updateLines(
  { change, newFile, oldFiles }: OwnChange,
  lineUpdates: ReadonlyMap<number, Partial<ExpectedLine>>,
  { endMayBeRefused }: { endMayBeRefused: boolean },
): void {
  const oldFile = getValue(oldFiles, change.before.path)
  const oldLines = oldFile.lines
  // The old and the new file share line objects, so the old state is read before any is modified.
  const boundaries = getNewBoundaries(change).map(({ index, oldSpan: { start, end } }) => ({
    index,
    mayBeRefused: [start, end].some(
      (oldIndex) => oldLines[oldIndex]?.boundaryMayBeRefused ?? endMayBeRefused,
    ),
    isStaleAbove: hasStaleBoundary(oldFile, start) && oldLines[start - 1]?.nextLine !== oldLines[start],
    isStaleBelow: hasStaleBoundary(oldFile, end) && oldLines[end]?.previousLine !== oldLines[end - 1],
  }))
  for (const [index, update] of lineUpdates) Object.assign(getLine(newFile, index), update)

  const isInHunk = (index: number): boolean => getItem(change.outputLines, index).isInHunk
  for (const { index, mayBeRefused, isStaleAbove, isStaleBelow } of boundaries) {
    const upperLine = newFile.lines[index - 1]
    const lowerLine = newFile.lines[index]
    if (upperLine && (isInHunk(index - 1) || !isStaleAbove)) upperLine.nextLine = lowerLine
    if (!lowerLine) continue
    if (isInHunk(index) || !isStaleBelow) lowerLine.previousLine = upperLine
    lowerLine.boundaryMayBeRefused ||= mayBeRefused
  }
}
