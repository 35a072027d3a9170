// What the Revert button and the undo command agree on. dsh passes only a line to a command, and text back.

/** Precedes the name of a command that another plugin owns. */
export const COMMAND_PREFIX = 'better-edit-'

/** The browser tells our undo command from another plugin's by this text. */
export const UNDO_DESCRIPTION = "Revert the agent's last turn, or one file of it"

/** Precedes the `changeId` of a card in the command's input. */
export const CHANGE_OPTION = '--change'

/** The first line of each result that the button translates. */
export const SUMMARIES = {
  alreadyReverted: 'That change is already reverted.',
  conflict: 'Nothing was changed, because of a conflict.',
  busy: 'The agent is running. Stop it or wait for it, and try again.',
  expired: 'That change has no undo record: the agent reverted it, or it has expired.',
} as const

const LINE_CONFLICT = /^(.*): lines? ([\d, -]+?)(?: and (\d+) more)? changed later\.$/

export interface LineConflict {
  readonly path: string
  /** Line numbers and ranges, as in `3, 7-9`. */
  readonly ranges: string
  readonly hasMoreRanges: boolean
}

/** Returns the line of a result which says that `ranges`, from `formatLineRanges`, changed later. */
export function formatLineConflict(path: string, ranges: string): string {
  return `${path}: ${ranges} changed later.`
}

/** Parses a line that `formatLineConflict` returned. Returns undefined for any other. */
export function parseLineConflict(line: string): LineConflict | undefined {
  const [, path, ranges, moreCount] = LINE_CONFLICT.exec(line) ?? []
  if (path === undefined || ranges === undefined) return undefined
  return { path, ranges, hasMoreRanges: moreCount !== undefined }
}
