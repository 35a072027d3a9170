// Undos that must not revert more than intended, and the recovery of text whose change is stale.
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'
import type { HostOptions } from '../../support/host.ts'
import type { ScriptedModel, ToolCall } from '../../support/script.ts'

const runProgram = async (model: ScriptedModel, code: string) =>
  (await model.call('run_code', { code, description: 'Run' })).text

const createUndoCall = (path: string): ToolCall => ['undo_last_edit', path ? { file_path: path } : {}]

/** Appends a line to each of two files, and then renames in both with one call. */
async function createRenamedWorkspace(options: Partial<HostOptions> = {}) {
  const fixture = await createWorkspace({ a: 'old\n', b: 'old\n' }, options)
  const calls = [
    { file_path: 'a', edits: [['append', 'good']] },
    { file_path: 'b', edits: [['append', 'good']] },
    { file_path: 'a', also_in: ['b'], edits: [['word', 'old', 'new']] },
  ]
  await fixture.agent.runTurn(async (model) => {
    for (const args of calls)
      await (options.code
        ? runProgram(model, `await tools.edit(${JSON.stringify(args)})`)
        : model.call('edit', args))
  })
  return { ...fixture, readFiles: () => [fixture.disk.read('a'), fixture.disk.read('b')] }
}

describe('several undos in one step', () => {
  const [KEPT, REVERTED] = ['old\ngood\n', 'old\n']

  it.each([
    [['a', 'b'], [1], [KEPT, KEPT]],
    [['b', 'a'], [1], [KEPT, KEPT]],
    [
      ['', 'a', 'b'],
      [1, 2],
      [KEPT, KEPT],
    ],
    [['a', 'b', 'b'], [1], [KEPT, REVERTED]],
    [['a', 'a', 'b'], [2], [REVERTED, KEPT]],
    [['', ''], [], [KEPT, REVERTED]],
  ])('with the paths %j return "already reverted" at the indexes %j', async (paths, indexes, expected) => {
    const { agent, readFiles } = await createRenamedWorkspace()
    await agent.runTurn(async (model) => {
      const results = await model.step(...paths.map(createUndoCall))
      expect(results.map(({ isError, text }) => [isError, text.includes('already reverted')])).toEqual(
        paths.map((_, index) => [false, (indexes as number[]).includes(index)]),
      )
    })
    expect(readFiles()).toEqual(expected)
  })

  it('return "already reverted" to a program, without throwing', async () => {
    const { agent, readFiles } = await createRenamedWorkspace({ code: true })
    await agent.runTurn(async (model) => {
      const code = `await tools.undo_last_edit({ file_path: 'a' })
        return (await tools.undo_last_edit({ file_path: 'b' })).content`
      expect(await runProgram(model, code)).toContain('b is already reverted')
    })
    expect(readFiles()).toEqual([KEPT, KEPT])
  })

  it('revert an edit between them, and do not affect the next step', async () => {
    const { agent, readFiles } = await createRenamedWorkspace()
    await agent.runTurn(async (model) => {
      const editCall: ToolCall = ['edit', { file_path: 'b', edits: [['append', 'bad']] }]
      await model.step(createUndoCall('a'), editCall, createUndoCall('b'))
      expect(readFiles()).toEqual([KEPT, KEPT])
      await model.step(createUndoCall('b'))
    })
    expect(readFiles()).toEqual([KEPT, REVERTED])
  })

  it('keep an older edit if the call was already reverted externally', async () => {
    const { agent, disk, readFiles } = await createRenamedWorkspace()
    for (const name of ['a', 'b']) disk.write(name, KEPT)
    await agent.runTurn((model) => model.step(createUndoCall('a'), createUndoCall('b')))
    expect(readFiles()).toEqual([KEPT, KEPT])
  })

  it('do not confirm a refusal of that step, and restore a stale call only once', async () => {
    const { agent, disk, readFiles } = await createRenamedWorkspace()
    disk.write('b', 'theirs\ngood\n')
    await agent.runTurn(async (model) => {
      const results = await model.step(createUndoCall('a'), createUndoCall('b'))
      expect(results.map(({ code }) => code)).toEqual(['E_UNDO_STALE', 'E_UNDO_STALE'])
      await model.step(createUndoCall('b'), createUndoCall('a'))
    })
    expect(readFiles()).toEqual([KEPT, KEPT])
  })
})

