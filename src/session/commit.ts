// The write path of `edit`, undo and the user's commands: plan, authorize, lock, log, write, and then roll back or commit.
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { EscalationArguments } from '../hashline/arguments/edit-arguments.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import type { EditPlan } from '../hashline/edit/plan.ts'
import { buildResultSegments } from '../hashline/edit-service.ts'
import { rangeErrors } from '../hashline/errors/error-messages.ts'
import { withErrorPath } from '../hashline/errors/tool-error.ts'
import { buildEditNotes } from '../hashline/render/notes.ts'
import type { Segment } from '../hashline/render/segments.ts'
import { RAW_BYTES } from '../hashline/text/codec.ts'
import { NO_VERSION } from '../host/file-system-adapter.ts'
import { getSandboxPolicy, parseEscalation, type SandboxPolicy } from '../host/sandbox.ts'
import type { UndoLogEntry } from '../store/tables/changes.ts'
import { assertApproved, requestEscalation } from './escalation.ts'
import { createAccesses } from './sub-calls.ts'
import type { ToolCallContext } from './tool-call-context.ts'
import type { UndoTransaction } from './undo-log.ts'
import { runWithFileLocks, type WrittenVersions, writeFiles } from './write-files.ts'

const MAX_PLAN_COUNT = 5

/** The changes that a call will write, and the content of its result. */
export interface WritePlan {
  /** The first word of the result. */
  readonly verb: 'Edited' | 'Reverted'
  readonly changes: readonly FileChange[]
  /** The notes that end the result. */
  readonly notes: readonly Segment[]
  /** Set for an edit. It provides the summary lines, and the notes that need a parser. */
  readonly editPlan?: EditPlan
  /** Set for an undo: the entries of the undo log that it reverts. */
  readonly revertedEntries?: readonly UndoLogEntry[]
  /** Of a command of the user's: logs the plan. The model gets no result, so its file states stay as they are. */
  beginUserTransaction?(): UndoTransaction
}

export interface CommitResult {
  readonly changes: readonly FileChange[]
  /** The text for the model. */
  readonly content: string
  /** Identifies the call's new entries in the undo log, if it has any. */
  readonly changeId?: number | undefined
}

/** A plan whose files are written, and whose undo entries are not yet committed. */
interface WrittenPlan {
  readonly plan: WritePlan
  readonly versions: WrittenVersions
  readonly transaction: UndoTransaction
  readonly notes: Promise<readonly Segment[]>
}

/** Reads the call's files and plans. It is called again if another program changes one before the write. */
export type CreatePlan = () => Promise<WritePlan>

/** The latest plan of a call. It bounds the number of plans, and requires new plans to match `approvedChanges`. */
class Planner {
  plan: WritePlan
  approvedChanges: readonly FileChange[] | undefined
  readonly #createPlan: CreatePlan
  #planCount = 1

  constructor(plan: WritePlan, createPlan: CreatePlan) {
    this.plan = plan
    this.#createPlan = createPlan
  }

