// Finds the changed parts inside a line.
import { type ChangeObject, diffArrays } from 'diff'
import type { DiffLayout, DisplayRow } from './diff-layout.ts'
import type { CodeRow } from './diff-rows.ts'

/** A line's text in segments. Those at odd indexes changed. */
export type TextSegments = readonly string[]

interface LineDiff {
  readonly before: TextSegments
  readonly after: TextSegments
}

/** The number of added rows that are tried as the counterpart of a removed row. */
const LOOKAHEAD_ROW_COUNT = 4
/** Two lines that share less than this fraction of the shorter one count as rewritten, and get no highlights. */
const MIN_SHARED_RATIO = 0.4
/** Bounds the time for one pair of lines. Above this limit, only the common prefix and suffix are treated as shared. */
const MAX_TOKEN_EDIT_COUNT = 300

/**
 * A word has at most 24 characters, so that a long run without spaces is not highlighted whole. An operator such
 * as `!==` is one token.
 */
const splitTokens = (text: string): string[] => text.match(/\w{1,24}|[!=<>&|]{2,3}|./gsu) ?? []

function buildSegments(changes: readonly ChangeObject<string[]>[]): TextSegments {
  const segments = ['']
  const isChangedAt = (index: number): boolean => Boolean(changes[index]?.added || changes[index]?.removed)
  for (const [index, { value }] of changes.entries()) {
    const text = value.join('')
    // A single space between two changes is highlighted with them.
    const isChanged = isChangedAt(index) || (text === ' ' && isChangedAt(index - 1) && isChangedAt(index + 1))
    const isLastSegmentChanged = segments.length % 2 === 0
    if (isChanged === isLastSegmentChanged) segments[segments.length - 1] += text
    else segments.push(text)
  }
  return segments
}

function diffTokens(oldText: string, newText: string): LineDiff | undefined {
  const changes = diffArrays(splitTokens(oldText), splitTokens(newText), {
    maxEditLength: MAX_TOKEN_EDIT_COUNT,
  })
  if (!changes) return undefined
  return {
    before: buildSegments(changes.filter(({ added }) => !added)),
    after: buildSegments(changes.filter(({ removed }) => !removed)),
  }
}

/** Treats everything between the common prefix and the common suffix as changed. */
function diffAffixes(oldText: string, newText: string): LineDiff {
  const oldChars = [...oldText]
  const newChars = [...newText]
  const maxLength = Math.min(oldChars.length, newChars.length)
  let prefixLength = 0
  while (prefixLength < maxLength && oldChars[prefixLength] === newChars[prefixLength]) prefixLength++
  let suffixLength = 0
  while (
    prefixLength + suffixLength < maxLength &&
    oldChars.at(-1 - suffixLength) === newChars.at(-1 - suffixLength)
  )
    suffixLength++
  const splitAtAffixes = (chars: string[]): TextSegments => {
    const suffixStart = chars.length - suffixLength
    const parts = [
      chars.slice(0, prefixLength),
      chars.slice(prefixLength, suffixStart),
      chars.slice(suffixStart),
    ]
    return parts.map((part) => part.join(''))
  }
  return { before: splitAtAffixes(oldChars), after: splitAtAffixes(newChars) }
}

function getSharedLength({ before }: LineDiff): number {
  return before.reduce((sum, segment, index) => sum + (index % 2 ? 0 : segment.trim().length), 0)
}

/** Returns undefined if `oldText` and `newText` share less than `MIN_SHARED_RATIO`. */
function diffLine(oldText: string, newText: string): LineDiff | undefined {
  const minSharedLength = MIN_SHARED_RATIO * Math.min(oldText.trim().length, newText.trim().length)
  const tokenDiff = diffTokens(oldText, newText)
  const hasSplitWord = /\w{25}/.test(oldText)
  if (tokenDiff && getSharedLength(tokenDiff) >= minSharedLength && !hasSplitWord) return tokenDiff
  const affixDiff = diffAffixes(oldText, newText)
  const bestDiff =
    tokenDiff && getSharedLength(tokenDiff) >= getSharedLength(affixDiff) ? tokenDiff : affixDiff
  return getSharedLength(bestDiff) >= minSharedLength ? bestDiff : undefined
}

interface HunkRows {
  readonly removed: CodeRow[]
  readonly added: CodeRow[]
}

function groupHunkRows(rows: readonly DisplayRow[]): HunkRows[] {
  let hunk: HunkRows = { removed: [], added: [] }
  const hunks = [hunk]
  for (const row of rows) {
    if (row.kind === 'linesOmitted' || row.kind === 'changeTruncated') continue
    const isChange = (row.kind === 'removed' || row.kind === 'added') && !row.move
    if (!isChange || (row.kind === 'removed' && hunk.added.length > 0)) {
      hunk = { removed: [], added: [] }
      hunks.push(hunk)
    }
    if (isChange) hunk[row.kind].push(row)
  }
  return hunks
}

/** Returns the segments of each changed row that has a similar row on the other side of its hunk or its move. */
export function computeInlineDiffs(
  rows: readonly DisplayRow[],
  counterparts: DiffLayout['counterparts'] = new Map(),
): Map<DisplayRow, TextSegments> {
  const inlineDiffs = new Map<DisplayRow, TextSegments>()
  for (const [row, counterpart] of counterparts) {
    const segments =
      row.kind === 'removed'
        ? diffLine(row.text, counterpart.text)?.before
        : diffLine(counterpart.text, row.text)?.after
    if (segments) inlineDiffs.set(row, segments)
  }
  for (const { removed, added } of groupHunkRows(rows)) {
    const isOneToOne = removed.length === added.length
    let nextAddedIndex = 0
    for (const [index, removedRow] of removed.entries()) {
      const start = isOneToOne ? index : nextAddedIndex
      const candidates = added.slice(start, start + (isOneToOne ? 1 : LOOKAHEAD_ROW_COUNT))
      for (const [offset, addedRow] of candidates.entries()) {
        const lineDiff = diffLine(removedRow.text, addedRow.text)
        if (!lineDiff) continue
        inlineDiffs.set(removedRow, lineDiff.before).set(addedRow, lineDiff.after)
        nextAddedIndex = start + offset + 1
        break
      }
    }
  }
  return inlineDiffs
}
