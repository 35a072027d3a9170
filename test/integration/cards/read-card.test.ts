// A read that returns only a part of what was requested says so on its card.
import { expect, it } from 'vitest'
import { createNumberedLines, createWorkspaceAndRead } from '../../fixture.ts'

const createFunctions = (count: number, indent = '') =>
  Array.from({ length: count }, (_, index) => `${indent}def run${index}():\n${indent}    pass\n`).join('')

async function readMeta(content: string, args: object) {
  return (await createWorkspaceAndRead('a.py', content, args)).readResult.result.meta
}

it('reports a page of an outline', async () => {
  const { entries, messages } = await readMeta(createFunctions(600), { outline: true })
  expect(messages).toEqual([
    { kind: 'outlinePage', shownCount: entries.length, totalCount: 600, nextLine: 2 * entries.length + 1 },
  ])
})

it('reports the inner definitions that an outline omits', async () => {
  const content = `class Group:\n${createFunctions(50, '    ')}`.repeat(12)
  const { messages } = await readMeta(content, { outline: true })
  expect(messages).toEqual([{ kind: 'innerDefinitionsOmitted', count: 600 }])
})

it('reports the last page of an outline', async () => {
  const { messages } = await readMeta(createFunctions(5), { outline: true, offset: 7 })
  expect(messages).toEqual([{ kind: 'outlineRange', first: 7, last: 10 }])
})

it('reports nothing for a complete outline', async () => {
  expect((await readMeta(createFunctions(3), { outline: true })).messages).toBeUndefined()
})

it('reports a truncated symbol', async () => {
  const { messages } = await readMeta(`def run():\n${createNumberedLines(9, '    x =')}`, {
    symbol: 'run',
    limit: 4,
  })
  expect(messages).toEqual([{ kind: 'symbolTruncated', nextLine: 5 }])
})
