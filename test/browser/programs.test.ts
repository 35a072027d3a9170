// The rows of the calls that a program makes.

import { expect, it, onTestFinished } from 'vitest'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import { expandAllCalls, findAnchorsOnPage, listIssuedAnchors } from './anchor-search.ts'
import { createSharedUi, getDiffRows, getText } from './ui.ts'

const PTC_PRESET_ROW = IS_CURRENT_HOST
  ? { id: 'agent-preset-registry', config: { default: 'ptc' } }
  : { id: 'agent-presets', config: { default: 'code' } }
const ui = createSharedUi({ patch: [PTC_PRESET_ROW] })

/** Row 0 is the program, and its calls follow. */
const runProgram = (files: Record<string, string>, code: string) =>
  ui.runSession(files, async (model) => {
    const result = await model.call('run_code', { code: `${code}\nreturn 'finished'`, description: 'Run it' })
    expect(result.text).toContain('finished')
  })

const EDIT_PROGRAM = `
  const { lines } = await tools.read({ file_path: 'a.txt' })
  await tools.edit({ file_path: 'a.txt', edits: [[lines[0].anchor, lines[0].anchor, 'two']] })
  await tools.undo_last_edit({ file_path: 'a.txt' })`

it('shows a read with line numbers, and never reports that an edit changed nothing', async () => {
  await runProgram({ 'a.txt': 'one\n' }, EDIT_PROGRAM)
  const readText = await getText(await ui.expandCall(1))
  expect(readText).toMatch(/^Read a.txt.* 1 one/)
  expect(readText).not.toMatch(/│|<content>/)
  expect(await getText(ui.getCall(2))).not.toContain('No changes')
})

it('shows the diffs of an edit, an undo and a rename', async () => {
  const rename = `await tools.edit({ file_path: 'b.txt', also_in: ['c.txt'], edits: [['word', 'tax', 'vat']] })`
  await runProgram({ 'a.txt': 'one\n', 'b.txt': 'tax\n', 'c.txt': 'a tax\n' }, `${EDIT_PROGRAM}\n${rename}`)
  expect(await getDiffRows(await ui.expandCall(2))).toEqual(['1 - one', '1 + two'])
  expect(await getDiffRows(await ui.expandCall(3))).toEqual(['1 - two', '1 + one'])
  expect(await getDiffRows(await ui.expandCall(4))).toEqual(['1 - tax', '1 + vat', '1 - a tax', '1 + a vat'])
})

it.runIf(IS_CURRENT_HOST)("opens a row's file in the directory that the program changed to", async () => {
  const files = { 'a.txt': 'project file\n', 'pkg/a.txt': 'package file\n' }
  await runProgram(files, `await tools.working_directory({ cd: 'pkg' })\n${EDIT_PROGRAM}`)
  await ui.getCall(3).getByRole('button', { name: 'pkg/a.txt', exact: true }).click()
  await ui.filePreview.getByText('package file').waitFor()
})

/** Returns the text of each result or error. No word in its files has three characters. */
const EVERY_TOOL_PROGRAM = `
  const texts = []
  const call = (name, args) => tools[name](args).then(
    (value) => { texts.push(value.content ?? ''); return value },
    (error) => { texts.push(error.message) },
  )
  const file_path = 'shop.ts'
  await call('grep', { pattern: 'items', context: 1 })
  await call('grep', { pattern: 'length' })
  await call('read', { file_path, outline: true })
  await call('read_skill', { file_path })
  const [first, second, third] = (await call('read', { file_path })).lines.map(({ anchor }) => anchor)
  await call('edit', { file_path, edits: [['in', second, 'absent', 'x']] })
  await call('edit', { file_path, edits: [[third, second, '  return 1']] })
  await call('edit', { file_path, edits: [[second, second, 'x']] })
  await call('undo_last_edit', {})
  await call('write', { file_path, content: first + '│export function total(items) {' })
  await call('write', { file_path, content: 'total()\\nnext()\\n' })
  return texts.join('\\n')`

it("shows no anchor in the cards of a program's calls, and translates their notes and refusals", async () => {
  let output = ''
  await ui.runSession(
    { 'shop.ts': 'export function total(items) {\n  return items.length\n}\n' },
    async (model) => {
      output = (await model.call('run_code', { code: EVERY_TOOL_PROGRAM, description: 'Every tool' })).text
    },
  )
  expect(output).toMatch(
    /in the line at.*E_REVERSED_ANCHORS.*syntax error.*own change replaced.*E_SERVED_ECHO/s,
  )
  const anchors = listIssuedAnchors([output])
  expect(anchors.size).toBeGreaterThan(3)
  await expandAllCalls(ui.page)
  expect(await findAnchorsOnPage(ui.page, anchors)).toEqual([])

  await ui.setLanguage('zh')
  onTestFinished(() => ui.setLanguage('en'))
  await expect.poll(() => getText(ui.getCall(6))).toContain('第 2 行中未找到“absent”。')
  expect(await getText(ui.getCall(7))).toContain('附近有语法错误：缺少“}”。')
  await ui.saveScreenshot('chinese')

  // dsh prints the output of the program, which has the anchors.
  await ui.expandCall(0)
  expect(await findAnchorsOnPage(ui.page, anchors)).not.toEqual([])
})
