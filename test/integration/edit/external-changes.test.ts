import { chmodSync, lstatSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { format } from 'prettier'
import { describe, expect, it, vi } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'
import { isSupported, skipUnlessSupported } from '../../support/platform.ts'

describe('after an external change', () => {
  it.each([
    ['a.ts', 'sep = ", "', 'sep = ","'],
    ['a.py', '    go()', 'go()'],
    ['Makefile', '\tcc a.c', '  cc a.c'],
  ])(
    'refuses once if a whitespace change in %s is significant, and keeps the anchors',
    async (name, oldLine, newLine) => {
      const { agent, disk, readResult } = await createWorkspaceAndRead(name, `top\n${oldLine}\nend\n`)
      disk.write(name, `top\n${newLine}\nend\n`)
      const item = [readResult.anchor('top'), readResult.anchor(oldLine), 'new']
      const refusal = await agent.edit(name, item)
      expect([refusal.code, refusal.anchor(newLine)]).toEqual(['E_STALE_RANGE', readResult.anchor(oldLine)])
      await agent.edit(name, item)
      expect(disk.read(name)).toBe('new\nend\n')
    },
  )

  it('accepts an edit with a note if Prettier only reformatted the lines', async () => {
    const source = 'function f(a,b){\n\t\tif(a){\n\t\t\treturn g(a,"x  y");\n\t\t}\n}\n'
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.ts', source)
    disk.write('a.ts', await format(source, { parser: 'typescript' }))
    const toolResult = await agent.edit(
      'a.ts',
      readResult.createReplaceItem('\t\t\treturn g(a,"x  y");', '    return b;'),
    )
    expect(toolResult.text).toMatch(/had changed externally.*\n.*reformatted/)
    expect(disk.read('a.ts')).toBe('function f(a, b) {\n  if (a) {\n    return b;\n  }\n}\n')
  })

  it('refuses an edit of a line that Prettier wrapped, then accepts the retry', async () => {
    const longCall = `send(${'a'.repeat(76)});`
    const { agent, disk, readResult } = await createWorkspaceAndRead(
      'a.ts',
      `open();\n${longCall}\nclose();\n`,
    )
    disk.write('a.ts', await format(disk.read('a.ts'), { parser: 'typescript' }))
    const refusal = await agent.edit('a.ts', readResult.createReplaceItem(longCall, 'send();'))
    expect(refusal.code).toBe('E_STALE_RANGE')
    await agent.edit('a.ts', [refusal.anchor('send('), refusal.anchor(');'), 'send();'])
    expect(disk.read('a.ts')).toBe('open();\nsend();\nclose();\n')
  })

  it('accepts an edit if only the line endings and the BOM changed', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.md', 'a\nb\n')
    disk.write('a.md', '\uFEFFa\r\nb\r\n')
    await agent.edit('a.md', readResult.createReplaceItem('a', 'x\ny'))
    expect(disk.read('a.md')).toBe('\uFEFFx\r\ny\r\nb\r\n')
  })

  it('still refuses the changed range after a successful edit of other lines', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\nd\ne\n')
    disk.write('a.txt', 'a\nb\nc\nD\ne\n')
    expect((await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))).isError).toBe(false)
    expect((await agent.edit('a.txt', [readResult.anchor('c'), readResult.anchor('e'), 'x'])).code).toBe(
      'E_STALE_RANGE',
    )
  })

  it.each(['one\nthree\n', 'one\ntwo\nadded\nthree\n', 'one\nthree\ntwo\n'])(
    'refuses a range once if the file became %j',
    async (externalText) => {
      const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'one\ntwo\nthree\n')
      disk.write('a.txt', externalText)
      const item = [readResult.anchor('one'), readResult.anchor('three'), 'new']
      expect((await agent.edit('a.txt', item)).code).toBe('E_STALE_RANGE')
      expect(disk.read('a.txt')).toBe(externalText)
      expect((await agent.edit('a.txt', item)).isError).toBe(false)
    },
  )

  it('accepts an edit without a retry if the mtime changed or a header was added', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\n')
    utimesSync(disk.getPath('a.txt'), 1, 1)
    expect((await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))).text).not.toContain(
      'externally',
    )
    disk.write('a.txt', 'header\nA\nb\n')
    await agent.edit('a.txt', readResult.createReplaceItem('b', 'B'))
    expect(disk.read('a.txt')).toBe('header\nA\nB\n')
  })

  it('returns E_STALE_RANGE even if size and mtime are unchanged', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\n' })
    utimesSync(disk.getPath('a.txt'), 1, 1)
    const readResult = await agent.read('a.txt')
    disk.write('a.txt', 'z\nb\n')
    utimesSync(disk.getPath('a.txt'), 1, 1)
    expect((await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))).code).toBe('E_STALE_RANGE')
  })

  it('returns E_STALE_RANGE with rows if 50,000 duplicate lines were shuffled', async () => {
    const createShuffledLines = (step: number) =>
      Array.from({ length: 50_000 }, (_, index) => `${((index * step) % 50_021) % 7}\n`).join('')
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createShuffledLines(7919), {
      offset: 20_000,
    })
    disk.write('a.txt', createShuffledLines(104_729))
    const refusal = await agent.edit('a.txt', [readResult.anchors[9], readResult.anchors[9], 'x'])
    expect(refusal.code).toBe('E_STALE_RANGE')
    expect(refusal.rows.length).toBeGreaterThan(0)
  })

  it('refuses a replace-all once, and only if a matching line was shown with different text', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', 'use(old)\nx\n')
    disk.write('a.txt', 'use(old)\nx\ntheirs(old)\n')
    expect((await agent.edit('a.txt', ['every', 'old', 'new'])).isError).toBe(false)
    disk.write('a.txt', 'use(new, 2)\nx\ntheirs(new)\n')
    const refusal = await agent.edit('a.txt', ['every', 'new', 'z'])
    expect([refusal.code, refusal.rows[0].text]).toEqual(['E_STALE_RANGE', 'use(new, 2)'])
    await agent.edit('a.txt', ['every', 'new', 'z'])
    expect(disk.read('a.txt')).toBe('use(z, 2)\nx\ntheirs(z)\n')
  })

  it('refuses `every` in a changed line that is below a long insertion', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', 'first\nuse(old)\nlast\n')
    const content = `first\n${createNumberedLines(60)}use(old, 2)\nlast\n`
    disk.write('a.txt', content)
    const refusal = await agent.edit('a.txt', ['every', 'old', 'new'])
    expect([refusal.code, disk.read('a.txt')]).toEqual(['E_STALE_RANGE', content])
  })
})

