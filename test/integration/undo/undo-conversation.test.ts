// Undo reverts this conversation's last change, or nothing.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'
import { IS_CURRENT_HOST, type TestAgent, type TestHost } from '../../support/host.ts'

const ORIGINAL = createNumberedLines(12)

const editLine = (agent: TestAgent, lineNumber: number, file_path = 'a') =>
  agent.runTurn((model) =>
    model.call('edit', { file_path, edits: [['every', `line ${lineNumber}\n`, `edit ${lineNumber}\n`]] }),
  )

const listEditedLines = (text: string) =>
  Array.from(text.matchAll(/edit (\d+)/g), ([, number]) => Number(number))

describe("a change by dsh's built-in tool while the plugin was unloaded", () => {
  it.each([
    ['edit', { old_string: 'line 2\n', new_string: 'edit 2\n' }],
    ['write', { content: ORIGINAL.replace(/line (2|10)\n/g, 'edit $1\n') }],
  ])('causes E_UNDO_UNAVAILABLE: %s', async (toolName, args) => {
    const { agent, host, disk } = await createWorkspace({ a: ORIGINAL })
    await editLine(agent, 10)
    await host.plugin.dispose()
    await agent.runTurn(async (model) => {
      await model.call('read', { file_path: 'a' })
      await model.call(toolName, { file_path: 'a', ...args })
    })
    await host.loadPlugin()
    expect((await agent.undo('a')).text).toMatch(new RegExp(`E_UNDO_UNAVAILABLE.*dsh's own ${toolName}`))

    await editLine(agent, 5)
    await agent.undo('a')
    expect(listEditedLines(disk.read('a'))).toEqual([2, 10])
  })

  it("is distinguished from the plugin's edit and write after a restart", async () => {
    const { agent, host, disk } = await createWorkspace({ a: ORIGINAL })
    await editLine(agent, 10)
    await agent.runTurn(async (model) => {
      await model.call('read', { file_path: 'a' })
      await model.call('write', { file_path: 'a', content: 'new\n' })
      await model.call('edit', { file_path: 'a', edits: [['append', 'more']] })
    })
    await host.plugin.dispose()
    await host.loadPlugin()
    for (let count = 0; count < 3; count++) await agent.undo('a')
    expect(disk.read('a')).toBe(ORIGINAL)
  })
})

describe.each([
  ['names its parent', true],
  ['does not name its parent, as from dsh 0.2.1-rc.3 on', false],
])('a branch that %s', (_, hasParentSession) => {
  const itIfSupported = it.runIf(hasParentSession || IS_CURRENT_HOST)

  function createBranch(host: TestHost, parent: TestAgent, seed = [...parent.events]) {
    const parentSession = hasParentSession && { parentSession: parent.agent.id }
    if (!IS_CURRENT_HOST) return host.agent({ seed, meta: { ...parentSession, seedLength: seed.length } })
    return host.agent({
      seed,
      inheritedEventCount: seed.length as never,
      meta: { ...parentSession, isSeeded: true },
    })
  }

  itIfSupported.each([{ file_path: 'a' }, {}])(
    "undoes its inherited edits with %j after a restart, and not the parent's later one",
    async (args) => {
      const { agent, host, disk, startHost } = await createWorkspace({ a: ORIGINAL })
      await editLine(agent, 7)
      await editLine(agent, 10)
      const seed = [...agent.events]
      await editLine(agent, 2)
      await host.stop()

      const branch = await createBranch(await startHost(), agent, seed)
      await branch.call('undo_last_edit', args)
      expect(listEditedLines(disk.read('a'))).toEqual([2, 7])
      await branch.call('undo_last_edit', args)
      expect((await branch.call('undo_last_edit', args)).code).toBe('E_UNDO_UNAVAILABLE')
      expect(listEditedLines(disk.read('a'))).toEqual([2])
    },
  )

  itIfSupported("does not revert its parent's later edit of another file", async () => {
    const { agent, host, disk } = await createWorkspace({ a: ORIGINAL, b: ORIGINAL })
    await editLine(agent, 10)
    const branch = await createBranch(host, agent)
    await editLine(agent, 2, 'b')
    await agent.dispose()
    expect([(await branch.undo('b')).code, listEditedLines(disk.read('b'))]).toEqual([
      'E_UNDO_UNAVAILABLE',
      [2],
    ])
  })

  itIfSupported.each(['parent', 'branch'])(
    'and its parent do not both undo one edit: the %s is first',
    async (firstCaller) => {
      const { agent, host, disk } = await createWorkspace({ a: ORIGINAL })
      await editLine(agent, 7)
      await editLine(agent, 10)
      const branch = await createBranch(host, agent)
      const codes = []
      for (const undoingAgent of firstCaller === 'parent' ? [agent, branch] : [branch, agent])
        codes.push((await undoingAgent.undo('a')).code)
      expect([codes, listEditedLines(disk.read('a'))]).toEqual([[undefined, 'E_UNDO_UNAVAILABLE'], [7]])
    },
  )

  itIfSupported(
    "does not inherit another session's edit that was made during its parent's call",
    async () => {
      const { agent, host, disk } = await createWorkspace({ a: ORIGINAL, b: ORIGINAL })
      const subAgent = await host.agent({
        meta: { parentSession: agent.agent.id, origin: 'subagent', delegationDepth: 1 },
      })
      const removeListener = host.ctx.on('tools/pre-execute', async (_exec, next) => {
        removeListener()
        await editLine(subAgent, 2, 'b')
        return next()
      })
      await editLine(agent, 10)
      await (await createBranch(host, agent)).call('undo_last_edit', {})
      expect([disk.read('a'), listEditedLines(disk.read('b'))]).toEqual([ORIGINAL, [2]])
    },
  )

  itIfSupported('skips an edit that was undone before the branch was created', async () => {
    const { agent, host, disk } = await createWorkspace({ a: ORIGINAL })
    await editLine(agent, 7)
    await editLine(agent, 10)
    await agent.runTurn((model) => model.call('undo_last_edit', {}))
    await (await createBranch(host, agent)).undo('a')
    expect(disk.read('a')).toBe(ORIGINAL)
  })

  itIfSupported('refuses an inherited anchor, and writes nothing', async () => {
    const { agent, host, disk } = await createWorkspace({ a: ORIGINAL })
    let item!: string[]
    await agent.runTurn(async (model) => {
      item = (await model.call('read', { file_path: 'a' })).createReplaceItem('line 3', 'x')
    })
    const branch = await createBranch(host, agent)
    await branch.read('a')
    expect([(await branch.edit('a', item)).code, disk.read('a')]).toEqual(['E_STALE_ANCHOR', ORIGINAL])
  })
})
