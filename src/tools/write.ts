// The steps around a `write`: checks, encoding and the undo record before it, and anchors for its result after it.
import type { FsTarget, FsVersion } from '@deepseek-ai/dsh-fs'
import { isRecord } from '../hashline/arguments/parse-arguments.ts'
import { parseWriteOptions, type WriteOptions } from '../hashline/arguments/write-arguments.ts'
import { type FileChange, planOverwrite } from '../hashline/edit/change.ts'
import { validateReplacementText } from '../hashline/edit/validate-text.ts'
import { fileErrors, rangeErrors } from '../hashline/errors/error-messages.ts'
import { Refusal } from '../hashline/errors/refusal.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { findOverwriteMistakes } from '../hashline/render/mistakes.ts'
import { createAdvisoryNote } from '../hashline/render/notes.ts'
import { getCardNotes, type Segment } from '../hashline/render/segments.ts'
import { buildSyntaxNotes } from '../hashline/render/syntax-notes.ts'
import { expandSpan } from '../hashline/span.ts'
import { FileState, type FileStateRecord, findChangedSpans } from '../hashline/state/file-state.ts'
import { isTextShown } from '../hashline/state/line-flags.ts'
import { RAW_BYTES, UTF8 } from '../hashline/text/codec.ts'
import { encodeOverwrite } from '../hashline/text/overwrite-text.ts'
import { MAX_BYTES, Text } from '../hashline/text/text.ts'
import { isLockedFileError } from '../host/file-errors.ts'
import { NO_VERSION } from '../host/file-system-adapter.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import type { UndoTransaction } from '../session/undo-log.ts'

interface WriteArguments extends WriteOptions {
  readonly path: string
  readonly content: string
}

/** A link to a URL anywhere in a path, or a link that ends the path and has a file name as its label. */
const MARKDOWN_LINK_PATTERN = /\[([^[\]]+)\]\(\w+:\/\/[^()]*\)|\[([^[\]]+\.\w+)\]\([^()]+\)$/

interface ExistingFile {
  /** Undefined if there is no file, and `NO_VERSION` if that is not known. */
  readonly version: FsVersion | undefined
  /** If the file is text within the size limits. */
  readonly state?: FileState | undefined
  /** If the file is within the size limits, but not text. It is used only for undo. */
  readonly rawState?: FileState | undefined
}

/** A `write` that has passed our checks, and has yet to be performed. */
export interface PreparedWrite {
  readonly target: FsTarget
  readonly previousVersion: FsVersion | undefined
  /** Undefined if there is no file, or it exceeds the size limits. */
  readonly oldText: Text | undefined
  readonly encoding: string
  readonly bytes: Buffer
  /** Undefined if `bytes` exceeds the size limits, which is allowed only for UTF-8. */
  readonly text: Text | undefined
  /** Undefined if `text` is undefined. If `oldText` is undefined, the change starts from an empty file. */
  readonly change: FileChange | undefined
  readonly transaction: UndoTransaction | undefined
  /** The advisory notes of the result. */
  readonly notes: readonly Segment[]
}

function ignoreToolError(error: unknown): undefined {
  if (!(error instanceof ToolError)) throw error
}

function tryCreate<Value>(create: () => Value): Value | undefined {
  try {
    return create()
  } catch (error) {
    return ignoreToolError(error)
  }
}

async function openExistingFile(call: ToolCallContext, target: FsTarget): Promise<ExistingFile> {
  const { fileSystem, openFiles } = call
  let version: FsVersion | undefined = NO_VERSION
  try {
    const info = await fileSystem.tryStat(target)
    version = info?.version
    if (info?.type !== 'file') return { version }
    const snapshot = await fileSystem.read(target, MAX_BYTES, info)
    const state = tryCreate(() => openFiles.openFile(snapshot))
    if (state) return { version, state }
    const rawText = new Text(snapshot.bytes, { encoding: RAW_BYTES, bomLength: 0, usesBareCr: false })
    const rawState = new FileState(openFiles.getFileRef(target), rawText)
    return { version, rawState: rawState.advanceToPosition(call.position, () => undefined) }
  } catch (error) {
    // The lock may be released before the write, which would then replace text that was never checked.
    if (isLockedFileError(error)) throw error
    return ignoreToolError(error) ?? { version }
  }
}

