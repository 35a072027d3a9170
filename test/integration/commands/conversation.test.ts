// The user's commands and the conversation: the model's next turn, sub-agents, branches and restarts.
import { symlinkSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { SqliteConnection } from '../../../src/store/connection.ts'
import { IS_CURRENT_HOST, type TestAgent, type TestHost } from '../../support/host.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import { skipUnlessSupported } from '../../support/platform.ts'
import { getDatabasePath } from '../../support/store-fixture.ts'
import {
  createLineEdit,
  expectCommand,
  listChangeIds,
  ORIGINAL,
  runCalls,
  startWithCommands,
} from './helpers.ts'

const createSubAgent = (host: TestHost, parent: TestAgent, delegationDepth = 1) =>
  host.agent({ meta: { parentSession: parent.agent.id, origin: 'subagent', delegationDepth } })

function createBranch(host: TestHost, parent: TestAgent) {
  const seed = [...parent.events]
  const parentSession = parent.agent.id
  if (!IS_CURRENT_HOST) return host.agent({ seed, meta: { parentSession, seedLength: seed.length } })
  return host.agent({
    seed,
    inheritedEventCount: seed.length as never,
    meta: { parentSession, isSeeded: true },
  })
}

const getContextText = ({ agent }: TestAgent) => JSON.stringify(agent.session.deriveMessages())

describe('after /undo, the model', () => {
  it('is told in its next turn, and no turn starts for that', async () => {
    const { agent } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 2))
    await expectCommand(agent, '/undo')
    await agent.agent.whenIdle()
    expect(agent.events.filter(({ type }) => type === 'turn/start')).toHaveLength(1)
    await agent.runTurn(async () => {
      expect(getContextText(agent)).toMatch(/The user reverted your file changes.*Changed: a\./)
    })
  })

  it('keeps the anchors of other lines, and cannot edit or overwrite a reverted line unseen', async () => {
    const { agent, disk } = await startWithCommands({ a: ORIGINAL })
    let readResult: ParsedToolResult
    let editResult: ParsedToolResult
    await agent.runTurn(async (model) => {
      readResult = await model.call('read', { file_path: 'a' })
      editResult = await model.call('edit', {
        file_path: 'a',
        edits: [readResult.createReplaceItem('line 5', 'x\ny')],
      })
    })
    await expectCommand(agent, '/undo')
    await agent.runTurn(async (model) => {
      const edit = (item: string[]) => model.call('edit', { file_path: 'a', edits: [item] })
      const results = await model.step(
        ['edit', { file_path: 'a', edits: [editResult.createRewriteItem('z')] }],
        [
          'edit',
          { file_path: 'a', edits: [[readResult.anchor('line 4'), readResult.anchor('line 6'), 'z']] },
        ],
        ['write', { file_path: 'a', content: 'z\n' }],
      )
      expect([results.map(({ code }) => code), disk.read('a')]).toEqual([
        Array(3).fill('E_STALE_RANGE'),
        ORIGINAL,
      ])
      await edit(results[0].createReplaceItem('line 5', 'five'))
      await edit(readResult.createReplaceItem('line 11', 'eleven'))
    })
    expect(disk.read('a')).toBe(ORIGINAL.replace('line 5', 'five').replace('line 11', 'eleven'))
  })

  it('has all its anchors and its own undo again after /redo', async () => {
    const { agent, disk } = await startWithCommands({ a: ORIGINAL })
    let editResult: ParsedToolResult
    await agent.runTurn(async (model) => {
      await model.call(...createLineEdit('a', 2))
      editResult = await model.call('edit', { file_path: 'a', edits: [['append', 'last']] })
    })
    await expectCommand(agent, '/undo')
    await expectCommand(agent, '/redo')
    await runCalls(agent, ['edit', { file_path: 'a', edits: [editResult.createRewriteItem('end')] }])
    expect(disk.read('a')).toMatch(/edit 2\n.*end\n$/s)
    expect(getContextText(agent)).toContain('The user took back their last undo')
    await runCalls(agent, ['undo_last_edit', {}], ['undo_last_edit', {}], ['undo_last_edit', {}])
    expect(disk.read('a')).toBe(ORIGINAL)
  })

  it("undoes its latest remaining change, and never the user's undo", async () => {
    const { agent, host, listEditedLines, getWarnings } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 2))
    await runCalls(agent, createLineEdit('a', 8))
    await expectCommand(agent, '/undo')
    await runCalls(agent, ['undo_last_edit', {}])
    await agent.dispose()
    expect(getWarnings()).toEqual([])
    expect([(await (await host.agent()).undo('a')).code, listEditedLines('a')]).toEqual([
      'E_UNDO_UNAVAILABLE',
      [],
    ])
  })
})