describe('an undo that may not be the intended one', () => {
  it.each([{ file_path: 'a' }, {}])(
    'is refused once with %j after a sub-agent changed the file',
    async (args) => {
      const { agent, host, disk } = await createWorkspace({ a: 'a\nb\n' })
      await agent.edit('a', ['prepend', 'parent'])
      const child = await host.agent({
        meta: { parentSession: agent.agent.id, origin: 'subagent', delegationDepth: 1 },
      })
      await child.edit('a', ['append', 'child'])
      await child.dispose()
      expect((await agent.call('undo_last_edit', args)).text).toMatch(
        /E_UNDO_STALE.*sub-agent.*same call again/,
      )
      expect(disk.read('a')).toBe('parent\na\nb\nchild\n')
      await agent.call('undo_last_edit', args)
      expect(disk.read('a')).toBe('a\nb\nchild\n')
    },
  )

  it("is refused once if it would revert an earlier session's edit in a file that has changed since", async () => {
    const { agent, host, disk } = await createWorkspace({ a: 'a\nb\n' })
    await agent.edit('a', ['prepend', 'good'])
    await agent.dispose()
    disk.write('a', 'good\na\nbroken\n')
    const nextAgent = await host.agent()
    expect((await nextAgent.undo('a')).text).toMatch(/E_UNDO_STALE.*earlier session/)
    expect(disk.read('a')).toBe('good\na\nbroken\n')
    await nextAgent.undo('a')
    expect(disk.read('a')).toBe('a\nbroken\n')
  })
})