function validateContent(
  call: ToolCallContext,
  state: FileState | undefined,
  content: string,
  text: Text | undefined,
): void {
  // The lines that the file already has at its start and its end need no check.
  const region = text && state?.text.findChangedRegion(text)
  validateReplacementText(
    {
      text: text && region ? text.toString(region.after.start, region.after.end) : content,
      fileState: state,
      path: call.path,
      replacedSpan: region?.before ?? { start: 0, end: 0 },
    },
    call.session.anchorAllocator,
  )
}

function assertNoUnshownChanges(call: ToolCallContext, state: FileState): void {
  // A program has the results of its earlier calls; a model wrote all the calls of a step before receiving
  // their results.
  if (!state.hasUnshownChanges(call.isCodeMode ? 'afterStep' : 'duringStep')) return
  const spans = findChangedSpans(state).map((span) => expandSpan(span, 1))
  const isExternal = state.hasUnshownChanges('afterStep')
  throw rangeErrors.overwrite({ isExternal, wasRead: state.status.wasRead }).withContext(state, spans)
}

/**
 * Reports to dsh that `write` may replace this version, if the session has read the file and was shown every
 * later change.
 */
function renewObservation(
  { openFiles, fileSystem }: ToolCallContext,
  state: FileStateRecord | undefined,
): void {
  if (!(state instanceof FileState) || !state.status.wasRead || state.hasUnshownChanges('afterStep')) return
  const { target, version } = openFiles.getSnapshot(state)
  for (let lineIndex = 0; lineIndex < state.text.lineCount; lineIndex++) {
    if (!isTextShown(state.lineTable.getFlags(lineIndex, 'afterStep'))) continue
    fileSystem.emitObserved(target, version)
    return
  }
}

function assertNotMarkdownLink(path: string): void {
  if (MARKDOWN_LINK_PATTERN.test(path))
    throw fileErrors.markdownLinkPath(path.replace(MARKDOWN_LINK_PATTERN, '$1$2'))
}

/** Returns undefined for UTF-8 that exceeds the size limits, which dsh still writes. */
function parseNewText(bytes: Buffer, encoding: string): Text | undefined {
  const parse = (): Text => {
    if (bytes.length > MAX_BYTES) throw fileErrors.tooLarge()
    return Text.parse(bytes, encoding, { allowsNul: true })
  }
  return encoding === UTF8 ? tryCreate(parse) : parse()
}

/** Returns a state for a file that has no previous text. It does not affect the call's open files. */
function createEmptyState({ openFiles }: ToolCallContext, target: FsTarget): FileState {
  return new FileState(openFiles.getFileRef(target), Text.parse(Buffer.alloc(0)))
}

function listFormatNotes(oldText: Text, bytes: Buffer, encoding: string): Segment[] {
  const { encoding: oldEncoding, bomLength } = oldText.format
  if (encoding !== oldEncoding) {
    const text = `The file was converted from ${oldEncoding} to ${encoding}.`
    return [createAdvisoryNote(text, { kind: 'convertedEncoding', from: oldEncoding, to: encoding })]
  }
  if (!bytes.equals(oldText.bytes) || (bomLength === 0 && !oldText.hasCr)) return []
  const text = 'The file is unchanged: write keeps its BOM and line endings. To convert them, use the shell.'
  return [createAdvisoryNote(text, { kind: 'formatKept' })]
}

async function listSimilarPathNotes({ fileSystem }: ToolCallContext, target: FsTarget): Promise<Segment[]> {
  const similarPaths = await fileSystem.findSimilarPaths(target)
  return similarPaths.map((path) =>
    createAdvisoryNote(`A file with a similar name already exists: ${JSON.stringify(path)}.`, {
      kind: 'similarFileExists',
      path,
    }),
  )
}

