// Writes the files of one call: all of them or, after a rollback, none.
import type { FsTarget, FsVersion } from '@deepseek-ai/dsh-fs'
import type { ExistenceChange, FileChange } from '../hashline/edit/change.ts'
import { planUndo } from '../hashline/edit/undo.ts'
import { createUndoRecord, type UndoRecord } from '../hashline/edit/undo-record.ts'
import { fileErrors } from '../hashline/errors/error-messages.ts'
import { ToolError, withErrorPath } from '../hashline/errors/tool-error.ts'
import { FileState } from '../hashline/state/file-state.ts'
import { decodeForUndo } from '../hashline/text/decode.ts'
import { ABSENT_VERSION, type FileSnapshot, type FileSystemAdapter } from '../host/file-system-adapter.ts'
import type { SandboxPolicy } from '../host/sandbox.ts'
import type { ToolCallContext } from './tool-call-context.ts'
import type { UndoTransaction } from './undo-log.ts'

const MAX_CONCURRENT_WRITES = 16
const MAX_ROLLBACK_ATTEMPTS = 5

/** The new version of each written file. */
export type WrittenVersions = ReadonlyMap<FileChange, FsVersion>

/** Runs `action` while no other call, in this process or another of the same dsh home, writes these files. */
export function runWithFileLocks<Result>(
  { session, exec }: ToolCallContext,
  fileKeys: readonly string[],
  action: () => Promise<Result>,
): Promise<Result> {
  const { fileMutex, locks } = session.services
  return fileMutex.run(fileKeys, () => locks.writeLocks.runWithLocks(fileKeys, exec.signal, action))
}

/** Returns the file's new version, or undefined if another program changed it after `snapshot`. */
function writeChange(
  fileSystem: FileSystemAdapter,
  snapshot: FileSnapshot,
  { after, existence }: FileChange,
  policy: SandboxPolicy,
): Promise<FsVersion | undefined> {
  if (existence === 'deleted' && fileSystem.canDelete) return fileSystem.delete(snapshot, policy)
  return fileSystem.write(snapshot, after.text, policy)
}

function getRollbackExistence({ existence }: UndoRecord, { after }: FileChange): ExistenceChange | undefined {
  if (existence === 'deleted') return 'created'
  return existence === 'created' && after.text.bytes.length === 0 ? 'deleted' : undefined
}

/**
 * Reverts the change in `record`, keeping later changes to other lines.
 * @returns the change that it wrote, or undefined if the file cannot be rolled back.
 */
export async function rollBackFile(
  { fileSystem, openFiles }: ToolCallContext,
  target: FsTarget,
  record: UndoRecord,
  policy: SandboxPolicy,
): Promise<FileChange | undefined> {
  try {
    for (let attemptCount = 0; attemptCount < MAX_ROLLBACK_ATTEMPTS; attemptCount++) {
      const snapshot = await fileSystem.readIfPresent(target)
      if ((snapshot.version === ABSENT_VERSION) !== (record.existence === 'deleted')) return undefined
      const state = new FileState(openFiles.getFileRef(target), decodeForUndo(record.after, snapshot.bytes))
      const textChange = planUndo(state, record)
      const change = { ...textChange, existence: getRollbackExistence(record, textChange) }
      if (await writeChange(fileSystem, snapshot, change, policy)) return change
    }
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
  }
  return undefined
}

/** Starts no more writes after the first one that fails or finds its file changed. */
async function writeUntilFailure(
  { fileSystem, openFiles }: ToolCallContext,
  changes: readonly FileChange[],
  policy: SandboxPolicy,
): Promise<{ versions: WrittenVersions; errors: unknown[] }> {
  const versions = new Map<FileChange, FsVersion>()
  const errors: unknown[] = []
  const remainingChanges = changes.values()
  let hasFailed = false
  const runWriter = async (): Promise<void> => {
    for (const change of remainingChanges) {
      if (hasFailed) return
      const snapshot = openFiles.getSnapshot(change.before)
      const version = await withErrorPath(change.before.file.path, () =>
        writeChange(fileSystem, snapshot, change, policy),
      ).catch((error: unknown) => void errors.push(error))
      if (version === undefined) hasFailed = true
      else versions.set(change, version)
    }
  }
  await Promise.all(Array.from({ length: Math.min(MAX_CONCURRENT_WRITES, changes.length) }, runWriter))
  return { versions, errors }
}

/**
 * Writes `changes`, each guarded by the version that the call read. On any failure it rolls the written files
 * back and ends `transaction`.
 * @returns undefined if another program changed a file first.
 */
export async function writeFiles(
  call: ToolCallContext,
  changes: readonly FileChange[],
  policy: SandboxPolicy,
  transaction: UndoTransaction,
): Promise<WrittenVersions | undefined> {
  const { versions, errors } = await writeUntilFailure(call, changes, policy)
  if (versions.size === changes.length) return versions

  if (versions.size > 0) call.fileSystem.ignoreCancellation()
  const changedPaths: string[] = []
  for (const change of changes.filter((candidate) => versions.has(candidate))) {
    const { target } = call.openFiles.getSnapshot(change.before)
    const rollback = await rollBackFile(call, target, createUndoRecord(change), policy)
    if (!rollback) changedPaths.push(call.shortenPath(target.displayPath))
  }
  const error = errors.at(-1) as Error | undefined
  if (changedPaths.length > 0) {
    transaction.deferRecovery()
    throw fileErrors.rollbackFailed(error, changedPaths)
  }
  transaction.abort()
  if (error) throw error
  return undefined
}
