// Parses the result of an edit or undo that was saved by this version, by version 0.1.0, or by dsh's `edit`.

import { diffArrays } from 'diff'
import type { ChangeMeta, HostDiff } from '../cards/meta.ts'
import { type CodeRow, type DiffRow, type FileDiff, toFileDiff } from './diff-rows.ts'
import { parseSavedNotes, type SavedNote } from './saved-notes.ts'

export interface SavedChange {
  readonly files: readonly FileDiff[]
  readonly notes: readonly SavedNote[]
}

/** Bounds the time for one hunk. Above this limit, every line of the hunk is treated as changed. */
const MAX_LINE_EDIT_COUNT = 1000

const splitLines = (text: string | null): string[] => (text ? text.split('\n') : [])

/** dsh saves both texts of a hunk with their context, and no line numbers. */
export function diffHostHunk({ oldText, newText }: HostDiff): DiffRow[] {
  const oldLines = splitLines(oldText)
  const newLines = splitLines(newText)
  const createRows = (kind: CodeRow['kind'], lines: string[]): DiffRow[] =>
    lines.map((text) => ({ kind, text }))
  const changes = diffArrays(oldLines, newLines, { maxEditLength: MAX_LINE_EDIT_COUNT })
  if (!changes) return [...createRows('removed', oldLines), ...createRows('added', newLines)]
  return changes.flatMap(({ added, removed, value }) => {
    if (removed) return createRows('removed', value)
    return createRows(added ? 'added' : 'kept', value)
  })
}

/** 0.1.0 put each line's number into its text, and ended a truncated side with a count. */
function parseNumberedHunk({ oldText, newText }: HostDiff): DiffRow[] {
  const parseSide = (kind: CodeRow['kind'], text: string | null): DiffRow[] =>
    splitLines(text).map((line) => {
      const [, lineNumber, lineText] = /^ *(\d+) {2}(.*)$/s.exec(line) ?? []
      if (lineText === undefined) return { kind: 'linesOmitted', count: Number(/\d+/.exec(line)?.[0]) }
      return {
        kind,
        text: lineText,
        [kind === 'added' ? 'newLineNumber' : 'oldLineNumber']: Number(lineNumber),
      }
    })
  return [...parseSide('removed', oldText), ...parseSide('added', newText)]
}

/** Returns a diff whose counts are those of `rows`. */
export function createFileDiff(path: string, rows: DiffRow[]): FileDiff {
  const countRows = (kind: DiffRow['kind']): number => rows.filter((row) => row.kind === kind).length
  return { path, added: countRows('added'), removed: countRows('removed'), moved: 0, getRows: () => rows }
}

function parseLegacyChange(diffs: readonly HostDiff[], text: string): SavedChange {
  if (!diffs[0]) return { files: [], notes: [] }
  // The full counts of 0.1.0 are in its text alone: it saved at most 64 hunks.
  const summary = /^(?:Edited|Reverted) .* \(\+(\d+) -(\d+)\)(?:\n|$)/.exec(text)
  const rows = diffs.flatMap((diff, index): DiffRow[] => [
    ...(index > 0 ? [{ kind: 'gap' } as const] : []),
    ...(summary ? parseNumberedHunk(diff) : diffHostHunk(diff)),
  ])
  const file = createFileDiff(diffs[0].path, rows)
  const added = Number(summary?.[1] ?? file.added)
  const removed = Number(summary?.[2] ?? file.removed)
  const savedLineCount = rows.reduce(
    (sum, row) => sum + ('count' in row ? row.count : Number('text' in row)),
    0,
  )
  if (savedLineCount < added + removed)
    rows.push({ kind: 'linesOmitted', count: added + removed - savedLineCount })
  return {
    files: [{ ...file, added, removed }],
    notes: parseSavedNotes({ notes: Array.from(text.matchAll(/^Note: (.*)$/gm), ([, note = '']) => note) }),
  }
}

/** Returns the change in `meta`, or undefined if there is none. `text` is the result, which 0.1.0's meta needs. */
export function parseSavedChange(meta: unknown, text: string): SavedChange | undefined {
  const { files, diffs, ...noteFields } = (meta ?? {}) as Partial<ChangeMeta>
  if (Array.isArray(files)) return { files: files.map(toFileDiff), notes: parseSavedNotes(noteFields) }
  return Array.isArray(diffs) ? parseLegacyChange(diffs, text) : undefined
}
