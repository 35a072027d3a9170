import { expect, it } from 'vitest'
import {
  createDeletion,
  createMoves,
  findAppends,
  findDefinitions,
  findRenames,
  findWraps,
} from '../../benchmark/models/refactorings.ts'
import { getItem } from '../support/lookup.ts'

const getExpectedTexts = (refactoring) => refactoring.files().map(({ after }) => after)
const createPythonSource = (text: string) => ({ path: 'a.py', text })

it('wraps whole statements, and preserves empty lines', () => {
  const wrapTasks = findWraps(
    createPythonSource('def f(a):\n    if a:\n        one()\n\n    else:\n        two()\n    three()\n'),
  )
  expect(wrapTasks.flatMap(getExpectedTexts)).toEqual([
    'def f(a):\n    try:\n        if a:\n            one()\n\n        else:\n            two()\n    finally:\n        _release()\n    three()\n',
    'def f(a):\n    with _lock:\n        if a:\n            one()\n\n        else:\n            two()\n        three()\n',
  ])
  expect(getItem(wrapTasks, 1).prompt).toContain('the 6 lines from `if a:` to `three()` in `with _lock:`')
  expect(findWraps(createPythonSource('def f():\n    one()\n    a = """\n    b"""\n    two()\n'))).toEqual([])
})

it('appends the code block of its prompt', () => {
  const [appendTask] = findAppends(createPythonSource('def f():\n    pass\n'))
  expect(getExpectedTexts(appendTask)).toEqual(['def f():\n    pass\n\n\n__all__ = [\n    "f",\n]\n'])
  expect(appendTask?.prompt).toContain('```python\n__all__ = [\n    "f",\n]\n```')
})

it('deletes and moves a function with its comment, unless its extent is ambiguous', async () => {
  const text =
    'a();\n\n/** Old. */\nfunction old() {\n\n}\n\n// Both.\nfunction one() {}\n\nfunction two() {}\nb();'
  const remainingText = 'a();\n\n// Both.\nfunction one() {}\n\nfunction two() {}\nb();'
  const definitions = await findDefinitions({ path: 'a.js', text })
  expect(definitions.map(createDeletion).map(getExpectedTexts)).toEqual([[remainingText]])
  expect(
    createMoves(getItem(definitions, 0), [{ path: 'b.js', text: 'c();\n\nmodule.exports = c;' }]).map(
      getExpectedTexts,
    ),
  ).toEqual([[remainingText, 'c();\n\n/** Old. */\nfunction old() {\n\n}\n\nmodule.exports = c;']])
})

it('renames whole words, and does not change longer identifiers', () => {
  const texts = ['a = {\n  goOn: function () {} }', 'a.goOn(_goOn)', '// goOn.', 'a.goOnce($goOn)', 'b()']
  expect(
    findRenames(texts.map((text, index) => ({ path: `${index}.js`, text }))).map(getExpectedTexts),
  ).toEqual([
    [
      'a = {\n  unstable_goOn: function () {} }',
      'a.unstable_goOn(_goOn)',
      '// unstable_goOn.',
      'a.goOnce($goOn)',
    ],
  ])
})
