// Plans the undo of one call. An undo that may have an unintended effect is refused once, and then performed.

import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { type Anchor, hashAcknowledgement } from '../hashline/anchors/anchor.ts'
import { getElement } from '../hashline/arrays.ts'
import type { Cause } from '../hashline/card-message.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import { planUndo } from '../hashline/edit/undo.ts'
import { planRestoration } from '../hashline/edit/undo-restoration.ts'
import { type UndoWarning, undoErrors, undoWarnings } from '../hashline/errors/error-messages.ts'
import { ToolError, withErrorPath } from '../hashline/errors/tool-error.ts'
import { createAdvisoryNote } from '../hashline/render/notes.ts'
import { expandSpan, getSpanLength } from '../hashline/span.ts'
import { FileState } from '../hashline/state/file-state.ts'
import { UTF8 } from '../hashline/text/codec.ts'
import { decodeForUndo, haveSameLineLayout } from '../hashline/text/decode.ts'
import { ABSENT_VERSION, type FileSnapshot } from '../host/file-system-adapter.ts'
import type { WritePlan } from '../session/commit.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import type { CallEntries } from '../session/undo-log.ts'
import { computeDigest, type StoredUndoRecord, type UndoLogEntry } from '../store/tables/changes.ts'

interface LoggedFile {
  readonly entry: UndoLogEntry
  readonly record: StoredUndoRecord
  readonly target: FsTarget
}

export interface UndoFile extends LoggedFile {
  /** Undefined if the file was deleted. */
  readonly fileState: FileState | undefined
}

interface FilePlan extends UndoFile {
  /** Undefined if the file is not modified. */
  readonly change: FileChange | undefined
  /** The reason why the recorded change cannot be reverted exactly. */
  readonly staleError?: ToolError
}

const CONTEXT_LINE_COUNT = 2
const MAX_FILES_DESCRIBED = 4

/** Opens a file with the line layout that it had after the change of `record`. */
function openForUndo(
  { openFiles }: ToolCallContext,
  snapshot: FileSnapshot,
  { after }: StoredUndoRecord,
): FileState {
  const fileState = openFiles.openFile(snapshot, {
    decode: (previous, bytes) => decodeForUndo(after, bytes, previous),
  })
  if (haveSameLineLayout(fileState.text.format, after.format)) return fileState
  const text = decodeForUndo(after, snapshot.bytes, fileState.text)
  return text.hasSameFormat(fileState.text)
    ? fileState
    : openFiles.setState(FileState.rebase(fileState, text))
}

/** Loads the record of each of `entries`, and opens its file in `targets` unless that was deleted. */
export async function openUndoFiles(
  call: ToolCallContext,
  entries: CallEntries,
  targets: readonly FsTarget[],
): Promise<UndoFile[]> {
  const files = entries.map(
    (entry, index): LoggedFile => ({
      entry,
      record: call.session.undoLog.loadRecord(entry),
      target: getElement(targets, index),
    }),
  )
  const infos = await Promise.all(
    targets.map((target) => withErrorPath(target.displayPath, () => call.fileSystem.tryStat(target))),
  )
  const existingTargets = targets.filter((_, index) => infos[index] !== undefined)
  const fileStates = await call.openFiles.readFiles(existingTargets, (snapshot) =>
    openForUndo(call, snapshot, getElement(files, targets.indexOf(snapshot.target)).record),
  )
  return files.map((file) => ({ ...file, fileState: fileStates[existingTargets.indexOf(file.target)] }))
}

/** Returns true if the file has the bytes that it had on that `side` of the recorded change. */
export function hasRecordedBytes({ fileState, record }: UndoFile, side: 'before' | 'after'): boolean {
  const [beforeDigest, afterDigest] = record.digests
  const digest = side === 'before' ? beforeDigest : afterDigest
  return fileState !== undefined && computeDigest(fileState.text.bytes) === digest
}

