// `indent` and `dedent` preserve the values of multi-line strings.
import { expect, it } from 'vitest'
import { createWorkspaceAndRead } from '../../fixture.ts'

/** `>` marks the lines that are reindented. */
it.each([
  ['a.ts', '>f(`a\nb ${g(\n>1)}\n  c`)\n>h()'],
  ['a.py', '>def f():\n>  # comment\n>  """a\n\n>  b\n>  """\n>  return """c\n  d\n"""'],
  ['a.py', '>class K:\n>  r"""a\\\n>  b"""\n>  """c\n  d"""'],
  ['a.py', '>def f():\n>  """a\\\n  b"""'],
  ['a.py', '>def f():\n>  f"""a\n  b"""'],
  ['a.go', '>var a = `\nb\n`'],
  ['a.sh', '>cat <<A\n  b\nA\n>c'],
  ['a.yaml', '>a: |\n>  b\n>c: d'],
  ['a.php', '><p>\n><?php f(\n>"a\nb") ?>\n></p>'],
])('indents and dedents %s %j', async (path, markedText) => {
  const text = `${markedText.replace(/^>/gm, '')}\n`
  const { agent, disk, readResult } = await createWorkspaceAndRead(path, text)
  const range = [readResult.anchors[0], readResult.anchors.at(-1)]
  await agent.edit(path, ['indent', ...range, '    '])
  expect(disk.read(path)).toBe(`${markedText.replace(/^>/gm, '    ')}\n`)
  await agent.edit(path, ['dedent', ...range, '    '])
  expect(disk.read(path)).toBe(text)
})

it('preserves a whole docstring if one of its lines lacks the prefix, and adds a note', async () => {
  const text = 'class K:\n  def f():\n    """a\nb\n    """\n    pass\n'
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.py', text)
  const range = [readResult.anchors[1], readResult.anchors[5]]
  const result = await agent.edit(
    'a.py',
    ['move', ...range, 'prepend'],
    ['dedent', ...range, '  '],
    ['append', '  x = 1'],
  )
  expect(disk.read('a.py')).toBe('def f():\n  """a\nb\n    """\n  pass\n\nclass K:\n  x = 1\n')
  expect(result.text).toContain('multi-line strings were not reindented')
})

it('reindents a range that is entirely inside a string', async () => {
  const { agent, disk, readResult } = await createWorkspaceAndRead('a.js', 'x = `\na\nb\n`\n')
  await agent.edit('a.js', ['indent', readResult.anchors[1], readResult.anchors[2], '  '])
  expect(disk.read('a.js')).toBe('x = `\n  a\n  b\n`\n')
})
