// Guards, hooks, and review and rewind plugins observe each changed file as an `edit` of that file.
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { createDirectoryOutsideSandbox, createWorkspace, parseHexBytes } from '../../fixture.ts'
import { IS_CURRENT_HOST, type TestAgent, type TestHost } from '../../support/host.ts'

const FILES = { a: '\uFEFFold a\r\nrest\r\n', b: 'old b\nmoved', 'sub/c': 'old c\n', d: 'no match\n' }
const RENAME_ARGS = { file_path: 'a', also_in: ['b', 'sub/c', 'd'], edits: [['word', 'old', 'new']] }

const runProgram = (agent: TestAgent, code: string) =>
  agent.runTurn(async (model) => {
    expect((await model.call('run_code', { code, description: 'Run' })).isError).toBe(false)
  })

/** Saves the first `before` of each path, as review plugins do. */
function addReviewPlugin({ ctx }: TestHost, savedTexts: Map<string, string>) {
  ctx.on('tools/result', (exec, result) => {
    const { path, before, after } = (result.value ?? {}) as any
    if (!['edit', 'write'].includes(exec.name) || typeof before !== 'string') return
    if (readFileSync(path, 'utf8') === after && !savedTexts.has(path)) savedTexts.set(path, before)
  })
}

/** Saves each `file_path` before its first call runs, as rewind plugins do. */
function addRewindPlugin({ ctx }: TestHost, savedTexts: Map<string, string>) {
  ctx.on('tools/execute', (exec: any, next) => {
    if (!['edit', 'write'].includes(exec.name)) return next()
    const path = resolve(exec.agent.session.header.cwd, exec.arguments.file_path)
    if (!savedTexts.has(path)) savedTexts.set(path, readFileSync(path, 'utf8'))
    return next()
  })
}

function recordApprovals(host: TestHost, approvalDecision = 'allowed-once') {
  const requests: any[] = []
  host.ctx.on('approval/request', async (request) => {
    requests.push(request)
    return approvalDecision as never
  })
  return requests
}

describe.each([
  ['review', addReviewPlugin],
  ['rewind', addRewindPlugin],
])('a %s plugin restores every file', (_, addPlugin) => {
  async function assertRestorable(
    fixture: Awaited<ReturnType<typeof createWorkspace>>,
    applyChange: () => Promise<unknown>,
  ) {
    const readAllFiles = () => Object.keys(FILES).map((name) => fixture.disk.read(name))
    const savedTexts = new Map<string, string>()
    const originalTexts = readAllFiles()
    addPlugin(fixture.host, savedTexts)
    await applyChange()
    expect(readAllFiles()).not.toEqual(originalTexts)
    for (const [path, text] of savedTexts) writeFileSync(path, text)
    expect(readAllFiles()).toEqual(originalTexts)
  }

  it('after a rename', async () => {
    const fixture = await createWorkspace(FILES)
    await assertRestorable(fixture, () => fixture.agent.call('edit', RENAME_ARGS))
  })

  it('after a move between files without file_path', async () => {
    const fixture = await createWorkspace(FILES)
    const movedAnchor = (await fixture.agent.read('b')).anchor('moved')
    const edits = [
      ['move', movedAnchor, movedAnchor, 'after', (await fixture.agent.read('a')).anchor('rest')],
    ]
    await assertRestorable(fixture, () => fixture.agent.call('edit', { edits }))
  })

  it('after an undo', async () => {
    const fixture = await createWorkspace(FILES)
    await fixture.agent.call('edit', RENAME_ARGS)
    await assertRestorable(fixture, () => fixture.agent.call('undo_last_edit', {}))
  })

  it('after a rename in code mode', async () => {
    const fixture = await createWorkspace(FILES, { code: true })
    await assertRestorable(fixture, () =>
      runProgram(fixture.agent, `await tools.edit(${JSON.stringify(RENAME_ARGS)})`),
    )
  })
})

