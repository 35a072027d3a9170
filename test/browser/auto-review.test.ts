// Under Auto review, each additional file of a change is logged as a sub-call, which is rendered as a separate row.
import { describe, expect, it } from 'vitest'
import { AUTO_REVIEW_PATCH } from '../support/cli.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import { createSharedUi, getDiffRows, getText } from './ui.ts'

describe.runIf(IS_CURRENT_HOST)('under Auto review', () => {
  const ui = createSharedUi({ patch: AUTO_REVIEW_PATCH })

  it("shows the path of an additional file below its call, and shows that file's diff once", async () => {
    await ui.runSession({ 'a.txt': 'tax\n', 'b.txt': 'a tax\n' }, async (model) => {
      await model.call('edit', { file_path: 'a.txt', also_in: ['b.txt'], edits: [['word', 'tax', 'vat']] })
      await model.call('undo_last_edit', {})
    })
    expect(await getText(ui.getCall(1))).toBe('Edit b.txt part of the change above')
    expect(await ui.getCall(1).locator('[aria-expanded]').count()).toBe(0)
    expect(await getDiffRows(await ui.expandCall(0))).toEqual([
      '1 - tax',
      '1 + vat',
      '1 - a tax',
      '1 + a vat',
    ])
    expect(await getText(ui.getCall(-1))).toMatch(/^Undo [ab].txt part of the change above$/)
  })
})
