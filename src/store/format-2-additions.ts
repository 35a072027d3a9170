// Optional keys and column values that the user's commands add within format 2, so no store needs a migration.
// Users' databases contain them, so none may change.

/** Further keys of the JSON in `changes.trace`. */
export interface UndoJsonAdditions {
  /** Present if a command of the user's deleted the file. */
  readonly deleted?: true
  /** In a sub-agent's entry: the session at the root of its delegation. An entry without a record has only this key. */
  readonly conversation?: string
}

/** Precedes a session's id in `changes.session`, for the entries of the user's commands in that session. */
export const USER_SESSION_PREFIX = 'user:'

/** Precedes the id of a user's entry in `changes.process`. The row is reverted for as long as that entry exists. */
export const UNDONE_MARKER = 'undone by '
