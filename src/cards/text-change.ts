import type { Hunk } from '../hashline/span.ts'
import type { ChangedFile, TextPair } from './changed-file.ts'
import { extractFormatChanges } from './format-changes.ts'
import { splitMovedHunks } from './moved-hunks.ts'

/** The change of one file as it was planned. */
export interface TextChange extends TextPair {
  readonly path: string
  readonly hunks: readonly Hunk[]
}

/** Returns the input of `buildFileDiffs` for the `changes` of one call, in the same order. */
export function createChangedFiles(changes: readonly TextChange[]): ChangedFile[] {
  const movedHunks = splitMovedHunks(changes)
  return changes.map((change) => {
    const hunks = change.hunks.flatMap((hunk) => movedHunks.get(hunk) ?? hunk)
    return { ...change, ...extractFormatChanges(change, hunks) }
  })
}
