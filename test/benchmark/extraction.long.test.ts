// The oracle of the extraction benchmark must reject each kind of incorrect result. It needs python3.
import { expect, it } from 'vitest'
import { judgeExtractions, listMethods } from '../../benchmark/extraction/oracle.ts'

const before = 'class K:\n  a = 1\n  def f():\n    """b\n    c"""\n    return """d\n    e"""  # note\n'
const after = 'def f():\n  """b\n  c"""\n  return """d\n    e"""  # note\nclass K:\n  a = 1\n'

it('accepts only the exact extraction', () => {
  const results = [
    after,
    before,
    after.replace('    e', '  e'),
    after.replace('  # note', ''),
    after.replace('  a', 'a'),
  ]
  expect(listMethods([before])).toEqual([
    [{ className: 'K', name: 'f', lineNumber: 3, hasMultilineString: true }],
  ])
  expect(
    judgeExtractions(results.map((text) => ({ before, after: text, lineNumber: 3, addsPass: false }))),
  ).toEqual([
    'correct',
    'different tree or string value',
    'different tree or string value',
    'different comments',
    'syntax error',
  ])
})
