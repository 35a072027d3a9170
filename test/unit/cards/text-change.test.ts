import { describe, expect, it } from 'vitest'
import { buildChangeMeta } from '../../../src/cards/change-meta.ts'
import { createChangedFiles, type TextChange } from '../../../src/cards/text-change.ts'
import { layOutDiff } from '../../../src/client/diff-layout.ts'
import { toFileDiff } from '../../../src/client/diff-rows.ts'
import { computeInlineDiffs } from '../../../src/client/inline-diff.ts'
import { Text } from '../../../src/hashline/text/text.ts'
import { createNumberedLines, createTextChange } from './changed-file.ts'

const buildFiles = (...changes: TextChange[]) => buildChangeMeta(createChangedFiles(changes), []).files
const getDiffLines = (change: TextChange) => buildFiles(change)[0]?.diff.split('\n')

const createMove = (removed: string[], added: string[]) =>
  createTextChange([{ removed, kind: 'moved' }, 'kept', { added, kind: 'moved' }])

describe('a move', () => {
  it('pairs the source and the destination by item, across files', () => {
    const from = createTextChange([
      { removed: ['x'], kind: 'moved', item: 1 },
      'a',
      { removed: ['y'], kind: 'moved' },
      'b',
      { added: ['x'], kind: 'moved', item: 1 },
    ])
    const files = buildFiles(from, createTextChange(['c', { added: ['y'], kind: 'moved' }], 'b.txt'))
    expect(files.map(({ diff }) => diff.match(/moved .*/g))).toEqual([
      ['moved to line 3', 'moved to line 2 in "b.txt"', 'moved from line 1'],
      ['moved from line 3 in "a.txt"'],
    ])
  })

  it('counts a line that was also changed or re-indented as changed', () => {
    const [file] = buildFiles(createMove(['a', 'b', 'c'], ['a', 'B', '  c']))
    expect(file).toMatchObject({ added: 3, removed: 3, moved: 1, movedAndChanged: 2 })
    expect(file.diff.split('\n').slice(1)).toEqual([
      '\\ 1 lines moved to line 2',
      '-a',
      '\\ 2 lines changed and moved to line 3',
      '-b',
      '-c',
      ' kept',
      '\\ 1 lines moved from line 1',
      '+a',
      '\\ 2 lines changed and moved from line 2',
      '+B',
      '+  c',
    ])
  })

  it('does not count separator lines as moved', () => {
    expect(getDiffLines(createMove(['a', ''], ['', 'a']))?.slice(1)).toEqual([
      '\\ 1 lines moved to line 3',
      '-a',
      '-',
      ' kept',
      '+',
      '\\ 1 lines moved from line 1',
      '+a',
    ])
  })

  it('truncates a long line to the part that differs from its other end', () => {
    const createLongLine = (word: string) => `${'a'.repeat(5000)} ${word}`
    expect(getDiffLines(createMove([createLongLine('old')], [createLongLine('new')]))).toContain(
      `+${'a'.repeat(59)} new`,
    )
  })

  it('unfolds and highlights a changed line that version 0.2.0 saved as only moved', () => {
    const createRows = (sign: string, operator: string) =>
      createNumberedLines(9, `${sign}line`).with(4, `${sign}if (role ${operator} ADMIN)`)
    const diff = [
      '@@ -1 +1 @@',
      '\\ 9 lines moved to line 2',
      ...createRows('-', '==='),
      ' kept',
      '\\ 9 lines moved from line 1',
      ...createRows('+', '!=='),
    ].join('\n')
    const file = toFileDiff({ path: 'a.ts', added: 9, removed: 9, moved: 9, diff })
    const { rows, counterparts } = layOutDiff(file, [file])
    expect(rows.filter((row) => 'text' in row && row.move?.isChanged)).toMatchObject([
      { text: 'if (role === ADMIN)' },
      { text: 'if (role !== ADMIN)' },
    ])
    expect([...computeInlineDiffs(rows, counterparts).values()].at(-1)).toContain('!==')
  })
})

describe('a change of format', () => {
  /** Returns a change that has one hunk for the whole file. */
  function createOverwrite(oldContent: string | Buffer, newContent: string | Buffer, oldEncoding?: string) {
    const before = Text.parse(Buffer.from(oldContent), oldEncoding)
    const after = Text.parse(Buffer.from(newContent))
    const spans = { before: { start: 0, end: before.lineCount }, after: { start: 0, end: after.lineCount } }
    return { path: 'a.txt', before, after, hunks: [{ ...spans, kind: 'literal', itemIndex: 0 } as const] }
  }

  it.for([
    ['a\nb', 'a\nb\n', '\\ final newline added'],
    ['a\nb\n', 'a\nb', '\\ final newline removed'],
    ['a\r\nb\r\nc\n', 'a\nb\nc\n', '\\ 2 line endings changed from CRLF to LF'],
  ])('from %j to %j is a remark with no rows', ([oldContent, newContent, diff]) => {
    expect(buildFiles(createOverwrite(oldContent, newContent))).toMatchObject([
      { added: 0, removed: 0, diff },
    ])
  })

  it('is reported for a BOM, although the change has no hunks', () => {
    expect(getDiffLines({ ...createOverwrite('a\n', '\uFEFFa\n'), hunks: [] })).toEqual(['\\ BOM added'])
  })

  it('leaves only the lines whose text changed as rows', () => {
    expect(getDiffLines(createOverwrite(Buffer.from('é\nold\n', 'latin1'), 'é\nnew\n', 'cp1252'))).toEqual([
      '\\ encoding changed from cp1252 to utf8',
      '@@ -1 +1 @@',
      ' é',
      '-old',
      '+new',
    ])
  })

  it('is not reported for an append to a file that has no final newline', () => {
    expect(getDiffLines(createOverwrite('one', 'one\ntwo'))).toEqual(['@@ -1 +1 @@', ' one', '+two'])
  })
})
