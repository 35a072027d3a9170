// The detached process that runs a session between the user's commands, and records each step.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ADDRESS_FILE, type DaemonAddress, type DaemonReply } from './daemon-client.ts'
import { InteractiveSession, type PromptView } from './interactive-session.ts'
import { InvalidInputError, parseModelResponse } from './model-response.ts'

const IDLE_TIMEOUT_MS = 60 * 60_000

const [sessionDirectory, optionsJson] = process.argv.slice(2) as [string, string]
const saveFile = (name: string, content: string): void =>
  writeFileSync(join(sessionDirectory, name), content, { mode: 0o600 })
const interactiveSession = new InteractiveSession(JSON.parse(optionsJson))
const token = randomUUID()
let stepNumber = 1
let isBusy = false

const stopSession = (): Promise<DaemonReply> => recordView(interactiveSession.stop())
const idleTimer = setTimeout(stopSession, IDLE_TIMEOUT_MS).unref()
process.once('SIGTERM', stopSession)

function closeServer(): void {
  rmSync(join(sessionDirectory, ADDRESS_FILE), { force: true })
  server.close()
}

/** Saves the view to a file, because the user's shell may truncate long output or time out on a slow command. */
async function recordView(pendingView: Promise<PromptView>): Promise<DaemonReply> {
  try {
    const { text, usage } = await pendingView
    saveFile(usage ? 'bill.txt' : `${stepNumber}-screen.txt`, text)
    if (usage) {
      saveFile('bill.json', `${JSON.stringify(usage, null, 2)}\n`)
      closeServer()
    }
    return { text }
  } catch (error) {
    closeServer()
    return { error: (error as Error).message }
  }
}

async function runStep(input: string): Promise<DaemonReply> {
  if (isBusy)
    throw new InvalidInputError(
      `The previous step is still running. Its results will be in ${stepNumber}-screen.txt.`,
    )
  const modelResponse = parseModelResponse(input)
  saveFile(`${stepNumber++}-move.json`, input)
  isBusy = true
  idleTimer.refresh()
  const reply = await recordView(interactiveSession.sendResponse(modelResponse))
  isBusy = false
  return reply
}

const server = createServer(async (incoming, response) => {
  let reply: DaemonReply = { error: 'The token belongs to another session.' }
  try {
    if (incoming.url === `/${token}/play`) reply = await runStep(await text(incoming))
    if (incoming.url === `/${token}/stop`) reply = await stopSession()
  } catch (error) {
    reply = { error: (error as Error).message }
  }
  response.end(JSON.stringify(reply))
})
await once(server.listen(0, '127.0.0.1'), 'listening')
saveFile(
  ADDRESS_FILE,
  JSON.stringify({ port: (server.address() as AddressInfo).port, token } satisfies DaemonAddress),
)
const firstReply = await recordView(interactiveSession.getFirstView())
// The callback suppresses the error if the parent process has exited.
process.send?.(firstReply, () => undefined)
