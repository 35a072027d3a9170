// Builds the notes on the syntax errors that a call introduced, and on the definitions that it removed.

import { truncateList } from '../card-message.ts'
import type { FileChange } from '../edit/change.ts'
import { getFileSupportStatus } from '../file-support.ts'
import { mergeHunks } from '../span.ts'
import type { Diagnostic, SourceEdit, Syntax } from '../syntax.ts'
import { formatList } from '../text/format-list.ts'
import { truncateText } from '../text/truncate.ts'
import type { QuotedLines } from './quote.ts'
import {
  createCardNote,
  createPlainNote,
  createQuotingNote,
  createRowsSegment,
  type NoteContent,
  type Segment,
} from './segments.ts'

const MAX_ROW_LENGTH = 400
const DIAGNOSTIC_CONTEXT_LINES = 2
/** A diagnostic's message may quote a node that continues for this many lines. */
const QUOTED_NODE_LINES = 100
const MAX_DEFINITIONS_LISTED = 5
const MAX_DEFINITION_LIST_LENGTH = 400
/** The total size of the files that one call checks. */
const MAX_CHECKED_BYTES = 4 * 1024 * 1024
const MAX_FILES_WITH_ROWS = 5
const MAX_ERROR_FILES_LISTED = 25
const MAX_UNCHECKED_FILES_LISTED = 5

/** Returns `change` as input for a parser. Repeated calls return the same object. */
function getSyntaxEdit(change: FileChange): SourceEdit {
  change.syntaxEdit ??= {
    before: change.before.source,
    after: change.after.source,
    // An indentation change has one hunk per line, and the parser examines the context of every hunk.
    hunks: mergeHunks(change.itemHunks ?? change.hunks, (kind) => kind === 'indent'),
  }
  return change.syntaxEdit
}

/** Divides the changes to files that have a parser into checked and unchecked changes. */
function checkChanges(
  syntax: Syntax,
  changes: readonly FileChange[],
): Record<'checked' | 'unchecked', FileChange[]> {
  const checked: FileChange[] = []
  const unchecked: FileChange[] = []
  let remainingBytes = MAX_CHECKED_BYTES
  for (const change of changes) {
    const sizeBytes = Math.max(change.before.text.bytes.length, change.after.text.bytes.length)
    const status = getFileSupportStatus(syntax, change.after, sizeBytes)
    if (status === 'no grammar') continue
    const isWithinBudget = status === 'supported' && sizeBytes <= remainingBytes
    if (isWithinBudget) remainingBytes -= sizeBytes
    if (isWithinBudget && syntax.canCheckEdit(getSyntaxEdit(change))) checked.push(change)
    else unchecked.push(change)
  }
  return { checked, unchecked }
}

function getRemovedLines({ before, hunks }: FileChange): QuotedLines {
  return { source: before, spans: hunks.map((hunk) => hunk.before) }
}

/** Returns ` in <path>`, or the empty string if `path` is undefined. */
export function formatFileSuffix(path: string | undefined): string {
  return path === undefined ? '' : ` in ${path}`
}

function buildRemovedDefinitionNotes(
  syntax: Syntax,
  change: FileChange,
  path: string | undefined,
): Segment[] {
  if (!change.hunks.some(({ kind }) => kind === 'literal')) return []
  const names = syntax.findRemovedDefinitions(getSyntaxEdit(change))
  if (names.length === 0) return []
  const list = truncateText(formatList(names, MAX_DEFINITIONS_LISTED), MAX_DEFINITION_LIST_LENGTH)
  const fileSuffix = formatFileSuffix(path)
  const content: NoteContent = {
    text: `The new text no longer defines ${list}${fileSuffix}.`,
    messages: [{ kind: 'removedDefinitions', names: truncateList(names), path }],
  }
  const fallback: NoteContent = {
    text: `The new text drops a definition${fileSuffix}.`,
    messages: [{ kind: 'removedDefinitions', path }],
  }
  return [createQuotingNote('advisory', content, { lines: [getRemovedLines(change)], fallback })]
}

function getErrorLineIndex({ after }: FileChange, diagnostic: Diagnostic): number {
  return Math.min(diagnostic.lineIndex, after.text.lineCount - 1)
}

function buildDiagnosticNotes(
  change: FileChange,
  diagnostic: Diagnostic,
  path: string | undefined,
): Segment[] {
  const fileSuffix = formatFileSuffix(path)
  const lineIndex = getErrorLineIndex(change, diagnostic)
  const start = Math.max(0, lineIndex - DIAGNOSTIC_CONTEXT_LINES)
  const end = Math.min(change.after.text.lineCount, lineIndex + DIAGNOSTIC_CONTEXT_LINES + 1)
  const heading = `syntax error near line ${lineIndex + 1}${fileSuffix}`
  const nodeLines = { source: change.after, spans: [{ start, end: lineIndex + QUOTED_NODE_LINES }] }
  // The message about a missing token names only that token.
  const lines = diagnostic.kind === 'missing-token' ? [] : [nodeLines, getRemovedLines(change)]
  const note = { kind: 'syntaxError', line: lineIndex + 1, path } as const
  const detail = { kind: diagnostic.kind, token: diagnostic.token, reason: diagnostic.reason }
  const content = { text: `${heading}: ${diagnostic.message}.`, messages: [{ ...note, detail }] }
  return [
    createQuotingNote('syntax', content, { lines, fallback: { text: `${heading}.`, messages: [note] } }),
    createPlainNote(`Now at line ${start + 1}${fileSuffix}:`),
    createRowsSegment(change.after, { start, end }, MAX_ROW_LENGTH),
  ]
}

/**
 * Reports, for each of `changes`, a syntax error that it introduced or else the definitions that it removed.
 * With several changes, every file that has syntax errors or was not checked is named or counted.
 * @param shortenPath Converts a path to the form that the model is shown.
 */
export function buildSyntaxNotes(
  syntax: Syntax,
  changes: readonly FileChange[],
  shortenPath = (path: string): string => path,
): Segment[] {
  const getPath = ({ after }: FileChange): string => shortenPath(after.file.path)
  const { checked, unchecked } = checkChanges(syntax, changes)
  const segments: Segment[] = []
  const furtherErrors: string[] = []
  let errorFileCount = 0
  for (const change of checked) {
    const path = changes.length === 1 ? undefined : getPath(change)
    const diagnostic = syntax.findNewDiagnostic(getSyntaxEdit(change))
    if (!diagnostic) segments.push(...buildRemovedDefinitionNotes(syntax, change, path))
    else if (++errorFileCount <= MAX_FILES_WITH_ROWS)
      segments.push(...buildDiagnosticNotes(change, diagnostic, path))
    else furtherErrors.push(`${getPath(change)}:${getErrorLineIndex(change, diagnostic) + 1}`)
  }
  if (furtherErrors.length > 0)
    segments.push(
      createCardNote(
        'syntax',
        `syntax errors also in ${formatList(furtherErrors, MAX_ERROR_FILES_LISTED)}.`,
        { kind: 'moreSyntaxErrors', locations: truncateList(furtherErrors, MAX_ERROR_FILES_LISTED) },
      ),
    )
  if (changes.length > 1 && unchecked.length > 0) {
    const paths = unchecked.map(getPath)
    const text = `The syntax was not checked in ${formatList(paths, MAX_UNCHECKED_FILES_LISTED)}.`
    segments.push(createCardNote('advisory', text, { kind: 'syntaxNotChecked', paths: truncateList(paths) }))
  }
  return segments
}
