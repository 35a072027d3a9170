// Reads of part of a file: outlines, symbols, negative offsets and limits.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead, PYTHON_SOURCE } from '../../fixture.ts'

const joinRowTexts = ({ rows }: { rows: { text: string }[] }) =>
  rows.flatMap(({ text }) => text.trim() || []).join('|')

describe('a partial read', () => {
  it.each(['\n', '\r\n'])('returns a nested outline and no rows (%j)', async (ending) => {
    const { readResult } = await createWorkspaceAndRead(
      'A.PY',
      `\uFEFF${PYTHON_SOURCE.replaceAll('\n', ending)}`,
      { outline: true },
    )
    expect(readResult.text).toMatch(
      /^3-10 \w{3}\.\.\w{3} class Group.*\n 5-7 \w{3}\.\.\w{3} def command.*\n 9-10 .*\n13-14 .*\n\[Outline of 14 lines.\]/,
    )
    expect(readResult.rows).toEqual([])
  })

  it.each([
    ['Group.command', '@cached|def command(self, name):|return name'],
    ['group::COMMAND', '@cached|def command(self, name):|return name'],
    ['command', '@cached|def command(self, name):|return name|def command():|return 1'],
    ['other, 14', 'def other(self):|pass|def command():|return 1'],
    [10, 'def other(self):|pass'],
  ])('returns the rows of the symbol %j', async (symbol, rows) => {
    expect(joinRowTexts((await createWorkspaceAndRead('a.py', PYTHON_SOURCE, { symbol })).readResult)).toBe(
      rows,
    )
  })

  it.each([
    ['a.md', '# One\ntext\n## Two, too\nmore\n# Three\n', 'Two, too', '## Two, too|more'],
    ['a.yaml', 'jobs:\n  test:\n    run: x\n  lint:\n    run: y\n', 'jobs.lint', 'lint:|run: y'],
  ])('finds a heading or key path in %s', async (name, content, symbol, rows) => {
    expect(joinRowTexts((await createWorkspaceAndRead(name, content, { symbol })).readResult)).toBe(rows)
  })

  it('returns a symbol with its trailing blank lines, or at most limit rows', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.py', PYTHON_SOURCE, {
      symbol: 'other',
    })
    expect(readResult.rows.map(({ text }) => text)).toEqual(['    def other(self):', '        pass', '', ''])
    const limitedResult = await agent.read('a.py', { symbol: 'Group', limit: 2 })
    expect([joinRowTexts(limitedResult), limitedResult.text]).toEqual([
      '# A group.|class Group:',
      expect.stringContaining('For the rest, read offset=5'),
    ])
  })

  it('returns the most similar outline entries, with usable anchors, for an unknown symbol', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', PYTHON_SOURCE, {
      symbol: 'others',
    })
    expect(readResult.outlineEntries[0].text).toBe('Group.other')
    await agent.edit('a.py', ['after', readResult.outlineEntries[0].to, '        done()'])
    expect(disk.read('a.py')).toContain('pass\n        done()\n')
  })

  it('returns the first page and a note if the file type has no grammar', async () => {
    expect((await createWorkspaceAndRead('a.txt', 'a\n', { outline: true })).readResult.text).toMatch(
      /no grammar.*\n\w{3}│a/,
    )
  })

  it('mentions the outline in the footer of a first page', async () => {
    expect((await createWorkspaceAndRead('a.js', createNumberedLines(2001, '//'))).readResult.text).toContain(
      'offset=2001, or try outline=true',
    )
  })

  it.each([
    [30, 'line 29|line 30'],
    [1, 'line 1'],
    [1_000_002, ''],
  ])('returns the last lines of a %i-line file for a negative offset', async (count, rows) => {
    const { readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(count), {
      offset: -2,
    })
    expect([joinRowTexts(readResult), readResult.text.includes(`line ${count}\n`)]).toEqual([rows, true])
  })

  it("truncates a line at 2,000 characters, in a result no longer than dsh's", async () => {
    const { readResult, startHost } = await createWorkspaceAndRead('a.ipynb', `{\n${'x'.repeat(40_000)}\n}\n`)
    const builtInResult = await (await (await startHost({ plugin: false })).agent()).read('a.ipynb')
    expect([readResult.rows[1].text, readResult.text.length <= builtInResult.text.length]).toEqual([
      `${'x'.repeat(2000)}… [line truncated]`,
      true,
    ])
  })

  it.each([
    [{ readLimit: 7 }, 7, 60],
    [{ readMaxLineLength: 10 }, 100, 28],
    [{ readMaxBytes: 1300 }, 10, 60],
  ])("applies dsh's limit %j", async (toolFs, rowCount, rowLength) => {
    const { agent } = await createWorkspace({ 'a.txt': `${'x'.repeat(60)}\n`.repeat(100) }, { toolFs })
    const readResult = await agent.read('a.txt')
    expect([readResult.rows.length, readResult.rows[0].text.length]).toEqual([rowCount, rowLength])
  })
})

it('paginates the outline of a name with many definitions, and truncates a long name among the suggestions', async () => {
  const classes = Array.from({ length: 2000 }, (_, index) => `class C${index}:\n  def run(self):\n    pass\n`)
  const { agent } = await createWorkspace({ 'a.py': classes.join(''), 'a.md': `# ${'x'.repeat(100_000)}\n` })
  const firstLineNumbers: number[] = []
  for (let offset: string | undefined = '1'; offset;) {
    const page = await agent.read('a.py', { outline: true, symbol: 'run', offset: Number(offset) })
    expect(page.text.length).toBeLessThan(50_000)
    firstLineNumbers.push(...page.outlineEntries.map(({ first }) => first))
    offset = /offset=(\d+)/.exec(page.text)?.[1]
  }
  expect(firstLineNumbers).toEqual(classes.map((_, index) => 3 * index + 2))
  expect((await agent.read('a.md', { symbol: 'y' })).text.length).toBeLessThan(1000)
})

it('applies limit to a symbol read, and refuses a symbol that is an array of objects', async () => {
  const { agent, getWarnings } = await createWorkspace({
    'a.py': 'def f():\n  a = 1\n  b = 2\n  c = 3\n',
  })
  const { rows, text } = await agent.read('a.py', { symbol: 'f', limit: 2 })
  expect([rows.length, text]).toEqual([2, expect.stringContaining('offset=3 limit=2')])
  expect([(await agent.read('a.py', { symbol: [{ toString: 1 }] })).code, getWarnings()]).toEqual([
    'E_BAD_PAYLOAD',
    [],
  ])
})
