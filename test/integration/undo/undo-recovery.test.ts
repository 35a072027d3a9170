// Undo after a write that was cancelled or failed.
import { expect, it, vi } from 'vitest'
import { createWorkspace } from '../../fixture.ts'

it.each([
  ['a.txt', 'before', { 'a.txt': 'a\n1\n', 'b.txt': 'b\n' }],
  ['a.txt', 'after', { 'a.txt': 'a\n1\n', 'b.txt': 'b\n1\n' }],
  ['new.txt', 'before', { 'a.txt': 'a\n1\n', 'b.txt': 'b\n' }],
  ['new.txt', 'after', { 'b.txt': 'b\n1\n', 'new.txt': 'z\n' }],
])(
  'undoes the last call that changed a file if a write of %s was cancelled %s the bytes were written',
  async (file_path, cancelPoint, expected) => {
    const { agent, host, disk } = await createWorkspace({ 'a.txt': 'a\n', 'b.txt': 'b\n' })
    await agent.read('a.txt')
    for (const name of ['a.txt', 'b.txt']) await agent.edit(name, ['append', '1'])
    const [{ fs }, controller] = [host.ctx, new AbortController()]
    const { writeText } = fs
    vi.spyOn(fs, 'writeText').mockImplementationOnce(async (...args) => {
      if (cancelPoint === 'after') await writeText.apply(fs, args)
      controller.abort()
      throw controller.signal.reason
    })
    await agent.call('write', { file_path, content: 'z\n' }, controller.signal)
    await agent.call('undo_last_edit', {})
    for (const [name, content] of Object.entries(expected)) expect(disk.read(name)).toBe(content)
  },
)

it('quotes the removed lines in the undo refusal after the rollback of a move failed', async () => {
  const { agent, host, disk } = await createWorkspace({ 'a.txt': 'a1\na2\na3\n', 'b.txt': 'b1\n' })
  const movedAnchor = (await agent.read('a.txt')).anchor('a2')
  const { fs } = host.ctx
  const { writeText } = fs
  const spy = vi.spyOn(fs, 'writeText').mockImplementation(async (...args) => {
    if (args[0].displayPath.endsWith('b.txt')) throw new Error('ENOSPC')
    const outcome = await writeText.apply(fs, args)
    disk.write('a.txt', 'theirs\na3\n')
    return outcome
  })
  expect((await agent.edit('b.txt', ['move', movedAnchor, movedAnchor, 'append'])).text).toContain(
    'could not be rolled back',
  )
  spy.mockRestore()
  expect((await agent.undo('a.txt')).text).toMatch(/E_UNDO_STALE.*\n-a2\n/s)
})

it('refuses undo once, without reverting an older change, after recovery rolled back the latest call', async () => {
  const { agent, host, disk } = await createWorkspace({ 'a.txt': 'old\n', 'b.txt': 'old\n' })
  await agent.edit('a.txt', ['append', 'keep'])
  const { fs } = host.ctx
  const { writeText } = fs
  const spy = vi.spyOn(fs, 'writeText').mockRejectedValue(new Error('ENOSPC'))
  spy.mockImplementationOnce((...args) => writeText.apply(fs, args))
  const renameArgs = { file_path: 'a.txt', also_in: ['b.txt'], edits: [['every', 'old', 'new']] }
  expect((await agent.call('edit', renameArgs)).text).toContain('could not be rolled back')
  spy.mockRestore()
  expect([(await agent.undo('a.txt')).code, disk.read('a.txt')]).toEqual([
    'E_UNDO_UNAVAILABLE',
    'old\nkeep\n',
  ])
  await agent.undo('a.txt')
  expect(disk.read('a.txt')).toBe('old\n')
})
