// Detects likely mistakes in text that the model wrote. They only produce notes: the text is written as sent.

import { getElement } from '../arrays.ts'
import type { IndentStyle, Note } from '../card-message.ts'
import type { FileChange } from '../edit/change.ts'
import { formatCharacter } from '../errors/error-messages.ts'
import { quoteText } from '../errors/tool-error.ts'
import { expandSpan, getSpanLength, type Hunk, type Span } from '../span.ts'
import { normalizeConfusables } from '../text/confusables.ts'
import { BLANK_FINGERPRINT } from '../text/line-fingerprint.ts'
import type { Text } from '../text/text.ts'
import { createCardNote, type NoteSegment } from './segments.ts'

interface Mistake {
  readonly text: string
  readonly note: Note
}

/** Returns undefined unless `hunk` has the mistake. */
type MistakeDetector = (change: FileChange, hunk: Hunk) => Mistake | undefined

const MAX_CHECKED_HUNKS = 64
const MAX_CHECKED_HUNK_BYTES = 20_000
const MAX_DUPLICATED_LINES = 8
const INDENT_CONTEXT_LINES = 5
const MAX_INDENT_SAMPLE_LINES = 200
const LINE_PREFIX_BYTES = 400

/** Returns the indexes of the non-blank lines near `firstIndex`, in the direction `step`. */
function findNonBlankLines(text: Text, firstIndex: number, step: 1 | -1): number[] {
  const lineIndexes: number[] = []
  for (let distance = 0; distance < 2 * MAX_DUPLICATED_LINES; distance++) {
    const lineIndex = firstIndex + step * distance
    if (lineIndex < 0 || lineIndex >= text.lineCount) break
    if (text.fingerprints[lineIndex] !== BLANK_FINGERPRINT) lineIndexes.push(lineIndex)
  }
  return lineIndexes
}

/** Returns the length of the shortest sequence of non-blank lines that is both above and below a boundary, or 0. */
function countDuplicatedLines(text: Text, boundaryIndex: number): number {
  const indexesAbove = findNonBlankLines(text, boundaryIndex - 1, -1)
  const indexesBelow = findNonBlankLines(text, boundaryIndex, 1)
  const maxCount = Math.min(indexesAbove.length, indexesBelow.length, MAX_DUPLICATED_LINES)
  for (let count = 1; count <= maxCount; count++) {
    const isDuplicated = indexesBelow
      .slice(0, count)
      .every((lineIndex, offset) =>
        text.hasEqualLine(text, getElement(indexesAbove, count - 1 - offset), lineIndex),
      )
    if (isDuplicated) return count
  }
  return 0
}

function detectDuplicatedLines({ before, after }: FileChange, hunk: Hunk): Mistake | undefined {
  for (const edge of ['start', 'end'] as const) {
    const lineCount = countDuplicatedLines(after.text, hunk.after[edge])
    if (lineCount === 0 || countDuplicatedLines(before.text, hunk.before[edge]) > 0) continue
    const subject = lineCount === 1 ? 'line' : `${lineCount} lines`
    const side = edge === 'start' ? 'above' : 'below'
    const line = edge === 'start' ? hunk.after.start + 1 : hunk.after.end
    return {
      text: `The new text repeats the ${subject} ${side} it. Delete one if that was a mistake.`,
      note: { kind: 'duplicatedLines', line, lineCount, side },
    }
  }
  return undefined
}

/** Returns the empty string for a span that is too large to check. */
function decodeSpan(text: Text, { start, end }: Span): string {
  return text.slice(start, end).length > MAX_CHECKED_HUNK_BYTES ? '' : text.toString(start, end)
}