describe('/undo', () => {
  it("includes the turn's sub-agents after a restart, and no other conversation", async () => {
    const { agent, host, startHost, listEditedLines, readWorkspace } = await startWithCommands(
      { a: ORIGINAL },
      { canDelete: true },
    )
    await runCalls(agent, createLineEdit('a', 1))
    const branch = await createBranch(host, agent)
    await agent.runTurn(async (model) => {
      await model.call(...createLineEdit('a', 3))
      const subAgent = await createSubAgent(host, agent)
      await runCalls(subAgent, ['edit', { file_path: 'a', edits: [['every', 'edit 3', 'edit 33']] }])
      await runCalls(await createSubAgent(host, subAgent, 2), ['write', { file_path: 'new', content: 'x\n' }])
      await runCalls(branch, createLineEdit('a', 7))
      await runCalls(await host.agent(), createLineEdit('a', 10))
    })
    const seed = [...agent.events]
    await host.stop()
    await expectCommand(await (await startHost()).agent({ id: agent.agent.id, seed }), '/undo')
    expect([listEditedLines('a'), Object.keys(readWorkspace())]).toEqual([[1, 7, 10], ['a']])
  })

  it('can be taken back after a restart, and its notice outlasts the restart', async () => {
    const { agent, host, startHost, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    await expectCommand(agent, '/undo')
    const seed = [...agent.events]
    await host.stop()
    const resumedAgent = await (await startHost()).agent({ id: agent.agent.id, seed })
    await runCalls(resumedAgent)
    expect(getContextText(resumedAgent)).toContain('The user reverted your file changes')
    await expectCommand(resumedAgent, '/redo')
    expect(listEditedLines('a')).toEqual([1])
  })

  it("in a branch reverts the inherited turn, and not the parent's later one", async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    await agent.runTurn(async (model) => {
      await model.call(...createLineEdit('a', 4))
      await runCalls(await createSubAgent(host, agent), createLineEdit('b', 4))
    })
    const branch = await createBranch(host, agent)
    await agent.runTurn(async () => runCalls(await createSubAgent(host, agent), createLineEdit('b', 9)))
    await expectCommand(branch, '/undo')
    expect([listEditedLines('a'), listEditedLines('b')]).toEqual([[1], [9]])
    // Only the branch was told, so only its undo continues to the older change.
    expect((await agent.undo('a')).text).toContain('The user has reverted the latest change')
    await branch.undo('a')
    expect(listEditedLines('a')).toEqual([])
  })

  it("in a branch refuses a turn of which the parent's later edits have trimmed a record", async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1), createLineEdit('b', 1))
    const branch = await createBranch(host, agent)
    for (let index = 0; index < 22; index++) await agent.edit('a', ['append', `appended ${index}`])
    expect(await expectCommand(branch, '/undo', 'error')).toContain('a: its undo record has expired.')
    expect(listEditedLines('b')).toEqual([1])
  })

  it('in a branch reverts an edit that was made through a link', async () => {
    skipUnlessSupported('symlinks')
    const { agent, host, disk } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    symlinkSync('a', disk.getPath('link'))
    await runCalls(agent, createLineEdit('link', 1), createLineEdit('b', 1))
    await expectCommand(await createBranch(host, agent), '/undo')
    expect([disk.read('a'), disk.read('b')]).toEqual([ORIGINAL, ORIGINAL])
  })

  it('in a branch reverts every one of several calls that ran in the same millisecond', async () => {
    const { agent, host, disk } = await startWithCommands({ a: ORIGINAL })
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now())
    onTestFinished(() => clock.mockRestore())
    await runCalls(agent, createLineEdit('a', 1), createLineEdit('a', 5), createLineEdit('a', 9))
    await expectCommand(await createBranch(host, agent), '/undo')
    expect(disk.read('a')).toBe(ORIGINAL)
  })

  it("in a branch of a branch keeps the later changes of the first session's sub-agents", async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    const branch = await createBranch(host, agent)
    await branch.runTurn(async (model) => {
      await agent.runTurn(async () => runCalls(await createSubAgent(host, agent), createLineEdit('b', 9)))
      await model.call(...createLineEdit('a', 4))
    })
    await expectCommand(await createBranch(host, branch), '/undo')
    expect([listEditedLines('a'), listEditedLines('b')]).toEqual([[1], [9]])
  })

  it('is refused after the clock was set back, and the Revert button still works', async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 3600_000)
    onTestFinished(() => clock.mockRestore())
    await runCalls(await host.agent(), createLineEdit('b', 1))
    clock.mockRestore()
    await runCalls(agent, createLineEdit('a', 1))
    await runCalls(agent, createLineEdit('a', 5))
    expect(await expectCommand(agent, '/undo', 'error')).toContain('the system clock was set back')
    await expectCommand(agent, `/undo --change ${listChangeIds(agent)[1]}`)
    expect(listEditedLines('a')).toEqual([1])
  })

  it('is refused while the agent or one of its sub-agents is running', async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    const expectRefusal = async () =>
      expect(await expectCommand(agent, '/undo', 'error')).toMatch(/^The agent is running/)
    await agent.runTurn(async (model) => {
      await model.call(...createLineEdit('a', 1))
      await expectRefusal()
    })
    await (await createSubAgent(host, agent)).runTurn(expectRefusal)
    expect(listEditedLines('a')).toEqual([1])
  })

  it('delays a turn that starts while it runs', async () => {
    const { agent, host, disk } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    let turn: Promise<void>
    const removeListener = host.ctx.on('tools/pre-execute', (_exec, next) => {
      removeListener()
      turn = agent.runTurn(async () => expect(disk.read('a')).toBe(ORIGINAL))
      return next()
    })
    await expectCommand(agent, '/undo')
    await turn
    expect(getContextText(agent)).toContain('The user reverted')
  })

  it("is refused for a turn in which dsh's own edit changed a file, except for another path", async () => {
    const { agent, host, listEditedLines } = await startWithCommands({ a: ORIGINAL, b: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    await host.plugin.dispose()
    expect(await agent.runCommand('/undo')).toBeUndefined()
    await runCalls(
      agent,
      ['read', { file_path: 'b' }],
      ['edit', { file_path: 'b', old_string: 'line 2', new_string: 'x' }],
    )
    await host.loadPlugin()
    for (const line of ['/undo', '/undo b'])
      expect(await expectCommand(agent, line, 'error')).toContain("dsh's own edit")
    await expectCommand(agent, '/undo a')
    expect(listEditedLines('a')).toEqual([])
  })

  it("reverts a program's calls after a restart", async () => {
    const files = { a: ORIGINAL, b: 'old\n' }
    const { agent, host, startHost, readWorkspace } = await startWithCommands(files, { code: true })
    const code = `await tools.edit(${JSON.stringify(createLineEdit('a', 2)[1])})
      await tools.read({ file_path: 'b' })
      await tools.write({ file_path: 'b', content: 'new' })`
    await runCalls(agent, ['run_code', { code, description: 'Edit' }])
    const seed = [...agent.events]
    await host.stop()
    const text = await expectCommand(await (await startHost()).agent({ id: agent.agent.id, seed }), '/undo')
    expect([text.split('\n')[0], readWorkspace()]).toEqual([
      'Reverted the last turn: 2 files changed.',
      files,
    ])
  })

  it('is not run by the text of the model or by a tool call', async () => {
    const { agent, listEditedLines } = await startWithCommands({ a: ORIGINAL })
    await runCalls(agent, createLineEdit('a', 1))
    await agent.runTurn(async (model) => {
      for (const name of ['undo', '/undo']) expect((await model.call(name, {})).isError).toBe(true)
      return '/undo'
    })
    expect(listEditedLines('a')).toEqual([1])
  })
})

it("stores the keys and values that users' databases contain", async () => {
  const { agent, host, disk } = await startWithCommands({}, { canDelete: true })
  const subAgent = await createSubAgent(host, agent)
  await agent.runTurn(() => runCalls(subAgent, ['write', { file_path: 'new', content: 'x\n' }]))
  await expectCommand(agent, '/undo')
  using connection = new SqliteConnection(getDatabasePath(disk))
  const [creation, undo] = connection.all<Record<string, unknown>>(
    `SELECT id, session, state, process, trace ->> 'conversation' AS conversation, trace -> 'deleted' AS deleted
     FROM changes ORDER BY id`,
  )
  expect(creation).toMatchObject({
    state: 'created',
    process: `undone by ${undo.id}`,
    conversation: agent.agent.id,
  })
  expect(undo).toMatchObject({ state: 'done', session: `user:${agent.agent.id}`, deleted: 'true' })
})
