// The benchmark's only calls to the product. Edits use the library's `Session`.
import { Session } from '../../src/library.ts'
import { BlockingSyntax } from '../../src/syntax/blocking-syntax.ts'
import { DEFAULT_TIMEOUT_MS } from '../../src/syntax/query-queue.ts'
import { getItem, getLastItem } from '../../test/support/lookup.ts'
import { splitLines, type Trial } from './trials.ts'

const MAX_ITEMS = 32

/** The product's timeout measures wall-clock time, which depends on load. `runTrial` applies it to CPU time. */
const syntax = new BlockingSyntax({ timeoutMs: 600_000 })

/** Reads the lines in [`start`, `end`) and returns the anchors of the first and the last. */
function readRange(session: Session, { file, oldText }: Trial, start: number, end: number): string[] {
  const anchors: string[] = []
  while (start + anchors.length < end) {
    const offset = start + anchors.length
    const page = session.show(file.path, oldText, { offset: offset + 1, limit: end - offset })
    const rows = page.match(/^\w{3}(?=│)/gm)
    if (!rows) throw new Error(`The read of ${file.path} returned no rows: ${page}`)
    anchors.push(...rows)
  }
  // A truncated line must be shown in full before it can be replaced.
  for (const [index, line] of splitLines(oldText).slice(start, end).entries())
    if (line.length > 2000) session.show(file.path, oldText, { offset: start + index + 1, limit: 1 })
  return [getItem(anchors, 0), getLastItem(anchors)]
}

function createEditItems(session: Session, trial: Trial): string[][] {
  const lines = splitLines(trial.newText)
  const hunks = trial.hunks.slice(0, MAX_ITEMS)
  return hunks.map(({ before, after }, index) => {
    // The last item covers all remaining hunks.
    const lastHunk = index === MAX_ITEMS - 1 ? getLastItem(trial.hunks) : { before, after }
    const text = lines.slice(after.start, lastHunk.after.end).join('')
    if (before.start < lastHunk.before.end)
      return [...readRange(session, trial, before.start, lastHunk.before.end), text]
    if (before.start === 0) return ['prepend', text]
    return ['after', getItem(readRange(session, trial, before.start - 1, before.start), 0), text]
  })
}

export interface SyntaxNote {
  readonly line: number
  readonly cause: string
}

export interface TrialOutcome {
  readonly note: SyntaxNote | undefined
  /** The parser used more CPU time than the product's timeout allows. */
  readonly isTimedOut: boolean
}

/** Returns the CPU time of all threads except the main one, which is mostly that of the parser's worker. */
function getWorkerCpuMs(): number {
  const total = process.cpuUsage()
  const main = process.threadCpuUsage()
  return (total.user + total.system - main.user - main.system) / 1000
}

/** Applies the edit of `trial` and returns the syntax note in its result, if any. */
export async function runTrial(trial: Trial): Promise<TrialOutcome> {
  const { file, oldText } = trial
  await syntax.load(file.path)
  const session = new Session({ syntax })
  // Shortening the range of a one-line deletion produces a no-op edit.
  if (trial.newText === oldText) return { note: undefined, isTimedOut: false }
  const startCpuMs = getWorkerCpuMs()
  const { report } = session.apply(file.path, oldText, createEditItems(session, trial), { literal: true })
  const [, line, cause] = /^Note: syntax error near line (\d+): (.*)/m.exec(report) ?? []
  return {
    note: cause ? { line: Number(line) - 1, cause } : undefined,
    isTimedOut: getWorkerCpuMs() - startCpuMs > DEFAULT_TIMEOUT_MS,
  }
}
