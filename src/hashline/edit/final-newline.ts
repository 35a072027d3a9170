// Maintains the invariant that every line but the last has an ending, and preserves a missing final newline.

import { NO_ANCHOR } from '../anchors/anchor.ts'
import { getElement, getLastElement } from '../arrays.ts'
import { createLineSpan } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { NO_FLAGS } from '../state/line-flags.ts'
import type { LineEnding } from '../text/text.ts'
import { getLine, type Line, type Splice } from './splice.ts'

export interface FinalNewlineOptions {
  /** Removes the ending of the new last line. */
  readonly omitsFinalNewline: boolean
}

interface MutableSplice extends Splice {
  lines: Line[]
}

/** The single line of an empty file. */
const EMPTY_LINE: Line = { content: Buffer.alloc(0), ending: '', anchor: NO_ANCHOR, flags: NO_FLAGS }
const NO_ITEM = -1

const hasBytes = (line: Line): boolean => line.content.length > 0 || line.ending !== ''

/** Returns `sortedSplices` with the endings that the new end of the file requires. It may add an `ending` splice. */
export function normalizeFinalNewline(
  fileState: FileState,
  sortedSplices: readonly Splice[],
  { omitsFinalNewline }: FinalNewlineOptions,
): Splice[] {
  if (sortedSplices.length === 0) return []
  const { text } = fileState
  const lastOldIndex = text.lineCount - 1
  const splices = sortedSplices.map((splice) => ({ ...splice, lines: splice.lines.filter(hasBytes) }))
  const { finalSplice, deletedTailStart } = findEndOfFile(splices, text.lineCount)

  for (const splice of splices) {
    const finalLineOffset = splice === finalSplice ? splice.lines.length - 1 : undefined
    splice.lines = splice.lines.map((line, offset) => {
      if (line.ending !== '' || offset === finalLineOffset) return line
      return { ...line, ending: text.getEndingForNewLine(Math.min(splice.start, lastOldIndex)) }
    })
  }

  if (finalSplice) {
    if (omitsFinalNewline) removeFinalNewline(finalSplice)
    const keepsLastOldLine = !splices.some(({ start, end }) => start <= lastOldIndex && lastOldIndex < end)
    if (keepsLastOldLine && text.lacksFinalNewline)
      addEndingSplice(splices, fileState, lastOldIndex, text.getEndingForNewLine(lastOldIndex))
  } else if (deletedTailStart === 0) {
    getElement(splices, 0).lines = [getElement(sortedSplices, 0).lines[0] ?? EMPTY_LINE]
  } else if (
    omitsFinalNewline &&
    deletedTailStart < text.lineCount &&
    text.getLineBytes(deletedTailStart - 1).length > 0
  ) {
    addEndingSplice(splices, fileState, deletedTailStart - 1, '')
  }
  return splices.filter((splice) => splice.end > splice.start || splice.lines.length > 0)
}

/**
 * `deletedTailStart` is the index from which all old lines are deleted without replacement.
 * `finalSplice` supplies the new last line; it is undefined if that is an old line or the file becomes empty.
 */
function findEndOfFile(
  splices: readonly MutableSplice[],
  lineCount: number,
): { finalSplice?: MutableSplice; deletedTailStart: number } {
  let deletedTailStart = lineCount
  for (const splice of splices.toReversed()) {
    if (splice.end !== deletedTailStart) break
    if (splice.lines.length > 0) return { finalSplice: splice, deletedTailStart }
    deletedTailStart = splice.start
  }
  return { deletedTailStart }
}

function removeFinalNewline(finalSplice: MutableSplice): void {
  const lastLine = getLastElement(finalSplice.lines)
  const otherLines = finalSplice.lines.slice(0, -1)
  if (lastLine.content.length > 0) finalSplice.lines = [...otherLines, { ...lastLine, ending: '' }]
  // A blank last line in literal text adds a final newline. Any other blank line is preserved.
  else if (finalSplice.kind === 'literal') finalSplice.lines = otherLines
}

function addEndingSplice(
  splices: Splice[],
  fileState: FileState,
  lineIndex: number,
  ending: LineEnding,
): void {
  const insertionIndex = splices.findLastIndex(({ start }) => start <= lineIndex) + 1
  const lines = [{ ...getLine(fileState, lineIndex), ending }]
  splices.splice(insertionIndex, 0, {
    ...createLineSpan(lineIndex),
    lines,
    kind: 'ending',
    itemIndex: NO_ITEM,
  })
}
