// Sessions opened after a restart, and the fallback when the plugin's client code fails.
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import { createSharedUi, getDiffRows, getText } from './ui.ts'

const ui = createSharedUi({ hasPlugin: false })
const EDIT_ARGUMENTS = { old_string: 'two', new_string: 'three' }

async function getCardTexts() {
  const texts = []
  for (let callIndex = 0; callIndex < 7; callIndex++)
    texts.push(await getText(callIndex === 5 ? ui.getCall(callIndex) : await ui.expandCall(callIndex)))
  return texts
}

let textsBeforeRestart: string[]

beforeAll(async () => {
  await ui.runSession(
    { 'theirs.txt': 'one\ntwo\n' },
    async (model) => {
      await model.call('read', { file_path: 'theirs.txt' })
      await model.call('edit', { file_path: 'theirs.txt', ...EDIT_ARGUMENTS })
      return 'See `theirs.txt`.'
    },
    'Without the plugin',
  )
  await ui.addPlugin()
  await ui.restart()
  await ui.runSession(
    { 'a.txt': 'one\ntwo\n', 'same.txt': 'one\n' },
    async (model) => {
      const readResult = await model.call('read', { file_path: 'a.txt' })
      await model.call('edit', { file_path: 'a.txt', edits: [readResult.createReplaceItem('two', 'three')] })
      await model.call('undo_last_edit', { file_path: 'a.txt' })
      await model.call('read_skill', { file_path: 'a.txt' })
      const unchangedResult = await model.call('read', { file_path: 'same.txt' })
      await model.call('edit', {
        file_path: 'same.txt',
        edits: [unchangedResult.createReplaceItem('one', 'one')],
      })
      await model.call('write', { file_path: 'new.txt', content: 'new\n' })
      return 'See `a.txt`, `same.txt` and `new.txt`.'
    },
    'With the plugin',
  )
  textsBeforeRestart = await getCardTexts()
  await ui.restart()
})

/** Loads the page with the responses to `url` rewritten. */
async function reloadWithResponse(url: RegExp, rewrite: (body: string) => string) {
  await ui.page.route(url, async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: rewrite(await response.text()) })
  })
  onTestFinished(() => ui.page.unroute(url))
  await ui.page.reload()
  await ui.openSession('With the plugin')
}

/** Loads the page with the session's history rewritten. dsh 0.2 sends it over a WebSocket. */
async function reloadWithHistory(rewrite: (json: string) => string) {
  if (!IS_CURRENT_HOST) return reloadWithResponse(/session\.history/, rewrite)
  let isActive = true
  onTestFinished(() => {
    isActive = false
  })
  await ui.page.routeWebSocket(/remote\.mux/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      socket.send(isActive && typeof message === 'string' ? rewrite(message) : message)
    })
  })
  await ui.page.reload()
  await ui.openSession('With the plugin')
}

/** dsh 0.2 has no list below the answer after a restart, even without the plugin. */
async function expectProducedFiles(linkedNames: string[], listedNames = linkedNames) {
  expect(await ui.getAnswerLinks().allInnerTexts()).toEqual(linkedNames)
  if (!IS_CURRENT_HOST) expect(await ui.getProducedFiles()).toEqual(listedNames)
}

it('shows the same cards and produced files after a restart', async () => {
  await ui.openSession('With the plugin')
  expect(await getCardTexts()).toEqual(textsBeforeRestart)
  expect(textsBeforeRestart[1]).toContain('2 - two 2 + three')
  expect(textsBeforeRestart.join()).not.toContain('│')
  await expectProducedFiles(['a.txt', 'new.txt'], ['new.txt'])
})

it("renders an edit by dsh's built-in tool", async () => {
  await ui.openSession('Without the plugin')
  const card = await ui.expandCall(1)
  expect(await getText(card)).toMatch(/^Edit theirs.txt \+1 -1/)
  expect(await getDiffRows(card)).toEqual(['one', '- two', '+ three'])
  await expectProducedFiles(['theirs.txt'])
})

it('falls back to the host row for the one call whose card throws', async () => {
  await reloadWithHistory((body) => body.replace(/"diff":"(\\.|[^"])*"/, '"diff":null'))
  await ui.expandCall(1)
  await ui.getCall(1).locator('.dbe-call').waitFor({ state: 'detached' })
  expect(await getText(ui.getCall(1))).toBe('Edit a.txt')
  expect(await getDiffRows(await ui.expandCall(2))).toContain('2 + two')
  expect(ui.consoleErrors.splice(0).join()).toContain('a card was left to dsh')
})

it("keeps dsh's UI functional when the plugin's client code throws on load", async () => {
  await reloadWithResponse(/dsh-better-edit\/client\.js/, (body) =>
    body.replace(/id: "dsh-better-edit".* try \{/, '$& require("gone");'),
  )
  expect(await ui.page.locator('.dbe-call').count()).toBe(0)
  // dsh 0.2 renders a diff only for its own arguments, and otherwise shows the result text.
  expect(await getText(await ui.expandCall(1))).toMatch(
    IS_CURRENT_HOST ? /^Edit a.txt .*Edited a.txt \(\+1 -1\)/ : /^Edit a.txt .*three/,
  )
  expect(ui.consoleErrors.splice(0).join()).toContain('the cards did not load')
})
