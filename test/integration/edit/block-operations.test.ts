// Block refactorings on real source files: each requires one edit call and one undo.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'
import { PROJECT_DIRECTORY } from '../../support/cli.ts'

const readInstalledFile = (path: string) =>
  readFileSync(join(PROJECT_DIRECTORY, 'node_modules', path), 'utf8')
/** The only Python source in the installed dependencies: part of node-gyp, bundled in pnpm. */
const PYTHON_TEXT = readInstalledFile('pnpm/dist/node_modules/node-gyp/gyp/pylib/gyp/common.py')
const PYTHON_LINES = PYTHON_TEXT.split('\n')
const findLineIndex = (prefix: string) => PYTHON_LINES.findIndex((line) => line.startsWith(prefix))
/** Returns the half-open span of line indexes of the top-level function `name`. */
function findFunctionSpan(name: string): [number, number] {
  const start = findLineIndex(`def ${name}(`)
  let end = PYTHON_LINES.findIndex((line, index) => index > start && /^\S/.test(line))
  while (PYTHON_LINES[end - 1] === '') end--
  return [start, end]
}
const changeIndent = (lines: string[], columnCount: number) =>
  lines.map((line) => {
    if (line === '') return line
    return columnCount > 0 ? ' '.repeat(columnCount) + line : line.slice(-columnCount)
  })

describe('a single edit call', () => {
  it('wraps a Python block in `with`, and a second call unwraps it', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('common.py', PYTHON_TEXT)
    const [start, end] = findFunctionSpan('BuildFileTargets')
    const [from, to] = [readResult.anchors[start + 1], readResult.anchors[end - 1]]
    const wrappedText = PYTHON_LINES.toSpliced(
      start + 1,
      end - start - 1,
      '    with lock:',
      ...changeIndent(PYTHON_LINES.slice(start + 1, end), 4),
    ).join('\n')
    const toolResult = await agent.edit(
      'common.py',
      ['indent', from, to, '    '],
      ['before', from, '    with lock:'],
    )
    expect([disk.read('common.py'), toolResult.text.includes('syntax')]).toEqual([wrappedText, false])

    await agent.edit('common.py', toolResult.createRewriteItem(''), ['dedent', from, to, '    '])
    expect(disk.read('common.py')).toBe(PYTHON_TEXT)
    for (const expected of [wrappedText, PYTHON_TEXT]) {
      await agent.undo('common.py')
      expect(disk.read('common.py')).toBe(expected)
    }
  })

  it('moves three methods that were not shown to another file and dedents them', async () => {
    const { agent, disk } = await createWorkspace({ 'common.py': PYTHON_TEXT, 'new.py': 'import os\r\n' })
    const { outlineEntries: entries } = await agent.read('common.py', { outline: true, symbol: 'OrderedSet' })
    const [firstEntry, lastEntry] = [entries[2], entries[4]]
    const toolResult = await agent.edit(
      'new.py',
      ['move', firstEntry.from, lastEntry.to, 'append'],
      ['dedent', firstEntry.from, lastEntry.to, '    '],
    )
    const movedLines = PYTHON_LINES.slice(firstEntry.first - 1, lastEntry.last)
    expect([
      movedLines.filter((line) => line.startsWith('    def ')).length,
      toolResult.text.length < 400,
    ]).toEqual([3, true])
    expect(disk.read('new.py')).toBe(['import os', '', '', ...changeIndent(movedLines, -4), ''].join('\r\n'))
    expect(disk.read('common.py')).toBe(
      PYTHON_LINES.toSpliced(firstEntry.first - 1, movedLines.length + 1).join('\n'),
    )
    await agent.call('undo_last_edit', {})
    expect([disk.read('new.py'), disk.read('common.py')]).toEqual(['import os\r\n', PYTHON_TEXT])
  })

  it('renames an identifier in 100 files that were never read', async () => {
    const names = readdirSync(join(PROJECT_DIRECTORY, 'node_modules/zod'), {
      recursive: true,
      encoding: 'utf8',
    })
      .filter((name) => /^v4.locales.*\.c?js$/.test(name))
      .slice(0, 100)
    const files = Object.fromEntries(names.map((name) => [name, readInstalledFile(`zod/${name}`)]))
    const { agent, disk } = await createWorkspace(files)
    const toolResult = await agent.call('edit', {
      file_path: names[0],
      also_in: names.slice(1),
      edits: [['word', 'issue', 'problem']],
    })
    expect([names.length, toolResult.isError]).toEqual([100, false])
    for (const name of names)
      expect(disk.read(name)).toBe(files[name].replace(/(?<![\w$])issue(?![\w$])/g, 'problem'))
    await agent.undo(names[0])
    for (const name of names) expect(disk.read(name)).toBe(files[name])
  })

  it('appends to an unread file, after which write is still refused', async () => {
    const { agent, disk } = await createWorkspace({ 'common.py': PYTHON_TEXT })
    await agent.edit('common.py', ['append', 'last = 1'], ['prepend', '# first'])
    expect(disk.read('common.py')).toBe(`# first\n${PYTHON_TEXT}last = 1\n`)
    expect((await agent.call('write', { file_path: 'common.py', content: 'x\n' })).isError).toBe(true)
    await agent.undo('common.py')
    expect(disk.read('common.py')).toBe(PYTHON_TEXT)
  })

  it('deletes a function by its outline entry', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('common.py', PYTHON_TEXT, {
      outline: true,
    })
    await agent.edit('common.py', [...readResult.entry('ParseQualifiedTarget'), ''])
    const [start, end] = findFunctionSpan('ParseQualifiedTarget')
    // The two blank lines after the function are removed with it.
    expect(disk.read('common.py')).toBe(PYTHON_LINES.toSpliced(start, end - start + 2).join('\n'))
    await agent.undo('common.py')
    expect(disk.read('common.py')).toBe(PYTHON_TEXT)
  })

  it('moves a 1,000-line block by anchors from grep, and refuses once if a line inside it changed', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(1200) }, { search: true })
    const { anchors } = await agent.call('grep', { pattern: '^line (1|1000)$' })
    expect((await agent.edit('a.txt', ['move', ...anchors, 'append'])).text.length).toBeLessThan(200)
    expect(disk.read('a.txt')).toBe(
      createNumberedLines(1200).slice(createNumberedLines(1000).length) + createNumberedLines(1000),
    )

    disk.write('a.txt', disk.read('a.txt').replace('line 500\n', 'theirs\n'))
    expect((await agent.edit('a.txt', ['move', ...anchors, 'prepend'])).text).toMatch(
      /E_STALE_RANGE.*theirs/s,
    )
    await agent.edit('a.txt', ['move', ...anchors, 'prepend'])
    expect(disk.read('a.txt')).toBe(createNumberedLines(1200).replace('line 500\n', 'theirs\n'))
  })
})

