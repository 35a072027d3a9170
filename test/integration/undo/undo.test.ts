import { expect, it, onTestFinished, vi } from 'vitest'
import {
  createNumberedLines,
  createTestFixture,
  createWorkspace,
  createWorkspaceAndRead,
} from '../../fixture.ts'
import type { TestAgent } from '../../support/host.ts'

it('reverts the last 20 calls, and restores their anchors', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(30))
  const versions = []
  for (let line = 1; line <= 22; line++) {
    versions.push(disk.read('a.txt'))
    await agent.edit('a.txt', readResult.createReplaceItem(`line ${line}`, line % 2 ? '' : 'x\nx'))
  }
  for (const version of versions.slice(2).reverse()) {
    await agent.undo('a.txt')
    expect(disk.read('a.txt')).toBe(version)
  }
  expect((await agent.undo('a.txt')).code).toBe('E_UNDO_UNAVAILABLE')
  expect((await agent.read('a.txt')).anchors.slice(2)).toEqual(readResult.anchors.slice(2))
})

it('restores a long deletion, whose lines can be edited without another read', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(100))
  await agent.edit('a.txt', [readResult.anchor('line 2'), readResult.anchor('line 99'), ''])
  await agent.undo('a.txt')
  await agent.edit('a.txt', readResult.createReplaceItem('line 50', 'x'))
  expect(disk.read('a.txt')).toBe(createNumberedLines(100).replace('line 50', 'x'))
})

it("reverts the session's own edit and keeps another session's", async () => {
  const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\n')
  const otherAgent = await host.agent()
  await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))
  await otherAgent.edit('a.txt', (await otherAgent.read('a.txt')).createReplaceItem('c', 'C'))
  await agent.undo('a.txt')
  expect(disk.read('a.txt')).toBe('a\nb\nC\n')
  await otherAgent.dispose()
  expect((await agent.undo('a.txt')).code).toBe('E_UNDO_UNAVAILABLE')
})

it.each([
  ['B', 'a\nB!\nc\n'],
  ['B', 'a\n B\nc\n'],
  ['', 'a\nnew\nc\n'],
])(
  'returns E_UNDO_STALE after b → %j became %j externally, and succeeds once that is reverted',
  async (text, externalText) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\n')
    await agent.edit('a.txt', readResult.createReplaceItem('b', text))
    const editedText = disk.read('a.txt')
    disk.write('a.txt', externalText)
    const refusal = await agent.undo('a.txt')
    expect([refusal.code, refusal.rows.length, disk.read('a.txt')]).toEqual(['E_UNDO_STALE', 3, externalText])
    disk.write('a.txt', `top\n${editedText}`)
    await agent.undo('a.txt')
    expect(disk.read('a.txt')).toBe('top\na\nb\nc\n')
  },
)

it.each([
  ['a\nb', 'a\nB\nmore\n', 'a\nb\nmore\n'],
  ['a\nb', 'a\nB\n', 'a\nb\n'],
  ['a\nb\n', 'a\nB', 'a\nb'],
  ['a\nb\n', 'a\r\nB\r\n', 'a\r\nb\r\n'],
  ['a\nb\n', '\uFEFFa\nB\n', '\uFEFFa\nb\n'],
])('restores the lines of %j after the file became %j externally', async (before, externalText, after) => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', before)
  await agent.edit('a.txt', readResult.createReplaceItem('b', 'B'))
  disk.write('a.txt', externalText)
  await agent.undo('a.txt')
  expect(disk.read('a.txt')).toBe(after)
})

it('is unaffected by refused, denied or no-op calls', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\n')
  await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))
  await agent.edit('a.txt', readResult.createReplaceItem('a', 'again'))
  await agent.edit('a.txt', readResult.createReplaceItem('b', 'b'))
  agent.agent.session.append('sandbox/mode', { mode: 'read-only' })
  expect((await agent.edit('a.txt', readResult.createReplaceItem('b', 'B'))).code).toBe('E_ACCESS')
  expect((await agent.undo('a.txt')).code).toBe('E_ACCESS')
  agent.agent.session.append('sandbox/mode', { mode: 'workspace-write' })
  await agent.undo('a.txt')
  expect(disk.read('a.txt')).toBe('a\nb\n')
})

it("does not allow a sub-agent to revert its parent's edit", async () => {
  const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n')
  await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))
  const child = await host.agent({
    meta: { parentSession: agent.agent.id, origin: 'subagent', delegationDepth: 1 },
  })
  await child.edit('a.txt', readResult.createReplaceItem('a', 'x'))
  await agent.dispose()
  expect([(await child.undo('a.txt')).code, disk.read('a.txt')]).toEqual(['E_UNDO_UNAVAILABLE', 'A\n'])
})

