// The cards of outlines, symbols, changes to several files and syntax notes.
import { expect, it } from 'vitest'
import { createNumberedLines } from '../fixture.ts'
import { createSharedUi, getDiffRows, getText } from './ui.ts'

const ui = createSharedUi()

const SHOP_SOURCE = `export class Cart {
  add(item) {
    this.items.push(item)
  }

  clear() {
    this.items = []
  }
}

export function checkout(cart) {
  return cart.items.length
}
`

it('shows an outline with line numbers and nesting', async () => {
  await ui.runSession({ 'shop.ts': SHOP_SOURCE }, (model) =>
    model.call('read', { file_path: 'shop.ts', outline: true }),
  )
  const card = await ui.expandCall(0)
  expect(await getText(card)).toMatch(
    /^Outline shop.ts .* 1–9 .*Cart.* 2–4 add.* 6–8 clear.* 11–13 .*checkout/,
  )
  const indents = (await card.locator('.dbe-text').allTextContents()).map((text) => text.search(/\S/))
  expect(indents).toEqual([0, 2, 2, 0])
})

it('shows symbols highlighted, with a gap between them', async () => {
  await ui.runSession({ 'shop.ts': SHOP_SOURCE }, (model) =>
    model.call('read', { file_path: 'shop.ts', symbol: 'add,checkout' }),
  )
  const card = await ui.expandCall(0)
  expect(await getText(card)).toMatch(
    /^Read shop.ts add,checkout .*7 of 13 lines.* 2 add\(item\) .* 4 } 5 ⋯ 11 export/,
  )
  await card.locator('[style*=shiki]').first().waitFor()
})

it('shows and lists each file that a rename changed', async () => {
  const files = { 'a.ts': 'export const tax = 1\n', 'b.ts': 'log(tax)\n\nsend(tax)\n', 'c.ts': 'log(1)\n' }
  await ui.runSession(files, (model) =>
    model.call('edit', { file_path: 'a.ts', edits: [['word', 'tax', 'vat']], also_in: ['b.ts', 'c.ts'] }),
  )
  const card = await ui.expandCall(0)
  expect(await getText(card)).toMatch(/^Edit a.ts and 1 more file \+3 -3/)
  expect(await getDiffRows(card.locator('[data-file="b.ts"]'))).toContain('3 + send(vat)')
  await expect.poll(() => ui.getProducedFiles()).toEqual(['a.ts', 'b.ts'])
})

it('shows the path of the other file at the source and the destination of a move', async () => {
  await ui.runSession(
    { 'from.txt': createNumberedLines(4, 'from'), 'to.txt': createNumberedLines(2, 'to') },
    async (model) => {
      const from = await model.call('read', { file_path: 'from.txt' })
      const to = await model.call('read', { file_path: 'to.txt' })
      const move = ['move', from.anchor('from 2'), from.anchor('from 3'), 'after', to.anchor('to 2')]
      await model.call('edit', { file_path: 'to.txt', edits: [move] })
    },
  )
  const card = await ui.expandCall(2)
  expect(await getText(card.locator('[data-file="from.txt"]'))).toContain('2 lines moved to line 3 of to.txt')
  expect(await getText(card.locator('[data-file="to.txt"]'))).toContain(
    '2 lines moved here from line 2 of from.txt',
  )
  await expect.poll(async () => (await ui.getProducedFiles()).sort()).toEqual(['from.txt', 'to.txt'])
})

it('flags a syntax note on the collapsed row, and displays it above the diff', async () => {
  await ui.runSession({ 'broken.ts': SHOP_SOURCE }, async (model) => {
    const readResult = await model.call('read', { file_path: 'broken.ts' })
    await model.call('edit', { file_path: 'broken.ts', edits: [readResult.createReplaceItem('}', '', 2)] })
  })
  expect(await getText(ui.getCall(1))).toBe('Edit broken.ts +0 -1 Syntax error')
  expect(await getText((await ui.expandCall(1)).locator('[data-warning]'))).toMatch(/^Syntax .*line \d+/s)
})
