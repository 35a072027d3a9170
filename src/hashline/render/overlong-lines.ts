// A replace-all or an indent lengthens lines that the model did not write, so the model cannot determine which
// require wrapping.
import { getLastElement } from '../arrays.ts'
import type { FileChange } from '../edit/change.ts'
import { getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { MAX_BYTES_PER_CHARACTER } from '../text/row-text.ts'
import type { Text } from '../text/text.ts'

const MIN_WIDTH = 80
const COMMON_WIDTHS = [MIN_WIDTH, 88, 100, 120]
/** Enough bytes of a line to determine whether it exceeds any of the widths. */
const LINE_PREFIX_BYTES = MAX_BYTES_PER_CHARACTER * (getLastElement(COMMON_WIDTHS) + 1)
/** A width is inferred as the file's limit only if `MIN_LINES_NEAR_LIMIT` lines end within this many columns of it. */
const NEAR_LIMIT_COLUMNS = 8
const MIN_LINES_NEAR_LIMIT = 5
/** One line in this many, such as a URL, may exceed the limit. */
const LINES_PER_EXCEPTION = 200
const MAX_CHECKED_LINES = 20_000
/** The code that Prettier formats. Its default width is `MIN_WIDTH`. */
const PRETTIER_PATH_PATTERN = /\.(?:[cm]?[jt]sx?|vue|svelte|s?css|less)$/i

interface WideLine {
  readonly lineIndex: number
  readonly prefix: string
}

interface ResizedLine {
  readonly lineIndex: number
  readonly oldLength: number
  readonly newLength: number
}

/** Returns the line width that is inferred from the file's lines, if any. */
function inferMaxWidth({ text, file }: FileState): number | undefined {
  const lineCount = Math.min(text.lineCount, MAX_CHECKED_LINES)
  const lengths = Array.from(
    { length: lineCount },
    (_, lineIndex) => text.getLineText(lineIndex, LINE_PREFIX_BYTES).length,
  )
  const countLongerLines = (width: number): number => lengths.filter((length) => length > width).length
  if (PRETTIER_PATH_PATTERN.test(file.path) && countLongerLines(MIN_WIDTH) * LINES_PER_EXCEPTION <= lineCount)
    return MIN_WIDTH
  return COMMON_WIDTHS.find((width) => {
    const exceptionCount = countLongerLines(width)
    const nearLimitCount = countLongerLines(width - NEAR_LIMIT_COLUMNS) - exceptionCount
    return (
      exceptionCount * LINES_PER_EXCEPTION <= lineCount &&
      nearLimitCount >= MIN_LINES_NEAR_LIMIT * (exceptionCount + 1)
    )
  })
}

/** Returns the lines of `span` that are longer than `MIN_WIDTH`. */
function findWideLines(text: Text, span: Span): WideLine[] {
  const wideLines: WideLine[] = []
  const end = Math.min(span.end, span.start + MAX_CHECKED_LINES)
  for (let lineIndex = span.start; lineIndex < end; lineIndex++) {
    const prefix = text.getLineText(lineIndex, LINE_PREFIX_BYTES)
    if (prefix.length > MIN_WIDTH) wideLines.push({ lineIndex, prefix })
  }
  return wideLines
}

/** Returns the prefixes of the lines that `changes` move, and that were wide before the move. */
export function findMovedWidePrefixes(changes: readonly FileChange[]): Set<string> {
  const wideLines = changes.flatMap(({ before, hunks }) =>
    hunks.filter(({ kind }) => kind === 'moved').flatMap((hunk) => findWideLines(before.text, hunk.before)),
  )
  return new Set(wideLines.map(({ prefix }) => prefix))
}

/** Returns the wide lines that a replace-all, an indentation change or a move produced. */
function findResizedLines(
  { before, after, hunks }: FileChange,
  movedPrefixes: ReadonlySet<string>,
): ResizedLine[] {
  const resizedLines: ResizedLine[] = []
  for (const hunk of hunks.slice(0, MAX_CHECKED_LINES)) {
    const isInPlace =
      (hunk.kind === 'replaceAll' || hunk.kind === 'indent') &&
      getSpanLength(hunk.before) === getSpanLength(hunk.after)
    if (!isInPlace && hunk.kind !== 'moved') continue
    for (const { lineIndex, prefix } of findWideLines(after.text, hunk.after)) {
      if (isInPlace) {
        const oldLength = before.text.getLineText(
          hunk.before.start + lineIndex - hunk.after.start,
          LINE_PREFIX_BYTES,
        ).length
        resizedLines.push({ lineIndex, oldLength, newLength: prefix.length })
      } else if (!movedPrefixes.has(prefix))
        resizedLines.push({ lineIndex, oldLength: 0, newLength: prefix.length })
    }
  }
  return resizedLines
}

/**
 * Returns the lines that `change` made longer than the file's inferred width, excluding lines that the model wrote.
 * @param movedPrefixes the result of `findMovedWidePrefixes` for all changes of the call.
 */
export function findOverlongLines(
  change: FileChange,
  movedPrefixes: ReadonlySet<string>,
): { width: number; lineIndexes: number[] } | undefined {
  const resizedLines = findResizedLines(change, movedPrefixes)
  if (!resizedLines.some(({ oldLength, newLength }) => newLength > oldLength)) return undefined
  const width = inferMaxWidth(change.before)
  if (width === undefined) return undefined
  const lineIndexes = resizedLines
    .filter(({ oldLength, newLength }) => oldLength <= width && newLength > width)
    .map(({ lineIndex }) => lineIndex)
  return lineIndexes.length > 0 ? { width, lineIndexes } : undefined
}
