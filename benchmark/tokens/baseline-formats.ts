// The baseline formats, which are built from their documentation and not executed.
import { createHash } from 'node:crypto'
import type { TokenCounter } from '../../scripts/tokenizers.ts'
import { MAX_ITEMS } from '../../src/hashline/arguments/parse-items.ts'
import { getItem } from '../../test/support/lookup.ts'
import { findCheapest, formatCallText } from './count.ts'
import { type Hunk, mergeHunksByCost, overlapsAny, type Revision, splitMoves } from './hunks.ts'
import { formatReplacementText } from './items.ts'

const BASE_62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'

/** A deterministic substitute for each format's own hash. */
const computeDigest = (seed: string): Buffer => createHash('sha256').update(seed).digest()

const createRandomAnchor = (seed: string): string =>
  [0, 4, 8].map((offset) => BASE_62[computeDigest(seed).readUInt32BE(offset) % BASE_62.length]).join('')

/** Uses only `[from, to, text]`, so an insertion repeats the adjacent line with the lower token count. */
export function createPlainItemCalls(
  { path, oldLines, newLines, hunks }: Revision,
  count: TokenCounter,
): string[] {
  const getAnchor = (line: number): string => createRandomAnchor(`${path} ${line} ${oldLines[line]}`)
  const getCost = (item: string[]): number => count(JSON.stringify(item))
  const createItem = ({ start, end, newStart, newEnd }: Hunk): string[] => {
    const lines = newLines.slice(newStart, newEnd)
    if (start < end) return [getAnchor(start), getAnchor(end - 1), formatReplacementText(lines)]
    const options = [start - 1, start]
      .filter((line) => oldLines[line] !== undefined)
      .map((line) => [
        getAnchor(line),
        getAnchor(line),
        formatReplacementText(
          line < start ? [getItem(oldLines, line), ...lines] : [...lines, getItem(oldLines, line)],
        ),
      ])
    return findCheapest(options, getCost)
  }
  const items = mergeHunksByCost(hunks, (hunk) => getCost(createItem(hunk))).map(createItem)
  return Array.from({ length: Math.ceil(items.length / MAX_ITEMS) }, (_, batch) =>
    formatCallText('edit', {
      file_path: path,
      edits: items.slice(batch * MAX_ITEMS, (batch + 1) * MAX_ITEMS),
    }),
  )
}

/** One patch in the language of `src/prompt.md` and `src/grammar.lark` of @oh-my-pi/hashline 18.1.5. */
export function createOhMyPiPatch(revision: Revision, count: TokenCounter): string {
  const { path, oldLines, newLines } = revision
  const formatPosition = (start: number): string => (start === 0 ? '<1' : `>${start}`)
  const formatOperation = ({ start, end, newStart, newEnd }: Hunk): string => {
    if (newStart === newEnd) return `CUT ${start + 1}.=${end}`
    const header = start === end ? `PUT ${formatPosition(start)}:` : `PUT ${start + 1}.=${end}:`
    return [header, ...newLines.slice(newStart, newEnd).map((line) => `+${line}`)].join('\n')
  }
  const { moves, remainingHunks } = splitMoves(revision)
  const getCost = (hunk: Hunk): number =>
    overlapsAny(hunk, moves.flat()) ? Infinity : count(JSON.stringify(formatOperation(hunk)))
  return [
    `[${path}#${computeDigest(oldLines.join('\n')).toString('hex', 0, 2).toUpperCase()}]`,
    ...moves.flatMap(([from, to]) => [formatOperation(from), `PUT ${formatPosition(to.start)}`]),
    ...mergeHunksByCost(remainingHunks, getCost).map(formatOperation),
  ].join('\n')
}

export const ROW_LABELS = {
  'random base-62 anchors, `k3F│`': (number, text) => `${createRandomAnchor(`${number} ${text}`)}│`,
  'oh-my-pi, `12:`': (number) => `${number}:`,
  'number and hash, `12:a3|`': (number, text) => `${number}:${computeDigest(text).toString('hex', 0, 1)}|`,
} satisfies Record<string, (number: string, text: string) => string>

/** Returns a `read` result of dsh with each row's label replaced by `label`. */
export const relabelRows = (page: string, label: (number: string, text: string) => string): string =>
  page.replace(/^(\d+): (.*)$/gm, (_, number: string, text: string) => label(number, text) + text)
