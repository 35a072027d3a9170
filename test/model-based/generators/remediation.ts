// Generates the calls that the text of a refusal advises.

import { getItem, getValue } from '../../support/lookup.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import { type Call, createReadCall, type EditCall, type RawItem, type ReadCall } from '../calls.ts'
import type { ReferenceModel } from '../oracle/reference-model.ts'
import {
  type ParsedResultLine,
  type ParsedRow,
  parseAdvisedWindows,
  parseRefusedPath,
} from '../oracle/result-parser.ts'

export interface CallOutcome {
  readonly call: Call
  readonly reply: ParsedToolResult
  readonly resultLines: readonly ParsedResultLine[]
}

/** The indices of the anchors in an item that starts with each verb. */
const ANCHOR_INDICES_BY_VERB: Record<string, number[]> = {
  after: [1],
  before: [1],
  in: [1],
  move: [1, 2, 4],
  copy: [1, 2, 4],
  indent: [1, 2],
  dedent: [1, 2],
  every: [],
  word: [],
  append: [],
  prepend: [],
}
const RANGE_ANCHOR_INDICES = [0, 1]

/** Returns the reads that `refusal` requests before the retry. */
export function getAdvisedReads({ call, reply }: CallOutcome): ReadCall[] {
  const path = call.args.file_path
  const reads = parseAdvisedWindows(reply.text, path ?? parseRefusedPath(reply.text)).map(createReadCall)
  if (path && /Read the file|read the file|requires reading/.test(reply.text))
    reads.push(createReadCall({ file_path: path }))
  return reads
}

/** Returns the retry of a refused call, or undefined if the refusal has no remediation. */
export function getAdvisedRetry(
  model: ReferenceModel,
  { call, reply, resultLines }: CallOutcome,
): Call | undefined {
  const { text } = reply
  if (call.name === 'write') return { ...call, isAdvisedRetry: true }
  if (call.name === 'undo_last_edit' && reply.code === 'E_UNDO_STALE')
    return { ...call, isAdvisedRetry: true }
  if (call.name !== 'edit' || /E_BAD_PAYLOAD|overlap|E_EMPTY_RANGE|E_NOOP_LOOP/.test(text)) return undefined
  const { args } = call
  const rows = resultLines.filter((line) => line.kind === 'row')

  if ('old_string' in args) {
    if (!args.replace_all && !text.includes('E_NOT_OBSERVED'))
      return createRowReplacement(args.file_path, rows)
    return { ...call, sourceLine: undefined, isAdvisedRetry: rows.length > 0 }
  }
  const edits = args.edits.map((item) => updateAnchors(model, item, text))
  if (!edits.every((item) => item !== undefined)) return createRowReplacement(args.file_path, rows)
  const isAdvisedRetry = !/no longer in use|never allocated|E_NOT_OBSERVED/.test(text)
  return { name: 'edit', args: { ...args, edits }, isAdvisedRetry }
}

/** Returns an edit of the last of the refusal's `rows` in `path`, for a call whose own target is deleted. */
function createRowReplacement(path: string, rows: readonly ParsedRow[]): EditCall | undefined {
  const row = rows.findLast((candidate) => candidate.path === path)
  if (!row) return undefined
  return {
    name: 'edit',
    args: { file_path: path, edits: [[row.anchor, row.anchor, 'retried']] },
    isAdvisedRetry: true,
  }
}

/** Returns `item` with the latest anchors of its lines, or undefined if one of them has none. */
function updateAnchors(model: ReferenceModel, item: RawItem, refusalText: string): RawItem | undefined {
  const anchorIndices = ANCHOR_INDICES_BY_VERB[getItem(item, 0)] ?? RANGE_ANCHOR_INDICES
  const parts = item.map((part, index) =>
    anchorIndices.includes(index) ? findLatestAnchor(model, part, refusalText) : part,
  )
  return parts.every((part) => part !== undefined) ? parts : undefined
}

function findLatestAnchor(model: ReferenceModel, anchor: string, refusalText: string): string | undefined {
  const { path, line } = getValue(model.anchors, anchor)
  const isReportedStale = refusalText.includes(`The line at ${line.anchor} was changed`)
  return !isReportedStale && model.getFile(path).lines.includes(line) ? line.anchor : undefined
}
