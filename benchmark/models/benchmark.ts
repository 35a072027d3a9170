// Plans the sessions, prompts for confirmation, runs those without a result, and prints the summary.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT_DIRECTORY } from '../../test/support/cli.ts'
import { requireDefined } from '../../test/support/lookup.ts'
import { BenchmarkError } from './benchmark-error.ts'
import { Endpoint } from './endpoint.ts'
import { extractApiKey, HELP, type Options, parseOptions } from './options.ts'
import { ARMS, loadSessions, type SessionResult, type Setup, saveFile } from './results.ts'
import { runSession, type Session, type SessionContext } from './session.ts'
import { summarize } from './summary.ts'
import { formatTable } from './table.ts'
import { computeDigest, type Task } from './tasks.ts'

export interface BenchmarkEnvironment {
  readonly tasks: (seed: number) => Promise<Task[]>
  /** Prints the summary table and the help text. */
  readonly print: (text: string) => void
  /** Prints progress messages. */
  readonly log: (line: string) => void
  /** Undefined if standard input is not a terminal. */
  readonly confirm?: (question: string) => Promise<boolean>
  /** Aborts the run, which then throws `signal.reason`. */
  readonly signal: AbortSignal
}

function createSetup(
  { endpoint, model, seed, body, maxSteps, timeoutS }: Options,
  tasks: readonly Task[],
): Setup {
  const bundleDirectory = join(PROJECT_DIRECTORY, 'lib')
  const bundles = readdirSync(bundleDirectory).filter((name) => name.endsWith('.js'))
  const pluginDigest = computeDigest(
    bundles.sort().map((name) => readFileSync(join(bundleDirectory, name), 'utf8')),
  )
  return { endpoint, model, seed, body, maxSteps, timeoutS, taskDigest: computeDigest(tasks), pluginDigest }
}

/** A task's two sessions are adjacent and alternate in order, so that caching and load bias neither arm. */
function planSessions(tasks: readonly Task[], runs: number): Session[] {
  return Array.from({ length: runs }, (_, index) => index + 1).flatMap((run) =>
    tasks.flatMap((task, index) =>
      ((index + run) % 2 === 1 ? [...ARMS] : ARMS.toReversed()).map((arm) => ({ task, arm, run })),
    ),
  )
}

async function confirmCost(
  count: number,
  options: Options,
  { log, confirm }: BenchmarkEnvironment,
): Promise<void> {
  log(
    `${count} sessions to run with ${options.model} at ${options.endpoint}, ` +
      `each of up to ${options.maxSteps} model requests, on your key.`,
  )
  if (options.yes) return
  if (!confirm) throw new BenchmarkError('There is no terminal to ask at. Add --yes to start.')
  if (!(await confirm('Start? [y/N] '))) throw new BenchmarkError('Nothing was run.')
}

/** After a failure no session starts, but running sessions, which are already billed, may finish. */
async function runSessions(
  sessions: readonly Session[],
  context: SessionContext,
  recordResult: (result: SessionResult) => void,
): Promise<void> {
  const queue = [...sessions]
  const errors: unknown[] = []
  const runWorker = async (): Promise<void> => {
    while (queue.length > 0 && errors.length === 0 && !context.signal.aborted)
      await runSession(requireDefined(queue.shift(), 'the next session'), context)
        .then(recordResult)
        .catch((error) => errors.push(error))
  }
  await Promise.all(Array.from({ length: Math.min(context.options.jobs, queue.length) }, runWorker))

  const error = context.signal.aborted ? context.signal.reason : errors[0]
  if (error instanceof BenchmarkError)
    throw new BenchmarkError(
      `${error.message}\nUnfinished sessions were not scored. The same command resumes the run.`,
    )
  if (error) throw error
}

function formatProgress(
  result: SessionResult,
  doneCount: number,
  totalCount: number,
  startedAt: number,
): string {
  const { task, run, arm, solved, ending, calls, seconds } = result
  const remainingMinutes = Math.ceil(
    (((performance.now() - startedAt) / doneCount) * (totalCount - doneCount)) / 60_000,
  )
  const verdict = `${solved ? 'solved' : 'failed'}${ending === 'answered' ? '' : ` (${ending})`}`
  const remainingText = doneCount < totalCount ? `; about ${remainingMinutes} min left` : ''
  return `[${doneCount}/${totalCount}] ${task}, run ${run}, ${arm}: ${verdict}, ${calls.length} calls, ${seconds} s${remainingText}`
}

function saveResults(
  directory: string,
  setup: Setup,
  tasks: readonly Task[],
  sessions: readonly SessionResult[],
): void {
  const summary = summarize(sessions)
  const prompts = Object.fromEntries(
    tasks.filter(({ id }) => sessions.some(({ task }) => task === id)).map(({ id, prompt }) => [id, prompt]),
  )
  saveFile(directory, 'results.json', `${JSON.stringify({ setup, summary, prompts, sessions }, null, 2)}\n`)
  saveFile(directory, 'table.md', formatTable(setup, summary))
}

export async function runBenchmark(args: string[], environment: BenchmarkEnvironment): Promise<void> {
  const { print, log, signal } = environment
  const options = parseOptions(args)
  if (options === 'help') return print(HELP)
  const endpoint = new Endpoint(options, extractApiKey(options.keyEnv), log)

  const tasks = await environment.tasks(options.seed)
  const count = options.tasks ?? tasks.length
  if (count > tasks.length)
    throw new BenchmarkError(`--tasks is ${count}, but there are only ${tasks.length} tasks.`)
  const setup = createSetup(options, tasks)
  const results = loadSessions(options.out, setup)
  const plannedSessions = planSessions(tasks.slice(0, count), options.runs)
  const pendingSessions = plannedSessions.filter(({ task, arm, run }) =>
    results.every((result) => result.task !== task.id || result.arm !== arm || result.run !== run),
  )
  log(
    `Tasks ${count} × runs ${options.runs} × arms ${ARMS.length} = ${plannedSessions.length} sessions, ` +
      `${plannedSessions.length - pendingSessions.length} already done.`,
  )
  if (pendingSessions.length > 0) await confirmCost(pendingSessions.length, options, environment)

  // Fails before any request if the output directory is not writable.
  saveFile(options.out, 'table.md', formatTable(setup, summarize(results)))
  const resumedCount = results.length
  const startedAt = performance.now()
  await runSessions(pendingSessions, { options, endpoint, signal }, (result) => {
    results.push(result)
    saveResults(options.out, setup, tasks, results)
    log(formatProgress(result, results.length - resumedCount, pendingSessions.length, startedAt))
  })
  print(formatTable(setup, summarize(results)))
  log(`results.json and table.md are in ${options.out}`)
}
