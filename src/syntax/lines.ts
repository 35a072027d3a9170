import type { Span } from '../hashline/span.ts'
import type { SourceEdit } from '../hashline/syntax.ts'

export type { Span }
export type Hunk = SourceEdit['hunks'][number]

/** 1 scans towards the end of the text, and -1 towards its start. */
export type Direction = 1 | -1

/** A text and the offsets of its lines. Offsets count UTF-16 code units. */
export class Lines {
  readonly text: string
  /** A final newline ends the last line, and does not start another. */
  readonly lineCount: number
  readonly #startOffsets = [0]

  constructor(text: string) {
    for (let offset = text.indexOf('\n'); offset >= 0; offset = text.indexOf('\n', offset + 1))
      this.#startOffsets.push(offset + 1)
    this.text = text
    this.lineCount = this.#startOffsets.length - (this.#startOffsets.at(-1) === text.length ? 1 : 0)
  }

  /** An index outside the text is clamped to its start or end. */
  getStartOffset(lineIndex: number): number {
    return this.#startOffsets[Math.max(lineIndex, 0)] ?? this.text.length
  }

  /** Returns the offset of the line's newline, or the length of the text if it has none. */
  getEndOffset(lineIndex: number): number {
    return (this.#startOffsets[lineIndex + 1] ?? this.text.length + 1) - 1
  }

  /** Returns the offset after the line's indentation. */
  getContentOffset(lineIndex: number): number {
    let offset = this.getStartOffset(lineIndex)
    while (this.text[offset] === ' ' || this.text[offset] === '\t') offset++
    return offset
  }

  /** Returns the offset of the line's last character that is not whitespace. */
  getLastCharacterOffset(lineIndex: number): number {
    return this.getStartOffset(lineIndex) + this.getLineText(lineIndex).trimEnd().length - 1
  }

  /** Returns the line without its newline, or '' for an index outside the text. */
  getLineText(lineIndex: number): string {
    return lineIndex < 0 ? '' : this.text.slice(this.getStartOffset(lineIndex), this.getEndOffset(lineIndex))
  }

  /** Returns the lines of a span, with their newlines. */
  getSpanText({ start, end }: Span): string {
    return this.text.slice(this.getStartOffset(start), this.getStartOffset(end))
  }

  /** Returns the index of the line that contains `offset`. */
  getLineIndex(offset: number): number {
    let low = 0
    let high = this.#startOffsets.length - 1
    while (low < high) {
      const middle = (low + high + 1) >> 1
      if (this.getStartOffset(middle) <= offset) low = middle
      else high = middle - 1
    }
    return low
  }

  /** Returns the number of spaces and tabs at the start of the line. */
  getIndentLength(lineIndex: number): number {
    return this.getContentOffset(lineIndex) - this.getStartOffset(lineIndex)
  }

  /** Returns the first character after the indentation, or '' for a blank line. */
  getFirstCharacter(lineIndex: number): string {
    const character = this.text.charAt(this.getContentOffset(lineIndex))
    return character === '\n' ? '' : character
  }

  /** Scans from `startIndex` for a line that is not blank and does not start with `commentCharacter`. */
  findNonBlankLine(startIndex: number, direction: Direction, commentCharacter: string): number | undefined {
    for (let index = startIndex; index >= 0 && index < this.lineCount; index += direction) {
      const character = this.getFirstCharacter(index)
      if (character !== '' && character !== commentCharacter) return index
    }
    return undefined
  }

  /** Returns a copy in which the line at each index of `replacements` has the mapped text. */
  replaceLines(replacements: ReadonlyMap<number, string>): Lines {
    let text = ''
    let offset = 0
    for (const lineIndex of sortNumbers(replacements.keys())) {
      text += this.text.slice(offset, this.getStartOffset(lineIndex)) + replacements.get(lineIndex)
      offset = this.getEndOffset(lineIndex)
    }
    return new Lines(text + this.text.slice(offset))
  }
}

/** Returns `numbers` as a new array, in ascending order. */
export function sortNumbers(numbers: Iterable<number>): number[] {
  return [...numbers].sort((left, right) => left - right)
}

/** The spans of one edit in the text before it, and in the text after it. */
export interface EditSpans {
  readonly before: readonly Span[]
  readonly after: readonly Span[]
}

export function splitHunkSpans(hunks: readonly Hunk[]): EditSpans {
  return { before: hunks.map(({ before }) => before), after: hunks.map(({ after }) => after) }
}

/** Returns the distance in lines from `lineIndex` to the nearest `after` span, which is 0 inside one. */
export function getDistanceToHunks(lineIndex: number, hunks: readonly Hunk[]): number {
  return hunks.reduce(
    (minimum, { after }) =>
      Math.min(minimum, Math.max(after.start - lineIndex, lineIndex - after.end + 1, 0)),
    Infinity,
  )
}

const MAX_COMPARED_ITEMS = 200

/** Returns the first item with the smallest distance to the hunks, among the first `MAX_COMPARED_ITEMS`. */
export function findNearestToHunks<Item extends { readonly lineIndex: number }>(
  items: readonly Item[],
  hunks: readonly Hunk[],
): Item | undefined {
  const distances = items
    .slice(0, MAX_COMPARED_ITEMS)
    .map(({ lineIndex }) => getDistanceToHunks(lineIndex, hunks))
  return items[distances.indexOf(Math.min(...distances))]
}

/** Scans from `startIndex` for the first line of code, then for each that is less indented than all before it. */
function scanEnclosingLines(lines: Lines, startIndex: number, direction: Direction): number[] {
  const lineIndexes: number[] = []
  let minIndentLength = Infinity
  for (
    let index = startIndex;
    index >= 0 && index < lines.lineCount && minIndentLength > 0;
    index += direction
  ) {
    const indentLength = lines.getIndentLength(index)
    if (indentLength >= minIndentLength || /^[#/*]?$/.test(lines.getFirstCharacter(index))) continue
    lineIndexes.push(index)
    // The last line of a multi-line signature has the indentation of its first line, which must be found too.
    if (!/[)\]]/.test(lines.getFirstCharacter(index))) minIndentLength = indentLength
  }
  return lineIndexes
}

/**
 * Returns the sorted indexes of the lines on which an error in `spans` can appear: their own lines, the
 * adjacent ones, and those that open and close the enclosing blocks.
 */
export function findEnclosingLines(lines: Lines, spans: readonly Span[]): number[] {
  const lineIndexes = new Set<number>()
  for (const { start, end } of spans) {
    for (const index of scanEnclosingLines(lines, start - 1, -1)) lineIndexes.add(index)
    for (const index of scanEnclosingLines(lines, end, 1)) lineIndexes.add(index)
    for (let index = Math.max(start - 1, 0); index <= end && index < lines.lineCount; index++)
      lineIndexes.add(index)
  }
  return sortNumbers(lineIndexes)
}