it.each([
  [Buffer.from('a\nb\n'), undefined],
  [Buffer.from('a\n\xD6\xD0\n', 'latin1'), 'gbk'],
  [Buffer.from('a\n10%\r99%'), undefined],
])('allows a new session to revert the edits of an ended session (%#)', async (content, encoding) => {
  const { agent, host, disk, readResult, startHost } = await createWorkspaceAndRead(
    'a.txt',
    content,
    encoding ? { encoding } : {},
  )
  await agent.edit('a.txt', ['in', readResult.anchors[1], readResult.rows[1].text[0], '文'])
  await agent.edit('a.txt', readResult.createReplaceItem('a', ''))
  const nextAgent = await (await startHost()).agent()
  expect((await nextAgent.undo('a.txt')).text).toContain('still running')

  await host.stop()
  expect((await nextAgent.undo('a.txt')).text).toContain('earlier session')
  await nextAgent.undo('a.txt')
  expect(disk.readBytes('a.txt')).toEqual(content)
})

it.each([
  ['60', 'E_UNDO_UNAVAILABLE'],
  ['-1', undefined],
])('applies undo_ttl_s %s, also after the file states have expired', async (ttl, code) => {
  const { disk, startHost } = createTestFixture({ 'a.txt': 'a\n' })
  disk.writePluginFile('config.yaml', `undo_ttl_s: ${ttl}`)
  const host = await startHost()
  const agent = await host.agent({ id: 'old' })
  const editResult = await agent.edit('a.txt', (await agent.read('a.txt')).createReplaceItem('a', 'A'))
  await agent.dispose()

  vi.setSystemTime(Date.now() + 8 * 86_400_000)
  onTestFinished(() => void vi.useRealTimers())
  // Every time slice is over at once, as on a busy machine.
  let monotonicTime = performance.now()
  const clockSpy = vi.spyOn(performance, 'now').mockImplementation(() => (monotonicTime += 20))
  onTestFinished(() => clockSpy.mockRestore())
  const resumedAgent = await host.agent({ id: 'old' })
  expect((await resumedAgent.edit('a.txt', editResult.createRewriteItem('x'))).code).toBe('E_NOT_OBSERVED')
  expect((await resumedAgent.undo('a.txt')).code).toBe(code)
  expect(disk.read('a.txt')).toBe(code ? 'A\n' : 'a\n')
})

const callWrite = (agent: TestAgent, content: string, file_path = 'a.txt') =>
  agent.call('write', { file_path, content })

it.each<[before: string | Buffer, content: string, written?: string | Buffer]>([
  [createNumberedLines(10), createNumberedLines(5)],
  ['\uFEFFa\r\nb\nc', 'a\r\nb\r\nc\r\n', '\uFEFFa\r\nb\r\nc\r\n'],
  ['\uFEFFa\n', 'a\n', '\uFEFFa\n'],
  ['a\n', '\uFEFFa\n'],
  ['a\nb\nc\nd\n', 'd\na\nb\nc\n'],
  ['a\rb\r', 'a\nb\n', 'a\rb\r'],
  ['a\rb\r', 'a\r\nb\r\n'],
  ['a\nb\n', ''],
  ['', 'a\n'],
  [Buffer.from('\uFEFFa\r\n', 'utf16le'), '', Buffer.from('\uFEFF', 'utf16le')],
])(
  'reverts a write over %j, and then the preceding edit',
  async (before, content, writtenContent = content) => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', before)
    await agent.edit('a.txt', ['prepend', 'top'])
    const editedBytes = disk.readBytes('a.txt')
    await callWrite(agent, content)
    expect(disk.readBytes('a.txt')).toEqual(Buffer.from(writtenContent))
    for (const expected of [editedBytes, Buffer.from(before)]) {
      expect((await agent.undo('a.txt')).code).toBeUndefined()
      expect(disk.readBytes('a.txt')).toEqual(expected)
    }
  },
)

