// Renders a `ToolError` as the result that the model receives: the explanation, then the rows for a retry.

import type { Cause } from '../card-message.ts'
import type { ErrorContext, ToolError } from '../errors/tool-error.ts'
import { findMatchingSpans, mergeSpans, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { isTextShown, lacksContent } from '../state/line-flags.ts'
import type { Syntax } from '../syntax.ts'
import { getRowText, type RowText } from '../text/row-text.ts'
import { truncateText } from '../text/truncate.ts'
import { findDefinitionsInSpan, getDefinitions } from './definitions.ts'
import { createOutlineEntry } from './outline.ts'
import { formatReadCall } from './page.ts'
import {
  createPlainNote,
  createQuotingNote,
  type NoteContent,
  type NoteSegment,
  type Segment,
} from './segments.ts'

/** dsh prunes longer results when the context is nearly full. The margin is for the suggested `read` calls. */
const MAX_REFUSAL_LENGTH = 7600
const MAX_ROW_LENGTH = 5000
const MAX_MESSAGE_LENGTH = 1000
const MAX_TOTAL_ITEM_MESSAGE_LENGTH = 4400
const MAX_PATH_LENGTH = 200
const MAX_ITEM_PATH_LENGTH = 60
const MAX_READ_CALL_SUFFIX_LENGTH = 40
const MAX_ENTRIES_SHOWN = 12
const MAX_READ_CALLS_LISTED = 4
/** The rows that are shown of a summarized span which has no definitions. */
const SAMPLE_ROW_COUNT = 3
const ESTIMATED_ENTRY_LENGTH = 80
const ESTIMATED_ROW_OVERHEAD = 10

export interface RefusalContext {
  /** The `file_path` of the call, if it has one. */
  readonly path: string | undefined
  readonly isWrite: boolean
  /**
   * The files that the call opened, by key. The first is the target file; rows of other files are labelled
   * with a path.
   */
  readonly fileStates: ReadonlyMap<string, FileState>
  readonly syntax?: Syntax | undefined
  /** Converts a path to the form that the model is shown. */
  shortenPath?(path: string): string
}

function formatPath({ shortenPath }: RefusalContext, path: string, maxLength = MAX_PATH_LENGTH): string {
  return truncateText(shortenPath?.(path) ?? path, maxLength)
}

function formatSubject(error: ToolError, context: RefusalContext): string {
  const fullPath = error.path ?? context.path
  const path = fullPath && formatPath(context, fullPath)
  if (context.isWrite && !error.isPartiallyWritten) return ` Nothing was written${path ? ` to ${path}` : ''}.`
  return path ? ` ${path}:` : ''
}

/** Returns the path of `error`, unless it is that of the target file. */
function findOtherFilePath({ path }: ToolError, context: RefusalContext): string | undefined {
  const [target] = context.fileStates.values()
  return path === target?.file.path ? undefined : path
}

/** These causes have an absolute path, as in the model's text. */
function shortenCausePath(cause: Cause, context: RefusalContext): Cause {
  const hasAbsolutePath = cause.kind === 'anchorOfOtherFile' || cause.kind === 'indentOutsideMovedLines'
  return hasAbsolutePath ? { ...cause, path: formatPath(context, cause.path) } : cause
}

/** Returns the causes of `error`, and then those of its items. */
function listCauses(
  error: ToolError,
  context: RefusalContext,
  getWording: (error: ToolError) => ToolError,
): Cause[] {
  const getCauses = (ownError: ToolError): Cause[] =>
    getWording(ownError).causes.map((cause) => shortenCausePath(cause, context))
  const itemCauses = error.itemErrors.map(([itemIndex, itemError]): Cause => {
    const path = findOtherFilePath(itemError, context)
    const causes = getCauses(itemError)
    return { kind: 'itemFailed', itemNumber: itemIndex + 1, path: path && formatPath(context, path), causes }
  })
  return [...getCauses(error), ...itemCauses]
}

/** `getWording` returns the error whose message and remediation are printed for an error. */
function formatExplanation(
  error: ToolError,
  context: RefusalContext,
  getWording: (error: ToolError) => ToolError,
): string {
  const firstLine = `[${error.code}]${formatSubject(error, context)} ${truncateText(getWording(error).message, MAX_MESSAGE_LENGTH)}`
  if (error.itemErrors.length === 0)
    return `${firstLine} ${getWording(error).remediation}`.replace(' \n', '\n')

  const maxItemLength = Math.floor(MAX_TOTAL_ITEM_MESSAGE_LENGTH / error.itemErrors.length)
  const itemLines = error.itemErrors.map(([itemIndex, itemError]) => {
    const { message } = getWording(itemError)
    const path = findOtherFilePath(itemError, context)
    const filePrefix = path === undefined ? '' : ` In ${formatPath(context, path, MAX_ITEM_PATH_LENGTH)}:`
    return `Item ${itemIndex + 1}: [${itemError.code}]${filePrefix} ${truncateText(message, maxItemLength - filePrefix.length)}`
  })
  // A retryable item needs no correction, and its own remediation would contradict that of the batch.
  const { retryable = [], invalid = [] } = Object.groupBy(error.itemErrors, ([, { isRetryable }]) =>
    isRetryable ? 'retryable' : 'invalid',
  )
  const remediations = new Set(invalid.map(([, itemError]) => getWording(itemError).remediation))
  if (retryable.length > 0 && invalid.length > 0) {
    const itemNumbers = retryable.map(([itemIndex]) => itemIndex + 1).join(', ')
    remediations.add(`If intended, keep ${retryable.length > 1 ? 'items' : 'item'} ${itemNumbers} unchanged.`)
  }
  return [firstLine, ...itemLines, [...remediations, error.remediation].join(' ')].join('\n')
}

/** Summarizes lines that were not shown: by their outline entries or, if there are no entries, by their first rows. */
function summarizeSpan(
  fileState: FileState,
  span: Span,
  syntax: Syntax | undefined,
): { entries: Segment[]; rowSpans: Span[] } {
  const allDefinitions = getDefinitions(syntax, fileState)
  const definitions = typeof allDefinitions === 'string' ? [] : findDefinitionsInSpan(allDefinitions, span)
  if (definitions.length === 0) {
    const { start } =
      findMatchingSpans(span, (lineIndex) => !isTextShown(fileState.lineTable.getFlags(lineIndex)))[0] ?? span
    return { entries: [], rowSpans: [{ start, end: start + SAMPLE_ROW_COUNT }] }
  }
  const entries: Segment[] = definitions
    .slice(0, MAX_ENTRIES_SHOWN)
    .map((definition) => createOutlineEntry(fileState, definition))
  if (definitions.length > MAX_ENTRIES_SHOWN)
    entries.push(createPlainNote(`and ${definitions.length - MAX_ENTRIES_SHOWN} more`))
  return { entries, rowSpans: [] }
}

/** Adds segments until `MAX_REFUSAL_LENGTH` is reached, and then lists `read` calls for the remaining rows. */
class RefusalBuilder {
  readonly #segments: Segment[]
  readonly #syntax: Syntax | undefined
  readonly #readCallsForTruncatedRows: string[] = []
  readonly #readCallsForOmittedRows: string[] = []
  #length: number

  constructor(explanation: NoteSegment, syntax: Syntax | undefined) {
    this.#segments = [explanation]
    this.#syntax = syntax
    this.#length = explanation.text.length
  }

  /** `fileSuffix` is ` in <path>` for any file except the target file. */
  addFile(fileState: FileState, errorContexts: readonly ErrorContext[], fileSuffix: string): void {
    const spans = errorContexts.flatMap((errorContext) => errorContext.spans)
    for (const { acknowledgement, summarizedSpan } of errorContexts) {
      if (acknowledgement !== undefined)
        this.#segments.push({ kind: 'acknowledgement', fileState, acknowledgement })
      if (!summarizedSpan || this.#length > MAX_REFUSAL_LENGTH / 2) continue
      const { entries, rowSpans } = summarizeSpan(fileState, summarizedSpan, this.#syntax)
      this.#segments.push(...entries)
      this.#length += ESTIMATED_ENTRY_LENGTH * entries.length
      spans.push(...rowSpans)
    }
    for (const span of mergeSpans(spans, fileState.text.lineCount)) this.#addRows(fileState, span, fileSuffix)
  }

  build(): Segment[] {
    const readCalls = [...this.#readCallsForTruncatedRows, ...this.#readCallsForOmittedRows]
    if (readCalls.length === 0) return this.#segments
    const unlistedCount = readCalls.length - MAX_READ_CALLS_LISTED
    const suffix = unlistedCount > 0 ? `; and ${unlistedCount} more ranges below` : ''
    return [
      ...this.#segments,
      createPlainNote(
        `For the remaining rows: ${readCalls.slice(0, MAX_READ_CALLS_LISTED).join('; ')}${suffix}`,
      ),
    ]
  }

  #addRows(fileState: FileState, { start, end }: Span, fileSuffix: string): void {
    const heading = `Now at line ${start + 1}${fileSuffix}:`
    const readCallSuffix = truncateText(fileSuffix, MAX_READ_CALL_SUFFIX_LENGTH)
    const isFull = this.#readCallsForOmittedRows.length > 0
    const rowTexts: RowText[] = []
    this.#length += heading.length + 1
    for (let lineIndex = start; lineIndex < end && !isFull; lineIndex++) {
      const row = getRowText(fileState.text, lineIndex, MAX_ROW_LENGTH)
      this.#length += row.text.length + ESTIMATED_ROW_OVERHEAD
      if (this.#length > MAX_REFUSAL_LENGTH) break
      rowTexts.push(row)
      if (row.isTruncated && lacksContent(fileState.lineTable.getFlags(lineIndex))) {
        this.#readCallsForTruncatedRows.push(formatReadCall(lineIndex, lineIndex + 1) + readCallSuffix)
      }
    }
    if (rowTexts.length > 0)
      this.#segments.push(createPlainNote(heading), { kind: 'rows', fileState, start, rowTexts })
    const shownEnd = start + rowTexts.length
    if (shownEnd < end) this.#readCallsForOmittedRows.push(formatReadCall(shownEnd, end) + readCallSuffix)
  }
}

/** Returns the result for `error`, including the rows and acknowledgements of all of its item errors. */
export function buildRefusalSegments(error: ToolError, context: RefusalContext): Segment[] {
  const errors = [error, ...error.itemErrors.map(([, itemError]) => itemError)]
  const explain = (getWording: (error: ToolError) => ToolError): NoteContent => ({
    text: formatExplanation(error, context, getWording),
    messages: listCauses(error, context, getWording),
  })
  const explanation = createQuotingNote(
    'plain',
    explain((ownError) => ownError),
    {
      lines: errors.flatMap(({ quote }) => quote?.lines ?? []),
      fallback: explain((ownError) => ownError.quote?.fallback ?? ownError),
    },
  )
  const builder = new RefusalBuilder(explanation, context.syntax)
  const errorContextsByFile = Map.groupBy(
    errors.flatMap(({ contexts }) => contexts),
    ({ fileKey }) => fileKey,
  )
  // The target file must be first, because its entries have no heading.
  const [targetKey] = context.fileStates.keys()
  for (const [fileKey, fileState] of context.fileStates) {
    const errorContexts = errorContextsByFile.get(fileKey)
    if (!errorContexts) continue
    builder.addFile(
      fileState,
      errorContexts,
      fileKey === targetKey ? '' : ` in ${formatPath(context, fileState.file.path)}`,
    )
  }
  return builder.build()
}
