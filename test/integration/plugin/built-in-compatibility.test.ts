import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  createDirectoryOutsideSandbox,
  createTestFixture,
  createWorkspace,
  createWorkspaceAndRead,
} from '../../fixture.ts'
import type { TestHost } from '../../support/host.ts'

describe('old_string calls', () => {
  async function createEditComparison() {
    const { disk, startHost } = createTestFixture()
    const agents = [await (await startHost()).agent(), await (await startHost({ plugin: false })).agent()]
    let fileCount = 0
    return async (content: string, args: object) => {
      const results = []
      for (const agent of agents) {
        const file_path = `${fileCount++}.txt`
        disk.write(file_path, content)
        await agent.read(file_path)
        await agent.call('edit', { file_path, ...args })
        results.push(disk.read(file_path))
      }
      return results
    }
  }

  it('produce the same files as the built-in edit', async () => {
    const runBothEdits = await createEditComparison()
    const createTextArbitrary = (maxLength: number) =>
      fc.string({ unit: fc.constantFrom('a', 'a', 'b', '\n', '\n', ' ', '$&', '中'), maxLength })
    let changedCount = 0
    const property = fc.asyncProperty(
      fc.tuple(
        createTextArbitrary(12),
        fc.nat(12),
        fc.nat(5),
        createTextArbitrary(4),
        fc.boolean(),
        fc.boolean(),
        fc.boolean(),
      ),
      async ([source, from, length, new_string, replace_all, isCrlf, sendsCrlf]) => {
        const convertLineEndings = (text: string, useCrlf: boolean) =>
          useCrlf ? text.replaceAll('\n', '\r\n') : text
        const content = convertLineEndings(source, isCrlf)
        const oldText = source.slice(from % (source.length || 1)).slice(0, length + 1)
        const [pluginText, builtInText] = await runBothEdits(content, {
          old_string: convertLineEndings(oldText, sendsCrlf),
          new_string,
          replace_all,
        })
        expect(pluginText).toBe(builtInText)
        if (pluginText !== content) changedCount++
      },
    )
    await fc.assert(property, { seed: 8, numRuns: 400 })
    expect(changedCount).toBeGreaterThan(200)
  })

  it.each([
    ['\uFEFFa\nb\n', '\uFEFFa\nB\n', 'a\nB\n'],
    ['a\r\nb\nc\r\n', 'a\r\nB\nc\r\n', 'a\r\nB\r\nc\r\n'],
  ])('differ from the built-in edit where it corrupts %j', async (content, ...expected) => {
    expect(await (await createEditComparison())(content, { old_string: 'b', new_string: 'B' })).toEqual(
      expected,
    )
  })

  it('return anchors for an ambiguous match, and can be undone', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', 'x\ny\nx\n')
    const refusal = await agent.call('edit', { file_path: 'a.txt', old_string: 'x', new_string: 'z' })
    expect(refusal.text).toContain('matched 2 times')
    await agent.edit('a.txt', refusal.createReplaceItem('x', 'z', 2))
    await agent.call('edit', { file_path: 'a.txt', old_string: 'x\ny', new_string: 'w' })
    await agent.undo('a.txt')
    expect(disk.read('a.txt')).toBe('x\ny\nz\n')
  })

  it('return the most similar rows for a mistyped old_string', async () => {
    const { agent, disk } = await createWorkspaceAndRead('a.txt', 'top\nif (a) {\n\tgo(there)\n}\nend\n')
    const refusal = await agent.call('edit', {
      file_path: 'a.txt',
      old_string: 'if (a) {\n  go(there)\n}',
      new_string: 'x',
    })
    await agent.edit('a.txt', [refusal.anchors[0], refusal.anchors.at(-1), 'x'])
    expect(disk.read('a.txt')).toBe('top\nx\nend\n')
  })

  it('succeed on a file that was read before the plugin loaded', async () => {
    const { agent, host, disk } = await createWorkspace({ 'a.txt': 'a\n' }, { plugin: false })
    await agent.read('a.txt')
    await host.loadPlugin()
    expect(
      (await agent.call('edit', { file_path: 'a.txt', old_string: 'a', new_string: 'b' })).rows,
    ).toHaveLength(1)
    expect(disk.read('a.txt')).toBe('b\n')
  })
})