/** A deleted file is created again only for removed text, and not for the scattered lines of a multi-file rename. */
function planDeletedFile(call: ToolCallContext, file: UndoFile, fileCount: number): FilePlan {
  const { target, record } = file
  const hasTextToRestore = record.metadata.hunks.some(
    ({ before, kind }) =>
      getSpanLength(before) > 0 && kind !== 'ending' && (kind !== 'replaceAll' || fileCount === 1),
  )
  const staleError = undoErrors.fileDeleted()
  if (!hasTextToRestore) return { ...file, change: undefined, staleError }
  const snapshot = { target, bytes: Buffer.alloc(0), version: ABSENT_VERSION }
  const change = planRestoration(call.openFiles.openFile(snapshot, { encoding: UTF8 }), record)
  return { ...file, change, staleError }
}

async function planExistingFile(
  call: ToolCallContext,
  file: UndoFile,
  fileState: FileState,
): Promise<FilePlan> {
  const { entry, record } = file
  const { anchorAllocator, id } = call.session
  const isOwnChange = entry.session === id
  const options = {
    mayRestoreAnchor: (anchor: Anchor) =>
      isOwnChange && anchorAllocator.isAllocatedTo(fileState.file, anchor),
    // The stored flags record what that session had been shown, and apply only until its context is rewritten.
    restoresFlags: isOwnChange && record.generation === call.position.generation,
  }
  try {
    const change = await call.withSyntax((syntax) => planUndo(fileState, record, { ...options, syntax }))
    return { ...file, change }
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== 'E_UNDO_STALE') throw error
    const change = hasRecordedBytes(file, 'before') ? undefined : planRestoration(fileState, record)
    const isUnchanged = change?.after.text.bytes.equals(fileState.text.bytes)
    return { ...file, change: isUnchanged ? undefined : change, staleError: error }
  }
}

/** Returns the reasons why the recorded call may not be the change that the model intends to revert. */
function listOwnerWarnings(call: ToolCallContext, files: readonly UndoFile[]): UndoWarning[] {
  const { undoLog, id, history } = call.session
  const warnings: UndoWarning[] = []
  const sharedFile = files.find(({ entry }) => undoLog.hasLaterChangeInGroup(entry))
  if (sharedFile) warnings.push(undoWarnings.otherAgent(call.shortenPath(sharedFile.target.displayPath)))
  const isOtherConversation = getElement(files, 0).entry.session !== id && !history.isBranch
  if (isOtherConversation && !files.every((file) => hasRecordedBytes(file, 'after')))
    warnings.push(undoWarnings.otherSession())
  return warnings
}

function describeRestoration(call: ToolCallContext, { target, fileState, change }: FilePlan): UndoWarning {
  const path = call.shortenPath(target.displayPath)
  if (!fileState) return change ? undoWarnings.createsFile(path) : undoWarnings.skipsFile(path)
  const spans = change?.hunks.map(({ before }) => before).filter((span) => getSpanLength(span) > 0) ?? []
  return undoWarnings.replacesLines(path, spans)
}

/** Identifies the recorded call and the current bytes of its files, whichever of them the undo names. */
function hashUndoAcknowledgement(plans: readonly FilePlan[]): number {
  const parts = plans.map(
    ({ entry, fileState }) => `${entry.id} ${fileState && computeDigest(fileState.text.bytes)}`,
  )
  return hashAcknowledgement('undo', Buffer.from(parts.sort().join()))
}

function attributeToFile(error: ToolError, path: string): void {
  error.message = `In ${path}: ${error.message}`
  error.causes = [{ kind: 'inFile', path, messages: error.causes }]
}

function addWarnings(
  error: ToolError,
  leading: readonly UndoWarning[],
  trailing: readonly UndoWarning[],
): void {
  const getText = ({ text }: UndoWarning): string => text
  const getCause = ({ cause }: UndoWarning): Cause => cause
  error.message = [...leading.map(getText), error.message, ...trailing.map(getText)].join(' ')
  error.causes = [...leading.map(getCause), ...error.causes, ...trailing.map(getCause)]
}

