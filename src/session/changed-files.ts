import type { ChangedFile } from '../cards/changed-file.ts'
import { createChangedFiles } from '../cards/text-change.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import { shortenPath } from '../host/working-directory.ts'
import type { ToolCallContext } from './tool-call-context.ts'

/**
 * Returns `changes` in the input format of cards. Cards outlive the working directory, so paths are relative to
 * the project.
 */
export function toChangedFiles({ session }: ToolCallContext, changes: readonly FileChange[]): ChangedFile[] {
  return createChangedFiles(
    changes.map(({ before, after, hunks }) => ({
      path: shortenPath(session.agent.session.header.cwd, after.file.path),
      before: before.text,
      after: after.text,
      hunks,
    })),
  )
}
