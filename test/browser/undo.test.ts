// `/undo` and `/redo` typed in the composer, and the Revert button.
import { expect, it, vi } from 'vitest'
import { createNumberedLines } from '../fixture.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import { type Script, ScriptRunner } from '../support/script.ts'
import { createSharedUi, getText } from './ui.ts'

const ui = createSharedUi()
const disk = ui.tempWorkspace
const ORIGINAL = createNumberedLines(8)

async function submitText(text: string) {
  await ui.page.getByRole('textbox').last().fill(text)
  await ui.page.getByRole('button', { name: 'Send message' }).click()
}

const getCommandRows = () =>
  ui.page.locator('[data-variant=others]').filter({ hasText: /^(Failed|Running)?\s*(undo|redo)/ })

/** Types the command `line`, and returns the lines of its expanded result. */
async function runCommand(line: string) {
  const row = getCommandRows().nth(await getCommandRows().count())
  await submitText(line)
  await row.locator('[aria-expanded]').click()
  return (await row.locator('pre').innerText()).split('\n')
}

/** Runs `script` as the next turn of the open session, and returns its first request as JSON. */
async function runNextTurn(script: Script) {
  const { scriptRunners, requests } = ui.modelServer
  const scriptRunner = new ScriptRunner(script)
  const requestIndex = requests.length
  scriptRunners.set([...scriptRunners.keys()].at(-1), scriptRunner)
  await submitText('Continue')
  await vi.waitUntil(() => scriptRunner.isFinished)
  await ui.page.locator('[data-turn-tail]').nth(1).waitFor()
  scriptRunner.assertFinished()
  return JSON.stringify(requests[requestIndex].messages)
}

it('/undo reverts a turn that changed 30 files and created one, and /redo takes that back', async () => {
  const paths = Array.from({ length: 30 }, (_, index) => `src/${index}.txt`)
  const readContents = () => [...new Set(paths.map((path) => disk.read(path)))]
  const edited = ORIGINAL.replace('line 3', 'edit 3')
  let readResult: ParsedToolResult
  await ui.runSession(Object.fromEntries(paths.map((path) => [path, ORIGINAL])), async (model) => {
    await model.call('edit', {
      file_path: paths[0],
      also_in: paths.slice(1),
      edits: [['every', 'line 3', 'edit 3']],
    })
    readResult = await model.call('read', { file_path: paths[0] })
    await model.call('write', { file_path: 'new.txt', content: 'new\n' })
  })
  const requestCount = ui.modelServer.requests.length

  const conflicting = ORIGINAL.replace('line 3', 'manual')
  disk.write(paths[7], conflicting)
  expect(await runCommand('/undo')).toEqual([
    'Nothing was changed, because of a conflict.',
    'src/7.txt: line 3 changed later.',
  ])
  expect(readContents()).toEqual([edited, conflicting])

  disk.write(paths[7], `${edited}manual\n`)
  const lines = await runCommand('/undo')
  await ui.saveScreenshot('undo')
  expect(lines).toEqual([
    'Reverted the last turn: 30 files changed, 1 file left in place.',
    'Changes made by shell commands are not covered. /redo takes this undo back.',
    'new.txt: created by the agent and left in place, because this version of dsh cannot delete files.',
    ...paths.map((path) => `${path}: line 3.`),
  ])
  expect([...readContents(), disk.read('new.txt')]).toEqual([ORIGINAL, `${ORIGINAL}manual\n`, 'new\n'])

  expect((await runCommand('/redo'))[0]).toBe('Took back the last undo: 30 files changed.')
  expect(readContents()).toEqual([edited, `${edited}manual\n`])
  await runCommand(`/undo ${paths[0]}`)
  expect(readContents()).toEqual([ORIGINAL, edited, `${edited}manual\n`])
  expect(ui.modelServer.requests).toHaveLength(requestCount)

  const request = await runNextTurn(async (model) => {
    const edit = (item: string[]) => model.call('edit', { file_path: paths[0], edits: [item] })
    const refusal = await edit(readResult.createReplaceItem('edit 3', 'three'))
    expect(refusal.code).toBe('E_STALE_RANGE')
    await edit(refusal.createReplaceItem('line 3', 'three'))
    await edit(readResult.createReplaceItem('line 8', 'eight'))
  })
  expect(request).toContain('The user reverted your file changes')
  expect(disk.read(paths[0])).toBe(ORIGINAL.replace('line 3', 'three').replace('line 8', 'eight'))
})

it('the Revert button reverts its edit once after a restart, and shows a conflict in both languages', async () => {
  const editLines = async (model) => {
    for (const number of [2, 5, 7])
      await model.call('edit', { file_path: 'a.txt', edits: [['every', `line ${number}`, `edit ${number}`]] })
  }
  await ui.runSession({ 'a.txt': ORIGINAL }, editLines, 'Three edits')
  await ui.restart()
  await ui.openSession('Three edits')
  const edited = disk.read('a.txt').replace('edit 2', 'manual')
  disk.write('a.txt', edited)
  const firstControls = (await ui.expandCall(0)).locator('.dbe-revert')
  const lastControls = (await ui.expandCall(2)).locator('.dbe-revert')
  const expectText = (controls, text: string) => expect.poll(() => getText(controls)).toBe(text)

  await lastControls.getByRole('button', { name: 'Revert' }).dblclick()
  await expectText(lastControls, 'Revert Reverted')
  expect(await lastControls.getByRole('button').isDisabled()).toBe(true)
  await firstControls.getByRole('button').click()
  await expectText(firstControls, 'Revert Not reverted, because of a conflict a.txt: line 2 changed later.')
  await expect.poll(() => getCommandRows().count()).toBe(2)
  expect(disk.read('a.txt')).toBe(edited.replace('edit 7', 'line 7'))
  await ui.saveScreenshot('english')

  await ui.setLanguage('zh')
  await expectText(firstControls, '还原 存在冲突，未还原 a.txt：第 2 行后来被修改过。')
  await expectText(lastControls, '还原 已还原')
  await ui.saveScreenshot('chinese')
  await ui.setLanguage('en')

  await runCommand('/redo')
  await expectText(lastControls, 'Revert')
  expect(disk.read('a.txt')).toBe(edited)
})
