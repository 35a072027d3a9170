// Plans an edit from parsed items and builds its result. Shared by the `edit` tool and the library.

import type { EditItem } from './arguments/edit-item.ts'
import { truncateList } from './card-message.ts'
import type { FileChange } from './edit/change.ts'
import type { EditContext } from './edit/context.ts'
import { type EditPlan, planEdit } from './edit/plan.ts'
import { findUnreadMatchError } from './edit/unread-file.ts'
import { catchToolError, withErrorPath } from './errors/tool-error.ts'
import { buildChangeSegments, type ChangeReport } from './render/edit-result.ts'
import { createCardNote, createPlainNote, type Segment } from './render/segments.ts'
import { assertInCharacterSet } from './text/character-sets.ts'
import { RAW_BYTES } from './text/codec.ts'

export interface EditRequest extends EditContext {
  /** An `old_string` item may change a file that the session has not read. */
  readonly allowsUnreadOldString: boolean
  /** Converts a path to the form that the model is shown. */
  shortenPath(path: string): string
}

function assertCharactersAllowed({ before, after, hunks }: FileChange): void {
  const getNewText = (): string =>
    hunks.map((hunk) => after.text.toString(hunk.after.start, hunk.after.end)).join('')
  withErrorPath(after.file.path, () =>
    assertInCharacterSet(after.text.format.encoding, getNewText, () => before.text.toString()),
  )
}

/** Plans `items`. It changes no state, and throws the `ToolError` that refuses the whole call. */
export function planEditRequest(request: EditRequest, items: readonly EditItem[]): EditPlan {
  const { fileState, alsoIn, allowsUnreadOldString, shortenPath } = request
  const unreadError =
    allowsUnreadOldString || fileState.status.wasRead ? undefined : findUnreadMatchError(fileState, items)
  if (unreadError) {
    // Any other error is reported now, so that one retry is enough.
    const error = catchToolError(() => planEdit(request, items))
    error?.contexts.push(...unreadError.contexts)
    throw error ?? unreadError
  }

  const plan = planEdit(request, items)
  for (const change of plan.changes) assertCharactersAllowed(change)
  const unchangedPaths = [fileState, ...alsoIn]
    .filter((state) => !plan.changes.some(({ before }) => before === state))
    .map(({ file }) => shortenPath(file.path))
  if (alsoIn.length === 0 || unchangedPaths.length === 0) return plan
  return {
    ...plan,
    summaryLines: [
      ...plan.summaryLines,
      createCardNote('plain', `No match in ${unchangedPaths.join(', ')}.`, {
        kind: 'filesWithoutMatch',
        paths: truncateList(unchangedPaths),
      }),
    ],
  }
}

/** Returns the result of an edit or an undo, which may have changed nothing. */
export function buildResultSegments(report: ChangeReport): Segment[] {
  const { verb, changes, notes, shortenPath = (path) => path } = report
  if (changes.length === 0) return [createPlainNote('No changes made.'), ...notes]
  const rawChange = changes.find(({ after }) => after.text.format.encoding === RAW_BYTES)
  if (!rawChange) return buildChangeSegments(report)
  const path = shortenPath(rawChange.after.file.path)
  const text = `${verb} ${path} to its earlier bytes, which are not UTF-8 text.`
  return [createCardNote('plain', text, { kind: 'restoredRawBytes', path }), ...notes]
}
