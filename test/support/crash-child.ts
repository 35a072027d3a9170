// A dsh process that sends itself SIGKILL at a given point of one tool call. crash.ts runs it as a child.
// It observes the call by wrapping SQLite statements and Node's `rename`, so the plugin needs no test hook.
import { once } from 'node:events'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { mock } from 'node:test'
import { SqliteConnection } from '../../src/store/connection.ts'
import type { ChildOptions, ChildOutput } from './crash.ts'
import { TestHost } from './host.ts'

const options: ChildOptions = JSON.parse(process.argv[2] ?? '')
const remainingEvents = [...(options.crashPoint ?? [])]
let isObserving = false

/** The write is synchronous, so that SIGKILL cannot truncate the output. */
function printOutput(output: ChildOutput): void {
  fs.writeSync(process.stdout.fd, `${JSON.stringify(output)}\n`)
}

function handleEvent(event: string): void {
  if (!isObserving) return
  printOutput({ event })
  const [expectedPrefix] = remainingEvents
  if (expectedPrefix === undefined || !event.startsWith(expectedPrefix)) return
  remainingEvents.shift()
  if (remainingEvents.length === 0) process.kill(process.pid, 'SIGKILL')
}

for (const method of ['run', 'exec', 'pragma'] as const) {
  const originalMethod = SqliteConnection.prototype[method]
  Object.assign(SqliteConnection.prototype, {
    [method](source: string, parameters?: object) {
      handleEvent(source.replace(/\s+/g, ' '))
      return Reflect.apply(originalMethod, this, [source, parameters])
    },
  })
}
// A synchronous rename ensures that no other rename is in progress when the process is killed.
fs.promises.rename = async (oldPath, newPath) => {
  handleEvent('before rename')
  fs.renameSync(oldPath, newPath)
  handleEvent('after rename')
}
syncBuiltinESMExports()

const host = await TestHost.start({ ...options, commands: options.commandLines !== undefined })
// On Windows dsh calls `ReplaceFileW`, which cannot be wrapped, so the rename above is its stand-in.
Reflect.get(host.ctx.fs, 'internals').replaceFile = (replacedPath: string, replacementPath: string) =>
  fs.promises.rename(replacementPath, replacedPath)
// The store's maintenance timer would add events at times that depend on the machine's load.
mock.timers.enable({ apis: ['setTimeout'] })
const agent = await host.agent({ id: options.session })

async function runCalls(): Promise<void> {
  for (const [index, [tool, args]] of options.calls.entries()) {
    isObserving = index === options.calls.length - 1
    const reply = await agent.call(tool, args)
    if (reply.isError) throw new Error(reply.text)
    if (tool === 'edit') for (const { from } of reply.writtenRanges) printOutput({ anchor: from })
  }
}

async function runTurnAndCommands(commandLines: readonly string[]): Promise<void> {
  await agent.runTurn((model) => model.step(...options.calls))
  for (const [index, line] of commandLines.entries()) {
    isObserving = index === commandLines.length - 1
    const result = await agent.runCommand(line)
    if (result?.kind !== 'success') throw new Error(result?.text)
  }
}

await (options.commandLines ? runTurnAndCommands(options.commandLines) : runCalls())
isObserving = false
mock.timers.reset()
printOutput({ isDone: true })
await once(process.stdin.resume(), 'end')
await host.stop()
