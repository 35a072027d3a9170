// Replacement items also apply to the lines that the same call moves.
import { describe, expect, it } from 'vitest'
import { createWorkspace, createWorkspaceAndRead, parseHexBytes } from '../../fixture.ts'

const SOURCE = 'class A:\r\n    def f(self):\r\n        return self.x\r\n    y = self\r\n'

async function createMoveFixture(destinationText: string | Buffer = 'self = 1\n') {
  const fixture = await createWorkspace({ 'a.py': SOURCE, 'b.py': destinationText })
  const [, from, to, unmovedAnchor] = (await fixture.agent.read('a.py')).anchors as [
    string,
    string,
    string,
    string,
  ]
  return { ...fixture, from, to, unmovedAnchor, moveItem: ['move', from, to, 'append'] }
}

describe('lines moved from another file', () => {
  it('are renamed, changed and dedented at the destination, and one undo reverts both files', async () => {
    const { agent, disk, from, to, moveItem } = await createMoveFixture()
    const toolResult = await agent.edit('b.py', ['word', 'self', 'a'], ['in', to, '.x', '.z'], moveItem, [
      'dedent',
      from,
      to,
      '    ',
    ])
    expect([disk.read('a.py'), disk.read('b.py')]).toEqual([
      'class A:\r\n    y = self\r\n',
      'a = 1\n\ndef f(a):\n    return a.z\n',
    ])
    expect(toolResult.text).toContain('Replaced "self" 3 times.')

    await agent.undo('b.py')
    expect([disk.read('a.py'), disk.read('b.py')]).toEqual([SOURCE, 'self = 1\n'])
  })

  it('are renamed once if also_in names their file', async () => {
    const { agent, disk, moveItem } = await createMoveFixture('\n')
    await agent.call('edit', {
      file_path: 'b.py',
      also_in: ['a.py'],
      edits: [moveItem, ['every', 'self', 'myself']],
    })
    expect(disk.read('a.py') + disk.read('b.py')).toBe(
      'class A:\r\n    y = myself\r\n\n    def f(myself):\n        return myself.x\n',
    )
  })

  it('are saved in the encoding of the destination file', async () => {
    const { agent, disk, to } = await createMoveFixture(parseHexBytes('FFFE 6100 0A00'))
    await agent.edit('b.py', ['move', to, to, 'append'], ['in', to, 'self.x', '中'])
    expect(disk.readBytes('b.py').toString('utf16le')).toBe('\uFEFFa\n        return 中\n')
  })

  it('can be renamed by a later call of the same step', async () => {
    const { agent, disk } = await createWorkspace({ 'a.py': SOURCE, 'b.py': 'x\n' })
    await agent.runTurn(async (model) => {
      const [, from, to] = (await model.call('read', { file_path: 'a.py' })).anchors
      await model.step(
        ['edit', { file_path: 'b.py', edits: [['move', from, to, 'append']] }],
        ['edit', { file_path: 'b.py', edits: [['word', 'self', 'a']] }],
      )
    })
    expect(disk.read('b.py')).toBe('x\n    def f(a):\n        return a.x\n')
  })

  it('can receive a character that only the destination encoding supports', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': parseHexBytes('D6D0 0A 62 0A'), 'b.txt': 'x\n' })
    const [firstAnchor] = (await agent.read('a.txt', { encoding: 'gbk' })).anchors
    await agent.edit('b.txt', ['move', firstAnchor, firstAnchor, 'append'], ['in', firstAnchor, '中', '中😀'])
    expect(disk.read('b.txt')).toBe('x\n中😀\n')
  })

  it('fail only the move item if they changed externally', async () => {
    const { agent, disk, to, moveItem } = await createMoveFixture('x\n')
    disk.write('a.py', SOURCE.replace('):', '):\r\n        pass'))
    const items = [moveItem, ['in', to, '.x', '.z'], ['word', 'self', 'a']]
    expect((await agent.edit('b.py', ...items)).text).toContain('1 of 3 items failed')
    await agent.edit('b.py', ...items)
    expect(disk.read('b.py')).toBe('x\n    def f(a):\n        pass\n        return a.z\n')
  })

  it('do not supply the path for a call without file_path', async () => {
    const { agent, to, moveItem } = await createMoveFixture()
    const toolResult = await agent.call('edit', { edits: [moveItem, ['in', to, '.x', '.z']] })
    expect(toolResult.text).toContain('file_path is missing')
  })

  it('cannot be joined across two moves, and the refusal reports the overlap', async () => {
    const { agent, from, to } = await createMoveFixture('a:\n        return\n')
    const moves = [from, to].map((line) => ['move', line, line, 'append'])
    const toolResult = await agent.edit('b.py', ...moves, ['every', ':\n        return', ': return'])
    expect(toolResult.text).toContain('Item 3: [E_BATCH_ABORT] It overlaps item 1.')
  })

  it.each([
    ['self.x', 'a\nb', '    def f(self):\n        return a\nb\n'],
    [':\n        return', ': return', '    def f(self): return self.x\n'],
  ])('can have a line break inserted or deleted by replacing %j', async (oldText, newText, expected) => {
    const { agent, disk, moveItem } = await createMoveFixture('x\n')
    await agent.edit('b.py', moveItem, ['every', oldText, newText])
    expect(disk.read('b.py')).toBe(`x\n${expected}`)
  })

  it('can be moved by a call that also changes a line that stays in the source file', async () => {
    const { agent, disk, moveItem, unmovedAnchor } = await createMoveFixture()
    await agent.edit('b.py', moveItem, ['in', unmovedAnchor, 'y', 'z'])
    expect(disk.read('a.py')).toBe('class A:\r\n    z = self\r\n')
  })

  it.each([
    ['matches only lines that stay in the source file', () => [['word', 'y', 'z']]],
    [
      'dedents a line whose indentation a replacement removed',
      ({ to }: { to: string }) => [
        ['in', to, '        r', 'r'],
        ['dedent', to, to, '    '],
      ],
    ],
  ])('are not moved by a call that %s', async (_, createItems) => {
    const fixture = await createMoveFixture()
    const toolResult = await fixture.agent.edit('b.py', fixture.moveItem, ...createItems(fixture))
    expect([toolResult.code, fixture.disk.read('a.py'), fixture.disk.read('b.py')]).toEqual([
      'E_BATCH_ABORT',
      SOURCE,
      'self = 1\n',
    ])
  })
})

