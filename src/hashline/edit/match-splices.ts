// Converts the matches of `in`, `every`, `word` and `old_string` items into splices.

import { NO_ANCHOR } from '../anchors/anchor.ts'
import { getElement } from '../arrays.ts'
import { withErrorPath } from '../errors/tool-error.ts'
import { createLineSpan } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { getFlagsOfModifiedMovedLine } from '../state/line-flags.ts'
import { encode } from '../text/codec.ts'
import { type CopySplice, findOverlappingMove, type ItemSplice } from './file-edits.ts'
import { type ItemErrors, recordOverlapErrors } from './overlaps.ts'
import type { Resolver } from './resolver.ts'
import { createMatchSplice, type Match } from './search-replace.ts'

/** Adds a splice for the matches in each line, and records overlapping matches in `errors`. */
export function addMatchSplices({ target, moves, editsByFile }: Resolver, errors: ItemErrors): void {
  for (const [fileState, edits] of editsByFile) {
    const matches = filterValidMatches(edits.matches, errors)
    let matchIndex = 0
    while (matchIndex < matches.length) {
      const move = findOverlappingMove(
        moves,
        fileState,
        createLineSpan(getElement(matches, matchIndex).start),
      )
      const outputFile = move ? target : fileState
      const { splice, nextMatchIndex } = withErrorPath(outputFile.file.path, () =>
        createMatchSplice(fileState, matches, matchIndex, getLineEncoder(fileState, outputFile)),
      )
      const isWithinMovedLine =
        move && !matches.slice(matchIndex, nextMatchIndex).some((match) => changesLineCount(match, target))
      edits.splices.push(isWithinMovedLine ? createMovedLineSplice(splice, move, target) : splice)
      matchIndex = nextMatchIndex
    }
  }
}

/** Sorts `matches`, records their overlaps in `errors`, and returns the matches of the items that have no error. */
function filterValidMatches(matches: Match[], errors: ItemErrors): Match[] {
  matches.sort((firstMatch, secondMatch) => firstMatch.startOffset - secondMatch.startOffset)
  recordOverlapErrors(matches, ({ startOffset: from, endOffset: to }) => ({ start: from, end: to }), errors)
  return matches.filter(({ itemIndex }) => !errors.has(itemIndex))
}

/** Returns undefined if both files have the same encoding, in which case unchanged characters keep their bytes. */
function getLineEncoder(
  fileState: FileState,
  outputFile: FileState,
): ((lineText: string) => Buffer) | undefined {
  const { encoding } = outputFile.text.format
  return encoding === fileState.text.format.encoding ? undefined : (lineText) => encode(lineText, encoding)
}

function changesLineCount(match: Match, target: FileState): boolean {
  const addsLineBreak = (target.text.format.usesBareCr ? /[\r\n]/ : /\n/).test(match.newText)
  return addsLineBreak || match.endOffset > match.normalizedText.getContentEndOffset(match.start)
}

/** Sets the ending and flags of the single line of `splice` for the destination of `move`. */
function createMovedLineSplice(
  splice: ItemSplice,
  { lines, source }: CopySplice,
  target: FileState,
): ItemSplice {
  const [newLine] = splice.lines
  const movedLine = getElement(lines, splice.start - source.start)
  const line = {
    ...newLine,
    content: newLine?.content ?? Buffer.alloc(0),
    ending: movedLine.ending,
    anchor: source.fileState === target && newLine ? newLine.anchor : NO_ANCHOR,
    flags: getFlagsOfModifiedMovedLine(movedLine.flags),
  }
  return { ...splice, lines: [line], isWithinMovedLine: true }
}
