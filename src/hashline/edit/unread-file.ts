// The refusals for a file that the model has not read. They show the rows that contain the call's search text.

import { hashAcknowledgement } from '../anchors/anchor.ts'
import type { EditItem } from '../arguments/edit-item.ts'
import { anchorErrors } from '../errors/error-messages.ts'
import { mergeErrors, type ToolError } from '../errors/tool-error.ts'
import { expandSpan, findMatchingSpans, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { isTextShown } from '../state/line-flags.ts'
import { findMatches } from './search-replace.ts'

const MAX_MATCHES_SHOWN = 8
const CONTEXT_LINES = 2

/** Returns the first matches of `oldText`, and one more if there are more than a refusal shows. */
function findFirstMatches({ text }: FileState, oldText: string): Span[] {
  return findMatches(text, { oldText, maxMatchCount: MAX_MATCHES_SHOWN + 1 })
}

function selectSpansToShow(matches: readonly Span[]): Span[] {
  return matches.slice(0, MAX_MATCHES_SHOWN).map((match) => expandSpan(match, CONTEXT_LINES))
}

/** Returns a retryable error if an `old_string` of `items` matches lines that no result has shown or described. */
export function findUnreadMatchError(
  fileState: FileState,
  items: readonly EditItem[],
): ToolError | undefined {
  const { lineTable } = fileState
  const hasUnshownLine = (match: Span): boolean =>
    findMatchingSpans(match, (lineIndex) => !isTextShown(lineTable.getFlags(lineIndex))).length > 0
  const errors = items.flatMap((item) => {
    if (item.kind !== 'oldString') return []
    const acknowledgement = hashAcknowledgement('unread', Buffer.from(item.oldText))
    if (lineTable.isAcknowledged(acknowledgement)) return []
    const matches = findFirstMatches(fileState, item.oldText)
    if (matches.length <= MAX_MATCHES_SHOWN && !matches.some(hasUnshownLine)) return []
    return anchorErrors
      .unreadMatches({ hasMoreMatches: matches.length > MAX_MATCHES_SHOWN })
      .withContext(fileState, selectSpansToShow(matches), acknowledgement)
  })
  return errors.length > 0 ? errors.reduce(mergeErrors) : undefined
}

/**
 * Returns an error with the rows that contain `oldText`, if no line of the file was ever shown and `oldText`
 * occurs.
 */
export function findUnreadLineError(fileState: FileState, oldText: string): ToolError | undefined {
  const matches = fileState.status.wasShown ? [] : findFirstMatches(fileState, oldText)
  return matches.length > 0
    ? anchorErrors.unreadLine().withContext(fileState, selectSpansToShow(matches))
    : undefined
}
