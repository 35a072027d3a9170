import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { loadSettings } from '../../../src/settings/config.ts'
import { DEFAULT_GUIDANCE, seedGuidance } from '../../../src/settings/guidance.ts'
import { createTestFixture, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'
import { hostModule, IS_CURRENT_HOST, type TestAgent } from '../../support/host.ts'

const { renderPrompt } = await hostModule<any>('dsh-system-prompt')
const getToolNames = async (agent: TestAgent) => (await agent.assemblePrompt()).tools.map(({ name }) => name)
const getPromptText = async (agent: TestAgent): Promise<string> => renderPrompt(await agent.assemblePrompt())
const getToolSectionNames = async (agent: TestAgent) =>
  (await agent.assemblePrompt()).sections.map(({ name }) => name).filter((name) => name.startsWith('tool:'))
const HOST_EDIT_GUIDANCE = IS_CURRENT_HOST ? 'Read a file before editing it' : 'old_string'
const PLUGIN_TOOL_NAMES = ['edit', 'read', 'read_skill', 'undo_last_edit', 'write']

describe('registration', () => {
  it('replaces the built-in tools and their guidance, in the same section order', async () => {
    const { agent } = await createWorkspace()
    expect(await getToolNames(agent)).toEqual(PLUGIN_TOOL_NAMES)
    expect(await getToolSectionNames(agent)).toEqual([
      'tool:read',
      'tool:write',
      'tool:edit',
      'tool:undo_last_edit',
    ])
    expect(await getPromptText(agent)).not.toContain(HOST_EDIT_GUIDANCE)
  })

  it.each([
    [
      ['edit', 'write'],
      ['read', 'read_skill'],
    ],
    [['read'], ['edit', 'undo_last_edit', 'write']],
    [['read', 'edit'], ['write']],
  ])('for an agent without %j registers only %j', async (deny, tools) => {
    const { host } = await createWorkspace()
    const agent = await host.agent({ setup: (ctx) => void ctx.tools.restrict({ deny }) })
    expect(await getToolNames(agent)).toEqual(tools)
    for (const [tool, text] of Object.entries(DEFAULT_GUIDANCE)) {
      expect((await getPromptText(agent)).includes(text)).toBe(tools.includes(tool))
    }
  })

  it('applies a tool restriction that is added and removed between steps', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n')
    const removeRestriction = agent.agent.ctx.tools.restrict({ deny: ['edit'] })
    const args = { file_path: 'a.txt', edits: [readResult.createReplaceItem('a', 'b')] }
    await agent.runTurn(async (model) => {
      expect((await model.call('edit', args)).text).toContain('unknown tool')
      removeRestriction()
      await model.call('read', { file_path: 'a.txt' })
      await model.call('edit', args)
    })
    expect(disk.read('a.txt')).toBe('b\n')
  })

  it('restores the built-in tools when unloaded, and keeps the anchors of live agents when reloaded', async () => {
    const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\n')
    await host.plugin.dispose()
    expect(await getToolNames(agent)).toEqual(['edit', 'read', 'write'])
    expect(await getPromptText(agent)).toContain(HOST_EDIT_GUIDANCE)
    await host.loadPlugin()
    await agent.edit('a.txt', readResult.createReplaceItem('a', 'b'))
    expect(disk.read('a.txt')).toBe('b\n')
  })

  it.each(['read', 'edit'])(
    'does not register its tools, and warns once, if another plugin owns %s',
    async (name) => {
      const { host, getWarnings } = await createWorkspace()
      const otherPluginTool = { ...host.ctx.tools.get(name), description: 'theirs' }
      for (const _ of [1, 2]) {
        const agent = await host.agent({ setup: (ctx) => void ctx.tools.register(otherPluginTool) })
        expect(await getToolNames(agent)).toEqual(['edit', 'read', 'write'])
        expect(await getPromptText(agent)).not.toContain('anchor')
      }
      expect(getWarnings()).toEqual([expect.stringContaining(`"${name}"`)])
    },
  )
})

describe('services that 0.1.0 lacks, with stubs on that version', () => {
  it('orders its sections by getSectionOrder', async () => {
    const { agent } = await createWorkspace(
      {},
      {
        prepare({ systemPrompt }) {
          if (!IS_CURRENT_HOST)
            Object.assign(systemPrompt, {
              getSectionOrder: (name: string) => ({ TOOL_READ: 1100, TOOL_EDIT: 1300 })[name],
            })
          for (const order of [1099, 1101, 1299, 1305, 1311])
            systemPrompt.section({ name: `tool:${order}`, order, text: 'x' })
        },
      },
    )
    expect((await getToolSectionNames(agent)).join(' ').replaceAll('tool:', '')).toBe(
      IS_CURRENT_HOST
        ? '1099 read 1101 write 1299 edit 1305 undo_last_edit 1311'
        : 'write 1099 read 1101 1299 edit 1305 undo_last_edit 1311',
    )
  })
})

