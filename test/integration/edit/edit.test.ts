import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'

const LETTERS = 'a\nb\nc\nd\ne\n'

/** Reads a file and calls edit with `args`, in which `@x` is replaced by the anchor of the line `x`. */
async function editLetters(args: object, content = LETTERS) {
  const fixture = await createWorkspaceAndRead('a.txt', content)
  const argsJson = JSON.stringify(args).replace(/@(\w)/g, (_, text) => fixture.readResult.anchor(text))
  const toolResult = await fixture.agent.call('edit', { file_path: 'a.txt', ...JSON.parse(argsJson) })
  return { ...fixture, toolResult, fileText: fixture.disk.read('a.txt') }
}

describe('items', () => {
  it.each([
    [[['@b', '@d', 'x']], 'a x e'],
    [[['@b', '@d', '']], 'a e'],
    [
      [
        ['before', '@b', 'x'],
        ['@b', '@c', 'y'],
      ],
      'a x y d e',
    ],
    [
      [
        ['after', '@c', 'x'],
        ['@b', '@c', 'y'],
      ],
      'a y x d e',
    ],
    [
      [
        ['before', '@b', 'y'],
        ['after', '@a', 'x'],
      ],
      'a x y b c d e',
    ],
    [
      [
        ['move', '@a', '@b', 'after', '@d'],
        ['@d', '@d', 'D'],
      ],
      'c D a b e',
    ],
    [
      [
        ['copy', '@d', '@e', 'before', '@a'],
        ['@d', '@d', 'D'],
      ],
      'd e a b c D e',
    ],
    [
      [
        ['every', 'a', 'b'],
        ['every', 'b', 'a'],
      ],
      'b a c d e',
    ],
    [
      [
        ['in', '@c', 'c', 'x\ny'],
        ['after', '@c', 'z'],
      ],
      'a b x y z d e',
    ],
  ])('%j produce %s in either order', async (edits, expected) => {
    for (const orderedEdits of [edits, edits.toReversed()]) {
      expect((await editLetters({ edits: orderedEdits })).fileText).toBe(
        `${expected.replaceAll(' ', '\n')}\n`,
      )
    }
  })

  it('can replace two substrings of one line', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'f(one, two)\n')
    await agent.edit(
      'a.txt',
      ['in', readResult.anchors[0], 'two', '2'],
      ['in', readResult.anchors[0], 'one', '1'],
    )
    expect(disk.read('a.txt')).toBe('f(1, 2)\n')
  })

  it.each([
    ['aa', 'aaa'],
    ['x', 'x x'],
    ['y', 'x'],
  ])('`in` is refused unless %j occurs exactly once in %j', async (oldText, line) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', `${line}\ny\n`)
    const refusal = await agent.edit('a.txt', ['in', readResult.anchor(line), oldText, 'z'])
    expect(refusal.code).toBe('E_BAD_PAYLOAD')
    await agent.edit('a.txt', ['in', refusal.anchor(line), line, 'z'])
    expect(disk.read('a.txt')).toBe('z\ny\n')
  })

  it('`every` replaces matches in lines not shown, reports the count, and shows those lines', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', createNumberedLines(30), { limit: 1 })
    const toolResult = await agent.edit('a.txt', ['every', '0', 'O'])
    expect(toolResult.text).toContain('Replaced "0" 3 times')
    await agent.edit('a.txt', toolResult.createReplaceItem('line 2O', 'twenty'))
    expect(disk.read('a.txt')).toBe(createNumberedLines(30).replace('line 20', 'twenty').replaceAll('0', 'O'))
  })

  it('`copy` copies lines from another file, and is refused once if they changed externally', async () => {
    const { agent, disk } = await createWorkspace({ 'from.txt': 'x\ny\n', 'to.txt': 'a\r\n' })
    const [from, to] = [await agent.read('from.txt'), await agent.read('to.txt')]
    const item = ['copy', ...from.anchors, 'after', to.anchor('a')]
    disk.write('from.txt', 'x\nnew\ny\n')
    expect((await agent.edit('to.txt', item)).text).toMatch(/E_STALE_RANGE.*in from.txt:/s)
    await agent.call('edit', { edits: [item] })
    expect([disk.read('to.txt'), disk.read('from.txt')]).toEqual(['a\r\nx\r\nnew\r\ny\r\n', 'x\nnew\ny\n'])
  })

  it('with reversed anchors are applied with an E_REVERSED_ANCHORS note', async () => {
    const { toolResult, fileText } = await editLetters({ edits: [['@d', '@b', 'x']] })
    expect([toolResult.text.includes('E_REVERSED_ANCHORS'), fileText]).toEqual([true, 'a\nx\ne\n'])
  })
})

