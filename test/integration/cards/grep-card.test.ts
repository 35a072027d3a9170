import { expect, it } from 'vitest'
import { parseGrepResult } from '../../../src/client/grep-rows.ts'
import { createWorkspace } from '../../fixture.ts'

const createFunction = (index: number) =>
  `function run${index}() {\n  first(${index})\n\n  ${index % 3 ? 'needle' : 'other'}(${index})\n  last(${index})\n}\n`
const FILES = {
  'a.ts': Array.from({ length: 8 }, (_, index) => createFunction(index)).join('\n'),
  'b.txt': 'top\n12: text\nneedle\n--\n\nend\n',
}

async function search(args: object) {
  const { agent } = await createWorkspace(FILES, { search: true })
  const result = await agent.call('grep', { pattern: 'needle', ...args })
  return { modelRows: result.rows, card: parseGrepResult(result.text), meta: result.result.meta }
}

it.for([{ context: 1 }, { context: 5 }, { '-B': 4 }, { whole: true }])(
  'has the rows that the model got, with their line numbers, for %j',
  async (args) => {
    const { modelRows, card } = await search(args)
    const lines = card.files.flatMap(({ path, rows }) =>
      rows.filter((row) => 'text' in row).map((row) => ({ ...row, path })),
    )
    expect(card.differsFromMatches).toBe(true)
    expect(lines.map(({ text }) => text)).toEqual(modelRows.map(({ text }) => text))
    for (const { path, number, text, kind } of lines) {
      expect(FILES[path].split('\n')[number - 1]).toBe(text)
      expect(kind).toBe(text.includes('needle') ? 'match' : 'context')
    }
  },
)

it("leaves a search without context to dsh's card", async () => {
  expect((await search({})).card.differsFromMatches).toBe(false)
})

it('has only the counts if the model got only those', async () => {
  const { card } = await search({ count: true })
  expect([card.files, card.remarks.toSorted()]).toEqual([[], ['a.ts: 5', 'b.txt: 1']])
})

it("saves its notes as messages, with dsh's own meta", async () => {
  expect((await search({ whole: true, colour: true })).meta).toMatchObject({
    shape: 'matches',
    messages: [
      { kind: 'noEnclosingDefinition', matchCount: 1 },
      { kind: 'ignoredSearchOptions', keys: { items: ['colour'] } },
    ],
  })
})

it('numbers the lines on both sides of withheld lines', () => {
  const text =
    'Found 1 match\n\na.txt\nabc│above\n[Lines 4-5 are withheld.]\n6 def│needle\n[Line 7 is withheld.]\nghi│below'
  expect(parseGrepResult(text).files[0]?.rows.map((row) => row.number ?? row.kind)).toEqual([
    3,
    'withheld',
    6,
    'withheld',
    8,
  ])
})
