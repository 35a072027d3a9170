// The notes that follow the result of a change.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'

describe('notes', () => {
  const JAVASCRIPT_SOURCE = 'function f(a) {\n  if (a) {\n    go()\n  }\n}\nfunction g() {\n  stop()\n}\n'
  async function editAndGetNotes(name: string, content: string, from: number, to: number, text: string) {
    const { agent, readResult } = await createWorkspaceAndRead(name, content)
    return (
      (await agent.edit(name, [readResult.anchors[from - 1], readResult.anchors[to - 1], text])).text
        .match(/^Note: .*/gm)
        ?.join('\n') ?? ''
    )
  }

  it.each<[string, string, number, number, string, RegExp]>([
    ['a.js', JAVASCRIPT_SOURCE, 3, 4, '    run()', /syntax/],
    ['a.js', JAVASCRIPT_SOURCE, 2, 3, '  if (b) {\n    run()\n  }', /syntax/],
    ['a.js', JAVASCRIPT_SOURCE, 6, 6, 'function g(b) {\n  halt()\n}', /syntax/],
    ['a.py', 'def f():\n\ta()\n\tb()\n', 3, 3, '\t\tc()', /syntax/],
    ['a.py', 'def f():\n\ta()\n', 2, 2, 'c()', /syntax/],
    ['a.json', '{\n  "a": 1\n}\n', 2, 2, '  "a": 1\n  "b": 2', /syntax/],
    ['a.yaml', 'a:\n  b:\n    c: 1\n    d: 2\n', 3, 3, ' c: 3', /syntax/],
    ['a.js', JAVASCRIPT_SOURCE, 1, 8, 'function f(a) {\n  run()\n}', /no longer defines g/],
    ['a.txt', 'a\nb\n\nc\nd\n', 1, 2, 'x\nc\nd', /repeats the 2 lines below/],
    ['a.txt', 'a\n', 1, 1, 'if (a) {\\n  b\\n}', /\\n as two characters/],
    ['a.md', 'It’s one.\n', 1, 1, "It's two.", /U\+2019/],
  ])('report a mistake in %s (%#)', async (name, content, from, to, text, expectedNote) => {
    expect(await editAndGetNotes(name, content, from, to, text)).toMatch(expectedNote)
  })

  it.each<[string, string, number, number, string]>([
    ['tsconfig.json', '{\n  "a": 1\n}\n', 2, 2, '  // Why.\n  "a": 2,'],
    ['a.tsx', 'x = <p>\n  a\n</p>\n', 2, 2, "  It's here"],
    ['a.c', 'int f() {\n  a();\n}\n', 2, 2, '  FOR_EACH(x, list) { go(x); }'],
    ['a.js', JAVASCRIPT_SOURCE.slice(0, -2), 3, 3, '    run()'],
    ['a.js', JAVASCRIPT_SOURCE, 3, 3, '    say("a\\n  b\\n")'],
  ])('are omitted for a valid edit in %s (%#)', async (name, content, from, to, text) => {
    expect(await editAndGetNotes(name, content, from, to, text)).toBe('')
  })

  it('include the rows needed to fix a syntax error that write introduced', async () => {
    const { agent } = await createWorkspaceAndRead('a.js', JAVASCRIPT_SOURCE)
    const toolResult = await agent.call('write', { file_path: 'a.js', content: `${JAVASCRIPT_SOURCE}}\n` })
    expect(toolResult.text).toContain('Note: syntax error near line 9')
    expect(
      (await agent.edit('a.js', [toolResult.anchors.at(-1), toolResult.anchors.at(-1), ''])).text,
    ).not.toContain('Note')
  })
})

describe('the note on overlong lines', () => {
  const createPaddedLine = (prefix: string, length: number) => `${prefix.padEnd(length, '.')}\n`
  const LINES_WITHIN_WIDTH = createPaddedLine('full', 78).repeat(6) + createNumberedLines(20)
  const renameItem = ['word', 'old', 'longer']

  it.each(['\n', '\r\n'])(
    "shows the rows that a rename made wider than the file's line width (%j)",
    async (ending) => {
      const text = (
        LINES_WITHIN_WIDTH +
        createPaddedLine('old é', 77) +
        createPaddedLine('old é', 78)
      ).replaceAll('\n', ending)
      const { agent, disk } = await createWorkspace({ 'a.txt': text })
      const toolResult = await agent.edit('a.txt', renameItem)
      const [, anchor] =
        /Note: 1 line is now wider than the 80 columns of the rest.\n28 (\w{3})│longer é\.+$/.exec(
          toolResult.text,
        )
      await agent.edit('a.txt', [anchor, anchor, 'fixed'])
      expect(disk.read('a.txt')).toMatch(/longer é\.{72}\r?\nfixed\r?\n$/)
    },
  )

  it('is also added after an indent', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', LINES_WITHIN_WIDTH)
    const toolResult = await agent.edit('a.txt', [
      'indent',
      readResult.anchors[4],
      readResult.anchors[9],
      '    ',
    ])
    expect(toolResult.text).toMatch(/Note: 2 lines are now wider than the 80 .*\n5 .*\n6 .*$/)
  })

  it('covers moved lines that were changed, but not a line that was already overlong', async () => {
    const { agent, readResult } = await createWorkspaceAndRead(
      'a.txt',
      createPaddedLine('old', 80) + createPaddedLine('wide', 90) + LINES_WITHIN_WIDTH.repeat(10),
    )
    const toolResult = await agent.edit(
      'a.txt',
      ['move', readResult.anchors[0], readResult.anchors[1], 'append'],
      renameItem,
    )
    expect(toolResult.text).toMatch(/Note: 1 line is now wider .*\n261 \w{3}│longer\.+$/)
  })

  it('omits an overlong line that moves unchanged to another file', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(
      'a.txt',
      `${createPaddedLine('wide', 90)}end\n`,
    )
    disk.write('b.txt', LINES_WITHIN_WIDTH)
    const [anchor] = readResult.anchors
    const toolResult = await agent.edit('b.txt', ['move', anchor, anchor, 'append'])
    expect(disk.read('a.txt')).toBe('end\n')
    expect(toolResult.text).not.toContain('Note')
  })

  it('lists at most three files of a multi-file rename', async () => {
    const paths = ['a', 'b', 'c', 'd', 'e']
    const { agent } = await createWorkspace(
      Object.fromEntries(paths.map((path) => [path, LINES_WITHIN_WIDTH + createPaddedLine('old', 80)])),
    )
    const { text } = await agent.call('edit', { file_path: 'a', edits: [renameItem], also_in: paths })
    expect(text.match(/(?<=rest in )\w|More files/g)).toEqual(['a', 'b', 'c', 'More files'])
  })

  it.each([
    [
      'has no consistent line width',
      LINES_WITHIN_WIDTH +
        createPaddedLine('wide', 85) +
        createPaddedLine('wide', 130) +
        createPaddedLine('old', 80),
    ],
    ['has too few long lines to infer a width', createNumberedLines(20) + createPaddedLine('old', 80)],
    [
      'has a greater line width',
      LINES_WITHIN_WIDTH + createPaddedLine('wide', 99).repeat(6) + createPaddedLine('old', 80),
    ],
  ])('is omitted for a file that %s', async (_, text) => {
    const { agent } = await createWorkspace({ 'a.txt': text })
    expect((await agent.edit('a.txt', renameItem)).text).toMatch(/^Edited(?!.*Note)/s)
  })
})