/** Throws E_UNDO_STALE, with the lines that the undo would replace, unless the model has received that refusal. */
function assertAcknowledged(
  call: ToolCallContext,
  plans: readonly FilePlan[],
  ownerWarnings: readonly UndoWarning[],
): void {
  const stalePlans = plans.filter(({ staleError }) => staleError !== undefined)
  const changes = plans.flatMap(({ change }) => change ?? [])
  const acknowledgement = hashUndoAcknowledgement(plans)
  if (changes.some(({ before }) => before.lineTable.isAcknowledged(acknowledgement))) {
    // The files return to these bytes if the restoration is reverted, and the undo must then be refused again.
    for (const { after } of changes) after.lineTable.deleteAcknowledgement(acknowledgement)
    return
  }
  const [firstStalePlan] = stalePlans
  const error = firstStalePlan?.staleError ?? undoErrors.unconfirmed()
  const descriptions = stalePlans.slice(0, MAX_FILES_DESCRIBED).map((plan) => describeRestoration(call, plan))
  if (stalePlans.length > MAX_FILES_DESCRIBED)
    descriptions.push(undoWarnings.moreFiles(stalePlans.length - MAX_FILES_DESCRIBED))
  // Rows without a path are those of the named file, so the refusal must not have another file as its subject.
  const isOtherFile = firstStalePlan !== undefined && firstStalePlan !== plans[0]
  const otherPath = isOtherFile ? call.shortenPath(firstStalePlan.target.displayPath) : undefined
  for (const variant of [error, error.quote?.fallback ?? []].flat()) {
    if (otherPath !== undefined) attributeToFile(variant, otherPath)
    addWarnings(variant, ownerWarnings, descriptions)
    variant.path = undefined
  }
  error.contexts = plans.flatMap(({ change, staleError, fileState }) => {
    if (!change) return []
    const showsRows = fileState !== undefined && (staleError !== undefined || ownerWarnings.length > 0)
    const spans = showsRows ? change.hunks.map(({ before }) => expandSpan(before, CONTEXT_LINE_COUNT)) : []
    return { fileKey: change.before.file.key, spans, acknowledgement }
  })
  throw error
}

/** Returns the plan for a call of which no file can be changed. Throws E_NOT_FOUND if all of them were deleted. */
async function planNoChange(call: ToolCallContext, files: readonly UndoFile[]): Promise<WritePlan> {
  const { undoLog, id } = call.session
  if (files.every(({ fileState }) => !fileState)) await call.fileSystem.stat(getElement(files, 0).target)
  undoLog.deleteEntries(files.map(({ entry }) => entry).filter(({ session }) => session === id))
  const notes = [
    createAdvisoryNote('That change was already reverted externally.', { kind: 'alreadyRevertedExternally' }),
  ]
  return { verb: 'Reverted', changes: [], notes }
}

/**
 * Returns the plan that reverts the call of `files`. If any of them is stale, the plan is logged as a new change and
 * keeps the call's entries, so that neither the replaced text nor the restored text can be lost.
 */
export async function planCallUndo(call: ToolCallContext, files: readonly UndoFile[]): Promise<WritePlan> {
  const plans: FilePlan[] = []
  for (const file of files) {
    const { fileState, target } = file
    const plan = await withErrorPath(target.displayPath, async () =>
      fileState ? planExistingFile(call, file, fileState) : planDeletedFile(call, file, files.length),
    )
    plans.push(plan)
  }
  const changes = plans.flatMap(({ change }) => change ?? [])
  if (changes.length === 0) return planNoChange(call, files)

  const isStale = plans.some(({ staleError }) => staleError !== undefined)
  const ownerWarnings = listOwnerWarnings(call, files)
  if (isStale || ownerWarnings.length > 0) assertAcknowledged(call, plans, ownerWarnings)

  const { id, history } = call.session
  const notes = []
  if (getElement(files, 0).entry.session !== id && !history.isBranch)
    notes.push(
      createAdvisoryNote('That change was made by an earlier session.', { kind: 'revertedEarlierSession' }),
    )
  if (!isStale) return { verb: 'Reverted', changes, notes, revertedEntries: files.map(({ entry }) => entry) }
  notes.push(
    createAdvisoryNote('The previous text is restored. Another undo reverts this restoration.', {
      kind: 'restoredPreviousText',
    }),
  )
  return { verb: 'Reverted', changes, notes }
}
