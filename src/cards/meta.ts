// The meta that is saved with a result for its card. Old sessions keep theirs, so keys can only be added.
import type { CardMessage } from '../hashline/card-message.ts'

/**
 * `diff` is one string, because the host copies and freezes each object of a result. Its lines:
 *
 *     @@ -3 +4 @@                            the old and new number of the next row
 *      kept, -removed, +added                rows, each after its sign
 *     \ 5 lines moved to line 9 in "b.ts"    or `from`; precedes that many rows
 *     \ 2 lines changed and moved to line 9  likewise; each row differs from the one at the other end
 *     \ columns 61 to 300 of a longer line   or `to the end`; follows a truncated row
 *     \ rest of the change not shown         follows that, if the omitted text changed too
 *     \ 40 added lines not shown             or `removed`
 *     \ 7 more places (+9 -8) not shown      version 0.2.0 saved no line counts
 *     \ only the line ending changed         only in version 0.2.0; follows the two rows of that line
 *
 * These remarks precede all rows. A line of which only the ending or the encoding changed is not a changed row.
 *
 *     \ new file                             or `previous content not shown`, if that was too large
 *     \ encoding changed from gbk to utf8
 *     \ BOM added                            or `removed`
 *     \ final newline added                  or `removed`
 *     \ 12 line endings changed from CRLF to LF
 */
export type FileChangeMeta = {
  readonly path: string
  /** The counts cover the whole change, also where `diff` is truncated. Moved lines count on both sides. */
  readonly added: number
  readonly removed: number
  /** The number of added lines that were moved and are otherwise unchanged. */
  readonly moved: number
  /** The number of added lines that were moved and also changed. Absent if there are none. */
  readonly movedAndChanged?: number
  readonly diff: string
}

/** A hunk in the input format of dsh's diff card. */
export type HostDiff = { path: string; oldText: string | null; newText: string }

export type ChangeMeta = {
  /** Empty when nothing changed. */
  readonly files: FileChangeMeta[]
  readonly messages?: CardMessage[]
  /** Version 0.2.0 saved the model's text of each note instead of `messages`. */
  readonly notes?: string[]
  /** Identifies the change in the undo log, for the Revert button. Version 0.2.0 did not save it. */
  readonly changeId?: number
  /** The start of the change, for a UI that runs without our cards. */
  readonly diffs: HostDiff[]
}

/** Line numbers start at 1, and `last` is inclusive. */
export type LineRange = { first: number; last: number }

export type ReadMeta = {
  path: string
  offset: number
  /** Only the rows that were returned, so line numbers may be non-consecutive. */
  lines: { number: number; text: string }[]
  totalLines: number
  lang?: string
  folds?: LineRange[]
  entries?: (LineRange & { depth: number; text: string })[]
  messages?: CardMessage[]
  /** As in `ChangeMeta`. */
  notes?: string[]
}

/** A line or, with `last`, an outline entry. */
export type ExcerptRow = { first: number; last?: number; text: string }

export type SavedRefusal = {
  readonly code?: string
  readonly path?: string
  readonly isNothingWritten?: boolean
  /** The causes, followed by the notes. */
  readonly messages: CardMessage[]
  /** The current lines that the model received, by file. */
  readonly excerpts: { path: string; rows: ExcerptRow[] }[]
}

/** `refusal` is absent if another plugin rewrote the error. Released versions saved no meta for an error. */
export type RefusalMeta = { readonly refusal?: SavedRefusal }
