import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { REMEDIATIONS } from '../../../src/hashline/errors/remediations.ts'
import { Refusal, Session } from '../../../src/library.ts'
import { ParsedToolResult } from '../../support/parsed-tool-result.ts'

const lineArbitrary = fc.constantFrom('a', 'b', '}', '  }', '', 'é中', '$&')

it('applies a random batch in either item order with the same result as a line array model, and reports anchors that a later read confirms', async () => {
  const actionArbitrary = fc.tuple(
    fc.constantFrom('keep', 'keep', 'replace', 'before', 'after'),
    fc.array(lineArbitrary, { maxLength: 3 }),
  )
  const formatArbitrary = fc.tuple(
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '\uFEFF'),
    fc.boolean(),
    fc.boolean(),
  )
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(lineArbitrary, actionArbitrary), { minLength: 1 }),
      formatArbitrary,
      (lines, [ending, bom, lacksFinalNewline, isReversed]) => {
        const joinLines = (texts: string[]) => bom + texts.join(ending) + (lacksFinalNewline ? '' : ending)
        const oldLines = lines.map(([text]) => text)
        const expected = lines.flatMap(
          ([text, [kind, newLines]]) =>
            ({ keep: [text], replace: newLines, before: [...newLines, text], after: [text, ...newLines] })[
              kind
            ],
        )
        // Without a final newline, a file cannot end in a blank line, and a single line has no ending to copy.
        fc.pre(
          expected.length > 0 &&
            (!lacksFinalNewline || (oldLines.length > 1 && oldLines.at(-1) !== '' && expected.at(-1) !== '')),
        )

        const session = new Session()
        const { anchors } = new ParsedToolResult(session.show('f', joinLines(oldLines)))
        const items = lines.flatMap(([, [kind, newLines]], lineIndex) => {
          const text = newLines.map((lineText) => `${lineText}\n`).join('')
          if (kind === 'replace') return [[anchors[lineIndex], anchors[lineIndex], text]]
          return kind === 'keep' || !text ? [] : [[kind, anchors[lineIndex], text]]
        })
        fc.pre(items.length > 0)
        const { text, report } = session.apply('f', joinLines(oldLines), isReversed ? items.reverse() : items)
        expect(text).toBe(joinLines(expected))

        const reread = new ParsedToolResult(session.show('f', text))
        expect(reread.rows.map((row) => row.text)).toEqual(expected)
        expect(new Set(reread.anchors).size).toBe(expected.length)
        for (const { anchor, text } of new ParsedToolResult(report).rows)
          expect(reread.rows).toContainEqual({ anchor, text })
      },
    ),
    { seed: 4, numRuns: 3000 },
  )
})

it('produces the same text for an `every` item as String.prototype.replaceAll', async () => {
  const fragmentArbitrary = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 4 })
  const textArbitrary = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), minLength: 1, maxLength: 14 })
  await fc.assert(
    fc.property(
      textArbitrary,
      fragmentArbitrary,
      fragmentArbitrary,
      fc.constantFrom('\n', '\r\n'),
      (text, oldText, newText, ending) => {
        const expected = text.replaceAll(oldText, newText)
        fc.pre(oldText !== '' && text.includes(oldText) && text.includes('\n') && expected !== '')
        const session = new Session()
        const fileText = text.replaceAll('\n', ending)
        session.show('f', fileText)
        const editedText = session.apply('f', fileText, [['every', oldText, newText]]).text
        expect(editedText).toBe(expected.replaceAll('\n', ending))
        expect(session.show('f', editedText).replace(/^...│/gm, '')).toBe(expected.replace(/\n$/, ''))
      },
    ),
    { seed: 5, numRuns: 3000 },
  )
})

it('returns a result or throws a Refusal with a known code for any edits value', async () => {
  const text = 'one\ntwo\r\n\none\nlast'
  const { anchors } = new ParsedToolResult(new Session().show('f.ts', text))
  const fieldArbitrary = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...anchors) },
    {
      weight: 4,
      arbitrary: fc.constantFrom('after', 'before', 'in', 'every', 'move', 'copy', 'one', '\n', ''),
    },
    fc.constantFrom('AAA', '3', '0', '\uD800', '\0', '__proto__', `${anchors[0]}│one`, '[', 'x'.repeat(9000)),
    fc.jsonValue({ maxDepth: 1 }),
  )
  const itemArbitrary = fc.oneof(
    { weight: 6, arbitrary: fc.array(fieldArbitrary, { minLength: 2, maxLength: 5 }) },
    fc.array(fieldArbitrary).map((fields) => JSON.stringify(fields)),
    fc.record(
      { anchor_from: fieldArbitrary, anchor_to: fieldArbitrary, replacement_text: fieldArbitrary },
      { requiredKeys: [] },
    ),
  )
  const outcomes = new Set<string>()
  await fc.assert(
    fc.property(
      fc.oneof(itemArbitrary, fc.array(itemArbitrary, { maxLength: 40, size: 'max' }), fc.jsonValue()),
      (edits) => {
        const session = new Session()
        session.show('f.ts', text)
        try {
          outcomes.add(typeof session.apply('f.ts', text, edits).text)
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
          expect(REMEDIATIONS).toHaveProperty(error.code)
          expect(error.message.length).toBeLessThan(8000)
          expect(error.message.isWellFormed()).toBe(true)
          outcomes.add(error.code)
        }
      },
    ),
    { seed: 6, numRuns: 3000 },
  )
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['string', 'E_BAD_PAYLOAD', 'E_BAD_ANCHOR', 'E_BATCH_ABORT']),
  )
})
