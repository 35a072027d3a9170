import { expect, it } from 'vitest'
import { parseDiff } from '../../../src/client/diff-rows.ts'
import { computeInlineDiffs } from '../../../src/client/inline-diff.ts'
import { describeRequestedEdits } from '../../../src/client/requested-edits.ts'
import { parseResultLines, stripAnchors } from '../../../src/client/result-lines.ts'
import { parseSavedChange } from '../../../src/client/saved-change.ts'
import { isSyntaxNote } from '../../../src/client/saved-notes.ts'
import { parseSavedRead } from '../../../src/client/saved-read.ts'
import { formatMessage } from '../../../src/client/translations/format-message.ts'

function getChangedSegments(...lines: string[]) {
  const rows = parseDiff(lines.join('\n'))
  const inlineDiffs = computeInlineDiffs(rows)
  return rows.map((row) => inlineDiffs.get(row)?.filter((segment, index) => index % 2 && segment))
}

it('marks each changed word, and nothing in a line that was rewritten', () => {
  expect(getChangedSegments('-let tax = rate(tax)', '+let vat = rate(vat)')).toEqual([
    ['tax', 'tax'],
    ['vat', 'vat'],
  ])
  expect(getChangedSegments('-return total', '+throw new Error()')).toEqual([undefined, undefined])
})

it('pairs a changed line with its counterpart below an inserted line', () => {
  expect(getChangedSegments('-call(first, 1)', '+// Why.', '+call(first, 2)')).toEqual([
    ['1'],
    undefined,
    ['2'],
  ])
})

it('marks only the insertion in a long run without spaces', () => {
  const [commonPrefix, commonSuffix] = ['abcdefg'.repeat(9), 'hijklmn'.repeat(9)]
  expect(getChangedSegments(`-${commonPrefix}${commonSuffix}`, `+${commonPrefix}XY${commonSuffix}`)).toEqual([
    [],
    ['XY'],
  ])
})

it('parses an edit that 0.1.0 saved, with the full counts from its text', () => {
  const diffs = [{ path: 'a.txt', oldText: ' 9    old\n… 3 more lines', newText: ' 9    new\n10  ' }]
  const { files, notes } =
    parseSavedChange({ diffs }, 'Edited a.txt (+7 -4)\nNote: Look.\n@@ 9') ??
    expect.fail('The meta was not parsed.')
  expect([files[0], notes]).toMatchObject([
    { path: 'a.txt', added: 7, removed: 4 },
    [{ kind: 'legacy', text: 'Look.' }],
  ])
  expect(files[0]?.getRows()).toEqual([
    { kind: 'removed', oldLineNumber: 9, text: '  old' },
    { kind: 'linesOmitted', count: 3 },
    { kind: 'added', newLineNumber: 9, text: '  new' },
    { kind: 'added', newLineNumber: 10, text: '' },
    { kind: 'linesOmitted', count: 5 },
  ])
})

it("does not parse numbers in the text of dsh's own edit as line numbers", () => {
  const diffs = [{ path: 'a.txt', oldText: '1  kept\n2  old', newText: '1  kept' }]
  expect(
    parseSavedChange({ diffs }, 'The file a.txt has been updated successfully.')?.files[0]?.getRows(),
  ).toEqual([
    { kind: 'kept', text: '1  kept' },
    { kind: 'removed', text: '2  old' },
  ])
})

it('identifies a syntax note by its text only in a meta that has no messages', () => {
  const meta = { files: [], diffs: [], notes: ['syntax error near line 3.', 'Other.'] }
  expect(parseSavedChange(meta, '')?.notes.map(isSyntaxNote)).toEqual([true, false])
  expect(
    parseSavedChange({ ...meta, messages: [{ kind: 'formatKept' }] }, '')?.notes.map(isSyntaxNote),
  ).toEqual([false])
})

it('folds a read that 0.1.0 saved whole', () => {
  const lines = [1, 2, 3].map((number) => ({ number, text: 'x' }))
  const text = '[Lines 1-2 (abc to def) are unchanged since your earlier read.]\nghi│x'
  expect(parseSavedRead({ lines }, text)).toEqual({ lines: [lines[2]], folds: [{ first: 1, last: 2 }] })
})

it('numbers the rows and entries of a refusal', () => {
  expect(
    parseResultLines('Item 2: Why.\nNow at line 12 in b.ts:\nabc│one\ndef│ghi│two\n212-260 abc..def class A'),
  ).toEqual([
    { kind: 'prose', text: 'Item 2: Why.' },
    { kind: 'heading', line: 12, path: 'b.ts' },
    { kind: 'code', label: '12', text: 'one' },
    { kind: 'code', label: '13', text: 'ghi│two' },
    { kind: 'code', label: '212–260', text: 'class A' },
  ])
})

