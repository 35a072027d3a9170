import { expect, it, onTestFinished } from 'vitest'
import { loadSyntax, Session } from '../../../src/library.ts'
import { ParsedToolResult } from '../../support/parsed-tool-result.ts'

it('moves an entry to another file, adapts it and inserts a stub at the source, in one call', async () => {
  const syntax = await loadSyntax(['a.py'])
  onTestFinished(() => syntax.dispose())
  const session = new Session({ syntax })
  const source = 'class K:\n    def f(self):\n        return """a\n  b"""\n\n    x = 1\n'
  const [from, to] = new ParsedToolResult(session.show('a.py', source, { outline: true })).entry('f')
  const header = new ParsedToolResult(session.show('a.py', source, { limit: 2 }))
  const edits = [
    { op: 'move', from, to, side: 'append' },
    ['dedent', from, to, '    '],
    ['replace', from, from, 'def f(k):'],
    ['before', from, '    f = f'],
    ['before', header.anchor('class K:'), 'from b import f\n\n'],
  ]
  expect(session.apply('b.py', 'import os\n', edits, { sources: { 'a.py': source } })).toMatchObject({
    text: 'import os\n\ndef f(k):\n    return """a\n  b"""\n',
    others: { 'a.py': 'from b import f\n\nclass K:\n    f = f\n\n    x = 1\n' },
  })
})

it('changes no file that is missing from sources', () => {
  const session = new Session()
  const [firstAnchor, secondAnchor] = new ParsedToolResult(session.show('a.txt', 'a\nb\n')).anchors
  const edits = [
    ['move', firstAnchor, firstAnchor, 'append'],
    ['delete', secondAnchor],
  ]
  expect(() => session.apply('b.txt', 'x\n', edits)).toThrow(/2 of 2 items failed/)
})
