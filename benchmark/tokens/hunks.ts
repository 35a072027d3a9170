import { diffArrays } from 'diff'
import { requireDefined } from '../../test/support/lookup.ts'

/** A half-open range of zero-based indices. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** Replaces the span with the new text's elements from `newStart` up to `newEnd`. */
export interface Hunk extends Span {
  readonly newStart: number
  readonly newEnd: number
}

/** The change that one phase of edits must make to one file. Both texts end in a newline, or neither does. */
export interface Revision {
  readonly path: string
  readonly oldLines: readonly string[]
  readonly newLines: readonly string[]
  readonly ending: '\n' | ''
  readonly hunks: readonly Hunk[]
}

/** Repeating more unchanged lines than this always costs more than a new item or call. */
const MAX_MERGE_GAP = 20

export const splitLines = (text: string): string[] => text.replace(/\n$/, '').split('\n')

export const getIndices = ({ start, end }: Span): number[] =>
  Array.from({ length: end - start }, (_, offset) => start + offset)

export const joinHunks = (firstHunk: Hunk, lastHunk: Hunk): Hunk => ({
  ...firstHunk,
  end: lastHunk.end,
  newEnd: lastHunk.newEnd,
})

export function computeHunks(oldLines: readonly string[], newLines: readonly string[]): Hunk[] {
  const hunks: Hunk[] = []
  let end = 0
  let newEnd = 0
  for (const { added, removed, count } of diffArrays([...oldLines], [...newLines])) {
    const start = end
    const newStart = newEnd
    if (!added) end += count
    if (!removed) newEnd += count
    if (!added && !removed) continue
    const hunk = { start, end, newStart, newEnd }
    hunks.push(
      hunks.at(-1)?.end === start ? joinHunks(requireDefined(hunks.pop(), 'the last element'), hunk) : hunk,
    )
  }
  return hunks
}

export function createRevision(path: string, oldText: string, newText: string): Revision {
  const oldLines = splitLines(oldText)
  const newLines = splitLines(newText)
  return {
    path,
    oldLines,
    newLines,
    ending: oldText.endsWith('\n') ? '\n' : '',
    hunks: computeHunks(oldLines, newLines),
  }
}

/** Returns the old index of each new line, or undefined for an added line. */
export function mapNewToOldIndices(hunks: readonly Hunk[], newCount: number): (number | undefined)[] {
  const newToOldIndex: (number | undefined)[] = []
  let oldIndex = 0
  for (const { end, newStart, newEnd } of hunks) {
    while (newToOldIndex.length < newStart) newToOldIndex.push(oldIndex++)
    while (newToOldIndex.length < newEnd) newToOldIndex.push(undefined)
    oldIndex = end
  }
  while (newToOldIndex.length < newCount) newToOldIndex.push(oldIndex++)
  return newToOldIndex
}

/** Merges each hunk into its predecessor where that lowers the cost. Every format uses it. */
export function mergeHunksByCost(hunks: readonly Hunk[], getCost: (hunk: Hunk) => number): Hunk[] {
  const mergedHunks: Hunk[] = []
  for (const hunk of hunks) {
    const lastHunk = mergedHunks.at(-1)
    const isCheaper =
      lastHunk &&
      hunk.start - lastHunk.end <= MAX_MERGE_GAP &&
      getCost(joinHunks(lastHunk, hunk)) < getCost(lastHunk) + getCost(hunk)
    mergedHunks.push(
      isCheaper ? joinHunks(requireDefined(mergedHunks.pop(), 'the last element'), hunk) : hunk,
    )
  }
  return mergedHunks
}

/** Separates the moves: pairs of a deletion and an insertion of the same text. */
export function splitMoves({ oldLines, newLines, hunks }: Revision): {
  moves: [from: Hunk, to: Hunk][]
  remainingHunks: Hunk[]
} {
  const remainingHunks = new Set(hunks)
  const moves: [Hunk, Hunk][] = []
  for (const to of hunks.filter(({ start, end }) => start === end)) {
    const text = newLines.slice(to.newStart, to.newEnd).join('\n')
    const from = [...remainingHunks].find(
      ({ start, end, newStart, newEnd }) =>
        newStart === newEnd && oldLines.slice(start, end).join('\n') === text,
    )
    if (!from || text.trim() === '') continue
    moves.push([from, to])
    remainingHunks.delete(from)
    remainingHunks.delete(to)
  }
  return { moves, remainingHunks: [...remainingHunks] }
}

/** Returns whether `hunk` overlaps one of `others`. */
export const overlapsAny = (hunk: Span, others: readonly Span[]): boolean =>
  others.some(({ start, end }) => start < hunk.end && hunk.start < end)
