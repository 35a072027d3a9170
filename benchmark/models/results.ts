// results.json: the record of a run, from which a later run resumes.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { BenchmarkError } from './benchmark-error.ts'
import { GROUPS } from './tasks.ts'

export const ARMS = ['built-in', 'plugin'] as const
export type Arm = (typeof ARMS)[number]

const SessionResult = z.object({
  task: z.string(),
  group: z.enum(GROUPS),
  arm: z.enum(ARMS),
  run: z.number(),
  /** True if every file contained exactly the expected bytes, regardless of `ending`. */
  solved: z.boolean(),
  ending: z.enum(['answered', 'cut-short', 'step-limit', 'time-limit']),
  /** True if the external change was applied. */
  disturbed: z.boolean(),
  steps: z.number(),
  /** The tool of each call. */
  calls: z.array(z.string()),
  /** The code of each refused call. */
  refusals: z.array(z.string()),
  shellEdits: z.number(),
  usage: z.object({ tokensIn: z.number(), tokensCached: z.number(), tokensOut: z.number() }).nullable(),
  seconds: z.number(),
})
export type SessionResult = z.infer<typeof SessionResult>

const SavedResults = z.object({ setup: z.record(z.string(), z.unknown()), sessions: z.array(SessionResult) })

/** The settings that must be equal for sessions to be combined in one table. */
export interface Setup {
  readonly endpoint: string
  readonly model: string
  readonly seed: number
  readonly body: Readonly<Record<string, unknown>>
  readonly maxSteps: number
  readonly timeoutS: number
  readonly taskDigest: string
  readonly pluginDigest: string
}

function readSavedResults(file: string): z.infer<typeof SavedResults> {
  try {
    return SavedResults.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    throw new BenchmarkError(
      `${file} does not hold results of this benchmark. Move it, or choose another --out.`,
    )
  }
}

export function loadSessions(directory: string, setup: Setup): SessionResult[] {
  const file = join(directory, 'results.json')
  if (!existsSync(file)) return []
  const savedResults = readSavedResults(file)
  const differences = Object.entries(setup)
    .filter(([name, value]) => !isDeepStrictEqual(savedResults.setup[name], value))
    .map(
      ([name, value]) =>
        `  ${name}: ${JSON.stringify(savedResults.setup[name])}, now ${JSON.stringify(value)}`,
    )
  if (differences.length > 0)
    throw new BenchmarkError(
      [`${file} holds another set-up:`, ...differences, 'Choose another --out.'].join('\n'),
    )
  return savedResults.sessions
}

/** Writes atomically, through a rename. */
export function saveFile(directory: string, name: string, content: string): void {
  const file = join(directory, name)
  try {
    mkdirSync(directory, { recursive: true })
    writeFileSync(`${file}.new`, content)
    renameSync(`${file}.new`, file)
  } catch (error) {
    throw new BenchmarkError(`Cannot write ${file}: ${(error as Error).message}`)
  }
}
