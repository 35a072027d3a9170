// Positions the splices of one call: relocates those inside a moved range, and adds separators around entries.

import { getItem } from '../../support/lookup.ts'
import type { Side } from '../calls.ts'
import { type Hunk, type NewLine, removeUnchangedLines } from './expected-change.ts'
import type { ExpectedFile, FileSpan } from './expected-file.ts'
import type { Span } from './file-snapshot.ts'

export interface Splice extends Hunk {
  readonly file: ExpectedFile
  /** Set for an insertion. */
  readonly side?: Side | undefined
  /** Whether `newLines` may repeat some of the replaced lines, which then keep their identity. */
  readonly mayRepeatLines?: boolean
  /** Whether the call contains the whole text of `newLines`. */
  readonly isLiteral?: boolean
  /** Set for both ends of a move. */
  readonly move?: Move | undefined
  /** Set if the item's range consists of entries. All of the item's splices share the object. */
  readonly spacing?: Spacing | undefined
}

export interface Spacing {
  /** The usual number of blank lines between definitions at the destination. */
  readonly usualGap: number
}

export interface Move extends FileSpan {
  /** The line that each source line becomes. */
  readonly newLines: readonly NewLine[]
}

/** The order of splices at one index. */
const SIDE_ORDER = ['prepend', 'after', undefined, 'before', 'append']

function compareSplices(left: Splice, right: Splice): number {
  return (
    left.start - right.start ||
    left.end - right.end ||
    SIDE_ORDER.indexOf(left.side) - SIDE_ORDER.indexOf(right.side)
  )
}

const isInsertion = ({ start, end }: Span): boolean => start === end

function isInside(splice: Splice, move: Move): boolean {
  if (splice.file !== move.file) return false
  if (isInsertion(splice)) return move.start < splice.start && splice.start < move.end
  return !splice.move && move.start <= splice.start && splice.end <= move.end
}

/** Describes the blank lines at the start of `texts`, ordered outward from a block whose first line is `firstText`. */
function measureGap(texts: readonly string[], firstText: string): { count: number; hasSibling: boolean } {
  const count = texts.findIndex((text) => text.trim() !== '')
  if (count < 0) return { count: texts.length, hasSibling: false }
  return { count, hasSibling: getItem(texts, count).search(/\S/) >= firstText.search(/\S/) }
}

/** Extends the sorted `splices` that remove entries over the blank lines that are removed with them. */
function removeSeparators(splices: readonly Splice[], bounds: FileSpan): Splice[] {
  const texts = bounds.file.snapshot.lines.map(({ text }) => text)
  const runs: Splice[][] = []
  for (const splice of splices) {
    const previousSplice = runs.at(-1)?.at(-1)
    const continuesRun =
      previousSplice &&
      [previousSplice, splice].every((part) => part.spacing && !isInsertion(part)) &&
      texts.slice(previousSplice.end, splice.start).every((text) => text.trim() === '')
    if (continuesRun) runs.at(-1)?.push(splice)
    else runs.push([splice])
  }
  return runs.flatMap((run) => {
    const firstSplice = getItem(run, 0)
    if (!firstSplice.spacing || isInsertion(firstSplice)) return run
    let { start } = firstSplice
    let { end } = getItem(run, run.length - 1)
    const gapAbove = measureGap(texts.slice(bounds.start, start).reverse(), getItem(texts, start))
    const gapBelow = measureGap(texts.slice(end, bounds.end), getItem(texts, start))
    const isSpacingSet = splices.some((otherSplice) =>
      isInsertion(otherSplice) && [start, end].includes(otherSplice.start)
        ? !otherSplice.spacing
        : !run.includes(otherSplice) &&
          otherSplice.start < end + gapBelow.count &&
          otherSplice.end > start - gapAbove.count,
    )
    const removesAbove = !gapBelow.hasSibling || (gapAbove.hasSibling && gapAbove.count < gapBelow.count)
    if (!isSpacingSet && removesAbove) start -= gapAbove.count
    if (!isSpacingSet && !removesAbove) end += gapBelow.count
    return run.map((splice, index) => ({
      ...splice,
      start: index === 0 ? start : splice.start,
      end: run[index + 1]?.start ?? end,
    }))
  })
}

