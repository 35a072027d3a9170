// The edits that the items of a call make to each file, before they are combined into one change.

import type { Destination } from '../arguments/edit-item.ts'
import type { Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import type { Text } from '../text/text.ts'
import type { Match } from './search-replace.ts'
import type { NewLine, Splice } from './splice.ts'

/** A span of one version of a file. */
export interface FileSpan extends Span {
  readonly fileState: FileState
}

export interface ItemSplice extends Splice<NewLine> {
  /** Determines the order of insertions at the same index. */
  readonly side?: Destination['side']
  /** For a move or copy: the source span of `lines`. */
  readonly source?: FileSpan
  /** The outline entries that the splice removes or inserts, if the item's range consists of whole entries. */
  readonly entries?: FileSpan | undefined
  /** The splice replaces text in one moved line, and that line stays part of the moved block. */
  readonly isWithinMovedLine?: boolean
}

/** A splice that inserts moved or copied lines. */
export interface CopySplice extends ItemSplice {
  readonly source: FileSpan
  /** One for each line of `source`. Other items of the call may replace elements of this array. */
  readonly lines: NewLine[]
}

/** An `indent` or `dedent`. It is applied after the replacements, so that it also affects their lines. */
export interface IndentChange extends Span {
  readonly itemIndex: number
  readonly whitespace: string
  readonly direction: 'indent' | 'dedent'
}

/** The edits to one file from the items that have been resolved so far. */
export interface FileEdits {
  readonly splices: ItemSplice[]
  matches: Match[]
  readonly indentChanges: IndentChange[]
  /** Caches `toNormalizedText` for the searches of the call. */
  normalizedText?: Text
}

/**
 * Returns the first of `moves` that removes any line of the span from `fileState`. An empty span must be
 * between two removed lines.
 */
export function findOverlappingMove(
  moves: readonly CopySplice[],
  fileState: FileState,
  { start, end }: Span,
): CopySplice | undefined {
  return moves.find(
    ({ source }) => source.fileState === fileState && end > source.start && start < source.end,
  )
}
