import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { EscalationArguments } from '../hashline/arguments/edit-arguments.ts'
import { undoErrors } from '../hashline/errors/error-messages.ts'
import { createAdvisoryNote } from '../hashline/render/notes.ts'
import type { Segment } from '../hashline/render/segments.ts'
import { commitChanges, type WritePlan } from '../session/commit.ts'
import type { RevertedFile } from '../session/reverted-files.ts'
import { createAccesses, type FileAccesses } from '../session/sub-calls.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import type { CallEntries } from '../session/undo-log.ts'
import { getEntryTime, type UndoLogEntry } from '../store/tables/changes.ts'
import { hasImpliedPath } from './path.ts'
import type { ToolHandler, ToolRequest } from './tool.ts'
import { hasRecordedBytes, openUndoFiles, planCallUndo } from './undo-plan.ts'
import { createChangeValue } from './values.ts'

/** Returns the undo entries of the conversation's last change of `target`, that file's first. */
function findEntries(call: ToolCallContext, target: FsTarget): CallEntries {
  const { undoLog, agent, services, rolledBackFileKeys, history } = call.session
  // The model intends to revert the interrupted call, not the one before it.
  if (rolledBackFileKeys.has(target.targetKey)) {
    rolledBackFileKeys.clear()
    throw undoErrors.rolledBack()
  }
  const isRootSession = !history.isSubAgent && !history.isBranch
  return undoLog.findLastCallEntries(target.targetKey, {
    includesEndedSessions: isRootSession && !call.openFiles.findState(target)?.lineTable.status.wasEdited,
    isSessionLoaded: (id) => services.ctx.get('agents')?.get(id as typeof agent.id) !== undefined,
  })
}

/** Throws if a tool that keeps no undo record has since changed one of `targets` or, with no path, any file. */
async function assertNoLaterChange(
  call: ToolCallContext,
  entry: UndoLogEntry,
  targets: readonly FsTarget[],
): Promise<void> {
  const keys = new Set(targets.map(({ targetKey }) => targetKey))
  for (const { toolName, paths } of call.session.history.findUnrecordedCalls(getEntryTime(entry))) {
    const changedTargets = await Promise.all(
      paths.map((path) => call.fileSystem.resolve(path).catch(() => undefined)),
    )
    const isSameFile = changedTargets.some(
      (changedTarget) => changedTarget && keys.has(changedTarget.targetKey),
    )
    if (isSameFile || paths.length === 0 || hasImpliedPath(call.exec)) throw undoErrors.otherTool(toolName)
  }
}

interface UndoTargets {
  readonly entries: CallEntries
  /** The file of each entry. */
  readonly targets: readonly FsTarget[]
  readonly accesses: FileAccesses
}

async function resolveTargets(call: ToolCallContext, target: FsTarget): Promise<UndoTargets> {
  const entries = findEntries(call, target)
  const otherTargets = await Promise.all(entries.slice(1).map(({ file }) => call.fileSystem.resolve(file)))
  const targets = [target, ...otherTargets]
  await assertNoLaterChange(call, entries[0], targets)
  const accesses = { required: [], possible: createAccesses('edit', targets) }
  return { entries, targets, accesses }
}

interface UndoPlan extends WritePlan {
  /** The keys of all files of the reverted call, including those that the plan does not have to change. */
  readonly fileKeys: readonly string[]
}

async function createPlan(
  call: ToolCallContext,
  target: FsTarget,
  notes: readonly Segment[],
): Promise<UndoPlan> {
  const { entries, targets, accesses } = await resolveTargets(call, target)
  await call.subCalls.authorize(accesses)
  const files = await openUndoFiles(call, entries, targets)
  if (entries[0].state !== 'done' && files.every((file) => hasRecordedBytes(file, 'before'))) {
    // The process terminated before that call wrote its files, or after an undo had reverted them.
    call.session.undoLog.deleteEntries(entries)
    return createPlan(call, target, notes)
  }
  const plan = await planCallUndo(call, files)
  return { ...plan, notes: [...plan.notes, ...notes], fileKeys: entries.map(({ file }) => file) }
}

function getRevertedFile({ session }: ToolCallContext, fileKey: string): RevertedFile {
  return { fileKey, latestEntryId: session.undoLog.getLatestEntryId(fileKey) }
}

/** An undo with no path targets a whole call, so it never repeats an earlier undo of the step. */
function isAlreadyReverted(call: ToolCallContext, { targetKey }: FsTarget): boolean {
  const { revertedFiles } = call.session
  return !hasImpliedPath(call.exec) && revertedFiles.hasFile(call.position, getRevertedFile(call, targetKey))
}

async function planRepeatedUndo(
  call: ToolCallContext,
  target: FsTarget,
  notes: readonly Segment[],
): Promise<UndoPlan> {
  call.session.revertedFiles.deleteFile(call.position, getRevertedFile(call, target.targetKey))
  const path = call.shortenPath(target.displayPath)
  const note = createAdvisoryNote(
    `${path} is already reverted: an earlier undo of this step reverted that call in all its files.`,
    { kind: 'alreadyRevertedInStep', path },
  )
  return { verb: 'Reverted', changes: [], notes: [note, ...notes], fileKeys: [] }
}

function recordRevertedFiles(call: ToolCallContext, target: FsTarget, fileKeys: readonly string[]): void {
  if (fileKeys.length === 1) return
  for (const fileKey of fileKeys) {
    if (fileKey !== target.targetKey || hasImpliedPath(call.exec))
      call.session.revertedFiles.addFile(call.position, getRevertedFile(call, fileKey))
  }
}

async function executeUndo(
  call: ToolCallContext,
  { path, args, notes }: ToolRequest<EscalationArguments>,
): Promise<object> {
  call.session.lastNoOpEdit = undefined
  const target = await call.fileSystem.resolve(path)
  const planUndo = isAlreadyReverted(call, target) ? planRepeatedUndo : createPlan
  let fileKeys: readonly string[] = []
  const result = await commitChanges(call, args, async () => {
    const plan = await planUndo(call, target, notes)
    fileKeys = plan.fileKeys
    return plan
  })
  recordRevertedFiles(call, target, fileKeys)
  return createChangeValue(call, call.openFiles.getFileRef(target), result)
}

async function listAccesses(
  call: ToolCallContext,
  { path }: ToolRequest<EscalationArguments>,
): Promise<FileAccesses> {
  const target = await call.fileSystem.resolve(path)
  if (isAlreadyReverted(call, target)) return { required: [], possible: [] }
  return (await resolveTargets(call, target)).accesses
}

export const undoHandler: ToolHandler<EscalationArguments> = {
  listAccesses,
  execute: executeUndo,
}