/** Adds blank lines around each insertion of entries in `splices`, which are all those of one file. */
function addSeparators(splices: Splice[]): void {
  const unpaddedSplices = splices.filter(isInsertion)
  for (const [index, { file, spacing, start, end, newLines }] of splices.entries()) {
    if (!spacing || start < end) continue
    const firstText = getItem(
      unpaddedSplices.find((otherSplice) => otherSplice.spacing === spacing)?.newLines ?? [],
      0,
    ).text
    const getTexts = (parts: readonly Splice[], span: Span): string[] =>
      parts
        .reduceRight(
          (lines, part) => lines.toSpliced(part.start - span.start, part.end - part.start, ...part.newLines),
          file.snapshot.lines.slice(span.start, span.end) as { text: string }[],
        )
        .map(({ text }) => text)
    const createPadding = (adjacentSplice: Splice | undefined, texts: string[]): NewLine[] => {
      const { count, hasSibling } = measureGap(texts, firstText)
      const isJoined =
        adjacentSplice?.start === start &&
        isInsertion(adjacentSplice) &&
        [undefined, spacing].includes(adjacentSplice.spacing)
      return Array.from({ length: hasSibling && !isJoined ? spacing.usualGap - count : 0 }, () => ({
        text: '',
      }))
    }
    const paddingAbove = createPadding(
      splices[index - 1],
      getTexts(splices.slice(0, index), { start: 0, end: start }).reverse(),
    )
    const paddingBelow = createPadding(
      splices[index + 1],
      getTexts(splices.slice(index + 1), { start, end: file.lines.length }),
    )
    splices[index] = { ...getItem(splices, index), newLines: [...paddingAbove, ...newLines, ...paddingBelow] }
  }
}

export class Composition {
  readonly invalidReasons: string[] = []
  /** The sorted splices inside each move, and outside all moves of each file. */
  readonly #splicesByParent = new Map<Move | ExpectedFile, Splice[]>()
  readonly #target: ExpectedFile
  readonly #unplacedMoves: Set<Move>

  constructor(target: ExpectedFile, splices: readonly Splice[]) {
    this.#target = target
    this.#unplacedMoves = new Set(splices.flatMap(({ move }) => move ?? []))
    const moves = [...this.#unplacedMoves]
    const groups = Map.groupBy(
      splices.toSorted(compareSplices),
      (splice) => moves.find((move) => isInside(splice, move)) ?? splice.file,
    )
    for (const [parent, group] of groups) {
      if (group.some(({ start }, index) => index > 0 && start < getItem(group, index - 1).end))
        this.invalidReasons.push('two items overlap')
      const bounds = 'file' in parent ? parent : { file: parent, start: 0, end: parent.lines.length }
      const extendedGroup = removeSeparators(group, bounds)
      if (
        'file' in parent &&
        extendedGroup.some(
          ({ isLiteral, start, end }) => isLiteral && start === parent.start && end === parent.end,
        )
      )
        this.invalidReasons.push('an item replaces all of a moved range')
      this.#splicesByParent.set(parent, extendedGroup)
    }
  }

  /** Returns the sorted splices of each changed file. Call it once. */
  placeSplices(): Map<ExpectedFile, Splice[]> {
    const splicesByFile = new Map<ExpectedFile, Splice[]>()
    if (this.invalidReasons.length > 0) return splicesByFile
    for (const [parent, splices] of this.#splicesByParent) {
      if ('file' in parent) continue
      const placedSplices = splices.flatMap((splice) => this.#expandMove(splice))
      addSeparators(placedSplices)
      splicesByFile.set(parent, placedSplices)
    }
    if (this.#unplacedMoves.size > 0) this.invalidReasons.push('the destinations of moves form a cycle')
    return splicesByFile
  }

  #expandMove(splice: Splice): Splice[] {
    const { move, file, start, end, spacing } = splice
    if (!move) return [splice]
    const parts = this.#splitMove(move)
    if (start < end) {
      return parts
        .filter((part) => !isInsertion(part))
        .map((part) => ({
          file,
          start: part.start === move.start ? start : part.start,
          end: part.end === move.end ? end : part.end,
          newLines: [],
          isMoved: part.isMoved,
        }))
    }
    this.#unplacedMoves.delete(move)
    return parts
      .flatMap((part) => this.#expandMove(part))
      .filter(({ newLines }) => newLines.length > 0)
      .map(({ newLines, isMoved }) => ({ file, start, end, newLines, isMoved, spacing }))
  }

  /** Returns the range of `move` as alternating runs of moved lines and splices of other items. */
  #splitMove(move: Move): Splice[] {
    const { file } = move
    const isWithinFile = file === this.#target
    const innerSplices = (this.#splicesByParent.get(move) ?? []).flatMap((splice): Splice[] =>
      isWithinFile && splice.isLiteral && !isInsertion(splice)
        ? removeUnchangedLines(file.snapshot, splice).map((hunk) => ({ ...hunk, file }))
        : [splice],
    )
    const createRun = (start: number, end: number): Splice[] =>
      start < end
        ? [
            {
              file,
              start,
              end,
              newLines: move.newLines.slice(start - move.start, end - move.start),
              isMoved: true,
            },
          ]
        : []
    const parts = innerSplices.flatMap((splice, index) => [
      ...createRun(innerSplices[index - 1]?.end ?? move.start, splice.start),
      // Within a file, new lines keep the ending that they would have had at the source.
      {
        ...splice,
        newLines: splice.newLines.map((line) => ({ ...line, ending: isWithinFile ? '' : undefined })),
      },
    ])
    return [...parts, ...createRun(innerSplices.at(-1)?.end ?? move.start, move.end)]
  }
}
