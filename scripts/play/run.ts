// npm run play
import { existsSync, realpathSync, statSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { text } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import { PRICES_HELP, parsePrices } from '../pricing.ts'
import { sendToDaemon, startDaemon } from './daemon-client.ts'
import type { SessionOptions } from './interactive-session.ts'
import { InvalidInputError, RESPONSE_HELP } from './model-response.ts'

const HELP = `You are the model of a real dsh session. The session modifies the files in DIRECTORY.

  npm run -s play -- --folder DIRECTORY [--no-plugin] "TASK"                 at the terminal, one response per line
  npm run -s play -- --folder DIRECTORY [--no-plugin] --session PATH "TASK"  start, and leave it running
  npm run -s play -- --session PATH < RESPONSE                               one step of that session
  npm run -s play -- --session PATH --stop                                   end it early

At the start, --prices HIT,MISS,OUTPUT sets the dollars per million tokens. The default is DeepSeek Flash's.

${RESPONSE_HELP}

See docs/play.md.
`

const FLAGS = {
  folder: { type: 'string' },
  session: { type: 'string' },
  'no-plugin': { type: 'boolean' },
  prices: { type: 'string' },
  stop: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

/** npm runs scripts in the project's directory; INIT_CWD is the user's working directory. */
const resolveUserPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path)

/** Returns the absolute path of `path`, and throws unless it is a directory. */
function resolveDirectory(path: string): string {
  const directory = resolveUserPath(path)
  if (!existsSync(directory) || !statSync(directory).isDirectory())
    throw new InvalidInputError(`${directory} is not a directory.`)
  return directory
}

function isInsideDirectory(path: string, directory: string): boolean {
  const relativePath = relative(directory, path)
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath)
}

/** Returns the output that has not been printed yet. */
async function main(): Promise<string> {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true })
  if (values.help) return HELP
  const sessionDirectory = values.session && resolveUserPath(values.session)
  if (sessionDirectory && values.stop) return sendToDaemon(sessionDirectory, 'stop')
  if (sessionDirectory && !values.folder && positionals.length === 0)
    return sendToDaemon(sessionDirectory, 'play', await text(process.stdin))

  const task = positionals.join(' ').trim()
  if (!values.folder || !task)
    throw new InvalidInputError(`To start a session, give --folder and a task.\n\n${HELP}`)
  const prices = parsePrices(values.prices)
  if (!prices) throw new InvalidInputError(PRICES_HELP)
  const directory = resolveDirectory(values.folder)
  const options: SessionOptions = {
    directory: realpathSync(directory),
    task,
    hasPlugin: !values['no-plugin'],
    prices,
  }
  if (!sessionDirectory) {
    // Loaded only here: a step of a detached session need not wait for the tokenizer.
    await (await import('./terminal.ts')).runTerminalSession(options)
    return ''
  }
  if (isInsideDirectory(sessionDirectory, directory))
    throw new InvalidInputError(
      "--session must be outside --folder, or the model's searches would find its files.",
    )
  const firstView = await startDaemon(sessionDirectory, options)
  return `${RESPONSE_HELP}\nSend each on standard input. Each step's output is also saved in ${sessionDirectory}.\n${firstView}`
}

try {
  process.stdout.write(await main())
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException
  if (!(error instanceof InvalidInputError) && !code) throw error
  console.error(message)
  process.exitCode = 1
}
