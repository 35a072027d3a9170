// Markers are the bracketed lines that a result prints among its rows. A model sometimes copies a marker into
// replacement text, so the pattern that detects each marker is declared adjacent to its formatter. The patterns
// also match the wording of earlier versions, which a resumed session still has in its context.
import type { Anchor } from '../anchors/anchor.ts'
import type { Span } from '../span.ts'
import { TRUNCATION_PATTERN } from '../text/row-text.ts'
import { ANCHOR_RANGE_PATTERN, formatOptionalAnchor } from './row-format.ts'

/** `total` is the file's line count, or a phrase such as `over 5000`. */
export function formatPageMarker({ start, end }: Span, total: number | string): string {
  return `[Showing ${start + 1}-${end} of ${total}]`
}
const PAGE_PATTERN = /\[Showing \d+-\d+ of /

/** Returns the marker that replaces the rows of a folded span. */
export function formatFoldMarker({ start, end }: Span, firstAnchor: Anchor, lastAnchor: Anchor): string {
  const anchors = `${formatOptionalAnchor(firstAnchor)} to ${formatOptionalAnchor(lastAnchor)}`
  return `[Lines ${start + 1}-${end} (${anchors}) are as you read them; offset=${start + 1} shows them.]`
}
const FOLD_PATTERN = /\[Lines \d+-\d+ \(\w{3} to \w{3}\)/

/** Returns the marker that replaces rows which the call may not show. */
export function formatWithheldMarker({ start, end }: Span): string {
  return end - start === 1 ? `[Line ${end} is withheld.]` : `[Lines ${start + 1}-${end} are withheld.]`
}
const WITHHELD_PATTERN = /\[Lines? [\d-]+ (?:is|are) withheld/

export const DELETED_LINES_MARKER = '[Lines were removed here.]'
const DELETED_LINES_PATTERN = /\[Lines were removed here/

export const TRUNCATED_ROWS_MARKER = '[limit=1 shows a whole truncated line.]'
const TRUNCATED_ROWS_PATTERN = /\[limit=1 shows a (?:whole truncated|cut) line/

export const ANCHORS_EXHAUSTED_MARKER =
  '[This file has exhausted the anchors. Change numbered lines with old_string and new_string.]'
const ANCHORS_EXHAUSTED_PATTERN = /\[This file has (?:exhausted|used up) the anchors/

export const LARGE_FILE_MARKER = '[This file is too large to edit, so it has no anchors.]'
const LARGE_FILE_PATTERN = /\[This file is too large to edit/

/** The footers of dsh's built-in `read`. */
const BUILT_IN_FOOTER_PATTERN = /\((?:End of file - total \d+ lines|Showing lines \d+-\d+ of )/

const LINE_START_SOURCE = [
  PAGE_PATTERN,
  FOLD_PATTERN,
  WITHHELD_PATTERN,
  DELETED_LINES_PATTERN,
  TRUNCATED_ROWS_PATTERN,
  ANCHORS_EXHAUSTED_PATTERN,
  LARGE_FILE_PATTERN,
  BUILT_IN_FOOTER_PATTERN,
  ANCHOR_RANGE_PATTERN,
]
  .map(({ source }) => source)
  .join('|')

/** Matches a marker or an anchor range at the start of a line, and a truncation suffix anywhere. */
export const MARKER_PATTERN = new RegExp(
  String.raw`^[ \t]*(?:${LINE_START_SOURCE})|${TRUNCATION_PATTERN.source}`,
  'm',
)
