// The shapes of an item that are accepted although the schema does not list them.
import { expect, it } from 'vitest'
import { createWorkspaceAndRead } from '../../fixture.ts'

/** Sends `edits` for a file of the lines `a`, `b` and `c`. `@x` is the anchor of the line `x`. */
async function sendEdits(edits: unknown[]) {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.txt', 'a\nb\nc\n')
  const json = JSON.stringify(edits).replace(/@(\w)/g, (_, text) => readResult.anchor(text))
  const { code } = await agent.edit('a.txt', ...JSON.parse(json))
  return { code, lines: disk.read('a.txt').trimEnd().replaceAll('\n', ',') }
}

it.each([
  [['replace', '@a', '@b', 'x'], 'x,c'],
  [['delete', '@a', '@b'], 'c'],
  [['delete', '@b'], 'a,c'],
  [{ remove_from: '@a', remove_to: '@b', replacement_text: 'x' }, 'x,c'],
  [{ op: 'replace', anchor: '@b', text: 'x' }, 'a,x,c'],
  [{ op: 'replace', old: 'b', new: 'x' }, 'a,x,c'],
  [{ type: 'delete', from: '@b', to: '@c', text: '', anchor: null }, 'a'],
  [{ op: 'after', anchor: '@a', text: 'x' }, 'a,x,b,c'],
  [{ action: 'insert_before', anchor: '@a', content: 'x' }, 'x,a,b,c'],
  [{ op: 'insert', position: 'before', anchor: '@c', text: 'x' }, 'a,b,x,c'],
  [{ after: '@c', text: 'x' }, 'a,b,c,x'],
  [{ op: 'prepend', text: 'x' }, 'x,a,b,c'],
  [{ anchor: '@b', old: 'b', new: '' }, 'a,,c'],
  [{ op: 'word', old: 'c', new: 'x' }, 'a,b,x'],
  [{ op: 'move', from: '@a', to: '@a', side: 'after', anchor: '@b' }, 'b,a,c'],
  [{ op: 'move', from: '@c', to: '@c', before: '@a' }, 'c,a,b'],
  [{ op: 'copy', from: '@a', to: '@b', side: 'append' }, 'a,b,c,a,b'],
  [{ op: 'indent', from: '@b', to: '@c', whitespace: ' ' }, 'a, b, c'],
])('applies %j', async (item, lines) => {
  expect(await sendEdits([item])).toEqual({ code: undefined, lines })
})

it('applies a list of old and new texts, together with an array item', async () => {
  const edits = [{ oldText: 'a', newText: 'b' }, { old_string: 'b', new_string: 'y' }, ['append', 'z']]
  expect(await sendEdits(edits)).toEqual({ code: undefined, lines: 'b,y,c,z' })
})

it.each([
  [['replace', '@a', 'x']],
  [['delete', '@a', '@b', 'x']],
  [{ anchor: '@a', text: 'x' }],
  [{ from: '@a', to: '@b' }],
  [{ op: 'delete', from: '@a', to: '@b', text: 'x' }],
  [{ op: 'append', anchor: '@a', text: 'x' }],
  [{ op: 'insert', anchor: '@a', text: 'x' }],
  [{ op: 'insert', side: '@a', anchor: '@b', text: 'x' }],
  [{ after: '@a', before: '@c', text: 'x' }],
  [{ op: 'move', from: '@a', to: '@c' }],
  [{ op: 'swap', from: '@a', to: '@b', text: 'x' }],
  [{ from: '@a', to: '@b', old: 'a', new: 'x' }],
])('refuses %j, whose meaning is uncertain', async (item) => {
  expect(await sendEdits([item])).toEqual({ code: 'E_BAD_PAYLOAD', lines: 'a,b,c' })
})
