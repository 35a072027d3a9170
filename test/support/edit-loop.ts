// A dsh process that increments one counter of counters.txt `editCount` times, and prints each new anchor.
// Usage: node edit-loop.ts WORKSPACE HOME SESSION COUNTER_NAME EDIT_COUNT
import { TestHost } from './host.ts'

const [workspace = '', home = '', session, counterName, editCount] = process.argv.slice(2)
const host = await TestHost.start({ workspace, home })
const agent = await host.agent({ id: session })

let anchor = (await agent.read('counters.txt')).anchor(`${counterName} 0`)
for (let count = 1; count <= Number(editCount); count++) {
  const reply = await agent.edit('counters.txt', [anchor, anchor, `${counterName} ${count}`])
  const [writtenRange] = reply.writtenRanges
  if (!writtenRange) throw new Error(reply.text)
  anchor = writtenRange.from
  console.log(anchor)
}
await host.stop()
