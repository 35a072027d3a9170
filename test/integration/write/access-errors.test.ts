import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { createWorkspace } from '../../fixture.ts'
import { isSupported } from '../../support/platform.ts'

it.each(['docs/ENOSPC.md', 'EIO', 'EROFS/a'])('returns E_ACCESS for a sandbox denial on %s', async (path) => {
  const { agent } = await createWorkspace({ [path]: 'a\n' }, { mode: 'read-only' })
  expect((await agent.edit(path, ['append', 'b'])).text).toMatch(/E_ACCESS.*sandbox: file access denied/)
})

it('reports a full disk from the code of a nested cause', async () => {
  const { agent, host } = await createWorkspace({ a: 'a\n' })
  const cause = new Error('close failed', { cause: Object.assign(new Error('no space'), { code: 'ENOSPC' }) })
  vi.spyOn(host.ctx.fs, 'writeText').mockRejectedValueOnce(
    Object.assign(new Error('cleanup failed', { cause }), { code: 'FS_NOT_FOUND' }),
  )
  expect((await agent.edit('a', ['append', 'b'])).text).toMatch(/E_WRITE_FAILED.*The disk is full/)
})

it('refuses every tool on a live store or lock file without opening it', async () => {
  const { agent, host, disk, getStoreDirectory } = await createWorkspace(
    { a: 'a\n' },
    { mode: 'danger-full-access', omittedPlugins: ['dsh-fs-observation-policy'] },
  )
  await agent.edit('a', ['append', 'b'])
  const listFiles = (directory: string, pattern: RegExp) =>
    readdirSync(directory)
      .filter((name) => pattern.test(name))
      .map((name) => join(directory, name))
  const paths = [
    ...listFiles(getStoreDirectory(), /\.(sqlite|db)(-wal|-shm)?$/),
    ...listFiles(join(disk.pluginHome, 'locks'), /\.process$/),
  ]
  expect(paths).toHaveLength(4)
  if (isSupported('junctions')) {
    symlinkSync(getStoreDirectory(), disk.getPath('link'), 'junction')
    paths.push(paths[0].replace(getStoreDirectory(), 'link'))
  }

  const spies = (['readBytes', 'streamText', 'writeText'] as const).map((name) => vi.spyOn(host.ctx.fs, name))
  const calls = { read: {}, read_skill: {}, edit: { edits: [['append', 'x']] }, write: { content: 'x' } }
  for (const file_path of paths) {
    if (file_path.endsWith('-shm') && !isSupported('mappedFilePaths')) continue
    for (const [toolName, args] of Object.entries(calls))
      expect((await agent.call(toolName, { file_path, ...args })).text).toMatch(/E_ACCESS.*release its locks/)
  }
  for (const spy of spies) expect(spy).not.toHaveBeenCalled()
})
