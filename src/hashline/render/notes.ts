// Builds the notes that follow the result of a change: likely mistakes, syntax errors and overlong lines.

import { type Note, truncateList } from '../card-message.ts'
import type { FileChange } from '../edit/change.ts'
import type { EditPlan } from '../edit/plan.ts'
import { createLineSpan } from '../span.ts'
import type { Syntax } from '../syntax.ts'
import { findMistakes } from './mistakes.ts'
import { findMovedWidePrefixes, findOverlongLines } from './overlong-lines.ts'
import { createCardNote, createRowsSegment, type NoteSegment, type Segment } from './segments.ts'
import { buildSyntaxNotes, formatFileSuffix } from './syntax-notes.ts'

const MAX_ROW_LENGTH = 400
const MAX_OVERLONG_ROWS = 8
const MAX_OVERLONG_FILES = 3

/** Creates a note that is printed as `Note: text`, and that the card of the call displays as `note`. */
export function createAdvisoryNote(text: string, note: Note): NoteSegment {
  return createCardNote('advisory', text, note)
}

function buildWidthNotes(
  changes: readonly FileChange[],
  findPathLabel: (change: FileChange) => string | undefined,
): Segment[] {
  const segments: Segment[] = []
  const movedPrefixes = findMovedWidePrefixes(changes)
  let fileCount = 0
  for (const change of changes) {
    const overlongLines = findOverlongLines(change, movedPrefixes)
    if (!overlongLines) continue
    if (++fileCount > MAX_OVERLONG_FILES)
      return [...segments, createAdvisoryNote('More files have such lines.', { kind: 'moreOverlongLines' })]
    const { width, lineIndexes } = overlongLines
    const path = findPathLabel(change)
    const subject = lineIndexes.length === 1 ? '1 line is' : `${lineIndexes.length} lines are`
    segments.push(
      createAdvisoryNote(
        `${subject} now wider than the ${width} columns of the rest${formatFileSuffix(path)}.`,
        {
          kind: 'overlongLines',
          lines: truncateList(lineIndexes.map((lineIndex) => lineIndex + 1)),
          width,
          path,
        },
      ),
    )
    for (const lineIndex of lineIndexes.slice(0, MAX_OVERLONG_ROWS)) {
      segments.push({
        ...createRowsSegment(change.after, createLineSpan(lineIndex), MAX_ROW_LENGTH),
        isNumbered: true,
      })
    }
  }
  return segments
}

/** Returns all notes for the result of `plan`. `shortenPath` converts a path to the form that the model is shown. */
export function buildEditNotes(
  plan: EditPlan,
  syntax: Syntax | undefined,
  shortenPath = (path: string): string => path,
): Segment[] {
  const { changes } = plan
  const findPathLabel = (change: FileChange): string | undefined =>
    changes.length === 1 ? undefined : shortenPath(change.after.file.path)
  return [
    ...plan.notes,
    ...changes.flatMap((change) => findMistakes(change, findPathLabel(change))),
    ...(syntax ? buildSyntaxNotes(syntax, changes, shortenPath) : []),
    ...buildWidthNotes(changes, findPathLabel),
  ]
}
