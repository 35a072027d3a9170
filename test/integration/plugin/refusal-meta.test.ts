// The data that is saved for the card of a refusal, and for the cards of a program's calls.
import { expect, it } from 'vitest'
import { createWorkspace } from '../../fixture.ts'
import { IS_CURRENT_HOST } from '../../support/host.ts'
import { addReadMask, MASK_DECISIONS } from '../../support/read-policies.ts'

const getRefusal = ({ result }: { result: { meta?: unknown } }) => (result.meta as any)?.refusal

it('saves the cause and the current lines of a refused edit', async () => {
  const { agent, disk } = await createWorkspace({ a: 'one\ntwo\nthree\n' })
  const readResult = await agent.read('a')
  disk.write('a', 'one\ntheirs\nthree\n')
  expect(getRefusal(await agent.edit('a', readResult.createReplaceItem('two', 'x')))).toEqual({
    code: 'E_STALE_RANGE',
    path: 'a',
    isNothingWritten: true,
    messages: [{ kind: 'lineReplaced', line: 2, isExternal: true }],
    excerpts: [
      { path: 'a', rows: ['one', 'theirs', 'three'].map((text, index) => ({ first: index + 1, text })) },
    ],
  })
})

it('saves the cause of each failed item, without the anchors in the text that the model sent', async () => {
  const { agent } = await createWorkspace({ a: 'one one\ntwo\n' })
  const readResult = await agent.read('a')
  const copiedRow = `${readResult.anchor('two')}│three`
  const result = await agent.edit(
    'a',
    ['in', readResult.anchor('one one'), 'one', '1'],
    ['word', copiedRow, 'x'],
  )
  expect(getRefusal(result).messages).toMatchObject([
    { kind: 'batchAborted', failedCount: 2, itemCount: 2 },
    { kind: 'itemFailed', itemNumber: 1, causes: [{ kind: 'ambiguousInLine', text: 'one', line: 1 }] },
    { kind: 'itemFailed', itemNumber: 2, causes: [{ text: 'three' }] },
  ])
})

it('saves the cause of a refused write, read and grep', async () => {
  const { agent, disk } = await createWorkspace({ a: 'one\n' }, { search: true })
  await agent.read('a')
  disk.write('a', 'theirs\n')
  const results = [
    await agent.call('write', { file_path: 'a', content: 'two\n' }),
    await agent.read('a', { offset: 9 }),
    await agent.call('grep', { pattern: '' }),
  ]
  expect(results.map((result) => getRefusal(result).messages)).toEqual([
    [{ kind: 'overwritesChanges', isExternal: true }],
    [{ kind: 'offsetPastEnd', offset: 9, lineCount: 1 }],
    [{ kind: 'invalidArgument', name: 'pattern' }],
  ])
})

it.each([
  [['word', 'KEY_SECRET2', 'x'], { kind: 'nameNotFound', text: 'KEY_SECRET2' }],
  [['word', 'KEY', 'x'], { kind: 'onlyInLongerNames', text: 'KEY' }],
])('saves no line or name that a mask on read hides from the refusal of %j', async (item, cause) => {
  const { agent, host } = await createWorkspace({ '.env': 'KEY_SECRET1=1\n' })
  expect(JSON.stringify(getRefusal(await agent.edit('.env', item)).messages)).toContain('SECRET1')
  addReadMask(host, MASK_DECISIONS.content)
  const { messages, excerpts } = getRefusal(await (await host.agent()).edit('.env', item))
  expect([messages, excerpts]).toEqual([
    [cause, { kind: 'linesWithheld' }],
    [{ path: '.env', rows: [{ first: 1, text: expect.not.stringContaining('SECRET') }] }],
  ])
})

it('saves no name that a mask on read hides from a note', async () => {
  const { agent, host } = await createWorkspace({ '.env': `KEY=1\n${'\n'.repeat(9)}KEY_SECRET=2\n` })
  addReadMask(host, MASK_DECISIONS.content)
  const { result } = await agent.edit('.env', ['word', 'KEY', 'NAME'])
  expect((result.meta as any).messages).toEqual([
    { kind: 'replacedAll', text: 'KEY', count: 1, stringCount: 0, commentCount: 0 },
    { kind: 'skippedNames' },
  ])
})

it.each([
  { effect: 'masks', rewrite: (text: string) => text.replaceAll('SECRET', '***'), isSaved: false },
  { effect: 'appends to', rewrite: (text: string) => `${text}\nReviewed.`, isSaved: true },
])('saves the refusal only if its text is intact: a plugin $effect it', async ({ rewrite, isSaved }) => {
  const { agent, host } = await createWorkspace({ a: 'SECRET 1\n' })
  host.ctx.on('tools/post-execute', async (exec, { content }: any, next) =>
    exec.name === 'edit'
      ? { kind: 'accept', content: [{ type: 'text', text: rewrite(content[0].text) }] }
      : next(),
  )
  const { result } = await agent.edit('a', ['every', 'SECRET 2', 'x'])
  expect(JSON.stringify(result.meta).includes('SECRET 1')).toBe(isSaved)
})

const PROGRAM = `
  await tools.edit({ file_path: 'a', edits: [['every', 'one', 'two']] })
  await tools.read({ file_path: 'a' })
  return await tools.edit({ file_path: 'a', edits: [['every', 'one', 'two']] }).catch((error) => Object.keys(error).sort().join())`

async function getProgramMetas({ agent }: Awaited<ReturnType<typeof createWorkspace>>) {
  await agent.runTurn(async (model) => {
    expect((await model.call('run_code', { code: PROGRAM, description: 'Run' })).text).not.toMatch(
      /meta|refusal/,
    )
  })
  return agent.events
    .filter(({ type }) => /^tool\/(code|ptc)-dispatch$/.test(type))
    .map(({ data }: any) => data.meta ?? data.content[0].meta)
}

it("logs the meta of a program's change, read and refusal", async () => {
  expect(await getProgramMetas(await createWorkspace({ a: 'one\n' }, { code: true }))).toMatchObject([
    { files: [{ added: 1 }], messages: [{ kind: 'replacedAll', count: 1 }] },
    { lines: [{ number: 1, text: 'two' }] },
    { refusal: { messages: [{ kind: 'textNotFound', text: 'one' }] } },
  ])
})

it.skipIf(IS_CURRENT_HOST)(
  "embeds no meta in the log of a program's call whose text a plugin masked",
  async () => {
    const fixture = await createWorkspace({ a: 'one\n' }, { code: true })
    fixture.host.ctx.on('tools/code-dispatch-log' as any, async () => [{ type: 'text', text: '***' }])
    expect(await getProgramMetas(fixture)).toEqual([undefined, undefined, undefined])
  },
)