describe('a sub-call', () => {
  it('has its own callId and token at every stage, and all start before any file is written', async () => {
    const { agent, host, disk } = await createWorkspace(FILES)
    const stages = new Map<object, string[]>()
    const recordStage = (exec: any, stage: string) => {
      if (exec.name === 'edit') stages.set(exec, [...(stages.get(exec) ?? []), stage])
    }
    for (const stage of ['pre-execute', 'execute', 'post-execute', 'result'])
      host.ctx.on(`tools/${stage}` as any, (exec: any, ...remainingArgs: any[]) => {
        recordStage(exec, stage === 'execute' && disk.read('a') !== FILES.a ? 'too late' : stage)
        return stage === 'result' ? undefined : remainingArgs.at(-1)()
      })
    host.ctx.on(
      'fs/edit-intent',
      (_target, actor, next) => {
        recordStage(actor, 'intent')
        return next()
      },
      {
        prepend: true,
      },
    )
    await agent.call('edit', RENAME_ARGS)

    const calls = [...stages.keys()] as any[]
    expect(calls.map((exec) => exec.arguments.file_path)).toEqual(['a', 'b', 'sub/c'])
    expect(new Set(calls.flatMap(({ callId, token }) => [callId, token])).size).toBe(6)
    expect(calls.map(({ parent }) => parent)).toEqual([undefined, calls[0].token, calls[0].token])
    expect([...stages.values()]).toEqual(
      Array(3).fill(['pre-execute', 'execute', 'intent', 'post-execute', 'result']),
    )
  })

  it.each<[string, (exec: any, next: any) => unknown]>([
    ['tools/pre-execute', () => ({ kind: 'deny', reason: 'No.' })],
    ['tools/execute', () => ({ isError: true, error: { message: 'No.' }, content: [] })],
    ['tools/execute', () => Promise.reject(new Error('No.'))],
  ])('that is refused in %s leaves every file unchanged (%#)', async (event, refuse) => {
    const { agent, host, disk } = await createWorkspace(FILES)
    host.ctx.on(event as any, async (exec: any, next: any) =>
      exec.name === 'edit' && exec.arguments.file_path === 'sub/c' ? refuse(exec, next) : next(),
    )
    expect((await agent.call('edit', RENAME_ARGS)).text).toMatch(/E_ACCESS.*to sub\/c\..*No\./)
    expect(Object.keys(FILES).map((name) => disk.read(name))).toEqual(Object.values(FILES))
  })

  it("forwards a post-execute hook's feedback on a written file to the model", async () => {
    const { agent, host } = await createWorkspace(FILES)
    host.ctx.on('tools/post-execute', async (exec: any, _result, next) =>
      exec.arguments.file_path === 'b'
        ? { kind: 'block', feedback: [{ type: 'text', text: 'lint failed' }] }
        : next(),
    )
    expect((await agent.call('edit', RENAME_ARGS)).text).toMatch(
      /^Edited 3 files.*\nb was written.*lint failed$/s,
    )
  })

  it('omits before and after for a file that is not UTF-8', async () => {
    const { agent, host, disk } = await createWorkspace({ a: 'old\n', b: parseHexBytes('D6D0 20 6F6C64 0A') })
    await agent.read('b', { encoding: 'gbk' })
    const values: unknown[] = []
    host.ctx.on('tools/result', (exec, { value }) => void (exec.parent && values.push(value)))
    await agent.call('edit', { ...RENAME_ARGS, also_in: ['b'] })
    expect(values).toEqual([{ path: disk.getPath('b') }])
  })

  it('is the actor of the file events of an undo, so that dsh refreshes its skills', async () => {
    const { agent, host } = await createWorkspace(FILES)
    await agent.call('edit', RENAME_ARGS)
    const actorNames: string[] = []
    host.ctx.on('fs/observed', (_target, _observation, actor: any) => void actorNames.push(actor.name))
    await agent.undo('a')
    expect(actorNames).toEqual(['edit', 'edit', 'edit'])
  })

  it.runIf(IS_CURRENT_HOST)("loads the AGENTS.md in its file's directory", async () => {
    const fixture = await createWorkspace({ ...FILES, '.git/HEAD': '', 'sub/AGENTS.md': 'Use tabs here.' })
    await fixture.host.load('dsh-agent-instructions', { dshHome: fixture.disk.home, maxBytes: 65536 })
    await fixture.agent.runTurn((model) => model.call('edit', RENAME_ARGS))
    expect(JSON.stringify(fixture.agent.agent.session.deriveMessages())).toContain('Use tabs here.')
  })
})

