import type { Cause } from '../hashline/card-message.ts'
import type { ToolError } from '../hashline/errors/tool-error.ts'
import type { Segment } from '../hashline/render/segments.ts'
import { createCardNote } from '../hashline/render/segments.ts'
import type { ExcerptRow, RefusalMeta } from './meta.ts'
import { toSavedMessages } from './saved-messages.ts'

interface RefusedCall {
  /** The path argument, if it was parsed. */
  readonly path: string | undefined
  readonly isWrite: boolean
  shortenPath(path: string): string
}

function listExcerptRows(segment: Segment): { path: string; row: ExcerptRow }[] {
  if (segment.kind !== 'rows' && segment.kind !== 'entry') return []
  const { path } = segment.fileState.file
  const first = segment.start + 1
  if (segment.kind !== 'rows') return [{ path, row: { first, last: segment.end, text: segment.text } }]
  return segment.rowTexts.map(({ text }, offset) => ({ path, row: { first: first + offset, text } }))
}

/** Returns the meta of the refusal for `error`. `segments` are those of its result, after redaction. */
export function buildRefusalMeta(
  error: ToolError,
  segments: readonly Segment[],
  call: RefusedCall,
): RefusalMeta {
  const fullPath = error.path ?? call.path
  const rowsByPath = Map.groupBy(segments.flatMap(listExcerptRows), ({ path }) => path)
  return {
    refusal: {
      code: error.code,
      ...(fullPath && { path: call.shortenPath(fullPath) }),
      ...(call.isWrite && !error.isPartiallyWritten && { isNothingWritten: true }),
      messages: toSavedMessages(segments),
      excerpts: Array.from(rowsByPath, ([path, rows]) => ({
        path: call.shortenPath(path),
        rows: rows.map(({ row }) => row),
      })),
    },
  }
}

/** Returns the meta of a failure that has only `causes`, which must not quote a file. */
export function buildFailureMeta(causes: readonly Cause[]): RefusalMeta {
  const messages = toSavedMessages(causes.map((cause) => createCardNote('plain', '', cause)))
  return { refusal: { messages, excerpts: [] } }
}