describe('lines not shown', () => {
  it('cause E_UNSERVED_RANGE, and the retry succeeds after the refusal has shown them', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(40), {
      limit: 3,
    })
    const tailResult = await agent.read('a.txt', { offset: 38 })
    await agent.edit('a.txt', readResult.createReplaceItem('line 1', 'first'))
    const item = [readResult.anchor('line 3'), tailResult.anchor('line 38'), 'middle']
    expect((await agent.edit('a.txt', item)).code).toBe('E_UNSERVED_RANGE')
    await agent.edit('a.txt', item)
    expect(disk.read('a.txt')).toBe('first\nline 2\nmiddle\nline 39\nline 40\n')
  })

  it('cause one short refusal regardless of their count', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(1500), {
      limit: 1,
    })
    const item = [
      readResult.anchor('line 1'),
      (await agent.read('a.txt', { offset: 1500 })).anchor('line 1500'),
      'all',
    ]
    const refusal = await agent.edit('a.txt', item)
    expect(refusal.text.length).toBeLessThan(400)
    expect(refusal.text).toContain('has 1498 not shown to you')
    await agent.edit('a.txt', item)
    expect(disk.read('a.txt')).toBe('all\n')
  })
})

describe('concurrent calls', () => {
  it('are all applied, also through a symbolic link, and preserve the link and the file mode', async () => {
    skipUnlessSupported('symlinks')
    const { host, disk } = await createWorkspace({ 'a.txt': createNumberedLines(20) })
    symlinkSync('a.txt', disk.getPath('link.txt'))
    chmodSync(disk.getPath('a.txt'), 0o751)
    const edits = []
    for (let index = 1; index <= 10; index++) {
      const [agent, path] = [await host.agent(), index % 2 ? 'a.txt' : 'link.txt']
      const readResult = await agent.read(path)
      edits.push(
        ...[2 * index - 1, 2 * index].map(
          (line) => () => agent.edit(path, readResult.createReplaceItem(`line ${line}`, `done ${line}`)),
        ),
      )
    }
    await Promise.all(edits.map((edit) => edit()))
    expect(disk.read('a.txt')).toBe(createNumberedLines(20, 'done'))
    expect(lstatSync(disk.getPath('link.txt')).isSymbolicLink()).toBe(true)
    if (isSupported('modeBits')) expect(statSync(disk.getPath('a.txt')).mode & 0o777).toBe(0o751)
  })

  it.each([
    ['to another line', 1, (text: string) => `${text}more\n`, undefined, 'A\nb\nmore\n'],
    ['to the edited line', 1, (text: string) => text.replace('a', 'zz'), 'E_STALE_RANGE', 'zz\nb\n'],
    ['on every attempt', 99, (text: string) => `${text}+`, 'E_STALE_RANGE', 'a\nb\n+++++'],
  ])(
    'are verified again if an external write occurs between verification and write: %s',
    async (_, writeCount, changeText, code, expectedText) => {
      const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\n')
      const { fs } = host.ctx
      const { writeText } = fs
      vi.spyOn(fs, 'writeText').mockImplementation((...args) => {
        if (writeCount-- > 0) disk.write('a.txt', changeText(disk.read('a.txt')))
        return writeText.apply(fs, args)
      })
      expect((await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))).code).toBe(code)
      expect(disk.read('a.txt')).toBe(expectedText)
      expect((await agent.undo('a.txt')).code).toBe(code && 'E_UNDO_UNAVAILABLE')
      expect(disk.read('a.txt')).toBe(expectedText.replace('A', 'a'))
    },
  )

  it('to read return the same anchors as sequential reads, regardless of load order', async () => {
    const { agent, host } = await createWorkspace({ 'big.txt': 'x\n'.repeat(300_000), 'small.txt': 'x\n' })
    const parallelResults = await Promise.all([agent.read('big.txt'), agent.read('small.txt')])
    const otherAgent = await host.agent()
    const sequentialResults = [await otherAgent.read('big.txt'), await otherAgent.read('small.txt')]
    expect(parallelResults.map(({ text }) => text)).toEqual(sequentialResults.map(({ text }) => text))
    expect(host.ctx.tools.get('read', agent.agent).isConcurrencySafe({})).toBe(true)
    expect(host.ctx.tools.get('edit', agent.agent).isConcurrencySafe({})).toBe(false)
  })
})