describe('the user', () => {
  const DISPLAY_REASON = { en: 'Check it', zh: '请检查' }

  it.each<[string, (exec: any) => boolean]>([
    ['every edit', ({ name }) => name === 'edit'],
    ['every call', () => true],
    ['the additional files', ({ arguments: args }) => ['b', 'sub/c'].includes(args.file_path)],
  ])('is prompted once per call if a guard requires approval for %s', async (_, requiresApproval) => {
    const { agent, host, disk } = await createWorkspace(FILES)
    await host.load('dsh-user-approval', { policy: 'ask' })
    const requests = recordApprovals(host)
    host.ctx.on('tools/pre-execute', async (exec, next) =>
      requiresApproval(exec) ? { kind: 'ask', reason: 'check', displayReason: DISPLAY_REASON } : next(),
    )
    await agent.runTurn(async (model) => {
      await model.call('edit', RENAME_ARGS)
      expect(disk.read('b')).toBe('new b\nmoved')
      await model.call('undo_last_edit', {})
    })
    expect([disk.read('b'), requests.length]).toEqual([FILES.b, 2])
    for (const { reason, displayReason } of requests) {
      expect(reason).toContain('edit b: check\nedit sub/c: check')
      // dsh 0.1.0 has no translated reasons.
      if (IS_CURRENT_HOST) expect(displayReason.zh).toContain('edit b: 请检查')
    }
  })

  it('receives a refusal that identifies the file that changed during approval', async () => {
    const { agent, host } = await createWorkspace(FILES)
    const externalPath = resolve(createDirectoryOutsideSandbox(), 'e')
    writeFileSync(externalPath, 'old\n')
    await host.load('dsh-user-approval', { policy: 'ask' })
    host.ctx.on('approval/request', async () => {
      writeFileSync(externalPath, 'old\nold too\n')
      return 'allowed-once' as never
    })
    const escalation = { sandbox_permissions: 'danger-full-access', justification: 'It is outside.' }
    await agent.runTurn(async (model) => {
      const { text } = await model.call('edit', { ...RENAME_ARGS, also_in: [externalPath], ...escalation })
      expect(text).toContain(`[E_STALE_RANGE] Nothing was written to ${externalPath}.`)
    })
  })
})

it.each([
  ['tools/pre-execute', 'old c'],
  ['tools/execute', 'old c'],
  ['tools/post-execute', 'new c'],
])('allows a %s listener to call read during a sub-call', async (event, expectedText) => {
  const { agent, disk, host } = await createWorkspace(FILES)
  const rowTexts: string[] = []
  const readEditedFile = async (exec: any, ...otherArguments: any[]) => {
    if (exec.name === 'edit' && exec.arguments.file_path.endsWith('c'))
      rowTexts.push(...(await agent.read('sub/c')).rows.map(({ text }) => text))
    return otherArguments.at(-1)()
  }
  host.ctx.on(event as 'tools/execute', readEditedFile)
  expect((await agent.call('edit', RENAME_ARGS)).text).toMatch(/^Edited/)
  expect([rowTexts, disk.read('sub/c')]).toEqual([[expectedText], 'new c\n'])
  await agent.undo('a')
  expect(disk.read('sub/c')).toBe(FILES['sub/c'])
})
