// The blank lines around definitions that are deleted, moved or copied by their outline entries.
import { expect, it } from 'vitest'
import { createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'

const createFunction = (name: string) => `def ${name}():\n    return "${name}"\n`
const createMethod = (name: string) => createFunction(name).replace(/^(?=.)/gm, '    ')
const createClass = (names: string) => `class K:\n${[...names].map(createMethod).join('\n')}`
/** A letter is a function, `K:` and letters is a class with those methods, and `import` is an import statement. */
function createModule(parts: string) {
  const createPart = (part: string) => {
    if (part === 'import') return 'import os\n'
    return part.startsWith('K:') ? createClass(part.slice(2)) : createFunction(part)
  }
  return parts.split(' ').map(createPart).join('\n\n')
}

/** `<x` and `x>` are the anchors of the first and last line of the entry of `x`. */
function parseItems(items: string, outline: ParsedToolResult) {
  return items.split('; ').map((item) =>
    item.split(' ').map((part) => {
      if (part.startsWith('<')) return outline.entry(part.slice(1))[0]
      if (part.endsWith('>')) return outline.entry(part.slice(0, -1))[1]
      return part.replace('""', '').replace('->|', '    ')
    }),
  )
}

it.each([
  ['<f f> ""', 'import K:abc g'],
  ['<g g> ""', 'import f K:abc'],
  ['<a a> ""', 'import f K:bc g'],
  ['<b b> ""', 'import f K:ac g'],
  ['<c c> ""', 'import f K:ab g'],
  ['<b b> ""; <c c> ""', 'import f K:a g'],
  ['<K K> ""; <g g> ""', 'import f'],
  ['move <f f> append', 'import K:abc g f'],
  ['move <g g> prepend', 'g import f K:abc'],
  ['move <g g> before <f', 'import g f K:abc'],
  ['move <c c> before <a', 'import f K:cab g'],
  ['move <a b> after c>', 'import f K:cab g'],
  ['move <f f> append; move <K K> append', 'import g f K:abc'],
  ['move <f f> after g>; move <g g> before <f', 'import g K:abc f'],
  ['move <b b> before <K; dedent <b b> ->|', 'import f b K:ac g'],
  ['move <c c> after K>; dedent <c c> ->|', 'import f K:ab c g'],
  ['move <g g> after a>; indent <g g> ->|', 'import f K:agbc'],
  ['move <K K> append; <b b> ""', 'import f g K:ac'],
  ['<g g> ""; move <f f> before <g', 'import K:abc f'],
  ['<f f> ""; move <g g> after f>', 'import g K:abc'],
  ['<b b> ""; <c c> ""; copy <a a> after b>', 'import f K:aa g'],
  ['copy <f f> after f>', 'import f f K:abc g'],
])('preserves the spacing of a Python module after %s, and undo reverts it', async (items, expected) => {
  const text = createModule('import f K:abc g')
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', text, { outline: true })
  expect((await agent.edit('a.py', ...parseItems(items, readResult))).text).toMatch(/^Edited/)
  expect(disk.read('a.py')).toBe(createModule(expected))
  await agent.undo('a.py')
  expect(disk.read('a.py')).toBe(text)
})

it.each([
  ['a.ts', 'class K {\n  a() {\n  }\n\n  b() {\n  }\n}\n', '<b b> ""', 'class K {\n  a() {\n  }\n}\n'],
  [
    'a.ts',
    'class K {\r\n  a() {\r\n  }\r\n\r\n  b() {\r\n  }\r\n}',
    'move <a a> after b>',
    'class K {\r\n  b() {\r\n  }\r\n\r\n  a() {\r\n  }\r\n}',
  ],
  ['a.md', '# a\n\none\n\n# b\n\ntwo\n', 'move <a a> append', '# b\n\ntwo\n\n# a\n\none\n'],
  ['a.yaml', 'a:\n  - 1\nb:\n  - 2\n', 'move <a a> append', 'b:\n  - 2\na:\n  - 1\n'],
  ['a.py', 'def a():\n  1\n\ndef b():\n  2\n', '<a a> ""; before <a stub', 'stub\n\ndef b():\n  2\n'],
  [
    'a.py',
    'def a():\n  1\n\ndef b():\n  2\n',
    'before <a @cache; move <b b> before <a',
    '@cache\ndef b():\n  2\n\ndef a():\n  1\n',
  ],
])('matches the spacing of %s %j after %s', async (path, text, items, expected) => {
  const { agent, disk, readResult } = await createWorkspaceAndRead(path, text, { outline: true })
  await agent.edit(path, ...parseItems(items, readResult))
  expect(disk.read(path)).toBe(expected)
})

it('moves a method to another file by its entry from grep, after an edit inside it in the same step', async () => {
  const files = { 'a.py': createModule('import K:abc'), 'b.py': 'import os\n' }
  const { agent, disk } = await createWorkspace(files, { search: true })
  await agent.runTurn(async (model) => {
    const { outlineEntries, anchors } = await model.call('grep', { pattern: 'return "b"' })
    const { from, to } = outlineEntries.at(-1)
    await model.step(
      ['edit', { file_path: 'a.py', edits: [['in', anchors.at(-1), '"b"', '"B"']] }],
      [
        'edit',
        {
          file_path: 'b.py',
          edits: [
            ['move', from, to, 'append'],
            ['dedent', from, to, '    '],
          ],
        },
      ],
    )
  })
  expect(disk.read('a.py')).toBe(createModule('import K:ac'))
  expect(disk.read('b.py')).toBe(createModule('import b').replace('"b"', '"B"'))
})

it('removes exactly the range if no entry was shown for it', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', createModule('f g'))
  await agent.edit('a.py', [readResult.anchors[0], readResult.anchors[1], ''])
  expect(disk.read('a.py')).toBe(`\n\n${createFunction('g')}`)
})

it('preserves the spacing when definitions that were read as rows move to other files', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', createModule('import f g'))
  const { anchors } = readResult
  disk.write('f.py', 'import os\n')
  disk.write('g.py', '')
  await agent.edit('f.py', ['move', anchors[3], anchors[4], 'append'])
  await agent.edit('g.py', ['move', anchors[7], anchors[8], 'append'])
  expect(['a.py', 'f.py', 'g.py'].map((path) => disk.read(path))).toEqual(
    ['import', 'import f', 'g'].map(createModule),
  )
})

it('moves exactly a one-line definition that was read as a row', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.yaml', 'a: 1\n\nb: 2\n\nc: 3\n')
  await agent.edit('a.yaml', ['move', readResult.anchors[2], readResult.anchors[2], 'append'])
  expect(disk.read('a.yaml')).toBe('a: 1\n\n\nc: 3\nb: 2\n')
})

it('preserves the spacing when an entry moves with its detached doc comment', async () => {
  const [first, last] = ['a', 'c'].map((name) => `function ${name}() {\n  run()\n}\n`)
  const documented = '/** Runs. */\n\nfunction b() {\n  run()\n}\n'
  const { agent, disk, readResult } = await createWorkspaceAndRead(
    'a.js',
    [first, documented, last].join('\n'),
    { outline: true },
  )
  const [commentAnchor] = (await agent.read('a.js', { symbol: 'b' })).anchors
  await agent.edit('a.js', ['move', commentAnchor, readResult.entry('b')[1], 'append'])
  expect(disk.read('a.js')).toBe([first, last, documented].join('\n'))
})
