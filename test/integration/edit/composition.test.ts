// The items of one call, and the calls of one step, combine on the lines that the model was shown.
import { describe, expect, it } from 'vitest'
import { createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import type { ToolCall } from '../../support/script.ts'

/** Each word represents one line, and `_` is a space. */
const createText = (words: string) => `${words.split(' ').join('\n').replaceAll('_', ' ')}\n`

/** Parses items separated by `;`, whose parts are separated by spaces. `@x` is the anchor of the row `x`. */
function parseItems(items: string, ...results: ParsedToolResult[]) {
  const rows = results.flatMap((result) => result.rows)
  return items.split('; ').map((item) =>
    item.split(' ').map((part) => {
      if (part.startsWith('@')) return rows.find(({ text }) => text.trim() === part.slice(1)).anchor
      return part.replaceAll('_', ' ').replaceAll('/', '\n').replace('""', '')
    }),
  )
}

describe('items in one file', () => {
  const TEXT = createText('a _b _c _d e f')

  it.each([
    ['move @b @d append; @c @c X/Y', 'a e f _b X Y _d'],
    ['move @b @d append; @b @b X; @d @d ""', 'a e f X _c'],
    ['move @b @d append; after @b X; before @d Y', 'a e f _b X _c Y _d'],
    ['move @b @d append; before @b X; after @d Y', 'a X Y e f _b _c _d'],
    ['move @b @d append; in @c c X/Y', 'a e f _b _X Y _d'],
    ['move @b @d append; every b/_c X', 'a e f _X _d'],
    ['move @b @d append; copy @a @a after @b', 'a e f _b a _c _d'],
    ['move @b @d prepend; move @e @f after @b; after @e X', '_b e X f _c _d a'],
    ['move @b @d append; dedent @b @d _; @c @c __X; word d Y', 'a e f b __X Y'],
    ['dedent @b @d _; in @c c X', 'a b X d e f'],
    ['indent @a @c _; every c X/Y; word a Z', '_Z __b __X Y _d e f'],
    ['dedent @a @d _; @a @a X', 'X b c d e f'],
  ])('apply %s in either order, and undo reverts them', async (items, expected) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', TEXT)
    const parsedItems = parseItems(items, readResult)
    for (const edits of [parsedItems, parsedItems.toReversed()]) {
      expect((await agent.edit('a.txt', ...edits)).text).toMatch(/^Edited/)
      expect(disk.read('a.txt')).toBe(createText(expected))
      await agent.undo('a.txt')
      expect(disk.read('a.txt')).toBe(TEXT)
    }
  })

  it.each([
    ['move @b @d append; @a @b X', 'overlaps'],
    ['move @b @d append; @c @c X; in @c c Y', 'overlaps'],
    ['move @b @d append; move @c @c prepend', 'overlaps'],
    ['move @b @d append; every d/e X', 'overlaps'],
    ['dedent @b @d _; in @c _c X', 'overlaps'],
    ['indent @b @d _; every b/_c X/Y', 'overlaps'],
    ['move @b @d append; @b @d X', 'insert it "before" the first of them'],
    ['move @b @d append; @b @d ""', 'A move already removes its lines'],
    ['move @a @b after @d; move @d @e after @a', 'into its own range'],
  ])('refuse %s', async (items, message) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', TEXT)
    const result = await agent.edit('a.txt', ...parseItems(items, readResult))
    expect(result.text).toContain(message)
    expect([result.code, disk.read('a.txt')]).toEqual(['E_BATCH_ABORT', TEXT])
  })

  it('preserve a missing final newline and CRLF when the changed last line moves', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\r\nb\r\nc')
    await agent.edit('a.txt', ...parseItems('move @b @c prepend; in @c c X/Y', readResult))
    expect(disk.read('a.txt')).toBe('b\r\nX\r\nY\r\na')
  })
})