async function checkAndLog(
  call: ToolCallContext,
  target: FsTarget,
  args: WriteArguments,
): Promise<PreparedWrite> {
  // dsh's `write` opens the old file to compute its diff.
  call.fileSystem.assertNotOpenDatabase(target)
  const { version, state, rawState } = await openExistingFile(call, target)
  if (version === undefined) assertNotMarkdownLink(args.path)
  else call.fileSystem.assertWritable(target)
  // The file was text when it was shown, so it has changed, and no row can show how.
  if (!state && version !== undefined && call.openFiles.findState(target)?.lineTable.status.wasShown)
    throw fileErrors.unreadableAfterExternalChange()

  const encoding = args.encoding ?? state?.text.format.encoding ?? UTF8
  const bytes = encodeOverwrite(args.content, encoding, state?.text)
  const text = parseNewText(bytes, encoding)
  if (!args.isLiteral) validateContent(call, state, args.content, text)
  if (state?.status.wasShown) assertNoUnshownChanges(call, state)
  // dsh compares modification times, so it would refuse a file that was saved with identical bytes.
  renewObservation(call, state)
  if (version === undefined) call.writeIntent = { kind: 'createIfAbsent' }
  else if (version !== NO_VERSION) call.writeIntent = { kind: 'replaceIfVersion', version }

  const notes = state ? listFormatNotes(state.text, bytes, encoding) : []
  if (version === undefined) notes.push(...(await listSimilarPathNotes(call, target)))
  const previousState = state ?? rawState
  const oldText = previousState?.text
  const change = text && planOverwrite(previousState ?? createEmptyState(call, target), text)
  const isUndoable = change && oldText && !oldText.bytes.equals(bytes)
  const transaction = isUndoable ? call.session.undoLog.beginChange([change]) : undefined
  return { target, previousVersion: version, oldText, encoding, bytes, text, change, transaction, notes }
}

/**
 * Checks a `write`, and logs it for undo. Throws a `Refusal` if it must not run.
 * @returns undefined for an invalid path or argument, which dsh refuses with its own message.
 */
export async function prepareWrite(call: ToolCallContext): Promise<PreparedWrite | undefined> {
  const args = isRecord(call.exec.arguments) ? call.exec.arguments : {}
  const { file_path: path, content } = args
  if (typeof path !== 'string' || typeof content !== 'string') return undefined
  const target = await call.fileSystem.resolve(path).catch(ignoreToolError)
  if (!target) return undefined
  call.path = path
  try {
    return await call.runInOrder({ isWrite: true }, () =>
      checkAndLog(call, target, { ...parseWriteOptions(args), path, content }),
    )
  } catch (error) {
    // After a refusal that showed the file's changes, dsh must not require a read as well.
    if (error instanceof Refusal && error.code === 'E_STALE_RANGE')
      renewObservation(call, call.openFiles.findState(target))
    throw error
  }
}

function appendBarrier(
  { session }: ToolCallContext,
  { target, previousVersion, change }: PreparedWrite,
): void {
  if (previousVersion === undefined) session.undoLog.appendBarrier(target.targetKey, 'created', change)
  else session.undoLog.appendBarrier(target.targetKey, 'unrecorded')
}

/** Ends a `write` that failed. A cancelled `write` may still have been performed. */
export function abortWrite(call: ToolCallContext, write: PreparedWrite): Promise<void> {
  return call.runInOrder({ isWrite: false }, async () => {
    if (!call.exec.signal.aborted) return write.transaction?.abort()
    call.fileSystem.ignoreCancellation()
    const info = await call.fileSystem.tryStat(write.target)
    if (info?.version === write.previousVersion) return write.transaction?.abort()
    // The undo entry stays unresolved, and a later undo compares the file with it.
    call.session.writeCount++
    if (!write.change || !write.oldText) appendBarrier(call, write)
  })
}

async function buildWriteSegments(call: ToolCallContext, change: FileChange): Promise<Segment[]> {
  const { after } = change
  const notes = await call.withSyntax((syntax) =>
    change.hunks.length > 0 ? buildSyntaxNotes(syntax, [change]) : [],
  )
  // A program need not print the result, so it must not mark rows as shown.
  if (call.isCodeMode) return getCardNotes(notes)
  return [
    { kind: 'new', fileState: after, start: 0, end: after.text.lineCount, text: '' },
    ...findOverwriteMistakes(change),
    ...notes,
  ]
}

/** Ends a `write` that was performed. Resolves to the text that is added to its result. */
export function commitWrite(call: ToolCallContext, write: PreparedWrite): Promise<string> {
  const { session, openFiles } = call
  const { target, text, transaction } = write
  return call.runInOrder({ isWrite: false }, async () => {
    session.writeCount++
    session.observedFileKeys.add(target.targetKey)
    if (!write.change || !write.oldText) appendBarrier(call, write)
    if (!text) return ''
    // With no previous text, the lines that the session recorded are those of an empty file.
    const emptySnapshot = { target, bytes: Buffer.alloc(0), version: NO_VERSION }
    const change =
      write.change && write.oldText
        ? write.change
        : planOverwrite(openFiles.openFile(emptySnapshot, { encoding: UTF8 }), text)
    const segments = [...(await buildWriteSegments(call, change)), ...write.notes]
    openFiles.setState(change.after).markExternalChangeReported()
    return call.finalizeResult(segments, 'change', transaction?.commit)
  })
}
