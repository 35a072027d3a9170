// The turn completes if any listener of the plugin fails, or if any optional service is missing.
import { setImmediate } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { INNER_INTERCEPTORS, INTERCEPTORS, OBSERVERS } from '../../../src/plugin/listeners.ts'
import { createNumberedLines, createTestFixture } from '../../fixture.ts'
import type { TestAgent } from '../../support/host.ts'

const LISTENERS = [OBSERVERS, INTERCEPTORS, INNER_INTERCEPTORS].flatMap((table) =>
  Object.keys(table).map((event) => [event, table] as [string, Record<string, (...args: any[]) => unknown>]),
)

/** Makes only calls that dsh's own tools accept too. */
function runTask(agent: TestAgent) {
  return agent.runTurn(async (model) => {
    for (const [name, args] of [
      ['read', { file_path: 'a' }],
      ['grep', { pattern: 'line' }],
      ['read', { file_path: 'a' }],
      ['edit', { file_path: 'a', old_string: 'line 2', new_string: 'edited' }],
      ['write', { file_path: 'b', content: 'written\n' }],
    ] as const)
      expect((await model.call(name, args)).text).not.toMatch(/^Error/)
  })
}

it('lists every listener that the plugin adds', async () => {
  const events: string[] = []
  const host = await createTestFixture().startHost({ plugin: false })
  host.ctx.on('internal/listener', (event: string) => void events.push(event), { global: true })
  await host.loadPlugin()
  expect(events.sort()).toEqual(LISTENERS.map(([event]) => event).sort())
})

describe.each([
  [
    'throws',
    (): never => {
      throw new TypeError('a bug')
    },
  ],
  [
    'rejects after the other listeners',
    async (...args: any[]) => {
      if (typeof args.at(-1) === 'function') await args.at(-1)()
      throw new TypeError('a bug')
    },
  ],
])("if the plugin's listener %s", (_, fail) => {
  it.each(LISTENERS)('on %s, the turn completes with one warning', async (event, table) => {
    const { disk, startHost, getWarnings } = createTestFixture({ a: createNumberedLines(3) })
    const host = await startHost({ search: true })
    const spy = vi.spyOn(table, event).mockImplementation(fail)
    onTestFinished(() => spy.mockRestore())
    const agent = await host.agent()
    host.ctx.emit('agent-preset/selected', agent.agent.id, 'standard')
    host.ctx.emit('commands/change')
    // Only dsh 0.1.0 dispatches this event, and only for a program's call.
    const content = [{ type: 'text', text: 'result' }]
    const logCall = { agent: agent.agent, content }
    expect(await host.ctx.waterfall('tools/code-dispatch-log', logCall, async () => content)).toBe(content)
    await runTask(agent)
    await agent.dispose()
    expect([disk.read('a'), disk.read('b')]).toEqual(['line 1\nedited\nline 3\n', 'written\n'])
    // An observer's rejection is handled after its event has returned.
    await setImmediate()
    expect(getWarnings()).toEqual([expect.stringContaining('a bug')])
  })
})

it("does not treat another plugin's error as its own failure", async () => {
  const { startHost, getWarnings } = createTestFixture({ a: 'a\n' })
  const host = await startHost()
  const agent = await host.agent()
  const removeListener = host.ctx.on('tools/execute', () => Promise.reject(new Error('their bug')))
  expect((await agent.read('a')).text).toBe('Error: their bug')
  removeListener()
  expect([(await agent.read('a')).rows.length, getWarnings()]).toEqual([1, []])
})

it.each([
  'agents',
  'agentPresets',
  'approval',
  'dshHomePath',
  'permissionPresets',
  'sandboxPolicy',
  'sessions',
  'spillStore',
  'workingDirectory',
])(
  'completes a turn with the anchored tools if the plugin cannot resolve the service %s',
  async (serviceName) => {
    const { disk, startHost, getWarnings } = createTestFixture({ a: createNumberedLines(300) })
    vi.stubEnv('DSH_HOME', disk.home)
    onTestFinished(() => void vi.unstubAllEnvs())
    const host = await startHost({ search: true, plugin: false })
    // dsh's own plugins need some of these services, so the service is hidden from this plugin only.
    const plugin = await import('../../../src/index.ts')
    await host.load({
      ...plugin,
      apply: (ctx: any) =>
        plugin.apply(
          ctx.extend({ get: (name: string) => (name === serviceName ? undefined : ctx.get(name)) }),
        ),
    })
    const agent = await host.agent()
    disk.write('a', `${createNumberedLines(3)}${createNumberedLines(300, 'line-')}`)
    await runTask(agent)
    await agent.runTurn((model) => model.call('undo_last_edit', { file_path: 'a' }))
    expect([disk.read('a').includes('edited'), disk.read('b'), getWarnings()]).toEqual([
      false,
      'written\n',
      [],
    ])
  },
)
