// Finds changes within a line. They start and end at word boundaries, like the fragments that a model quotes.

import { getItem, getLastItem, requireDefined } from '../../test/support/lookup.ts'
import { computeHunks, getIndices, type Hunk, joinHunks, type Revision, type Span } from './hunks.ts'

export interface Fragment {
  readonly old: string
  readonly text: string
}

/** Changes separated by fewer words than this are quoted as one fragment. */
const MIN_CLUSTER_GAP = 10
const MAX_RENAME_CANDIDATES = 8

const splitWords = (text: string): string[] => text.match(/[\p{L}\p{N}_$]+|\s+|./gsu) ?? []

export const occursOnce = (text: string, part: string): boolean =>
  part !== '' && text.includes(part) && text.indexOf(part) === text.lastIndexOf(part)

/** Returns the hunk between the common prefix and the common suffix. */
function trimCommonAffixes(old: readonly string[], updated: readonly string[]): Hunk {
  let start = 0
  let end = old.length
  let newEnd = updated.length
  while (start < Math.min(end, newEnd) && old[start] === updated[start]) start++
  for (; start < Math.min(end, newEnd) && old[end - 1] === updated[newEnd - 1]; end--) newEnd--
  return { start, end, newStart: start, newEnd }
}

/** Adds unchanged words on either side until `accept` returns true. */
function expandFragment(
  [old, updated]: readonly [string[], string[]],
  { start, end, newStart, newEnd }: Hunk,
  accept: (fragment: Fragment) => boolean,
): (Fragment & Span) | undefined {
  const changedText = updated.slice(newStart, newEnd).join('')
  for (let contextWordCount = 0; contextWordCount <= start + old.length - end; contextWordCount++) {
    const minLeftCount = Math.max(0, contextWordCount - (old.length - end))
    // Only three distributions of the extra words are tried; trying all would be slow on long lines.
    for (const leftCount of new Set([contextWordCount, 0, contextWordCount >> 1])) {
      const left = Math.max(minLeftCount, Math.min(leftCount, start))
      const span = { start: start - left, end: end + contextWordCount - left }
      const text = old.slice(span.start, start).join('') + changedText + old.slice(end, span.end).join('')
      const fragment = { ...span, old: old.slice(span.start, span.end).join(''), text }
      if (fragment.old !== '' && accept(fragment)) return fragment
    }
  }
  return undefined
}

/** Returns the shortest fragment that transforms `old` into `updated` and satisfies `accept`. */
export function findFragment(
  old: string,
  updated: string,
  accept: (fragment: Fragment) => boolean,
): Fragment | undefined {
  const words = [splitWords(old), splitWords(updated)] as const
  return expandFragment(words, trimCommonAffixes(...words), accept)
}

/** Returns a fragment for each cluster of changes in a line, or undefined if they would overlap. */
export function findFragments(old: string, updated: string): Fragment[] | undefined {
  const words = [splitWords(old), splitWords(updated)] as const
  const clusters: Hunk[] = []
  for (const hunk of computeHunks(...words)) {
    const isNear = clusters.length > 0 && hunk.start - getLastItem(clusters).end < MIN_CLUSTER_GAP
    clusters.push(isNear ? joinHunks(requireDefined(clusters.pop(), 'the last element'), hunk) : hunk)
  }
  const fragments = clusters.flatMap(
    (hunk) => expandFragment(words, hunk, (part) => occursOnce(old, part.old)) ?? [],
  )
  const areDisjoint = fragments.every(({ start }, index) => start >= (fragments[index - 1]?.end ?? 0))
  return areDisjoint && fragments.length === clusters.length ? fragments : undefined
}

/** A replace-all after which each affected line equals its line in the new text. */
export interface Rename extends Fragment {
  readonly lines: readonly number[]
}

const applyFragment = (line: string, { old, text }: Fragment): string => line.split(old).join(text)

function findRenames({ oldLines, newLines, hunks }: Revision): Rename[] {
  const expectedLines = new Map<number, string>()
  for (const hunk of hunks.filter(({ start, end, newStart, newEnd }) => end - start === newEnd - newStart))
    for (const line of getIndices(hunk))
      expectedLines.set(line, getItem(newLines, line - hunk.start + hunk.newStart))

  const renames: Rename[] = []
  for (const [line, updated] of expectedLines) {
    if (renames.some(({ lines }) => lines.includes(line))) continue
    const fragment = findFragment(getItem(oldLines, line), updated, (part) =>
      oldLines.every(
        (text, index) => !text.includes(part.old) || applyFragment(text, part) === expectedLines.get(index),
      ),
    )
    const lines = fragment
      ? [...expectedLines.keys()].filter((index) => getItem(oldLines, index).includes(fragment.old))
      : []
    if (fragment && lines.length > 1) renames.push({ old: fragment.old, text: fragment.text, lines })
  }
  return renames
    .sort((first, second) => second.lines.length - first.lines.length)
    .slice(0, MAX_RENAME_CANDIDATES)
}

/**
 * Greedily adds each rename that lowers the cost. `plan` receives the revision that remains after the
 * renames.
 */
export function planWithRenames<Plan extends { cost: number }>(
  revision: Revision,
  plan: (rest: Revision, renames: readonly Rename[]) => Plan,
): Plan {
  let best = { rest: revision, renames: [] as Rename[], plan: plan(revision, []) }
  for (const rename of findRenames(revision)) {
    // The plugin applies renames simultaneously and dsh sequentially, so they must not interact.
    const hasConflict = best.renames.some(({ lines }) =>
      lines.some(
        (line) => rename.lines.includes(line) || getItem(best.rest.oldLines, line).includes(rename.old),
      ),
    )
    if (hasConflict) continue
    const oldLines = best.rest.oldLines.map((line) => applyFragment(line, rename))
    const rest = { ...revision, oldLines, hunks: computeHunks(oldLines, revision.newLines) }
    const renames = [...best.renames, rename]
    const candidatePlan = plan(rest, renames)
    if (candidatePlan.cost < best.plan.cost) best = { rest, renames, plan: candidatePlan }
  }
  return best.plan
}