describe('argument normalization', () => {
  it.each([
    { edits: ['@b', '@b', 'x'] },
    { edits: '[["@b","@b","x"]]' },
    { edits: ['["@b","@b","x"]'] },
    { edits: [{ anchor_from: '@b', anchor_to: '@b', replacement_text: 'x' }] },
    { edits: { anchor_from: '@b', anchor_to: '@b', replace_with: 'x', replacement_text: '' } },
    { edits: [['@b', '@b', 'x']], file_path: null },
    { edits: [['@b', '@b', 'x']], file_path: '', path: 'a.txt' },
    { edits: [['@b', '@b', 'x']], path: './a.txt' },
    { edits: [['@b', '@b', 'x']], old_string: '', new_string: null, replace_all: false, path: null },
    { edits: [['@b', '@b', 'x']], sandbox_permissions: 'workspace-write', justification: '' },
    { edits: [], old_string: 'b', new_string: 'x', replace_all: null },
  ])('accepts %j', async (args) => {
    expect((await editLetters(args)).fileText).toBe('a\nx\nc\nd\ne\n')
  })

  it.each([
    [{}, 'edits must be'],
    [{ edits: [] }, '0 items'],
    [{ edits: Array(33).fill(['@a', '@a', 'x']) }, '33 items'],
    [{ edits: '[["@b"' }, 'not valid JSON'],
    [{ edits: [['@b', '@b']] }, '[from, to, text]'],
    [{ edits: [['@b', '@b', null]] }, 'to delete'],
    [{ edits: [{ anchor_from: '@b', anchor_to: '@b' }] }, 'to delete'],
    [{ edits: [['after', '@b', '']] }, 'blank line'],
    [{ edits: [['every', '', 'x']] }, 'not empty'],
    [{ edits: [['every', 'q', 'x']] }, 'not found'],
    [{ edits: [['move', '@a', '@c', 'after', '@b']] }, 'inside'],
    [{ edits: [['@b', '@b', 'x']], path: 'b.txt' }, 'different files'],
    [{ edits: [['every', 'a', 'x']], file_path: null }, 'file_path is missing'],
    [{ edits: [['@b', '@b', 'x']], file_path: 7 }, 'file_path must be'],
    [{ edits: [['@b', '@b', 'x']], old_string: 'a', new_string: 'x' }, 'not both'],
    [{ old_string: 'b' }, 'new_string'],
  ])('refuses %j', async (args, expectedMessage) => {
    const { toolResult, fileText } = await editLetters(args)
    expect([toolResult.code, fileText]).toEqual(['E_BAD_PAYLOAD', LETTERS])
    expect(toolResult.text).toContain(expectedMessage)
  })

  it.each(['read', 'read_skill', 'edit', 'undo_last_edit'])(
    '%s refuses arguments that are not valid JSON',
    async (name) => {
      expect((await (await createWorkspace()).agent.call(name, '{"file_path": ')).code).toBe('E_BAD_PAYLOAD')
    },
  )
})

