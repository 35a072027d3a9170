// Complete sessions that exercise the behaviour that differs between dsh versions.
import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { describe, expect, it } from 'vitest'
import { createDemoScript, DEMO_FILES, DEMO_RESULT } from '../../../scripts/demo-session.ts'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'
import { IS_CURRENT_HOST, resolveHostModule } from '../../support/host-version.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import type { ScriptedModel } from '../../support/script.ts'

it('runs the dsh version that the vitest project specifies', async ({ task }) => {
  const { version } = createRequire(import.meta.url)(resolveHostModule('dsh-tools/package.json'))
  expect(version).toBe(task.file.projectName === 'current' ? '0.2.1-rc.2' : '0.1.0-rc.8')
})

it('runs the demo session without warnings', async () => {
  const { agent, disk, getWarnings } = await createWorkspace(DEMO_FILES)
  await agent.runTurn(createDemoScript(disk))
  expect([disk.read('cart.ts'), getWarnings()]).toEqual([DEMO_RESULT, []])
})

it('runs the reads of a step concurrently, and an edit between them exclusively', async () => {
  const { agent, host } = await createWorkspace({ 'a.txt': 'a\n' })
  const readCall = ['read', { file_path: 'a.txt' }] as [string, object]
  const edits = [(await agent.read('a.txt')).createReplaceItem('a', 'b')]
  const concurrencyCounts: number[] = []
  let runningCount = 0
  host.ctx.on('tools/execute', (_, next) => {
    concurrencyCounts.push(++runningCount)
    return next().finally(() => runningCount--)
  })
  await agent.runTurn(async (model) => {
    const toolResults = await model.step(
      readCall,
      readCall,
      ['edit', { file_path: 'a.txt', edits }],
      readCall,
    )
    expect(toolResults.map(({ rows }) => rows[0]?.text)).toEqual(['a', 'a', undefined, 'b'])
  })
  expect(concurrencyCounts).toEqual([1, 2, 1, 1])
})

describe('code mode', () => {
  const runProgram = (model: ScriptedModel, code: string) =>
    model.call('run_code', { code, description: 'Run it' })

  it('accepts the anchors in returned values, in a program and in a native call', async () => {
    const { agent, disk } = await createWorkspace({ 'a.txt': 'a\nb\nc\n' }, { code: true })
    const program = `
      const { lines } = await tools.read({ file_path: 'a.txt' })
      const { anchor } = lines.find(({ text }) => text === 'b')
      await tools.edit({ file_path: 'a.txt', edits: [[anchor, anchor, 'B']] })
      return lines[2].anchor`
    await agent.runTurn(async (model) => {
      const anchor = (await runProgram(model, program)).text
      agent.useNativeTools()
      await model.call('edit', { file_path: 'a.txt', edits: [[anchor, anchor, 'C']] })
    })
    expect(disk.read('a.txt')).toBe('a\nB\nC\n')
  })

  it("does not reallocate a program's anchors if the store is deleted before a resume", async () => {
    const { agent, host, disk, getStoreDirectory } = await createWorkspace(
      { 'a.txt': 'x\nx\nx\n' },
      { code: true },
    )
    const program = `return (await tools.read({ file_path: 'a.txt' })).lines.map(({ anchor }) => anchor).join(' ')`
    let shownAnchors!: string[]
    await agent.runTurn(async (model) => (shownAnchors = (await runProgram(model, program)).text.split(' ')))
    await agent.dispose()
    rmSync(getStoreDirectory(), { recursive: true })
    disk.write('a.txt', 'x\nx\n')

    const resumedAgent = await host.agent({ id: agent.agent.id, seed: agent.events })
    resumedAgent.useNativeTools()
    const { anchors } = await resumedAgent.read('a.txt')
    expect([shownAnchors.length, new Set([...shownAnchors, ...anchors]).size]).toEqual([3, 5])
    expect((await resumedAgent.edit('a.txt', [shownAnchors[0], shownAnchors[0], 'y'])).code).toBe(
      'E_STALE_ANCHOR',
    )
  })
})

it.runIf(IS_CURRENT_HOST)('treats rows that a message projection removed as not shown', async () => {
  const { agent, host } = await createWorkspace({ 'a.txt': createNumberedLines(50) })
  const { session } = agent.agent
  let readResult!: ParsedToolResult
  await agent.runTurn(async (model) => (readResult = await model.call('read', { file_path: 'a.txt' })))

  // dsh's own projection of this event removes images. This projection removes a row.
  const { seq, data } = agent.events.findLast(({ type }) => type === 'tool/result') as any
  const text = readResult.text.replace(`${readResult.anchor('line 30')}│line 30\n`, '')
  host.ctx.sessions.registerMessageProjection({
    type: 'image/offload',
    project: () => new Map([[seq, { ...data.message, content: [{ type: 'text', text }] }]]),
  })
  session.append('image/offload', {})
  expect([session.surface.replaceGeneration, session.surface.contentGeneration]).toEqual([0, 1])

  expect((await agent.edit('a.txt', readResult.createReplaceItem('line 5', 'x'))).code).toBeUndefined()
  expect((await agent.edit('a.txt', readResult.createReplaceItem('line 30', 'x'))).code).toBe(
    'E_UNSERVED_RANGE',
  )
})