describe('a range that was not shown', () => {
  it('is refused once with its outline entries if it is not exactly one entry', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('common.py', PYTHON_TEXT, { outline: true })
    const item = [readResult.entry('ParseQualifiedTarget')[0], readResult.entry('ResolveTarget')[1], '']
    const refusal = await agent.edit('common.py', item)
    expect([refusal.code, refusal.outlineEntries.length, refusal.rows]).toEqual(['E_UNSERVED_RANGE', 2, []])
    expect((await agent.edit('common.py', item)).isError).toBe(false)
  })

  it.each([false, true])(
    'is refused once if its outline entry changed externally (rows shown and outline read again: %s)',
    async (wasRead) => {
      const { agent, disk } = await createWorkspaceAndRead(
        'common.py',
        PYTHON_TEXT,
        wasRead ? {} : { outline: true },
      )
      const readOutline = () => agent.read('common.py', { outline: true })
      const item = [...(await readOutline()).entry('ParseQualifiedTarget'), '']
      disk.write(
        'common.py',
        PYTHON_LINES.toSpliced(findFunctionSpan('ParseQualifiedTarget')[0] + 3, 0, '    theirs()').join('\n'),
      )
      if (wasRead) await readOutline()
      expect((await agent.edit('common.py', item)).text).toMatch(/E_STALE_RANGE.*theirs/s)
      expect((await agent.edit('common.py', item)).isError).toBe(false)
    },
  )
})

describe('indent, move, append and word items', () => {
  it.each<[string, (anchors: string[]) => unknown[], string]>([
    [
      'a\n\n \nb\n',
      (anchors) => [
        ['indent', anchors[0], anchors[3], '\t'],
        ['after', anchors[3], 'c'],
      ],
      '\ta\n\n \n\tb\nc\n',
    ],
    [
      'a\nb\nc\n',
      (anchors) => [
        ['move', anchors[0], anchors[1], 'append'],
        ['indent', anchors[1], anchors[2], ' '],
      ],
      ' c\na\n b\n',
    ],
    [
      'a\nb',
      (anchors) => [
        ['copy', anchors[0], anchors[1], 'prepend'],
        ['append', 'z'],
      ],
      'a\nb\na\nb\nz',
    ],
    [
      '',
      () => [
        ['append', 'b\n'],
        ['prepend', 'a'],
      ],
      'a\nb\n',
    ],
    ['\uFEFFa\r\n', () => [['prepend', 'z']], '\uFEFFz\r\na\r\n'],
    [
      'id ids _id $id id2 éid (id) id.id\n',
      () => [['word', 'id', 'key']],
      'key ids _id $id id2 éid (key) key.key\n',
    ],
  ])('transform %j into the expected text, and undo restores it (%#)', async (before, createItems, after) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', before)
    await agent.edit('a.txt', ...createItems(readResult.anchors))
    expect(disk.read('a.txt')).toBe(after)
    await agent.undo('a.txt')
    expect(disk.read('a.txt')).toBe(before)
  })

  it('refuse to dedent a line that lacks the prefix', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', '    a\n  b\n')
    expect((await agent.edit('a.txt', ['dedent', ...readResult.anchors, '    '])).text).toContain(
      'Line 2 does not start with',
    )
    await agent.edit('a.txt', ['dedent', ...readResult.anchors, '  '])
    expect(disk.read('a.txt')).toBe('  a\nb\n')
  })

  it('add a note if an indent changes lines inside a multi-line string', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.js', 'x = `a\nb`\n')
    expect((await agent.edit('a.js', ['indent', ...readResult.anchors, '  '])).text).toContain(
      'multi-line string',
    )
  })
})