it('strips the anchors from a search result', () => {
  expect(stripAnchors('a.ts\n212-260 abc..def class A\n213 ghi│  x\njkl│  y')).toBe(
    'a.ts\n212-260 class A\nLine 213:   x\n  y',
  )
})

it('parses the remarks that only version 0.2.0 saved', () => {
  const diff = '@@ -2 +2 @@\n-b\n+b\n\\ only the line ending changed\n\\ 7 more places not shown'
  expect(parseDiff(diff).slice(2)).toEqual([{ kind: 'ending' }, { kind: 'hunksOmitted', count: 7 }])
})

// The wording is that of versions 0.1.0 and 0.2.0.
it.each([
  ['The line at ies was changed or removed outside.', 'The line was changed or removed outside.'],
  ['Item 1: "x" was not found in the line at ies.', 'Item 1: "x" was not found in the line.'],
  ['Anchor ies is not of this file. If you mean IES, send that.', 'The anchor is not of this file.'],
  ['The destination ies lies inside the lines to move.', 'The destination lies inside the lines to move.'],
  ['"ies..Que" is not a bare anchor.', 'The reference is not a bare anchor.'],
  ['The text repeats the row ies│… with its anchor.', 'The text repeats the row with its anchor.'],
  ["A line starts with this file's anchor ies|.", "A line starts with this file's anchor."],
  ['"ies│one" was not found.', '"one" was not found.'],
  [
    '[E_REVERSED_ANCHORS] ies lies above Que; the two were swapped.',
    'The range was reversed; the two were swapped.',
  ],
  [
    'The new text repeats the line next to it, ies. Delete one.',
    'The new text repeats the line next to it. Delete one.',
  ],
])('removes the anchors from the saved text %j', (text, expected) => {
  expect(parseResultLines(text, { isError: true })).toEqual([{ kind: 'prose', text: expected }])
  expect(parseSavedChange({ files: [], notes: [text] }, '')?.notes).toEqual([
    { kind: 'legacy', text: expected },
  ])
})

it('strips the anchors from the saved text of a change, but keeps lines of a file that resemble a refusal', () => {
  const text =
    '+1-3 ies..Que (-2)\n+7 liv (moved)\n+9 aki\n[Lines 1-9 (ies to Que) are as you read them]\nLine 4: Anchor the boat'
  expect(stripAnchors(text)).toBe(
    '+1-3 (-2)\n+7 (moved)\n+9\n[Lines 1-9 are as you read them]\nLine 4: Anchor the boat',
  )
})

it.each([
  [
    {
      edits: [
        ['ies', 'Que', 'x'],
        ['ies', 'Que', ''],
      ],
    },
    [{ operation: 'replace', newText: 'x' }, { operation: 'delete' }],
  ],
  [{ edits: ['before', 'ies', 'x'] }, [{ operation: 'before', newText: 'x' }]],
  [{ items: '[["word", "a", "b"]]' }, [{ operation: 'word', oldText: 'a', newText: 'b' }]],
  [{ edits: [{ from: 'ies', to: 'Que', new_text: 'x' }] }, [{ operation: 'other', newText: 'x' }]],
  [{ edits: [['swap', 'ies', 'Que'], ['ies', 'Que'], null] }, Array(3).fill({ operation: 'other' })],
  [{ old_str: 'a', new_str: 'b' }, [{ operation: 'other', oldText: 'a', newText: 'b' }]],
  [{ file_path: 'a' }, []],
])('describes the pending items of %j without their anchors', (args, expected) => {
  expect(describeRequestedEdits(args)).toEqual(expected)
})

it('formats nested causes, truncated lists, and a kind that a later version saved', () => {
  const causes = [
    { kind: 'onlyInLongerNames', text: 'id', names: { items: ['ids'], omittedCount: 2 } },
  ] as const
  const message = { kind: 'itemFailed', itemNumber: 2, path: 'a.ts', causes } as const
  expect(formatMessage(message, 'en')).toBe(
    'Edit 2 in a.ts: “id” occurs only inside longer names: ids and 2 more.',
  )
  expect(formatMessage(message, 'zh')).toBe('第 2 项（a.ts）：“id”只出现在更长的名称中：ids 等 3 项。')
  expect(formatMessage({ kind: 'laterKind' } as never, 'zh')).toBe('laterKind')
})
