// A call is verified against the file as it had been shown to the model at the start of the step.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import type { ToolCall } from '../../support/script.ts'

const file_path = 'a.txt'
const READ_CALL: ToolCall = ['read', { file_path }]
const createEditCall = (...edits: unknown[]): ToolCall => ['edit', { file_path, edits }]
const createOldStringCall = (old_string: string, new_string: string): ToolCall => [
  'edit',
  { file_path, old_string, new_string },
]
const createWriteCall = (content: string): ToolCall => ['write', { file_path, content }]
type CallPairFactory = (getAnchor: (line: number) => string) => [ToolCall, ToolCall]

describe('two calls in one step', () => {
  async function runCallPair(createCalls: CallPairFactory) {
    const fixture = await createWorkspace({ 'a.txt': createNumberedLines(30) })
    const outcome = { second: undefined as ParsedToolResult | undefined, afterBoth: '', afterRetry: '' }
    await fixture.agent.runTurn(async (model) => {
      const readResult = await model.call(...READ_CALL)
      const [firstResult, secondResult] = await model.step(
        ...createCalls((line) => readResult.anchor(`line ${line}`)),
      )
      expect(firstResult.isError).toBe(false)
      Object.assign(outcome, { second: secondResult, afterBoth: fixture.disk.read(file_path) })
      if (secondResult.isError)
        expect(
          (await model.call(...createEditCall([secondResult.anchors[0], secondResult.anchors[0], 'retry'])))
            .isError,
        ).toBe(false)
    })
    return outcome
  }

  it.each<[string, CallPairFactory]>([
    [
      'a move',
      (getAnchor) => [
        createEditCall(['move', getAnchor(3), getAnchor(3), 'after', getAnchor(28)]),
        createEditCall([getAnchor(2), getAnchor(3), 'X']),
      ],
    ],
    [
      'an insertion',
      (getAnchor) => [
        createEditCall(['after', getAnchor(2), 'new']),
        createEditCall([getAnchor(1), getAnchor(3), 'X']),
      ],
    ],
    [
      'a deletion',
      (getAnchor) => [
        createEditCall([getAnchor(2), getAnchor(2), '']),
        createEditCall([getAnchor(1), getAnchor(3), 'X']),
      ],
    ],
    [
      'a rename',
      (getAnchor) => [
        createEditCall(['every', 'line 5', 'five']),
        createEditCall([getAnchor(4), getAnchor(6), 'X']),
      ],
    ],
    [
      'a rename in its only line',
      (getAnchor) => [
        createEditCall(['word', '5', 'five']),
        createEditCall([getAnchor(5), getAnchor(5), 'X']),
      ],
    ],
    [
      'an indent',
      (getAnchor) => [
        createEditCall(['indent', getAnchor(5), getAnchor(5), '  ']),
        createEditCall([getAnchor(5), getAnchor(5), 'X']),
      ],
    ],
    [
      'a write',
      (getAnchor) => [
        createWriteCall(createNumberedLines(30).replace('line 5\n', '')),
        createEditCall([getAnchor(4), getAnchor(6), 'X']),
      ],
    ],
    [
      'an edit, where the second is a write',
      (getAnchor) => [createEditCall([getAnchor(5), getAnchor(5), 'five']), createWriteCall('X\n')],
    ],
    [
      'a move, where the second is a move',
      (getAnchor) => [
        createEditCall(['move', getAnchor(3), getAnchor(3), 'append']),
        createEditCall(['move', getAnchor(2), getAnchor(3), 'prepend'], ['append', 'X']),
      ],
    ],
  ])('refuse the second call if its range was changed by %s', async (_, createCalls) => {
    const { second, afterBoth } = await runCallPair(createCalls)
    expect([second.text.includes('E_STALE_RANGE'), afterBoth.includes('X')]).toEqual([true, false])
  })

  it.each<CallPairFactory>([
    (getAnchor) => [
      createEditCall([getAnchor(2), getAnchor(2), 'two']),
      createEditCall([getAnchor(3), getAnchor(4), 'X']),
    ],
    (getAnchor) => [
      createEditCall(['after', getAnchor(2), 'new']),
      createEditCall([getAnchor(1), getAnchor(2), 'X']),
    ],
    (getAnchor) => [
      createEditCall(['move', getAnchor(3), getAnchor(4), 'append']),
      createEditCall([getAnchor(3), getAnchor(4), 'X']),
    ],
    () => [
      createOldStringCall('line 4\nline 5\n', 'line 4\nfive\n'),
      createOldStringCall('line 6\nline 7\n', 'X\n'),
    ],
    (getAnchor) => [
      createWriteCall(createNumberedLines(31)),
      createEditCall([getAnchor(4), getAnchor(6), 'X']),
    ],
  ])('are both applied if they change separate lines (%#)', async (createCalls) => {
    expect((await runCallPair(createCalls)).afterBoth).toContain('X')
  })

  it('refuse the second call if the first is an undo that changed its range', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\nc\n' })
    await agent.runTurn(async (model) => {
      const readResult = await model.call(...READ_CALL)
      await model.call(...createEditCall(readResult.createReplaceItem('b', '')))
      const [, secondResult] = await model.step(
        ['undo_last_edit', {}],
        createEditCall([readResult.anchor('a'), readResult.anchor('c'), 'X']),
      )
      expect([secondResult.code, disk.read(file_path)]).toEqual(['E_STALE_RANGE', 'a\nb\nc\n'])
    })
  })

  it('are also verified in code mode, unless the second call uses the first result', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(9) }, { code: true })
    const code = `
      const file_path = 'a.txt'
      const anchors = (await tools.read({ file_path })).lines.map(({ anchor }) => anchor)
      await tools.edit({ file_path, edits: [['move', anchors[2], anchors[2], 'append']] })
      const refusal = await tools.edit({ file_path, edits: [[anchors[1], anchors[2], 'X']] }).catch((error) => error.message)
      const { lines } = await tools.edit({ file_path, edits: [['after', anchors[0], 'p\\nq\\nr']] })
      await tools.edit({ file_path, edits: [[anchors[0], lines.find(({ text }) => text === 'q').anchor, 'top']] })
      return refusal`
    await agent.runTurn(async (model) =>
      expect((await model.call('run_code', { code, description: 'Edit' })).text).toContain('E_STALE_RANGE'),
    )
    expect(disk.read(file_path)).toMatch(/^top\nr\nline 2\nline 4\n.*line 9\nline 3\n$/s)
  })
})

