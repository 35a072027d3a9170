import { hash } from 'node:crypto'
import { LineMap } from '../hashline/align/line-map.ts'
import type { EditArguments } from '../hashline/arguments/edit-arguments.ts'
import type { EditContext } from '../hashline/edit/context.ts'
import { planEditRequest } from '../hashline/edit-service.ts'
import { argumentErrors } from '../hashline/errors/error-messages.ts'
import { type FileState, type FileStateRecord, findAnchorSpan } from '../hashline/state/file-state.ts'
import type { AgentSession } from '../session/agent-session.ts'
import { commitChanges, type WritePlan } from '../session/commit.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { type EditTargets, insertsOnlyAtFileEdges, resolveEditTargets } from './edit-targets.ts'
import type { ToolHandler, ToolRequest } from './tool.ts'
import { createChangeValue } from './values.ts'

/** The number of consecutive identical no-op edits at which the edit is refused. */
const MAX_NOOP_COUNT = 3

/** Maps the anchors of other sessions of the group to this session's lines, so that a refusal can show those. */
function createForeignAnchorLocator(
  session: AgentSession,
): NonNullable<EditContext['findForeignAnchorSpan']> {
  const alignments = new Map<string, { foreignState: FileStateRecord; lineMap: LineMap } | undefined>()
  return (fileState, anchor) => {
    const file = session.anchorAllocator.getAllocation(anchor)?.file
    if (!file) return undefined
    const cacheKey = `${file.session}\n${file.key}`
    if (!alignments.has(cacheKey)) {
      const foreignState = session.fileStates.findFileState(file)
      alignments.set(
        cacheKey,
        foreignState && { foreignState, lineMap: new LineMap(foreignState.text, fileState.text) },
      )
    }
    const alignment = alignments.get(cacheKey)
    const foreignSpan = alignment && findAnchorSpan(alignment.foreignState, anchor)
    return foreignSpan && alignment.lineMap.mapLine(foreignSpan.start)
  }
}

/** Whether dsh's own `edit` would accept the file: it was read before the plugin loaded, or needs no read. */
async function isReadRequirementMet(call: ToolCallContext, fileState: FileState): Promise<boolean> {
  const { target, version } = call.openFiles.getSnapshot(fileState)
  const readVersion = await call.fileSystem.queryReadVersion(target)
  if (readVersion === version) fileState.markRead()
  return readVersion === version || readVersion === undefined
}

async function createPlan(
  call: ToolCallContext,
  { args: { items, isLiteral }, notes }: ToolRequest<EditArguments>,
  { namedTarget, otherTargets, alsoInKeys }: EditTargets,
): Promise<WritePlan> {
  const { session, shortenPath, isCodeMode } = call
  const states = await call.openFiles.readFiles([namedTarget, ...otherTargets])
  const [fileState, ...sources] = states as [FileState, ...FileState[]]
  if (!fileState.status.wasRead && insertsOnlyAtFileEdges(items))
    call.redactor.withholdFile(fileState.file.key)
  const hasUnreadOldString = items.some(({ kind }) => kind === 'oldString') && !fileState.status.wasRead
  const request = {
    fileState,
    sources,
    alsoIn: sources.filter(({ file }) => alsoInKeys.has(file.key)),
    anchorAllocator: session.anchorAllocator,
    allowsUnreadOldString: hasUnreadOldString && (await isReadRequirementMet(call, fileState)),
    findForeignAnchorSpan: createForeignAnchorLocator(session),
    isLiteral,
    isCodeMode,
    shortenPath,
  }
  const editPlan = await call.withSyntax((syntax) => planEditRequest({ ...request, syntax }, items))
  await call.redactor.assertTransferKeepsMasks(editPlan, shortenPath)
  return { verb: 'Edited', changes: editPlan.changes, notes, editPlan }
}

async function executeEdit(call: ToolCallContext, request: ToolRequest<EditArguments>): Promise<object> {
  const { session } = call
  const previousNoop = session.lastNoOpEdit
  session.lastNoOpEdit = undefined
  const targets = await resolveEditTargets(call, request)
  await call.subCalls.authorize(targets.accesses)
  const result = await commitChanges(call, request.args, () => createPlan(call, request, targets))

  if (result.changes.length === 0) {
    const signature = hash('sha256', JSON.stringify([targets.namedTarget.targetKey, request.args.items]))
    const count = previousNoop?.signature === signature ? previousNoop.count + 1 : 1
    session.lastNoOpEdit = { signature, count }
    if (count >= MAX_NOOP_COUNT) throw argumentErrors.noopLoop(count)
  }
  return createChangeValue(call, call.openFiles.getFileRef(targets.namedTarget), result)
}

export const editHandler: ToolHandler<EditArguments> = {
  listAccesses: async (call, request) => (await resolveEditTargets(call, request)).accesses,
  execute: executeEdit,
}
