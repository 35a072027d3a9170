export type Warn = (message: string) => void

/** Returns a logger that prints each message once. It uses stderr, as dsh's logger is silent in the headless profile. */
export function createWarningLogger(): Warn {
  const loggedMessages = new Set<string>()
  return (message) => {
    if (!loggedMessages.has(message)) console.warn(`dsh-better-edit: ${message}`)
    loggedMessages.add(message)
  }
}

/** Returns the `code` of a Node, SQLite or dsh error. Their classes cannot all be imported. */
export function getErrorCode(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code ?? '')
}

/** Returns the Win32 error number of an error of dsh's file system, which gives most of them the `code` EIO. */
export function getWin32Code(error: object): unknown {
  return Reflect.get(error, 'win32Code')
}

const MAX_CAUSE_DEPTH = 4

/** Returns `error` followed by its nested causes, or an empty array if it is not an object. */
export function listErrorChain(error: unknown, depth = 0): object[] {
  if (typeof error !== 'object' || error === null || depth > MAX_CAUSE_DEPTH) return []
  return [error, ...listErrorChain(Reflect.get(error, 'cause'), depth + 1)]
}
