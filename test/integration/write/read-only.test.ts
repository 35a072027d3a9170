import { chmodSync } from 'node:fs'
import { expect, it } from 'vitest'
import { createWorkspace } from '../../fixture.ts'

it.each([
  ['edit', { file_path: 'a', edits: [['append', 'x']] }],
  ['edit', { file_path: 'b', edits: [['every', 'two', 'x']], also_in: ['a'] }],
  ['write', { file_path: 'a', content: 'x\n' }],
  ['write', { file_path: 'a', content: 'x\n', encoding: 'gbk' }],
  ['undo_last_edit', { file_path: 'a' }],
])('refuses %s %j while the file is read-only', async (toolName, args) => {
  const { agent, disk } = await createWorkspace({ a: 'one\n', b: 'two\n' })
  await agent.edit('a', (await agent.read('a')).createReplaceItem('one', 'two'))
  chmodSync(disk.getPath('a'), 0o444)
  expect((await agent.call(toolName, args)).text).toContain(
    '[E_ACCESS] Nothing was written to a. The file is read-only',
  )
  expect([disk.read('a'), disk.read('b')]).toEqual(['two\n', 'two\n'])
  chmodSync(disk.getPath('a'), 0o644)
  expect((await agent.call(toolName, args)).isError).toBe(false)
  expect(disk.read('a')).not.toBe('two\n')
})