function detectEscapedNewlines({ before, after }: FileChange, hunk: Hunk): Mistake | undefined {
  if (getSpanLength(hunk.after) !== 1) return undefined
  const codeWithoutStringsOrComments = decodeSpan(after.text, hunk.after).replace(
    /(["'`/]).*\1|(\/\/|#).*/g,
    '',
  )
  if (!/\\n(?:[ \t]{2}|\\t|\t)|\\n.*\\n/.test(codeWithoutStringsOrComments)) return undefined
  if (decodeSpan(before.text, hunk.before).includes('\\n')) return undefined
  return {
    text: `Line ${hunk.after.end} has \\n as two characters, not as a line break.`,
    note: { kind: 'escapedNewline', line: hunk.after.end },
  }
}

function detectReplacedConfusable({ before, after }: FileChange, hunk: Hunk): Mistake | undefined {
  const oldText = decodeSpan(before.text, hunk.before)
  const newText = decodeSpan(after.text, hunk.after)
  for (const { index, 0: confusable } of oldText.matchAll(/[‘’“”\u00a0\u202f]/g)) {
    const context = oldText.slice(Math.max(0, index - 2), index + 3).trim()
    if (context.length > 2 && !newText.includes(context) && newText.includes(normalizeConfusables(context))) {
      const replacement = normalizeConfusables(confusable)
      return {
        text: `${formatCharacter(confusable)} was retyped as ${quoteText(replacement)}.`,
        note: { kind: 'retypedCharacter', line: hunk.after.start + 1, original: confusable, replacement },
      }
    }
  }
  return undefined
}

/** Returns undefined if the lines use both styles or neither. A single space, as in a block comment, is ignored. */
function findIndentStyle(text: Text, span: Span): IndentStyle | undefined {
  const styles = new Set<IndentStyle>()
  const end = Math.min(span.end, text.lineCount, span.start + MAX_INDENT_SAMPLE_LINES)
  for (let lineIndex = Math.max(0, span.start); lineIndex < end; lineIndex++) {
    const indent = /^(\t| {2})\s*\S/.exec(text.getLineText(lineIndex, LINE_PREFIX_BYTES))?.[1]
    if (indent) styles.add(indent === '\t' ? 'tabs' : 'spaces')
  }
  return styles.size === 1 ? [...styles][0] : undefined
}

function detectMixedIndent({ before, after }: FileChange, hunk: Hunk): Mistake | undefined {
  const newStyle = findIndentStyle(after.text, hunk.after)
  if (!newStyle) return undefined
  const surroundingStyle = findIndentStyle(before.text, expandSpan(hunk.before, INDENT_CONTEXT_LINES))
  if (!surroundingStyle || surroundingStyle === newStyle) return undefined
  return {
    text: `The new text indents with ${newStyle}; the lines around it use ${surroundingStyle}.`,
    note: { kind: 'mixedIndent', line: hunk.after.start + 1, newStyle, surroundingStyle },
  }
}

/** Detects new text whose tags are all escaped, where the replaced text had unescaped tags, as in `&lt;p&gt;`. */
function detectEscapedTag({ before, after }: FileChange, hunk: Hunk): Mistake | undefined {
  const newText = decodeSpan(after.text, hunk.after)
  if (!newText.includes('&lt;')) return undefined
  const oldText = decodeSpan(before.text, hunk.before)
  if (oldText.includes('&lt;') || !/<\/?[A-Za-z]/.test(oldText) || /<\/?[A-Za-z]/.test(newText))
    return undefined
  const escapedTag = /&lt;\/?[A-Za-z][^\n]{0,200}?&gt;/.exec(newText)?.[0]
  if (!escapedTag) return undefined
  return {
    text: `The new text has ${quoteText(escapedTag)} where the old text had tags. If you meant a tag, send < and >.`,
    note: { kind: 'escapedTag', line: hunk.after.start + 1, tag: escapedTag },
  }
}

const DETECTORS: readonly MistakeDetector[] = [
  detectDuplicatedLines,
  detectMixedIndent,
  detectEscapedNewlines,
  detectReplacedConfusable,
  detectEscapedTag,
]

/**
 * Returns a note on each kind of mistake that `change` has, for the first hunk that has it.
 * @param path Names the file on the card of a call that changed several.
 */
export function findMistakes(change: FileChange, path: string | undefined): NoteSegment[] {
  return runDetectors(change, DETECTORS).map(({ text, note }) =>
    createCardNote('advisory', text, path === undefined ? note : { kind: 'inFile', path, messages: [note] }),
  )
}

/** Like `findMistakes`, for a `write`. Its hunks come from an alignment, so their edges indicate no mistake. */
export function findOverwriteMistakes(change: FileChange): NoteSegment[] {
  return runDetectors(change, [detectEscapedTag]).map(({ text, note }) =>
    createCardNote('advisory', text, note),
  )
}

function runDetectors(change: FileChange, detectors: readonly MistakeDetector[]): Mistake[] {
  const literalHunks = (change.itemHunks ?? change.hunks)
    .filter(({ kind, after }) => kind === 'literal' && getSpanLength(after) > 0)
    .slice(0, MAX_CHECKED_HUNKS)
  return detectors.flatMap((detectMistake) =>
    literalHunks.flatMap((hunk) => detectMistake(change, hunk) ?? []).slice(0, 1),
  )
}