it('reports stale source lines and a stale destination of a move in one refusal', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(20))
  const changedText = createNumberedLines(20)
    .replace('line 2\n', '  line 2\n')
    .replace('line 18\n', '  line 18\n')
  disk.write('a.txt', changedText)
  const item = [
    'move',
    readResult.anchor('line 2'),
    readResult.anchor('line 2'),
    'after',
    readResult.anchor('line 18'),
  ]
  const refusal = await agent.edit('a.txt', item)
  expect(refusal.code).toBe('E_STALE_RANGE')
  expect([refusal.anchor('  line 2'), refusal.anchor('  line 18')]).toEqual([item[1], item[4]])

  await agent.edit('a.txt', item)
  expect(disk.read('a.txt')).toBe(
    changedText.replace('  line 2\n', '').replace('line 19', '  line 2\nline 19'),
  )
})

it('returns E_STALE_RANGE once after an external insertion inside a long range, then accepts the retry', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(60))
  disk.write(
    'a.txt',
    createNumberedLines(60).replace('line 30\n', `line 30\n${createNumberedLines(5, 'added')}`),
  )
  const item = [readResult.anchor('line 2'), readResult.anchor('line 59'), '']
  expect((await agent.edit('a.txt', item)).code).toBe('E_STALE_RANGE')
  expect((await agent.edit('a.txt', item)).code).toBeUndefined()
  expect(disk.read('a.txt')).toBe('line 1\nline 60\n')
})

it.each([
  ['a.go', 'package a\n\n// go:embed x\nvar s string\n', '// go:embed x', '//go:embed x'],
  ['a.c', 'int a;\nchar *s = L "x";\n', 'char *s = L "x";', 'char *s = L"x";'],
])('treats an external whitespace change in %s as significant', async (name, content, oldLine, newLine) => {
  const { agent, disk, readResult } = await createWorkspaceAndRead(name, content)
  disk.write(name, content.replace(oldLine, newLine))
  expect((await agent.edit(name, readResult.createReplaceItem(oldLine, '// x'))).code).toBe('E_STALE_RANGE')
  expect((await agent.edit(name, readResult.createReplaceItem(oldLine, '// x'))).isError).toBe(false)
})