describe('old_string', () => {
  const DUPLICATES = 'def f():\n    verify = True\n\ndef g():\n    verify = True\n'

  it.each([
    ['changed', 'verify = True', DUPLICATES.replace('True', 'False'), false],
    ['changed before a restart', 'verify = True', DUPLICATES.replace('True', 'False'), true],
    ['was deleted', 'verify = True', DUPLICATES.replace('    verify = True\n', ''), false],
    ['was split by an insertion', '():\n    verify', DUPLICATES.replace(':\n', ':\n    new()\n'), false],
  ])(
    'is not applied to a duplicate of a shown row that %s',
    async (_, old_string, externalText, isRestarted) => {
      const { agent: first, host, disk } = await createWorkspaceAndRead(file_path, DUPLICATES, { limit: 2 })
      disk.write(file_path, externalText)
      if (isRestarted) await first.dispose()
      const agent = isRestarted ? await host.agent({ id: first.agent.id }) : first
      const refusal = await agent.call(...createOldStringCall(old_string, 'X'))
      expect([refusal.code, refusal.rows[0].text, disk.read(file_path)]).toEqual([
        'E_STALE_RANGE',
        'def f():',
        externalText,
      ])
      expect((await agent.edit(file_path, refusal.createReplaceItem('def f():', 'def h():'))).isError).toBe(
        false,
      )
    },
  )

  it('is not applied to a duplicate of a row that an earlier call of the step changed', async () => {
    const { agent } = await createWorkspace({ 'a.txt': DUPLICATES })
    await agent.runTurn(async (model) => {
      const readResult = await model.call('read', { file_path, limit: 2 })
      const [, secondResult] = await model.step(
        createEditCall(readResult.createReplaceItem('    verify = True', '    pass')),
        createOldStringCall('verify = True', 'X'),
      )
      expect(secondResult.code).toBe('E_STALE_RANGE')
    })
  })

  it('is applied after an external change to other rows', async () => {
    const { agent, disk } = await createWorkspaceAndRead(file_path, DUPLICATES)
    disk.write(file_path, DUPLICATES.replace('def f', 'def h'))
    expect((await agent.call(...createOldStringCall('def g', 'def i'))).isError).toBe(false)
  })

  it.each([0, 1500])(
    'with replace_all is refused at most once if 1,500 lines changed externally, %i of them shown',
    async (limit) => {
      const { agent, disk } = await createWorkspaceAndRead(
        file_path,
        `top\n${createNumberedLines(1500, 'old')}`,
        {
          limit: limit + 1,
        },
      )
      disk.write(file_path, `top\n${createNumberedLines(1500, 'the old')}`)
      const callReplaceAll = () =>
        agent.call('edit', { file_path, old_string: 'old', new_string: 'new', replace_all: true })
      if (limit) expect((await callReplaceAll()).text).toMatch(/^Error: .*matches 1500 times.{0,300}$/s)
      await callReplaceAll()
      expect(disk.read(file_path)).toBe(`top\n${createNumberedLines(1500, 'the new')}`)
    },
  )
})

