import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead, parseHexBytes } from '../../fixture.ts'
import { IS_WINDOWS, skipUnlessSupported } from '../../support/platform.ts'

describe('read', () => {
  it("returns rows in the host's wrapper, with the host's card meta", async () => {
    const { disk, readResult, startHost } = await createWorkspaceAndRead('a.mts', '\uFEFFa\r\n\r\n  b')
    const [anchorA, blankLineAnchor, anchorB] = readResult.anchors
    expect(readResult.text).toBe(
      `<path>${disk.getPath('a.mts')}</path>\n<type>file</type>\n<content>\n${anchorA}│a\n${blankLineAnchor}│\n${anchorB}│  b\n</content>`,
    )
    const builtInResult = await (await (await startHost({ plugin: false })).agent()).read('a.mts')
    expect(readResult.result.meta).toEqual(builtInResult.result.meta)
  })

  it('paginates by row count and by bytes, and the footer offsets cover the whole file', async () => {
    const content = createNumberedLines(2500) + createNumberedLines(1500, '中'.repeat(30))
    const { agent } = await createWorkspace({ 'a.txt': content })
    const pages = []
    for (let offset: string | undefined = '1'; offset; offset = /offset=(\d+)/.exec(pages.at(-1).text)?.[1]) {
      pages.push(await agent.read('a.txt', { offset, limit: 5000 }))
    }
    expect(pages[0].text).toContain('[Showing 1-2000 of 4000] Continue with offset=2001.')
    expect(Math.max(...pages.map(({ text }) => Buffer.byteLength(text)))).toBeLessThanOrEqual(50 * 1024)
    expect(pages.flatMap(({ rows }) => rows.map(({ text }) => `${text}\n`)).join('')).toBe(content)
  })

  it('accepts `numbers`, `path` and empty optional arguments', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\n')
    const toolResult = await agent.call('read', {
      path: 'a.txt',
      offset: 2,
      limit: null,
      numbers: true,
      encoding: '',
    })
    expect(toolResult.text).toContain(`\n2 ${readResult.anchor('b')}│b\n`)
  })

  it.each([{ offset: 3 }, { offset: 1.5 }, { limit: -1 }, { limit: 'all' }, { numbers: 'maybe' }])(
    'refuses %j',
    async (args) => {
      const { readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\n', args)
      expect(readResult.text).toMatch(new RegExp(`E_BAD_PAYLOAD.*${Object.keys(args)[0]}`))
    },
  )

  it('resolves `..` from the real directory of a symlinked workspace', async () => {
    skipUnlessSupported('symlinks')
    const { host, disk } = await createWorkspace({
      'deep/real/x': '',
      'deep/a.txt': 'right\n',
      'a.txt': 'wrong\n',
    })
    symlinkSync(disk.getPath('deep/real'), disk.getPath('link'))
    const agent = await host.agent({ meta: { cwd: disk.getPath('link') } })
    expect((await agent.read('../a.txt')).rows[0].text).toBe('right')
  })
})

describe('long lines', () => {
  const longLine = `start ${'x'.repeat(100_000)} end`

  it('are truncated, and cannot be rewritten until they are read in full', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', `a\n${longLine}\nb\n`)
    expect(readResult.text.length).toBeLessThan(3000)
    const item = [readResult.anchors[1], readResult.anchors[1], 'short']
    expect((await agent.edit('a.txt', item)).code).toBe('E_UNSERVED_RANGE')
    expect((await agent.read('a.txt', { offset: 2, limit: 1 })).anchor(longLine)).toBe(readResult.anchors[1])
    await agent.edit('a.txt', item)
    expect(disk.read('a.txt')).toBe('a\nshort\nb\n')
  })

  it('are replaced in a refusal by the offset and limit that show them', async () => {
    const longLine = 'w'.repeat(9000)
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', `A\n${longLine}\nb\n`)
    const anchor = readResult.anchors[1]
    disk.write('a.txt', `A\n${longLine}!\nb\n`)
    expect((await agent.edit('a.txt', [anchor, anchor, 'x'])).text).toContain('read offset=2 limit=1')
    await agent.edit(
      'a.txt',
      (await agent.read('a.txt', { offset: 2, limit: 1 })).createReplaceItem(`${longLine}!`, 'x'),
    )
    expect(disk.read('a.txt')).toBe('A\nx\nb\n')
  })

  it('accept `in` items, insertion and deletion while truncated', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', `a\n${longLine}\n`)
    const toolResult = await agent.edit(
      'a.txt',
      ['in', readResult.anchors[1], ' end', '!'],
      ['before', readResult.anchors[1], 'b'],
    )
    expect(disk.read('a.txt')).toBe(`a\nb\n${longLine.replace(' end', '!')}\n`)
    const truncatedAnchor = toolResult.anchors.at(-1)
    expect((await agent.edit('a.txt', [truncatedAnchor, truncatedAnchor, 'x'])).code).toBe('E_UNSERVED_RANGE')
    await agent.edit('a.txt', [truncatedAnchor, truncatedAnchor, ''])
    expect(disk.read('a.txt')).toBe('a\nb\n')
  })
})

