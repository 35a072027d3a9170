// Parses the saved result of a read.
import type { LineRange, ReadMeta } from '../cards/meta.ts'

export type ReadLine = ReadMeta['lines'][number]
export type ReadRow = ReadLine | LineRange

/** 0.1.0 recorded its folds only in the text, and saved the folded lines with the rest. */
const LEGACY_FOLD_PATTERN =
  /^\[Lines (\d+)-(\d+) \(\w{3} to \w{3}\) are unchanged since your earlier read\.\]$/gm

/** Returns the read in `meta`, if any. In `anchoredText`, no line of the file can match a fold marker. */
export function parseSavedRead(meta: unknown, anchoredText: string): ReadMeta | undefined {
  const readMeta = meta as ReadMeta | null | undefined
  if (!Array.isArray(readMeta?.lines)) return undefined
  if (readMeta.folds) return readMeta
  const folds = Array.from(anchoredText.matchAll(LEGACY_FOLD_PATTERN), ([, first, last]) => ({
    first: Number(first),
    last: Number(last),
  }))
  if (folds.length === 0) return readMeta
  const isReturned = ({ number }: ReadLine): boolean =>
    !folds.some(({ first, last }) => first <= number && number <= last)
  return { ...readMeta, folds, lines: readMeta.lines.filter(isReturned) }
}

/** Whether dsh's own card can show all of the read. */
export function isPlainRead({ lines, folds, entries, messages, notes }: ReadMeta): boolean {
  const firstLineNumber = lines[0]?.number ?? 1
  const isContiguous = lines.every(({ number }, index) => number === firstLineNumber + index)
  return isContiguous && !folds?.length && !entries?.length && !(messages ?? notes)?.length
}

/** Returns the lines and the folds. Symbols keep the order in which they were returned. */
export function getReadRows({ lines, folds = [] }: ReadMeta): ReadRow[] {
  const getFirstLineNumber = (row: ReadRow): number => ('number' in row ? row.number : row.first)
  return folds.length > 0
    ? [...lines, ...folds].sort((left, right) => getFirstLineNumber(left) - getFirstLineNumber(right))
    : lines
}

/** Groups consecutive lines into arrays. Folds are returned unchanged. */
export function groupConsecutiveLines(rows: readonly ReadRow[]): (ReadLine[] | LineRange)[] {
  const runs: (ReadLine[] | LineRange)[] = []
  for (const row of rows) {
    const run = runs.at(-1)
    if (!('number' in row)) runs.push(row)
    else if (Array.isArray(run) && run.at(-1)?.number === row.number - 1) run.push(row)
    else runs.push([row])
  }
  return runs
}
