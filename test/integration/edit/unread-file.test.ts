// The refusal for an unread file shows the call's target rows, so that the retry needs no read.
import { expect, it } from 'vitest'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'

const file_path = 'a.txt'
const TEXT = createNumberedLines(100)

it('shows the match of old_string, and then accepts the same call', async () => {
  const { agent, disk } = await createWorkspace({ [file_path]: TEXT })
  const args = { file_path, old_string: 'line 50\n', new_string: 'x\n' }
  const refusal = await agent.call('edit', args)
  expect([refusal.code, disk.read(file_path)]).toEqual(['E_NOT_OBSERVED', TEXT])
  expect(refusal.rows.map(({ text }) => text)).toEqual([48, 49, 50, 51, 52].map((number) => `line ${number}`))
  await agent.call('edit', args)
  expect(disk.read(file_path)).toBe(TEXT.replace('line 50\n', 'x\n'))
  expect((await agent.call('edit', { ...args, old_string: 'line 90\n' })).code).toBe('E_NOT_OBSERVED')
})

it('shows the first matches of a replace_all, and accepts the same call only in a later step', async () => {
  const { agent, disk } = await createWorkspace({ [file_path]: TEXT })
  const args = { file_path, old_string: 'line', new_string: 'x', replace_all: true }
  await agent.runTurn(async (model) => {
    for (const { text } of await model.step(['edit', args], ['edit', args]))
      expect(text).toContain('and in later ones')
    await model.call('edit', args)
  })
  expect(disk.read(file_path)).toBe(createNumberedLines(100, 'x'))
})

it('reports an ambiguous old_string immediately, and accepts a longer one from its rows', async () => {
  const { agent, disk } = await createWorkspace({ [file_path]: 'a\nx\nb\nx\n' })
  expect((await agent.call('edit', { file_path, old_string: 'x', new_string: 'y' })).text).toContain(
    'matched 2 times',
  )
  await agent.call('edit', { file_path, old_string: 'b\nx', new_string: 'b\ny' })
  expect(disk.read(file_path)).toBe('a\nx\nb\ny\n')
})

it('accepts an old_string whose lines grep has shown', async () => {
  const { agent, disk } = await createWorkspace({ [file_path]: TEXT }, { search: true })
  await agent.call('grep', { pattern: 'line 50' })
  await agent.call('edit', { file_path, old_string: 'line 50', new_string: 'x' })
  expect(disk.read(file_path)).toBe(TEXT.replace('line 50', 'x'))
})

it('shows the rows that contain the old text of an `in` item with a nonexistent anchor', async () => {
  const { agent, disk } = await createWorkspace({ [file_path]: TEXT })
  const refusal = await agent.edit(file_path, ['in', 'zzQ', '50', 'x'])
  expect(refusal.code).toBe('E_NOT_OBSERVED')
  await agent.edit(file_path, ['in', refusal.anchor('line 50'), '50', 'x'])
  expect(disk.read(file_path)).toBe(TEXT.replace('50', 'x'))
})
