// Runs dsh headless with the probe plugin, isolated from the user's configuration.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  Cli,
  type ProcessResult,
  type RunDirectories,
  type RunOptions,
  waitForExit,
} from '../../test/support/cli.ts'
import type { ChatRequest } from '../../test/support/model-server.ts'
import type { ProbeConfig, ProbedCall } from './probe.ts'

export interface ProbedOptions extends RunOptions, Pick<ProbeConfig, 'paths'> {
  readonly prompt: string
  /** The model server's URL, on loopback. */
  readonly url: string
  /** Aborts the run. */
  readonly signal: AbortSignal
}

export interface ProbedRun extends ProcessResult {
  readonly calls: readonly ProbedCall[]
}

const EXIT_GRACE_MS = 5000

export async function runWithProbe(directories: RunDirectories, options: ProbedOptions): Promise<ProbedRun> {
  const { prompt, url, signal, paths, env, patch = [] } = options
  signal.throwIfAborted()
  const config: ProbeConfig = {
    directory: directories.workspace,
    paths,
    log: join(directories.root, 'calls.jsonl'),
  }
  writeFileSync(config.log, '')
  const temporaryDirectory = join(directories.root, 'tmp')
  mkdirSync(temporaryDirectory)
  const child = new Cli(directories).startProfile([prompt], url, {
    env: {
      ...env,
      DSH_PERMISSION_MODE: 'workspace-write',
      // The user's own skills would otherwise be added to the prompt.
      DSH_AGENTS_HOME: join(directories.root, 'agents'),
      // dsh leaks at least one temporary directory per session.
      TMPDIR: temporaryDirectory,
    },
    patch: [
      ...patch,
      { insert: [{ id: 'benchmark-probe', name: join(import.meta.dirname, 'probe.ts'), config }] },
    ],
  })
  // SIGTERM first, so that dsh can terminate the shells that it started.
  const terminateChild = (): void => {
    child.kill()
    setTimeout(() => child.kill('SIGKILL'), EXIT_GRACE_MS).unref()
  }
  signal.addEventListener('abort', terminateChild)
  const exit = await waitForExit(child).finally(() => signal.removeEventListener('abort', terminateChild))
  const lines = readFileSync(config.log, 'utf8').split('\n').slice(0, -1)
  return { ...exit, calls: lines.map((line) => JSON.parse(line) as ProbedCall) }
}

/** dsh continues when a plugin fails to load, so the offered tools are the only evidence that it loaded. */
export function offersPluginTools({ tools = [] }: Pick<ChatRequest, 'tools'>): boolean {
  return tools.some((tool) => tool.function.name === 'undo_last_edit')
}