it('without file_path reverts calls in reverse order, and does not delete a file that write created', async () => {
  const { agent, disk } = await createWorkspace({ 'a.txt': 'a\n', 'b.txt': 'b\n' })
  await agent.edit('a.txt', ['append', 'kept'])
  await callWrite(agent, 'new\n', 'c.txt')
  for (const name of ['b.txt', 'a.txt']) await agent.edit(name, ['append', 'x'])
  const toolResults = []
  for (const _ of [1, 2, 3]) toolResults.push((await agent.call('undo_last_edit', {})).text)
  expect(toolResults).toEqual(
    [/^Reverted a.txt/, /^Reverted b.txt/, /does not delete/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  )
  expect(['a.txt', 'b.txt', 'c.txt'].map((name) => disk.read(name))).toEqual(['a\nkept\n', 'b\n', 'new\n'])
})

it("without file_path stops at the end of a file's history", async () => {
  const { agent, disk } = await createWorkspace({ 'a.txt': 'a\n', 'b.txt': 'b\n' })
  await agent.edit('b.txt', ['append', 'kept'])
  for (let count = 0; count < 22; count++) await agent.edit('a.txt', ['append', `${count}`])
  for (let count = 0; count < 23; count++) await agent.call('undo_last_edit', {})
  expect([disk.read('a.txt'), disk.read('b.txt')]).toEqual(['a\n0\n1\n', 'b\nkept\n'])
})

it.each([false, true])(
  'ignores an external formatting-only change, as edit does (after a restart: %s)',
  async (isRestarted) => {
    const {
      agent: firstAgent,
      host,
      disk,
      readResult,
    } = await createWorkspaceAndRead('a.js', 'f()\nh(c,d)\nk(e,f)\n')
    await firstAgent.edit('a.js', readResult.createReplaceItem('f()', 'g(a,b)'))
    const restartIfRequested = async (agent: TestAgent) =>
      isRestarted ? agent.dispose().then(() => host.agent({ id: firstAgent.agent.id })) : agent
    let agent = await restartIfRequested(firstAgent)
    disk.write('a.js', '// top\ng(a, b)\nh(c, d)\nk(e, f)\n')
    await agent.undo('a.js')
    agent = await restartIfRequested(agent)
    await agent.edit('a.js', readResult.createReplaceItem('h(c,d)', 'x()'))
    expect(disk.read('a.js')).toBe('// top\nf()\nx()\nk(e, f)\n')
  },
)

it('quotes the original lines when it refuses', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\n')
  await agent.edit('a.txt', readResult.createReplaceItem('b', 'B'))
  disk.write('a.txt', 'a\nB!\nc\n')
  const refusal = await agent.undo('a.txt')
  await agent.edit('a.txt', refusal.createReplaceItem('B!', /^-(.*)/m.exec(refusal.text)[1]))
  expect(disk.read('a.txt')).toBe('a\nb\nc\n')
})

it.each(['', 'import os'])(
  'returns E_UNDO_STALE if the file was replaced by unrelated text that also starts with %j',
  async (sharedLine) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(
      'a.txt',
      `gone\n${sharedLine}\n${createNumberedLines(5)}`,
    )
    await agent.edit('a.txt', readResult.createReplaceItem('gone', ''))
    disk.write('a.txt', `${sharedLine}\n${createNumberedLines(5, 'other')}`)
    expect((await agent.undo('a.txt')).code).toBe('E_UNDO_STALE')
  },
)

it('reverts `every` on 100,000 lines whose endings were converted', async () => {
  const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(100_000) })
  await agent.edit('a.txt', ['every', 'line', 'row'])
  disk.write('a.txt', disk.read('a.txt').replaceAll('\n', '\r\n'))
  await agent.undo('a.txt')
  expect(disk.read('a.txt') === createNumberedLines(100_000).replaceAll('\n', '\r\n')).toBe(true)
})

it("withholds guarded lines when it refuses to undo an earlier session's change to an unread file", async () => {
  const { agent, host, disk } = await createWorkspace({ '.env': 'old\nKEY=hunter2\n' })
  await agent.edit('.env', ['every', 'old', 'new'])
  await agent.dispose()
  disk.write('.env', 'theirs\nKEY=hunter2\n')
  host.ctx.tools.guard(({ name }) => (name === 'read' ? 'guarded' : undefined))
  const { code, text } = await (await host.agent()).undo('.env')
  expect([code, text.includes('hunter2')]).toEqual(['E_UNDO_STALE', false])
})

it('keeps the anchor of a last line that an undone append gave an ending', async () => {
  const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\nc\nd' })
  const readResult = await agent.call('read', { file_path: 'a.txt', limit: 1 })
  const editResult = await agent.edit('a.txt', [
    'copy',
    readResult.anchor('a'),
    readResult.anchor('a'),
    'append',
  ])
  await agent.undo('a.txt')
  await agent.edit('a.txt', editResult.createReplaceItem('d', 'D'))
  expect(disk.read('a.txt')).toBe('a\nb\nc\nD')
})

it('refuses an edit of a moved line whose indent an undo of the same step has changed', async () => {
  const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\nc\n' })
  const file_path = 'a.txt'
  let editCode: string | undefined
  await agent.runTurn(async (model) => {
    const anchor = (await model.call('read', { file_path })).anchor('a')
    const edits = [
      ['move', anchor, anchor, 'append'],
      ['indent', anchor, anchor, '  '],
    ]
    await model.call('edit', { file_path, edits })
    const [, editResult] = await model.step(
      ['undo_last_edit', { file_path }],
      ['edit', { file_path, edits: [[anchor, anchor, '  A']] }],
    )
    editCode = editResult.code
  })
  expect([editCode, disk.read(file_path)]).toEqual(['E_STALE_RANGE', 'a\nb\nc\n'])
})
