// The plugin's rows have feature parity with dsh's built-in rows.
import type { Locator } from 'playwright-core'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createNumberedLines } from '../fixture.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import type { ScriptedModel } from '../support/script.ts'
import { createSharedUi, getDiffRows, getText } from './ui.ts'

const ui = createSharedUi()

const LONG_LINE = `const total = ${'price + '.repeat(25)}tax`
const SOURCE = `${createNumberedLines(80, 'void')}export function getTotal() {\n  ${LONG_LINE}\n}\n`

/** Rows 0 and 2 are dsh's, and the others are the plugin's. */
async function runMixedCalls(model: ScriptedModel) {
  const result = await model.call('read', { file_path: 'total.ts', offset: 81 })
  await model.call('edit', {
    file_path: 'total.ts',
    edits: [result.createReplaceItem(`  ${LONG_LINE}`, `  ${LONG_LINE} + 1`)],
  })
  await model.call('write', {
    file_path: `new-${crypto.randomUUID().slice(0, 4)}.ts`,
    content: 'let count = 1\n',
  })
  await model.call('read', { file_path: 'total.ts', symbol: 'getTotal' })
  await model.call('undo_last_edit', { file_path: 'total.ts' })
}

it.for([
  { args: { file_path: 'ten.txt', offset: -3 } },
  { args: { path: 'ten.txt', offset: 8 } },
  { args: { file_path: 'ten.txt', offset: 8, limit: null } },
  { args: { file_path: 'ten.txt', offset: '8', limit: '3' } },
])('shows numbered lines for a read with $args', async ({ args }) => {
  await ui.runSession({ 'ten.txt': createNumberedLines(10) }, (model) => model.call('read', args))
  const text = await getText(await ui.expandCall(0))
  expect(text).toMatch(/^Read ten.txt .* 8 line 8 9 line 9 10 line 10/)
  expect(text).not.toMatch(/│|<content>/)
})

it('links the files that were changed, and no others, in the answer', async () => {
  const files = { 'src/a.ts': 'tax\n', 'src/b.ts': 'tax\n', 'src/c.ts': 'other\n' }
  await ui.runSession(files, async (model) => {
    await model.call('edit', {
      file_path: 'src/a.ts',
      edits: [['word', 'tax', 'vat']],
      also_in: ['src/b.ts', 'src/c.ts'],
    })
    await model.call('write', { file_path: 'src/d.ts', content: 'one\n' })
    await model.call('edit', { file_path: 'src/d.ts', edits: [['word', 'one', 'two']] })
    return 'See `src/a.ts`, `b.ts`, `src/b.ts`, `c.ts` and `d.ts`.'
  })
  expect(await ui.getAnswerLinks().allInnerTexts()).toEqual(['src/a.ts', 'b.ts', 'src/b.ts', 'd.ts'])
})

it('toggles line wrapping, which is enabled by default for a diff and disabled for a symbol', async () => {
  await ui.runSession({ 'total.ts': SOURCE }, runMixedCalls)
  for (const { callIndex, isInitiallyWrapped } of [
    { callIndex: 1, isInitiallyWrapped: true },
    { callIndex: 3, isInitiallyWrapped: false },
  ]) {
    const card = await ui.expandCall(callIndex)
    const isWrapped = () =>
      card.locator('.dbe-body').evaluate((body) => body.scrollWidth === body.clientWidth)
    await expect.poll(isWrapped).toBe(isInitiallyWrapped)
    await card.getByRole('button', { name: 'Wrap lines' }).click()
    await expect.poll(isWrapped).toBe(!isInitiallyWrapped)
  }
})

it('copies a diff', async () => {
  await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await ui.runSession({ 'copy.txt': 'one\n' }, (model) =>
    model.call('edit', { file_path: 'copy.txt', edits: [['word', 'one', 'two']] }),
  )
  await (await ui.expandCall(0)).getByRole('button', { name: 'Copy', exact: true }).click()
  await expect.poll(() => ui.page.evaluate('navigator.clipboard.readText()')).toBe('-one\n+two')
})

