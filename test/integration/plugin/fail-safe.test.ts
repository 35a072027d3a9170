// If the host lacks a feature or the plugin throws, the agent retains functional tools and every guard still applies.
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { FileState } from '../../../src/hashline/state/file-state.ts'
import { ToolCallContext } from '../../../src/session/tool-call-context.ts'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead, parseHexBytes } from '../../fixture.ts'
import type { TestAgent, TestHost } from '../../support/host.ts'

const file_path = 'a.txt'
const getToolNames = async (agent: TestAgent) => (await agent.assemblePrompt()).tools.map(({ name }) => name)
const getSecretDenialReason = (exec: any) =>
  ['read', 'edit'].includes(exec.name) && exec.arguments.file_path?.endsWith('secret.txt')
    ? 'guarded'
    : undefined
const guardListener = async (exec: any, next: any) =>
  getSecretDenialReason(exec) ? { kind: 'deny', reason: 'guarded' } : next()
const FILES = { 'a.txt': 'a\n', 'secret.txt': 'a secret\n' }

async function expectToolsToWork(agent: TestAgent) {
  await agent.read(file_path)
  expect((await agent.call('edit', { file_path, old_string: 'a', new_string: 'b' })).isError).toBe(false)
  expect((await agent.call('write', { file_path, content: 'c\n' })).isError).toBe(false)
}

async function expectSecretToBeGuarded(agent: TestAgent) {
  const renameItems = [['every', 'c', 'd']]
  for (const [name, args] of [
    ['read', { file_path: 'secret.txt' }],
    ['read', { path: 'secret.txt' }],
    ['read', { arguments: { file_path: 'secret.txt' } }],
    ['read_skill', { file_path: 'secret.txt' }],
    ['edit', { path: 'secret.txt', edits: renameItems }],
    ['edit', { file_path, edits: renameItems, also_in: ['secret.txt'] }],
  ] as const) {
    const { isError, text } = await agent.call(name, args)
    expect([isError, text.includes('a secret')]).toEqual([true, false])
  }
}

/** Hides `guardReason` from the plugin but not from the host, and exposes it as `newMethodName` if that is defined. */
function hideGuardCheck({ tools }: TestHost['ctx'], newMethodName?: string) {
  const prototype = Object.getPrototypeOf(tools)
  const { guardReason } = prototype
  const isCalledByPlugin = () =>
    /src[\\/]host[\\/]compatibility/.test(new Error().stack.split('\n').slice(0, 7).join())
  Object.defineProperty(prototype, 'guardReason', {
    configurable: true,
    get: () => (isCalledByPlugin() ? undefined : guardReason),
  })
  if (newMethodName)
    prototype[newMethodName] = function (exec: unknown) {
      const reason = guardReason.call(this, exec)
      return reason && { reason }
    }
  onTestFinished(() => {
    Object.defineProperty(prototype, 'guardReason', {
      configurable: true,
      writable: true,
      value: guardReason,
    })
    if (newMethodName) delete prototype[newMethodName]
  })
}

describe('without an unofficial hook', () => {
  it('guardReason: the tools that could bypass a guard are not registered', async () => {
    const { agent, host, getWarnings } = await createWorkspace(FILES, {
      prepare: (ctx) => hideGuardCheck(ctx),
    })
    host.ctx.tools.guard(getSecretDenialReason)
    expect([await getToolNames(agent), getWarnings()]).toEqual([
      ['edit', 'read', 'write'],
      [expect.stringContaining('guards')],
    ])
    await expectToolsToWork(agent)
    await expectSecretToBeGuarded(agent)
  })

  it('guardReason, renamed to checkGuards: all tools are registered and guarded', async () => {
    const { agent, host } = await createWorkspace(FILES, {
      prepare: (ctx) => hideGuardCheck(ctx, 'checkGuards'),
    })
    host.ctx.tools.guard(getSecretDenialReason)
    expect(await getToolNames(agent)).toContain('read_skill')
    await expectToolsToWork(agent)
    await expectSecretToBeGuarded(agent)
  })

  it("internal/dispatch: a listener that precedes the plugin's still receives the path", async () => {
    const { agent, host } = await createWorkspace(FILES)
    const hooks = (host.ctx.events as any)._hooks['internal/dispatch']
    expect(hooks.splice(0).length).toBeGreaterThan(0)
    host.ctx.on('tools/pre-execute', guardListener, { prepend: true })
    await expectToolsToWork(agent)
    await expectSecretToBeGuarded(agent)
    expect((await agent.call('read', { path: file_path })).rows).toHaveLength(1)
  })

  it('writable exec.arguments: only file_path is accepted', async () => {
    const freezeArguments = (_mode: string, name: string, [exec]: any[]) =>
      void (name === 'tools/pre-execute' && Object.defineProperty(exec, 'arguments', { writable: false }))
    const { agent, host } = await createWorkspace(FILES, {
      prepare: (ctx) => ctx.on('internal/dispatch', freezeArguments, { global: true }),
    })
    host.ctx.on('tools/pre-execute', guardListener)
    await expectToolsToWork(agent)
    await expectSecretToBeGuarded(agent)
    expect((await agent.call('read', { path: file_path })).text).toContain('file_path is missing')
  })

  it('the context generation counter: no re-read is folded', async () => {
    const { agent } = await createWorkspace({ 'a.txt': `${createNumberedLines(50)}a\n` })
    const { surface } = agent.agent.session
    const isCalledByPlugin = () => /getContextGeneration/.test(new Error().stack)
    Object.defineProperty(agent.agent.session, 'surface', {
      get: () => (isCalledByPlugin() ? undefined : surface),
    })
    await agent.runTurn(async (model) => {
      for (const _ of [1, 2]) expect((await model.call('read', { file_path })).rows).toHaveLength(51)
    })
  })

  it("the configuration of dsh's read: its default limits apply", async () => {
    const { agent, host } = await createWorkspace({ 'a.txt': createNumberedLines(2500) })
    vi.spyOn(host.ctx.registry, 'values').mockReturnValue([].values())
    expect((await agent.read(file_path)).rows).toHaveLength(2000)
  })
})

