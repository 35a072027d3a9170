// The data of a `LineTable`. Outside this directory, only the store's codec uses it, to construct a table.

import type { Anchor } from '../anchors/anchor.ts'
import type { Span } from '../span.ts'
import type { Text } from '../text/text.ts'
import type { ConversationPosition } from './conversation-position.ts'
import { INITIAL_FLAGS, type LineFlags, NO_FLAGS } from './line-flags.ts'

/** An anchor whose line was deleted or replaced. The span covers the lines that are now at its position. */
export interface DeletedAnchor extends Span {
  readonly anchor: Anchor
  /** True if an external change, and not the session's own, deleted the line. */
  readonly isExternal: boolean
}

/** The state that a line keeps when an edit moves it. */
export interface LineState {
  readonly anchor: Anchor
  readonly flags: LineFlags
}

/** A line that the session wrote, and that an external change removed or altered. */
export interface LostLine {
  /** The line's index before the external change. */
  readonly oldIndex: number
  readonly fingerprint: number
  /** No other line is in its position. */
  readonly isRemoved: boolean
  /** The text that contained the line, if that text is in memory and the line is in the model's context. */
  readonly shownSource: Text | undefined
}

/** The session state that applies to the whole file. */
export interface FileStatus {
  /** A result has shown or changed lines of the file. */
  wasShown: boolean
  /** The model read or wrote the file. Rows in a search result do not count. */
  wasRead: boolean
  /** The session has changed the file, so undo no longer reverts the changes of earlier sessions. */
  wasEdited: boolean
  /** The last read was folded, and the file has not changed since. */
  wasFolded: boolean
  /** The file changed externally, and no result has reported that yet. */
  hasUnreportedExternalChange: boolean
  externalChangeCount: number
  /** The lines that the session wrote, in ascending order. */
  writtenSpans?: readonly Span[] | undefined
  /**
   * The written lines whose loss no result has reported. Not stored, because the call that detects a loss
   * reports it.
   */
  lostLines?: readonly LostLine[] | undefined
  /** The position of the last call that opened the file. */
  position: ConversationPosition
}

export interface LineTableData {
  /** One per line; `NO_ANCHOR` until a result needs the line's anchor. */
  readonly anchors: Uint32Array
  /** One per line, and one more for the end of the file, which records a deletion of the last lines. */
  readonly flags: Uint16Array
  /** Oldest first. */
  readonly deletedAnchors: readonly DeletedAnchor[]
  /** By line index: the text that the model was shown, for lines that have WHITESPACE_CHANGED. */
  readonly textBeforeWhitespaceChange: Map<number, string>
  /**
   * The hashes of the ranges and match sets that results have described without showing their rows.
   * The value is true while the acknowledgement is pending, that is, until the step ends.
   */
  readonly acknowledgements: Map<number, boolean>
  readonly status: FileStatus
}

/** Returns the data for a file of `lineCount` lines that no result has shown. */
export function createLineTableData(lineCount: number): LineTableData {
  return {
    anchors: new Uint32Array(lineCount),
    flags: new Uint16Array(lineCount + 1).fill(INITIAL_FLAGS, 0, lineCount),
    deletedAnchors: [],
    textBeforeWhitespaceChange: new Map(),
    acknowledgements: new Map(),
    status: {
      wasShown: false,
      wasRead: false,
      wasEdited: false,
      wasFolded: false,
      hasUnreportedExternalChange: false,
      externalChangeCount: 0,
      position: { generation: 0 },
    },
  }
}

/** Returns the persistent and pending flags at `lineIndex`, or `NO_FLAGS` if the index is out of range. */
export function getLineFlags(table: LineTableData, lineIndex: number): LineFlags {
  return table.flags[lineIndex] ?? NO_FLAGS
}

/** Applies a transition from line-flags.ts to the flags at `lineIndex`. */
export function updateLineFlags(
  table: LineTableData,
  lineIndex: number,
  transition: (flags: LineFlags) => LineFlags,
): void {
  table.flags[lineIndex] = transition(getLineFlags(table, lineIndex))
}

const MAX_DELETED_ANCHORS = 4096

/** Keeps the newest entries. An older anchor stays invalid, but a refusal can no longer show its position. */
export function limitDeletedAnchors(deletedAnchors: readonly DeletedAnchor[]): DeletedAnchor[] {
  return deletedAnchors.slice(-MAX_DELETED_ANCHORS)
}
