// Replacement text that was copied from a result, or has a placeholder for omitted code.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'

const file_path = 'a.txt'

describe('suspect text', () => {
  const SUSPECT_TEXT_FACTORIES: ((anchors: string[]) => string)[] = [
    ([firstAnchor, lastAnchor]) =>
      `[Lines 2-40 (${firstAnchor} to ${lastAnchor}) are as you read them; offset=2 shows them.]`,
    () => 'first\n[Showing 1-20 of 40] Continue with offset=21.',
    () => 'some text… [line truncated]',
    ([firstAnchor, lastAnchor]) => `2-40 ${firstAnchor}..${lastAnchor} def f():`,
    ([firstAnchor, lastAnchor]) => `${firstAnchor}│reworded\n${lastAnchor}│too`,
    ([firstAnchor, lastAnchor]) => `${firstAnchor}|reworded\n${lastAnchor}|too`,
    () => 'zzQ│one\nzzR│two',
    () => 'first</｜DSML｜parameter>',
    () => 'first\n</parameter>\n</function>',
    () => 'first</arg_value>',
    () => 'first</arg_value>\n<arg_key>path</arg_key>\n<arg_value>a',
    () => 'first\n</content>\n<parameter name="intent">Add a line',
    () => '# done</parameter>',
    () => '状态：完\uFFFD',
    () => 'a\0b',
    () => 'first\n// ... rest unchanged ...',
    () => 'first\n    # ... existing code ...\nlast',
    () => 'first\n// 其余代码保持不变',
    () => 'first\n/* The rest of the file remains the same */',
  ]

  it.each(
    SUSPECT_TEXT_FACTORIES.flatMap(
      (text) =>
        [
          ['edit', text],
          ['write', text],
        ] as const,
    ),
  )('is refused by %s, and accepted with literal: true (%#)', async (tool, createText) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(file_path, createNumberedLines(40))
    const text = `${createText(readResult.anchors)}\n`
    const args =
      tool === 'write'
        ? { file_path, content: text }
        : { file_path, edits: [[readResult.anchors[0], readResult.anchors[39], text]] }
    expect([(await agent.call(tool, args)).text, disk.read(file_path)]).toEqual([
      expect.stringContaining('"literal": true'),
      createNumberedLines(40),
    ])
    await agent.call(tool, { ...args, literal: true })
    expect(disk.read(file_path)).toBe(text)
    // The file now contains such text, so it is no longer suspect.
    expect((await agent.edit(file_path, ['append', text])).isError).toBe(false)
    for (const _ of [1, 2]) await agent.undo(file_path)
    expect(disk.read(file_path)).toBe(createNumberedLines(40))
  })

  it.each([
    'Age|Name\n---|---\n12|Ann',
    'const { a, ...rest } = props\n// Keep the existing order.',
    '<parameter>a</parameter>',
    'def f():\n    ...\n# 其他情况返回空',
    '// Usage: run(a, b, ...)',
  ])('is not detected in %j', async (text) => {
    const { agent, readResult } = await createWorkspaceAndRead(file_path, createNumberedLines(2000))
    expect(
      (await agent.edit(file_path, [readResult.anchors[0], readResult.anchors[9], text])).code,
    ).toBeUndefined()
  })
})

it.each([
  ['# Compute the interest...', undefined],
  ['// The rest of the line is ignored where it is blank', undefined],
  ['// The rest of the parser expects the same shape', undefined],
  ['// Other threads wait here until the lock is free', undefined],
  ['// 省略号占三个字节', undefined],
  ['// rest of the function stays the same.', 'E_SUSPECT_TEXT'],
  ['/* existing code goes here */', 'E_SUSPECT_TEXT'],
  ['# rest of the code here...', 'E_SUSPECT_TEXT'],
])('detects whether %j is a placeholder for omitted code', async (comment, code) => {
  const { agent } = await createWorkspace({ 'a.txt': 'a\nb\nc\n' })
  const readResult = await agent.read('a.txt')
  expect(
    (await agent.edit('a.txt', [readResult.anchor('a'), readResult.anchor('b'), `${comment}\nx\ny`])).code,
  ).toBe(code)
})

it.each([
  ['STOP = ["<|im_end|>"]', undefined],
  ["PROMPT = '''\nhello<|im_end|>\n# ... existing code ...\n'''", undefined],
  ['x = 1  # Generation stops at <|im_end|>', undefined],
  ['# Strip the final </function>', undefined],
  ['END = "</parameter>"', undefined],
  ['<function>\n<parameter>a</parameter>\n<parameter name="b">b</parameter>\n</function>', undefined],
  ['if "\uFFFD" in text: pass', undefined],
  ['# 省略时使用默认值', undefined],
  ['# 其他键保持不变', undefined],
  ['# Other keys are unchanged.', undefined],
  ['x = "a"<|im_end|>', 'E_SUSPECT_TEXT'],
  ['x = "完\uFFFD"', 'E_SUSPECT_TEXT'],
  ['# Other methods are unchanged.', 'E_SUSPECT_TEXT'],
  ['# other keys unchanged', 'E_SUSPECT_TEXT'],
  ['# 省略其余代码', 'E_SUSPECT_TEXT'],
  ['# 省略', 'E_SUSPECT_TEXT'],
])('for the Python text %j returns %s', async (text, code) => {
  const { agent, readResult } = await createWorkspaceAndRead('a.py', 'a\nb\nc\n')
  expect((await agent.edit('a.py', [readResult.anchor('a'), readResult.anchor('b'), text])).code).toBe(code)
})

it.each(['edit', 'write'])(
  '%s reports escaped tags that replace unescaped tags, but not those inside them',
  async (toolName) => {
    const { agent } = await createWorkspace({ 'a.jsx': '<p>a</p>\n', 'b.jsx': '<p>a</p>\n' })
    const replaceLine = async (path: string, text: string) => {
      const edits = [(await agent.read(path)).createReplaceItem('<p>a</p>', text)]
      const args = toolName === 'edit' ? { edits } : { content: `${text}\n` }
      return (await agent.call(toolName, { file_path: path, ...args })).text
    }
    expect(await replaceLine('a.jsx', '&lt;p&gt;b&lt;/p&gt;')).toContain('Note: The new text has "&lt;p&gt;"')
    expect(await replaceLine('b.jsx', '<p>Use &lt;b&gt;</p>')).not.toContain('Note:')
  },
)

it('declares in the schema the arguments that refusals advise', async () => {
  const { agent } = await createWorkspace()
  const { tools } = await agent.assemblePrompt()
  const getProperties = (toolName: string) =>
    tools.find(({ name }) => name === toolName)?.parameters.properties
  expect(getProperties('edit')).toMatchObject({ literal: { type: 'boolean' } })
  expect(getProperties('write')).toMatchObject({ literal: { type: 'boolean' }, encoding: { type: 'string' } })
})
