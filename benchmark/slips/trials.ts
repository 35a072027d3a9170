// Converts a real change into edits: correct edits, and edits with an injected mistake.
import type { SourceEdit } from '../../src/hashline/syntax.ts'
import { getItem } from '../../test/support/lookup.ts'
import { computeHunks } from '../tokens/hunks.ts'
import type { FileChange } from './corpus.ts'

export type Random = (bound: number) => number

/** Replaces the lines in [`start`, `end`) of `oldLines`. Each line includes its ending. */
interface Splice {
  readonly oldLines: readonly string[]
  readonly start: number
  readonly end: number
  readonly lines: readonly string[]
}

/**
 * One hunk of a file's change. All other hunks are already applied, so applying this hunk produces the
 * released file.
 */
export interface Step {
  readonly file: FileChange
  splice(): Splice
}

export interface Trial {
  readonly file: FileChange
  readonly kind: string
  readonly oldText: string
  readonly newText: string
  readonly hunks: SourceEdit['hunks']
  /** The index in `newText` of the line with the mistake. */
  readonly mistakeLineIndex?: number
}

export const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []
const getIndentWidth = (line = ''): number => line.search(/\S|$/)

export function shuffleItems<Item>(items: readonly Item[], random: Random): Item[] {
  const keyedItems = items.map((item) => ({ item, key: random(2 ** 30) }))
  return keyedItems.sort((first, second) => first.key - second.key).map(({ item }) => item)
}

/** Returns up to `maxCount` items, round-robin by package, so that a large package does not dominate. */
export function sampleItems<Item extends { file: Pick<FileChange, 'package'> }>(
  items: readonly Item[],
  maxCount: number,
  random: Random,
): Item[] {
  const rankedItems = [
    ...Map.groupBy(shuffleItems(items, random), ({ file }) => file.package).values(),
  ].flatMap((group) => group.map((item, rank) => ({ item, rank })))
  return rankedItems
    .sort((first, second) => first.rank - second.rank)
    .slice(0, maxCount)
    .map(({ item }) => item)
}

/** Returns the trial that applies the whole change in one edit, or creates the file. */
export function createWholeFileTrial(file: FileChange): Trial {
  const hunks = computeHunks(splitLines(file.oldText), splitLines(file.newText)).map(
    ({ start, end, newStart, newEnd }) => ({
      before: { start, end },
      after: { start: newStart, end: newEnd },
    }),
  )
  return {
    file,
    kind: file.oldText === '' ? 'new file' : 'whole change',
    oldText: file.oldText,
    newText: file.newText,
    hunks,
  }
}

/** Returns a step for each hunk, with up to two unchanged lines on each side, which models often include. */
export function createSteps({ file, hunks }: Trial, random: Random): Step[] {
  return (file.oldText === '' ? [] : hunks).map((hunk) => {
    const contextAbove = random(3)
    const contextBelow = random(3)
    const splice = (): Splice => {
      const previousReleaseLines = splitLines(file.oldText)
      const releasedLines = splitLines(file.newText)
      const { start, end } = hunk.after
      const oldLines = [
        ...releasedLines.slice(0, start),
        ...previousReleaseLines.slice(hunk.before.start, hunk.before.end),
        ...releasedLines.slice(end),
      ]
      const from = Math.max(start - contextAbove, 0)
      const to = Math.min(end + contextBelow, releasedLines.length)
      return {
        oldLines,
        start: from,
        end: to + oldLines.length - releasedLines.length,
        lines: releasedLines.slice(from, to),
      }
    }
    return { file, splice }
  })
}

function createTrial(
  file: FileChange,
  kind: string,
  { oldLines, start, end, lines }: Splice,
  mistakeLineIndex?: number,
): Trial {
  const newText = [...oldLines.slice(0, start), ...lines, ...oldLines.slice(end)].join('')
  const hunks = [{ before: { start, end }, after: { start, end: start + lines.length } }]
  return { file, kind, oldText: oldLines.join(''), newText, hunks, mistakeLineIndex }
}

export const createCorrectTrial = ({ file, splice }: Step): Trial => createTrial(file, 'hunk', splice())

type MistakeGenerator = (splice: Splice, random: Random) => [Splice, line: number] | undefined

const createOffByOneMistake =
  (delta: 1 | -1): MistakeGenerator =>
  (splice, random) => {
    const isAtEnd = random(3) > 0
    const start = isAtEnd ? splice.start : splice.start - delta
    const end = isAtEnd ? splice.end + delta : splice.end
    if (start < 0 || start > end || end > splice.oldLines.length) return undefined
    return [{ ...splice, start, end }, isAtEnd ? start + splice.lines.length : start]
  }

/** Sends the whole enclosing block as the replacement of only its first line. */
const createWholeBodyMistake: MistakeGenerator = ({ oldLines, start, end, lines }) => {
  const releasedLines = [...oldLines.slice(0, start), ...lines, ...oldLines.slice(end)]
  const innerIndent = Math.min(...lines.filter((line) => line.trim()).map((line) => getIndentWidth(line)))
  const headerIndex = releasedLines.findLastIndex(
    (line, index) => index < start && /\w/.test(line) && getIndentWidth(line) < innerIndent,
  )
  if (headerIndex < 0) return undefined
  const headerIndent = getIndentWidth(releasedLines[headerIndex])
  const isOutside = (line: string): boolean => /[^\s{]/.test(line) && getIndentWidth(line) <= headerIndent
  const nextIndex = releasedLines.findIndex((line, index) => index > headerIndex && isOutside(line))
  if (nextIndex < 0) return undefined
  const body = releasedLines.slice(
    headerIndex,
    nextIndex + (/^\s*([})\]]|<\/|(end|fi|done|esac)\b)/.test(getItem(releasedLines, nextIndex)) ? 1 : 0),
  )
  return [{ oldLines, start: headerIndex, end: headerIndex + 1, lines: body }, headerIndex + body.length]
}

const createLineMistake =
  (pattern: RegExp, change: (line: string, splice: Splice, random: Random) => string): MistakeGenerator =>
  (splice, random) => {
    const candidates = [...splice.lines.keys()].filter((index) => pattern.test(getItem(splice.lines, index)))
    const index = candidates[random(candidates.length)]
    if (index === undefined) return undefined
    return [
      { ...splice, lines: splice.lines.with(index, change(getItem(splice.lines, index), splice, random)) },
      splice.start + index,
    ]
  }

export const MISTAKES = {
  'a line long': createOffByOneMistake(1),
  'a line short': createOffByOneMistake(-1),
  'whole body': createWholeBodyMistake,
  'wrong indent': createLineMistake(/\S/, (line, { oldLines }, random) => {
    const indentUnit =
      /:\n([ \t]+)\S/.exec(oldLines.filter((text) => !/^\s*#/.test(text)).join(''))?.[1] ?? '  '
    return line.startsWith(indentUnit) && random(2) ? line.slice(indentUnit.length) : indentUnit + line
  }),
  'lost comma': createLineMistake(/,\s*$/, (line) => line.replace(/,(?=\s*$)/, '')),
} satisfies Record<string, MistakeGenerator>

export function createMistakeTrials({ file, splice }: Step, random: Random): Trial[] {
  const correctSplice = splice()
  return Object.entries(MISTAKES).flatMap(([kind, generateMistake]) => {
    // Indentation is not syntax in the other languages.
    if (kind === 'wrong indent' && file.language !== 'Python' && file.language !== 'YAML') return []
    const result = generateMistake(correctSplice, random)
    return result ? createTrial(file, kind, ...result) : []
  })
}
