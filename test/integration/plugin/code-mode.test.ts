// The values that the tools return to programs in code mode (ptc).
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'
import { IS_CURRENT_HOST } from '../../support/host.ts'
import type { ScriptedModel } from '../../support/script.ts'

const runProgram = async (model: ScriptedModel, code: string) =>
  (await model.call('run_code', { code, description: 'Run' })).text

it("returns anchors and context to a program in additional fields of grep's value", async () => {
  const { agent, disk } = await createWorkspace({ a: createNumberedLines(5) }, { code: true, search: true })
  await agent.runTurn(async (model) => {
    const content = await runProgram(
      model,
      `const { matches: [{ path, lineNumber, line, anchor }], content } = await tools.grep({ pattern: '3', context: 1 })
       await tools.edit({ file_path: path, edits: [[anchor, anchor, lineNumber + ' was ' + line]] })
       return content`,
    )
    expect(content).toMatch(/\w{3}│line 2\n3 \w{3}│line 3\n\w{3}│line 4$/)
  })
  expect(disk.read('a')).toContain('line 2\n3 was line 3\nline 4')
})

it("preserves another plugin's masking of grep's value", async () => {
  const { agent, host } = await createWorkspace({ a: 'key=SECRET\n' }, { code: true, search: true })
  host.ctx.on('tools/post-execute', async (exec, { value }: any, next) => {
    if (exec.name !== 'grep') return next()
    return {
      kind: 'accept',
      value: { ...value, matches: value.matches.map((match: any) => ({ ...match, line: 'key=***' })) },
    }
  })
  await agent.runTurn(async (model) => {
    const output = await runProgram(model, `return await tools.grep({ pattern: 'key' })`)
    expect([output.includes('key=***'), output.includes('SECRET')]).toEqual([true, false])
  })
})

it('omits file texts and card meta from the values that a program receives', async () => {
  const { agent } = await createWorkspace({ a: 'a\n' }, { code: true })
  await agent.runTurn(async (model) => {
    const code = `return [await tools.edit({ file_path: 'a', edits: [['append', 'b']] }), await tools.undo_last_edit({})]
      .map((value) => Object.keys(value).sort().join()).join(' ')`
    expect(await runProgram(model, code)).toBe('content,lines,path content,lines,path')
  })
})

it.runIf(IS_CURRENT_HOST)("saves the diff of a program's edit and undo for their cards", async () => {
  const { agent } = await createWorkspace({ a: 'a\n' }, { code: true })
  const code = `await tools.edit({ file_path: 'a', edits: [['append', 'b']] }); await tools.undo_last_edit({})`
  await agent.runTurn((model) => runProgram(model, code))
  const metas = agent.events
    .filter(({ type }) => type === 'tool/ptc-dispatch')
    .map(({ data }: any) => data.meta)
  expect(metas.map(({ files }) => files[0].diff.split('\n').at(-1))).toEqual(['+b', '-b'])
})

describe('after other results were pruned', () => {
  it.each([
    ["read's whole value", `await tools.read({ file_path: 'a' })`],
    ["read's lines", `(await tools.read({ file_path: 'a' })).lines`],
    ["grep's matches", `(await tools.grep({ pattern: 'two', path: 'a' })).matches`],
  ])('an anchor from %s still applies', async (_, expression) => {
    const files = { a: 'one\n"two"\n', long: createNumberedLines(1000) }
    const { agent, disk } = await createWorkspace(files, { code: true, search: true })
    let anchor!: string
    await agent.runTurn(async (model) => {
      const output = await runProgram(model, `return ${expression}`)
      anchor = [...output.matchAll(/"anchor": ?"(\w{3})"/g)].at(-1)[1]
      await runProgram(model, `return (await tools.read({ file_path: 'long' })).content`)
    })
    await agent.pruneResults()
    await agent.runTurn((model) =>
      runProgram(model, `await tools.edit({ file_path: 'a', edits: [['${anchor}', '${anchor}', '2']] })`),
    )
    expect(disk.read('a')).toBe('one\n2\n')
  })
})
