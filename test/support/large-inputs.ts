// Prints the tool results, as JSON, for inputs at and above the size limits. A test runs it with a heap limit.
import { appendFileSync } from 'node:fs'
import { TestHost } from './host.ts'
import { TempWorkspace } from './temp-workspace.ts'

const tempWorkspace = new TempWorkspace({
  'small.txt': 'a\n',
  'line.txt': Buffer.alloc(30 << 20, 'x'),
  'many-lines.txt': 'a\n'.repeat(1_000_001),
})
for (let chunkIndex = 0; chunkIndex < 40; chunkIndex++)
  appendFileSync(tempWorkspace.getPath('huge.txt'), Buffer.alloc(8 << 20, `${'y'.repeat(63)}\n`))
for (let chunkIndex = 0; chunkIndex < 5; chunkIndex++)
  appendFileSync(tempWorkspace.getPath('huge-line.txt'), Buffer.alloc(8 << 20, 'z'))

const host = await TestHost.start(tempWorkspace)
try {
  const agent = await host.agent()
  const smallFileResult = await agent.read('small.txt')
  const longLineResult = await agent.read('line.txt', { limit: 1 })
  const results = {
    longLine: longLineResult,
    longLineEdit: await agent.edit('line.txt', ['before', longLineResult.anchors[0], 'top']),
    everyCharacter: await agent.edit('line.txt', ['every', 'x', 'yy']),
    manyLines: await agent.read('many-lines.txt', { offset: 1_000_001 }),
    manyLinesEdit: await agent.edit('many-lines.txt', ['every', 'a', 'b']),
    huge: await agent.read('huge.txt', { offset: 5 }),
    hugeSkill: await agent.call('read_skill', { file_path: 'huge-line.txt' }),
    hugeEdit: await agent.edit('huge.txt', ['every', 'y', 'b']),
    longPayload: await agent.edit('small.txt', smallFileResult.createReplaceItem('a', 'x'.repeat(33 << 20))),
    manyLinesPayload: await agent.edit(
      'small.txt',
      smallFileResult.createReplaceItem('a', '\n'.repeat(2_000_000)),
    ),
    oversizedResult: await agent.edit('line.txt', ['every', 'x'.repeat(200), 'y\n'.repeat(5000)]),
    manyItems: await agent.call('edit', {
      file_path: 'small.txt',
      edits: Array(50_000).fill(smallFileResult.createReplaceItem('a', 'b')),
    }),
  }
  console.log(
    JSON.stringify(Object.fromEntries(Object.entries(results).map(([name, { text }]) => [name, text]))),
  )
} finally {
  await host.stop()
  tempWorkspace.remove()
}
