// Every edit and undo is expressed as splices, so that writing, recording and rendering each have one implementation.

import { alignLines, NO_LINE } from '../align/align.ts'
import { NO_ANCHOR, stripWhitespace } from '../anchors/anchor.ts'
import { getSpanLength, type HunkKind, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import type { LineState } from '../state/line-table-data.ts'
import { decode } from '../text/codec.ts'
import { computeFingerprint } from '../text/line-fingerprint.ts'
import type { LineEnding, Text } from '../text/text.ts'

export interface Line extends LineState {
  /** The bytes of the line in the file's encoding, without the ending. */
  readonly content: Buffer
  readonly ending: LineEnding
}

/** A line that an item produces. If `ending` is undefined, the line gets the ending of the line that it replaces. */
export interface NewLine extends Omit<Line, 'ending'> {
  readonly ending: LineEnding | undefined
  /** A `word` item changed a string in this line. */
  readonly hasRenamedString?: boolean | undefined
}

/** Replaces a span of the file, as it was before the call, with `lines`. */
export interface Splice<LineType extends NewLine = Line> extends Span {
  readonly lines: readonly LineType[]
  readonly kind: HunkKind
  /** The index of the call's item that produced the splice. */
  readonly itemIndex: number
}

/** Returns the bytes, anchor and flags of the line at `lineIndex`. */
export function getLine({ text, lineTable }: FileState, lineIndex: number): Line {
  return {
    content: text.getLineBytes(lineIndex),
    ending: text.getLineEnding(lineIndex),
    ...lineTable.getLineState(lineIndex),
  }
}

/** Calls `getLine` for each line of `span`. */
export function getLines(fileState: FileState, span: Span): Line[] {
  return Array.from({ length: getSpanLength(span) }, (_, offset) => getLine(fileState, span.start + offset))
}

/** Returns the line count of `text` after `splices` are applied. */
export function getLineCountAfter(text: Text, splices: readonly Splice<NewLine>[]): number {
  return splices.reduce(
    (lineCount, splice) => lineCount + splice.lines.length - getSpanLength(splice),
    text.lineCount,
  )
}

/** Returns, for each new line of the splice, the offset within its span of the matching old line, or `NO_LINE`. */
function alignSplice(text: Text, { start, end, lines, kind }: Splice<NewLine>): ArrayLike<number> {
  const [firstLine] = lines
  if (start === end || !firstLine || kind === 'indent') return lines.map(() => NO_LINE)
  const getOldFingerprint = (lineIndex: number): number =>
    computeFingerprint(text.bytes, text.getLineOffset(lineIndex), text.getLineOffset(lineIndex + 1))
  // A replace-all produces many single-line splices, which need no alignment.
  if (end - start === 1 && lines.length === 1)
    return [getOldFingerprint(start) === computeFingerprint(firstLine.content) ? 0 : NO_LINE]
  return alignLines(
    Int32Array.from({ length: end - start }, (_, offset) => getOldFingerprint(start + offset)),
    Int32Array.from(lines, (line) => computeFingerprint(line.content)),
  )
}

/**
 * Splits `splice` around the lines that it rewrites unchanged, so that those keep their bytes and anchors.
 * A rewritten line that moved within the splice, or changed only in whitespace, keeps its anchor.
 */
export function removeUnchangedLines(fileState: FileState, splice: Splice<NewLine>): Splice[] {
  const { text } = fileState
  const oldOffsets = alignSplice(text, splice)
  const parts: Splice[] = []
  let partStart = splice.start
  let partLines: NewLine[] = []

  const finishPart = (partEnd: number): void => {
    const lines = partLines.map((line, offset) => {
      const replacedIndex = Math.max(splice.start, Math.min(partStart + offset, partEnd - 1))
      return { ...line, ending: line.ending ?? text.getEndingForNewLine(replacedIndex) }
    })
    if (partEnd > partStart || lines.length > 0) {
      parts.push({ start: partStart, end: partEnd, lines, kind: splice.kind, itemIndex: splice.itemIndex })
    }
    partLines = []
    partStart = partEnd + 1
  }

  for (const [offset, line] of splice.lines.entries()) {
    const oldOffset = oldOffsets[offset] ?? NO_LINE
    if (oldOffset === NO_LINE) {
      partLines.push(line)
      continue
    }
    const oldIndex = splice.start + oldOffset
    const oldLineText = text.getLineText(oldIndex)
    const newLineText = decode(line.content, text.format.encoding)
    const keepsEnding = line.ending === undefined || line.ending === text.getLineEnding(oldIndex)
    if (oldIndex >= partStart && oldLineText === newLineText && keepsEnding) finishPart(oldIndex)
    else {
      const keepsAnchor = stripWhitespace(oldLineText) === stripWhitespace(newLineText)
      partLines.push({ ...line, anchor: keepsAnchor ? fileState.lineTable.getAnchor(oldIndex) : NO_ANCHOR })
    }
  }
  finishPart(splice.end)
  return parts
}