describe('a path that is not a text file', () => {
  it.each([
    ['missing.txt', 'E_NOT_FOUND'],
    ['a.png/below', 'E_NOT_FOUND'],
    ['loop', 'E_NOT_FOUND'],
    ['directory', 'E_UNSUPPORTED_FILE'],
    ['fifo', 'E_UNSUPPORTED_FILE'],
    ['/dev/zero', 'E_UNSUPPORTED_FILE'],
    ['a.png', 'E_UNSUPPORTED_FILE'],
    ['a\0b', 'E_BAD_PAYLOAD'],
    // Windows reports a name that is too long as missing.
    ['n'.repeat(20_000), IS_WINDOWS ? 'E_NOT_FOUND' : 'E_ACCESS'],
  ])('is refused with an error code by every tool (%#)', async (file_path, code) => {
    if (file_path === 'loop') skipUnlessSupported('symlinks')
    if (file_path === 'fifo' || file_path === '/dev/zero') skipUnlessSupported('specialFiles')
    const { agent, disk } = await createWorkspace({ 'a.png': parseHexBytes('89504E470D0A1A0A 0000000D') })
    mkdirSync(disk.getPath('directory'))
    if (file_path === 'loop') symlinkSync('loop', disk.getPath('loop'))
    if (file_path === 'fifo') execFileSync('mkfifo', [disk.getPath('fifo')])
    for (const name of ['read', 'read_skill', 'edit']) {
      const refusal = await agent.call(name, { file_path, edits: [['every', 'a', 'b']] })
      expect(refusal.text).toContain(file_path.slice(0, 100))
      expect([refusal.code, refusal.text.length < 8000]).toEqual([code, true])
      if (file_path === 'a.png') expect(refusal.text).toContain('read_image')
    }
  })

  it('can be created by write after it was deleted', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n')
    rmSync(disk.getPath('a.txt'))
    expect((await agent.edit('a.txt', readResult.createReplaceItem('a', 'b'))).code).toBe('E_NOT_FOUND')
    await agent.call('write', { file_path: 'a.txt', content: 'b\n' })
    expect(disk.read('a.txt')).toBe('b\n')
  })
})

describe('read_skill', () => {
  it('returns pages without anchors under the spill limit, and marks no line as shown', async () => {
    const { agent } = await createWorkspace({ 'a.md': createNumberedLines(2000, 'x'.repeat(40)) })
    const toolResult = await agent.call('read_skill', { file_path: 'a.md', offset: 2 })
    expect(toolResult.text).toMatch(/<content>\nx+ 2\n.*Continue with offset=/s)
    expect(Buffer.byteLength(toolResult.text)).toBeLessThan(50_000)
    expect((await agent.edit('a.md', ['zzQ', 'zzQ', 'y'])).code).toBe('E_NOT_OBSERVED')
  })
})

describe('the read result', () => {
  it('includes the next offset for a large limit, but not for a small one', async () => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(900) })
    const readFooter = async (limit: number) => (await agent.read('a.txt', { limit })).text.split('\n').at(-2)
    expect([await readFooter(20), await readFooter(500)]).toEqual([
      '[Showing 1-20 of 900]',
      '[Showing 1-500 of 900] Continue with offset=501.',
    ])
  })

  it("has dsh's wrapper only around a page", async () => {
    const { readResult } = await createWorkspaceAndRead('a.py', 'def f():\n    pass\n', { symbol: 'f' })
    expect(readResult.text).toMatch(/^\[Showing 1-2 of 2\]\n\w{3}│def f\(\):\n\w{3}│ {4}pass$/)
  })
})

describe('a missing file', () => {
  it.each([
    ['第3章.md', '第 3 章.md'],
    ['it’s.md', "it's.md"],
    ['Src/Readme.md', 'src/README.md'],
  ])('is reported with the similar path %s', async (actualPath, requestedPath) => {
    if (actualPath.toLowerCase() === requestedPath.toLowerCase()) skipUnlessSupported('caseSensitivity')
    const { agent } = await createWorkspace({ [actualPath]: 'a\n' })
    const { text } = await agent.read(requestedPath)
    expect([text.includes(requestedPath), text.includes('write')]).toEqual([true, false])
    expect((await agent.read(JSON.parse(/Did you mean (".*")\?/.exec(text)[1]))).rows).toHaveLength(1)
  })
})
