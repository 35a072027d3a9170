// The expected change to one file, and its comparison with the content that was written.

import { getItem } from '../../support/lookup.ts'
import {
  assertBlankLastLinePreserved,
  assertBomPreserved,
  assertExpectedLines,
  assertFinalNewlinePreserved,
  assertLineEndingPreserved,
} from '../invariants.ts'
import {
  alignByText,
  type FileLine,
  type FileSnapshot,
  getIndices,
  parseFile,
  type Span,
  serializeLines,
} from './file-snapshot.ts'

export interface LineLocation {
  readonly path: string
  readonly index: number
}

export interface NewLine {
  text: string
  /** The index of the old line of the same file whose identity this line keeps. */
  keptIndex?: number | undefined
  /** The lines from which the text is derived. Absent if the call contains the whole text. */
  readonly sources?: readonly LineLocation[]
  /** If absent, the ending of any replaced or adjacent line is accepted. If empty, any ending is. */
  readonly ending?: string | undefined
}

/** Replaces a span of old lines with `newLines`. */
export interface Hunk extends Span {
  readonly newLines: readonly NewLine[]
  /** Whether the hunk is the source or the destination of moved lines. */
  readonly isMoved?: boolean | undefined
}

export interface ExpectedChange {
  readonly before: FileSnapshot
  /** Sorted and disjoint. */
  readonly hunks: readonly Hunk[]
  /** Whether the result must lack the final newline. If absent, both are accepted. */
  readonly lacksFinalNewline?: boolean
  /** The BOM of the result. The default is that of `before`. */
  readonly bom?: string
  /** An ending that the untouched line at `index` of `before` may have in place of its own. */
  readonly restoredEnding?: { readonly index: number; readonly ending: string } | undefined
}

export interface OutputLine extends NewLine {
  /** False for a line that the change does not touch. */
  readonly isInHunk: boolean
  /** If empty, any ending is accepted. */
  readonly allowedEndings: readonly string[]
}

export interface AppliedChange extends ExpectedChange {
  readonly after: FileSnapshot
  /** One element for each line of `after`. */
  readonly outputLines: readonly OutputLine[]
}

/** Splits `hunk` around the lines that it rewrites unchanged. Those keep their identity and their ending. */
export function removeUnchangedLines({ lines }: FileSnapshot, hunk: Hunk): Hunk[] {
  const offsets = alignByText(lines.slice(hunk.start, hunk.end), hunk.newLines, { isStrict: false })
  const hunks: Hunk[] = []
  let start = hunk.start
  let newLines: NewLine[] = []
  for (const [index, newLine] of hunk.newLines.entries()) {
    const offset = getItem(offsets, index)
    if (offset < 0) {
      newLines.push(newLine)
      continue
    }
    const oldIndex = hunk.start + offset
    const { text, ending } = getItem(lines, oldIndex)
    const isUnchanged = oldIndex >= start && newLine.text === text && (newLine.ending ?? ending) === ending
    if (isUnchanged) {
      hunks.push({ start, end: oldIndex, newLines })
      start = oldIndex + 1
      newLines = []
    } else {
      newLines.push({ ...newLine, keptIndex: oldIndex })
    }
  }
  hunks.push({ start, end: hunk.end, newLines })
  return hunks.filter((part) => part.end > part.start || part.newLines.length > 0)
}

/** Returns the change of a `write`, which keeps the common prefix, the common suffix and rewritten lines. */
export function createOverwriteChange(before: FileSnapshot, content: string): ExpectedChange {
  const after = parseFile(before.path, content)
  const isLineEqual = (oldIndex: number, newIndex: number): boolean =>
    before.bom === after.bom &&
    serializeLines([getItem(before.lines, oldIndex)]) === serializeLines([getItem(after.lines, newIndex)])
  const oldCount = before.lines.length
  const newCount = after.lines.length
  const maxCommonLength = Math.min(oldCount, newCount) - 1
  let prefixLength = 0
  let suffixLength = 0
  while (prefixLength < maxCommonLength && isLineEqual(prefixLength, prefixLength)) prefixLength++
  while (
    prefixLength + suffixLength < maxCommonLength &&
    isLineEqual(oldCount - 1 - suffixLength, newCount - 1 - suffixLength)
  )
    suffixLength++
  // The first line of the common suffix is included in the alignment.
  suffixLength = Math.max(0, suffixLength - 1)
  const newLines = after.lines.slice(prefixLength, newCount - suffixLength)
  const hunks = removeUnchangedLines(before, { start: prefixLength, end: oldCount - suffixLength, newLines })
  return { before, hunks, bom: after.bom }
}

/** Returns the endings of the lines that `span` covers or adjoins. */
function getAdjacentEndings(lines: readonly FileLine[], { start, end }: Span): string[] {
  const precedingCount = lines[start - 1]?.ending === '' ? 2 : 1
  return lines.slice(Math.max(0, start - precedingCount), end + 1).map(({ ending }) => ending)
}

function getOutputLines({ before: { lines }, hunks, restoredEnding }: ExpectedChange): OutputLine[] {
  const outputLines: OutputLine[] = []
  const addUntouchedLines = (span: Span): void => {
    for (const index of getIndices(span)) {
      const { text, ending } = getItem(lines, index)
      const allowedEndings = ending ? [ending] : []
      if (ending && restoredEnding?.index === index) allowedEndings.push(restoredEnding.ending)
      outputLines.push({ text, keptIndex: index, isInHunk: false, allowedEndings })
    }
  }
  let nextIndex = 0
  for (const hunk of hunks) {
    addUntouchedLines({ start: nextIndex, end: hunk.start })
    for (const newLine of hunk.newLines) {
      const endings = newLine.ending === undefined ? getAdjacentEndings(lines, hunk) : [newLine.ending]
      outputLines.push({ ...newLine, isInHunk: true, allowedEndings: endings.filter(Boolean) })
    }
    nextIndex = hunk.end
  }
  addUntouchedLines({ start: nextIndex, end: lines.length })
  return outputLines
}

/** Asserts that `content` is exactly the result of `change`, and returns that result with its line ids. */
export function assertFileContent(change: ExpectedChange, content: string): AppliedChange {
  const { before, lacksFinalNewline, bom = before.bom } = change
  const actual = parseFile(before.path, content)
  const outputLines = getOutputLines(change)
  const lastLine = outputLines.at(-1)
  const endsWithBlankLine = lastLine?.text === ''
  // A blank last line without an ending has no bytes: its only effect is to add the final newline.
  if (endsWithBlankLine && lacksFinalNewline !== false && actual.lines.length < outputLines.length) {
    outputLines.pop()
    if (lacksFinalNewline) assertBlankLastLinePreserved(lastLine)
  }

  assertExpectedLines(actual, outputLines)
  assertBomPreserved(actual, bom)
  if (lacksFinalNewline !== undefined && lastLine)
    assertFinalNewlinePreserved(actual, { lacksFinalNewline: lacksFinalNewline && !endsWithBlankLine })

  const lines = outputLines.map(({ text, keptIndex, allowedEndings }, index): FileLine => {
    const { ending } = getItem(actual.lines, index)
    assertLineEndingPreserved(index, ending, allowedEndings)
    return { id: keptIndex === undefined ? {} : getItem(before.lines, keptIndex).id, text, ending }
  })
  return { ...change, after: { ...actual, lines }, outputLines }
}
