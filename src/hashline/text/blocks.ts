// Finds blocks by indentation. A block only selects which rows to show, so it needs no parser.
import { createLineSpan, getSpanLength, type Span } from '../span.ts'
import type { Text } from './text.ts'

const LINE_PREFIX_BYTES = 400
/** A line that continues a block although it has the indentation of the block's first line. */
const CONTINUATION_PATTERN = /^\s*([{)\]}]|(end|else|elif|elsif|except|finally|rescue|ensure|fi|done|esac)\b)/

/** Returns -1 for a blank line. */
function getIndentLength(text: Text, lineIndex: number): number {
  return text.getLineText(lineIndex, LINE_PREFIX_BYTES).search(/\S/)
}

function isContinuationLine(text: Text, lineIndex: number): boolean {
  return CONTINUATION_PATTERN.test(text.getLineText(lineIndex, LINE_PREFIX_BYTES))
}

/** Returns the block whose first line is at `start`. Scans no more than `maxLineCount` further lines. */
export function findBlockStartingAt(text: Text, start: number, maxLineCount: number): Span {
  const blockIndent = getIndentLength(text, start)
  let end = start + 1
  for (let lineIndex = end; lineIndex < text.lineCount && lineIndex <= start + maxLineCount; lineIndex++) {
    const indent = getIndentLength(text, lineIndex)
    if (indent < 0) continue
    if (indent < blockIndent || (indent === blockIndent && !isContinuationLine(text, lineIndex))) break
    end = lineIndex + 1
  }
  return { start, end }
}

/** Returns the largest block of at most `maxLineCount` lines that contains `lineIndex`, or else that line alone. */
export function findEnclosingBlock(text: Text, lineIndex: number, maxLineCount: number): Span {
  let enclosingBlock = createLineSpan(lineIndex)
  let innerIndent = Number.POSITIVE_INFINITY
  for (let start = lineIndex; start >= 0 && start > lineIndex - maxLineCount && innerIndent > 0; start--) {
    const indent = getIndentLength(text, start)
    if (indent < 0 || indent >= innerIndent || isContinuationLine(text, start)) continue
    const block = findBlockStartingAt(text, start, maxLineCount)
    if (getSpanLength(block) > maxLineCount) break
    if (block.end > lineIndex) enclosingBlock = block
    innerIndent = indent
  }
  return enclosingBlock
}