describe('refusals', () => {
  it('list every failing item of a batch', async () => {
    const edits = [['@a', '@a', 'A'], ['zzQ', 'zzQ', 'x'], ['@c', '@c', 'C'], ['@d'], ['@e', '@e', 'E']]
    const { toolResult, fileText } = await editLetters({ edits })
    expect(toolResult.text).toMatch(
      /^Error: \[E_BATCH_ABORT\].*\nItem 2: \[E_STALE_ANCHOR\].*\nItem 4: \[E_BAD_PAYLOAD\]/,
    )
    expect(fileText).toBe(LETTERS)
  })

  it.each([
    [
      ['@a', '@c', 'x'],
      ['@c', '@d', 'y'],
    ],
    [
      ['@a', '@c', 'x'],
      ['after', '@b', 'y'],
    ],
    [
      ['@b', '@b', 'x'],
      ['every', 'b', 'y'],
    ],
    [
      ['every', 'b\nc', 'x'],
      ['in', '@c', 'c', 'y'],
    ],
    [
      ['move', '@a', '@b', 'after', '@e'],
      ['@b', '@c', 'y'],
    ],
  ])('return E_BATCH_ABORT for the overlapping items %j and %j', async (...edits) => {
    const { toolResult, fileText } = await editLetters({ edits })
    expect([toolResult.code, toolResult.text.includes('overlaps item'), fileText]).toEqual([
      'E_BATCH_ABORT',
      true,
      LETTERS,
    ])
  })

  it('stay under 8,000 characters with 32 failing items', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(
      'a.txt',
      createNumberedLines(320, 'x'.repeat(100)),
    )
    disk.write('a.txt', createNumberedLines(320, 'y'.repeat(100)))
    const refusal = await agent.edit(
      'a.txt',
      ...readResult.anchors.filter((_, index) => index % 10 === 0).map((anchor) => [anchor, anchor, 'z']),
    )
    expect(refusal.text.match(/\[E_STALE_RANGE\]/g)).toHaveLength(32)
    expect(refusal.text).toContain('read offset=')
    expect(refusal.text.length).toBeLessThan(8000)
  })

  it.each([
    ['@c│c', 'E_SERVED_ECHO'],
    ['x\n+@c│c', 'E_SERVED_ECHO'],
    ['3 @c│c', 'E_SERVED_ECHO'],
    ['@c│changed', 'E_BAD_ANCHOR'],
    ['-@b│changed', 'E_BAD_ANCHOR'],
  ])('reject the pasted row %j, which an `in` item can still write', async (text, code) => {
    const { agent, disk, readResult, toolResult, fileText } = await editLetters({
      edits: [['@b', '@b', text]],
    })
    expect([toolResult.code, fileText]).toEqual([code, LETTERS])
    const pastedText = text.replace(/@(\w)/, (_, line) => readResult.anchor(line))
    await agent.edit('a.txt', ['in', readResult.anchor('b'), 'b', pastedText])
    expect(disk.read('a.txt')).toBe(LETTERS.replace('b', pastedText))
    // The file now contains the pasted row, so a range replacement may contain it too.
    await agent.edit('a.txt', [readResult.anchor('a'), readResult.anchor('c'), `${pastedText}!`])
    expect(disk.read('a.txt')).toBe(`${pastedText}!\nd\ne\n`)
  })

  it('show no rows of a file that was never read for an anchor that was never allocated', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': 'secret\n' })
    const refusal = await agent.edit('a.txt', ['zzQ', 'zzQ', 'x'])
    expect([refusal.code, refusal.rows]).toEqual(['E_NOT_OBSERVED', []])
    await agent.edit('a.txt', (await agent.read('a.txt')).createReplaceItem('secret', 'x'))
    expect(disk.read('a.txt')).toBe('x\n')
  })

  it('return E_EMPTY_RANGE for an edit that empties the file, which write can do', async () => {
    const { agent, disk, toolResult } = await editLetters({ edits: [['@a', '@e', '']] })
    expect(toolResult.code).toBe('E_EMPTY_RANGE')
    await agent.call('write', { file_path: 'a.txt', content: '' })
    expect(disk.read('a.txt')).toBe('')
  })

  it('return E_NOOP_LOOP for the third consecutive identical no-op', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', LETTERS)
    const callNoOpEdit = async (text: string) =>
      (await agent.edit('a.txt', readResult.createReplaceItem(text, text))).text
    for (const text of ['a', 'a', 'b', 'a', 'a']) expect(await callNoOpEdit(text)).toBe('No changes made.')
    expect(await callNoOpEdit('a')).toContain('[E_NOOP_LOOP]')
    expect((await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))).isError).toBe(false)
  })
})

