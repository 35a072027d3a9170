// The real dsh web server on loopback, driven through the API that its own page uses.
import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { Cli, type RunOptions } from './cli.ts'
import { IS_CURRENT_HOST } from './host-version.ts'
import { type ChatRequest, ModelServer } from './model-server.ts'
import { type Script, ScriptRunner } from './script.ts'
import type { TempWorkspace } from './temp-workspace.ts'

const POLL_MS = 20

/** Converts a call of dsh 0.1's API to the current API, which has other names and wraps its arguments. */
function convertCall(method: string, payload: object): { method: string; payload: object } {
  if (method === 'agentPreset.select') {
    const { sessionId, ...args } = payload as { sessionId: string }
    return { method: 'agentPresets/select', payload: { args: { agentId: sessionId, ...args } } }
  }
  if (method === 'settings.update') return { method: 'settings/update', payload: { args: payload } }
  const parameterName = method === 'session.list' ? '_request' : 'request'
  const request = method === 'session.prompt' ? { requestId: randomUUID(), ...payload } : payload
  return { method: method.replace('.', '/'), payload: { args: { [parameterName]: request } } }
}

/** Exchanges the token in `url` for the session cookie. dsh 0.1 has neither. */
async function fetchCookie(url: string): Promise<string> {
  const response = await fetch(url, { redirect: 'manual' })
  return response.headers.getSetCookie()[0]?.split(';')[0] ?? ''
}

export class WebServer {
  /** The address that dsh printed, with its token. */
  readonly url: string
  readonly model: ModelServer
  readonly #child: ChildProcessWithoutNullStreams
  #cookie: Promise<string> | undefined

  private constructor(url: string, model: ModelServer, child: ChildProcessWithoutNullStreams) {
    this.url = url
    this.model = model
    this.#child = child
  }

  /** `script` drives any session that `prompt` did not start. */
  static async start(
    tempWorkspace: TempWorkspace,
    script: Script = async () => undefined,
    options?: RunOptions,
  ): Promise<WebServer> {
    const model = await ModelServer.start(() => script)
    const child = new Cli(tempWorkspace, 'web').startProfile(
      ['--host', '127.0.0.1', '--port', '0', '--no-open'],
      model.url,
      options,
    )
    const errors = text(child.stderr)
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(line)?.[0]
      if (url) return new WebServer(url, model, child)
    }
    model.stop()
    throw new Error(`dsh did not start: ${await errors}`)
  }

  /** Calls the API, with the `name` and `args` that the method has in dsh 0.1. */
  async call<Value>(name: string, args: object): Promise<Value> {
    const { method, payload } = IS_CURRENT_HOST ? convertCall(name, args) : { method: name, payload: args }
    this.#cookie ??= fetchCookie(this.url)
    const response = await fetch(new URL(`/api/${method}`, this.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: await this.#cookie },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    const { result } = (await response.json()) as { result: { ok: boolean; value: Value } }
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result)}`)
    return result.value
  }

  /** Runs a turn, and returns its first request to the model. */
  async prompt(sessionId: string, script: Script = async () => undefined): Promise<ChatRequest> {
    const scriptRunner = new ScriptRunner(script)
    const firstRequestIndex = this.model.requests.length
    this.model.scriptRunners.set(sessionId, scriptRunner)
    await this.call('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: 'Go.' }] })
    while (!scriptRunner.isFinished || (await this.#isRunning(sessionId))) await sleep(POLL_MS)
    scriptRunner.assertFinished()
    const request = this.model.requests[firstRequestIndex]
    if (!request) throw new Error(`Session ${sessionId} made no request.`)
    return request
  }

  async stop(): Promise<void> {
    this.model.stop()
    if (this.#child.kill()) await once(this.#child, 'exit')
  }

  async #isRunning(id: string): Promise<boolean> {
    const { items } = await this.call<{ items: { sessionId: string; running: boolean }[] }>(
      'session.list',
      {},
    )
    return items.some(({ sessionId, running }) => sessionId === id && running)
  }
}
