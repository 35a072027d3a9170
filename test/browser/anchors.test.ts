// No card shows an anchor, and notes and refusals are in the language of the page.

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { createDirectoryOutsideSandbox } from '../fixture.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import type { Script, ScriptedModel } from '../support/script.ts'
import { expandAllCalls, findAnchorsOnPage, listIssuedAnchors } from './anchor-search.ts'
import { createSharedUi, getText, VIEWPORT } from './ui.ts'

const GUARD_PLUGIN = { id: 'test-guard', name: join(import.meta.dirname, 'guard-plugin.mjs') }
const ui = createSharedUi({ patch: [{ insert: [GUARD_PLUGIN] }] })

// No word in these files has three characters.
const SHOP_SOURCE = `export function total(items) {
  const price = items.length // price
  const priceList = 'price'
  return price + priceList
}

export function clear(items) {
  items.length = 0
}
`
const createList = (word: string, lineCount: number) =>
  Array.from({ length: lineCount }, (_, index) => `${word} entry ${index + 1}\n`).join('')

const FILES = {
  'shop.ts': SHOP_SOURCE,
  'list.md': createList('list', 60),
  'other.md': createList('other', 4),
}

const resultTexts: string[] = []

/** Returns a function that makes a call, records its result, and checks that the result matches `expected`. */
const createCaller =
  (model: ScriptedModel) =>
  async (name: string, args: object, expected = /^(?!Error)/) => {
    const result = await model.call(name, args)
    resultTexts.push(result.text)
    expect(result.text).toMatch(expected)
    return result
  }

type Caller = ReturnType<typeof createCaller>

const findAnchors = () => findAnchorsOnPage(ui.page, listIssuedAnchors(resultTexts))

async function makeRefusedCalls(call: Caller) {
  const editList = (expected: RegExp, ...edits: unknown[]) =>
    call('edit', { file_path: 'list.md', edits }, expected)
  const listResult = await call('read', { file_path: 'list.md', limit: 40 })
  const otherAnchor = (await call('read', { file_path: 'other.md' })).anchor('other entry 1')
  const getAnchor = (lineNumber: number) => listResult.anchor(`list entry ${lineNumber}`)
  const lastAnchor = (await call('read', { file_path: 'list.md', offset: 60 })).anchor('list entry 60')
  const [first, second, third] = [1, 2, 3].map(getAnchor)

  await editList(/was not found in the line at/, ['in', first, 'absent', 'x'])
  await editList(/belongs to/, [otherAnchor, otherAnchor, 'x'])
  await editList(/is not a bare anchor/, [`${first}..${third}`, third, 'x'])
  await editList(/inside the lines to move/, ['move', first, third, 'after', second])
  await editList(/E_SERVED_ECHO/, [first, first, `${second}│list entry 2`])
  await editList(/E_SUSPECT_TEXT/, ['append', `1-3 ${first}..${third} heading`])
  await editList(/E_UNSERVED_RANGE/, [getAnchor(40), lastAnchor, 'x'])
  await editList(/E_BATCH_ABORT/, ['in', second, 't', 'x'], ['7', '7', 'x'], [third, third])
  await call(
    'edit',
    { file_path: 'list.md', old_string: `${first}│list entry 1`, new_string: 'x' },
    /not found/,
  )

  await editList(/E_REVERSED_ANCHORS/, [third, second, 'written line'])
  await editList(/your own change replaced/, [second, second, 'x'])
  ui.tempWorkspace.write('list.md', FILES['list.md'].replace('list entry 12\n', 'theirs\n'))
  await call('write', { file_path: 'list.md', content: 'x\n' }, /E_STALE_RANGE.*│.*Lines that you wrote/s)
  await editList(/The line at \w{3} was changed/, [getAnchor(12), getAnchor(12), 'x'])
  await call('read', { file_path: 'absent.md' }, /E_NOT_FOUND/)
  await call('grep', { pattern: '' }, /pattern must be/)
}

async function makeCallsWithNotes(call: Caller) {
  await call('grep', { pattern: 'length', context: 1 }, /│/)
  await call('grep', { pattern: 'total', colour: true }, /Ignored/)
  await call('grep', { pattern: 'other entry 2', whole: true }, /rows of context/)
  await call('grep', { pattern: 'clear', whole: true }, /│/)
  await call('read', { file_path: 'shop.ts', outline: true }, /\w{3}\.\.\w{3}/)
  await call('read', { file_path: 'shop.ts', symbol: 'total,clean' }, /No definition/)
  await call('read_skill', { file_path: 'other.md' })
  await call('edit', { file_path: 'shop.ts', edits: [['word', 'price', 'cost']] }, /Skipped priceList/)
  const shopResult = await call('read', { file_path: 'shop.ts', numbers: true })
  await call('edit', { file_path: 'shop.ts', edits: [shopResult.createReplaceItem('}', '')] }, /syntax error/)
  await call('undo_last_edit', {})
  await call(
    'edit',
    { file_path: 'other.md', edits: [['append', 'other entry 4']] },
    /repeats the line above/,
  )
  ui.tempWorkspace.write('other.md', `${FILES['other.md']}rewritten\n`)
  await call('undo_last_edit', {}, /E_UNDO_STALE/)
  await call('write', { file_path: 'created.ts', content: 'call(\nnext\n' }, /\w{3}\.\.\w{3}.*syntax error/s)
  await call('write', { file_path: 'created.ts', content: 'call()\n', encoding: 'utf-16le' }, /converted/)
}

const getSentences = () => ui.page.locator('.dbe-causes > *, .dbe-note').allInnerTexts()

