// Runs a session one command at a time. A daemon process owns the session, and each command connects to it
// on loopback, with the port and the token that it wrote to the session directory.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, openSync, readdirSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import type { SessionOptions } from './interactive-session.ts'
import { InvalidInputError } from './model-response.ts'

export const ADDRESS_FILE = 'address.json'

export interface DaemonAddress {
  readonly port: number
  readonly token: string
}

export type DaemonReply = { readonly text: string } | { readonly error: string }

function unwrapReply(reply: DaemonReply): string {
  if ('error' in reply) throw new InvalidInputError(reply.error)
  return reply.text
}

/** Starts a session that is recorded in the empty `sessionDirectory`, and returns its first view. */
export async function startDaemon(sessionDirectory: string, options: SessionOptions): Promise<string> {
  mkdirSync(sessionDirectory, { recursive: true })
  if (readdirSync(sessionDirectory).length > 0)
    throw new InvalidInputError(`${sessionDirectory} is not empty. Choose a new --session.`)
  const logPath = join(sessionDirectory, 'errors.log')
  const child = fork(join(import.meta.dirname, 'daemon.ts'), [sessionDirectory, JSON.stringify(options)], {
    detached: true,
    stdio: ['ignore', 'ignore', openSync(logPath, 'a'), 'ipc'],
  })
  const [reply] = await Promise.race([once(child, 'message'), once(child, 'disconnect')])
  if (child.connected) child.disconnect()
  child.unref()
  return unwrapReply(reply ?? { error: `The session did not start.\n${readFileSync(logPath, 'utf8')}` })
}

/** Sends `action` to the session in `sessionDirectory`, and returns the next view. */
export async function sendToDaemon(
  sessionDirectory: string,
  action: 'play' | 'stop',
  input = '',
): Promise<string> {
  const addressPath = join(sessionDirectory, ADDRESS_FILE)
  const noSessionError = new InvalidInputError(
    `No session is running in ${sessionDirectory}. To start one, give --folder and a task.`,
  )
  if (!existsSync(addressPath)) throw noSessionError
  const { port, token }: DaemonAddress = JSON.parse(readFileSync(addressPath, 'utf8'))
  // `fetch` would time out on a tool call that takes over five minutes.
  const clientRequest = request({
    host: '127.0.0.1',
    port,
    method: 'POST',
    path: `/${token}/${action}`,
    agent: false,
  })
  const [response] = await once(clientRequest.end(input), 'response').catch(() =>
    Promise.reject(noSessionError),
  )
  return unwrapReply((await json(response)) as DaemonReply)
}