describe.runIf(IS_CURRENT_HOST)('on the current dsh', () => {
  const getRowStyle = (call: Locator) =>
    call.locator('[data-disclosure-row]').evaluate((row) => {
      const link = row.querySelector('button') as HTMLElement
      const { fontSize, color, textDecoration } = getComputedStyle(link)
      const { x: linkX } = link.getBoundingClientRect()
      const titleRange = new Range()
      titleRange.selectNode(document.createTreeWalker(row, NodeFilter.SHOW_TEXT).nextNode() as Node)
      const linkOffset = Math.round(linkX - titleRange.getBoundingClientRect().right)
      const icon = row.querySelector('svg')?.innerHTML
      return { fontSize, color, textDecoration, linkOffset, icon, height: row.clientHeight }
    })

  it("has the font, the icons and the dimensions of dsh's rows", async () => {
    await ui.runSession({ 'total.ts': SOURCE }, runMixedCalls)
    await ui.page.mouse.move(0, 0)
    await expect.poll(() => getRowStyle(ui.getCall(1))).toEqual(await getRowStyle(ui.getCall(2)))
    await expect.poll(() => getRowStyle(ui.getCall(3))).toEqual(await getRowStyle(ui.getCall(0)))
    for (const callIndex of [0, 1, 2, 3]) await ui.expandCall(callIndex)
  })

  it('translates the titles', async () => {
    await ui.runSession({ 'total.ts': SOURCE }, runMixedCalls)
    await ui.setLanguage('zh')
    onTestFinished(() => ui.setLanguage('en'))
    const getTitles = () =>
      Promise.all([0, 1, 2, 3, 4].map(async (index) => (await getText(ui.getCall(index))).split(' ')[0]))
    await expect.poll(getTitles).toEqual(['读取', '编辑', '写入', '读取', '撤销'])
  })

  it('collapses a row with its turn', async () => {
    await ui.runSession({ 'total.ts': SOURCE }, runMixedCalls)
    expect(await getDiffRows(await ui.expandCall(1))).not.toEqual([])
    await ui.page.locator('[data-turn-process]').click()
    await ui.getCall(1).waitFor({ state: 'hidden' })
    await ui.expandTurn()
    expect(await getText(ui.getCall(1))).toBe('Edit total.ts +1 -1')
  })

  it("opens a symbol's file at the symbol's line, without expanding the row", async () => {
    await ui.runSession({ 'total.ts': SOURCE }, runMixedCalls)
    await ui.getCall(3).getByRole('button', { name: 'total.ts', exact: true }).click()
    await expect.poll(() => ui.isPreviewLineInView('function getTotal')).toBe(true)
    expect(await ui.isPreviewLineInView('void 10')).toBe(false)
    expect(await getText(ui.getCall(3))).toBe('Read total.ts getTotal')
  })

  it('opens the file of a finished call from before and after a change of directory', async () => {
    await ui.runSession({ 'same.txt': 'project file\n', 'pkg/same.txt': 'package file\n' }, async (model) => {
      await model.call('edit', { file_path: 'same.txt', edits: [['word', 'file', 'edit']] })
      await model.call('working_directory', { cd: 'pkg' })
      await model.call('read', { file_path: 'same.txt' })
      await model.call('edit', { file_path: 'same.txt', edits: [['word', 'file', 'edit']] })
    })
    for (const { callIndex, expectedText } of [
      { callIndex: 2, expectedText: 'package edit' },
      { callIndex: 0, expectedText: 'project edit' },
      { callIndex: 3, expectedText: 'package edit' },
    ]) {
      await ui.getCall(callIndex).locator('button', { hasText: 'same.txt' }).click()
      await ui.filePreview.getByText(expectedText).waitFor()
    }
  })

  async function startStreamingEdit() {
    const streamPause = ui.modelServer.pauseStreamAfter('PAUSE')
    await ui.startSession({ 'stream.txt': 'one\n' }, (model) =>
      model.call('edit', { file_path: 'stream.txt', edits: [['every', 'one', `${'x'.repeat(2500)}PAUSE`]] }),
    )
    await streamPause.reached
    await ui.expandCallGroups()
    return streamPause
  }

  it('shows the path and the size of a call while it streams', async () => {
    const streamPause = await startStreamingEdit()
    await expect.poll(() => getText(ui.getCall(0))).toMatch(/^Preparing Edit stream.txt 3KB/)
    await ui.saveScreenshot('streaming')
    streamPause.resume()
    await ui.waitForTurnEnd()
    expect(await getText(ui.getCall(0))).toBe('Edit stream.txt +1 -1')
  })

  it('writes nothing and shows no running row after Stop during the stream', async () => {
    const streamPause = await startStreamingEdit()
    await ui.page.getByRole('button', { name: 'Stop generating' }).click()
    await ui.page.getByRole('button', { name: 'Send message' }).waitFor()
    streamPause.resume()
    await expect.poll(() => ui.page.locator('.dbe-call[data-state=preparing]').count()).toBe(0)
    expect(ui.tempWorkspace.read('stream.txt')).toBe('one\n')
  })

  it('renders a call that Stop cancelled before execution like a built-in call', async () => {
    await ui.startSession({ 'stop.txt': 'one\n' }, (model) =>
      model.step(
        ['bash', { command: 'sleep 600', description: 'Wait' }],
        ['edit', { file_path: 'stop.txt', edits: [['word', 'one', 'two']] }],
        ['write', { file_path: 'other.txt', content: 'one\n' }],
      ),
    )
    await ui.page.locator('[data-state=running]').first().waitFor({ state: 'attached' })
    await ui.page.getByRole('button', { name: 'Stop generating' }).click()
    await ui.page.getByRole('button', { name: 'Send message' }).waitFor()
    await ui.expandCallGroups()
    expect(await getText(ui.getCall(1))).toBe('Failed Edit tool call aborted before dispatch')
    expect(await getText(ui.getCall(2))).toMatch(/^Failed Write .*tool call aborted before dispatch$/)
    expect(ui.tempWorkspace.read('stop.txt')).toBe('one\n')
  })
})
