export interface Source {
  /** Relative to the workspace, with forward slashes. */
  readonly path: string
  readonly text: string
}

/** A file of a task's workspace, with its initial and its expected content. */
export interface TaskFile {
  readonly path: string
  readonly before: string
  readonly after: string
}

/** Replacing the characters in [`start`, `end`) with `buggyText` injects the bug. */
export interface Bug {
  readonly start: number
  readonly end: number
  readonly buggyText: string
  /** Specifies the fix uniquely, without a line number, because only one arm shows line numbers by default. */
  readonly description: string
}

export function injectBug(text: string, { start, end, buggyText }: Bug): string {
  return text.slice(0, start) + buggyText + text.slice(end)
}

/** Returns the line that contains `offset`, without its ending. */
export function getLineAtOffset(text: string, offset: number): string {
  const end = text.indexOf('\n', offset)
  return text.slice(text.lastIndexOf('\n', offset - 1) + 1, end < 0 ? undefined : end)
}

export function occursOnce(text: string, substring: string): boolean {
  const firstOffset = text.indexOf(substring)
  return firstOffset >= 0 && firstOffset === text.lastIndexOf(substring)
}
