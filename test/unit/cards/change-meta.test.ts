import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { formatApprovalReason } from '../../../src/cards/approval.ts'
import { buildChangeMeta } from '../../../src/cards/change-meta.ts'
import { buildFileDiffs } from '../../../src/cards/diff.ts'
import { presentChange, presentRead } from '../../../src/cards/presenters.ts'
import { parseApprovalReason, parseDiff } from '../../../src/client/diff-rows.ts'
import { createCardNote } from '../../../src/hashline/render/segments.ts'
import { createChangedFile, createLines, createNumberedLines, type FilePart } from './changed-file.ts'

const getDiffLines = (parts: FilePart[]) =>
  buildChangeMeta([createChangedFile(parts)], []).files[0]?.diff.split('\n')
const getJsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value))
const MAX_META_BYTES = 600 * 1024

describe('changeMeta', () => {
  it('returns three lines of context, and a small diff in the format of dsh', () => {
    expect(
      buildChangeMeta(
        [createChangedFile([...createNumberedLines(5), { removed: ['a'], added: ['b', 'c'] }, 'end'])],
        [],
      ),
    ).toEqual({
      files: [
        {
          path: 'a.txt',
          added: 2,
          removed: 1,
          moved: 0,
          diff: '@@ -3 +3 @@\n line 3\n line 4\n line 5\n-a\n+b\n+c\n end',
        },
      ],
      diffs: [{ path: 'a.txt', oldText: 'a', newText: 'b\nc' }],
    })
  })

  it('omits a file with no hunks', () => {
    expect(buildChangeMeta([createChangedFile(['same'])], [])).toEqual({ files: [], diffs: [] })
  })

  it('numbers every row correctly and accounts for every line, at any budget', async () => {
    const line = fc.oneof(
      fc.string(),
      fc.constantFrom('@@ -1 +1 @@', '\\ 3 more places not shown', '汉😀'.repeat(150)),
    )
    const hunk = fc
      .record({ removed: fc.array(line), added: fc.array(line) })
      .filter(({ removed, added }) => removed.length + added.length > 0)
    const parts = fc.array(fc.oneof({ weight: 4, arbitrary: line }, hunk), { maxLength: 40, size: 'max' })
    await fc.assert(
      fc.property(parts, hunk, fc.integer({ min: 0, max: 20_000 }), (parts, lastHunk, bytes) => {
        const file = createChangedFile([...parts, lastHunk])
        const { diff, added, removed } =
          buildFileDiffs([file], { bytes, lineLength: 2000 })[0] ?? expect.fail('No diff was built.')
        expect(getJsonBytes(diff)).toBeLessThan(bytes + 150)
        expect(diff.isWellFormed()).toBe(true)
        let accountedLineCount = 0
        for (const row of parseDiff(diff)) {
          if (row.kind === 'linesOmitted') accountedLineCount += row.count
          if (row.kind === 'hunksOmitted') {
            for (const { before, after } of file.hunks.slice(-row.count))
              accountedLineCount += before.end - before.start + after.end - after.start
          }
          if (!('text' in row)) continue
          const getVisibleText = (text: string) =>
            row.truncation ? text.slice(row.truncation.first - 1, row.truncation.last) : text
          if (row.oldLineNumber)
            expect(row.text).toBe(getVisibleText(file.before.getLineText(row.oldLineNumber - 1)))
          if (row.newLineNumber)
            expect(row.text).toBe(getVisibleText(file.after.getLineText(row.newLineNumber - 1)))
          if (row.kind !== 'kept') accountedLineCount++
        }
        expect(accountedLineCount).toBe(added + removed)
      }),
      { numRuns: 300 },
    )
  })

  it('does not count the one line of an empty file', () => {
    const span = { start: 0, end: 1 }
    const hunks = [{ before: span, after: span, kind: 'literal', item: 0 } as const]
    const [nonEmptyLines, emptyLines] = [createLines(['one']), createLines([])]
    const { files } = buildChangeMeta(
      [
        { path: 'a', before: emptyLines, after: nonEmptyLines, hunks, remarks: [] },
        { path: 'b', before: nonEmptyLines, after: emptyLines, hunks, remarks: [] },
      ],
      [],
    )
    expect(files).toMatchObject([
      { added: 1, removed: 0, diff: '@@ -1 +1 @@\n+one' },
      { added: 0, removed: 1, diff: '@@ -1 +1 @@\n-one' },
    ])
  })

  it('truncates a line of many megabytes to its change, also below a new line', () => {
    const createLongLine = (middle: string) => `${'a'.repeat(5_000_000)}${middle}${'z'.repeat(5_000_000)}`
    const rows = getDiffLines([
      { removed: [createLongLine('OLD')], added: ['// new', createLongLine('NEW')] },
    ])
    expect(rows.slice(-2)).toEqual([
      `+${'a'.repeat(60)}NEW${'z'.repeat(60)}`,
      '\\ columns 4999941 to 5000063 of a longer line',
    ])
  })

  it('adds a remark when the change continues after the truncation', () => {
    expect(getDiffLines([{ added: ['x'.repeat(9000)] }]).slice(2)).toEqual([
      '\\ columns 1 to 2000 of a longer line',
      '\\ rest of the change not shown',
    ])
  })

  it('does not truncate a diff of 10,000 lines', () => {
    expect(
      getDiffLines([
        {
          removed: createNumberedLines(5000, 'const before = compute(first, second) //'),
          added: createNumberedLines(5000),
        },
      ]),
    ).toHaveLength(10_001)
  })

  it('is bounded for 250,000 hunks, and its counts are complete', () => {
    const meta = buildChangeMeta(
      [
        createChangedFile(
          createNumberedLines(250_000).flatMap((line) => [{ removed: ['"汉"'], added: ['\x01'] }, line]),
        ),
      ],
      [],
    )
    expect(getJsonBytes(meta)).toBeLessThan(MAX_META_BYTES)
    expect(meta.files[0]).toMatchObject({ added: 250_000, removed: 250_000 })
    expect(meta.files[0]?.diff).toMatch(/\\ \d+ more places \(\+\d+ -\d+\) not shown$/)
    expect(meta.diffs.at(-1)?.newText).toContain('+250000 -250000')
  })

  it('is bounded for 200 files, and shows a partial diff per file', () => {
    const hunk = {
      removed: createNumberedLines(300, '汉'.repeat(3000)),
      added: createNumberedLines(300, '字'.repeat(3000)),
    }
    const meta = buildChangeMeta(
      createNumberedLines(200).map((path) => createChangedFile([hunk], path)),
      [],
    )
    expect(getJsonBytes(meta)).toBeLessThan(MAX_META_BYTES)
    expect(meta.files.filter(({ diff }) => diff.includes('\n-汉') && diff.includes('\n+字'))).toHaveLength(
      200,
    )
  })

  it('shows a small hunk below a hunk that exceeds the size limit', () => {
    expect(
      getDiffLines([{ added: createNumberedLines(100_000) }, 'kept', { added: ['last'] }]).slice(-3),
    ).toEqual([expect.stringMatching(/added lines not shown/), ' kept', '+last'])
  })

  it('bounds the notes, counts the omitted ones, and saves the syntax note first', () => {
    const advisories = createNumberedLines(50).map((line) =>
      createCardNote('advisory', '', { kind: 'similarFileExists', path: line + 'syntax '.repeat(700) }),
    )
    const syntaxError = { kind: 'syntaxError', line: 3, path: undefined } as const
    const { messages } = buildChangeMeta([], [...advisories, createCardNote('syntax', '', syntaxError)])
    expect(messages?.[0]).toStrictEqual({ kind: 'syntaxError', line: 3 })
    expect(messages?.slice(40)).toEqual([{ kind: 'moreNotes', count: 11 }])
    expect(getJsonBytes(messages)).toBeLessThan(21_000)
  })
})

