import type { NoteSegment } from '../hashline/render/segments.ts'
import type { ChangedFile } from './changed-file.ts'
import { escapeControlCharacters, quotePath } from './control-characters.ts'
import { buildFileDiffs, type DiffBudget } from './diff.ts'
import { toSavedMessages } from './saved-messages.ts'

/** The user approves what is shown, so `lineLength` is higher than on a card. */
const APPROVAL_BUDGET: DiffBudget = { bytes: 512 * 1024, lineLength: 20_000 }
const MAX_JUSTIFICATION_LENGTH = 500

/** Returns one line for each of `notes`, and a line with their messages, which the panel translates. */
function formatNotes(notes: readonly NoteSegment[]): string[] {
  if (notes.length === 0) return []
  return [
    ...notes.map(({ text }) => `Note: ${escapeControlCharacters(text)}`),
    `Notes as JSON: ${JSON.stringify(toSavedMessages(notes))}`,
  ]
}

/**
 * Returns the `reason` of an approval request: dsh's escalation line, a line that names the files, `notes`, and
 * each file's diff. The panel parses this text. The model writes `justification`, so it is limited to one line
 * and cannot be parsed as a diff.
 */
export function formatApprovalReason(
  mode: string,
  justification: string,
  changedFiles: readonly ChangedFile[],
  notes: readonly NoteSegment[] = [],
): string {
  const files = buildFileDiffs(changedFiles, APPROVAL_BUDGET)
  const singleLine = justification.trim().replace(/\s+/g, ' ')
  const truncated =
    singleLine.length > MAX_JUSTIFICATION_LENGTH
      ? `${singleLine.slice(0, MAX_JUSTIFICATION_LENGTH).toWellFormed()}…`
      : singleLine
  return [
    `escalate sandbox to ${mode}: ${escapeControlCharacters(truncated)}`,
    `This changes ${files.map(({ path }) => quotePath(path)).join(', ') || 'nothing'}.`,
    ...formatNotes(notes),
    ...files.map(({ path, added, removed, moved, movedAndChanged, diff }) => {
      const movedSuffix = moved > 0 ? `, ${moved} moved` : ''
      const changedSuffix = movedAndChanged ? `, ${movedAndChanged} changed and moved` : ''
      return `=== ${quotePath(path)} (+${added} -${removed}${movedSuffix}${changedSuffix})\n${diff}`
    }),
  ].join('\n')
}
