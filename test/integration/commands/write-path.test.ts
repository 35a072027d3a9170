// The user's commands and the host: the sandbox, guards, other plugins, names and failures.
import { chmodSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { UserUndoLog } from '../../../src/commands/user-undo-log.ts'
import { assertCommandRecovery } from '../../support/crash.ts'
import { IS_CURRENT_HOST } from '../../support/host.ts'
import { createLineEdit, expectCommand, ORIGINAL, runCalls, startWithCommands } from './helpers.ts'

const FILES = { a: ORIGINAL, b: ORIGINAL }
const EDITED = ORIGINAL.replace('line 2', 'edit 2')

async function startAfterTurn(options = {}) {
  const fixture = await startWithCommands(FILES, options)
  await runCalls(fixture.agent, createLineEdit('a', 2), createLineEdit('b', 2))
  return fixture
}

describe('/undo', () => {
  it("obeys a guard in the agent's scope before any tool call, and ignores that of another agent", async () => {
    const { agent, host, startHost, readWorkspace } = await startAfterTurn()
    const seed = [...agent.events]
    await host.stop()
    const newHost = await startHost()
    const resumedAgent = await newHost.agent({ id: agent.agent.id, seed })
    const denyFile = (exec, next) =>
      exec.arguments.file_path === 'b' ? { kind: 'deny', reason: 'Protected' } : next()
    const removeGuard = resumedAgent.agent.ctx.on('tools/pre-execute', denyFile)
    expect(await expectCommand(resumedAgent, '/undo', 'error')).toBe('Nothing was changed.\nb: Protected.')
    expect(readWorkspace()).toEqual({ a: EDITED, b: EDITED })
    removeGuard()
    ;(await newHost.agent()).agent.ctx.on('tools/pre-execute', denyFile)
    await expectCommand(resumedAgent, '/undo')
  })

  it('obeys tools.guard(), and counts as the answer to a guard that asks', async () => {
    const { agent, host, readWorkspace } = await startAfterTurn()
    host.ctx.on('tools/pre-execute', async () => ({ kind: 'ask', reason: 'Confirm' }))
    const removeGuard = host.ctx.tools.guard(() => 'Frozen')
    expect(await expectCommand(agent, '/undo', 'error')).toContain('Frozen')
    removeGuard()
    await expectCommand(agent, '/undo')
    expect(readWorkspace()).toEqual(FILES)
  })

  it('obeys the sandbox', async () => {
    const { agent, readWorkspace } = await startAfterTurn()
    agent.agent.session.append('sandbox/mode', { mode: 'read-only' })
    expect(await expectCommand(agent, '/undo', 'error')).toMatch(
      /The read-only permission mode does not allow/,
    )
    expect(readWorkspace()).toEqual({ a: EDITED, b: EDITED })
    agent.agent.session.append('sandbox/mode', { mode: 'workspace-write' })
    await expectCommand(agent, '/undo')
    expect(readWorkspace()).toEqual(FILES)
  })

  it('refuses a read-only file', async () => {
    const { agent, disk } = await startAfterTurn()
    chmodSync(disk.getPath('b'), 0o444)
    expect(await expectCommand(agent, '/undo', 'error')).toMatch(
      /^Nothing was changed.\nb: The file is read-only/,
    )
    expect(disk.read('a')).toBe(EDITED)
  })

  it('reaches other plugins as an edit of each file', async () => {
    const { agent, host, disk } = await startAfterTurn()
    const results = []
    host.ctx.on('tools/result', (exec, { value }) => void results.push([exec.name, exec.arguments, value]))
    await expectCommand(agent, '/undo')
    expect(results).toEqual(
      ['a', 'b'].map((name) => [
        'edit',
        { file_path: name, part_of: '/undo' },
        { path: disk.getPath(name), before: EDITED, after: ORIGINAL },
      ]),
    )
  })

  it('rolls back a deletion if another file conflicts during the write, and so does /redo a creation', async () => {
    const { agent, host, disk, readWorkspace } = await startWithCommands(FILES, { canDelete: true })
    await runCalls(agent, ['write', { file_path: 'new', content: 'x\n' }], createLineEdit('b', 2))
    const expectRollback = async (line: string) => {
      const workspace = readWorkspace()
      const removeListener = host.ctx.on('tools/execute', (_exec, next) => {
        disk.write('b', 'manual\n')
        return next()
      })
      expect(await expectCommand(agent, line, 'error')).toContain('conflict')
      expect(readWorkspace()).toEqual({ ...workspace, b: 'manual\n' })
      removeListener()
      disk.write('b', workspace.b)
      await expectCommand(agent, line)
    }
    await expectRollback('/undo')
    expect(readWorkspace()).toEqual(FILES)
    await expectRollback('/redo')
    expect(readWorkspace()).toEqual({ a: ORIGINAL, b: EDITED, new: 'x\n' })
  })

  it.runIf(IS_CURRENT_HOST)('needs no review under Auto review, where other guards hold', async () => {
    const { host, readWorkspace } = await startWithCommands(FILES, { search: true })
    const reviewer = vi.fn(() => 'allow' as const)
    await host.enableAutoReview(reviewer)
    const agent = await host.agent()
    await runCalls(agent, [
      'edit',
      { file_path: 'a', also_in: ['b'], edits: [['every', 'line 2', 'edit 2']] },
    ])
    const removeGuard = host.ctx.on('tools/pre-execute', async () => ({ kind: 'deny', reason: 'Frozen' }))
    expect(await expectCommand(agent, '/undo', 'error')).toContain('Frozen')
    removeGuard()
    await expectCommand(agent, '/undo')
    expect([readWorkspace(), reviewer.mock.calls.length]).toEqual([FILES, 2])
    await runCalls(agent, createLineEdit('a', 3))
  })

  it('reports an unexpected error as its result', async () => {
    const { agent, getWarnings } = await startAfterTurn()
    const spy = vi.spyOn(UserUndoLog.prototype, 'listAgentEntries').mockImplementation(() => {
      throw new TypeError('a bug')
    })
    onTestFinished(() => spy.mockRestore())
    expect(await expectCommand(agent, '/undo', 'error')).toBe('/undo failed: a bug')
    expect(getWarnings()).toHaveLength(1)
    spy.mockRestore()
    await expectCommand(agent, '/undo')
  })
})

it.each(['before', 'after'])(
  'the names get a prefix if another plugin registers /undo %s the agent starts',
  async (order) => {
    const fixture = await startWithCommands(FILES)
    const { host, disk, getWarnings } = fixture
    const handler = () => ({ kind: 'success', text: 'Other plugin' })
    const removeCommand = host.ctx.commands.register({ name: 'undo', description: 'Other', handler })
    const agent = order === 'before' ? await host.agent() : fixture.agent
    const listNames = () => host.ctx.commands.list(agent.agent).map(({ name }) => name)
    await runCalls(agent, createLineEdit('a', 2))
    expect(listNames()).toEqual(['better-edit-redo', 'better-edit-undo', 'undo'])
    expect(await expectCommand(agent, '/undo')).toBe('Other plugin')
    expect(await expectCommand(agent, '/better-edit-undo')).toContain(
      '/better-edit-redo takes this undo back',
    )
    removeCommand()
    expect([listNames(), disk.read('a'), getWarnings()]).toEqual([['redo', 'undo'], ORIGINAL, []])
  },
)

describe('the files and the undo log agree after SIGKILL', () => {
  it.each([
    [['/undo'], 20, 'after rename', { wasPartial: true, version: 1 }],
    [['/undo'], 1, 'before rename', { wasPartial: false, version: 1 }],
    [['/undo'], 1, 'after rename', { wasPartial: false, version: 0 }],
    [['/undo', '/redo'], 20, 'after rename', { wasPartial: true, version: 1 }],
  ])('in %j of %i files, %s', async (commandLines, fileCount, event, expected) => {
    expect(await assertCommandRecovery(commandLines, fileCount, [event])).toEqual(expected)
  })
})