  async replan(): Promise<void> {
    if (this.#planCount++ === MAX_PLAN_COUNT) throw rangeErrors.concurrentChange(MAX_PLAN_COUNT)
    this.plan = await this.#createPlan()
    if (this.approvedChanges) assertApproved(this.approvedChanges, this.plan.changes)
  }
}

function getTargets({ openFiles }: ToolCallContext, { changes }: WritePlan): FsTarget[] {
  return changes.map(({ before }) => openFiles.getSnapshot(before).target)
}

async function buildNotes(call: ToolCallContext, { editPlan }: WritePlan): Promise<Segment[]> {
  return editPlan ? call.withSyntax((syntax) => buildEditNotes(editPlan, syntax, call.shortenPath)) : []
}

function beginTransaction({ session }: ToolCallContext, plan: WritePlan): UndoTransaction {
  if (plan.beginUserTransaction) return plan.beginUserTransaction()
  if (plan.revertedEntries) return session.undoLog.beginUndo(plan.revertedEntries)
  return session.undoLog.beginChange(plan.changes)
}

async function emitIntents(
  { fileSystem, openFiles }: ToolCallContext,
  { changes }: WritePlan,
): Promise<void> {
  for (const { before, existence } of changes) {
    const { target } = openFiles.getSnapshot(before)
    await withErrorPath(target.displayPath, () =>
      existence === 'deleted' ? fileSystem.emitDeleteIntent(target) : fileSystem.emitEditIntent(target),
    )
  }
}

/**
 * Logs and writes the latest plan, while the caller holds the locks of `lockedKeys`.
 * @returns undefined if a new plan changes nothing, or changes a file that is not locked.
 */
async function logAndWrite(
  call: ToolCallContext,
  planner: Planner,
  lockedKeys: readonly string[],
  policy: SandboxPolicy,
): Promise<WrittenPlan | undefined> {
  for (;;) {
    const { plan } = planner
    const { changes } = plan
    if (changes.length === 0 || !changes.every(({ before }) => lockedKeys.includes(before.file.key)))
      return undefined

    const transaction = beginTransaction(call, plan)
    const writePromise = writeFiles(call, changes, policy, transaction)
    // The worker thread checks the syntax while the files are written.
    const notes = buildNotes(call, plan)
    notes.catch(() => undefined)
    const versions = await writePromise
    if (versions) {
      call.session.writeCount++
      return { plan, versions, transaction, notes }
    }
    await planner.replan()
  }
}

function buildSegments(call: ToolCallContext, plan: WritePlan, writeNotes: readonly Segment[]): Segment[] {
  return buildResultSegments({
    verb: plan.verb,
    changes: plan.changes,
    summaryLines: plan.editPlan?.summaryLines ?? [],
    notes: [...writeNotes, ...plan.notes],
    isCodeMode: call.isCodeMode,
    shortenPath: call.shortenPath,
  })
}

/** Saves the new file states and commits the undo entries in one transaction, and reports the new versions to dsh. */
async function commitWrittenPlan(
  call: ToolCallContext,
  { plan, versions, transaction, notes }: WrittenPlan,
): Promise<CommitResult> {
  if (plan.beginUserTransaction) {
    await call.finalizeResult([], 'change', transaction.commit)
    return { changes: plan.changes, content: '', changeId: transaction.changeId }
  }
  const segments = buildSegments(call, plan, await notes)
  for (const { after } of plan.changes) {
    // The state of restored bytes that are not text is not kept, so the next read asks for an encoding.
    if (after.text.format.encoding !== RAW_BYTES) call.openFiles.setState(after)
    if (!plan.revertedEntries) after.markEdited()
  }
  const content = await call.finalizeResult(segments, 'change', transaction.commit)
  for (const [{ after }, version] of versions) {
    const isWriteAllowed = after.status.wasRead && !after.hasUnshownChanges('afterStep')
    call.fileSystem.emitObserved(
      call.openFiles.getSnapshot(after).target,
      isWriteAllowed ? version : NO_VERSION,
    )
  }
  return { changes: plan.changes, content, changeId: transaction.changeId }
}

/** Writes the plan of `createPlan` to all its files or to none. Throws a `ToolError` if it is refused. */
export async function commitChanges(
  call: ToolCallContext,
  escalationArguments: EscalationArguments,
  createPlan: CreatePlan,
): Promise<CommitResult> {
  const { session, subCalls, fileSystem } = call
  let policy = getSandboxPolicy(session.services.ctx, session.agent)
  const escalation = parseEscalation(policy, escalationArguments)
  const planner = new Planner(await createPlan(), createPlan)

  // The loop repeats only if a new plan changes other files, which need their own authorization and locks.
  while (planner.plan.changes.length > 0) {
    const targets = getTargets(call, planner.plan)
    const fileKeys = targets.map(({ targetKey }) => targetKey)

    for (const target of targets) withErrorPath(target.displayPath, () => fileSystem.assertWritable(target))

    // Guards and approvals may wait for the user, so they come before any lock.
    await subCalls.authorize({ required: createAccesses('edit', targets), possible: [] })
    if (policy && escalation && !planner.approvedChanges) {
      await requestEscalation(call, escalation, planner.plan.changes)
      planner.approvedChanges = planner.plan.changes
      policy = { ...policy, mode: escalation.mode }
    }

    let result: CommitResult | undefined
    let hookFeedback: string[]
    try {
      await subCalls.beginWrite(targets)
      await emitIntents(call, planner.plan)
      const writtenPlan = await runWithFileLocks(call, fileKeys, () =>
        logAndWrite(call, planner, fileKeys, policy),
      )
      if (writtenPlan) result = await commitWrittenPlan(call, writtenPlan)
    } finally {
      hookFeedback = await subCalls.endWrite(targets, result?.changes ?? [])
    }
    if (result) return { ...result, content: [result.content, ...hookFeedback].join('\n') }
  }

  const segments = buildSegments(call, planner.plan, [])
  return { changes: [], content: await call.finalizeResult(segments, 'change') }
}
