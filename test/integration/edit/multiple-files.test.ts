// A call on several files changes all of them, or none.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import {
  createDirectoryOutsideSandbox,
  createNumberedLines,
  createWorkspace,
  parseHexBytes,
} from '../../fixture.ts'
import type { TestAgent, TestHost } from '../../support/host.ts'
import { skipUnlessSupported } from '../../support/platform.ts'

const FILE_NAMES = ['a.txt', 'b.txt', 'c.txt']
const FILES = Object.fromEntries(FILE_NAMES.map((name) => [name, `old in ${name}\nrest\n`]))
const callRename = (agent: TestAgent, [file_path, ...also_in] = FILE_NAMES, item = ['word', 'old', 'new']) =>
  agent.call('edit', { file_path, also_in, edits: [item] })
const NO_SPACE_ERROR = Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' })

/** Runs `onBeforeWrite` before each write of c.txt. */
function interceptLastWrite({ ctx: { fs } }: TestHost, onBeforeWrite: () => void) {
  const { writeText } = fs
  return vi.spyOn(fs, 'writeText').mockImplementation(async (...args) => {
    if (args[0].displayPath.endsWith('c.txt')) {
      await vi.waitFor(() =>
        expect(readFileSync(args[0].displayPath.replace('c.txt', 'a.txt'), 'utf8')).not.toBe(''),
      )
      onBeforeWrite()
    }
    return writeText.apply(fs, args)
  })
}

it('reports a file with no match, and preserves the encoding and line endings of each file', async () => {
  const files = {
    'a.txt': '\uFEFFold\r\n',
    'b.txt': parseHexBytes('D6D0 20 6F6C64 0A'),
    'c.txt': Buffer.from('\uFEFFold\r\n', 'utf16le'),
    'd.txt': 'older',
  }
  const { agent, disk } = await createWorkspace(files)
  await agent.read('b.txt', { encoding: 'gbk' })
  expect((await callRename(agent, Object.keys(files), ['word', 'old', '文\nx'])).text).toContain(
    'No match in d.txt.',
  )
  expect(FILE_NAMES.map((name) => disk.readBytes(name))).toEqual([
    Buffer.from('\uFEFF文\r\nx\r\n'),
    parseHexBytes('D6D0 20 CEC4 0A 78 0A'),
    Buffer.from('\uFEFF文\r\nx\r\n', 'utf16le'),
  ])
  await agent.undo('c.txt')
  for (const [name, content] of Object.entries(files))
    expect(disk.readBytes(name)).toEqual(Buffer.from(content))
})

it('changes no file if the sandbox denies one of them', async () => {
  const { agent, disk } = await createWorkspace(FILES)
  const externalPath = join(createDirectoryOutsideSandbox(), 'd.txt')
  writeFileSync(externalPath, 'old\n')
  expect((await callRename(agent, [...FILE_NAMES, externalPath])).text).toMatch(
    /Nothing was written to \S+d.txt.*access denied/,
  )
  expect([FILE_NAMES.map((name) => disk.read(name)), (await agent.undo('a.txt')).code]).toEqual([
    Object.values(FILES),
    'E_UNDO_UNAVAILABLE',
  ])
})

it.each(['read', 'edit'])('changes no file if a guard on %s denies one of them', async (name) => {
  const { agent, host, disk } = await createWorkspace(FILES)
  host.ctx.tools.guard((exec: any) =>
    exec.name === name && exec.arguments.file_path === 'c.txt' ? 'guarded' : undefined,
  )
  expect((await callRename(agent)).text).toMatch(/c.txt. guarded/)
  expect(FILE_NAMES.map((name) => disk.read(name))).toEqual(Object.values(FILES))
})

it('rolls back every file if the disk is full during the edit or its undo', async () => {
  const { agent, host, disk } = await createWorkspace(FILES)
  const readAllFiles = () => FILE_NAMES.map((name) => disk.read(name))
  const simulateFullDisk = () =>
    interceptLastWrite(host, () => {
      throw NO_SPACE_ERROR
    })
  let spy = simulateFullDisk()
  expect([(await callRename(agent)).code, readAllFiles()]).toEqual(['E_WRITE_FAILED', Object.values(FILES)])
  spy.mockRestore()
  await callRename(agent)
  const renamedTexts = readAllFiles()
  spy = simulateFullDisk()
  expect([(await agent.undo('a.txt')).code, readAllFiles()]).toEqual(['E_WRITE_FAILED', renamedTexts])
  spy.mockRestore()
  await agent.undo('a.txt')
  expect(readAllFiles()).toEqual(Object.values(FILES))
})

