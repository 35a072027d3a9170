// What the card and the approval request of a `write` show.
import { buildChangeMeta } from '../cards/change-meta.ts'
import type { ChangedFile } from '../cards/changed-file.ts'
import type { ChangeMeta } from '../cards/meta.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { redactChangedFiles } from './card-redaction.ts'
import type { PreparedWrite } from './write.ts'

/** The meta of dsh's `write` has its own `diffs`. */
export type WriteCard = Omit<ChangeMeta, 'diffs'>

/** If `write` has no old text, its diff starts from an empty file, and a remark gives the reason. */
export function addCreationRemarks(
  changedFiles: ChangedFile[],
  { oldText, previousVersion }: PreparedWrite,
): ChangedFile[] {
  if (oldText) return changedFiles
  const remarks = [previousVersion === undefined ? 'new file' : 'previous content not shown']
  return changedFiles.map((file) => ({ ...file, remarks }))
}

/** Returns the card of `write`, which made `change`. Call it after `finalizeResult`. */
export async function buildWriteCard(
  call: ToolCallContext,
  write: PreparedWrite,
  change: FileChange,
): Promise<WriteCard> {
  const changedFiles = addCreationRemarks(await redactChangedFiles(call, [change]), write)
  const { diffs: _diffs, ...card } = buildChangeMeta(changedFiles, call.resultSegments)
  return card
}
