// Which lines count as shown to the model, in the agent loop.
import { describe, expect, it, vi } from 'vitest'
import {
  createNumberedLines,
  createTestFixture,
  createWorkspace,
  createWorkspaceAndRead,
} from '../../fixture.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import type { ToolCall } from '../../support/script.ts'

const READ_CALL: ToolCall = ['read', { file_path: 'a.txt' }]
const createEditCall = (...edits: unknown[]): ToolCall => ['edit', { file_path: 'a.txt', edits }]

describe('within one step', () => {
  it.each(['a\nB\nc\n', 'a\nc\n'])(
    'refuses both of two identical edits if the file became %j externally',
    async (externalText) => {
      const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\nc\n' })
      await agent.runTurn(async (model) => {
        const readResult = await model.call(...READ_CALL)
        disk.write('a.txt', externalText)
        const call = createEditCall([readResult.anchor('a'), readResult.anchor('c'), 'x'])
        const [firstResult, , thirdResult] = await model.step(call, READ_CALL, call)
        expect([firstResult.code, thirdResult.code, disk.read('a.txt')]).toEqual([
          'E_STALE_RANGE',
          'E_STALE_RANGE',
          externalText,
        ])
        await model.call(...call)
      })
      expect(disk.read('a.txt')).toBe('x\n')
    },
  )

  it('refuses a write over an external change that only an edit of the same step has shown', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\nc\n' })
    const writeCall: ToolCall = ['write', { file_path: 'a.txt', content: 'new\n' }]
    await agent.runTurn(async (model) => {
      const readResult = await model.call(...READ_CALL)
      disk.write('a.txt', 'a\nB\nc\n')
      const toolResults = await model.step(
        createEditCall(readResult.createReplaceItem('b', 'x')),
        createEditCall(readResult.createReplaceItem('a', 'A')),
        writeCall,
      )
      expect([toolResults[2].code, disk.read('a.txt')]).toEqual(['E_STALE_RANGE', 'A\nB\nc\n'])
      await model.call(...writeCall)
    })
    expect(disk.read('a.txt')).toBe('new\n')
  })

  it('applies several edits that use rows from earlier steps', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\n' })
    await agent.runTurn(async (model) => {
      const readResult = await model.call(...READ_CALL)
      await model.step(
        READ_CALL,
        createEditCall(readResult.createReplaceItem('a', 'A')),
        createEditCall(readResult.createReplaceItem('b', 'B')),
      )
    })
    expect(disk.read('a.txt')).toBe('A\nB\n')
  })
})

describe('re-reads', () => {
  it('fold unchanged lines, and show lines changed by an edit or externally', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(400) })
    await agent.runTurn(async (model) => {
      const readResult = await model.call(...READ_CALL)
      expect((await model.call(...READ_CALL)).text).toContain(
        `[Lines 1-400 (${readResult.anchors[0]} to ${readResult.anchors[399]})`,
      )

      await model.call(...createEditCall(readResult.createReplaceItem('line 100', '')))
      disk.write('a.txt', disk.read('a.txt').replace('line 390', 'theirs'))
      const rereadResult = await model.call(...READ_CALL)
      const tailLines = Array.from({ length: 10 }, (_, index) => `line ${391 + index}`)
      expect(rereadResult.rows.map(({ text }) => text)).toEqual([
        'line 99',
        'line 101',
        'theirs',
        ...tailLines,
      ])
      expect(
        (
          await model.call(
            ...createEditCall([readResult.anchor('line 2'), readResult.anchor('line 399'), '']),
          )
        ).isError,
      ).toBe(false)
    })
  })

  it('also fold later pages that were read, and show no unread page', async () => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(7000) })
    await agent.runTurn(async (model) => {
      await model.call(...READ_CALL)
      const secondPage = await model.call('read', { file_path: 'a.txt', offset: 2001 })
      await model.call(...createEditCall(secondPage.createReplaceItem('line 3000', 'x')))
      const rereadResult = await model.call(...READ_CALL)
      expect(rereadResult.rows.map(({ text }) => text)).toEqual(['line 2999', 'x', 'line 3001'])
      expect(rereadResult.text).toContain('[Showing 1-4000 of 7000] Continue with offset=4001.')
    })
  })

  it('never fold with a window, in the same step, in a later turn, or when called directly', async () => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(50) })
    const toolResults: ParsedToolResult[] = []
    await agent.runTurn(async (model) => {
      toolResults.push(
        ...(await model.step(READ_CALL, READ_CALL)),
        await model.call('read', { file_path: 'a.txt', offset: 1 }),
      )
    })
    toolResults.push(await agent.read('a.txt'))
    await agent.runTurn(async (model) => toolResults.push(await model.call(...READ_CALL)))
    expect(toolResults.map(({ rows }) => rows.length)).toEqual([50, 50, 50, 50, 50])
  })

  it('do not fold with foldRereads disabled', async () => {
    const { disk, startHost } = createTestFixture({ 'a.txt': createNumberedLines(50) })
    disk.writePluginFile('config.yaml', 'foldRereads: false')
    await (await (await startHost()).agent()).runTurn(async (model) => {
      await model.call(...READ_CALL)
      expect((await model.call(...READ_CALL)).rows).toHaveLength(50)
    })
  })
})

