// Completes or rolls back a multi-file call after its process terminated or its rollback failed.
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { FileChange } from '../hashline/edit/change.ts'
import { hasMovedLinesOut } from '../hashline/edit/undo-record.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { getSandboxPolicy } from '../host/sandbox.ts'
import { computeDigest, type StoredUndoRecord, type UndoLogEntry } from '../store/tables/changes.ts'
import { createAccesses } from './sub-calls.ts'
import type { ToolCallContext } from './tool-call-context.ts'
import { rollBackFile, runWithFileLocks } from './write-files.ts'

interface InterruptedFile {
  readonly entry: UndoLogEntry
  readonly target: FsTarget
  readonly record: StoredUndoRecord
  /** How the file's bytes compare with the two sides of the logged change. */
  readonly status: 'missing' | 'asBefore' | 'asAfter' | 'changedExternally'
}

async function inspectFile(
  { fileSystem, session }: ToolCallContext,
  entry: UndoLogEntry,
): Promise<InterruptedFile> {
  const target = await fileSystem.resolve(entry.file)
  const record = session.undoLog.loadRecord(entry)
  const file = { entry, target, record }
  if (!(await fileSystem.tryStat(target)))
    return { ...file, status: record.existence === 'deleted' ? 'asAfter' : 'missing' }
  const digest = computeDigest((await fileSystem.read(target)).bytes)
  const [beforeDigest, afterDigest] = record.digests
  if (digest === beforeDigest) return { ...file, status: 'asBefore' }
  return { ...file, status: digest === afterDigest ? 'asAfter' : 'changedExternally' }
}

/** Rolls `files` back and, unless a file needs a retry, resolves the call's `entries`. Returns the written changes. */
async function rollBackCall(
  call: ToolCallContext,
  entries: readonly UndoLogEntry[],
  files: readonly InterruptedFile[],
): Promise<FileChange[]> {
  const { undoLog, services, agent, rolledBackFileKeys } = call.session
  // Another process may have recovered the call while this one waited for the locks.
  if (!undoLog.findInterruptedCalls().some(([firstEntry]) => firstEntry?.call === entries[0]?.call)) return []

  const changes: FileChange[] = []
  const failedFiles: InterruptedFile[] = []
  for (const file of files) {
    const change = await rollBackFile(call, file.target, file.record, getSandboxPolicy(services.ctx, agent))
    if (change) changes.push(change)
    else failedFiles.push(file)
  }
  if (failedFiles.some(({ status }) => status === 'asAfter')) return changes

  // A file whose lines changed externally is not modified. Lines that were moved out of it may now be in no
  // file, so its entry is kept for undo.
  const keptEntries = failedFiles.filter(({ record }) => hasMovedLinesOut(record)).map(({ entry }) => entry)
  const rolledBackEntries = entries.filter((entry) => !keptEntries.includes(entry))
  for (const entry of keptEntries) undoLog.detachEntry(entry)
  for (const { file } of rolledBackEntries) rolledBackFileKeys.add(file)
  undoLog.deleteEntries(rolledBackEntries)
  return changes
}

async function recoverCall(call: ToolCallContext, entries: readonly UndoLogEntry[]): Promise<void> {
  const files = await Promise.all(entries.map((entry) => inspectFile(call, entry)))
  if (files.every(({ entry, status }) => entry.state === 'writing' && status === 'asAfter'))
    return call.session.undoLog.completeEntries(entries)

  const writtenFiles = files.filter(({ status }) => status === 'asAfter' || status === 'changedExternally')
  const targets = writtenFiles.map(({ target }) => target)
  await call.subCalls.authorize({ required: createAccesses('edit', targets), possible: [] })
  let changes: FileChange[] = []
  try {
    await call.subCalls.beginWrite(targets)
    for (const target of targets) await call.fileSystem.emitEditIntent(target)
    const fileKeys = entries.map(({ file }) => file)
    changes = await runWithFileLocks(call, fileKeys, () => rollBackCall(call, entries, writtenFiles))
  } finally {
    await call.subCalls.endWrite(targets, changes)
  }
}

/**
 * Recovers every interrupted call. A call whose files this session may not write is deferred to an authorized
 * session.
 */
export async function recoverInterruptedCalls(call: ToolCallContext): Promise<void> {
  for (const entries of call.session.undoLog.findInterruptedCalls()) {
    try {
      await recoverCall(call, entries)
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
    }
  }
}