describe('the sandbox', () => {
  const escalationArgs = { sandbox_permissions: 'danger-full-access', justification: 'It is outside.' }

  async function prepareExternalEdit(approvalDecision?: string) {
    const fixture = await createWorkspace()
    const approvalRequests: string[] = []
    if (approvalDecision) await fixture.host.load('dsh-user-approval', { policy: 'ask' })
    fixture.host.ctx.on('approval/request', async ({ toolName, reason }) => {
      approvalRequests.push(`${toolName}: ${reason}`)
      return approvalDecision as never
    })
    const file_path = join(createDirectoryOutsideSandbox(), 'a.txt')
    writeFileSync(file_path, 'a\n')
    const edits = [(await fixture.agent.read(file_path)).createReplaceItem('a', 'b')]
    return {
      ...fixture,
      approvalRequests,
      file_path,
      edits,
      readContent: () => readFileSync(file_path, 'utf8'),
    }
  }

  it("denies edit and undo with the host's message, and applies an approved retry", async () => {
    const { agent, approvalRequests, file_path, edits, readContent, startHost } =
      await prepareExternalEdit('allowed-once')
    const builtInAgent = await (await startHost({ plugin: false })).agent()
    await builtInAgent.read(file_path)
    const denial = (
      await builtInAgent.call('edit', { file_path, old_string: 'a', new_string: 'b' })
    ).text.slice('Error: '.length)

    await agent.runTurn(async (model) => {
      expect((await model.call('edit', { file_path, edits })).text).toContain(denial)
      await model.call('edit', { file_path, edits, ...escalationArgs })
      expect(readContent()).toBe('b\n')
      expect((await model.call('undo_last_edit', { file_path })).text).toContain(denial)
      await model.call('undo_last_edit', { file_path, ...escalationArgs })
    })
    expect(readContent()).toBe('a\n')
    expect(approvalRequests).toEqual(
      ['edit', 'undo_last_edit'].map((name) =>
        expect.stringMatching(
          `^${name}: escalate sandbox to danger-full-access: It is outside.\n.*a.txt[^]*\n-[ab]\n\\+[ab]$`,
        ),
      ),
    )
  })

  it.each([
    ['rejected', escalationArgs, 'E_ACCESS'],
    [undefined, escalationArgs, 'E_ACCESS'],
    ['allowed-once', { ...escalationArgs, justification: ' ' }, 'E_BAD_PAYLOAD'],
    ['allowed-once', { ...escalationArgs, sandbox_permissions: 'root' }, 'E_BAD_PAYLOAD'],
  ])('writes nothing when the approval decision is %s to %j', async (approvalDecision, extraArgs, code) => {
    const { agent, file_path, edits, readContent } = await prepareExternalEdit(approvalDecision)
    await agent.runTurn(async (model) =>
      expect((await model.call('edit', { file_path, edits, ...extraArgs })).code).toBe(code),
    )
    expect(readContent()).toBe('a\n')
  })

  it('verifies the call before it requests approval', async () => {
    const { agent, approvalRequests, file_path } = await prepareExternalEdit('allowed-once')
    await agent.runTurn(async (model) =>
      expect(
        (await model.call('edit', { file_path, edits: [['zzQ', 'zzQ', 'x']], ...escalationArgs })).code,
      ).toBe('E_STALE_ANCHOR'),
    )
    expect(approvalRequests).toEqual([])
  })

  it.each([
    ['a\nz\n', undefined, 'b\nz\n'],
    ['a\naa\n', 'E_STALE_RANGE', 'a\naa\n'],
  ])(
    'writes only the approved diff if the file becomes %j during approval',
    async (externalText, code, result) => {
      const { agent, host, file_path, readContent } = await prepareExternalEdit('allowed-once')
      host.ctx.on(
        'approval/request',
        (_request, next) => {
          writeFileSync(file_path, externalText)
          return next()
        },
        { prepend: true },
      )
      await agent.runTurn(async (model) =>
        expect(
          (await model.call('edit', { file_path, edits: [['every', 'a', 'b']], ...escalationArgs })).code,
        ).toBe(code),
      )
      expect(readContent()).toBe(result)
    },
  )

  it("uses the session's own sandbox mode and working directory", async () => {
    const { host } = await createWorkspace({}, { mode: 'read-only' })
    const cwd = createDirectoryOutsideSandbox()
    writeFileSync(join(cwd, 'a.txt'), 'a\n')
    const agent = await host.agent({ meta: { cwd } })
    const item = (await agent.read('a.txt')).createReplaceItem('a', 'b')
    expect((await agent.edit('a.txt', item)).code).toBe('E_ACCESS')
    agent.agent.session.append('sandbox/mode', { mode: 'workspace-write' })
    expect((await agent.edit('a.txt', item)).isError).toBe(false)
  })
})

