// The parts of building an outline that all languages share.
import type { Definition } from '../hashline/syntax.ts'
import { findOwnCommentStart } from './file-header.ts'
import type { Lines, Span } from './lines.ts'

/** A definition before it is nested under its parent. */
export interface OutlineEntry extends Omit<Definition, 'children'> {
  /** A group appears in the outline only if it has listed children. */
  readonly isGroup?: boolean
}

/** A row is truncated before a name that starts far beyond this column. */
export const MAX_SYMBOL_COLUMN = 1000
const MAX_OUTLINE_DEPTH = 12
const SIGNATURE_LENGTH = 40

/** Nests each entry under the entry whose span contains it. `entries` are in source order, parents first. */
export function nestEntries(entries: readonly OutlineEntry[]): Definition[] {
  let nextIndex = 0
  const collectChildren = (parentEnd: number, depth: number): Definition[] => {
    const definitions: Definition[] = []
    for (let next = entries[nextIndex]; next && next.start < parentEnd; next = entries[nextIndex]) {
      nextIndex++
      const { isGroup, ...entry } = next
      if (entry.end > parentEnd || depth === MAX_OUTLINE_DEPTH) continue
      const children = entry.isUnlisted ? [] : collectChildren(entry.end, depth + 1)
      if (!isGroup || children.some(({ isUnlisted }) => !isUnlisted)) definitions.push({ ...entry, children })
      else for (const child of children) definitions.push(child)
    }
    return definitions
  }
  return collectChildren(Infinity, 0)
}

/** Returns the tree of `definitions` without the unlisted ones. */
export function removeUnlisted(definitions: readonly Definition[]): Definition[] {
  return definitions
    .filter(({ isUnlisted }) => !isUnlisted)
    .map((definition) =>
      definition.children.length === 0
        ? definition
        : { ...definition, children: removeUnlisted(definition.children) },
    )
}

/**
 * Truncates `signature` to about `SIGNATURE_LENGTH` characters, at a word boundary if possible.
 * @param minLength The number of leading characters to preserve, up to twice `SIGNATURE_LENGTH`.
 */
export function truncateSignature(signature: string, minLength = 0): string {
  const maxLength = Math.min(Math.max(minLength, SIGNATURE_LENGTH), 2 * SIGNATURE_LENGTH)
  if (signature.length <= maxLength + 1) return signature
  const wholeWords = signature.slice(0, maxLength + 1).replace(/\W+\w*$/, '')
  const isLongEnough = wholeWords.length >= Math.max(Math.min(minLength, maxLength), maxLength / 2)
  return `${isLongEnough ? wholeWords : signature.slice(0, maxLength).toWellFormed()}…`
}

/**
 * Returns the `start` and `prefixLength` of a definition whose signature is on `lineIndex`. It includes the
 * comment lines directly above that have the same indentation, except the file's header.
 */
export function findCommentPrefix(
  lines: Lines,
  lineIndex: number,
  commentPattern: RegExp,
): { start: number; prefixLength: number } {
  const indentLength = lines.getIndentLength(lineIndex)
  const comments: Span[] = []
  for (let index = lineIndex - 1; index >= 0; index--) {
    if (lines.getIndentLength(index) !== indentLength || !commentPattern.test(lines.getLineText(index))) break
    comments.push({ start: index, end: index + 1 })
  }
  const start = findOwnCommentStart(lines, comments.reverse()) ?? lineIndex
  return { start, prefixLength: lines.getStartOffset(lineIndex) - lines.getStartOffset(start) }
}

/** A data file's outline has every key of depth 0 or 1, and the keys of depth 2 that span several lines. */
export function isOutlinedKey(depth: number, { start, end }: Span): boolean {
  return depth < 2 || (depth === 2 && end - start > 1)
}
