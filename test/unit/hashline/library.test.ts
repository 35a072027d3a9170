import { expect, it } from 'vitest'
import { loadSyntax, Session } from '../../../src/library.ts'

function findAnchor(rows: string, lineText: string): string {
  const row = rows.split('\n').find((candidate) => candidate.slice(4) === lineText)
  return row?.slice(0, 3) ?? expect.fail(`No row has the text ${JSON.stringify(lineText)}.`)
}

const SOURCE = 'export function one() {\n  return 1\n}\n\nexport function two() {\n  return one() + 1\n}\n'

it('applies a word item to alsoIn files that were never shown, and preserves their BOM and line endings', () => {
  const alsoIn = { 'b.ts': '\ufeffone()\r\nsomeone()\r\n' }
  const { text, others } = new Session().apply('a.ts', 'one()\n', [['word', 'one', 'first']], { alsoIn })
  expect([text, others]).toEqual(['first()\n', { 'b.ts': '\ufefffirst()\r\nsomeone()\r\n' }])
})

it('moves and dedents lines from another file, and returns both new texts', () => {
  const session = new Session()
  const sourceText = 'class A:\n    def f():\n        pass\n    x = 1\n'
  const rows = session.show('a.py', sourceText)
  const importAnchor = findAnchor(session.show('b.py', 'import os\n'), 'import os')
  const range = [findAnchor(rows, '    def f():'), findAnchor(rows, '        pass')]
  const items = [
    ['move', ...range, 'after', importAnchor],
    ['dedent', ...range, '    '],
  ]
  const { text, others } = session.apply('b.py', 'import os\n', items, { sources: { 'a.py': sourceText } })
  expect([text, others]).toEqual(['import os\ndef f():\n    pass\n', { 'a.py': 'class A:\n    x = 1\n' }])
})

it('indents a range and appends in one call', () => {
  const session = new Session()
  const rows = session.show('a.py', 'a()\n\nb()\n')
  const items = [
    ['indent', findAnchor(rows, 'a()'), findAnchor(rows, 'b()'), '  '],
    ['append', 'c()'],
  ]
  expect(session.apply('a.py', 'a()\n\nb()\n', items).text).toBe('  a()\n\n  b()\nc()\n')
})

it('resolves a symbol and reports a syntax error only when the syntax option is set', async () => {
  const syntax = await loadSyntax(['a.ts'])
  const reports = [new Session(), new Session({ syntax })].map((session) => {
    const braceAnchor = findAnchor(session.show('a.ts', SOURCE), '}')
    return session.apply('a.ts', SOURCE, [[braceAnchor, braceAnchor, '']]).report
  })
  expect(reports.map((report) => report.includes('syntax error'))).toEqual([false, true])

  const rows = new Session({ syntax }).show('a.ts', SOURCE, { symbol: 'two' })
  expect(rows).toContain('│  return one() + 1')
  expect(rows).not.toContain('│  return 1')
  expect(rows).not.toContain('text search')
  expect(new Session().show('a.ts', SOURCE, { symbol: 'two' })).toMatch(
    /│ {2}return one[\s\S]*not loaded.*\n.*text search/,
  )
  syntax.dispose()
})
