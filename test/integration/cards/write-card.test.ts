// The card and the approval request of a `write`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { createDirectoryOutsideSandbox, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'

const ESCALATION = { sandbox_permissions: 'danger-full-access', justification: 'It is outside.' }

describe('the card', () => {
  it.for([
    ['a\nb', { content: 'a\nb\n' }, '\\ final newline added'],
    ['a\nb\n', { content: 'a\r\nb\r\n' }, '\\ 2 line endings changed from LF to CRLF'],
    ['a\nb\n', { content: '\uFEFFa\nb\n' }, '\\ BOM added'],
    ['汉\n', { content: '汉\n', encoding: 'gbk' }, '\\ encoding changed from utf8 to gbk'],
  ] as const)('reports the new format of %j after %j, and its undo', async ([content, args, diff]) => {
    const { agent } = await createWorkspaceAndRead('a.txt', content)
    const { result } = await agent.call('write', { file_path: 'a.txt', ...args })
    expect(result.meta.files).toEqual([{ path: 'a.txt', added: 0, removed: 0, moved: 0, diff }])
    expect((await agent.undo('a.txt')).result.meta.files).toMatchObject([
      { added: 0, removed: 0, diff: expect.stringMatching(/^\\ .*(removed|to LF|to utf8)$/) },
    ])
  })

  it('reports an empty new file', async () => {
    const { agent } = await createWorkspace()
    const { result } = await agent.call('write', { file_path: 'a.txt', content: '' })
    expect(result.meta.files).toMatchObject([{ path: 'a.txt', diff: '\\ new file' }])
  })
})

it('gives a program the syntax note', async () => {
  const { agent } = await createWorkspace({}, { code: true })
  const code = `return tools.write({ file_path: 'a.ts', content: 'function run() {\\n' })`
  expect((await agent.call('run_code', { code, description: 'Write it' })).text).toContain(
    'Note: syntax error near line 1',
  )
})

describe('the approval request', () => {
  async function prepareApproval(decide: (path: string) => string = () => 'allowed-once') {
    const { host, agent } = await createWorkspace()
    const file_path = join(createDirectoryOutsideSandbox(), 'a.txt')
    const reasons: string[] = []
    await host.load('dsh-user-approval', { policy: 'ask' })
    host.ctx.on('approval/request', async ({ reason }) => {
      reasons.push(reason)
      return decide(file_path)
    })
    async function writeFile(content: string, path = file_path) {
      let code: string | undefined
      await agent.runTurn(async (model) => {
        code = (await model.call('write', { file_path: path, content, ...ESCALATION })).code
      })
      return code
    }
    return { agent, file_path, reasons, writeFile }
  }

  it('has the path and the diff, and the approved write can be undone', async () => {
    const { agent, file_path, reasons, writeFile } = await prepareApproval()
    writeFileSync(file_path, 'a\nb\n')
    await agent.read(file_path)
    await writeFile('a\nc\n')
    expect(reasons[0]?.split('\n').slice(2)).toEqual([
      `=== ${JSON.stringify(file_path)} (+1 -1)`,
      '@@ -1 +1 @@',
      ' a',
      '-b',
      '+c',
    ])
    expect(readFileSync(file_path, 'utf8')).toBe('a\nc\n')
    await agent.runTurn((model) => model.call('undo_last_edit', { file_path, ...ESCALATION }))
    expect(readFileSync(file_path, 'utf8')).toBe('a\nb\n')
  })

  it('has the content of a new file in a new directory', async () => {
    const { file_path, reasons, writeFile } = await prepareApproval()
    const path = join(file_path, '../new/b.txt')
    await writeFile('b\n', path)
    expect(reasons).toEqual([expect.stringMatching(/\(\+1 -0\)\n\\ new file\n@@ .*\n\+b$/)])
    expect(readFileSync(path, 'utf8')).toBe('b\n')
  })

  it('creates nothing once rejected', async () => {
    const { file_path, writeFile } = await prepareApproval(() => 'rejected')
    expect(await writeFile('a\n')).toBe('E_ACCESS')
    expect(existsSync(file_path)).toBe(false)
  })

  it('is not made for a file that was not read', async () => {
    const { file_path, reasons, writeFile } = await prepareApproval()
    writeFileSync(file_path, 'a\n')
    expect(await writeFile('b\n')).toBeDefined()
    expect([reasons, readFileSync(file_path, 'utf8')]).toEqual([[], 'a\n'])
  })

  it('does not cover a file that changed while the user decided', async () => {
    const { agent, file_path, writeFile } = await prepareApproval((path) => {
      writeFileSync(path, 'a\ntheirs\n')
      return 'allowed-once'
    })
    writeFileSync(file_path, 'a\n')
    await agent.read(file_path)
    expect(await writeFile('b\n')).toBe('E_STALE_RANGE')
    expect(readFileSync(file_path, 'utf8')).toBe('a\ntheirs\n')
  })
})
