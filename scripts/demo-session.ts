// The session that the demo and the install tests run.
import assert from 'node:assert/strict'
import type { ParsedToolResult } from '../test/support/parsed-tool-result.ts'
import type { Script } from '../test/support/script.ts'
import type { TempWorkspace } from '../test/support/temp-workspace.ts'

const FILE_PATH = 'cart.ts'

export const DEMO_FILES = {
  [FILE_PATH]: `export function total(items) {
  let sum = 0
  for (const item of items) {
    sum += item.price
  }
  console.log(sum)
  return sum
}

export function subtotals(groups) {
  return groups.map(total)
}
`,
  'pay.ts': `import { total } from './cart'

export const due = (items) => total(items)
`,
}

export const DEMO_RESULT = `// Prices are in cents.
export function priceOf(items: Item[]): number {
  let sum = 0
  for (const item of items) {
    sum += item.price * (item.count ?? 1)
  }
  return Math.ceil(sum)
}

export function subtotals(groups) {
  return groups.map(priceOf)
}
`

/** Returns the demo's script, which takes every anchor from a tool result and passes its transcript to `print`. */
export function createDemoScript(
  workspace: TempWorkspace,
  print: (text: string) => void = () => undefined,
): Script {
  return async (model) => {
    const callAndPrint = async (
      title: string,
      name: string,
      extraArgs: object = {},
    ): Promise<ParsedToolResult> => {
      const args = { file_path: FILE_PATH, ...extraArgs }
      const result = await model.call(name, args)
      print(
        `\n## ${title}\n\n> ${name} ${JSON.stringify(args)}\n${result.text.replaceAll(workspace.workspace, '.')}`,
      )
      return result
    }
    const applyExternalChange = (description: string, from: string, to: string): void => {
      print(`\n(Meanwhile, someone else ${description}.)`)
      workspace.write(FILE_PATH, workspace.read(FILE_PATH).replace(from, to))
    }

    await callAndPrint('See what the file defines', 'read', { outline: true })
    const page = await callAndPrint('Read one definition', 'read', { symbol: 'total' })
    const batch = await callAndPrint('Two changes in one call, the second a line too long', 'edit', {
      edits: [
        page.createReplaceItem('    sum += item.price', '    sum += item.price * item.count'),
        [page.anchor('  }'), page.anchor('  console.log(sum)'), ''],
      ],
    })
    assert.match(batch.text, /Note: syntax/)
    const changedAnchor = batch.writtenRanges[0]?.from
    await callAndPrint('Fix it with an anchor from that result, with no re-read', 'edit', {
      edits: [
        ['after', changedAnchor, '  }'],
        ['in', changedAnchor, 'item.count', '(item.count ?? 1)'],
      ],
    })

    applyExternalChange('adds a header', 'export', '// Prices are in cents.\nexport')
    await callAndPrint('An external change elsewhere needs no re-read', 'edit', {
      edits: [['in', page.anchor('export function total(items) {'), '(items)', '(items: Item[]): number']],
    })

    applyExternalChange('changes the return line', 'return sum', 'return Math.ceil(sum)')
    const refusal = await callAndPrint('An edit of a line that changed is refused', 'edit', {
      edits: [page.createReplaceItem('  return sum', '  return sum / 100')],
    })
    assert.equal(refusal.code, 'E_STALE_RANGE')
    const retry = await callAndPrint('The refusal contained the rows for the retry', 'edit', {
      edits: [refusal.createReplaceItem('  return Math.ceil(sum)', '  return Math.ceil(sum) / 100')],
    })
    assert.equal(retry.isError, false)
    await callAndPrint('Undo', 'undo_last_edit')
    await callAndPrint('Rename in two files, one of them never read', 'edit', {
      edits: [['word', 'total', 'priceOf']],
      also_in: ['pay.ts'],
    })
    assert.equal(workspace.read('pay.ts'), DEMO_FILES['pay.ts'].replaceAll('total', 'priceOf'))
  }
}
