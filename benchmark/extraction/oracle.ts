// Calls oracle.py, which shares no code with the plugin.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

export interface Method {
  readonly className: string
  readonly name: string
  /** The line of `def`. */
  readonly lineNumber: number
  readonly hasMultilineString: boolean
}

export interface Extraction {
  readonly before: string
  readonly after: string
  readonly lineNumber: number
  /** True if the edit replaced the method with `pass`. */
  readonly addsPass: boolean
}

function runOracle<Result>(command: 'list' | 'judge', request: readonly unknown[]): Result[] {
  const args = [join(import.meta.dirname, 'oracle.py'), command]
  return JSON.parse(execFileSync('python3', args, { input: JSON.stringify(request), encoding: 'utf8' }))
}

/** Returns, for each of `texts`, the methods of its top-level classes. */
export function listMethods(texts: readonly string[]): Method[][] {
  return runOracle('list', texts)
}

/** Returns `correct`, or the kind of difference, for each of `extractions`. */
export function judgeExtractions(extractions: readonly Extraction[]): string[] {
  return runOracle('judge', extractions)
}