describe('a fold', () => {
  it.each<[string, (readResult: ParsedToolResult) => ToolCall]>([
    [
      'a range replacement',
      (readResult) =>
        createEditCall([readResult.anchors[0], readResult.anchors[99], createNumberedLines(100, '  line')]),
    ],
    [
      'indent',
      (readResult) => createEditCall(['indent', readResult.anchors[0], readResult.anchors[99], '  ']),
    ],
    ['every', () => createEditCall(['every', 'line', '  line'])],
    ['write', () => createWriteCall(createNumberedLines(100, '  line'))],
  ])('hides no line that %s changed', async (_, createCall) => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(100) })
    await agent.runTurn(async (model) => {
      await model.call(...createCall(await model.call(...READ_CALL)))
      expect(
        (await model.call(...READ_CALL)).rows.filter(({ text }) => text.startsWith('  line')),
      ).toHaveLength(100)
    })
  })

  it.each([
    [createNumberedLines(44), /\[Lines 1-44 .*\]\n\[Lines were removed here.\]\n\[Showing 1-44 of 44\]/],
    [
      createNumberedLines(45).replace('line 23\n', ''),
      /\[Lines 1-22 .*\]\n\[Lines were removed here.\]\n\w{3}│line 24\n/,
    ],
  ])('marks deleted lines, and reports the line count (%#)', async (externalText, expected) => {
    const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(45) })
    await agent.runTurn(async (model) => {
      await model.call(...READ_CALL)
      disk.write(file_path, externalText)
      expect((await model.call(...READ_CALL)).text).toMatch(expected)
    })
  })

  it('reports the offset that shows its rows, and a repeated read also shows them', async () => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(50) })
    await agent.runTurn(async (model) => {
      await model.call(...READ_CALL)
      const [, offset] = /offset=(\d+)/.exec((await model.call(...READ_CALL)).text)
      expect((await model.call(...READ_CALL)).rows).toHaveLength(50)
      expect((await model.call('read', { file_path, offset })).rows).toHaveLength(50)
    })
  })
})

it('acknowledges only the reported matches when it refuses an `every` item', async () => {
  const { agent } = await createWorkspace({ 'a.txt': 'x = old\ny = 1\nz = 2\n' })
  const createEditCall = (item: string[]): ToolCall => ['edit', { file_path: 'a.txt', edits: [item] }]
  const everyCall = createEditCall(['every', 'old', 'new'])
  await agent.runTurn(async (model) => {
    const readResult = await model.call('read', { file_path: 'a.txt' })
    for (const line of ['y = 1', 'z = 2']) {
      expect(
        (await model.step(createEditCall(readResult.createReplaceItem(line, `${line}, old`)), everyCall))[1]
          .code,
      ).toBe('E_STALE_RANGE')
      expect((await model.call(...everyCall)).isError).toBe(false)
    }
  })
})

it('refuses old_string on a duplicate line even after an earlier refusal for the other duplicate', async () => {
  const { agent } = await createWorkspace({ 'a.txt': 'f\nx = 1\ng\nx = 1\n' })
  await agent.runTurn(async (model) => {
    const readResult = await model.call('read', { file_path: 'a.txt' })
    for (const occurrence of [1, 2]) {
      const [, secondResult] = await model.step(
        ['edit', { file_path: 'a.txt', edits: [readResult.createReplaceItem('x = 1', 'y', occurrence)] }],
        ['edit', { file_path: 'a.txt', old_string: 'x = 1', new_string: 'z' }],
      )
      expect(secondResult.code).toBe('E_STALE_RANGE')
      await model.call('undo_last_edit', {})
    }
  })
})
