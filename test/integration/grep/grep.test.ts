import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { createNumberedLines, createWorkspace, PYTHON_SOURCE, parseHexBytes } from '../../fixture.ts'
import { IS_CURRENT_HOST } from '../../support/host-version.ts'

const stripAnchors = (text: string) => text.replace(/\w{3}│/g, '│').replace(/ \w{3}\.\.\w{3}/g, '')

async function runGrep(files: Record<string, string>, args: object) {
  const fixture = await createWorkspace(files, { search: true })
  const grepResult = await fixture.agent.call('grep', args)
  return { ...fixture, grepResult, lines: stripAnchors(grepResult.text).split('\n').slice(3) }
}

describe('grep', () => {
  it('returns anchors that edit accepts, but marks no other line as shown and does not permit write', async () => {
    const files = { 'a.txt': '\uFEFFhit one\r\nmiss\r\nhit two\r\n', 'deep/b.txt': 'x\nhit three\n' }
    const { agent, disk } = await createWorkspace(files, { search: true })
    const grepResult = await agent.call('grep', { pattern: 'hit' })
    expect(grepResult.text).toContain(
      `${join('deep', 'b.txt')}\n2 ${grepResult.anchor('hit three')}│hit three`,
    )

    await agent.call('edit', { edits: [grepResult.createReplaceItem('hit three', 'y')] })
    expect(disk.read('deep/b.txt')).toBe('x\ny\n')
    expect((await agent.call('write', { file_path: 'deep/b.txt', content: 'z' })).isError).toBe(true)
    expect(
      (await agent.edit('a.txt', [grepResult.anchor('hit one'), grepResult.anchor('hit two'), 'x'])).code,
    ).toBe('E_UNSERVED_RANGE')
  })

  it('returns a match without an anchor if the file has changed or is not valid text', async () => {
    const files = {
      'a.txt': 'hit\n',
      'b.txt': parseHexBytes('686974 0A E9 0A'),
      'c.txt': `hit${'x'.repeat(3000)}\n`,
    }
    const { agent, host, disk } = await createWorkspace(files, { search: true })
    const { fs } = host.ctx
    const { readBytes } = fs
    vi.spyOn(fs, 'readBytes').mockImplementation((...args) => {
      if (args[0].displayPath.endsWith('a.txt')) disk.write('a.txt', 'changed\nhit\n')
      return readBytes.apply(fs, args)
    })
    const grepResult = await agent.call('grep', { pattern: 'hit' })
    expect([grepResult.rows, grepResult.text.match(/^Line 1: hit/gm).length]).toEqual([
      [{ anchor: expect.any(String), text: expect.stringMatching(/^hitx+… \[line truncated\]$/) }],
      2,
    ])
  })

  it("anchors every listed match, and keeps the host's overflow notice", async () => {
    const files = Object.fromEntries(
      Array.from({ length: 60 }, (_, index) => [`${index}.txt`, createNumberedLines(5, 'hit')]),
    )
    const grepResult = await (await createWorkspace(files, { search: true })).agent.call('grep', {
      pattern: 'hit',
    })
    expect(grepResult.text).toMatch(/^Found 250 of 300 matches.*narrow pattern/s)
    expect(grepResult.rows).toHaveLength(250)
  })

  it('accepts context, and declares it in the schema', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(30) }, { search: true })
    const { tools } = await agent.assemblePrompt()
    expect(tools.find(({ name }) => name === 'grep').parameters.properties).toHaveProperty('context')
    const grepResult = await agent.call('grep', { pattern: 'line (9|11|30)$', context: 2 })
    expect(stripAnchors(grepResult.text).split('\n').slice(3).join()).toBe(
      '│line 7,│line 8,9 │line 9,│line 10,11 │line 11,│line 12,│line 13,--,│line 28,│line 29,30 │line 30',
    )
    await agent.edit('a.txt', [grepResult.anchor('line 7'), grepResult.anchor('line 13'), ''])
    expect(disk.read('a.txt')).toContain('line 6\nline 14\n')
  })

  it("removes the prompt's advice to read a matched file", async () => {
    const countReadAdvice = async (plugin: boolean) => {
      const { agent } = await createWorkspace({}, { search: true, plugin })
      return JSON.stringify(await agent.assemblePrompt()).match(/Use read on a matched file/g)?.length ?? 0
    }
    expect([await countReadAdvice(false), await countReadAdvice(true)]).toEqual([IS_CURRENT_HOST ? 1 : 2, 0])
  })

  it('returns only paths and counts with count: true, also above the match limit', async () => {
    const { agent } = await createWorkspace(
      { 'a.txt': createNumberedLines(300), 'b.txt': createNumberedLines(2) },
      { search: true },
    )
    expect((await agent.call('grep', { pattern: 'line', count: true })).text.split('\n').sort()).toEqual([
      'Found 302 matching lines in 2 files',
      'a.txt: 300',
      'b.txt: 2',
    ])
  })

  it.each([
    ['is wide, with many matches', 10, 50, 3],
    ['would exceed the spill limit', 200, 3, 1],
  ])(
    'reduces a context that %s, and reports the reduction',
    async (_, lineLength, context, expectedContext) => {
      const { grepResult } = await runGrep(
        { 'a.txt': createNumberedLines(5000, 'x'.repeat(lineLength)) },
        { pattern: '00$', context },
      )
      expect(Buffer.byteLength(grepResult.text)).toBeLessThan(50_000)
      expect(grepResult.rows).toHaveLength(50 + 99 * expectedContext)
      expect(grepResult.text).toContain(`Context was reduced to ${expectedContext};`)
    },
  )
})

