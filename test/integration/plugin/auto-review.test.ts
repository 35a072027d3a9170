// dsh's Auto review, with a scripted reviewer.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createTestFixture } from '../../fixture.ts'
import { type HostOptions, IS_CURRENT_HOST, type Reviewer } from '../../support/host.ts'
import type { ScriptedModel } from '../../support/script.ts'

const FILES = { a: 'old a\nrest\n', b: 'old b\nmoved\n', c: 'old c\n', d: createNumberedLines(5) }
const RENAME_ARGS = { file_path: 'a', also_in: ['b', 'c', 'd'], edits: [['word', 'old', 'new']] }

async function startWithAutoReview(reviewer: Reviewer = () => 'allow', options: Partial<HostOptions> = {}) {
  const fixture = createTestFixture(FILES)
  const host = await fixture.startHost({ search: true, ...options })
  const reviews: string[] = []
  await host.enableAutoReview((call) => {
    reviews.push(`${call.name} ${call.arguments.file_path ?? ''}`.trim())
    return reviewer(call)
  })
  const readAllFiles = () => Object.keys(FILES).map((name) => fixture.disk.read(name))
  /** Makes a call that must succeed, and returns what was reviewed for it. */
  const listReviews = async (model: ScriptedModel, name: string, args: object) => {
    reviews.length = 0
    expect((await model.call(name, args)).text).not.toMatch(/^Error/)
    return [...reviews]
  }
  return { ...fixture, host, agent: await host.agent(), readAll: readAllFiles, listReviews }
}

describe.runIf(IS_CURRENT_HOST)('under Auto review', () => {
  it('a grep or a read is reviewed once', async () => {
    const { agent, listReviews } = await startWithAutoReview()
    await agent.runTurn(async (model) => {
      expect((await model.call('grep', { pattern: 'line 3', context: 1 })).rows).toHaveLength(3)
      expect(await listReviews(model, 'grep', { pattern: 'old', whole: true })).toEqual(['grep'])
      expect(await listReviews(model, 'read', { path: 'a' })).toEqual(['read'])
      expect(await listReviews(model, 'read_skill', { file_path: 'a' })).toEqual(['read_skill a'])
    })
  })

  it('a change adds one review for each file not yet shown to the reviewer', async () => {
    const { agent, listReviews, readAll: readAllFiles } = await startWithAutoReview()
    await agent.runTurn(async (model) => {
      expect(await listReviews(model, 'edit', { file_path: 'c', edits: [['append', 'x']] })).toEqual([
        'edit c',
      ])
      expect(await listReviews(model, 'edit', RENAME_ARGS)).toEqual(['edit a', 'edit b', 'edit c'])
      expect(await listReviews(model, 'undo_last_edit', {})).toEqual([
        'undo_last_edit',
        'edit a',
        'edit b',
        'edit c',
      ])

      const movedAnchor = (await model.call('read', { file_path: 'b' })).anchor('moved')
      const destinationAnchor = (await model.call('read', { file_path: 'a' })).anchor('rest')
      const copyArgs = { file_path: 'a', edits: [['copy', movedAnchor, movedAnchor, 'append']] }
      expect(await listReviews(model, 'edit', copyArgs)).toEqual(['edit a'])
      const moveArgs = { edits: [['move', movedAnchor, movedAnchor, 'before', destinationAnchor]] }
      expect((await listReviews(model, 'edit', moveArgs)).sort()).toEqual(['edit', 'edit a', 'edit b'])
      expect(await listReviews(model, 'write', { path: 'b', content: 'written\n' })).toEqual(['write'])
    })
    expect(readAllFiles()).toEqual(['old a\nmoved\nrest\nmoved\n', 'written\n', 'old c\nx\n', FILES.d])
  })

  it("a program's calls are reviewed file by file", async () => {
    const { agent, listReviews, disk } = await startWithAutoReview(undefined, { code: true })
    const code = `await tools.edit(${JSON.stringify(RENAME_ARGS)})`
    await agent.runTurn(async (model) => {
      expect(await listReviews(model, 'run_code', { code, description: 'Rename' })).toEqual([
        'edit a',
        'edit b',
        'edit c',
      ])
    })
    expect(disk.read('c')).toBe('new c\n')
  })

  describe.each<[string, Reviewer]>([
    ['one additional file', ({ arguments: args }) => (args.file_path === 'c' ? 'deny' : 'allow')],
    ['every file', () => 'deny'],
  ])('a denial of %s', (_, reviewer) => {
    it.each([
      ['rejected', Object.values(FILES)],
      ['allowed-once', ['new a\nrest\n', 'new b\nmoved\n', 'new c\n', FILES.d]],
    ])('causes one approval request, with the decision %s', async (approvalDecision, expectedTexts) => {
      const { agent, host, readAll: readAllFiles } = await startWithAutoReview(reviewer)
      const approvalReasons: string[] = []
      host.ctx.on('approval/request', async ({ displayReason }) => {
        approvalReasons.push(displayReason.en)
        return approvalDecision as never
      })
      await agent.runTurn((model) => model.call('edit', RENAME_ARGS))
      expect([readAllFiles(), approvalReasons]).toEqual([
        expectedTexts,
        [expect.stringContaining('edit c: Auto review denied')],
      ])
      const countEvents = (type: string) => agent.events.filter((event) => event.type === type).length
      expect(countEvents('tool/ptc-dispatch')).toBe(countEvents('tool/ptc-dispatch-start'))
    })
  })

  it('a guard that requires exec.agent still applies under every path alias', async () => {
    const { agent, host, readAll: readAllFiles } = await startWithAutoReview()
    host.ctx.on('tools/pre-execute', async (exec: any, next) =>
      exec.agent && exec.name !== 'grep' && exec.arguments.file_path === 'b'
        ? { kind: 'deny', reason: 'guarded' }
        : next(),
    )
    await agent.runTurn(async (model) => {
      for (const [name, args] of [
        ['read', { path: 'b' }],
        ['read_skill', { path: 'b' }],
        ['edit', { path: 'b', edits: [['append', 'x']] }],
        ['edit', RENAME_ARGS],
      ] as const)
        expect((await model.call(name, args)).text).toMatch(/^Error: .*guarded/)
      const { rows, text } = await model.call('grep', { pattern: 'old b', context: 1 })
      expect([rows.length, text.split('\n').at(-1)]).toEqual([
        1,
        '[A guard on read allows only the matches of b.]',
      ])
    })
    expect(readAllFiles()).toEqual(Object.values(FILES))
  })
})
