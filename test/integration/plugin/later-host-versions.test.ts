// Changes in versions of dsh that cannot be installed, each simulated by a stub on the current version.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createTestFixture, parseHexBytes } from '../../fixture.ts'
import { getStandInPath, type StandInPlugin } from '../../hosts/stand-ins/index.ts'
import { type HostOptions, IS_CURRENT_HOST } from '../../support/host.ts'
import type { FileContents } from '../../support/temp-workspace.ts'

async function startWithStub(
  name: StandInPlugin,
  files: FileContents,
  options: Partial<HostOptions> = {},
  config = {},
) {
  const fixture = createTestFixture(files)
  const host = await fixture.startHost({ search: true, ...options })
  await host.load(await import(getStandInPath(name)), config)
  return { ...fixture, host, agent: await host.agent() }
}

describe.runIf(IS_CURRENT_HOST)('the stub', () => {
  it('prompt-without-tools: turns complete, and grep has its added arguments', async () => {
    const { agent, getWarnings } = await startWithStub('prompt-without-tools', {
      'a.txt': createNumberedLines(3),
    })
    const { tools } = await agent.assemblePrompt()
    expect(tools.find(({ name }) => name === 'grep').parameters.properties).toHaveProperty('context')
    await agent.runTurn(async (model) => {
      expect((await model.call('grep', { pattern: '2', context: 1 })).rows).toHaveLength(3)
    })
    expect(getWarnings()).toEqual([])
  })

  it('check-guards: a guard protects a file in also_in', async () => {
    const { agent, host, disk } = await startWithStub('check-guards', { a: 'x\n', b: 'x\n' })
    expect(host.plugin.ctx.tools.guardReason).toBeUndefined()
    const removeGuard = host.ctx.tools.guard((exec: any) =>
      exec.arguments.file_path === 'b' ? 'guarded' : undefined,
    )
    const args = { file_path: 'a', also_in: ['b'], edits: [['word', 'x', 'y']] }
    expect((await agent.call('edit', args)).text).toContain('to b. guarded')
    removeGuard()
    await agent.call('edit', args)
    expect([disk.read('a'), disk.read('b')]).toEqual(['y\n', 'y\n'])
  })

  it("write-bytes: another encoding is saved through the host's method", async () => {
    const { agent, host, disk } = await startWithStub('write-bytes', { a: parseHexBytes('D6D0 0A') })
    const writtenPaths: string[] = []
    host.ctx.on('stand-in/write-bytes', (path: string) => writtenPaths.push(path))
    await agent.edit('a', (await agent.read('a', { encoding: 'gbk' })).createReplaceItem('中', '文'))
    expect([disk.readBytes('a'), writtenPaths]).toEqual([parseHexBytes('CEC4 0A'), [disk.getPath('a')]])
  })

  it('apply-patch: the prompt does not prefer it', async () => {
    const countAdvice = async (plugin: boolean) => {
      const { agent } = await startWithStub('apply-patch', {}, { plugin })
      return JSON.stringify(await agent.assemblePrompt()).split('Prefer apply_patch').length - 1
    }
    expect([await countAdvice(false), await countAdvice(true)]).toEqual([2, 0])
  })

  it('apply-patch: undo is refused instead of skipping its change', async () => {
    const { agent, disk } = await startWithStub('apply-patch', { a: createNumberedLines(10), b: 'b\n' })
    await agent.runTurn(async (model) => {
      await model.call('edit', { file_path: 'a', edits: [['every', 'line 10', 'edited']] })
      await model.call('edit', { file_path: 'b', edits: [['append', 'c']] })
      const input = '*** Begin Patch\n*** Update File: a\n@@\n-line 2\n+patched\n*** End Patch'
      await model.call('apply_patch', { input })
      for (const args of [{}, { file_path: 'a' }])
        expect((await model.call('undo_last_edit', args)).text).toMatch(/E_UNDO_UNAVAILABLE.*apply_patch/)
      await model.call('undo_last_edit', { file_path: 'b' })
    })
    expect(disk.read('a')).toMatch(/patched.*edited/s)
    expect(disk.read('b')).toBe('b\n')
  })

  it("ptc-hidden-tools: the tools are installed, and a sub-call has its own tool's definition", async () => {
    const { agent, host, disk } = await startWithStub('ptc-hidden-tools', { a: 'a\n' }, { code: true })
    const mismatches: string[] = []
    host.ctx.tools.guard(
      (exec: any) => void (exec.definition.name !== exec.name && mismatches.push(exec.name)),
    )
    const code = `
      await tools.edit({ file_path: 'a', edits: [['append', 'b']] })
      await tools.edit({ file_path: 'a', edits: [['append', 'c']] })
      await tools.undo_last_edit({})`
    await agent.runTurn((model) => model.call('run_code', { code, description: 'Edit' }))
    expect([disk.read('a'), mismatches]).toEqual(['a\nb\n', []])
  })

  it('ptc-hidden-tools without the private lookup: one warning reports why the tools are missing', async () => {
    const { getWarnings } = await startWithStub(
      'ptc-hidden-tools',
      {},
      { code: true },
      { withoutRegistered: true },
    )
    expect(getWarnings()).toEqual([expect.stringContaining('hides its tools')])
  })
})