it('lists the files whose rollback failed, and rolls them back on the next call', async () => {
  const { agent, host, disk } = await createWorkspace(FILES)
  const { fs } = host.ctx
  const { writeText } = fs
  let allowedWriteCount = 1
  const spy = vi
    .spyOn(fs, 'writeText')
    .mockImplementation((...args) =>
      allowedWriteCount-- > 0 ? writeText.apply(fs, args) : Promise.reject(NO_SPACE_ERROR),
    )
  expect((await callRename(agent)).text).toMatch(
    /^Error: \[E_WRITE_FAILED\] a.txt: The disk is full.*rolled back: a.txt/,
  )
  spy.mockRestore()
  await agent.read('b.txt')
  expect(FILE_NAMES.map((name) => disk.read(name))).toEqual(Object.values(FILES))
})

it.each([1, 99])(
  'changes all files or none if a concurrent external write occurs %i times',
  async (writeCount) => {
    const { agent, host, disk } = await createWorkspace(FILES)
    const isPersistent = writeCount > 1
    interceptLastWrite(host, () => writeCount-- > 0 && disk.write('c.txt', `${disk.read('c.txt')}+\n`))
    expect((await callRename(agent)).isError).toBe(isPersistent)
    expect(FILE_NAMES.map((name) => disk.read(name).slice(0, 3))).toEqual(
      Array(3).fill(isPersistent ? 'old' : 'new'),
    )
    expect(disk.read('c.txt')).toMatch(isPersistent ? /rest\n(\+\n){5}$/ : /rest\n\+\n$/)
  },
)

it('does not deadlock if two sessions edit the same files in opposite orders', async () => {
  const { agent, host, disk } = await createWorkspace(FILES)
  const otherAgent = await host.agent()
  const runEdits = async (editingAgent: TestAgent, names: string[], word: string) => {
    for (let iterationIndex = 0; iterationIndex < 10; iterationIndex++)
      expect((await callRename(editingAgent, names, ['every', word, `${word}!`])).code).toBeUndefined()
  }
  await Promise.all([
    runEdits(agent, FILE_NAMES, 'old'),
    runEdits(otherAgent, FILE_NAMES.toReversed(), 'rest'),
  ])
  for (const name of FILE_NAMES)
    expect(disk.read(name)).toBe(`old${'!'.repeat(10)} in ${name}\nrest${'!'.repeat(10)}\n`)
})

it('refuses undo for all files if one was changed externally or by a later call', async () => {
  const { agent, disk } = await createWorkspace(FILES)
  await callRename(agent)
  await agent.edit('b.txt', ['append', 'more'])
  expect((await agent.undo('a.txt')).text).toMatch(/to b.txt. That call also changed/)
  await agent.undo('b.txt')
  disk.write('c.txt', 'theirs\nrest\n')
  expect([(await agent.undo('a.txt')).text, disk.read('a.txt')]).toEqual([
    expect.stringMatching(/E_UNDO_STALE.*c.txt.*\n-old in c.txt/s),
    'new in a.txt\nrest\n',
  ])
})

it.each([
  [{ edits: [['append', 'x']], also_in: ['b.txt'] }, 'has none'],
  [{ edits: [['word', 'old', 'x']], also_in: Array(201).fill('b.txt') }, 'the maximum is 200'],
  [
    { edits: [['word', 'old', 'x']], also_in: ['B.txt'] },
    'B.txt. The file does not exist. Did you mean "b.txt"?',
  ],
  [{ edits: [['word', 'ol', 'x']], also_in: ['b.txt'] }, 'not found as a whole name'],
])('refuses %j', async (args, expectedMessage) => {
  if (args.also_in.includes('B.txt')) skipUnlessSupported('caseSensitivity')
  const { agent, disk } = await createWorkspace(FILES)
  expect([(await agent.call('edit', { file_path: 'a.txt', ...args })).text, disk.read('a.txt')]).toEqual([
    expect.stringContaining(expectedMessage),
    FILES['a.txt'],
  ])
})

it("prints the target file's outline entries before another file's rows in a refusal", async () => {
  const { agent, disk } = await createWorkspace({
    'a.py': `def f():\n${createNumberedLines(20, '    print #')}`,
    'b.txt': 'one\ntwo\n',
  })
  const [headResult, tailResult] = [
    await agent.read('a.py', { limit: 1 }),
    await agent.read('a.py', { offset: -1 }),
  ]
  const sourceAnchor = (await agent.read('b.txt')).anchor('two')
  disk.write('b.txt', 'one\n  two\n')
  const { text } = await agent.edit(
    'a.py',
    ['copy', sourceAnchor, sourceAnchor, 'append'],
    [headResult.anchors[0], tailResult.anchors[0], ''],
  )
  expect(text).toMatch(/^1-21 \w{3}\.\.\w{3} def f.*^Now at line 1 in b\.txt:$/ms)
})
