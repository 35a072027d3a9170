import { symlinkSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, parseHexBytes } from '../../fixture.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import { isSupported } from '../../support/platform.ts'

const getRowTexts = ({ rows }: ParsedToolResult) => rows.map(({ text }) => text)

describe('the option names of other search tools', () => {
  it.each([
    [{ pattern: 'LINE 5', '-i': true, glob: '*.txt' }, ['line 5']],
    [{ pattern: 'line 5', context: 0, '-C': 1 }, ['line 4', 'line 5', 'line 6']],
    [{ pattern: 'line 5', '-A': 2 }, ['line 5', 'line 6', 'line 7']],
    [{ pattern: 'line 5', '-B': '1' }, ['line 4', 'line 5']],
    [{ pattern: 'line 5', '-C': 1, '-A': 2, '-n': true }, ['line 4', 'line 5', 'line 6', 'line 7']],
    [{ pattern: 'line 5', path: '', include: null, context: 0, exclude: [], head_limit: 0 }, ['line 5']],
  ])('are applied in %j', async (args, expectedRows) => {
    const { agent } = await createWorkspace(
      { 'a.txt': createNumberedLines(9), 'b.md': 'LINE 5\n' },
      { search: true },
    )
    const result = await agent.call('grep', args)
    expect([getRowTexts(result), result.text.includes('Ignored')]).toEqual([expectedRows, false])
  })

  it.each([
    ['path', 'Path', 'secret'],
    ['include', 'glob', '*.env'],
  ])('are passed to a guard as %s when sent as %s', async (name, alias, value) => {
    const { agent, host } = await createWorkspace({ 'secret/a.env': 'token\n' }, { search: true })
    host.ctx.on('tools/pre-execute', async (exec: any, next) =>
      exec.arguments[name] === value ? { kind: 'deny', reason: 'Denied.' } : next(),
    )
    expect((await agent.call('grep', { pattern: 'token', [alias]: value })).text).toBe('Error: Denied.')
  })

  it('are reported if they are ignored or invalid, also without a match', async () => {
    const { agent } = await createWorkspace({ 'a.txt': 'a\n' }, { search: true })
    expect((await agent.call('grep', { pattern: 'z', multiline: true })).text).toBe(
      'No matches found\n[Ignored: "multiline".]',
    )
    expect((await agent.call('grep', { pattern: 'a', context: 'two' })).text).toMatch(
      /^Error: context must be/,
    )
  })
})

it('treats a zero offset and limit of read as absent', async () => {
  const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(3) })
  expect((await agent.read('a.txt', { offset: 0, limit: 0 })).rows).toHaveLength(3)
})

it.each([
  ['line (5|11)$', 9],
  ['line (5|12)$', 6],
])('fills a gap of up to three lines between context rows (%s)', async (pattern, rowCount) => {
  const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(20) }, { search: true })
  const { anchors } = await agent.call('grep', { pattern, context: 1 })
  const { isError } = await agent.edit('a.txt', [anchors[0], anchors.at(-1), ''])
  expect([anchors.length, isError]).toEqual([rowCount, rowCount === 6])
})

it('prints only the entries of larger definitions if there are many matches', async () => {
  const shortFunctions = Array.from({ length: 40 }, (_, index) => `def f${index}():\n    return hit\n`).join(
    '',
  )
  const source = `${shortFunctions}def large():\n${'    step()\n'.repeat(9)}    return hit\n`
  const { agent } = await createWorkspace({ 'a.py': source }, { search: true })
  const result = await agent.call('grep', { pattern: 'hit' })
  expect([result.rows.length, result.outlineEntries.map(({ text }) => text)]).toEqual([41, ['large']])
})

it('ignores case in exclude only on a case-insensitive file system', async () => {
  const { agent, disk } = await createWorkspace({ 'docs/a.md': 'hit\n' }, { search: true })
  const countRows = async () => (await agent.call('grep', { pattern: 'hit', exclude: 'Docs' })).rows.length
  if (isSupported('caseSensitivity')) {
    expect(await countRows()).toBe(1)
    // Simulates a case-insensitive file system: a case variant of the workspace path resolves to the same directory.
    symlinkSync(disk.workspace, disk.workspace.replace(/e$/, 'E'))
  }
  expect(await countRows()).toBe(0)
})

describe('a GBK file', () => {
  // "start = 启动", then "停止".
  const GBK = parseHexBytes('7374617274 20 3D 20 C6F4B6AF 0A CDA3D6B9 0A')

  it.each(['启动', 'start'])('that the session has read produces anchored rows for %s', async (pattern) => {
    const { agent, disk } = await createWorkspace({ 'a.txt': GBK, 'b.txt': '停止\n' }, { search: true })
    await agent.read('a.txt', { encoding: 'gbk', offset: 2 })
    const result = await agent.call('grep', { pattern })
    expect([getRowTexts(result), result.text.includes('Not UTF-8')]).toEqual([['start = 启动'], false])
    await agent.edit('a.txt', result.createReplaceItem('start = 启动', '中'))
    expect(disk.readBytes('a.txt')).toEqual(parseHexBytes('D6D0 0A CDA3D6B9 0A'))
  })

  it('that the session has not read is reported by a search for non-ASCII text', async () => {
    const { agent } = await createWorkspace({ 'a.txt': GBK, 'b.txt': '启动😀é\n' }, { search: true })
    const result = await agent.call('grep', { pattern: '启动' })
    expect([getRowTexts(result), result.text.split('\n').at(-1)]).toEqual([
      ['启动😀é'],
      '[Not UTF-8, so not searched for non-ASCII text: a.txt. Read with encoding first.]',
    ])
  })

  it('is reported with every other such file by a call on several files', async () => {
    const { agent } = await createWorkspace({ a: 'start\n', b: GBK, c: GBK, d: GBK })
    const result = await agent.call('edit', {
      file_path: 'a',
      also_in: ['b', 'c', 'd'],
      edits: [['word', 'start', 'x']],
    })
    expect(result.text).toMatch(/^Error: \[E_DECODE_FAILED\] Nothing was written to b\..*either: c, d\./)
  })
})