describe('the edit result', () => {
  it('reports the line numbers, boundary anchors and context rows of each hunk, without the new text', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(12))
    const getAnchor = (line: number) => readResult.anchor(`line ${line}`)
    const toolResult = await agent.edit(
      'a.txt',
      [getAnchor(1), getAnchor(3), 'line 1\ntwo\nline 3'],
      ['after', getAnchor(5), 'x\ny'],
      [getAnchor(10), getAnchor(10), ''],
    )
    const rereadResult = await agent.read('a.txt')
    expect(toolResult.text.split('\n')).toEqual([
      'Edited a.txt (+3 -2)',
      `+1-3 ${getAnchor(1)}..${getAnchor(3)} (-3)`,
      `${getAnchor(4)}│line 4`,
      `${getAnchor(5)}│line 5`,
      `+6-7 ${rereadResult.anchor('x')}..${rereadResult.anchor('y')}`,
      '',
      `${getAnchor(9)}│line 9`,
      '-1 line at 12: line 10',
      `${getAnchor(11)}│line 11`,
    ])
  })

  it('shows one non-blank context row for an insertion, and any adjacent row not yet shown', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.txt', 'a\n\nb\nc\nd\n', { limit: 4 })
    const toolResult = await agent.edit(
      'a.txt',
      ['before', readResult.anchor('b'), 'x'],
      ['after', readResult.anchor('c'), 'y'],
    )
    expect(toolResult.rows.map(({ text }) => text)).toEqual(['b', 'c', 'd'])
  })

  it('marks every line of a long insertion as shown', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', createNumberedLines(9))
    const toolResult = await agent.edit('a.txt', [
      readResult.anchor('line 2'),
      readResult.anchor('line 8'),
      createNumberedLines(41, 'new'),
    ])
    await agent.edit('a.txt', toolResult.createRewriteItem(''))
    expect(disk.read('a.txt')).toBe('line 1\nline 9\n')
  })

  it('does not echo moved lines', async () => {
    const { toolResult } = await editLetters({ edits: [['move', '@a', '@b', 'after', '@e']] })
    expect(toolResult.rows.map(({ text }) => text)).toEqual(['c', 'e'])
  })

  it('stays short for a replace-all', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', createNumberedLines(20_000, '中文 old'))
    const toolResult = await agent.edit('a.txt', ['every', '0\n', '0!\n'])
    expect(Buffer.byteLength(toolResult.text)).toBeLessThan(300)
    expect(toolResult.text).toMatch(/In lines 10, 20.* 2000 times/s)
    expect(disk.read('a.txt').match(/!/g)).toHaveLength(2000)
  })
})

describe('mistake notes', () => {
  it('report a duplicated adjacent line, and the text is written as sent', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.ts', 'if (a) {\n  go();\n}\n')
    const toolResult = await agent.edit('a.ts', readResult.createReplaceItem('  go();', '  stop();\n}'))
    expect(toolResult.text).toMatch(/Note: The new text repeats the line below/)
    expect(disk.read('a.ts')).toBe('if (a) {\n  stop();\n}\n}\n')
  })

  it('are omitted if the original text had the same duplicate', async () => {
    const { agent, readResult } = await createWorkspaceAndRead('a.ts', '{\n{\nold\n}\n}\n')
    const toolResult = await agent.edit('a.ts', [
      readResult.anchor('{', 2),
      readResult.anchor('}'),
      '{\nnew\n}',
    ])
    expect(toolResult.text).not.toContain('Note')
  })

  it('are omitted for a repeated decorator', async () => {
    const [firstFunction, secondFunction] = [
      '@login_required\ndef one(): pass\n',
      '@login_required\ndef two(): pass\n',
    ]
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', secondFunction)
    expect((await agent.edit('a.py', ['before', readResult.anchors[0], firstFunction])).text).not.toContain(
      'Note',
    )
    expect(disk.read('a.py')).toBe(firstFunction + secondFunction)
  })

  it.each([
    ['  ', '\t', 'tabs'],
    ['\t', '    ', 'spaces'],
  ])('report indentation with %j in the file and %j in the new text', async (fileIndent, newIndent, name) => {
    const { agent, readResult } = await createWorkspaceAndRead('a.ts', `{\n${fileIndent}a\n}\n`)
    expect((await agent.edit('a.ts', ['after', readResult.anchors[1], `${newIndent}b`])).text).toContain(
      `indents with ${name}`,
    )
  })
})