describe('items for the source file of a move', () => {
  const FILES = { 'a.txt': createText('a _b _c _d e'), 'b.txt': 'x\r\ny\r\n' }

  async function readFiles(options = {}) {
    const fixture = await createWorkspace(FILES, options)
    return { ...fixture, results: [await fixture.agent.read('a.txt'), await fixture.agent.read('b.txt')] }
  }

  it.each([
    ['move @b @d after @x; @b @b B; @d @d D/E', 'a e', 'x B _c D E y'],
    ['move @b @d append; before @b stub; append end; @x @x X', 'a stub e', 'X y _b _c _d end'],
    ['move @b @c append; @a @a A; in @e e E; dedent @b @d _', 'A d E', 'x y b c'],
    ['move @b @d prepend; after @b B; every c C/C', 'a e', '_b B _C C _d x y'],
  ])('apply %s, and one undo reverts both files', async (items, expectedSource, expectedTarget) => {
    const { agent, disk, results } = await readFiles()
    await agent.edit('b.txt', ...parseItems(items, ...results))
    expect(disk.read('a.txt')).toBe(createText(expectedSource))
    expect(disk.read('b.txt')).toBe(createText(expectedTarget).replaceAll('\n', '\r\n'))
    await agent.undo('b.txt')
    expect([disk.read('a.txt'), disk.read('b.txt')]).toEqual(Object.values(FILES))
  })

  it.each(['copy @b @d append; @a @a X', 'copy @b @d append; in @b b X', 'move @b @c after @e'])(
    'refuse %s',
    async (items) => {
      const { agent, disk, results } = await readFiles()
      expect((await agent.edit('b.txt', ...parseItems(items, ...results))).text).toContain('belongs to')
      expect([disk.read('a.txt'), disk.read('b.txt')]).toEqual(Object.values(FILES))
    },
  )

  it('are verified against that file', async () => {
    const { agent, disk, results } = await readFiles()
    disk.write('a.txt', createText('a _b _c _d external'))
    const result = await agent.edit('b.txt', ...parseItems('move @b @c append; @e @e X', ...results))
    expect(result.text).toMatch(/Item 2: \[E_STALE_RANGE\] In a.txt.*external/s)
    expect(disk.read('b.txt')).toBe(FILES['b.txt'])
  })

  it('apply in code mode', async () => {
    const { agent, disk } = await createWorkspace(FILES, { code: true })
    const code = `
      const [a, b, c, d] = (await tools.read({ file_path: 'a.txt' })).lines.map(({ anchor }) => anchor)
      await tools.edit({ file_path: 'a.txt', edits: [[b, b, ' B']] })
      await tools.edit({
        file_path: 'b.txt',
        edits: [['move', b, d, 'append'], ['dedent', b, d, ' '], ['in', c, 'c', 'C'], ['after', d, 'stub']],
      })`
    await agent.runTurn((model) => model.call('run_code', { code, description: 'Move' }))
    expect([disk.read('a.txt'), disk.read('b.txt')]).toEqual(['a\nstub\ne\n', 'x\r\ny\r\nB\r\nC\r\nd\r\n'])
  })
})

describe('a later call of the same step', () => {
  const TEXT = createText('a b c d e f')

  async function runStep(calls: string[], externalText?: string) {
    const { agent, disk } = await createWorkspace({ 'a.txt': TEXT })
    let lastResult = ''
    await agent.runTurn(async (model) => {
      const readResult = await model.call('read', { file_path: 'a.txt' })
      if (externalText) disk.write('a.txt', createText(externalText))
      const results = await model.step(
        ...calls.map(
          (items): ToolCall =>
            items === 'read'
              ? ['read', { file_path: 'a.txt' }]
              : ['edit', { file_path: 'a.txt', edits: parseItems(items, readResult) }],
        ),
      )
      lastResult = results.at(-1).text
    })
    return { lastResult, text: disk.read('a.txt') }
  }

  it.each([
    [['@c @c X/Y', 'move @b @d append'], 'a e f b X Y d'],
    [['@b @b X/Y', '@d @d Z', 'move @b @d append'], 'a e f X Y c Z'],
    [['@b @b ""; before @a X', 'copy @b @d append'], 'X a c d e f c d'],
    [['after @b X; after @d Y', 'indent @b @d _'], 'a _b _X _c _d Y e f'],
    [['word c X', 'indent @b @d __', 'dedent @b @d _'], 'a _b _X _d e f'],
  ])('maps its range through %j', async (calls, expected) => {
    expect((await runStep(calls)).text).toBe(createText(expected))
  })

  it.each([
    [['@a @b X', 'move @b @d append'], 'X c d e f'],
    [['move @d @d append', 'move @b @d prepend'], 'a b c e f d'],
    [['@b @d ""', 'indent @b @d _'], 'a e f'],
    [['@c @c X', '@b @d Y'], 'a b X d e f'],
  ])('is refused after %j', async (calls, expected) => {
    expect(await runStep(calls)).toEqual({
      lastResult: expect.stringContaining('E_STALE_'),
      text: createText(expected),
    })
  })

  it.each([[['@b @b X']], [['read', '@b @b X']], [['@b @b X', 'read']]])(
    'is refused if the range also changed externally (%j)',
    async (calls) => {
      expect(await runStep([...calls, 'move @a @e append'], 'a b c external d e f')).toEqual({
        lastResult: expect.stringContaining('E_STALE_RANGE'),
        text: createText('a X c external d e f'),
      })
    },
  )
})

describe('the refusal of a batch', () => {
  async function createWorkspaceWithGap() {
    const fixture = await createWorkspaceAndRead('a.txt', createText('a b c d e'), { limit: 1 })
    const results = [fixture.readResult, await fixture.agent.read('a.txt', { offset: 3 })]
    return { ...fixture, results }
  }

  it('advises only an identical retry if that is sufficient', async () => {
    const { agent, disk, results } = await createWorkspaceWithGap()
    const items = parseItems('@a @c ""; @e @e X', ...results)
    expect((await agent.edit('a.txt', ...items)).text.match(/send .*? again/gi)).toEqual([
      'send the same call again',
    ])
    await agent.edit('a.txt', ...items)
    expect(disk.read('a.txt')).toBe('d\nX\n')
  })

  it('never advises an identical retry if an item must be corrected', async () => {
    const { agent, results } = await createWorkspaceWithGap()
    const { text } = await agent.edit('a.txt', ...parseItems('@a @c ""; in @e z X', ...results))
    expect(text).toContain('keep item 1 unchanged. Then send the whole batch again.')
    expect(text).not.toContain('same call')
  })
})