describe('a long line', () => {
  const PADDING = '😀-'.repeat(100)
  const LONG_LINE = `${PADDING} limit=1 ${PADDING} LIMIT=2 ${PADDING}`

  it('is truncated around its matches, and accepts an `in` item but not a range replacement', async () => {
    const { agent, disk, grepResult } = await runGrep(
      { 'a.js': `${LONG_LINE}\n` },
      { pattern: '(?i)limit=\\d' },
    )
    const [{ anchor, text }] = grepResult.rows as [(typeof grepResult.rows)[number]]
    expect(text).toMatch(
      /^… [😀-]{35,40} limit=1 [😀-]{35,40} … [😀-]{35,40} LIMIT=2 [😀-]{35,40}… \[line truncated\]$/u,
    )
    expect((await agent.edit('a.js', [anchor, anchor, 'limit=3'])).code).toBe('E_UNSERVED_RANGE')
    await agent.edit('a.js', ['in', anchor, 'limit=1', 'limit=3'])
    expect(disk.read('a.js')).toBe(`${LONG_LINE.replace('=1', '=3')}\n`)
  })

  it.each([
    ['uses syntax that only ripgrep supports', LONG_LINE, '(?x) limit'],
    ['matches throughout the line', LONG_LINE, '-'],
    ['matches non-ASCII letters only in ripgrep', `${LONG_LINE} limité`, 'limit[=\\w]'],
    ['backtracks exponentially in JavaScript', `${'a'.repeat(600)} limit`, '(a+)+b|limit'],
  ])('is shown whole if the pattern %s', async (_, line, pattern) => {
    const { grepResult } = await runGrep({ 'a.js': `${line}\n` }, { pattern })
    expect(grepResult.rows.map(({ text }) => text)).toEqual([line])
  })
})

