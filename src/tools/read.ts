import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { PlainReadRequest, ReadRequest } from '../hashline/arguments/read-arguments.ts'
import { getElement } from '../hashline/arrays.ts'
import { fileErrors } from '../hashline/errors/error-messages.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { formatWithheldMarker, LARGE_FILE_MARKER } from '../hashline/render/markers.ts'
import {
  MAX_RESULT_BYTES,
  Page,
  type PageLimits,
  READ_LIMITS,
  WRAPPER_BYTES,
} from '../hashline/render/page.ts'
import type { QuoteSource } from '../hashline/render/quote.ts'
import { buildReadSegments } from '../hashline/render/read-result.ts'
import { formatSegments } from '../hashline/render/segments.ts'
import { createLineSpan } from '../hashline/span.ts'
import { UTF8 } from '../hashline/text/codec.ts'
import { decodeWithPreviousFormat } from '../hashline/text/decode.ts'
import { createRowText } from '../hashline/text/row-text.ts'
import { getContextGeneration, getReadCaps } from '../host/compatibility.ts'
import type { FileSnapshot } from '../host/file-system-adapter.ts'
import { createAccesses, type FileAccesses } from '../session/sub-calls.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { countLines, fillFromStream } from './large-file.ts'
import type { ToolHandler, ToolRequest } from './tool.ts'
import { createPageValue, type PageValue } from './values.ts'

interface Prefetch {
  readonly target: Promise<FsTarget>
  readonly snapshot: Promise<FileSnapshot>
  /** The session's `writeCount` when the read started. */
  readonly writeCount: number
}

/** Parallel reads fetch their bytes concurrently, and then produce their results in order. */
const prefetches = new WeakMap<ToolCallContext, Prefetch>()

function startPrefetch(call: ToolCallContext, path: string): Prefetch {
  const target = call.fileSystem.resolve(path)
  const snapshot = target.then((resolvedTarget) => call.fileSystem.read(resolvedTarget))
  snapshot.catch(() => undefined)
  return { target, snapshot, writeCount: call.session.writeCount }
}

/** Applies the user's limits on dsh's `read`. dsh's limit on result size exempts only a direct call of `read`. */
function getPageLimits({ session, exec, isCodeMode }: ToolCallContext): PageLimits {
  const { readLimit, readMaxLineLength, readMaxBytes } = getReadCaps(session.services.ctx)
  const maxBytes =
    readMaxBytes === undefined
      ? READ_LIMITS.maxBytes
      : Math.max(readMaxBytes / 2, readMaxBytes - WRAPPER_BYTES)
  const scale = Math.min(1, maxBytes / READ_LIMITS.maxBytes)
  const maxResultBytes = exec.name === 'read' && !isCodeMode ? Number.POSITIVE_INFINITY : MAX_RESULT_BYTES
  return {
    maxRowCount: readLimit ?? READ_LIMITS.maxRowCount,
    maxLineLength: readMaxLineLength ?? READ_LIMITS.maxLineLength,
    maxBytes: Math.min(maxBytes, maxResultBytes),
    maxSingleLineBytes: Math.min(Math.round(READ_LIMITS.maxSingleLineBytes * scale), maxResultBytes),
  }
}

/** Returns the texts of the rows of `page`, whose first row is the line of `text` at `start`. */
async function redactPage(
  call: ToolCallContext,
  target: FsTarget,
  page: Page,
  { text, start }: { text: QuoteSource['text']; start: number },
): Promise<string[]> {
  const source = { file: call.openFiles.getFileRef(target), text }
  const spans = [{ start, end: start + page.rowTexts.length }]
  // dsh itself dispatches a `read` to the masks.
  const findRedaction = await call.redactor.checkLines(call.exec.name === 'read' ? [] : [{ source, spans }])
  const { maxLineLength } = getPageLimits(call)
  return page.rowTexts.map((row, offset) => {
    const redaction = findRedaction?.(source, start + offset)
    if (!redaction) return row.text
    if (redaction.maskedText === undefined) return formatWithheldMarker(createLineSpan(page.start + offset))
    return createRowText(redaction.maskedText, maxLineLength).text
  })
}

/** Returns the value of a page whose lines have no anchors. `resultLines` is its text. */
function createPlainValue(
  call: ToolCallContext,
  target: FsTarget,
  { start, texts }: { start: number; texts: readonly string[] },
  resultLines: readonly string[],
  totalLines: number,
): PageValue {
  const value = {
    path: target.displayPath,
    offset: start + 1,
    totalLines,
    content: resultLines.join('\n'),
  }
  if (!call.isCodeMode) return { ...value, runs: [{ first: value.offset, text: texts.join('\n') }] }
  return { ...value, lines: texts.map((text, index) => ({ number: value.offset + index, text })) }
}

