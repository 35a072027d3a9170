// The input and the result of a command of the user's.

export type CommandKind = 'undo' | 'redo'

/** The name under which each command is registered. */
export type CommandNames = Readonly<Record<CommandKind, string>>

/** What dsh passes to a command's handler. */
export interface CommandInvocation {
  readonly commandId: string
  /** The text after the command's name. */
  readonly rawInput: string
  readonly signal: AbortSignal
}

export interface Command extends CommandInvocation {
  readonly kind: CommandKind
  readonly names: CommandNames
}

export interface CommandResult {
  readonly kind: 'success' | 'error'
  readonly text: string
}

/** An expected failure of a command, which has changed no file. Its message is for the user. */
export class CommandError extends Error {}