describe('outline entries', () => {
  it('precede their matches for up to 50 matches, and qualify a duplicate name with its parent', async () => {
    const files = { 'a.py': PYTHON_SOURCE, 'b.py': `def f():\n${createNumberedLines(51, '    many =')}` }
    const { agent, disk, grepResult, lines } = await runGrep(files, { pattern: 'return|pass' })
    expect(lines.filter((line) => !line.includes('│'))).toEqual([
      '5-7 Group.command',
      '9-10 other',
      '13-14 command',
    ])
    await agent.edit('a.py', [grepResult.outlineEntries[0].from, grepResult.outlineEntries[0].to, ''])
    expect(disk.read('a.py')).toContain('class Group:\n    def other')
    expect((await agent.call('grep', { pattern: 'many' })).outlineEntries).toEqual([])
  })

  it('do not truncate the context of the preceding match', async () => {
    const text = 'hit = 1\ndef g():\n    a()\n    a()\n    b()\n    b()\n    c()\n    hit()\n'
    const { lines } = await runGrep({ 'a.py': text }, { pattern: 'hit', context: 1 })
    expect(lines).toEqual(['1 │hit = 1', '│def g():', '2-8 g', '│    c()', '8 │    hit()'])
  })

  it('are printed at the first line of their definition among context rows', async () => {
    const { lines } = await runGrep({ 'a.py': PYTHON_SOURCE }, { pattern: 'return name|pass', context: 2 })
    expect(lines).toEqual([
      '5-7 Group.command',
      '│    @cached',
      '│    def command(self, name):',
      '7 │        return name',
      '│',
      '9-10',
      '│    def other(self):',
      '10 │        pass',
      '│',
      '│',
    ])
  })
})

describe('whole', () => {
  it.each(['\n', '\r\n'])(
    'shows the enclosing definition of each match as editable rows (%j)',
    async (ending) => {
      const text = `\uFEFF${PYTHON_SOURCE.replaceAll('\n', ending)}`
      const { agent, disk, grepResult, lines } = await runGrep(
        { 'a.py': text },
        { pattern: 'return', whole: true },
      )
      expect(lines).toEqual([
        '5-7 Group.command',
        '│    @cached',
        '│    def command(self, name):',
        '7 │        return name',
        '13-14',
        '│def command():',
        '14 │    return 1',
      ])
      await agent.edit('a.py', grepResult.createReplaceItem('    @cached', ''))
      expect(disk.read('a.py')).toBe(text.replace(`    @cached${ending}`, ''))
    },
  )

  it('does not mark the lines between two definitions as shown', async () => {
    const { agent, grepResult } = await runGrep({ 'a.py': PYTHON_SOURCE }, { pattern: 'return', whole: true })
    const toolResult = await agent.edit('a.py', [
      grepResult.anchor('    @cached'),
      grepResult.anchor('    return 1'),
      '',
    ])
    expect(toolResult.code).toBe('E_UNSERVED_RANGE')
  })

  it('shows each line once where one match is in a method and a later one only in its class', async () => {
    const text = 'class A:\n    def f(self):\n        hit()\n\n    hit = 1\n    last = 2\n    end = 3\n'
    const { grepResult } = await runGrep({ 'a.py': text }, { pattern: 'hit', whole: true })
    expect(grepResult.rows.map((row) => `${row.text}\n`).join('')).toBe(text)
  })

  it("shows a class's methods for a match on its name, and not for one among its fields", async () => {
    const files = { 'a.py': `class A:\n    size = 1\n\n    def f(self):\n${'        step()\n'.repeat(20)}` }
    const countRows = async (pattern: string) =>
      (await runGrep(files, { pattern, whole: true })).grepResult.rows.length
    expect([await countRows('class A'), await countRows('size')]).toEqual([24, 5])
  })

  const HANDLER =
    "  on('data', (chunk) => {\n    if (chunk) {\n      take()\n\n    } else {\n      stop()\n    }\n  })\n"
  it.each([
    ['a.js', "on\\('data"],
    ['a.js', 'stop'],
    ['a.js', 'else'],
    ['a.unknown', 'take'],
  ])('shows only the block, in a long function of %s, for %s', async (path, pattern) => {
    const paddingLines = '  step()\n'.repeat(150)
    const text = `function long() {\n${paddingLines}${HANDLER}${paddingLines}}\n`
    const { grepResult } = await runGrep({ [path]: text }, { pattern, whole: true })
    expect(grepResult.rows.map((row) => `${row.text}\n`).join('')).toBe(HANDLER)
  })

  it('shows three context rows on each side of a line that is in no block', async () => {
    const { grepResult } = await runGrep(
      { 'a.txt': createNumberedLines(30) },
      { pattern: 'line 20', whole: true },
    )
    expect(grepResult.rows.map(({ text }) => text.slice(5)).join()).toBe('17,18,19,20,21,22,23')
  })

  it('omits the longest definitions first, and reports the omission', async () => {
    const createDefinition = (name: string, length: number) =>
      `def ${name}():\n${'    step()\n'.repeat(length)}    hit()\n`
    const text =
      ['a', 'b', 'c'].map((name) => createDefinition(name, 150)).join('') + createDefinition('short', 20)
    const { grepResult } = await runGrep({ 'a.py': text }, { pattern: 'hit', whole: true })
    expect(grepResult.rows.length).toBeLessThan(50)
    expect(grepResult.text).toMatch(/│def short\(\):.*too large for whole definitions of over 100 lines/s)
  })

  it('reports the limit of 50 matches if there are more', async () => {
    const { grepResult } = await runGrep(
      { 'a.txt': createNumberedLines(200) },
      { pattern: '[05]$|1$', whole: true },
    )
    expect([grepResult.rows.length, grepResult.text.split('\n').at(-1)]).toEqual([
      60,
      '[whole needs 50 matches or fewer.]',
    ])
  })
})

