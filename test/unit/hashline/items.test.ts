import { expect, it } from 'vitest'
import { ARGUMENT_TYPES } from '../../../src/hashline/arguments/argument-parser.ts'
import { getTargetAnchors } from '../../../src/hashline/arguments/item-definitions.ts'
import { parseItems } from '../../../src/hashline/arguments/parse-items.ts'

it.each([
  [['aaB', 7, ''], { kind: 'replace', from: 'aaB', to: '7', text: '' }],
  [['before', 'aaB', 'x'], { kind: 'insert', destination: { side: 'before', anchor: 'aaB' }, text: 'x' }],
  [['append', 'x'], { kind: 'insert', destination: { side: 'append' }, text: 'x' }],
  [['in', 'aaB', 'x', ''], { kind: 'replaceInLine', anchor: 'aaB', oldText: 'x', newText: '' }],
  [['word', 'x', 'y'], { kind: 'replaceAll', oldText: 'x', newText: 'y', isWholeWord: true }],
  [
    ['copy', 'aaB', 'ccD', 'prepend', ''],
    { kind: 'moveOrCopy', operation: 'copy', from: 'aaB', to: 'ccD', destination: { side: 'prepend' } },
  ],
  [
    ['dedent', 'aaB', 'ccD', '\t'],
    { kind: 'indent', direction: 'dedent', from: 'aaB', to: 'ccD', whitespace: '\t' },
  ],
  [
    { old_str: 'x', new_str: 'y', replaceAll: 'true' },
    { kind: 'oldString', oldText: 'x', newText: 'y', replacesAll: true },
  ],
])('parses %j into named fields', (rawItem, expected) => {
  expect(parseItems([rawItem])).toEqual([expected])
})

it.each([
  [['aaB', 'ccD'], 'replace', 'Expected the strings [from, to, text]'],
  [['every', '', 'y'], 'replaceAll', 'with old not empty'],
  [['move', 'aaB', 'ccD', 'after'], 'moveOrCopy', '"after"|"before", anchor]'],
  [['swap', 'aaB', 'ccD'], 'replace', '"swap" is not an item form'],
])('parses %j into an invalid item that contains its error', (rawItem, intendedKind, message) => {
  expect(parseItems([rawItem])).toMatchObject([
    {
      kind: 'invalid',
      intendedKind,
      error: { code: 'E_BAD_PAYLOAD', message: expect.stringContaining(message) },
    },
  ])
})

it('excludes the anchor of an `in` item from the target anchors when the call has a move', () => {
  const inItem = ['in', 'aaB', 'x', 'y']
  expect(getTargetAnchors(parseItems([inItem]))).toEqual(['aaB'])
  expect(getTargetAnchors(parseItems([inItem, ['move', 'aaB', 'ccD', 'after', 'eeF']]))).toEqual(['eeF'])
})

it('parses booleans and boolean strings, and returns undefined for other values', () => {
  expect(
    [true, 'true', 'No', '0', 'maybe', 1].map((value) => ARGUMENT_TYPES.boolean.schema.safeParse(value).data),
  ).toEqual([true, true, false, false, undefined, undefined])
})
