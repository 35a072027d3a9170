// Runs one task with a new agent in a temporary workspace.
import { Cli, type ProcessResult } from '../../test/support/cli.ts'
import { getItem } from '../../test/support/lookup.ts'
import type { RequestBody } from '../../test/support/model-protocols.ts'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { BenchmarkError } from './benchmark-error.ts'
import { tryReadFile } from './change-detector.ts'
import type { Usage } from './completion.ts'
import type { Endpoint } from './endpoint.ts'
import { applyExternalChange } from './external-change.ts'
import type { Options } from './options.ts'
import { offersPluginTools, type ProbedRun, runWithProbe } from './probed-run.ts'
import { SessionProxy } from './proxy.ts'
import type { Arm, SessionResult } from './results.ts'
import type { Task } from './tasks.ts'

export interface Session {
  readonly task: Task
  readonly arm: Arm
  /** The run number, from 1. */
  readonly run: number
}

export interface SessionContext {
  readonly options: Options
  readonly endpoint: Endpoint
  readonly signal: AbortSignal
}

/** Detects a plugin that failed to load, which would make both arms use the built-in tools. */
function assertArm(arm: Arm, body: RequestBody): void {
  if (offersPluginTools(body) !== (arm === 'plugin'))
    throw new BenchmarkError(`dsh did not offer the tools of the ${arm} arm.`)
}

/** Returns whether the external change was applied. */
function tryApplyExternalChange(
  tempWorkspace: TempWorkspace,
  { files, externalChange }: Task,
  { messages }: RequestBody,
): boolean {
  const { path } = getItem(files, 0)
  if (!externalChange || !tryReadFile(tempWorkspace.getPath(path))) return false
  if (!messages.some(({ role, content }) => role === 'tool' && content?.includes(externalChange.trigger)))
    return false
  tempWorkspace.write(path, applyExternalChange(tempWorkspace.read(path), externalChange))
  return true
}

function runDsh(
  tempWorkspace: TempWorkspace,
  task: Task,
  proxy: SessionProxy,
  context: SessionContext,
): Promise<ProbedRun> {
  return runWithProbe(tempWorkspace, {
    prompt: task.prompt,
    paths: task.files.map(({ path }) => path),
    url: proxy.url,
    signal: AbortSignal.any([context.signal, proxy.abortSignal]),
    env: { DEEPSEEK_API_KEY: proxy.token },
    patch: [
      { id: 'agent-default-model', config: { provider: 'deepseek-official', model: context.options.model } },
    ],
  })
}

function isSolved(
  tempWorkspace: TempWorkspace,
  { files, externalChange }: Task,
  hasExternalChange: boolean,
): boolean {
  return files.every(({ path, after }) =>
    tryReadFile(tempWorkspace.getPath(path))?.equals(
      Buffer.from(hasExternalChange && externalChange ? applyExternalChange(after, externalChange) : after),
    ),
  )
}

/** Returns how the session ended. Throws if the cause was dsh or the endpoint, and not the model. */
function getEnding(
  { abortSignal, completions, steps }: SessionProxy,
  exit: ProcessResult,
): SessionResult['ending'] {
  if (abortSignal.reason instanceof Error) throw abortSignal.reason
  if (steps === 0) throw new BenchmarkError(`dsh made no model request.\n${exit.stderr}`)
  if (abortSignal.aborted) return abortSignal.reason
  if (exit.status === 0) return 'answered'
  if (completions.at(-1)?.isIncomplete) return 'cut-short'
  throw new BenchmarkError(`dsh exited with ${exit.status ?? 'a signal'}.\n${exit.stderr}`)
}

function assertSandbox({ calls }: ProbedRun): void {
  if (calls.some(({ refusal }) => refusal === 'SANDBOX_UNAVAILABLE'))
    throw new BenchmarkError(
      "dsh's sandbox does not work here. On Linux it needs bubblewrap or a kernel with Landlock.",
    )
}

/**
 * Returns null unless the endpoint reported usage for every request: a partial sum would understate the
 * cost.
 */
function sumUsage({ completions }: SessionProxy): Usage | null {
  const usages = completions.flatMap(({ usage }) => usage ?? [])
  if (usages.length < completions.length) return null
  const sum = (field: keyof Usage): number => usages.reduce((total, usage) => total + usage[field], 0)
  return { tokensIn: sum('tokensIn'), tokensCached: sum('tokensCached'), tokensOut: sum('tokensOut') }
}

async function runInWorkspace(
  tempWorkspace: TempWorkspace,
  { task, arm, run }: Session,
  context: SessionContext,
): Promise<SessionResult> {
  const startTime = performance.now()
  let hasExternalChange = false
  const proxy: SessionProxy = await SessionProxy.start({
    ...context.options,
    endpoint: context.endpoint,
    onRequest: (body) => {
      if (proxy.steps === 1) assertArm(arm, body)
      hasExternalChange ||= tryApplyExternalChange(tempWorkspace, task, body)
    },
  })
  try {
    const exit = await runDsh(tempWorkspace, task, proxy, context)
    context.signal.throwIfAborted()
    const ending = getEnding(proxy, exit)
    assertSandbox(exit)
    const { calls } = exit
    return {
      task: task.id,
      group: task.group,
      arm,
      run,
      solved: isSolved(tempWorkspace, task, hasExternalChange),
      ending,
      disturbed: hasExternalChange,
      steps: proxy.steps,
      calls: calls.map(({ tool }) => tool),
      refusals: calls.flatMap(({ refusal }) => refusal ?? []),
      shellEdits: calls.filter(({ shellEdit }) => shellEdit).length,
      usage: sumUsage(proxy),
      seconds: Math.round((performance.now() - startTime) / 100) / 10,
    }
  } finally {
    proxy.stop()
  }
}

export async function runSession(session: Session, context: SessionContext): Promise<SessionResult> {
  const tempWorkspace = new TempWorkspace(
    Object.fromEntries(session.task.files.map(({ path, before }) => [path, before])),
  )
  try {
    if (session.arm === 'plugin') await new Cli(tempWorkspace).addPlugin()
    return await runInWorkspace(tempWorkspace, session, context)
  } finally {
    tempWorkspace.remove()
  }
}
