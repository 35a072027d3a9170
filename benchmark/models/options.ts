import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { PROJECT_DIRECTORY } from '../../test/support/cli.ts'
import { BenchmarkError } from './benchmark-error.ts'

export interface Options {
  /** The base URL, without a final slash. */
  readonly endpoint: string
  readonly model: string
  readonly keyEnv: string
  /** Fields that override those of each request. A null removes the field. */
  readonly body: Readonly<Record<string, unknown>>
  readonly tasks: number | undefined
  readonly runs: number
  readonly seed: number
  readonly jobs: number
  readonly maxSteps: number
  readonly timeoutS: number
  /** The timeout for the first token of a response, in seconds. */
  readonly queueS: number
  readonly retries: number
  readonly out: string
  readonly yes: boolean
}

const FLAGS = {
  endpoint: { type: 'string' },
  model: { type: 'string' },
  'key-env': { type: 'string' },
  body: { type: 'string', default: '{}' },
  tasks: { type: 'string' },
  runs: { type: 'string', default: '1' },
  seed: { type: 'string', default: '1' },
  jobs: { type: 'string', default: '1' },
  'max-steps': { type: 'string', default: '20' },
  timeout: { type: 'string', default: '600' },
  queue: { type: 'string', default: '900' },
  retries: { type: 'string', default: '5' },
  out: { type: 'string' },
  yes: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const

export const HELP = `Has a model do seeded editing tasks through the real dsh CLI, with and without the plugin.

Usage: npm run benchmark:models -- --endpoint URL --model NAME --key-env VARIABLE [options]

  --endpoint URL      base URL of a chat-completions API, before /chat/completions
  --model NAME        the model to ask for
  --key-env VARIABLE  the name of the environment variable that holds the key
  --tasks N           only N tasks, spread over the groups (default: all)
  --runs N            sessions per task, in each of the two arms (default: ${FLAGS.runs.default})
  --seed N            chooses the tasks (default: ${FLAGS.seed.default})
  --jobs N            sessions at a time (default: ${FLAGS.jobs.default})
  --max-steps N       model requests per session (default: ${FLAGS['max-steps'].default})
  --timeout SECONDS   time per session (default: ${FLAGS.timeout.default})
  --queue SECONDS     wait for the first token of a request (default: ${FLAGS.queue.default})
  --retries N         retries of a request that the endpoint fails (default: ${FLAGS.retries.default})
  --body JSON         fields to set in each request; null removes one
  --out FOLDER        for the results (default: benchmark/results/models-<model>-<seed>)
  --yes               start without asking
  --help              show this

The same command resumes an interrupted run. See docs/benchmark-models.md.`

function createUsageError(description: string): BenchmarkError {
  return new BenchmarkError(`${description}\nSee: npm run benchmark:models -- --help`)
}

function requireFlag(flag: string, value: string | undefined): string {
  if (!value) throw createUsageError(`--${flag} is required. There is no default endpoint, model or key.`)
  return value
}

function parseIntegerFlag(flag: string, value: string, minimum = 1): number {
  if (!/^\d{1,9}$/.test(value) || Number(value) < minimum)
    throw createUsageError(`--${flag} takes a whole number from ${minimum} up, not "${value}".`)
  return Number(value)
}

function parseBaseUrl(value: string): string {
  const url = URL.parse(value)
  if (!url || !/^https?:$/.test(url.protocol))
    throw createUsageError('--endpoint takes an http or https URL.')
  // The URL is written to the results, so it must not contain credentials.
  if (url.username || url.password || url.search)
    throw createUsageError('--endpoint must have no user, password or query. Give the key with --key-env.')
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, '')
}

function parseBodyFields(value: string): Record<string, unknown> {
  let fields: unknown
  try {
    fields = JSON.parse(value)
  } catch {
    fields = undefined
  }
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields))
    throw createUsageError(`--body takes a JSON object, such as '{"max_tokens":8192}'.`)
  const reservedField = ['model', 'messages', 'tools', 'stream'].find((name) => name in fields)
  if (reservedField) throw createUsageError(`--body cannot change "${reservedField}".`)
  return fields as Record<string, unknown>
}

function readFlags(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'] {
  try {
    return parseArgs({ args, options: FLAGS }).values
  } catch (error) {
    throw createUsageError((error as Error).message)
  }
}

export function parseOptions(args: string[]): Options | 'help' {
  const flags = readFlags(args)
  if (flags.help) return 'help'
  const endpoint = parseBaseUrl(requireFlag('endpoint', flags.endpoint))
  const model = requireFlag('model', flags.model)
  const seed = parseIntegerFlag('seed', flags.seed, 0)
  return {
    endpoint,
    model,
    seed,
    keyEnv: requireFlag('key-env', flags['key-env']),
    body: parseBodyFields(flags.body),
    tasks: flags.tasks === undefined ? undefined : parseIntegerFlag('tasks', flags.tasks),
    runs: parseIntegerFlag('runs', flags.runs),
    jobs: parseIntegerFlag('jobs', flags.jobs),
    maxSteps: parseIntegerFlag('max-steps', flags['max-steps']),
    timeoutS: parseIntegerFlag('timeout', flags.timeout),
    queueS: parseIntegerFlag('queue', flags.queue),
    retries: parseIntegerFlag('retries', flags.retries, 0),
    // npm runs scripts in the project directory; INIT_CWD is the user's working directory.
    out: flags.out
      ? resolve(process.env.INIT_CWD ?? '', flags.out)
      : resolve(
          PROJECT_DIRECTORY,
          'benchmark',
          'results',
          `models-${model.replace(/[^\w.-]+/g, '_')}-${seed}`,
        ),
    yes: flags.yes,
  }
}

/**
 * Returns the key in `variable`, and deletes every variable with that value so that no child process
 * inherits it.
 */
export function extractApiKey(variable: string): string {
  const key = process.env[variable]?.trim()
  // The message omits `variable`, in case the user passed the API key in place of its name.
  if (!key)
    throw createUsageError(
      'The variable that --key-env names is empty or not set. Give its name, not the key.',
    )
  if (!/^[!-~]+$/.test(key))
    throw createUsageError('The key has spaces or characters that an HTTP header cannot hold.')
  for (const [name, value] of Object.entries(process.env)) if (value?.trim() === key) delete process.env[name]
  return key
}
