import { describe, expect, it, onTestFinished } from 'vitest'
import { DEMO_FILES } from '../../scripts/demo-session.ts'
import { createNumberedLines } from '../fixture.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import type { ParsedToolResult } from '../support/parsed-tool-result.ts'
import type { ScriptedModel } from '../support/script.ts'
import { createSharedUi, getDiffRows, getText, VIEWPORT } from './ui.ts'

const ui = createSharedUi()

const createReadAndEditScript =
  (file_path: string, edits: (readResult: ParsedToolResult) => string[][], extraArguments = {}) =>
  async (model: ScriptedModel) => {
    const readResult = await model.call('read', { file_path })
    await model.call('edit', { file_path, edits: edits(readResult), ...extraArguments })
  }

/** Runs one edit of the file `name`, and returns its expanded card. */
async function runEditAndExpand(
  name: string,
  content: string,
  edits: (readResult: ParsedToolResult) => string[][],
) {
  await ui.runSession({ [name]: content }, createReadAndEditScript(name, edits))
  return ui.expandCall(1)
}

describe('a diff', () => {
  it('has line numbers, context and change highlights, below a highlighted read and above the produced file', async () => {
    const runScript = async (model: ScriptedModel) => {
      await createReadAndEditScript('cart.ts', (readResult) => [
        readResult.createReplaceItem('    sum += item.price', '    sum += item.price * item.count'),
        readResult.createReplaceItem('  console.log(sum)', ''),
      ])(model)
      return 'The total now counts quantities, and the stray log line is gone.'
    }
    await ui.runSession(DEMO_FILES, runScript, 'Make total() count quantities.')
    const card = await ui.expandCall(1)
    if (process.env.SCREENSHOT)
      await ui.page.screenshot({ path: process.env.SCREENSHOT, animations: 'disabled' })

    expect(await getText(card)).toMatch(/^Edit cart.ts \+1 -2/)
    expect((await getDiffRows(card)).slice(2, 8)).toEqual([
      '3 3 for (const item of items) {',
      '4 - sum += item.price',
      '4 + sum += item.price * item.count',
      '5 5 }',
      '6 - console.log(sum)',
      '7 6 return sum',
    ])
    expect(await card.locator('mark').allTextContents()).toEqual([' * item.count'])
    await expect.poll(() => ui.getProducedFiles()).toEqual(['cart.ts'])

    const read = await ui.expandCall(0)
    expect(await getText(read)).toContain('3 for (const item of items) { 4 sum += item.price')
    await read.locator('[style*=shiki]').first().waitFor()
  })

  it('counts and shows 100 replacements', async () => {
    const card = await runEditAndExpand('many.txt', `old name\n${createNumberedLines(9)}`.repeat(100), () => [
      ['every', 'old', 'new'],
    ])
    expect(await getText(card)).toMatch(/^Edit many.txt \+100 -100/)
    await card.getByRole('button', { name: /Show \d+ more lines/ }).click()
    const addedRows = (await getDiffRows(card)).filter((row) => row.includes('+'))
    expect([addedRows.length, addedRows.at(-1)]).toEqual([100, '991 + new name'])
  })

  it('shows a move of 100 lines as a move', async () => {
    const card = await runEditAndExpand('move.txt', createNumberedLines(130), (readResult) => [
      [
        'move',
        readResult.anchor('line 2'),
        readResult.anchor('line 101'),
        'after',
        readResult.anchor('line 130'),
      ],
    ])
    const text = await getText(card)
    expect(text).toMatch(/^Edit move.txt \+100 -100 100 moved/)
    expect(text).toMatch(/100 lines moved to line 31 .* 100 lines moved here from line 2 /)
    expect(await getDiffRows(card)).not.toContain('50 - line 50')
  })

  it('counts a deletion of 500 lines', async () => {
    const card = await runEditAndExpand('cut.txt', createNumberedLines(600), (readResult) => [
      [readResult.anchor('line 51'), readResult.anchor('line 550'), ''],
    ])
    expect(await getText(card)).toMatch(/^Edit cut.txt \+0 -500/)
    await card.getByRole('button', { name: 'Show 490 more lines' }).click()
    expect((await getDiffRows(card)).slice(-4, -2)).toEqual(['550 - line 550', '551 51 line 551'])
  })

  it('marks the truncation, and counts the whole change', async () => {
    const runScript = async (model: ScriptedModel) => {
      await model.call('read', { file_path: 'huge.txt', limit: 1 })
      await model.call('edit', { file_path: 'huge.txt', edits: [['every', 'old', 'new']] })
    }
    await ui.runSession({ 'huge.txt': createNumberedLines(4000, `old ${'-'.repeat(150)}`) }, runScript)
    const card = await ui.expandCall(1)
    expect(await getText(card)).toMatch(/^Edit huge.txt \+4000 -4000/)
    await card.getByRole('button', { name: /Show \d+ more lines/ }).click()
    expect(await card.locator('[data-remark$=Omitted]').last().textContent()).toMatch(
      /^(\d+) more places changed, not shown \(\+\1 -\1\)$/,
    )
  })

  it('marks a change at column 2,500', async () => {
    const line = `${'word '.repeat(500)}BEFORE${' word'.repeat(500)}\n`
    const card = await runEditAndExpand('long.txt', line, () => [['every', 'BEFORE', 'AFTER']])
    expect(await card.locator('mark').allTextContents()).toEqual(['BEFORE', 'AFTER'])
    expect(await getText(card)).toContain('cut to columns 2441–2566')
  })

  it('keeps its text aligned when the file grows from 9 to 10 lines', async () => {
    const card = await runEditAndExpand('nine.txt', createNumberedLines(9), (readResult) => [
      readResult.createReplaceItem('line 9', 'nine\nten'),
    ])
    expect((await getDiffRows(card)).slice(-3)).toEqual(['9 - line 9', '9 + nine', '10 + ten'])
    const starts = await card
      .locator('.dbe-text')
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().x))
    expect(new Set(starts).size).toBe(1)
  })

  it('renders HTML markup as plain text', async () => {
    const markup = '<img src="data:," onerror="document.title=1"><script>document.title=1</script>&amp;'
    const card = await runEditAndExpand('page.html', '<b>old</b>\n', (readResult) => [
      readResult.createReplaceItem('<b>old</b>', markup),
    ])
    expect(await getDiffRows(card)).toEqual(['1 - <b>old</b>', `1 + ${markup}`])
    expect(await card.locator('img, script, b').count()).toBe(0)
  })

  it('applies the theme and the locale, and fits a narrow window', async () => {
    const { page } = ui
    const card = await runEditAndExpand(
      'a-file-with-a-rather-long-name.ts',
      DEMO_FILES['cart.ts'],
      (readResult) => [
        readResult.createReplaceItem(
          '  let sum = 0',
          '  let sum = items.length > 0 ? shippingCostFor(items, destination) : 0',
        ),
      ],
    )
    const getBackgroundColor = () =>
      card.locator('[data-card]').evaluate((element) => getComputedStyle(element).backgroundColor)
    const lightColor = await getBackgroundColor()
    await ui.setLanguage('zh')
    onTestFinished(async () => {
      await page.setViewportSize(VIEWPORT)
      await page.emulateMedia({ colorScheme: 'light' })
      await ui.setLanguage('en')
    })
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.setViewportSize({ width: 420, height: 800 })

    await expect.poll(getBackgroundColor).not.toBe(lightColor)
    // dsh 0.1 titles its own rows in English.
    await expect.poll(() => getText(card)).toMatch(IS_CURRENT_HOST ? /^编辑 / : /^Edit /)
    await card.getByRole('button', { name: '复制' }).waitFor()
    const getOverflowWidth = () =>
      card.locator('.dbe-body').evaluate((element) => element.scrollWidth - element.clientWidth)
    await expect.poll(getOverflowWidth).toBe(0)
    await expect
      .poll(() => card.evaluate((element) => element.getBoundingClientRect().right))
      .toBeLessThanOrEqual(420)
  })
})