describe('config.yaml', () => {
  function loadConfig(content: string | Buffer) {
    const { disk } = createTestFixture()
    disk.writePluginFile('config.yaml', content)
    const warnings: string[] = []
    return { settings: loadSettings(disk.pluginHome, (message) => warnings.push(message)), warnings }
  }

  it('is seeded with the defaults', async () => {
    const { disk } = await createWorkspace()
    const seededText = disk.read('../home/plugins/dsh-better-edit/config.yaml')
    expect(seededText).toMatch(/^# .*storeDir: central/s)
    expect(loadConfig(seededText)).toEqual(loadConfig(''))
    expect(loadConfig(seededText).settings.isValid).toBe(true)
  })

  it.each([
    'storeDir: workspace\nundo_ttl_s: -1\nfoldRereads: false\n',
    '\uFEFFstoreDir: workspace\r\nundo_ttl_s: -1\r\nfoldRereads: false',
    'storedir: Workspace\nUNDO_TTL_S: "-1"  # for ever\nfoldRereads: No\nstoreMaxAgeS:\n',
    'storeDir:\u00a0workspace\nundo_ttl_s：-1\nfoldRereads:false\n',
    Buffer.from(
      '# \xD6\xD0\xCE\xC4\nstoreDir: workspace # caf\xE9\nundo_ttl_s: -1\nfoldRereads: false\n',
      'latin1',
    ),
    Buffer.from('\uFEFFstoreDir: workspace\r\nundo_ttl_s: -1\r\nfoldRereads: FALSE\r\n', 'utf16le'),
  ])('is parsed to the same settings in any encoding and spelling (%#)', (content) => {
    expect(loadConfig(content)).toEqual({
      settings: { ...loadConfig('').settings, storeDir: 'workspace', undo_ttl_s: -1, foldRereads: false },
      warnings: [],
    })
  })

  it.each([
    ['storeDir: relative/path', /config.yaml: storeDir must be central, workspace or an absolute path/],
    ['undo_ttl_s: 7d', /undo_ttl_s must be a whole number/],
    ['undo_ttl_s: -2', /undo_ttl_s must be/],
    ['autoGitignore: [yes]', /autoGitignore must be true or false/],
    ['colour: red', /unknown key "colour". The keys are storeDir/],
    ['storeDir: "unclosed', /config.yaml: /],
  ])('warns once about %j, and applies the other keys', (line, message) => {
    expect(loadConfig(`${line}\nfoldRereads: false\n`)).toEqual({
      settings: { ...loadConfig('').settings, foldRereads: false, isValid: false },
      warnings: [expect.stringMatching(message)],
    })
  })
})

describe('guidance', () => {
  async function startWithGuidance(content: string | Buffer, file = 'standard/edit.md', preset?: string) {
    const fixture = createTestFixture()
    fixture.disk.writePluginFile(file, content)
    const host = await fixture.startHost({
      prepare: (ctx) => preset && ctx.provide('agentPresets', { composedPreset: () => preset }),
    })
    await host.agent()
    return { ...fixture, agent: await host.agent() }
  }

  it('is passed to the model without template expansion', async () => {
    const text = 'Write style={{a: 1}} and {{cwd}}.'
    expect(await getPromptText((await startWithGuidance(text)).agent)).toContain(text)
  })

  it.each([
    ['ptc', 'ptc/edit.md', true],
    ['code', 'standard/edit.md', false],
    ['mine', 'mine/edit.md', true],
    ['mine', 'standard/edit.md', true],
  ])('with the preset %s and the file %s, is used: %s', async (preset, file, isUsed) => {
    expect(
      (await getPromptText((await startWithGuidance('Custom.', file, preset)).agent)).includes('Custom.'),
    ).toBe(isUsed)
  })

  it('can set its section order in front matter', async () => {
    const { agent } = await startWithGuidance('\uFEFF---\r\nOrder: 5\r\n---\r\nFirst.\r\n')
    expect((await getToolSectionNames(agent))[0]).toBe('tool:edit')
    expect(await getPromptText(agent)).toContain('\n\nFirst.\n\n')
  })

  it.each(['---\n', '---\n---\n'])('is disabled by %j', async (content) => {
    const { agent, getWarnings } = await startWithGuidance(content)
    expect(await getPromptText(agent)).not.toMatch(/old_string|Use edit|---/)
    expect(getWarnings()).toEqual([])
  })

  it.each([
    '---\norder: 1\nText',
    '---\norder: soon\n---\nText',
    '---\n: [\n---\nText',
    Buffer.of(0xe9, 0x0a),
  ])('falls back to the default, with one warning, for %j', async (content) => {
    const { agent, disk, getWarnings } = await startWithGuidance(content)
    expect(await getPromptText(agent)).toContain(DEFAULT_GUIDANCE.edit)
    expect(getWarnings()).toEqual([expect.stringContaining('edit.md')])
    expect(disk.readBytes('../home/plugins/dsh-better-edit/standard/edit.md')).toEqual(Buffer.from(content))
  })

  it('is updated on upgrade unless the user changed it, and is seeded again if empty or deleted', () => {
    const { disk } = createTestFixture()
    const readPluginFile = (name: string) => disk.read(`../home/plugins/dsh-better-edit/${name}`)
    seedGuidance(disk.pluginHome, { read: 'Old.', edit: 'Old.', undo_last_edit: 'Old.' })
    disk.writePluginFile('ptc/read.md', 'Mine.')
    disk.writePluginFile('code/read.md', ' \n')
    disk.writePluginFile('cordis/read.md', '\uFEFFOld.\r\n')
    rmSync(join(disk.pluginHome, 'minimal'), { recursive: true })
    seedGuidance(disk.pluginHome)
    expect(readPluginFile('ptc/read.md')).toBe('Mine.')
    for (const preset of ['standard', 'code', 'cordis', 'minimal'])
      expect(readPluginFile(`${preset}/read.md`)).toBe(`${DEFAULT_GUIDANCE.read}\n`)
  })
})

it.each(['config.yaml', 'standard/read.md', '.seeded.json', 'runtime', '.'])(
  'starts an agent if %s is corrupt or has the wrong file type',
  async (name) => {
    const { disk, startHost } = createTestFixture({ 'a.txt': 'a\n' })
    if (name.includes('.', 1)) mkdirSync(join(disk.pluginHome, name), { recursive: true })
    else disk.writePluginFile(name, Buffer.of(0, 1, 2))
    expect((await (await (await startHost()).agent()).read('a.txt')).rows).toHaveLength(1)
  },
)
