// Plans the plugin's cheapest calls: the cheapest item forms for each hunk, in as few calls as possible.
import type { TokenCounter } from '../../scripts/tokenizers.ts'
import { MAX_ITEMS } from '../../src/hashline/arguments/parse-items.ts'
import { getItem } from '../../test/support/lookup.ts'
import { findCheapest, sumBy } from './count.ts'
import { findFragment, findFragments, occursOnce, planWithRenames } from './fragments.ts'
import { getIndices, type Hunk, mergeHunksByCost, overlapsAny, type Revision, splitMoves } from './hunks.ts'

/** An item with line indices in place of anchors. */
export type Item = readonly (string | number)[]

export interface ItemPlan {
  readonly batches: Item[][]
  /** The lines that must have been shown. */
  readonly requiredLines: number[]
  readonly cost: number
}

/** A placeholder anchor: costs are compared before the real anchors are known. */
const SAMPLE_ANCHOR = 'ter'

export const resolveAnchors = (item: Item, getAnchor: (line: number) => string): string[] =>
  item.map((part) => (typeof part === 'number' ? getAnchor(part) : part))

/**
 * Joins `lines`. A blank last line needs a terminator, because one final newline only ends the preceding
 * line.
 */
export const formatReplacementText = (lines: readonly string[]): string =>
  lines.join('\n') + (lines.at(-1) === '' ? '\n' : '')

function getRequiredLines(item: Item): number[] {
  const lines = item.filter((part) => typeof part === 'number')
  const [from, to, ...rest] = lines
  return from === undefined || to === undefined
    ? lines
    : [...getIndices({ start: from, end: to + 1 }), ...rest]
}

class ItemBuilder {
  readonly #revision: Revision
  readonly #count: TokenCounter
  readonly #isShown: (line: number) => boolean

  constructor(revision: Revision, count: TokenCounter, isShown: (line: number) => boolean) {
    this.#revision = revision
    this.#count = count
    this.#isShown = isShown
  }

  readonly getCost = (items: readonly Item[]): number =>
    sumBy(items, (item) => this.#count(JSON.stringify(resolveAnchors(item, () => SAMPLE_ANCHOR))))

  /** Returns the side and line for an insertion at `start`, preferring a line that was shown. */
  getDestination(start: number): Item {
    const prefersLineBelow = !this.#isShown(start - 1) && this.#isShown(start)
    return start === 0 || prefersLineBelow ? ['before', start] : ['after', start - 1]
  }

  findCheapestItems(hunk: Hunk): Item[] {
    const mixedItems = this.#createMixedItems(hunk)
    return findCheapest(
      [this.#createRangeItems(hunk), ...(mixedItems.length <= MAX_ITEMS ? [mixedItems] : [])],
      this.getCost,
    )
  }

  #createRangeItems({ start, end, newStart, newEnd }: Hunk): Item[] {
    const lines = this.#revision.newLines.slice(newStart, newEnd)
    if (start < end) return [[start, end - 1, formatReplacementText(lines)]]
    if (lines.length === 0) return []
    const { oldLines } = this.#revision
    const source = oldLines.findIndex((_, sourceIndex) =>
      lines.every(
        (line, offset) => oldLines[sourceIndex + offset] === line && this.#isShown(sourceIndex + offset),
      ),
    )
    const copy =
      source < 0 ? [] : [[['copy', source, source + lines.length - 1, ...this.getDestination(start)]]]
    return findCheapest<Item[]>(
      [[[...this.getDestination(start), formatReplacementText(lines)]], ...copy],
      this.getCost,
    )
  }

  /** Returns `in` items for `line`, if they cost less than including it in a range. */
  #createInLineItems(line: number, newLine: number, isOnlyLine: boolean): Item[] | undefined {
    const old = getItem(this.#revision.oldLines, line)
    const updated = getItem(this.#revision.newLines, newLine)
    if (old === updated || !this.#isShown(line)) return undefined
    const singleFragment = findFragment(old, updated, (part) => occursOnce(old, part.old))
    if (!singleFragment) return undefined
    const options = [[singleFragment], findFragments(old, updated) ?? [singleFragment]]
    const items = findCheapest(
      options.map((parts) => parts.map((part): Item => ['in', line, part.old, part.text])),
      this.getCost,
    )
    const rangeCost = isOnlyLine
      ? this.getCost([[line, line, updated]])
      : this.#count(JSON.stringify(updated))
    return this.getCost(items) < rangeCost ? items : undefined
  }

  /** Uses `in` items for lines at both ends of the hunk, and one item for the rest. */
  #createMixedItems({ start, end, newStart, newEnd }: Hunk): Item[] {
    const items: Item[] = []
    for (const isTop of [true, false]) {
      while (start < end && newStart < newEnd) {
        const isOnlyLine = end - start === 1 && newEnd - newStart === 1
        const inLineItems = isTop
          ? this.#createInLineItems(start, newStart, isOnlyLine)
          : this.#createInLineItems(end - 1, newEnd - 1, isOnlyLine)
        if (!inLineItems) break
        items.push(...inLineItems)
        if (isTop) {
          start++
          newStart++
        } else {
          end--
          newEnd--
        }
      }
    }
    return [...items, ...this.#createRangeItems({ start, end, newStart, newEnd })]
  }
}

/**
 * Keeps each group in one call, because one of its items may delete the line that another item's anchor
 * refers to.
 */
function createBatches(groups: readonly Item[][]): Item[][] {
  const batches: Item[][] = []
  for (const group of groups) {
    const lastBatch = batches.at(-1)
    if (lastBatch && lastBatch.length + group.length <= MAX_ITEMS) lastBatch.push(...group)
    else batches.push([...group])
  }
  return batches
}

/** `isShown` returns whether a line's exact text was shown; only such a line is quoted or copied. */
export function planItems(
  revision: Revision,
  count: TokenCounter,
  isShown: (line: number) => boolean,
): ItemPlan {
  return planWithRenames(revision, (remainingRevision, renames) => {
    const renamedLines = new Set(renames.flatMap(({ lines }) => lines))
    const builder = new ItemBuilder(
      remainingRevision,
      count,
      (line) => !renamedLines.has(line) && isShown(line),
    )
    const { moves, remainingHunks } = splitMoves(remainingRevision)
    const reservedSpans = [
      ...moves.flat(),
      ...Array.from(renamedLines, (start) => ({ start, end: start + 1 })),
    ]
    const getCost = (hunk: Hunk): number =>
      overlapsAny(hunk, reservedSpans) ? Infinity : builder.getCost(builder.findCheapestItems(hunk))
    const hunks = mergeHunksByCost(remainingHunks, getCost)
    const groups: Item[][] = [
      ...renames.map(({ old, text }) => [['every', old, text]]),
      ...moves.map(([from, to]) => [['move', from.start, from.end - 1, ...builder.getDestination(to.start)]]),
      ...hunks.map((hunk) => builder.findCheapestItems(hunk)),
    ]
    // A later call must not copy from lines that an earlier call has rewritten.
    const hasCopy = (group: Item[]): number => Number(group.some(([kind]) => kind === 'copy'))
    groups.sort((first, second) => hasCopy(second) - hasCopy(first))
    const requiredLines = groups.flat().flatMap(getRequiredLines)
    const isValid = !requiredLines.some((line) => renamedLines.has(line))
    return {
      batches: createBatches(groups),
      requiredLines,
      cost: isValid ? builder.getCost(groups.flat()) : Infinity,
    }
  })
}