describe("users' guards", () => {
  const getDenialReason = (exec: any) =>
    ['read', 'edit'].includes(exec.name) && exec.arguments.file_path?.endsWith('a.txt')
      ? 'guarded'
      : undefined
  const guardListener = async (exec: any, next: any) =>
    getDenialReason(exec) ? { kind: 'deny', reason: 'guarded' } : next()

  it.each<[string, (host: TestHost, agent: any) => unknown]>([
    ['a listener', ({ ctx }) => ctx.on('tools/pre-execute', guardListener)],
    [
      'a listener that precedes the plugin listener',
      ({ ctx }) => ctx.on('tools/pre-execute', guardListener, { prepend: true }),
    ],
    ["a listener on the agent's layer", (_, agent) => agent.ctx.on('tools/pre-execute', guardListener)],
    ['tools.guard', ({ ctx }) => ctx.tools.guard(getDenialReason)],
  ])('apply to every path alias, and to read_skill and undo_last_edit: %s', async (_, installGuard) => {
    const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\n')
    await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))
    installGuard(host, agent.agent)
    const edits = [readResult.createReplaceItem('b', 'B')]
    for (const [name, args] of [
      ['read', { path: 'a.txt' }],
      ['read', { file_path: ' ', path: 'a.txt' }],
      ['read_skill', { path: 'a.txt' }],
      ['edit', { path: 'a.txt', edits }],
      ['edit', { file_path: null, edits }],
      ['edit', { edits: JSON.stringify(edits) }],
      ['undo_last_edit', { path: 'a.txt' }],
    ] as const) {
      expect((await agent.call(name, args)).text).toMatch(
        // These two tools evaluate the guards during the call, under the name of the built-in tool.
        ['read_skill', 'undo_last_edit'].includes(name)
          ? /^Error: \[E_ACCESS\] .*a.txt[.:] guarded\. /
          : /^Error: guarded$/,
      )
    }
    expect(disk.read('a.txt')).toBe('A\nb\n')
    expect((await agent.call('read_skill', { path: 'other.txt' })).code).toBe('E_NOT_FOUND')
  })

  it('that require approval for edit also require it for undo', async () => {
    const { agent, host, readResult } = await createWorkspaceAndRead('a.txt', 'a\n')
    await agent.edit('a.txt', readResult.createReplaceItem('a', 'A'))
    host.ctx.on('tools/pre-execute', async (exec, next) => (exec.name === 'edit' ? { kind: 'ask' } : next()))
    expect((await agent.undo('a.txt')).text).toContain('needs approval to edit a.txt')
  })
})

describe('cards', () => {
  it('have line numbers, and report the changed file under every path alias', async () => {
    const { agent, host, disk, readResult } = await createWorkspaceAndRead('a.ts', 'a\nb\n')
    const getTool = (name: string) => host.ctx.tools.get(name, agent.agent)
    expect(getTool('read').presentResult({}, readResult.result)).toMatchObject({
      card: 'read',
      lang: 'ts',
      lines: [
        { number: 1, text: 'a' },
        { number: 2, text: 'b' },
      ],
    })

    const edits = [readResult.createReplaceItem('b', 'x\ny')]
    expect(getTool('edit').presentResult({}, (await agent.edit('a.ts', ...edits)).result)).toMatchObject({
      card: 'diff',
      diffs: [{ path: 'a.ts', oldText: 'b', newText: 'x\ny' }],
    })
    const presentCall = (name: string, args: object) => getTool(name).presentCall(args)
    expect(presentCall('edit', { path: 'a.ts' })).toMatchObject({
      kind: 'edit',
      locations: [{ path: 'a.ts' }],
    })
    expect(presentCall('edit', { edits })).toMatchObject({
      kind: 'edit',
      locations: [{ path: disk.getPath('a.ts') }],
    })
    expect(presentCall('undo_last_edit', { file_path: 'a.ts' })).toMatchObject({
      kind: 'edit',
      locations: [{ path: 'a.ts' }],
    })
  })
})