describe('lines moved or copied within a file', () => {
  it('are renamed at the destination, and keep their anchors', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'old 1\nold 2\nold 3')
    const lastAnchor = readResult.anchors[2]
    await agent.edit('a.txt', ['move', lastAnchor, lastAnchor, 'prepend'], ['word', 'old', 'new'])
    expect(disk.read('a.txt')).toBe('new 3\nnew 1\nnew 2')
    expect((await agent.read('a.txt')).anchor('new 3')).toBe(lastAnchor)
  })

  it('keep the anchors allocated after the move when it is undone', async () => {
    const text = 'def f():\n    one()\n    two()\nrest()\n'
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', text, { outline: true })
    await agent.edit('a.py', ['move', ...readResult.entry('f'), 'append'])
    const movedResult = await agent.read('a.py')
    await agent.undo('a.py')
    await agent.edit('a.py', ['in', movedResult.anchor('    one()'), 'one', 'first'])
    expect(disk.read('a.py')).toBe(text.replace('one', 'first'))
  })

  it('are copied without the replacements of the same call', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'old 1\nrest\n')
    await agent.edit(
      'a.txt',
      ['copy', readResult.anchors[0], readResult.anchors[0], 'append'],
      ['word', 'old', 'new'],
    )
    expect(disk.read('a.txt')).toBe('new 1\nrest\nold 1\n')
  })
})

describe('lines that an earlier call of the step wrote', () => {
  it.each([
    [
      'a replace-all',
      'get(1)\n',
      () => [
        ['append', 'getAll(2)'],
        ['every', 'get', 'getAll'],
      ],
    ],
    [
      'an insertion at a line that was rewritten at another position',
      'a {\n}\nb\nc\n',
      (anchors: string[]) => [
        [anchors[0], anchors[3], 'b\nc\nnew {\n}'],
        ['after', anchors[1], 'x'],
      ],
    ],
  ])('cause E_STALE_RANGE for %s', async (_, text, createItems) => {
    const { agent } = await createWorkspace({ 'a.txt': text })
    const codes: unknown[] = []
    await agent.runTurn(async (model) => {
      const { anchors } = await model.call('read', { file_path: 'a.txt' })
      const toolResults = await model.step(
        ...createItems(anchors).map((item): [string, object] => [
          'edit',
          { file_path: 'a.txt', edits: [item] },
        ]),
      )
      codes.push(...toolResults.map(({ code }) => code))
    })
    expect(codes).toEqual([undefined, 'E_STALE_RANGE'])
  })
})
