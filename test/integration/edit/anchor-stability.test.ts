import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'

const file_path = 'a.txt'

const BLOCKS = 'f {\n on\n}\ng {\n on\n}\n'

describe('duplicate lines', () => {
  it('refuses the anchor of a deleted line, and shows the current rows', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', BLOCKS)
    await agent.edit('a.txt', readResult.createReplaceItem(' on', ''))
    const refusal = await agent.edit('a.txt', readResult.createReplaceItem(' on', ''))
    expect(refusal.code).toBe('E_STALE_ANCHOR')
    expect(disk.read('a.txt')).toBe('f {\n}\ng {\n on\n}\n')

    await agent.edit('a.txt', ['after', refusal.anchor('f {'), ' off'])
    expect(disk.read('a.txt')).toBe('f {\n off\n}\ng {\n on\n}\n')
  })

  it('keeps the anchor of the duplicate that remains after an external deletion', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', BLOCKS)
    disk.write('a.txt', 'g {\n on\n}\n')
    expect((await agent.edit('a.txt', readResult.createReplaceItem(' on', ' one'))).code).toBe(
      'E_STALE_RANGE',
    )
    await agent.edit('a.txt', readResult.createReplaceItem(' on', ' two', 2))
    expect(disk.read('a.txt')).toBe('g {\n two\n}\n')
  })

  it('edits the original line after an identical block body was inserted above it externally', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', BLOCKS)
    disk.write('a.txt', `e {\n on\n}\n${BLOCKS}`)
    await agent.edit('a.txt', readResult.createReplaceItem(' on', ' off'))
    expect(disk.read('a.txt')).toBe('e {\n on\n}\nf {\n off\n}\ng {\n on\n}\n')
  })

  it('returns E_STALE_RANGE if it is ambiguous which duplicate was deleted', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'x\nx\nx\n')
    disk.write('a.txt', 'x\nx\n')
    const refusal = await agent.edit('a.txt', readResult.createReplaceItem('x', 'y', 2))
    expect(refusal.code).toBe('E_STALE_RANGE')
    await agent.edit('a.txt', refusal.createReplaceItem('x', 'y', 2))
    expect(disk.read('a.txt')).toBe('x\ny\n')
  })

  it('keeps existing anchors on their lines when an edit inserts a duplicate', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n}\nb\n}\n')
    await agent.edit('a.txt', ['after', readResult.anchor('a'), '}'])
    await agent.edit(
      'a.txt',
      readResult.createReplaceItem('}', 'first'),
      readResult.createReplaceItem('}', 'second', 2),
    )
    expect(disk.read('a.txt')).toBe('a\n}\nfirst\nb\nsecond\n')
  })
})

describe('anchors', () => {
  it('are unique per line across pages, and identical in two new sessions', async () => {
    const { agent, host } = await createWorkspace({ 'a.txt': 'x\n}\n'.repeat(150) })
    const readPageAnchors = async (reader: typeof agent) => [
      (await reader.read('a.txt', { limit: 50 })).anchors,
      (await reader.read('a.txt', { offset: 200, limit: 51 })).anchors,
      (await reader.read('a.txt')).anchors,
    ]
    const [firstPageAnchors, middlePageAnchors, allAnchors] = await readPageAnchors(agent)
    expect([firstPageAnchors, middlePageAnchors, new Set(allAnchors).size]).toEqual([
      allAnchors.slice(0, 50),
      allAnchors.slice(199, 250),
      300,
    ])
    expect(await readPageAnchors(await host.agent())).toEqual([
      firstPageAnchors,
      middlePageAnchors,
      allAnchors,
    ])
  })

  it('of deleted lines stay stale when the same text is inserted elsewhere', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', 'a\ngone\nb\n')
    await agent.edit('a.txt', readResult.createReplaceItem('gone', ''))
    await agent.read('a.txt')
    await agent.edit('a.txt', ['after', readResult.anchor('b'), 'gone'])
    expect((await agent.edit('a.txt', readResult.createReplaceItem('gone', 'x'))).code).toBe('E_STALE_ANCHOR')
  })

  it.each([true, false])(
    "of another file are refused with that file's path (target file read: %s)",
    async (isRead) => {
      const { agent, disk } = await createWorkspace({ 'one.py': 'import os\n', 'two.py': 'import os\n' })
      const readResult = await agent.read('one.py')
      if (isRead) await agent.read('two.py')
      const refusal = await agent.edit('two.py', readResult.createReplaceItem('import os', 'import re'))
      expect([refusal.code, disk.read('two.py')]).toEqual(['E_STALE_ANCHOR', 'import os\n'])
      expect(refusal.text).toContain('one.py')
    },
  )

  it('are preserved when lines are rewritten with the same text, reindented or moved', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\nd\n')
    const [anchorA, anchorB, anchorC, anchorD] = readResult.anchors
    await agent.edit('a.txt', [anchorA, anchorC, 'c\nnew\n  a\nb'])
    await agent.edit('a.txt', ['move', anchorD, anchorD, 'before', anchorC])
    expect((await agent.read('a.txt')).anchors).toEqual([
      anchorD,
      anchorC,
      expect.any(String),
      anchorA,
      anchorB,
    ])
  })

  it.each(['120', 120])('given as the line number %j are refused with that row', async (lineNumber) => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', createNumberedLines(200), { limit: 5 })
    const refusal = await agent.edit('a.txt', [lineNumber, lineNumber, 'x'])
    expect(refusal.code).toBe('E_BAD_ANCHOR')
    await agent.edit('a.txt', refusal.createReplaceItem('line 120', 'x'))
    expect(disk.read('a.txt')).toContain('line 119\nx\nline 121\n')
  })

  it.each([
    ['zzQ', 'E_STALE_ANCHOR'],
    ['AAA', 'E_STALE_ANCHOR'],
    ['abc│a', 'E_BAD_ANCHOR'],
    ['', 'E_BAD_ANCHOR'],
  ])('that were never allocated or are malformed are refused: %j', async (anchor, code) => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', createNumberedLines(9), { limit: 2 })
    expect((await agent.edit('a.txt', [anchor, anchor, 'x'])).code).toBe(code)
    expect(disk.read('a.txt')).toBe(createNumberedLines(9))
  })
})