function isTooLargeError(error: unknown): boolean {
  return error instanceof ToolError && error.code === 'E_LARGE_FILE'
}

async function readLargeFile(
  call: ToolCallContext,
  target: FsTarget,
  request: PlainReadRequest,
): Promise<PageValue> {
  const { fileSystem } = call
  if ((request.encoding ?? UTF8) !== UTF8) throw fileErrors.largeNotUtf8()
  const lineCount = (request.offset ?? 1) < 0 ? await countLines(fileSystem.stream(target)) : 0
  const page = new Page(request, getPageLimits(call), { isNumbered: true, lineCount })
  const { total, isExact } = await fillFromStream(page, fileSystem.stream(target))
  const pageText = {
    lineCount: page.rowTexts.length,
    getLineText: (index: number) => getElement(page.rowTexts, index).text,
  }
  const texts = await redactPage(call, target, page, { text: pageText, start: 0 })
  const resultLines = texts.map((text, index) => `${page.start + index + 1}: ${text}`)
  resultLines.push(LARGE_FILE_MARKER, ...page.formatFooter(total, { isExact }))
  return createPlainValue(call, target, { start: page.start, texts }, resultLines, total)
}

async function showFile(
  call: ToolCallContext,
  snapshot: FileSnapshot,
  { args, notes }: ToolRequest<ReadRequest>,
): Promise<PageValue> {
  const { settings, agent, services } = call.session
  const fileState = call.openFiles.openFile(snapshot, { encoding: args.encoding })
  const { file, text } = fileState
  // Without the context's generation, pruning would be undetected, and a fold could refer to pruned rows.
  const mayFold =
    !call.isImmediate && settings.foldRereads && getContextGeneration(agent.session) !== undefined
  const limits = getPageLimits(call)
  const segments = await call.withSyntax((syntax) => [
    ...buildReadSegments(fileState, args, { limits, syntax, mayFold }),
    ...notes,
  ])
  // The file is parsed while the model writes its next call, so that a first edit does not wait for that.
  const syntaxService = await services.loadSyntaxService()
  syntaxService.prefetch(file.path, text.bytes.length, () => fileState.source.text)
  const value = createPageValue(
    call,
    file,
    text.lineCount,
    segments,
    await call.finalizeResult(segments, 'read'),
  )
  // An observation allows `write` to replace the file, which an outline or a missing symbol must not.
  if (segments.some(({ kind }) => kind === 'rows' || kind === 'fold'))
    call.fileSystem.emitObserved(snapshot.target, snapshot.version)
  const isByDefinition = args.outline || args.symbol !== undefined
  return isByDefinition && !call.isCodeMode ? { ...value, omitsWrapper: true } : value
}

async function executeRead(call: ToolCallContext, request: ToolRequest<ReadRequest>): Promise<PageValue> {
  const { session, fileSystem } = call
  const prefetch = prefetches.get(call) ?? startPrefetch(call, request.path)
  const target = await prefetch.target
  try {
    const isCurrent = session.writeCount === prefetch.writeCount
    const snapshot = await (isCurrent ? prefetch.snapshot : fileSystem.read(target))
    return await showFile(call, snapshot, request)
  } catch (error) {
    if (!isTooLargeError(error)) throw error
    const { version } = await fileSystem.stat(target)
    const value = await readLargeFile(call, target, request.args)
    fileSystem.emitObserved(target, version)
    return value
  }
}

export const readHandler: ToolHandler<ReadRequest> = {
  prefetch: (call, { path }) => void prefetches.set(call, startPrefetch(call, path)),
  execute: executeRead,
}

function listReadAccess(target: FsTarget): FileAccesses {
  return { required: createAccesses('read', [target]), possible: [] }
}

async function executeReadSkill(
  call: ToolCallContext,
  { path, args, notes }: ToolRequest<PlainReadRequest>,
): Promise<PageValue> {
  const target = await call.fileSystem.resolve(path)
  await call.subCalls.authorize(listReadAccess(target))
  try {
    const { bytes } = await call.fileSystem.read(target)
    const text = decodeWithPreviousFormat(call.openFiles.findState(target)?.text, bytes, args.encoding)
    const page = new Page(args, getPageLimits(call), { lineCount: text.lineCount }).fill(text)
    const texts = await redactPage(call, target, page, { text, start: page.start })
    const resultLines = [
      ...texts,
      ...page.formatFooter(text.lineCount),
      ...notes.map((note) => formatSegments([note])),
    ]
    return createPlainValue(call, target, { start: page.start, texts }, resultLines, text.lineCount)
  } catch (error) {
    if (!isTooLargeError(error)) throw error
    return readLargeFile(call, target, args)
  }
}

export const readSkillHandler: ToolHandler<PlainReadRequest> = {
  listAccesses: async (call, { path }) => listReadAccess(await call.fileSystem.resolve(path)),
  execute: executeReadSkill,
}