describe('rows removed from the context', () => {
  it('no longer count as shown, while those that remain do', async () => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(1000) })
    await agent.runTurn(async (model) => {
      const readResult = await model.call(...READ_CALL)
      await agent.pruneResults()
      expect((await model.call(...createEditCall(readResult.createReplaceItem('line 5', 'x')))).isError).toBe(
        false,
      )
      expect((await model.call(...createEditCall(readResult.createReplaceItem('line 600', 'x')))).code).toBe(
        'E_UNSERVED_RANGE',
      )
      expect(
        (await model.call(...createEditCall(readResult.createReplaceItem('line 600', 'x')))).isError,
      ).toBe(false)
    })
  })

  it('include every row that a compaction summary replaced', async () => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(50) })
    let readResult!: ParsedToolResult
    await agent.runTurn(async (model) => (readResult = await model.call(...READ_CALL)))
    agent.compactContext()
    expect((await agent.edit('a.txt', readResult.createReplaceItem('line 5', 'x'))).code).toBe(
      'E_UNSERVED_RANGE',
    )
  })

  it('are shown again by a re-read, not folded', async () => {
    const { agent } = await createWorkspace({ 'a.txt': createNumberedLines(1000) })
    await agent.runTurn(async (model) => {
      const readResult = await model.call(...READ_CALL)
      await agent.pruneResults()
      const rereadResult = await model.call(...READ_CALL)
      expect(rereadResult.anchor('line 600')).toBe(readResult.anchor('line 600'))
      expect(rereadResult.text).toContain('[Lines 1-')
    })
  })
})

describe('cancellation', () => {
  it('before the write leaves the file and the undo history unchanged', async () => {
    const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n')
    const { fs } = host.ctx
    const { writeText } = fs
    const controller = new AbortController()
    vi.spyOn(fs, 'writeText').mockImplementationOnce((...args) => {
      controller.abort()
      return writeText.apply(fs, args)
    })
    expect(
      (await agent.call(...createEditCall(readResult.createReplaceItem('a', 'A')), controller.signal)).text,
    ).toContain('aborted')
    expect([disk.read('a.txt'), (await agent.undo('a.txt')).code]).toEqual(['a\n', 'E_UNDO_UNAVAILABLE'])
  })

  it('after the write can be undone', async () => {
    const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n')
    const controller = new AbortController()
    host.ctx.on('fs/observed', () => controller.abort())
    expect(
      (await agent.call(...createEditCall(readResult.createReplaceItem('a', 'A')), controller.signal)).text,
    ).toContain('aborted')
    expect(disk.read('a.txt')).toBe('A\n')
    await agent.undo('a.txt')
    expect(disk.read('a.txt')).toBe('a\n')
  })

  it('of a read marks no line as shown', async () => {
    const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\n')
    disk.write('a.txt', 'a\nB\nc\n')
    const controller = new AbortController()
    host.ctx.on('fs/observed', () => controller.abort())
    expect((await agent.call(...READ_CALL, controller.signal)).text).toContain('aborted')
    expect((await agent.edit('a.txt', [readResult.anchor('a'), readResult.anchor('c'), 'x'])).code).toBe(
      'E_STALE_RANGE',
    )
  })
})

it('does not fold a line whose whitespace changed since the read, even if grep has shown it', async () => {
  const { agent, disk } = await createWorkspace({ 'a.txt': createNumberedLines(60) }, { search: true })
  await agent.runTurn(async (model) => {
    await model.call('read', { file_path: 'a.txt' })
    disk.write('a.txt', createNumberedLines(60).replace('line 30\n', '  line 30\n'))
    await model.call('grep', { pattern: 'line 30' })
    const rereadResult = await model.call('read', { file_path: 'a.txt' })
    expect(rereadResult.rows.map(({ text }) => text)).toEqual(['  line 30'])
  })
})
