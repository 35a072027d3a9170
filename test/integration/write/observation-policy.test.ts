// dsh 0.2.2 ships without fs-observation-policy. The plugin's guarantees do not depend on it.
import { expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, parseHexBytes } from '../../fixture.ts'

const OPTIONS = { search: true, omittedPlugins: ['dsh-fs-observation-policy'] }

it('refuses a write over an external change to a file that was only searched and edited', async () => {
  const { agent, disk } = await createWorkspace({ a: createNumberedLines(20) }, OPTIONS)
  await agent.edit(
    'a',
    (await agent.call('grep', { pattern: 'line 3' })).createReplaceItem('line 3', 'edited'),
  )
  disk.write('a', disk.read('a').replace('line 15', 'external'))
  const refusal = await agent.call('write', { file_path: 'a', content: 'new\n' })
  expect([refusal.code, refusal.rows.map(({ text }) => text)]).toEqual([
    'E_STALE_RANGE',
    expect.arrayContaining(['external']),
  ])
  await agent.call('write', { file_path: 'a', content: 'new\n' })
  expect(disk.read('a')).toBe('new\n')
})

it.each(['a', 'new'])(
  'preserves an external change to %s that occurs between verification and write',
  async (file_path) => {
    const { agent, host, disk } = await createWorkspace({ a: 'a\n' }, OPTIONS)
    await agent.read('a')
    host.ctx.on('fs/write-intent', (_target, _actor, next) => {
      disk.write(file_path, 'external\n')
      return next()
    })
    expect((await agent.call('write', { file_path, content: 'b\n' })).isError).toBe(true)
    expect(disk.read(file_path)).toBe('external\n')
  },
)

it.each([
  ['GBK', parseHexBytes('D6D0 0D0A CEC4 0D0A')],
  ['UTF-16', Buffer.from('\uFEFFa\nb\n', 'utf16le')],
  ['binary', parseHexBytes('00 FF 0A 0D 01')],
])('restores an unread %s file that write replaced', async (_, bytes) => {
  const { agent, disk } = await createWorkspace({ a: bytes }, OPTIONS)
  await agent.call('write', { file_path: 'a', content: 'new\n' })
  expect(disk.read('a')).toContain('n')
  expect((await agent.undo('a')).text).toMatch(/^Reverted a/)
  expect(disk.readBytes('a')).toEqual(bytes)
})

it('does not treat a restored GBK file as Latin-1 afterwards', async () => {
  const { agent } = await createWorkspace({ a: parseHexBytes('D6D0 0A') }, OPTIONS)
  await agent.call('write', { file_path: 'a', content: 'new\n' })
  await agent.undo('a')
  expect((await agent.read('a')).code).toBe('E_DECODE_FAILED')
})

it.each([
  [OPTIONS, undefined],
  [{}, 'E_NOT_OBSERVED'],
])('requires a read before old_string only where dsh does (%#)', async (options, code) => {
  const { agent, disk } = await createWorkspace({ a: 'a\n' }, options)
  const toolResult = await agent.call('edit', { file_path: 'a', old_string: 'a', new_string: 'b' })
  expect([toolResult.code, disk.read('a')]).toEqual([code, code ? 'a\n' : 'b\n'])
})
