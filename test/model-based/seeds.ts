// Selects seeds and defines one test for each. A seed takes about 1 s of CPU time.
//
//   MODEL_SEEDS=1-500 npx vitest run --project long test/model-based
//
// MODEL_SEEDS is one seed or a range. With MODEL_LOG=1, a failure prints every event of its simulation.
import { expect, it } from 'vitest'
import { CoverageCounter, SEEDS_PER_BATCH } from './coverage-counter.ts'
import { getIndices } from './oracle/file-snapshot.ts'
import { Simulation } from './simulation.ts'
import { TestEnvironment } from './test-environment.ts'

/** The number of log entries in a failure message, unless MODEL_LOG is set. */
const LOG_TAIL_LENGTH = 12

function parseSeedRange(range: string): number[] {
  const [, firstSeed, lastSeed = firstSeed] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? []
  if (firstSeed === undefined || Number(lastSeed) < Number(firstSeed))
    throw new Error(`MODEL_SEEDS is "${range}", but must be a seed or an ascending range such as 1-500.`)
  return getIndices({ start: Number(firstSeed), end: Number(lastSeed) + 1 })
}

/** Runs the simulation of `seed`. If an invariant is violated, rejects with the calls that preceded it. */
export async function assertInvariantsHold(
  seed: number,
  { coverage = new CoverageCounter(), composesItems = true, includesUndoScenarios = true } = {},
): Promise<void> {
  using environment = new TestEnvironment()
  const simulation = new Simulation(environment, seed, coverage, { composesItems, includesUndoScenarios })
  try {
    await simulation.run()
  } catch (error) {
    const log = process.env.MODEL_LOG ? simulation.log : simulation.log.slice(-LOG_TAIL_LENGTH)
    throw new Error(`Seed ${seed} failed after:\n${log.join('\n')}`, { cause: error })
  }
}

/** Defines a test for each seed in MODEL_SEEDS or `defaultRange` and, given a whole batch, a coverage test. */
export function defineSeedTests(defaultRange: string): void {
  const seeds = parseSeedRange(process.env.MODEL_SEEDS || defaultRange)
  const coverage = new CoverageCounter()
  it.each(seeds)('satisfies every invariant with seed %i', (seed) => assertInvariantsHold(seed, { coverage }))

  if (seeds.length < SEEDS_PER_BATCH) return
  it('exercises every item form, read mode and event at least the minimum number of times', () => {
    expect(coverage.findCountsBelowMinimum(seeds.length)).toEqual([])
  })
}
