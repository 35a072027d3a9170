// A rename that changes only letter case. On a case-sensitive disk, a symbolic link from the old name to the new one
// simulates a case-insensitive disk: both names open the file, and `realpath` returns the new name.
import { existsSync, readdirSync, renameSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createWorkspaceAndRead } from '../../fixture.ts'
import { skipUnlessSupported } from '../../support/platform.ts'

async function createRenamedFile() {
  const fixture = await createWorkspaceAndRead('button.ts', 'a\nb\n')
  await fixture.agent.edit('button.ts', fixture.readResult.createReplaceItem('a', 'A'))
  const oldPath = join(fixture.disk.workspace, 'button.ts')
  // Wine ignores a direct rename that changes only letter case.
  renameSync(oldPath, `${oldPath}.tmp`)
  renameSync(`${oldPath}.tmp`, join(fixture.disk.workspace, 'Button.ts'))
  return { ...fixture, oldPath }
}

it.each([false, true])(
  'keeps the anchors and undo entries of the file (after a restart: %s)',
  async (isRestarted) => {
    const { agent: firstAgent, host, disk, readResult, oldPath, startHost } = await createRenamedFile()
    if (!existsSync(oldPath)) symlinkSync('Button.ts', oldPath)
    if (isRestarted) await host.stop()
    const agent = isRestarted ? await (await startHost()).agent({ id: firstAgent.agent.id }) : firstAgent

    await agent.edit('Button.ts', readResult.createReplaceItem('b', 'B'))
    expect(disk.read('Button.ts')).toBe('A\nB\n')
    await agent.read('Button.ts')
    expect((await agent.call('write', { file_path: 'Button.ts', content: 'new\n' })).isError).toBe(false)
    for (const args of [{}, { file_path: 'Button.ts' }, {}]) await agent.call('undo_last_edit', args)
    expect([disk.read('Button.ts'), readdirSync(disk.workspace).includes('Button.ts')]).toEqual([
      'a\nb\n',
      true,
    ])
  },
)

it('treats the new name as another file on a case-sensitive disk', async () => {
  skipUnlessSupported('caseSensitivity')
  const { agent, readResult } = await createRenamedFile()
  expect((await agent.edit('Button.ts', readResult.createReplaceItem('b', 'B'))).text).toContain('belongs to')
})
