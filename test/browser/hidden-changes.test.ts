// Changes and omissions that a card or an approval could hide.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { createDirectoryOutsideSandbox, createNumberedLines } from '../fixture.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import { createSharedUi, getDiffRows, getText, VIEWPORT } from './ui.ts'

const ui = createSharedUi()

const ESCALATION = { sandbox_permissions: 'danger-full-access', justification: 'The file is outside.' }
const NARROW_VIEWPORT = { width: 420, height: 900 }

async function allowChange() {
  await ui.approvalPanel.getByRole('button', { name: 'Allow once' }).click()
  await ui.waitForTurnEnd()
}

async function useNarrowViewport() {
  await ui.page.setViewportSize(NARROW_VIEWPORT)
  onTestFinished(() => ui.page.setViewportSize(VIEWPORT))
}

/** With SCREENSHOTS, saves the page as it is, and in Chinese and the dark theme at both widths. */
async function saveScreenshotVariants(stage: string) {
  if (!process.env.SCREENSHOTS) return
  await ui.saveScreenshot(stage)
  await ui.setLanguage('zh')
  await ui.page.emulateMedia({ colorScheme: 'dark' })
  await ui.saveScreenshot(`${stage}-dark`)
  await ui.page.setViewportSize(NARROW_VIEWPORT)
  await ui.saveScreenshot(`${stage}-dark-narrow`)
  await ui.page.setViewportSize(VIEWPORT)
  await ui.page.emulateMedia({ colorScheme: 'light' })
  await ui.setLanguage('en')
}

/** Whether the last `length` characters of the text in `label` are inside its box. */
const isTextEndVisible = (label: Locator, length: number) =>
  label.evaluate((element, length) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode() as Text
    const range = new Range()
    range.setStart(text, text.length - length)
    range.setEnd(text, text.length)
    const textBox = range.getBoundingClientRect()
    const box = element.getBoundingClientRect()
    return textBox.left >= box.left - 1 && textBox.right <= Math.min(box.right, innerWidth) + 1
  }, length)

it('marks and counts a moved line that was also changed, in the approval and on the card', async () => {
  const file_path = join(createDirectoryOutsideSandbox(), 'access.txt')
  writeFileSync(file_path, createNumberedLines(40).replace('line 6\n', 'if (role === ADMIN)\n'))
  await ui.startSession({}, async (model) => {
    const result = await model.call('read', { file_path })
    const edits = [
      ['move', result.anchor('line 2'), result.anchor('line 10'), 'append'],
      ['in', result.anchor('if (role === ADMIN)'), '===', '!=='],
    ]
    await model.call('edit', { file_path, edits, ...ESCALATION })
  })
  async function expectChangeIsMarked(view: Locator) {
    expect(await getText(view)).toMatch(
      /\+9 -9 8 moved 1 changed.*1 line moved here from line 6, and changed/,
    )
    const changedRows = view.locator('[data-row]:not([data-row=kept], [data-moved]) .dbe-text')
    expect(await changedRows.allTextContents()).toEqual(['if (role === ADMIN)', 'if (role !== ADMIN)'])
    expect(await view.locator('mark').allTextContents()).toEqual(['===', '!=='])
  }
  await expectChangeIsMarked(ui.approvalPanel)
  await saveScreenshotVariants('waiting')
  await allowChange()
  await expectChangeIsMarked(await ui.expandCall(1))
})

it('shows the diff and the syntax note of a write, in the approval and on the card', async () => {
  const file_path = join(createDirectoryOutsideSandbox(), 'run.ts')
  writeFileSync(file_path, 'setUp()\nrun(1)\n')
  await ui.startSession({}, async (model) => {
    await model.call('read', { file_path })
    const result = await model.call('write', { file_path, content: 'setUp()\nrun(2\n', ...ESCALATION })
    expect(result.text).toContain('syntax error near line 2')
  })
  async function expectDiffAndNote(view: Locator) {
    expect(await getText(view.locator('[data-warning]'))).toMatch(/^Syntax error near line 2/)
    expect(await getDiffRows(view)).toEqual(['1 1 setUp()', '2 - run(1)', '2 + run(2'])
  }
  await expectDiffAndNote(ui.approvalPanel)
  expect(await getText(ui.approvalPanel)).toContain(file_path)
  if (IS_CURRENT_HOST) {
    await ui.expandCallGroups()
    expect(await getText(ui.getCall(1))).toMatch(/^Running Write .*run.ts \+1 -1/)
  }
  await saveScreenshotVariants('waiting')
  await allowChange()
  expect(readFileSync(file_path, 'utf8')).toBe('setUp()\nrun(2\n')
  expect(await getText(ui.getCall(1))).toMatch(/^Write .*run.ts \+1 -1 Syntax error$/)
  await expectDiffAndNote(await ui.expandCall(1))
})

