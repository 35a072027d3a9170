// An external change to a file, applied during a session.
import { getLineAtOffset, occursOnce } from './bug.ts'

export interface ExternalChange {
  /** The buggy line. The change is applied once a tool result has shown it. */
  readonly trigger: string
  /** A unique line above the bug, with its ending. */
  readonly insertionPoint: string
}

const HEADER = '// Maintained by the rendering team.\n// Changes need a review.\n'
const INSERTED_COMMENT = '// TODO: cover this with a test.\n'
const MAX_LINE_DISTANCE = 5

/** `offset` is the offset of the bug in `buggyText`. */
export function planExternalChange(buggyText: string, offset: number): ExternalChange | undefined {
  const trigger = getLineAtOffset(buggyText, offset).trim()
  const precedingLines = buggyText
    .slice(0, offset)
    .split('\n')
    .slice(-MAX_LINE_DISTANCE - 1, -1)
  const insertionPoint = precedingLines.findLast(
    (line) => /^[^/*]*[{;]$/.test(line) && occursOnce(buggyText, `${line}\n`),
  )
  if (insertionPoint === undefined || !occursOnce(buggyText, trigger)) return undefined
  return { trigger, insertionPoint: `${insertionPoint}\n` }
}

/** Prepends `HEADER` to `text`, and inserts a comment after `insertionPoint`. Commutes with the bug fix. */
export function applyExternalChange(text: string, { insertionPoint }: ExternalChange): string {
  const indent =
    insertionPoint.slice(0, insertionPoint.search(/[^ \t]/)) + (insertionPoint.endsWith('{\n') ? '  ' : '')
  return HEADER + text.replace(insertionPoint, () => insertionPoint + indent + INSERTED_COMMENT)
}
