import type { ChangedFile, LineSource } from '../../../src/cards/changed-file.ts'
import type { TextChange } from '../../../src/cards/text-change.ts'
import type { Hunk } from '../../../src/hashline/span.ts'
import { Text } from '../../../src/hashline/text/text.ts'

export const createLines = (texts: string[]): LineSource => ({
  lineCount: Math.max(1, texts.length),
  isEmpty: texts.length === 0,
  getLineText(index, maxBytes = Number.POSITIVE_INFINITY) {
    const text = texts[index] ?? ''
    return text.length * 3 <= maxBytes
      ? text
      : Buffer.from(text.slice(0, maxBytes)).toString('utf8', 0, maxBytes)
  },
})

/** An unchanged line, or a hunk. */
export type FilePart = string | { removed?: string[]; added?: string[]; kind?: Hunk['kind']; item?: number }

function joinParts(parts: FilePart[]) {
  const before: string[] = []
  const after: string[] = []
  const hunks: Hunk[] = []
  const appendLines = (target: string[], lines: string[] = []) => {
    for (const line of lines) target.push(line)
    return { start: target.length - lines.length, end: target.length }
  }
  for (const part of parts) {
    if (typeof part === 'string') for (const side of [before, after]) side.push(part)
    else
      hunks.push({
        before: appendLines(before, part.removed),
        after: appendLines(after, part.added),
        kind: part.kind ?? 'literal',
        itemIndex: part.item ?? 0,
      })
  }
  return { before, after, hunks }
}

export function createChangedFile(parts: FilePart[], path = 'a.txt'): ChangedFile {
  const { before, after, hunks } = joinParts(parts)
  return { path, before: createLines(before), after: createLines(after), hunks, remarks: [] }
}

/** Returns the change as the planner describes it, with LF after every line. */
export function createTextChange(parts: FilePart[], path = 'a.txt'): TextChange {
  const { before, after, hunks } = joinParts(parts)
  const toText = (lines: string[]) => Text.parse(Buffer.from(lines.map((line) => `${line}\n`).join('')))
  return { path, before: toText(before), after: toText(after), hunks }
}

export const createNumberedLines = (count: number, label = 'line') =>
  Array.from({ length: count }, (_, index) => `${label} ${index + 1}`)
