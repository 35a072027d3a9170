// Plans dsh's cheapest calls: for each hunk, the cheapest span of lines that is unique when its call runs.
import type { TokenCounter } from '../../scripts/tokenizers.ts'
import { getValue, requireDefined } from '../../test/support/lookup.ts'
import { findCheapest, formatCallText, sumBy } from './count.ts'
import { findFragment, occursOnce, planWithRenames } from './fragments.ts'
import { getIndices, type Hunk, mapNewToOldIndices, mergeHunksByCost, type Revision } from './hunks.ts'

export interface DshEdit {
  readonly file_path: string
  readonly old_string: string
  readonly new_string: string
  readonly replace_all?: true
}

export interface DshPlan {
  /** In execution order. */
  readonly calls: DshEdit[]
  /** The indices of the old lines that the calls quote. */
  readonly requiredLines: number[]
  readonly cost: number
}

interface Quote {
  readonly call: DshEdit
  /** The numbers of context lines. */
  readonly contextAboveCount: number
  readonly contextBelowCount: number
}

/** The search ends at quotes that exceed the shortest unique quote by this number of lines. */
const MAX_EXTRA_LINES = 2

function findCheapestQuote(
  revision: Revision,
  hunk: Hunk,
  getCost: (call: DshEdit) => number,
  isTrimmed: boolean,
): Quote {
  const { path, oldLines, newLines, ending } = revision
  // The calls for the preceding hunks have already been applied.
  const file = [...newLines.slice(0, hunk.newStart), ...oldLines.slice(hunk.start)].join('\n') + ending
  const lineCountAbove = hunk.newStart
  const lineCountBelow = oldLines.length - hunk.end
  const candidates: Quote[] = []
  for (
    let contextLineCount = 0, maxContextLineCount = lineCountAbove + lineCountBelow;
    contextLineCount <= maxContextLineCount;
    contextLineCount++
  ) {
    for (
      let contextAboveCount = Math.max(0, contextLineCount - lineCountBelow);
      contextAboveCount <= Math.min(contextLineCount, lineCountAbove);
      contextAboveCount++
    ) {
      const contextBelowCount = contextLineCount - contextAboveCount
      const head = newLines.slice(hunk.newStart - contextAboveCount, hunk.newStart)
      const old = [...head, ...oldLines.slice(hunk.start, hunk.end + contextBelowCount)]
      const replacementLines = [
        ...head,
        ...newLines.slice(hunk.newStart, hunk.newEnd),
        ...oldLines.slice(hunk.end, hunk.end + contextBelowCount),
      ]
      // A pure deletion must include its line break.
      const tail = replacementLines.length === 0 ? '\n' : ''
      const wholeLineFragment = { old: old.join('\n') + tail, text: replacementLines.join('\n') }
      if ((tail && !ending && lineCountBelow === 0) || !occursOnce(file, wholeLineFragment.old)) continue
      const fragment = isTrimmed
        ? requireDefined(
            findFragment(wholeLineFragment.old, wholeLineFragment.text, ({ old }) => occursOnce(file, old)),
            'a unique fragment',
          )
        : wholeLineFragment
      candidates.push({
        call: { file_path: path, old_string: fragment.old, new_string: fragment.text },
        contextAboveCount,
        contextBelowCount,
      })
      maxContextLineCount = Math.min(maxContextLineCount, contextLineCount + MAX_EXTRA_LINES)
    }
  }
  return findCheapest(candidates, ({ call }) => getCost(call))
}

/** If `isTrimmed` is true, `old_string` may start and end inside a line. */
export function planDshCalls(revision: Revision, count: TokenCounter, isTrimmed = false): DshPlan {
  const getCost = (call: DshEdit): number => count(formatCallText('edit', call))
  return planWithRenames(revision, (remainingRevision, renames) => {
    const quotes = new Map<string, Quote>()
    const getQuote = (hunk: Hunk): Quote => {
      const key = `${hunk.start}-${hunk.end}`
      if (!quotes.has(key)) quotes.set(key, findCheapestQuote(remainingRevision, hunk, getCost, isTrimmed))
      return getValue(quotes, key)
    }
    const hunks = mergeHunksByCost(remainingRevision.hunks, (hunk) => getCost(getQuote(hunk).call))
    const calls: DshEdit[] = [
      ...renames.map(
        ({ old, text }): DshEdit => ({
          file_path: remainingRevision.path,
          old_string: old,
          new_string: text,
          replace_all: true,
        }),
      ),
      ...hunks.map((hunk) => getQuote(hunk).call),
    ]
    const newToOldIndex = mapNewToOldIndices(remainingRevision.hunks, remainingRevision.newLines.length)
    const requiredLines = hunks.flatMap((hunk) => {
      const { contextAboveCount, contextBelowCount } = getQuote(hunk)
      const head = newToOldIndex
        .slice(hunk.newStart - contextAboveCount, hunk.newStart)
        .filter((line) => line !== undefined)
      return [...head, ...getIndices({ start: hunk.start, end: hunk.end + contextBelowCount })]
    })
    return { calls, requiredLines, cost: sumBy(calls, getCost) }
  })
}
