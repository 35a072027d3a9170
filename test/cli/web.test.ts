import { expect, it, onTestFinished } from 'vitest'
import { Cli, PTC_ENV } from '../support/cli.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import { skipUnlessSupported } from '../support/platform.ts'
import { WebServer } from '../support/web-server.ts'
import { createTempWorkspace } from './fixture.ts'

async function installInWebProfile() {
  skipUnlessSupported('junctions')
  const disk = createTempWorkspace({ 'a.txt': 'a\nb\n' })
  await new Cli(disk, 'web').addPlugin()
  const startWeb = async () => {
    const web = await WebServer.start(disk)
    onTestFinished(() => web.stop())
    const createSession = async (agentPreset: string) =>
      (await web.call<{ sessionId: string }>('session.create', { cwd: disk.workspace, agentPreset }))
        .sessionId
    return { web, create: createSession }
  }
  return { disk, start: startWeb }
}

it('registers tools and guidance per preset, also after a preset switch', async () => {
  const { disk, start: startWeb } = await installInWebProfile()
  disk.writePluginFile('cordis/edit.md', 'Guidance for cordis.')
  const { web, create: createSession } = await startWeb()
  const getFirstRequest = async (preset: string, switchTo?: string) => {
    const sessionId = await createSession(preset)
    if (switchTo) await web.call('agentPreset.select', { sessionId, agentPreset: switchTo })
    const { tools, messages } = await web.prompt(sessionId)
    return { tools: tools?.map((tool) => tool.function.name) ?? [], system: messages[0]?.content }
  }

  const minimalPresetRequest = await getFirstRequest('minimal')
  expect(minimalPresetRequest.tools.filter((name) => /^(read|edit|undo)/.test(name))).toEqual(
    IS_CURRENT_HOST ? ['read_image'] : [],
  )
  expect(await getFirstRequest('standard', 'minimal')).toEqual(minimalPresetRequest)
  expect((await getFirstRequest('minimal', 'standard')).tools).toContain('undo_last_edit')
  expect((await getFirstRequest('standard', 'cordis')).system).toContain('Guidance for cordis.')
  expect((await getFirstRequest(PTC_ENV.DSH_TOOLS_MODE)).system).toContain('undo_last_edit')
})

it('keeps anchors and undo in a resumed session, and issues separate anchors to a fork', async () => {
  const { disk, start: startWeb } = await installInWebProfile()
  const file_path = 'a.txt'
  let readResult: ParsedToolResult
  const firstProcess = await startWeb()
  const sessionId = await firstProcess.create('standard')
  await firstProcess.web.prompt(sessionId, async (model) => {
    readResult = await model.call('read', { file_path })
    await model.call('edit', { file_path, edits: [readResult.createReplaceItem('a', 'A')] })
  })
  await firstProcess.web.stop()

  const { web } = await startWeb()
  await web.prompt(sessionId, async (model) => {
    await model.call('edit', { file_path, edits: [readResult.createReplaceItem('b', 'B')] })
    expect(disk.read('a.txt')).toBe('A\nB\n')
    await model.step(['undo_last_edit', { file_path }], ['undo_last_edit', { file_path }])
  })
  expect(disk.read('a.txt')).toBe('a\nb\n')

  const fork = await web.call<{ sessionId: string }>('session.fork', { sessionId })
  await web.prompt(fork.sessionId, async (model) => {
    const refusal = await model.call('edit', {
      file_path,
      edits: [readResult.createReplaceItem('b', 'fork')],
    })
    await model.call('edit', { file_path, edits: [refusal.createReplaceItem('b', 'fork')] })
  })
  expect(disk.read('a.txt')).toBe('a\nfork\n')
})
