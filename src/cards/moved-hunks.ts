// Pairs the source and the destination of each move. The planner's hunks only propose the pairs: other items can
// change a moved line, so every line is compared with its counterpart.
import { getElement } from '../hashline/arrays.ts'
import { getSpanLength, type Hunk, type Span } from '../hashline/span.ts'
import {
  type DiffHunk,
  getHunkLineCount,
  type MoveCounterpart,
  OPPOSITE_SIDE,
  type Side,
  type TextPair,
} from './changed-file.ts'

interface PlannedFile extends TextPair {
  readonly hunks: readonly Hunk[]
}

/** A hunk that has lines only on `side`. */
interface Endpoint {
  readonly file: PlannedFile
  readonly fileIndex: number
  readonly hunk: Hunk
  readonly side: Side
}

/** Consecutive lines that all equal their counterparts, or all differ. `start` and `end` index the source. */
interface MovedRun extends Span {
  readonly isChanged: boolean
}

/** An item that replaces lines inside a moved range has hunks of its own, adjacent to those of the move. */
function isPartOfMove(hunks: readonly Hunk[], index: number, side: Side): boolean {
  const hunk = getElement(hunks, index)
  const previous = hunks[index - 1]
  const next = hunks[index + 1]
  return (
    hunk.kind === 'moved' ||
    (previous?.kind === 'moved' && previous[side].end === hunk[side].start) ||
    (next?.kind === 'moved' && next[side].start === hunk[side].end)
  )
}

function listEndpoints(files: readonly PlannedFile[], side: Side): Endpoint[] {
  return files.flatMap((file, fileIndex) =>
    file.hunks
      .filter(
        (hunk, index) =>
          isPartOfMove(file.hunks, index, side) &&
          getHunkLineCount(file, hunk, side) > 0 &&
          getHunkLineCount(file, hunk, OPPOSITE_SIDE[side]) === 0,
      )
      .map((hunk) => ({ file, fileIndex, hunk, side })),
  )
}

function findFirstNonBlankLine({ file, hunk, side }: Endpoint): number | undefined {
  for (let lineIndex = hunk[side].start; lineIndex < hunk[side].end; lineIndex++)
    if (file[side].getLineText(lineIndex).trim() !== '') return lineIndex
  return undefined
}

/** Returns the destination index of a line minus its source index. Either end may start with separator lines. */
function getLineDelta(source: Endpoint, destination: Endpoint): number {
  const sourceStart = findFirstNonBlankLine(source)
  const destinationStart = findFirstNonBlankLine(destination)
  return sourceStart === undefined || destinationStart === undefined
    ? destination.hunk.after.start - source.hunk.before.start
    : destinationStart - sourceStart
}

function findMovedRuns(source: Endpoint, destination: Endpoint, lineDelta: number): MovedRun[] {
  const start = Math.max(source.hunk.before.start, destination.hunk.after.start - lineDelta)
  const end = Math.min(source.hunk.before.end, destination.hunk.after.end - lineDelta)
  const runs: { start: number; end: number; isChanged: boolean }[] = []
  for (let lineIndex = start; lineIndex < end; lineIndex++) {
    const isChanged =
      source.file.before.getLineText(lineIndex) !== destination.file.after.getLineText(lineIndex + lineDelta)
    const lastRun = runs.at(-1)
    if (lastRun?.isChanged === isChanged) lastRun.end++
    else runs.push({ start: lineIndex, end: lineIndex + 1, isChanged })
  }
  return runs
}

/** Splits the hunk of an endpoint into `parts`, which are contiguous, and the lines above and below them. */
function splitEndpoint(
  { hunk, side }: Endpoint,
  parts: readonly (Span & { readonly move: MoveCounterpart })[],
): DiffHunk[] {
  const { start, end } = hunk[side]
  const oppositeIndex = hunk[OPPOSITE_SIDE[side]].start
  const emptySpan = { start: oppositeIndex, end: oppositeIndex }
  const allParts: (Span & { readonly move?: MoveCounterpart })[] = [
    { start, end: parts[0]?.start ?? end },
    ...parts,
    { start: parts.at(-1)?.end ?? end, end },
  ]
  return allParts
    .filter((part) => getSpanLength(part) > 0)
    .map(({ move, ...span }) => ({ before: emptySpan, after: emptySpan, [side]: span, move }))
}

/** Returns, for each hunk of `files` that is one end of a move, the hunks that replace it in the diff. */
export function splitMovedHunks(files: readonly PlannedFile[]): Map<Hunk, DiffHunk[]> {
  const diffHunks = new Map<Hunk, DiffHunk[]>()
  const destinationsByItem = Map.groupBy(listEndpoints(files, 'after'), ({ hunk }) => hunk.itemIndex)
  for (const source of listEndpoints(files, 'before')) {
    // The sources and the destinations of one item correspond in order.
    const destination = destinationsByItem.get(source.hunk.itemIndex)?.shift()
    if (!destination) continue
    const lineDelta = getLineDelta(source, destination)
    const runs = findMovedRuns(source, destination, lineDelta)
    const sourceParts = runs.map(({ start, end, isChanged }) => ({
      start,
      end,
      move: { fileIndex: destination.fileIndex, lineIndex: start + lineDelta, isChanged },
    }))
    const destinationParts = runs.map(({ start, end, isChanged }) => ({
      start: start + lineDelta,
      end: end + lineDelta,
      move: { fileIndex: source.fileIndex, lineIndex: start, isChanged },
    }))
    diffHunks.set(source.hunk, splitEndpoint(source, sourceParts))
    diffHunks.set(destination.hunk, splitEndpoint(destination, destinationParts))
  }
  return diffHunks
}
