// The values that tools return. A code-mode program receives only the value, so it must contain the anchors.

import type { JsonSchemaNode, ToolOutputDefinition } from '@deepseek-ai/dsh-tools'
import { buildChangeMeta } from '../cards/change-meta.ts'
import type { ChangeMeta, ReadMeta } from '../cards/meta.ts'
import { getLanguageName } from '../cards/presenters.ts'
import { toSavedMessages } from '../cards/saved-messages.ts'
import type { FileRef } from '../hashline/anchors/anchor-allocator.ts'
import { getShownLines, type Segment, type ShownLine } from '../hashline/render/segments.ts'
import { formatReadContent } from '../host/masks.ts'
import type { CommitResult } from '../session/commit.ts'
import { createEditValue } from '../session/sub-calls.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { redactChangedFiles } from './card-redaction.ts'

type JsonValue = ReturnType<NonNullable<ToolOutputDefinition['presentationMeta']>>

export interface PageValue {
  readonly path: string
  readonly offset: number
  readonly totalLines: number
  /** The text that the model receives. */
  readonly content: string
  /** `content` is rendered verbatim, without the `<path>` and `<content>` wrapper of dsh's `read`. */
  readonly omitsWrapper?: boolean
  /** The card's rows, as one string per consecutive run, because dsh copies and freezes each object in a value. */
  readonly runs?: readonly { readonly first: number; readonly text: string }[]
  readonly card?: Pick<ReadMeta, 'folds' | 'entries' | 'messages'>
  /** Present only in code mode. */
  readonly lines?: readonly ShownLine[]
}

export interface ChangeValue {
  readonly path: string
  readonly content: string
  readonly lines?: readonly ShownLine[]
  readonly card?: ChangeMeta
  /** The whole texts of the named file, which review plugins expect of dsh's `edit`. Absent in code mode. */
  readonly before?: string
  readonly after?: string
}

/**
 * The card data of code-mode calls, keyed by their `arguments` object. It is excluded from the value, because a
 * program may print the whole value for the model.
 */
const programCards = new WeakMap<object, object>()

/** Returns `value` such that `findCard` finds `card` for it. */
export function attachCard<Value extends object, Card extends object>(
  call: ToolCallContext,
  value: Value,
  card: Card,
): Value & { card?: Card } {
  if (!call.isCodeMode) return { ...value, card }
  programCards.set(call.exec.arguments as object, card)
  return value
}

/** Returns the card that was attached to the `value` of the call with `args`, if any. */
export function findCard(args: unknown, value: unknown): object | undefined {
  return (value as { card?: object }).card ?? programCards.get(args as object)
}

const STRING_SCHEMA = { type: 'string' } as const
const INTEGER_SCHEMA = { type: 'integer' } as const

const createLinesSchema = (description: string): JsonSchemaNode => ({
  type: 'array',
  description,
  items: {
    type: 'object',
    properties: { number: INTEGER_SCHEMA, anchor: STRING_SCHEMA, text: STRING_SCHEMA },
    required: ['number', 'text'],
    additionalProperties: false,
  },
})

/** Returns the meta of a read. It extends the meta of dsh's `read`, from which later web UIs build their own card. */
function buildReadMeta(
  { path, offset, totalLines, runs, lines: programLines = [] }: PageValue,
  card: object | undefined,
): ReadMeta {
  const lines = runs?.flatMap(({ first, text }) =>
    text.split('\n').map((text, index) => ({ number: first + index, text })),
  )
  const lang = getLanguageName(path)
  return {
    path,
    offset,
    lines: lines ?? programLines.map(({ number, text }) => ({ number, text })),
    totalLines,
    ...(lang && { lang }),
    ...card,
  }
}

/** The schemas omit the fields that only cards use, because code mode generates its types from them. */
export const PAGE_OUTPUT: ToolOutputDefinition = {
  schema: {
    type: 'object',
    properties: {
      path: STRING_SCHEMA,
      offset: INTEGER_SCHEMA,
      totalLines: INTEGER_SCHEMA,
      content: { ...STRING_SCHEMA, description: 'The page or outline as text, ready to print.' },
      lines: createLinesSchema('Always present in a program.'),
    },
    required: ['path', 'offset', 'totalLines', 'content'],
  },
  render(_args, value) {
    const { path, content, omitsWrapper } = value as unknown as PageValue
    const text = omitsWrapper ? content : formatReadContent(path, content)
    return [{ type: 'text', text }]
  },
  presentationMeta: (args, value) =>
    buildReadMeta(value as unknown as PageValue, findCard(args, value)) as unknown as JsonValue,
}

export const CHANGE_OUTPUT: ToolOutputDefinition = {
  schema: {
    type: 'object',
    properties: {
      path: STRING_SCHEMA,
      content: { ...STRING_SCHEMA, description: 'The result, ready to print.' },
      lines: createLinesSchema('The new lines and their neighbours.'),
    },
    required: ['path', 'content'],
  },
  render: (_args, value) => [{ type: 'text', text: (value as unknown as ChangeValue).content }],
  presentationMeta: (args, value) => (findCard(args, value) ?? { diffs: [] }) as JsonValue,
}

/** Returns the value of a read whose result has `segments` and the text `content`. */
export function createPageValue(
  call: ToolCallContext,
  file: FileRef,
  totalLines: number,
  segments: readonly Segment[],
  content: string,
): PageValue {
  const lineSegments = segments.filter((segment) => 'start' in segment)
  const value = { path: file.path, offset: (lineSegments[0]?.start ?? 0) + 1, totalLines, content }
  const runs = lineSegments.flatMap((segment) =>
    segment.kind === 'rows'
      ? { first: segment.start + 1, text: segment.rowTexts.map(({ text }) => text).join('\n') }
      : [],
  )
  const folds = lineSegments.flatMap((segment) =>
    segment.kind === 'fold' ? { first: segment.start + 1, last: segment.end } : [],
  )
  const entries = lineSegments.flatMap((segment) =>
    segment.kind === 'entry'
      ? { first: segment.start + 1, last: segment.end, depth: segment.depth ?? 0, text: segment.text }
      : [],
  )
  const cardFields = Object.entries({
    folds,
    entries,
    messages: toSavedMessages(segments),
  }).filter(([, list]) => list.length > 0)
  const rowFields = call.isCodeMode ? { lines: getShownLines(segments, file.key) } : { runs }
  return attachCard(call, { ...value, ...rowFields }, Object.fromEntries(cardFields))
}

/** Returns the value of an edit or undo that names the given file. Call it after `finalizeResult`. */
export async function createChangeValue(
  call: ToolCallContext,
  { key, path }: FileRef,
  { changes, content, changeId }: CommitResult,
): Promise<ChangeValue> {
  const segments = call.resultSegments
  const namedChange = changes.find(({ after }) => call.subCalls.isReportedByParent(after.file.key))
  const value = {
    path,
    content,
    ...(namedChange && createEditValue(namedChange)),
    ...(call.isCodeMode && { lines: getShownLines(segments, key) }),
  }
  const meta = buildChangeMeta(await redactChangedFiles(call, changes), segments)
  return attachCard(call, value, changeId === undefined ? meta : { ...meta, changeId })
}
