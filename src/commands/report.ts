// The text of a command's result for the user, and of its notice for the model. Neither has anchors or file text.
import type { ExistenceChange } from '../hashline/edit/change.ts'
import type { ToolError } from '../hashline/errors/tool-error.ts'
import { formatLineNumbers, mergeSpans, type Span } from '../hashline/span.ts'
import { formatList } from '../hashline/text/format-list.ts'
import type { Command } from './command.ts'
import type { FilePlan } from './plan-revert.ts'

const MAX_FILE_LINE_COUNT = 200
const MAX_RANGES_LISTED = 8
const MAX_NOTICE_PATH_COUNT = 40

const LEFT_REASONS = {
  unsupported: 'this version of dsh cannot delete files',
  changed: 'it has changed since',
  unverified: 'its content was not recorded',
} as const

export type LeftReason = keyof typeof LEFT_REASONS

export interface Outcome {
  /** Names what an undo reverted, as in "the last turn". */
  readonly subject: string
  readonly plans: readonly FilePlan[]
  /** Further lines for the user. */
  readonly notes: readonly string[]
}

const formatFileCount = (count: number): string => `${count} ${count === 1 ? 'file' : 'files'}`

/** Returns `spans` as in "lines 3, 7-9". An empty span counts as the line at its position. */
export function formatLineRanges(spans: readonly Span[], lineCount: number): string {
  const lineSpans = spans.map((span): Span => {
    const start = Math.min(span.start, lineCount - 1)
    return { start, end: Math.max(span.end, start + 1) }
  })
  const ranges = mergeSpans(lineSpans, lineCount).map(formatLineNumbers)
  const list = formatList(ranges, MAX_RANGES_LISTED)
  return `${/^\d+$/.test(list) ? 'line' : 'lines'} ${list}`
}

/** Returns `lines`, each of which describes one file, with a count in place of those past the limit. */
export function limitFileLines(lines: readonly string[]): readonly string[] {
  if (lines.length <= MAX_FILE_LINE_COUNT) return lines
  const omittedCount = lines.length - MAX_FILE_LINE_COUNT
  return [...lines.slice(0, MAX_FILE_LINE_COUNT), `Not listed: ${formatFileCount(omittedCount)}.`]
}

function describeFile(plan: FilePlan): string {
  const { path, change, keptCreation } = plan
  if (!keptCreation) return describeChange(plan)
  const text = `created by the agent and left in place, because ${LEFT_REASONS[keptCreation.reason]}.`
  return change ? `${describeChange(plan)} It was ${text}` : `${path}: ${text}`
}

function describeChange({ path, change }: FilePlan): string {
  if (!change) return `${path}: needed no change.`
  if (change.existence) return `${path}: ${change.existence}.`
  if (change.hunks.length === 0) return `${path}: byte order mark.`
  const spans = change.hunks.map(({ after }) => after)
  return `${path}: ${formatLineRanges(spans, change.after.text.lineCount)}.`
}

function listPaths(plans: readonly FilePlan[], existence: ExistenceChange | undefined): string[] {
  return plans.filter(({ change }) => change && change.existence === existence).map(({ path }) => path)
}

function listLeftPaths(plans: readonly FilePlan[]): string[] {
  return plans.filter(({ keptCreation }) => keptCreation).map(({ path }) => path)
}

/** Returns the first line of the result, which is all that a collapsed row shows. */
export function formatSummary({ kind }: Command, { subject, plans }: Outcome): string {
  const counts = Object.entries({
    changed: listPaths(plans, undefined),
    deleted: listPaths(plans, 'deleted'),
    created: listPaths(plans, 'created'),
    'left in place': listLeftPaths(plans),
  }).flatMap(([label, paths]) => (paths.length > 0 ? `${formatFileCount(paths.length)} ${label}` : []))
  const action = kind === 'undo' ? `Reverted ${subject}` : 'Took back the last undo'
  return `${action}: ${counts.join(', ') || 'no file needed a change'}.`
}

/** Returns the result of a command that succeeded. */
export function formatResult(command: Command, outcome: Outcome): string {
  // Files that the user has to deal with come first, so that the limit never omits them.
  const plans = outcome.plans.toSorted(
    (first, second) => Number(!first.keptCreation) - Number(!second.keptCreation),
  )
  const lines = [formatSummary(command, outcome)]
  if (command.kind === 'undo')
    lines.push(`Changes made by shell commands are not covered. /${command.names.redo} takes this undo back.`)
  lines.push(...outcome.notes, ...limitFileLines(plans.map(describeFile)))
  return lines.join('\n')
}

/** Returns the message for the model's next request. */
export function formatNotice({ kind }: Command, { subject, plans }: Outcome): string {
  const lists = Object.entries({
    Changed: listPaths(plans, undefined),
    Deleted: listPaths(plans, 'deleted'),
    'Created again': listPaths(plans, 'created'),
    'Created by you and still there': listLeftPaths(plans),
  }).flatMap(([label, paths]) =>
    paths.length > 0 ? `${label}: ${formatList(paths, MAX_NOTICE_PATH_COUNT)}.` : [],
  )
  const action =
    kind === 'undo'
      ? `The user reverted your file changes (${subject}). Do not make them again unless asked.`
      : 'The user took back their last undo, so your changes are in the files again.'
  return [action, ...lists, 'Read the changed lines again before you edit them.'].join('\n')
}

/** Returns the result for an error of the write path. Its remediation is for the model, so it is omitted. */
export function formatToolError(error: ToolError, shortenPath: (path: string) => string): string {
  const denial = error.causes.find((cause) => cause.kind === 'sandboxDenied')
  const cause = denial
    ? `The ${denial.mode ?? 'current'} permission mode does not allow writing it.`
    : error.message
  const subject = error.path === undefined ? '' : `${shortenPath(error.path)}: `
  return `${error.isPartiallyWritten ? 'Only some files were changed.' : 'Nothing was changed.'}\n${subject}${cause}`
}
