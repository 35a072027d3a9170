// Loads the example plugin of docs/guards.md, and checks what the page states about it.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { createWorkspace } from '../../fixture.ts'

it("applies the manual's example guard to read_skill and also_in, but not to grep matches", async () => {
  const page = readFileSync(new URL('../../../docs/guards.md', import.meta.url), 'utf8')
  const [, source = ''] = /```js\r?\n(.*?)```/s.exec(page) ?? []
  const files = { '.env': 'key=1\n', 'a.txt': 'key\n' }
  const { agent, host, disk } = await createWorkspace(files, { search: true })
  const { apply } = await import(`data:text/javascript,${encodeURIComponent(source)}`)
  await host.load({ apply })

  const rename = { file_path: 'a.txt', edits: [['word', 'key', 'name']] }
  expect((await agent.call('read_skill', { file_path: '.env' })).text).toContain('This file holds secrets.')
  expect((await agent.call('edit', { ...rename, also_in: ['.env'] })).text).toContain(
    'This file holds secrets.',
  )
  expect([disk.read('.env'), disk.read('a.txt')]).toEqual(Object.values(files))
  expect((await agent.call('grep', { pattern: 'key', path: '.env' })).text).toContain('key=1')
  await agent.call('edit', rename)
  expect(disk.read('a.txt')).toBe('name\n')
})