describe('parent and child sessions', () => {
  it.each([{ origin: 'subagent', delegationDepth: 1 }, {}])(
    "refuse each other's anchors: %j",
    async (meta) => {
      const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(50))
      const child = await host.agent({ meta: { parentSession: agent.agent.id, ...meta } })
      disk.write('a.txt', `header\n${createNumberedLines(50)}`)

      const refusal = await child.edit('a.txt', readResult.createReplaceItem('line 30', 'child'))
      expect(refusal.code).toBe('E_NOT_OBSERVED')
      expect(refusal.anchors.filter((anchor) => readResult.anchors.includes(anchor))).toEqual([])
      const childResult = await child.edit('a.txt', refusal.createReplaceItem('line 30', 'child'))

      const parentRefusal = await agent.edit('a.txt', childResult.createRewriteItem('parent'))
      expect(parentRefusal.code).toBe('E_STALE_ANCHOR')
      await agent.edit('a.txt', parentRefusal.createReplaceItem('child', 'parent'))
      expect(disk.read('a.txt')).toContain('line 29\nparent\nline 31\n')
    },
  )

  it('allocate distinct anchors even after the parent has ended', async () => {
    const { agent, host, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(9))
    await agent.dispose()
    const fork = await host.agent({ meta: { parentSession: agent.agent.id } })
    expect(
      (await fork.read('a.txt')).anchors.filter((anchor) => readResult.anchors.includes(anchor)),
    ).toEqual([])
  })
})

it('reports a changed copy source and a case-variant anchor of another file in one refusal', async () => {
  const { agent, disk } = await createWorkspace({
    'a.txt': createNumberedLines(300, 'a'),
    'b.txt': createNumberedLines(300, 'b'),
  })
  const lowerCaseAnchors = (await agent.read('a.txt')).anchors.map((anchor) => anchor.toLowerCase())
  const { anchor, text } = (await agent.read('b.txt')).rows.find((row) =>
    lowerCaseAnchors.includes(row.anchor.toLowerCase()),
  )
  disk.write('b.txt', createNumberedLines(300, 'b').replace(`${text}\n`, `  ${text}\n`))
  const item = ['copy', anchor, anchor, 'append']
  const refusal = await agent.edit('a.txt', item)
  expect(refusal.text).toMatch(/changed externally.*only in case/)

  await agent.edit('a.txt', item)
  expect(disk.read('a.txt')).toBe(`${createNumberedLines(300, 'a')}  ${text}\n`)
})

describe('a mistyped anchor', () => {
  it('that differs only in case is refused with the row of its case variant', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(file_path, '}\n'.repeat(2000))
    expect(new Set(readResult.anchors.map((anchor) => anchor.toLowerCase())).size).toBe(2000)
    const intendedAnchor = readResult.anchors[205]
    const mistypedAnchor =
      intendedAnchor[0] === intendedAnchor[0].toLowerCase()
        ? intendedAnchor.toUpperCase()
        : intendedAnchor.toLowerCase()
    const refusal = await agent.edit(file_path, [mistypedAnchor, mistypedAnchor, 'x'])
    expect([
      refusal.text.includes(`If you mean ${intendedAnchor}`),
      refusal.anchors.includes(intendedAnchor),
    ]).toEqual([true, true])
    await agent.edit(file_path, [intendedAnchor, intendedAnchor, 'x'])
    expect(disk.read(file_path).indexOf('x')).toBe(410)
  })

  it('that is a line number is refused with that row, even in an unread file', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(30) })
    await agent.edit(
      file_path,
      (await agent.edit(file_path, [20, 20, 'x'])).createReplaceItem('line 20', 'x'),
    )
    expect(disk.read(file_path)).toContain('line 19\nx\n')
  })
})