/** Saves one screenshot of all cards. */
async function saveTallScreenshot(stage: string) {
  if (!process.env.SCREENSHOTS) return
  // dsh 0.2 limits the height of a group of calls.
  await ui.page.addStyleTag({ content: ':has([data-chat-call-id]) { max-height: none !important }' })
  await ui.page.setViewportSize({ ...VIEWPORT, height: 12_000 })
  await ui.saveScreenshot(stage)
  await ui.page.setViewportSize(VIEWPORT)
}

describe('a session that uses every tool', () => {
  beforeAll(async () => {
    const script: Script = async (model) => {
      await makeRefusedCalls(createCaller(model))
      await makeCallsWithNotes(createCaller(model))
    }
    await ui.runLongSession(FILES, script, 'Every tool')
    await expandAllCalls(ui.page)
  }, 240_000)

  it('shows none of its anchors, and gives each cause in English with line numbers', async () => {
    await saveTallScreenshot('all')
    expect(listIssuedAnchors(resultTexts).size).toBeGreaterThan(60)
    expect(await findAnchors()).toEqual([])
    expect(await getSentences()).toEqual(
      expect.arrayContaining([
        '“absent” was not found in line 1.',
        'The destination is inside lines 1–3, the lines to move.',
        'The model has not seen 19 of lines 40–60.',
        'Edit 1: “t” occurs more than once in line 2.',
        'The write would overwrite external changes that the model has not seen.',
        'The line to edit, near line 12, was changed or deleted externally, or has an ambiguous duplicate.',
        'Replaced 4 occurrences of “price” (1 in a string, 1 in a comment).',
        'Longer names that contain it were not changed: priceList.',
        'The search ignored colour.',
        'The new text at line 5 repeats the line above it.',
      ]),
    )
  })

  it('gives every cause and note in Chinese', async () => {
    const englishSentences = await getSentences()
    await ui.setLanguage('zh')
    onTestFinished(() => ui.setLanguage('en'))
    await expect.poll(getSentences).toContain('此次写入会覆盖模型尚未看到的外部修改。')
    await saveTallScreenshot('all')
    const sentences = await getSentences()
    expect(sentences).toHaveLength(englishSentences.length)
    expect(sentences.filter((sentence) => !/\p{Script=Han}.*。$/u.test(sentence))).toEqual([])
    expect(await getText(ui.page.locator('body'))).not.toMatch(/Ignored|rows of context|Note:/)
    expect(await findAnchors()).toEqual([])
  })

  it("finds the anchors in dsh's inspector, which shows the model's text", async () => {
    await ui.getCall(0).getByRole('button', { name: 'Inspect' }).dispatchEvent('click')
    await expect.poll(findAnchors).not.toEqual([])
  })
})

describe('a pending call', () => {
  async function startEdit(path: string, extraArguments: object = {}) {
    resultTexts.length = 0
    writeFileSync(path, createList('pending', 6))
    await ui.startSession({}, async (model) => {
      const call = createCaller(model)
      const [first, second, third, fourth, , sixth] = (await call('read', { file_path: path })).anchors
      const edits = [
        [first, first, 'first line'],
        { op: 'after', anchor: second, text: 'inserted line' },
        ['in', third, 'entry', 'item'],
        ['move', fourth, fourth, 'after', sixth],
      ]
      await call('edit', { file_path: path, edits, ...extraArguments }, /rejected/)
    })
    await ui.approvalPanel.waitFor()
    await ui.expandCallGroups()
    await expandAllCalls(ui.page)
  }

  async function expectNoAnchorsUntilRejected() {
    await ui.saveScreenshot('waiting')
    expect(await findAnchors()).toEqual([])
    await ui.approvalPanel.getByRole('button', { name: 'Reject' }).click()
    await ui.waitForTurnEnd()
    await expandAllCalls(ui.page)
    expect(await findAnchors()).toEqual([])
  }

  it("shows its operations and texts during a guard's question", async () => {
    await startEdit(join(ui.tempWorkspace.workspace, 'guarded.txt'))
    expect(await getText(ui.getCall(1).locator('[data-card]'))).toBe(
      'Replace lines with + first line Insert after a line + inserted line Replace in one line - entry + item Move lines',
    )
    await expectNoAnchorsUntilRejected()
  })

  it('shows no anchor in the approval of wider access', async () => {
    const escalation = { sandbox_permissions: 'danger-full-access', justification: 'Outside.' }
    await startEdit(join(createDirectoryOutsideSandbox(), 'outside.md'), escalation)
    await expectNoAnchorsUntilRejected()
  })

  it('shows no anchor while it streams', async () => {
    const streamPause = ui.modelServer.pauseStreamAfter('PAUSE')
    await ui.startSession({ 'stream.md': 'streamed line\n' }, async (model) => {
      const call = createCaller(model)
      const readResult = await call('read', { file_path: 'stream.md' })
      await call('edit', {
        file_path: 'stream.md',
        edits: [readResult.createReplaceItem('streamed line', 'PAUSE')],
      })
    })
    await streamPause.reached
    await ui.getCall(0).waitFor({ state: 'attached' })
    await ui.expandCallGroups()
    if (IS_CURRENT_HOST) await ui.page.locator('.dbe-call[data-state=preparing]').waitFor()
    await expandAllCalls(ui.page)
    const anchorsWhileStreaming = await findAnchors()
    streamPause.resume()
    await ui.waitForTurnEnd()
    expect(anchorsWhileStreaming).toEqual([])
  })
})