describe('a stale undo', () => {
  it('restores 80 overwritten lines after one refusal, and can be reverted and repeated', async () => {
    const originalText = createNumberedLines(80)
    const { agent, disk } = await createWorkspaceAndRead('a.py', originalText)
    await agent.call('write', { file_path: 'a.py', content: "x = 'a'\ny = 1\nz = 'b'\n" })
    const formattedText = 'x = "a"\ny = 1\nz = "b"\n'
    disk.write('a.py', formattedText)
    for (const _ of [1, 2]) {
      const refusal = await agent.undo('a.py')
      expect(refusal.text).toMatch(/E_UNDO_STALE.*would be lost: 1-3\..*same call again/)
      expect([refusal.rows.map(({ text }) => `${text}\n`).join(''), disk.read('a.py')]).toEqual([
        formattedText,
        formattedText,
      ])
      await agent.undo('a.py')
      expect(disk.read('a.py')).toBe(originalText)
      await agent.undo('a.py')
      expect(disk.read('a.py')).toBe(formattedText)
    }
  })

  it.each([
    [
      'lines outside the change were modified too',
      "k'\na\nm'\nb\n",
      "k'\nA'\nm'\nB'\n",
      'k"\nA"\nm"\nB"\n',
      'k"\na\nm"\nb\n',
    ],
    [
      'the new lines were split',
      'k\na\n\nb\n\nz\n',
      'k\nA\n\nB\n\nz\n',
      'k\nA(\n)\n\nB(\n)\n\nz\n',
      'k\na\n\nb\n\nz\n',
    ],
    ['a line was inserted at a deletion', 'k\na\nz\n', 'k\nz\n', 'k\nnew\nz\n', 'k\na\nnew\nz\n'],
    ['the new line was deleted', 'k\na\nz\n', 'k\nA\nz\n', 'k\nz\n', 'k\na\nz\n'],
    ['the origin of a line is ambiguous', 'k\nm\na\nz\n', 'k\nm\nA\nz\n', 'k\nmA\nz\n', 'k\nmA\na\nz\n'],
    ['the endings were converted', 'k\na\nz\n', 'k\nA\nz\n', 'k\r\nB\r\nz\r\n', 'k\r\na\r\nz\r\n'],
    ['the file was emptied', 'a\nb\n', 'A\n', '', 'a\nb\n'],
    ['the change emptied the file', 'a\nb\n', '', 'theirs\n', 'a\nb\n'],
    ['the change converted the endings', 'a\rb\r', 'A\r\nB\r\n', 'theirs\n', 'a\rb\r'],
  ])('restores the text if %s', async (_, originalText, content, externalText, expected) => {
    const { agent, disk } = await createWorkspaceAndRead('a', originalText)
    await agent.call('write', { file_path: 'a', content })
    disk.write('a', externalText)
    expect((await agent.undo('a')).code).toBe('E_UNDO_STALE')
    await agent.undo('a')
    expect(disk.read('a')).toBe(expected)
    await agent.undo('a')
    expect(disk.read('a')).toBe(externalText)
  })

  it('restores the text in the encoding to which the file was converted', async () => {
    const { agent, disk } = await createWorkspace({ a: 'k\né\n' })
    await agent.edit('a', ['every', 'é', 'e'])
    disk.write('a', Buffer.from('\uFEFFk\ne\n', 'utf16le'))
    expect([(await agent.undo('a')).code, (await agent.undo('a')).code]).toEqual(['E_UNDO_STALE', undefined])
    expect(disk.readBytes('a')).toEqual(Buffer.from('\uFEFFk\né\n', 'utf16le'))
  })

  it('reports the lost lines and restores the text although a guard withholds the quote', async () => {
    const { agent, host, disk } = await createWorkspace({ '.env': 'k\nKEY=hunter2\n' })
    await agent.edit('.env', ['every', 'KEY', 'NAME'])
    host.ctx.tools.guard(({ name }) => (name === 'read' ? 'guarded' : undefined))
    disk.write('.env', 'k\ntheirs\n')
    const { text } = await agent.undo('.env')
    expect(text).toMatch(/would be lost: 2\..*The previous text is withheld/s)
    expect(text).not.toContain('KEY=')
    await agent.undo('.env')
    expect(disk.read('.env')).toBe('k\nKEY=hunter2\n')
  })

  it('is refused again if the file changed after the refusal', async () => {
    const { agent, disk } = await createWorkspace({ a: 'k\na\n' })
    await agent.edit('a', ['every', 'a', 'A'])
    for (const externalText of ['k\nfirst\n', 'k\nsecond\n']) {
      disk.write('a', externalText)
      expect([(await agent.undo('a')).code, disk.read('a')]).toEqual(['E_UNDO_STALE', externalText])
    }
  })

  it('changes nothing if the change was reverted externally, and then continues with the older one', async () => {
    const { agent, disk, readResult } = await createWorkspaceAndRead('a', 'k\na\nz\n')
    await agent.edit('a', ['prepend', 'top'])
    await agent.edit('a', readResult.createReplaceItem('a', ''))
    disk.write('a', 'top\nk\na\nz\n')
    expect((await agent.undo('a')).text).toContain('already reverted externally')
    await agent.undo('a')
    expect(disk.read('a')).toBe('k\na\nz\n')
  })

  it.each([
    ['destination', 'source', { source: 'k\nmoved\nz\n' }],
    ['destination', 'destination', { source: 'k\nmoved\nz\n' }],
    ['destination', undefined, { source: 'k\nmoved\nz\n' }],
    ['source', 'destination', { source: 'moved\n', destination: 'd\n' }],
  ])(
    'recovers moved lines after the %s was deleted, with file_path %s',
    async (deletedName, file_path, expected) => {
      const { agent, disk } = await createWorkspace({ source: 'k\nmoved\nz\n', destination: 'd\n' })
      const anchor = (await agent.read('source')).anchor('moved')
      await agent.edit('destination', ['move', anchor, anchor, 'append'])
      rmSync(join(disk.workspace, deletedName))
      const args = file_path ? { file_path } : {}
      expect((await agent.call('undo_last_edit', args)).text).toMatch(/E_UNDO_STALE.*was deleted/)
      await agent.call('undo_last_edit', args)
      const names = ['source', 'destination'].filter((name) => existsSync(join(disk.workspace, name)))
      expect(Object.fromEntries(names.map((name) => [name, disk.read(name)]))).toEqual(expected)
    },
  )

  it('does not create a deleted file to revert a rename in several files', async () => {
    const { agent, disk } = await createRenamedWorkspace()
    rmSync(join(disk.workspace, 'b'))
    expect((await agent.undo('a')).text).toContain('b would stay deleted')
    await agent.undo('a')
    expect([disk.read('a'), existsSync(join(disk.workspace, 'b'))]).toEqual(['old\ngood\n', false])
  })
})
