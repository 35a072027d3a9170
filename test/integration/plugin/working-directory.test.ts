// A path in a result resolves, in the next call, to the file that it describes.
import { renameSync, rmSync, symlinkSync, unlinkSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { createWorkspace } from '../../fixture.ts'
import { IS_CURRENT_HOST, type TestAgent, type TestHost } from '../../support/host.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import { skipUnlessSupported } from '../../support/platform.ts'

const getReportedPath = ({ text }: ParsedToolResult) => /^Edited (.*) \(\+/.exec(text)[1]

function changeDirectory(host: TestHost, { agent }: TestAgent, path: string) {
  return host.ctx.get('workingDirectory').set(agent, path)
}

it('reports a path that still resolves after a directory in an earlier alias of it is removed', async () => {
  const { agent, disk } = await createWorkspace({ a: 'a\n', 'build/out': '' })
  await agent.read('build/../a')
  rmSync(disk.getPath('build'), { recursive: true })
  const reportedPath = /<path>(.*)<\/path>/.exec((await agent.read('a')).text)[1]
  expect(reportedPath).toBe(disk.getPath('a'))
})

describe.runIf(IS_CURRENT_HOST)('with a working directory service', () => {
  it('undoes the file whose path was reported after a change of directory', async () => {
    const { agent, host, disk } = await createWorkspace({ 'src/a': 'outer\n', 'pkg/src/a': 'inner\n' })
    await changeDirectory(host, agent, 'pkg')
    const innerResult = await agent.edit('src/a', ['append', 'x'])
    const outerResult = await agent.edit('../src/a', ['append', 'y'])
    expect([innerResult, outerResult].map(getReportedPath)).toEqual(['src/a', disk.getPath('src/a')])
    expect((innerResult.result.meta as any).files[0].path).toBe('pkg/src/a')

    await agent.undo(getReportedPath(outerResult))
    expect([disk.read('src/a'), disk.read('pkg/src/a')]).toEqual(['outer\n', 'inner\nx\n'])
  })

  it('undoes the file that `..` resolved to through a symbolic link', async () => {
    skipUnlessSupported('symlinks', 'physicalParents')
    const { agent, disk } = await createWorkspace({ a: 'top\n', 'deep/a': 'deep\n', 'deep/dir/keep': '' })
    symlinkSync('deep/dir', disk.getPath('link'))
    await agent.edit('a', ['append', 'x'])
    await agent.undo(getReportedPath(await agent.edit('link/../a', ['append', 'y'])))
    expect([disk.read('a'), disk.read('deep/a')]).toEqual(['top\nx\n', 'deep\n'])
  })

  it('finds the file of an anchor that was shown in another directory', async () => {
    const { agent, host, disk } = await createWorkspace({ 'one/a.txt': '1\n', 'two/a.txt': '2\n' })
    await changeDirectory(host, agent, 'one')
    const firstResult = await agent.read('a.txt')
    await changeDirectory(host, agent, '../two')
    await agent.edit('a.txt', (await agent.read('a.txt')).createReplaceItem('2', 'two'))
    await agent.call('edit', { edits: [firstResult.createReplaceItem('1', 'one')] })
    expect([disk.read('one/a.txt'), disk.read('two/a.txt')]).toEqual(['one\n', 'two\n'])
  })

  it('resolves `exclude` and similar-name hints against the current directory', async () => {
    const files = { 'pkg/gen/a.txt': 'hit\n', 'pkg/Main.txt': 'hit\n' }
    const { agent, host, disk } = await createWorkspace(files, { search: true })
    await changeDirectory(host, agent, 'pkg')
    const grepResult = await agent.call('grep', { pattern: 'hit', path: disk.getPath('pkg'), exclude: 'gen' })
    expect([grepResult.rows.length, grepResult.text.includes('Main.txt')]).toEqual([1, true])
    expect((await agent.read('main.txt')).text).toContain('Did you mean "Main.txt"?')
  })

  it('fails one call, and keeps the tools, while the workspace is missing', async () => {
    const { agent, disk, getWarnings } = await createWorkspace({ a: 'a\n' })
    await agent.edit('a', ['append', 'b'])
    renameSync(disk.workspace, `${disk.workspace}-moved`)
    expect((await agent.read('a')).text).toMatch(/^Error: \[E_\w+\].*directory does not exist/)
    renameSync(`${disk.workspace}-moved`, disk.workspace)
    await agent.undo('a')
    expect([disk.read('a'), getWarnings()]).toEqual(['a\n', []])
  })
})

it('resolves and reports a file that was read through a symbolic link that was later retargeted', async () => {
  skipUnlessSupported('symlinks')
  const { agent, disk } = await createWorkspace({
    'v1/a.txt': 'one\ntwo\n',
    'v2/a.txt': 'uno\n',
    'b.txt': 'b\n',
  })
  symlinkSync('v1', disk.getPath('current'))
  await agent.read('current/a.txt')
  unlinkSync(disk.getPath('current'))
  symlinkSync('v2', disk.getPath('current'))
  const readResult = await agent.read('v1/a.txt')
  expect((await agent.edit('v1/a.txt', readResult.createReplaceItem('two', '2'))).text).toContain(
    'Edited v1/a.txt',
  )
  await agent.edit('b.txt', ['move', readResult.anchor('one'), readResult.anchor('one'), 'append'])
  expect(['v1/a.txt', 'v2/a.txt', 'b.txt'].map((name) => disk.read(name))).toEqual([
    '2\n',
    'uno\n',
    'b\none\n',
  ])
})
