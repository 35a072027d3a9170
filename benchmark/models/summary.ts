import { ARMS, type Arm, type SessionResult } from './results.ts'
import { GROUPS, MUTATION_GROUPS } from './tasks.ts'

export interface Success {
  readonly solved: number
  readonly sessions: number
  /** The 95% Wilson interval of the success rate. */
  readonly interval: readonly [low: number, high: number]
}

export interface ArmSummary {
  readonly sessions: number
  /** By group, then for `all mutations` and `all`. */
  readonly success: Readonly<Record<string, Success>>
  /** The number of solved sessions for which the other arm failed the same task in the same run. */
  readonly solvedAlone: number
  readonly steps: number
  readonly calls: Readonly<Record<string, number>>
  readonly refusals: Readonly<Record<string, number>>
  readonly endings: Readonly<Record<string, number>>
  readonly shellEdits: number
  readonly sessionsWithShellEdits: number
  readonly disturbed: number
  /** The tokens are summed over the `metered` sessions: those whose usage the endpoint reported. */
  readonly metered: number
  readonly tokensIn: number
  readonly tokensCached: number
  readonly tokensOut: number
}

export type Summary = Readonly<Record<Arm, ArmSummary>>

const Z_95 = 1.959964

export function computeWilsonInterval(rate: number, trials: number): [low: number, high: number] {
  const weight = Z_95 ** 2 / trials
  const centre = (rate + weight / 2) / (1 + weight)
  const margin = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4) / (1 + weight)
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)]
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

function countOccurrences(names: readonly string[]): Record<string, number> {
  return Object.fromEntries(
    [...Map.groupBy(names, String)].map(([name, occurrences]) => [name, occurrences.length]),
  )
}

function computeSuccess(sessions: readonly SessionResult[]): Success {
  const solved = sessions.filter((session) => session.solved).length
  // Runs of one task are not independent trials, so they do not narrow the interval.
  const tasks = new Set(sessions.map(({ task }) => task)).size
  return {
    solved,
    sessions: sessions.length,
    interval: computeWilsonInterval(solved / sessions.length, tasks),
  }
}

function summarizeArm(arm: Arm, pairs: readonly SessionResult[][]): ArmSummary {
  const sessions = pairs.flat().filter((session) => session.arm === arm)
  const rows: [string, readonly string[]][] = [
    ...GROUPS.map((group): [string, string[]] => [group, [group]]),
    ['all mutations', MUTATION_GROUPS],
    ['all', GROUPS],
  ]
  const success = rows.flatMap(([name, groups]) => {
    const members = sessions.filter(({ group }) => groups.includes(group))
    return members.length > 0 ? [[name, computeSuccess(members)] as const] : []
  })
  const usages = sessions.flatMap(({ usage }) => usage ?? [])
  return {
    sessions: sessions.length,
    success: Object.fromEntries(success),
    solvedAlone: pairs.filter((pair) => pair.every((session) => session.solved === (session.arm === arm)))
      .length,
    steps: sum(sessions.map(({ steps }) => steps)),
    calls: countOccurrences(sessions.flatMap(({ calls }) => calls)),
    refusals: countOccurrences(sessions.flatMap(({ refusals }) => refusals)),
    endings: countOccurrences(sessions.map(({ ending }) => ending)),
    shellEdits: sum(sessions.map(({ shellEdits }) => shellEdits)),
    sessionsWithShellEdits: sessions.filter(({ shellEdits }) => shellEdits > 0).length,
    disturbed: sessions.filter(({ disturbed }) => disturbed).length,
    metered: usages.length,
    tokensIn: sum(usages.map(({ tokensIn }) => tokensIn)),
    tokensCached: sum(usages.map(({ tokensCached }) => tokensCached)),
    tokensOut: sum(usages.map(({ tokensOut }) => tokensOut)),
  }
}

/** Counts only sessions whose counterpart in the other arm has run, so that both arms cover the same tasks. */
export function summarize(sessions: readonly SessionResult[]): Summary {
  const sessionsByRun = Map.groupBy(sessions, ({ task, run }) => `${task} ${run}`)
  const pairs = [...sessionsByRun.values()].filter((pair) => pair.length === ARMS.length)
  return { 'built-in': summarizeArm('built-in', pairs), plugin: summarizeArm('plugin', pairs) }
}
