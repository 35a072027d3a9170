import type { Definition, Problem } from '../hashline/syntax.ts'
import type { Hunk, Lines, Span } from './lines.ts'

/** One text in one language. A language leaves out what it cannot answer. */
export interface Document {
  readonly lines: Lines
  getOutline(): readonly Definition[]
  /** The names that the span seems to define, found without reading the rest of the text. */
  findNamesInSpan(span: Span): string[]
  isFormattingOnlyChange?(earlier: ReadonlyMap<number, string>): boolean
  findLinesInStrings?(span: Span): number[]
  /** `before` came from the same reader. */
  findNewDiagnostic?(before: this, hunks: readonly Hunk[]): Problem | undefined
  dispose?(): void
}

/** An earlier document from the same reader, and the lines that changed since, if they are known. */
export interface ParseBase<Kind extends Document = Document> {
  readonly document: Kind
  readonly hunks?: readonly Hunk[] | undefined
}

export interface LanguageParser {
  parse(lines: Lines, base?: ParseBase): Document
}

/** A definition before it is given its place among the others. */
export interface OutlineEntry extends Omit<Definition, 'children'> {
  /** Worth listing only for the definitions inside it. */
  readonly isGroup?: boolean
}

const MAX_OUTLINE_DEPTH = 12
const SIGNATURE_LENGTH = 40

/** Puts each entry under the one whose lines hold it. Entries come in the order of the text, outer first. */
export function nestEntries(entries: readonly OutlineEntry[]): Definition[] {
  let next = 0
  const within = (end: number, depth: number): Definition[] => {
    const found: Definition[] = []
    while (next < entries.length && entries[next]!.start < end) {
      const { isGroup, ...entry } = entries[next++]!
      if (entry.end > end || depth === MAX_OUTLINE_DEPTH) continue
      const children = within(entry.end, depth + 1)
      if (!isGroup || children.length > 0) found.push({ ...entry, children })
    }
    return found
  }
  return within(Infinity, 0)
}

/** Cuts a signature between words, but not before `keep` characters unless those are twice too many. */
export function truncateSignature(signature: string, keep = 0): string {
  const room = Math.min(Math.max(keep, SIGNATURE_LENGTH), 2 * SIGNATURE_LENGTH)
  if (signature.length <= room + 1) return signature
  const atWord = signature.slice(0, room + 1).replace(/\W+\w*$/, '')
  const isEnough = atWord.length >= Math.max(Math.min(keep, room), room / 2)
  return `${isEnough ? atWord : signature.slice(0, room).toWellFormed()}…`
}

/** The first line of the comment lines that stand directly above `line`, at its indent. */
export function findCommentStart(lines: Lines, line: number, comment: RegExp): number {
  let start = line
  while (
    start > 0 &&
    lines.getIndentLength(start - 1) === lines.getIndentLength(line) &&
    comment.test(lines.getLineText(start - 1))
  )
    start--
  return start
}

/** Levels 0 and 1 of a data file's keys are all listed, and level 2 where a value has several lines. */
export function isOutlinedKey(level: number, { start, end }: Span): boolean {
  return level < 2 || (level === 2 && end - start > 1)
}

export const MISINDENTED = 'the indent does not match its block'

const quoted = (token: string): string =>
  `${/^[aeiou]/.test(token) ? 'an' : 'a'} ${token.includes('"') ? `'${token}'` : `"${token}"`}`

export const missing = (token: string): string => `${quoted(token)} is missing`
export const extra = (token: string): string => `${quoted(token)} is one too many`
export const unexpected = (text: string): string => `"${truncateSignature(text.trim())}" does not fit here`