it('says that only the final newline or the line endings changed', async () => {
  await ui.runSession({ 'format.txt': 'a\nb' }, async (model) => {
    await model.call('read', { file_path: 'format.txt' })
    await model.call('edit', { file_path: 'format.txt', old_string: 'b', new_string: 'b\n' })
    await model.call('write', { file_path: 'format.txt', content: 'a\r\nb\r\n' })
    await model.call('write', { file_path: 'created.txt', content: 'a\n' })
  })
  expect(await getText(ui.getCall(1))).toBe('Edit format.txt Final newline added')
  expect(await getText(ui.getCall(2))).toBe('Write format.txt 2 line endings changed from LF to CRLF')
  const card = await ui.expandCall(1)
  expect(await getText(card.locator('[data-card]'))).toBe('format.txt Final newline added')
  expect(await getText(await ui.expandCall(3))).toMatch(/^Write created.txt \+1 -0 .*New file 1 \+ a/)
  await ui.expandCall(0)
  await saveScreenshotVariants('expanded')
})

it('lists a file once under any spelling of its path, and not after its undo', async () => {
  await ui.runSession({ 'dest.txt': 'one\n', 'reverted.txt': 'one\n' }, async (model) => {
    await model.call('edit', { file_path: './dest.txt', edits: [['every', 'one', 'two']] })
    await model.call('edit', { file_path: 'dest.txt', edits: [['every', 'two', 'three']] })
    await model.call('read', { file_path: 'dest.txt' })
    await model.call('write', { file_path: join(ui.tempWorkspace.workspace, 'dest.txt'), content: 'four\n' })
    const file_path = join(ui.tempWorkspace.workspace, 'reverted.txt')
    await model.call('edit', { file_path, edits: [['every', 'one', 'two']] })
    await model.call('undo_last_edit', {})
  })
  expect(['dest.txt', 'reverted.txt'].map((name) => ui.tempWorkspace.read(name))).toEqual(['four\n', 'one\n'])
  await expect.poll(() => ui.getProducedFiles()).toEqual(['dest.txt'])
})

it('says that an outline is one page', async () => {
  const source = Array.from({ length: 600 }, (_, index) => `def run${index}():\n    pass\n`).join('')
  await ui.runSession({ 'many.py': source }, (model) =>
    model.call('read', { file_path: 'many.py', outline: true }),
  )
  expect(await getText(await ui.expandCall(0))).toMatch(
    /This is one page of the outline: \d+ of 600 definitions/,
  )
})

it('shows the context lines that a search gave the model', async () => {
  const source = 'function total(items) {\n  let sum = 0\n  sum += needle\n  return sum\n}\nunrelated()\n'
  await ui.runSession({ 'search.ts': source }, async (model) => {
    await model.call('grep', { pattern: 'needle' })
    await model.call('grep', { pattern: 'needle', context: 1 })
    await model.call('grep', { pattern: 'needle', whole: true })
  })
  const getLines = async (callIndex: number) =>
    (await (await ui.expandCall(callIndex)).locator('.dbe-line').allInnerTexts())
      .join(' ')
      .replace(/\s+/g, ' ')
  expect(await getText(await ui.expandCall(0))).toContain('sum += needle')
  expect(await getLines(1)).toBe('2 let sum = 0 3 sum += needle 4 return sum')
  expect(await getLines(2)).toBe('1 function total(items) { 2 let sum = 0 3 sum += needle 4 return sum 5 }')
  await saveScreenshotVariants('expanded')
})

it('keeps 30 files readable at 420 px, and expands them all', async () => {
  const directory = 'packages/storefront/src/components/checkout/summary'
  const paths = Array.from({ length: 30 }, (_, index) => `${directory}/price-${index}.ts`)
  const outsidePath = join(createDirectoryOutsideSandbox(), 'outside.ts')
  writeFileSync(outsidePath, 'log(tax)\n')
  await ui.startSession(Object.fromEntries(paths.map((path) => [path, 'log(tax)\n'])), (model) =>
    model.call('edit', {
      file_path: paths[0],
      also_in: [...paths.slice(1, -1), outsidePath],
      edits: [['word', 'tax', 'vat']],
      ...ESCALATION,
    }),
  )
  await ui.approvalPanel.waitFor()
  await useNarrowViewport()
  const getBottom = (locator: Locator) =>
    locator.evaluate((element) => element.getBoundingClientRect().bottom)
  const getSpaceBelowFirstChange = async () =>
    (await getBottom(ui.approvalPanel.locator('.dbe-request'))) -
    (await getBottom(ui.approvalPanel.locator('[data-row=added]').first()))
  // dsh's layout reaches the new width only after its sidebar has collapsed.
  await expect.poll(getSpaceBelowFirstChange).toBeGreaterThan(0)
  await ui.saveScreenshot('waiting')
  await allowChange()

  const card = await ui.expandCall(0)
  await ui.saveScreenshot('collapsed')
  for (const label of [card.locator('.dbe-row .dbe-path'), card.locator('.dbe-banner .dbe-path').first()])
    await expect.poll(() => isTextEndVisible(label, 'price-0.ts'.length)).toBe(true)
  await expect
    .poll(() => card.locator('.dbe-row .dbe-summary').evaluate(({ clientWidth }) => clientWidth))
    .toBeGreaterThan(40)
  expect(await card.locator('[data-row=added]').count()).toBe(5)
  await card.getByRole('button', { name: 'Expand all' }).click()
  expect(await card.locator('[data-row=added]').count()).toBe(30)
  await card.getByRole('button', { name: 'Collapse all' }).click()
  expect(await card.locator('[data-row]').count()).toBe(0)
})