describe('approvalReason', () => {
  it('is formatted as plain text', () => {
    expect(
      formatApprovalReason('workspace-write', 'To fix it.', [
        createChangedFile([{ removed: ['a'], added: ['b'] }]),
      ]),
    ).toBe(
      'escalate sandbox to workspace-write: To fix it.\nThis changes "a.txt".\n=== "a.txt" (+1 -1)\n@@ -1 +1 @@\n-a\n+b',
    )
  })

  it('prevents a justification, path or line from forging a file section or hiding text', () => {
    const forgedSection = '\n=== "other.txt" (+1 -0)\n+harmless'
    const file = createChangedFile(
      [{ added: ['=== "other.txt" (+1 -0)', 'a\rb\u202ec'] }],
      `a\u2028${forgedSection}`,
    )
    const { files, isPartial } =
      parseApprovalReason(formatApprovalReason('workspace-write', `Why${forgedSection}`, [file])) ??
      expect.fail('The reason was not parsed.')
    expect(files.map(({ path }) => path)).toEqual([file.path])
    expect(files[0]?.getRows()).toMatchObject([
      { text: '=== "other.txt" (+1 -0)' },
      { text: 'a<U+000D>b<U+202E>c' },
    ])
    expect(isPartial).toBe(false)
  })

  it('sets isPartial when changed text is omitted, but not when only unchanged text is', () => {
    const isPartial = (part: FilePart) =>
      parseApprovalReason(formatApprovalReason('workspace-write', 'Why', [createChangedFile([part])]))
        ?.isPartial
    const longText = 'x'.repeat(50_000)
    expect(
      [
        { added: createNumberedLines(100_000) },
        { added: [longText] },
        { removed: [`${longText}a`], added: [`${longText}b`] },
      ].map(isPartial),
    ).toEqual([true, true, false])
  })

  it("is distinguished from dsh's own reason", () => {
    expect(parseApprovalReason('escalate sandbox to workspace-write: Why')).toBeUndefined()
  })
})

describe('the presenters', () => {
  const createResult = (meta: any) => ({ content: [], isError: false, meta })

  it('return no diff card when nothing changed', () => {
    expect(presentChange('Edit', createResult(buildChangeMeta([], [])))).toBeUndefined()
  })

  it("pass the entries of an outline to dsh's card as lines", () => {
    const entries = [{ first: 4, last: 9, depth: 1, text: 'add(item)' }]
    expect(
      presentRead(createResult({ path: 'a.ts', offset: 1, lines: [], totalLines: 9, entries })),
    ).toMatchObject({
      lines: [{ number: 4, text: '  add(item)' }],
    })
  })
})
