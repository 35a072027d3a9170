// The actual content of a file, with line ids that the tools never receive.

import { getItem } from '../../support/lookup.ts'
import { alignByBruteForce } from '../../unit/hashline/oracle.ts'

export interface FileLine {
  /** Compared by identity. It is preserved by a move or a modification of the line, but not a copy. */
  readonly id: object
  readonly text: string
  /** Empty for a last line without a final newline. */
  readonly ending: string
}

export interface FileSnapshot {
  readonly path: string
  readonly bom: string
  readonly lines: readonly FileLine[]
}

/** A half-open range. */
export interface Span {
  readonly start: number
  readonly end: number
}

export interface LineOrigin {
  /** The index of the line in the old text, or -1 if it is new. */
  readonly oldIndex: number
  /** Whether the texts alone determine `oldIndex`, without the line ids. */
  readonly isMatchedByText: boolean
}

type TextLines = readonly { readonly text: string }[]

export function getIndices({ start, end }: Span): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset)
}

export function serializeLines(lines: readonly FileLine[]): string {
  return lines.map(({ text, ending }) => text + ending).join('')
}

export function serializeFile({ bom, lines }: FileSnapshot): string {
  return bom + serializeLines(lines)
}

export function hasSameContent(left: FileSnapshot, right: FileSnapshot): boolean {
  return serializeFile(left) === serializeFile(right)
}

export function lacksFinalNewline({ lines }: FileSnapshot): boolean {
  return lines.at(-1)?.ending === ''
}

/** Splits `content` into lines, each with a new id. */
export function parseFile(path: string, content: string): FileSnapshot {
  const bom = content.startsWith('\uFEFF') ? '\uFEFF' : ''
  const matches = content.slice(bom.length).matchAll(/(.*)(\r?\n)|.+$/g)
  const lines = Array.from(matches, ([match, text = match, ending = '']) => ({ id: {}, text, ending }))
  return { path, bom, lines }
}

function stripWhitespace(lines: TextLines): string[] {
  return lines.map(({ text }) => text.replace(/\s/g, ''))
}

/**
 * Returns the index in `oldLines` of each of `newLines`, or -1, by the alignment rule of docs/anchors.md.
 * `isStrict` adds that rule's third condition, which applies to external changes.
 */
export function alignByText(
  oldLines: TextLines,
  newLines: TextLines,
  { isStrict }: { isStrict: boolean },
): number[] {
  const oldTexts = stripWhitespace(oldLines)
  const newTexts = stripWhitespace(newLines)
  const isEqual =
    oldTexts.length === newTexts.length && oldTexts.every((text, index) => text === newTexts[index])
  return isEqual ? [...oldTexts.keys()] : alignByBruteForce(oldTexts, newTexts, { isStrict })
}

/**
 * Returns whether the new line at `index` has no match by text and also lies outside the gap between its
 * nearest matched old lines. The texts then show only a deletion and an unrelated insertion.
 */
export function isLineDisplaced(origins: readonly LineOrigin[], index: number): boolean {
  const { oldIndex, isMatchedByText } = getItem(origins, index)
  if (isMatchedByText || oldIndex < 0) return false
  const matches = origins
    .flatMap((origin, newIndex) => (origin.isMatchedByText ? { ...origin, newIndex } : []))
    .sort((left, right) => left.oldIndex - right.oldIndex)
  const gapStart = matches.findLast((match) => match.oldIndex < oldIndex)?.newIndex ?? -1
  const gapEnd = matches.find((match) => match.oldIndex > oldIndex)?.newIndex ?? origins.length
  return gapStart < gapEnd && (index < gapStart || index > gapEnd)
}

/**
 * Returns the origin of each of `newLines`. A match by text takes precedence over the ids, because no tool
 * can detect that a line was replaced by its duplicate.
 */
export function traceLines(oldLines: readonly FileLine[], newLines: readonly FileLine[]): LineOrigin[] {
  const indicesByText = alignByText(oldLines, newLines, { isStrict: true })
  return newLines.map(({ id }, index) => {
    const indexByText = indicesByText[index] ?? -1
    if (indexByText >= 0) return { oldIndex: indexByText, isMatchedByText: true }
    const indexById = oldLines.findIndex((line) => line.id === id)
    return { oldIndex: indicesByText.includes(indexById) ? -1 : indexById, isMatchedByText: false }
  })
}
