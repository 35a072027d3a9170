// A file's key is its real path. On a case-insensitive disk, a rename that changes only letter case gives the same
// file another key. The plugin then keeps the earlier key, so that the file's anchors and undo entries still apply.
import type { FsTarget } from '@deepseek-ai/dsh-fs'

const hostTargets = new WeakMap<FsTarget, FsTarget>()

/** Returns a target for the same file as `hostTarget`, with `previousKey`, its key before the rename. */
export function createAliasTarget(hostTarget: FsTarget, previousKey: string): FsTarget {
  const aliasTarget = { ...hostTarget, targetKey: previousKey as FsTarget['targetKey'] }
  hostTargets.set(aliasTarget, hostTarget)
  return aliasTarget
}

/** Returns the target to pass to dsh. With an earlier key, a write could restore the file's earlier name. */
export function toHostTarget(target: FsTarget): FsTarget {
  return hostTargets.get(target) ?? target
}
