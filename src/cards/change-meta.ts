import type { Segment } from '../hashline/render/segments.ts'
import type { ChangedFile } from './changed-file.ts'
import { buildFileDiffs, type DiffBudget } from './diff.ts'
import type { ChangeMeta, FileChangeMeta, HostDiff } from './meta.ts'
import { toSavedMessages } from './saved-messages.ts'

/** The meta is saved in the session's log, and sent to the browser each time the session is opened. */
const CARD_BUDGET: DiffBudget = { bytes: 512 * 1024, lineLength: 2000 }
const MAX_HOST_FILE_COUNT = 8
const MAX_HOST_DIFF_LENGTH = 2000

/** dsh's card has no context and counts the lines it receives, so a truncated diff ends with the full counts. */
function toHostDiffs({ path, added, removed, diff }: FileChangeMeta): HostDiff[] {
  const truncatedDiff =
    diff.length > MAX_HOST_DIFF_LENGTH ? diff.slice(0, diff.lastIndexOf('\n', MAX_HOST_DIFF_LENGTH)) : diff
  let includedLineCount = 0
  const diffs = truncatedDiff.split('\n@@').flatMap((block) => {
    const rows = block.split('\n')
    const getLinesWithSign = (sign: string): string[] =>
      rows.filter((row) => row[0] === sign).map((row) => row.slice(1))
    const oldLines = getLinesWithSign('-')
    const newLines = getLinesWithSign('+')
    includedLineCount += oldLines.length + newLines.length
    if (oldLines.length + newLines.length === 0) return []
    return { path, oldText: oldLines.length > 0 ? oldLines.join('\n') : null, newText: newLines.join('\n') }
  })
  if (includedLineCount === added + removed) return diffs
  return [...diffs, { path, oldText: null, newText: `… cut; the whole change is +${added} -${removed}` }]
}

/** Returns the meta that `edit` and undo save, with the notes in `segments`. Its size is bounded. */
export function buildChangeMeta(
  changedFiles: readonly ChangedFile[],
  segments: readonly Segment[],
): ChangeMeta {
  const files = buildFileDiffs(changedFiles, CARD_BUDGET)
  const diffs = files.slice(0, MAX_HOST_FILE_COUNT).flatMap(toHostDiffs)
  const omittedFileCount = files.length - MAX_HOST_FILE_COUNT
  if (omittedFileCount > 0) diffs.push({ path: `… and ${omittedFileCount} more`, oldText: null, newText: '' })
  const messages = toSavedMessages(segments)
  return { files, diffs, ...(messages.length > 0 && { messages }) }
}