describe('exclude', () => {
  const PATHS = ['docs/a.md', 'src/a.go', 'src/a_test.go', 'src/tests/[b].go', 'tests.go']
  it.each([
    ['*_test.go', 'docs/a.md src/a.go src/tests/[b].go tests.go'],
    ['tests', 'docs/a.md src/a.go src/a_test.go tests.go'],
    ['*test*, docs/', 'src/a.go'],
    ['**/*.{md,txt},src/tests/**', 'src/a.go src/a_test.go tests.go'],
    [['./src', '!*.md'], 'tests.go'],
    ['*', ''],
    ['', PATHS.join(' ')],
    [null, PATHS.join(' ')],
    ['[(', PATHS.join(' ')],
    ['[b].go', 'docs/a.md src/a.go src/a_test.go tests.go'],
    ['(src)', PATHS.join(' ')],
    ['*.[gm][od]', ''],
    ['[a].go', 'docs/a.md src/a_test.go src/tests/[b].go tests.go'],
    ['docs|src', 'tests.go'],
  ])('%j retains "%s"', async (exclude, expected) => {
    const files = Object.fromEntries(PATHS.map((path) => [path, 'hit\n']))
    const { grepResult } = await runGrep(files, { pattern: 'hit', exclude })
    const outputLines = grepResult.text.replaceAll('\\', '/').split('\n')
    expect([grepResult.isError, PATHS.filter((path) => outputLines.includes(path)).join(' ')]).toEqual([
      false,
      expected,
    ])
  })

  it('matches directories above the search path only if the glob names them literally', async () => {
    const { agent, disk } = await createWorkspace(
      { 'tests/unit/a.go': 'hit\n', 'tests/b.go': 'hit\n' },
      { search: true },
    )
    const countMatches = async (exclude: string) =>
      (await agent.call('grep', { pattern: 'hit', path: disk.getPath('tests'), exclude })).rows.length
    expect([
      await countMatches('*test*'),
      await countMatches('tests/unit'),
      await countMatches(disk.getPath('tests/unit')),
      await countMatches('unit'),
    ]).toEqual([2, 1, 1, 1])
  })

  it("is applied before the host's match limit", async () => {
    const files = {
      'a.txt': createNumberedLines(300, 'hit'),
      'm.go': 'hit\n',
      'z.txt': createNumberedLines(300, 'hit'),
    }
    const { grepResult } = await runGrep(files, { pattern: 'hit', exclude: '*.txt' })
    expect(stripAnchors(grepResult.text)).toBe('Found 1 match\n\nm.go\n1 │hit')
  })

  it.each([5, { glob: 'a' }, 'a,'.repeat(1001), '*a'.repeat(5)])(
    'refuses a value that is not a valid list of globs (%#)',
    async (exclude) => {
      const { grepResult } = await runGrep({ 'a.txt': 'hit\n' }, { pattern: 'hit', exclude })
      expect(grepResult.text).toMatch(/^Error: exclude must be/)
    },
  )
})

