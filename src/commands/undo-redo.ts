// The user's undo and redo. Both select entries, plan their reversal, and pass that to the tools' write path.
import { CHANGE_OPTION } from '../cards/undo-command.ts'
import { formatList } from '../hashline/text/format-list.ts'
import { type CommitResult, commitChanges } from '../session/commit.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import type { UndoTransaction } from '../session/undo-log.ts'
import { CommandError } from './command.ts'
import { type FilePlan, planRevert } from './plan-revert.ts'
import type { Outcome } from './report.ts'
import { type Selection, selectCall, selectTurn } from './select-changes.ts'
import { type SkippedFile, UserUndoLog } from './user-undo-log.ts'

const CHANGE_INPUT = new RegExp(`^${CHANGE_OPTION} (\\d+)$`)
const MAX_RELATED_PATH_COUNT = 10

interface Reversal extends CommitResult {
  readonly plans: readonly FilePlan[]
}

async function commitReversal(
  call: ToolCallContext,
  log: UserUndoLog,
  selection: Selection,
  beginTransaction: (writtenPlans: readonly FilePlan[]) => UndoTransaction,
): Promise<Reversal> {
  let plans: readonly FilePlan[] = []
  const result = await commitChanges(call, {}, async () => {
    plans = await planRevert(call, log, selection)
    const writtenPlans = plans.filter(({ change }) => change)
    return {
      verb: 'Reverted',
      changes: writtenPlans.flatMap(({ change }) => change ?? []),
      notes: [],
      beginUserTransaction: () => beginTransaction(writtenPlans),
    }
  })
  return { ...result, plans }
}

/** Returns the feedback of hooks, which is the only text that the write path has for a command that wrote. */
function listHookFeedback({ changes, content }: Reversal): string[] {
  return changes.length > 0 ? content.split('\n').filter(Boolean) : []
}

/** Returns the entries of a plan that no written change accounts for. */
function listSkippedFiles({ file, entries, change, keptCreation }: FilePlan): SkippedFile[] {
  const skippedFiles: SkippedFile[] = []
  if (!change && entries.length > 0) skippedFiles.push({ file, entries, isLeft: false })
  if (keptCreation) skippedFiles.push({ file, entries: [keptCreation.entry], isLeft: true })
  return skippedFiles
}

/** A path may be spelled as the composer inserts a file mention: after `@`, and in quotes if it has a space. */
async function selectByPath(call: ToolCallContext, log: UserUndoLog, input: string): Promise<Selection> {
  const { fileSystem, session } = call
  const literalTarget = await fileSystem.resolve(input)
  const isLiteral = log.listAgentEntries().some(({ file }) => file === literalTarget.targetKey)
  const path = input.replace(/^@(?=.)/, '').replace(/^(["'])(.+)\1$/, '$2')
  return selectTurn(session, log, isLiteral ? literalTarget : await fileSystem.resolve(path))
}

async function selectByInput(call: ToolCallContext, log: UserUndoLog, input: string): Promise<Selection> {
  if (input === '') return selectTurn(call.session, log)
  const changeId = CHANGE_INPUT.exec(input)?.[1]
  return changeId === undefined ? selectByPath(call, log, input) : selectCall(log, Number(changeId))
}

/** Reverts the changes that `input` selects. Returns undefined if it names a call that is already reverted. */
export async function undoChanges(call: ToolCallContext, input: string): Promise<Outcome | undefined> {
  const log = new UserUndoLog(call.session)
  const selection = await selectByInput(call, log, input)
  if (selection.entries.length === 0) return undefined
  const reversal = await commitReversal(call, log, selection, (writtenPlans) =>
    log.beginUndo(
      writtenPlans.flatMap(({ change }) => change ?? []),
      new Map(writtenPlans.map(({ file, entries }) => [file, entries])),
    ),
  )
  const { plans, changeId } = reversal
  log.logSkippedFiles(plans.flatMap(listSkippedFiles), changeId)

  const notes = listHookFeedback(reversal)
  const relatedPaths = formatList(selection.relatedFiles?.map(call.shortenPath) ?? [], MAX_RELATED_PATH_COUNT)
  if (relatedPaths) notes.push(`Not reverted, although the same edit changed them: ${relatedPaths}.`)
  return { subject: selection.subject, plans, notes }
}

/** Takes back the user's latest undo. Throws a `CommandError` if there is none. */
export async function redoChanges(call: ToolCallContext): Promise<Outcome> {
  const log = new UserUndoLog(call.session)
  const undoEntries = log.listLastUndoEntries()
  if (undoEntries.length === 0) throw new CommandError('There is no undo to take back.')
  // The other entries stand for files that the undo did not write.
  const entries = undoEntries.filter(({ state }) => state !== 'created' && state !== 'unrecorded')
  const selection = { entries, subject: 'the last undo' }
  const reversal = await commitReversal(call, log, selection, () => log.beginRedo(entries))
  log.deleteEntries(undoEntries)
  return { subject: selection.subject, plans: reversal.plans, notes: listHookFeedback(reversal) }
}
