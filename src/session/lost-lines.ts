// Reports to the model which of the lines that it wrote were removed or altered externally.

import type { Session } from '@deepseek-ai/dsh-session'
import { isRecord, parseIfJson } from '../hashline/arguments/parse-arguments.ts'
import { type LostLineDescription, truncateList } from '../hashline/card-message.ts'
import { quoteText } from '../hashline/errors/tool-error.ts'
import { createAdvisoryNote } from '../hashline/render/notes.ts'
import type { Segment } from '../hashline/render/segments.ts'
import type { FileState } from '../hashline/state/file-state.ts'
import type { LostLine } from '../hashline/state/line-table-data.ts'
import { formatList } from '../hashline/text/format-list.ts'
import { computeFingerprint } from '../hashline/text/line-fingerprint.ts'
import { readSessionLog } from '../host/compatibility.ts'

const MAX_FILES_DESCRIBED = 3
const MAX_LINES_DESCRIBED = 5
const MAX_PATHS_LISTED = 10
const MAX_QUOTED_LINE_BYTES = 400

function listStrings(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(listStrings) : []
}

/**
 * Returns, by fingerprint, the lines of the model's logged calls that have one of `fingerprints`. The store keeps no
 * text, and the log has only what the model sent itself.
 */
function findSentLines(session: Session, fingerprints: ReadonlySet<number>): Map<number, string> {
  const sentLines = new Map<number, string>()
  if (fingerprints.size === 0) return sentLines
  for (const { type, data } of (readSessionLog(session) ?? []).toReversed()) {
    if (type !== 'tool/call') continue
    const args = parseIfJson((data as { arguments?: unknown }).arguments)
    for (const line of listStrings(args).flatMap((text) => text.split('\n'))) {
      const fingerprint = computeFingerprint(Buffer.from(line))
      if (fingerprints.has(fingerprint)) sentLines.set(fingerprint, line)
    }
    if (sentLines.size === fingerprints.size) break
  }
  return sentLines
}

function describeLostLines(session: Session, lostLines: readonly LostLine[]): LostLineDescription[] {
  const describedLines = lostLines.slice(0, MAX_LINES_DESCRIBED)
  const unknownLines = describedLines.filter(({ shownSource }) => !shownSource)
  const sentLines = findSentLines(session, new Set(unknownLines.map(({ fingerprint }) => fingerprint)))
  return describedLines.map(({ oldIndex, fingerprint, isRemoved, shownSource }) => {
    const text = shownSource?.getLineText(oldIndex, MAX_QUOTED_LINE_BYTES) ?? sentLines.get(fingerprint)
    return { line: oldIndex + 1, text: text?.trim(), isRemoved }
  })
}

const formatSubject = (paths: string): string => `Lines that you wrote in ${paths} changed externally`

function createLostLineNote(session: Session, path: string, lostLines: readonly LostLine[]): Segment {
  const lines = describeLostLines(session, lostLines)
  const omittedCount = lostLines.length - lines.length
  const phrases = lines.map(({ line, text, isRemoved }) => {
    const quote = text === undefined ? '' : ` ${quoteText(text)}`
    return `former line ${line}${quote} was ${isRemoved ? 'removed' : 'altered'}`
  })
  if (omittedCount > 0) phrases.push(`and ${omittedCount} more`)
  const text = `${formatSubject(path)}: ${phrases.join('; ')}.`
  return createAdvisoryNote(text, { kind: 'lostLines', path, lines, omittedCount })
}

/** Returns the notes on the lost lines of `fileStates`, and marks those as reported. They quote no unshown text. */
export function takeLostLineNotes(
  session: Session,
  fileStates: readonly FileState[],
  shortenPath: (path: string) => string,
): Segment[] {
  const files = fileStates
    .map(({ file, lineTable }) => ({ path: file.path, lostLines: lineTable.takeLostLines() }))
    .filter(({ lostLines }) => lostLines.length > 0)
  const notes = files
    .slice(0, MAX_FILES_DESCRIBED)
    .map(({ path, lostLines }) => createLostLineNote(session, shortenPath(path), lostLines))
  const otherPaths = files.slice(MAX_FILES_DESCRIBED).map(({ path }) => shortenPath(path))
  if (otherPaths.length === 0) return notes
  const text = `${formatSubject(formatList(otherPaths, MAX_PATHS_LISTED))} too.`
  return [...notes, createAdvisoryNote(text, { kind: 'moreLostLines', paths: truncateList(otherPaths) })]
}