describe('other results', () => {
  it('does not list an edit that changed nothing as produced', async () => {
    await ui.runSession(
      { 'same.txt': 'one\n' },
      createReadAndEditScript('same.txt', (readResult) => [readResult.createReplaceItem('one', 'one')]),
    )
    expect(await getText(ui.getCall(1))).toBe('Edit same.txt No changes')
    await expect.poll(() => ui.getProducedFiles()).toEqual([])
  })

  it('renders a title and a link for undo and read_skill', async () => {
    await ui.runSession({ 'undo.txt': 'one\n', 'guide.md': '# Guide\n\nUse `tabs`.\n' }, async (model) => {
      await createReadAndEditScript('undo.txt', (readResult) => [readResult.createReplaceItem('one', 'two')])(
        model,
      )
      await model.call('undo_last_edit', { file_path: 'undo.txt' })
      await model.call('read_skill', { file_path: 'guide.md' })
    })
    expect(await getText(ui.getCall(2))).toBe('Undo undo.txt +1 -1')
    expect(await getText(ui.getCall(3))).toBe('Read reference guide.md')
    expect(await ui.getCall(2).getByRole('button', { name: 'undo.txt', exact: true }).count()).toBe(1)
    expect(await ui.getCall(3).getByRole('button', { name: 'guide.md', exact: true }).count()).toBe(1)
    expect(await getDiffRows(await ui.expandCall(2))).toEqual(['1 - two', '1 + one'])
    expect(await getText(await ui.expandCall(3))).toContain('1 # Guide 2 3 Use `tabs`.')
  })

  it('shows the result of a folded read', async () => {
    await ui.runSession({ 'fold.txt': createNumberedLines(300) }, async (model) => {
      await model.call('read', { file_path: 'fold.txt' })
      ui.tempWorkspace.write('fold.txt', createNumberedLines(300).replace('line 150\n', 'changed\n'))
      await model.call('read', { file_path: 'fold.txt' })
    })
    const text = await getText(await ui.expandCall(1))
    expect(text).toMatch(/Lines 1–1\d\d are unchanged .*150 changed .*Lines 1\d\d–300 are unchanged/)
    expect(text).not.toContain('line 1 ')
  })

  it('shows a refusal with line numbers', async () => {
    await ui.runSession({ 'stale.txt': createNumberedLines(20) }, async (model) => {
      const readResult = await model.call('read', { file_path: 'stale.txt' })
      ui.tempWorkspace.write('stale.txt', createNumberedLines(20).replace('line 12\n', 'theirs\n'))
      await model.call('edit', {
        file_path: 'stale.txt',
        edits: [[readResult.anchor('line 11'), readResult.anchor('line 13'), 'x']],
      })
    })
    const text = await getText(await ui.expandCall(1))
    expect(text).toMatch(
      /^Failed Edit stale.txt The text of lines 11–13 changed externally .* Nothing was written E_STALE_RANGE .*11 line 11 12 theirs 13 line 13/,
    )
    expect(text).not.toContain('│')
    await expect.poll(() => ui.getProducedFiles()).toEqual([])
  })

  it('shows line numbers under a grep of over 250 matches', async () => {
    await ui.runSession({ 'hay.txt': createNumberedLines(300, 'needle') }, async (model) => {
      expect((await model.call('grep', { pattern: 'needle' })).text).toContain('│needle 7\n')
    })
    const text = await getText(await ui.expandCall(0))
    expect(text).toContain('Line 7: needle 7 ')
    expect(text).not.toContain('│')
  })
})
