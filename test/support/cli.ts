// The real dsh CLI of the version that TEST_DSH_VERSION selects, with telemetry off and its URLs on loopback.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { getExecutablePath, UNPACKED_DIRECTORY } from '../hosts/install.ts'
import { HOST_VERSION, IS_CURRENT_HOST, NPM_HOST_DIRECTORY, NPM_VERSION } from './host-version.ts'
import { type ChatRequest, ModelServer, type ReviewedCall, type Reviewer } from './model-server.ts'
import type { Script } from './script.ts'
import type { TempWorkspace } from './temp-workspace.ts'

export const PROJECT_DIRECTORY = join(import.meta.dirname, '..', '..')
const NPM_CLI_PATH = join(NPM_HOST_DIRECTORY, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')

/** The patch rows that put every session under Auto review. They need dsh 0.2.1. */
export const AUTO_REVIEW_PATCH = [
  {
    insert: [
      { id: 'auto-review', name: '@deepseek-ai/dsh-experimental-auto-review' },
      { id: 'select-auto-review', name: join(import.meta.dirname, 'auto-review-plugin.mjs') },
    ],
  },
]

/** The environment in which `run_code` is the model's only tool. dsh 0.1.0 calls that mode `code`. */
export const PTC_ENV = { DSH_TOOLS_MODE: HOST_VERSION === NPM_VERSION ? 'code' : 'ptc' }

type Profile = 'headless' | 'web'

function getCommand(profile: Profile): [executable: string, ...args: string[]] {
  if (HOST_VERSION === NPM_VERSION) return [process.execPath, NPM_CLI_PATH]
  // The web UI does not start from the executable.
  if (IS_CURRENT_HOST && profile === 'web')
    return [process.execPath, join(UNPACKED_DIRECTORY, 'runtime-bootstrap.mjs')]
  return [getExecutablePath(HOST_VERSION)]
}

function getDisabledRowIds(profile: Profile): string[] {
  // Title requests would consume a step of the script.
  const rowIds = ['session-title-llm']
  if (!IS_CURRENT_HOST) return rowIds
  // No environment variable sets the URLs of these two rows.
  rowIds.push('web-deepseek-api', 'llm-deepseek-account')
  // This row does not load from the unpacked packages.
  if (profile === 'web') rowIds.push('office-to-pdf')
  return rowIds
}

/** For commands that make no model request. Nothing listens on the discard port. */
const UNUSED_PROVIDER_URL = 'http://127.0.0.1:9'

export interface ProcessResult {
  readonly status: number | null
  readonly stdout: string
  readonly stderr: string
}

/** The directories of a run. `root` receives its patch file. */
export type RunDirectories = Pick<TempWorkspace, 'root' | 'home' | 'workspace'>

export interface RunOptions {
  readonly env?: Record<string, string>
  /** Rows of a cordis patch. */
  readonly patch?: object[]
}

export interface TaskOptions extends RunOptions {
  /** The session to resume. dsh 0.1.0 has no such option. */
  readonly sessionId?: string
  /** Returns the decision for the requests of Auto review. By default, every call is allowed. */
  readonly reviewer?: Reviewer
}

export interface TaskResult extends ProcessResult {
  readonly requests: ChatRequest[]
  readonly reviews: ReviewedCall[]
}

export class Cli {
  readonly #directories: RunDirectories
  readonly #profile: Profile

  constructor(directories: RunDirectories, profile: Profile = 'headless') {
    this.#directories = directories
    this.#profile = profile
  }

  /** Starts the profile. `url` must be a server on loopback. */
  startProfile(
    args: string[],
    url = UNUSED_PROVIDER_URL,
    { env, patch = [] }: RunOptions = {},
  ): ChildProcessWithoutNullStreams {
    const patchFile = join(this.#directories.root, 'patch.yml')
    const disabledRows = getDisabledRowIds(this.#profile).map((id) => ({ id, disabled: true }))
    writeFileSync(patchFile, JSON.stringify([...disabledRows, ...patch]))
    return this.#spawn(['--profile', this.#profile, '--patch', patchFile, ...args], url, env)
  }

  /** Adds the plugin to the profile from `source`: a directory, a tarball or a git URL. */
  async addPlugin(source: string = PROJECT_DIRECTORY): Promise<ProcessResult> {
    return assertSuccess(
      await waitForExit(
        this.#spawn(['plugin', '--profile', this.#profile, 'add', source], UNUSED_PROVIDER_URL),
      ),
    )
  }

  async dumpConfig(): Promise<string> {
    return assertSuccess(await waitForExit(this.startProfile(['--dump-config']))).stdout
  }

  /** Runs one task. The first script is the main agent's; the others are assigned to its sub-agents in order. */
  async runTask(scripts: Script | Script[], options: TaskOptions = {}): Promise<TaskResult> {
    const pendingScripts = [scripts].flat()
    const server = await ModelServer.start(() => pendingScripts.shift() ?? (async () => undefined))
    if (options.reviewer) server.reviewer = options.reviewer
    const resumeArgs = options.sessionId ? ['--session-id', options.sessionId] : []
    try {
      const result = await waitForExit(
        this.startProfile([...resumeArgs, 'Do the task.'], server.url, options),
      )
      for (const scriptRunner of server.scriptRunners.values()) scriptRunner.assertFinished(result.stderr)
      if (pendingScripts.length > 0)
        throw new Error(`${pendingScripts.length} scripts were not run. ${result.stderr}`)
      return { ...assertSuccess(result), requests: server.requests, reviews: server.reviews }
    } finally {
      server.stop()
    }
  }

  #spawn(args: string[], url: string, env: Record<string, string> = {}): ChildProcessWithoutNullStreams {
    // Windows names the variable `Path`, which would duplicate the `PATH` set here.
    const inheritedEnv = Object.entries(process.env).filter(
      ([name]) => !/^(DSH_|DEEPSEEK_|npm_|PATH$)/i.test(name),
    )
    const [executable, ...commandArgs] = getCommand(this.#profile)
    return spawn(executable, [...commandArgs, ...args], {
      cwd: this.#directories.workspace,
      env: {
        ...Object.fromEntries(inheritedEnv),
        PATH: [join(PROJECT_DIRECTORY, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
        DEEPSEEK_API_KEY: 'scripted',
        ...env,
        DSH_HOME: this.#directories.home,
        DSH_TELEMETRY_DISABLED: '1',
        DEEPSEEK_BASE_URL: url,
        DEEPSEEK_SEARCH_BASE_URL: url,
      },
    })
  }
}

/** Closes the standard input of `child`, and resolves with its output when it exits. */
export async function waitForExit(child: ChildProcessWithoutNullStreams): Promise<ProcessResult> {
  child.stdin.end()
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { status, stdout, stderr }
}

function assertSuccess(result: ProcessResult): ProcessResult {
  if (result.status !== 0)
    throw new Error(`dsh exited with ${result.status}:\n${result.stdout}${result.stderr}`)
  return result
}
