// Prints the peak memory and the longest event-loop stall of one side, in a process of its own.
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { BenchmarkContext } from './benchmark-context.ts'
import { loadLargeInput } from './inputs.ts'

const disk = new TempWorkspace()
const context = await BenchmarkContext.start(disk, process.argv[2] === 'ours')
await context.resetSession(loadLargeInput())
const delay = monitorEventLoopDelay({ resolution: 1 })
delay.enable()
await sleep(10)

await context.readWindow()
for (let iteration = 0; iteration < 10; iteration++) {
  await context.editLine()
  context.disk.write(
    context.path,
    Buffer.concat([Buffer.from(`// outside ${iteration}\n`), disk.readBytes(context.path)]),
  )
  await sleep(10)
  await context.editAfterExternalChange()
}
// Waits for the store's checkpoint.
await sleep(1200)
console.log(JSON.stringify({ megabytes: process.resourceUsage().maxRSS / 1024, stall: delay.max / 1e6 }))
await context.host.stop()
disk.remove()
