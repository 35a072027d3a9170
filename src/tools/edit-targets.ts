// Finds the files that an `edit` call involves.
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { FileRef } from '../hashline/anchors/anchor-allocator.ts'
import type { EditArguments } from '../hashline/arguments/edit-arguments.ts'
import { anchorErrors, argumentErrors } from '../hashline/errors/error-messages.ts'
import { withErrorPath } from '../hashline/errors/tool-error.ts'
import { findGuardCheck } from '../host/compatibility.ts'
import { isUnderAutoReview } from '../host/guards.ts'
import { createAccesses, type FileAccesses } from '../session/sub-calls.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { findAnchorFile, hasImpliedPath } from './path.ts'
import type { ToolRequest } from './tool.ts'

const MAX_ALSO_IN_COUNT = 200

export interface EditTargets {
  readonly namedTarget: FsTarget
  /** The files of `also_in`, and those that lines are moved or copied from. */
  readonly otherTargets: readonly FsTarget[]
  readonly alsoInKeys: ReadonlySet<string>
  readonly accesses: FileAccesses
}

/** Whether all of `items` are `append` or `prepend`, which do not depend on the file's text. */
export function insertsOnlyAtFileEdges(items: EditArguments['items']): boolean {
  return items.every((item) => item.kind === 'insert' && item.destination.anchor === undefined)
}

async function resolveSource({ fileSystem }: ToolCallContext, file: FileRef): Promise<FsTarget> {
  const target = await fileSystem.resolve(file.path)
  // The path may be a symbolic link that now resolves to another file.
  return target.targetKey === file.key ? target : fileSystem.resolve(file.key)
}

function listAccesses(
  { session, openFiles }: ToolCallContext,
  targets: readonly FsTarget[],
  {
    writableKeys,
    searchedKeys,
    sourceKeys,
  }: Record<'writableKeys' | 'searchedKeys' | 'sourceKeys', ReadonlySet<string>>,
): FileAccesses {
  const unshownTargets = targets.filter((target) => !openFiles.findState(target))
  const canRead = session.mayRead && findGuardCheck(session.services.ctx) !== undefined
  if (!canRead && unshownTargets.length > 0) throw anchorErrors.fileNotRead()
  // Moving or copying lines from a file is a read access, as is searching a file that was never shown.
  const readTargets = targets.filter(
    (target) =>
      sourceKeys.has(target.targetKey) ||
      (searchedKeys.has(target.targetKey) && unshownTargets.includes(target)),
  )
  return {
    required: createAccesses('read', canRead ? readTargets : []),
    possible: createAccesses(
      'edit',
      targets.filter(({ targetKey }) => writableKeys.has(targetKey)),
    ),
  }
}

/** Resolves the files of `request` without opening them. */
export async function resolveEditTargets(
  call: ToolCallContext,
  { path, args: { items, alsoInPaths } }: ToolRequest<EditArguments>,
): Promise<EditTargets> {
  const { session, fileSystem } = call
  if (alsoInPaths.length > MAX_ALSO_IN_COUNT)
    throw argumentErrors.tooManyFiles(alsoInPaths.length, MAX_ALSO_IN_COUNT)
  const namedTarget = await fileSystem.resolve(path)
  // Auto review has not evaluated a path that the model omitted, so that file gets a sub-call like the others.
  if (!hasImpliedPath(call.exec) || !isUnderAutoReview(session.services.ctx, session.agent))
    call.subCalls.setNamedFile(namedTarget)

  const targetsByKey = new Map<string, FsTarget>([[namedTarget.targetKey, namedTarget]])
  const alsoInTargets = await Promise.all(
    alsoInPaths.map((alsoInPath) => withErrorPath(alsoInPath, () => fileSystem.resolve(alsoInPath))),
  )
  for (const target of alsoInTargets)
    if (!targetsByKey.has(target.targetKey)) targetsByKey.set(target.targetKey, target)
  const writableKeys = new Set(targetsByKey.keys())
  const alsoInKeys = new Set(targetsByKey.keys().drop(1))
  const searchedKeys = new Set(insertsOnlyAtFileEdges(items) ? [] : writableKeys)
  const sourceKeys = new Set<string>()

  for (const item of items) {
    if (item.kind !== 'moveOrCopy') continue
    const file = findAnchorFile(session, item.from)
    if (file?.session !== session.id || file.key === namedTarget.targetKey) continue
    const target = await withErrorPath(file.path, () => resolveSource(call, file))
    if (!targetsByKey.has(target.targetKey)) targetsByKey.set(target.targetKey, target)
    sourceKeys.add(target.targetKey)
    if (item.operation === 'move') writableKeys.add(target.targetKey)
  }

  const targets = [...targetsByKey.values()]
  return {
    namedTarget,
    otherTargets: targets.slice(1),
    alsoInKeys,
    accesses: listAccesses(call, targets, { writableKeys, searchedKeys, sourceKeys }),
  }
}
