// The approval panel, and the row of the call that waits for it.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { createDirectoryOutsideSandbox, createNumberedLines } from '../fixture.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import { createSharedUi, getDiffRows, getText, VIEWPORT } from './ui.ts'

const GUARD_PLUGIN = { id: 'test-guard', name: join(import.meta.dirname, 'guard-plugin.mjs') }
const ui = createSharedUi({ patch: IS_CURRENT_HOST ? [{ insert: [GUARD_PLUGIN] }] : [] })

const ESCALATION = { sandbox_permissions: 'danger-full-access', justification: 'The settings live outside.' }

/** Starts an edit of a file outside the workspace, and returns that file's path. */
async function requestEdit(content: string, createEdits: (readResult: ParsedToolResult) => string[][]) {
  const path = join(createDirectoryOutsideSandbox(), 'settings.conf')
  writeFileSync(path, content)
  await ui.startSession({}, async (model) => {
    const readResult = await model.call('read', { file_path: path })
    await model.call('edit', { file_path: path, edits: createEdits(readResult), ...ESCALATION })
  })
  return path
}

async function submitAnswer(buttonName: string) {
  await ui.approvalPanel.getByRole('button', { name: buttonName }).click()
  await ui.waitForTurnEnd()
}

it('shows the path and the diff, and writes the file once allowed', async () => {
  const path = await requestEdit('host = a\nport = 80\n', (result) => [
    result.createReplaceItem('port = 80', 'port = 8080'),
  ])
  expect(await getText(ui.approvalPanel)).toContain(
    `This change needs danger-full-access permissions: The settings live outside. ${path} +1 -1`,
  )
  expect(await getDiffRows(ui.approvalPanel)).toEqual(['1 1 host = a', '2 - port = 80', '2 + port = 8080'])
  expect(readFileSync(path, 'utf8')).toBe('host = a\nport = 80\n')
  await ui.saveScreenshot('waiting')

  await submitAnswer('Allow once')
  expect(readFileSync(path, 'utf8')).toBe('host = a\nport = 8080\n')
  await expect.poll(() => ui.getProducedFiles()).toEqual(['settings.conf'])
})

it('shows the diff of every file', async () => {
  const directory = createDirectoryOutsideSandbox()
  const paths = ['a.conf', 'b.conf'].map((name) => join(directory, name))
  for (const path of paths) writeFileSync(path, 'tax = 1\n')
  await ui.startSession({}, (model) =>
    model.call('edit', {
      file_path: paths[0],
      also_in: [paths[1]],
      edits: [['word', 'tax', 'vat']],
      ...ESCALATION,
    }),
  )
  expect(await getText(ui.approvalPanel)).toContain('2 files +2 -2')
  for (const path of paths) {
    expect(await getDiffRows(ui.approvalPanel.locator(`[data-file="${path}"]`))).toEqual([
      '1 - tax = 1',
      '1 + vat = 1',
    ])
  }
  await submitAnswer('Allow once')
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['vat = 1\n', 'vat = 1\n'])
})

it('keeps the buttons in the viewport below a long diff, and writes nothing once rejected', async () => {
  const path = await requestEdit('one\n', (result) => [
    result.createReplaceItem('one', createNumberedLines(400)),
  ])
  const rejectButton = ui.approvalPanel.getByRole('button', { name: 'Reject' })
  const buttonBottom = await rejectButton.evaluate((button) => button.getBoundingClientRect().bottom)
  expect(buttonBottom).toBeLessThan(VIEWPORT.height)
  expect((await getDiffRows(ui.approvalPanel)).at(-1)).toBe('400 + line 400')

  await submitAnswer('Reject')
  expect(readFileSync(path, 'utf8')).toBe('one\n')
  expect(await getText(ui.getCall(1))).toContain('rejected')
})

it('refuses an unknown anchor without a request', async () => {
  const path = await requestEdit('one\n', () => [['Zq9', 'Zq9', 'two']])
  await ui.waitForTurnEnd()
  expect(await getText(await ui.expandCall(1))).toContain('Nothing was written')
  expect(readFileSync(path, 'utf8')).toBe('one\n')
})

it.for([
  { key: 'Enter', expectedContent: 'two\n' },
  { key: 'Escape', expectedContent: 'one\n' },
])('is answered by the $key key', async ({ key, expectedContent }) => {
  const path = await requestEdit('one\n', (result) => [result.createReplaceItem('one', 'two')])
  await ui.approvalPanel.locator('[tabindex="0"]').press(key)
  await ui.waitForTurnEnd()
  expect(readFileSync(path, 'utf8')).toBe(expectedContent)
})

it('translates the headline and the buttons', async () => {
  await requestEdit('one\n', (result) => [result.createReplaceItem('one', 'two')])
  await ui.approvalPanel.waitFor()
  await ui.setLanguage('zh')
  onTestFinished(() => ui.setLanguage('en'))
  await expect
    .poll(() => getText(ui.approvalPanel))
    .toMatch(/^等待审批 此改动需要 danger-full-access 权限：The settings live outside\..* 拒绝 允许一次$/)
  await submitAnswer('拒绝')
})

it.runIf(IS_CURRENT_HOST)('expands the pending row to the diff', async () => {
  await requestEdit('one\n', (result) => [result.createReplaceItem('one', 'two')])
  await ui.approvalPanel.waitFor()
  await ui.expandCallGroups()
  const card = await ui.expandCall(1)
  expect(await getText(card)).toMatch(/^Running Edit .*settings.conf \+1 -1/)
  expect(await getDiffRows(card)).toEqual(['1 - one', '1 + two'])
  await ui.saveScreenshot('waiting')
  await submitAnswer('Allow once')
})

it.runIf(IS_CURRENT_HOST)(
  "delegates a guard's approval request to dsh's panel, with the row's requested diff",
  async () => {
    await ui.startSession({ 'guarded.txt': 'one\n' }, async (model) => {
      await model.call('read', { file_path: 'guarded.txt' })
      await model.call('edit', { file_path: 'guarded.txt', old_string: 'one', new_string: 'two' })
    })
    expect(await getText(ui.approvalPanel)).toBe(
      'Waiting for approval This file is guarded. Reject Allow once',
    )
    await ui.expandCallGroups()
    expect(await getDiffRows(await ui.expandCall(1))).toEqual(['- one', '+ two'])
    await ui.saveScreenshot('waiting')
    await submitAnswer('Allow once')
    expect(ui.tempWorkspace.read('guarded.txt')).toBe('two\n')
  },
)

it.runIf(IS_CURRENT_HOST)("opens a pending row's file in the current working directory", async () => {
  await ui.startSession(
    { 'guarded.txt': 'in the project\n', 'pkg/guarded.txt': 'in the package\n' },
    async (model) => {
      await model.call('working_directory', { cd: 'pkg' })
      const result = await model.call('read', { file_path: 'guarded.txt' })
      await model.call('edit', {
        file_path: 'guarded.txt',
        edits: [result.createReplaceItem('in the package', 'new text')],
      })
    },
  )
  await ui.approvalPanel.waitFor()
  await ui.expandCallGroups()
  expect(await getText(await ui.expandCall(2))).toContain('Replace lines with + new text')
  await ui.getCall(2).getByRole('button', { name: 'pkg/guarded.txt', exact: true }).click()
  await ui.filePreview.getByText('in the package').waitFor()
  await submitAnswer('Reject')
})