describe("dsh's built-in tools are restored, with one warning,", () => {
  it('if the host lacks a required method', async () => {
    const { agent, host, getWarnings } = await createWorkspace(FILES, {
      prepare: (ctx) => void Object.assign(ctx.fs, { readBytes: undefined }),
    })
    await host.agent()
    expect([await getToolNames(agent), getWarnings()]).toEqual([
      ['edit', 'read', 'write'],
      [expect.stringContaining('fs.readBytes')],
    ])
    await expectToolsToWork(agent)
  })

  it.each([
    ['read', { file_path }, true],
    ['edit', { file_path, edits: [['append', 'x']] }, true],
    ['write', { file_path: 'new.txt', content: 'x\n' }, false],
    ['write', { file_path, content: 'a\nx\n' }, false],
    ['grep', { pattern: 'a' }, false],
  ])('if the plugin throws in %s (%#)', async (name, args, isError) => {
    const { agent, getWarnings } = await createWorkspace(FILES, { search: true })
    await agent.read(file_path)
    for (const spy of [
      vi.spyOn(FileState.prototype, 'advanceToPosition'),
      vi.spyOn(ToolCallContext.prototype, 'finalizeResult'),
    ]) {
      spy.mockImplementation(() => {
        throw new TypeError('a bug')
      })
      onTestFinished(() => spy.mockRestore())
    }
    expect((await agent.call(name, args)).isError).toBe(isError)
    expect([(await agent.read(file_path)).text, getWarnings()]).toEqual([
      expect.stringContaining('1: a'),
      [expect.stringContaining('a bug')],
    ])
    await expectToolsToWork(agent)
  })
})

describe("another plugin's veto", () => {
  const vetoes = {
    first: async () => Promise.reject(new Error('frozen')),
    'after the others': async (next: () => unknown) =>
      Promise.resolve(next()).then(() => Promise.reject(new Error('frozen'))),
  }

  it.each(Object.entries(vetoes))(
    'thrown %s refuses edit and undo, in any encoding and after a restart',
    async (_, veto) => {
      const {
        agent: firstAgent,
        host,
        disk,
        readResult,
      } = await createWorkspaceAndRead(file_path, parseHexBytes('D6D0 0A 61 0A'), { encoding: 'gbk' })
      await firstAgent.edit(file_path, readResult.createReplaceItem('a', 'b'))
      await firstAgent.dispose()
      const agent = await host.agent({ id: firstAgent.agent.id })
      const removeListener = host.ctx.on('fs/edit-intent', (_target, _exec, next) => veto(next), {
        prepend: true,
      })
      for (const toolResult of [
        await agent.edit(file_path, readResult.createReplaceItem('中', 'x')),
        await agent.undo(file_path),
      ])
        expect(toolResult.text).toMatch(/E_ACCESS.*frozen/)
      expect(disk.readBytes(file_path)).toEqual(parseHexBytes('D6D0 0A 62 0A'))
      removeListener()
      expect((await agent.undo(file_path)).isError).toBe(false)
    },
  )

  it('is requested once per file, and only for a call that will write', async () => {
    const { agent, host } = await createWorkspace({ 'a.txt': 'a\n', 'b.txt': 'a\n', 'c.txt': 'z\n' })
    const intentPaths: string[] = []
    host.ctx.on(
      'fs/edit-intent',
      (target, _exec, next) => intentPaths.push(target.displayPath.slice(-5)) && next(),
      { prepend: true },
    )
    await agent.edit(file_path, ['zzQ', 'zzQ', 'x'])
    await agent.call('edit', { file_path, edits: [['word', 'a', 'b']], also_in: ['b.txt', 'c.txt'] })
    expect(intentPaths).toEqual(['a.txt', 'b.txt'])
  })
})
