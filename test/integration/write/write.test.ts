import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import {
  createDirectoryOutsideSandbox,
  createNumberedLines,
  createWorkspace,
  createWorkspaceAndRead,
} from '../../fixture.ts'
import type { TestAgent } from '../../support/host.ts'

const callWrite = (agent: TestAgent, content: string, file_path = 'a.txt') =>
  agent.call('write', { file_path, content })

describe('write', () => {
  it('returns the first and last anchors, and marks every written line as shown', async () => {
    const { agent, disk } = await createWorkspace()
    const toolResult = await callWrite(agent, createNumberedLines(100))
    expect(toolResult.text).toMatch(/Created file\n<\/content>\n\+1-100 \w{3}\.\.\w{3}$/)
    await agent.edit('a.txt', toolResult.createRewriteItem('all'))
    expect(disk.read('a.txt')).toBe('all\n')
  })

  it('keeps the anchors of unchanged lines', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\n')
    expect((await callWrite(agent, 'new\nb\n')).writtenRanges[0].to).toBe(readResult.anchor('b'))
    expect((await agent.edit('a.txt', readResult.createReplaceItem('a', 'x'))).code).toBe('E_STALE_ANCHOR')
  })

  it.each(['', '+', ' ', '12 '])('refuses pasted rows with the prefix %j, in any file', async (prefix) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\n')
    const rows = readResult.rows.map(({ anchor, text }) => `${prefix}${anchor}│${text}\r\n`).join('')
    expect((await callWrite(agent, `new\r\n${rows}`, 'b.txt')).code).toBe('E_SERVED_ECHO')
    expect(() => disk.read('b.txt')).toThrow('ENOENT')
    await callWrite(agent, 'new\n200│OK\nabc│a\n', 'b.txt')
    expect(disk.read('b.txt')).toBe('new\n200│OK\nabc│a\n')
  })

  it('succeeds after read, edit and undo', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', 'a\n')
    await agent.edit('a.txt', (await callWrite(agent, 'b\n')).createRewriteItem('c'))
    await agent.edit('a.txt', (await callWrite(agent, 'd\n')).createRewriteItem('e'))
    await agent.undo('a.txt')
    await callWrite(agent, 'f\n')
    expect(disk.read('a.txt')).toBe('f\n')
  })

  it.each([`${createNumberedLines(9)}theirs\n`, createNumberedLines(8)])(
    'is refused once after an external change that was not shown, even after successful edits (%#)',
    async (externalText) => {
      const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(9))
      disk.write('a.txt', externalText)
      await agent.edit('a.txt', readResult.createReplaceItem('line 1', 'x'))
      await agent.edit('a.txt', readResult.createReplaceItem('line 2', 'y'))
      await agent.read('a.txt', { limit: 1 })
      const refusal = await callWrite(agent, 'from memory\n')
      expect([refusal.code, refusal.rows.at(-1).text]).toEqual([
        'E_STALE_RANGE',
        externalText.trimEnd().split('\n').at(-1),
      ])
      expect((await callWrite(agent, 'informed\n')).isError).toBe(false)
    },
  )

  it('succeeds once the external change has been shown', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\n')
    disk.write('a.txt', 'a\nB\nc\n')
    await agent.edit(
      'a.txt',
      (await agent.edit('a.txt', readResult.createReplaceItem('b', 'x'))).createReplaceItem('B', 'x'),
    )
    expect((await callWrite(agent, 'new\n')).isError).toBe(false)
  })

  it('is refused if an external change made the file too large to show, until the file is deleted', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', 'a\n')
    disk.write('a.txt', 'a\n'.repeat(1_000_001))
    await agent.read('a.txt', { limit: 1 })
    expect((await callWrite(agent, 'b\n')).text).toContain('To replace it, delete it first')
    rmSync(disk.getPath('a.txt'))
    await agent.read('a.txt')
    expect((await callWrite(agent, 'b\n')).isError).toBe(false)
  })

  it('reports offset and limit for external changes too large for the refusal, and succeeds after that read', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', 'a\n')
    disk.write('a.txt', `a\n${createNumberedLines(1500)}`)
    const [, offset, limit] = /read offset=(\d+) limit=(\d+)/.exec((await callWrite(agent, 'b\n')).text)
    await agent.read('a.txt', { offset, limit })
    await callWrite(agent, 'b\n')
    expect(disk.read('a.txt')).toBe('b\n')
  })
})

it.each([1, 5000])(
  'stores none of the %i unread lines that a refused write or edit would have removed',
  async (count) => {
    const { agent, getStoreDirectory } = await createWorkspace({
      '.env': 'KEY=hunter2\n'.repeat(count),
    })
    const findFilesWithSecret = () =>
      readdirSync(getStoreDirectory()).filter(
        (name) => !name.endsWith('-shm') && readFileSync(join(getStoreDirectory(), name)).includes('hunter2'),
      )
    expect([
      (await agent.call('write', { file_path: '.env', content: 'x\n' })).isError,
      findFilesWithSecret(),
    ]).toEqual([true, []])
    const externalPath = join(createDirectoryOutsideSandbox(), '.env')
    writeFileSync(externalPath, 'KEY=hunter2\n'.repeat(count))
    expect([(await agent.edit(externalPath, ['every', 'KEY', 'K'])).code, findFilesWithSecret()]).toEqual([
      'E_ACCESS',
      [],
    ])
  },
)

it.each([{ symbol: 'missing' }, { outline: true }])(
  'refuses a write after only a read with %j',
  async (args) => {
    const source = 'def f():\n    pass\n'
    const { agent, disk } = await createWorkspaceAndRead('a.py', source, args)
    expect([(await callWrite(agent, 'x = 1\n', 'a.py')).isError, disk.read('a.py')]).toEqual([true, source])
    await agent.read('a.py')
    await callWrite(agent, 'x = 1\n', 'a.py')
    expect(disk.read('a.py')).toBe('x = 1\n')
  },
)

it('accepts a write after an external save of identical bytes', async () => {
  const { agent, disk } = await createWorkspaceAndRead('a.txt', 'a\n')
  disk.write('a.txt', 'a\n')
  utimesSync(disk.getPath('a.txt'), 1, 1)
  await callWrite(agent, 'b\n')
  expect(disk.read('a.txt')).toBe('b\n')
})

it.each([
  ['[plan.md](http://plan.md)', 'plan.md'],
  ['docs/[plan.md](plan.md)', 'docs/plan.md'],
  ['[app.py](https://app.py)/a.txt', 'app.py/a.txt'],
])('refuses the Markdown link %s as a path', async (path, expectedPath) => {
  const { agent, disk } = await createWorkspace()
  expect((await callWrite(agent, 'a\n', path)).text).toContain(`Send "${expectedPath}".`)
  expect(readdirSync(disk.workspace)).toEqual([])
})

it.each(['app/[id]/(group)/page.tsx', '[Draft](1).md'])('accepts the path %s', async (path) => {
  const { agent, disk } = await createWorkspace()
  await callWrite(agent, '', path)
  expect(disk.read(path)).toBe('')
})

it.each([
  ['设计v3.md', '设计 v3.md'],
  ['my docs/a.md', 'mydocs/a.md'],
])('reports the existing file %s when it creates %s', async (existingPath, path) => {
  const { agent } = await createWorkspace({ [existingPath]: 'a\n' })
  expect((await callWrite(agent, 'b\n', path)).text).toContain(JSON.stringify(existingPath))
  expect((await callWrite(agent, 'c\n', path)).text).not.toContain('similar')
})
