// Asks the user to approve a change that needs wider sandbox access, and restricts the call to the approved diff.
import { formatApprovalReason } from '../cards/approval.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import { rangeErrors } from '../hashline/errors/error-messages.ts'
import { getCardNotes } from '../hashline/render/segments.ts'
import { buildSyntaxNotes } from '../hashline/render/syntax-notes.ts'
import { RAW_BYTES } from '../hashline/text/codec.ts'
import { type Escalation, requestApproval } from '../host/sandbox.ts'
import { toChangedFiles } from './changed-files.ts'
import type { ToolCallContext } from './tool-call-context.ts'

/** Shows the user `changes` as `changedFiles`, with their syntax notes. Throws a `ToolError` unless they approve `escalation` for them. */
export async function requestEscalation(
  call: ToolCallContext,
  { mode, justification }: Escalation,
  changes: readonly FileChange[],
  changedFiles = toChangedFiles(call, changes),
): Promise<void> {
  // An undo can restore bytes that are not text.
  const textChanges = changes.filter(
    ({ after, hunks }) => hunks.length > 0 && after.text.format.encoding !== RAW_BYTES,
  )
  const segments = await call.withSyntax((syntax) => buildSyntaxNotes(syntax, textChanges, call.shortenPath))
  const reason = formatApprovalReason(mode, justification, changedFiles, getCardNotes(segments))
  const subject = `escalating this operation to "${mode}"`
  return requestApproval(call.session.services.ctx, call.exec, { kind: 'ask', reason }, subject)
}

/** Returns, by file key, the removed and added lines without their positions, which may shift. */
function encodeDiffs(changes: readonly FileChange[]): Map<string, string> {
  return new Map(
    changes.map(({ before, after, hunks }) => {
      const sides = hunks.flatMap((hunk) => [
        before.text.slice(hunk.before.start, hunk.before.end).toString('latin1'),
        after.text.slice(hunk.after.start, hunk.after.end).toString('latin1'),
      ])
      return [before.file.key, JSON.stringify(sides)]
    }),
  )
}

/** Throws a `ToolError` that names the first file whose change differs from the approved one. */
export function assertApproved(approvedChanges: readonly FileChange[], changes: readonly FileChange[]): void {
  const approvedDiffs = encodeDiffs(approvedChanges)
  const diffs = encodeDiffs(changes)
  const file = [...changes, ...approvedChanges]
    .map(({ before }) => before.file)
    .find(({ key }) => diffs.get(key) !== approvedDiffs.get(key))
  if (file) throw Object.assign(rangeErrors.changedDuringApproval(), { path: file.path })
}
