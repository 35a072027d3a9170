// The result line of a replace-all: its match count and, for `word`, what the rename skipped.

import { type Note, type TruncatedList, truncateList } from '../card-message.ts'
import { quoteText } from '../errors/tool-error.ts'
import type { QuotedLines } from '../render/quote.ts'
import { createCardNote, createQuotingNote, type NoteContent, type NoteSegment } from '../render/segments.ts'
import { formatList } from '../text/format-list.ts'
import { truncateWithEllipsis } from '../text/truncate.ts'
import type { NameLocation } from './closest-match.ts'
import type { Match } from './search-replace.ts'

const MAX_NAMES_LISTED = 5
const MAX_NAME_LENGTH = 40

/** Formats names that contain the search text of a `word` item. */
export function formatSkippedNames(names: Iterable<string>): string {
  return formatList(
    Array.from(names, (name) => truncateWithEllipsis(name, MAX_NAME_LENGTH)),
    MAX_NAMES_LISTED,
  )
}

/** Returns the names whose lines `listSkippedLines` returns, for a card. */
export function truncateSkippedNames(skippedNames: ReadonlyMap<string, NameLocation>): TruncatedList {
  return truncateList([...skippedNames.keys()], MAX_NAMES_LISTED)
}

function countMatchesIn(matches: readonly Match[], context: 'string' | 'comment'): number {
  return matches.filter((match) => match.context === context).length
}

function formatContextCounts(matches: readonly Match[]): string {
  const counts = (['string', 'comment'] as const).flatMap((context) => {
    const count = countMatchesIn(matches, context)
    if (count === 0) return []
    return count === 1 ? `1 in a ${context}` : `${count} in ${context}s`
  })
  return counts.length > 0 ? ` (${counts.join(', ')})` : ''
}

/** Returns the lines of the names that `formatSkippedNames` prints. */
export function listSkippedLines(skippedNames: ReadonlyMap<string, NameLocation>): QuotedLines[] {
  const listedNames = skippedNames.values().take(MAX_NAMES_LISTED)
  return Array.from(listedNames, ({ fileState, span }) => ({ source: fileState, spans: [span] }))
}

/** Returns the result line for `matches` of `oldText`. It omits each part that would be empty. */
export function createReplaceAllSummary(
  oldText: string,
  matches: readonly Match[],
  skippedNames: ReadonlyMap<string, NameLocation>,
): NoteSegment {
  const count = matches.length === 1 ? 'once' : `${matches.length} times`
  const summary = `Replaced ${quoteText(oldText)} ${count}${formatContextCounts(matches)}.`
  const note: Note = {
    kind: 'replacedAll',
    text: oldText,
    count: matches.length,
    stringCount: countMatchesIn(matches, 'string'),
    commentCount: countMatchesIn(matches, 'comment'),
  }
  if (skippedNames.size === 0) return createCardNote('plain', summary, note)
  const content: NoteContent = {
    text: `${summary} Skipped ${formatSkippedNames(skippedNames.keys())}.`,
    messages: [note, { kind: 'skippedNames', names: truncateSkippedNames(skippedNames) }],
  }
  return createQuotingNote('plain', content, {
    lines: listSkippedLines(skippedNames),
    fallback: { text: `${summary} Skipped longer names.`, messages: [note, { kind: 'skippedNames' }] },
  })
}