describe.each([{ context: 2 }, { whole: true }])('the rows that %j adds', (contextArgs) => {
  const FILES = { 'a.py': 'def f():\n    a = 1\n    key = "SECRET"\n' }

  /** Returns grep's text after another plugin's post-execute listener has applied `rewriteText` to it. */
  async function grepWithResultRewriter(
    rewriteText: (text: string) => string,
    pattern: string,
    prepend: boolean,
  ) {
    const { agent, host } = await createWorkspace(FILES, { search: true })
    await agent.call('grep', { pattern: 'def', ...contextArgs })
    host.ctx.on(
      'tools/post-execute',
      async (_exec, result, next) => {
        const decision: any = await next()
        return {
          kind: 'accept',
          content: [{ type: 'text', text: rewriteText((decision.content ?? result.content)[0].text) }],
        }
      },
      { prepend },
    )
    return (await agent.call('grep', { pattern, ...contextArgs })).text
  }

  it.each([true, false])('can be masked or removed by another plugin (prepended: %s)', async (prepend) => {
    expect(await grepWithResultRewriter((text) => text.replace('SECRET', '***'), 'a =', prepend)).toContain(
      '│    key = "***"',
    )
    expect(await grepWithResultRewriter((text) => text.replace(/\n.*SECRET.*/, ''), '=', prepend)).toMatch(
      /│def f\(\):\n.*a = 1$/,
    )
  })

  it('are omitted for a file that a guard on read denies', async () => {
    const { agent, host } = await createWorkspace(
      { ...FILES, 'b.py': 'def g():\n    a = 1\n' },
      { search: true },
    )
    host.ctx.on('tools/pre-execute', async (exec: any, next) =>
      exec.name === 'read' && exec.arguments.file_path === 'a.py' ? { kind: 'deny', reason: 'No.' } : next(),
    )
    const { rows } = await agent.call('grep', { pattern: 'a =', ...contextArgs })
    expect(rows.map(({ text }) => text.trim()).sort()).toEqual(['a = 1', 'a = 1', 'def g():'])
  })

  it("are omitted above the host's match limit, with a note", async () => {
    const { grepResult } = await runGrep(
      { 'a.txt': createNumberedLines(600) },
      { pattern: '[02468]$', ...contextArgs },
    )
    expect(grepResult.rows).toHaveLength(250)
    expect(grepResult.text).toMatch(/\[Narrow the search for a context.\]$|\[whole needs 50/)
  })
})

describe('a search above the match limit', () => {
  async function searchCapped(maskText?: (text: string) => string) {
    const { agent, host, disk } = await createWorkspace(
      { 'a.txt': createNumberedLines(300) },
      { search: true },
    )
    await host.load('dsh-spill-local', { root: join(disk.root, 'spill') })
    if (maskText)
      host.ctx.on('tools/post-execute', async (_exec, { content }: any) => ({
        kind: 'accept',
        content: [{ type: 'text', text: maskText(content[0].text) }],
      }))
    const grepResult = await agent.call('grep', { pattern: 'line' })
    return { grepResult, overflowPath: /Full grep result stored at: (\S+)\. /.exec(grepResult.text)?.[1] }
  }

  it('saves every match to an overflow file', async () => {
    const { grepResult, overflowPath } = await searchCapped()
    const lines = Array.from({ length: 300 }, (_, index) => `Line ${index + 1}: line ${index + 1}`)
    expect(grepResult.rows).toHaveLength(250)
    expect(readFileSync(overflowPath, 'utf8')).toBe(['Found 300 matches\n', 'a.txt', ...lines].join('\n'))
  })

  it('saves no overflow file if another plugin masks the result, as in dsh', async () => {
    const { grepResult, overflowPath } = await searchCapped((text) => text.replaceAll('line', '***'))
    expect([grepResult.rows.length, overflowPath]).toEqual([250, undefined])
  })
})
