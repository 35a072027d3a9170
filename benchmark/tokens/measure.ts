// Runs every replay. It counts no tokens, so that all tokenizers can reuse one recording.

import { getItem, getLastItem, getValue, requireDefined } from '../../test/support/lookup.ts'
import { type Corpus, loadCorpus } from './corpus.ts'
import { createDefinitionTasks } from './definitions.ts'
import { createFormatterPhases } from './formatter.ts'
import { createRevision, splitLines } from './hunks.ts'
import { getPromptParts, type PromptPart, replaySessions, type Transcript } from './replay.ts'
import { SCENARIOS, type Scenario, type ScenarioName, type Task } from './scenarios.ts'
import type { Planner, Side } from './scripted-agent.ts'
import { countLines, createLongSessions, createShortSessions } from './sessions.ts'

export type BySide<Value> = Record<Side, Value>
export type SessionSize = 'short' | 'long'

export interface ScenarioResult extends BySide<Transcript[]> {
  readonly scenario: ScenarioName
  readonly size: SessionSize
  /** The total line count of the files of each session. */
  readonly lines: number[]
}

export interface Recordings {
  readonly corpus: Corpus
  readonly tasks: Task[]
  /** The number of files excluded from the formatter scenario, by reason. */
  readonly unformatted: Record<string, number>
  readonly prompt: BySide<PromptPart[]>
  readonly scenarioResults: ScenarioResult[]
  /** Sessions that only read, by the number of lines that they read. */
  readonly reading: ({ lines: number } & BySide<Transcript[]>)[]
  readonly reread: BySide<string>
}

export const READ_LINE_COUNTS = [2800, 12_000] as const
export const REREAD_LINES = 400

async function runOnBothSides<Value>(action: (side: Side) => Promise<Value>): Promise<BySide<Value>> {
  const [ours, dsh] = await Promise.all([action('ours'), action('dsh')])
  return { ours, dsh }
}

async function runScenario(
  scenario: ScenarioName,
  tasks: Task[],
  planner: Planner,
): Promise<ScenarioResult[]> {
  const longSessions = createLongSessions(tasks)
  const sizes = { short: createShortSessions(longSessions.flat()), long: longSessions }
  const replayWithPlugin = (size: SessionSize): Promise<Transcript[]> =>
    replaySessions('ours', SCENARIOS[scenario], sizes[size], planner)
  const [dsh, ...transcripts] = await Promise.all([
    replaySessions('dsh', SCENARIOS[scenario], longSessions, planner),
    replayWithPlugin('short'),
    replayWithPlugin('long'),
  ])

  // dsh's results do not depend on the session, so one replay is reused for both session sizes.
  const steps = Map.groupBy(dsh.flat(), (step) => getItem(step, 0).task)
  return (['short', 'long'] as const).map((size, index) => ({
    scenario,
    size,
    lines: sizes[size].map(countLines),
    ours: getItem(transcripts, index),
    dsh: sizes[size].map((session) => session.flatMap((task) => getValue(steps, task))),
  }))
}

/** Reads the files of each session until exactly `lines` lines have been shown. */
function runReads(
  side: Side,
  sessions: readonly Task[][],
  lines: number,
  planner: Planner,
): Promise<Transcript[]> {
  const remainingLines = new Map<Task, number>()
  const longEnoughSessions = sessions.filter((tasks) => countLines(tasks) >= lines)
  for (const tasks of longEnoughSessions)
    for (const [index, task] of tasks.entries())
      remainingLines.set(task, lines - countLines(tasks.slice(0, index)))
  const scenario: Scenario = async (agent, task) => {
    await agent.read(
      getValue(remainingLines, task) < task.revision.oldLines.length ? remainingLines.get(task) : Infinity,
    )
    return task.change.oldText
  }
  return replaySessions(
    side,
    scenario,
    longEnoughSessions.map((tasks) => tasks.filter((task) => getValue(remainingLines, task) > 0)),
    planner,
  )
}

async function runReread(side: Side, tasks: readonly Task[], planner: Planner): Promise<string> {
  const task = requireDefined(
    tasks.find(({ change, revision }) => change.kind === 'code' && revision.oldLines.length >= REREAD_LINES),
    'a matching task',
  )
  const oldText = `${splitLines(task.change.oldText).slice(0, REREAD_LINES).join('\n')}\n`
  const scenario: Scenario = async (agent) => {
    await agent.read()
    await agent.read()
    return oldText
  }
  const transcripts = await replaySessions(
    side,
    scenario,
    [[{ ...task, change: { ...task.change, oldText } }]],
    planner,
  )
  return getLastItem(transcripts.flat(2)).result
}

export async function recordSessions(
  planner: Planner,
  reportProgress: (message: string) => void,
): Promise<Recordings> {
  const corpus = loadCorpus()
  const tasks = corpus.changes.map(
    (change): Task => ({ change, revision: createRevision(change.path, change.oldText, change.newText) }),
  )

  reportProgress('Running Prettier')
  const formatterTasks: Task[] = []
  const unformatted: Record<string, number> = {}
  for (const task of tasks) {
    const phases = await createFormatterPhases(task.change, task.revision)
    if (typeof phases === 'string') unformatted[phases] = (unformatted[phases] ?? 0) + 1
    else formatterTasks.push({ ...task, phases })
  }

  const scenarioResults: ScenarioResult[] = []
  for (const scenario of Object.keys(SCENARIOS) as ScenarioName[]) {
    reportProgress(`Replaying "${scenario}"`)
    let scenarioTasks = tasks
    if (scenario === 'formatter') scenarioTasks = formatterTasks
    if (scenario === 'definitions') scenarioTasks = await createDefinitionTasks(tasks)
    scenarioResults.push(...(await runScenario(scenario, scenarioTasks, planner)))
  }

  reportProgress('Replaying reads')
  const reading: Recordings['reading'] = []
  for (const lines of READ_LINE_COUNTS)
    reading.push({
      lines,
      ...(await runOnBothSides((side) => runReads(side, createLongSessions(tasks), lines, planner))),
    })
  const reread = await runOnBothSides((side) => runReread(side, tasks, planner))
  return {
    corpus,
    tasks,
    unformatted,
    prompt: await runOnBothSides(getPromptParts),
    scenarioResults,
    reading,
    reread,
  }
}
