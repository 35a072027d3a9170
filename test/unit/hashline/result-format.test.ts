import { describe, expect, it } from 'vitest'
import { parseAnchor } from '../../../src/hashline/anchors/anchor.ts'
import * as markers from '../../../src/hashline/render/markers.ts'
import {
  containsRow,
  formatAnchorRange,
  formatRow,
  parsePipeRows,
  parseResultAnchors,
  parseRows,
  stripLineNumber,
} from '../../../src/hashline/render/row-format.ts'
import {
  createCardNote,
  createPlainNote,
  formatSegments,
  getCardMessages,
} from '../../../src/hashline/render/segments.ts'
import {
  createRowText,
  createTruncatedRowText,
  hasTruncationSuffix,
} from '../../../src/hashline/text/row-text.ts'
import { Session } from '../../../src/library.ts'

const FIRST_ANCHOR = parseAnchor('Qx7') as number
const LAST_ANCHOR = parseAnchor('k2P') as number
const SPAN = { start: 11, end: 20 }

describe('rows', () => {
  it.each(['', '  return a | b', 'abc│nested'])('parses a formatted row with the text %j', (text) => {
    for (const lineNumber of [undefined, 12]) {
      const row = formatRow(FIRST_ANCHOR, text, lineNumber)
      expect(parseRows(row)).toEqual([{ anchor: FIRST_ANCHOR, text }])
      expect(parsePipeRows(row.replace('│', '|'))).toEqual([{ anchor: FIRST_ANCHOR, text }])
      expect(containsRow(row)).toBe(true)
      expect(stripLineNumber(row)).toBe(`Qx7│${text}`)
    }
  })

  it('parses both anchors of a formatted anchor range', () => {
    const entry = `${formatAnchorRange(SPAN, FIRST_ANCHOR, LAST_ANCHOR)} function f()`
    expect([...parseResultAnchors([entry]).keys()]).toEqual([FIRST_ANCHOR, LAST_ANCHOR])
  })

  it.each([
    ['b', 1],
    ['b\nc\nd', 2],
  ])('parses the anchors that an edit result reports for the new text %j', (text, anchorCount) => {
    const { report } = new Session().apply('a.txt', '', [['append', text]])
    expect([...parseResultAnchors([report]).values()]).toEqual(Array(anchorCount).fill([]))
  })

  it('detects the truncation suffix, but not a line that ends in a bracket', () => {
    expect(hasTruncationSuffix(createRowText('x'.repeat(20), 10).text)).toBe(true)
    expect(hasTruncationSuffix(createTruncatedRowText('x').text)).toBe(true)
    expect(hasTruncationSuffix('a row saved by an earlier version… [line cut]')).toBe(true)
    expect(hasTruncationSuffix(createRowText('list[0]', 10).text)).toBe(false)
  })
})

describe('markers', () => {
  const constantMarkers = Object.values(markers).filter((value) => typeof value === 'string')

  it.each([
    ...constantMarkers,
    markers.formatPageMarker(SPAN, 300),
    markers.formatPageMarker(SPAN, 'over 300'),
    markers.formatFoldMarker(SPAN, FIRST_ANCHOR, LAST_ANCHOR),
    formatAnchorRange(SPAN, FIRST_ANCHOR, LAST_ANCHOR),
    'a row saved by an earlier version… [line cut]',
    createRowText('x'.repeat(20), 10).text,
  ])('returns E_SUSPECT_TEXT for replacement text that contains %j', (marker) => {
    expect(() => new Session().apply('a.txt', 'a\n', [['append', `b\n${marker}`]])).toThrow(
      /E_SUSPECT_TEXT.*contains a marker/,
    )
  })
})

it('prints each kind of note with its decoration, and passes only its messages to cards', () => {
  const segments = [
    createPlainNote('Note: plain'),
    createCardNote('advisory', 'a', { kind: 'formatKept' }),
    createCardNote('syntax', 'b', { kind: 'syntaxError', line: 3 }),
    createCardNote('noResult', 'c', { kind: 'noSuchLine', line: '9' }),
  ]
  expect(formatSegments(segments)).toBe('Note: plain\nNote: a\nNote: b\n[c]')
  expect(getCardMessages(segments)).toEqual([
    { kind: 'formatKept' },
    { kind: 'syntaxError', line: 3 },
    { kind: 'noSuchLine', line: '9' },
  ])
})
