// Argument aliases, and arguments that are malformed or ambiguous.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspace, createWorkspaceAndRead } from '../../fixture.ts'

const file_path = 'a.txt'

describe('argument aliases', () => {
  it.each([
    { start_line: 20, end_line: 21 },
    { startLine: '20', limit: 2 },
  ])('select the read window: %j', async (args) => {
    expect(
      (await createWorkspaceAndRead(file_path, createNumberedLines(30), args)).readResult.rows.map(
        ({ text }) => text,
      ),
    ).toEqual(['line 20', 'line 21'])
  })

  it.each<(anchor: string) => object>([
    (anchor) => ({ arguments: { file_path, edits: [[anchor, anchor, 'x']] } }),
    (anchor) => ({
      name: 'edit',
      arguments: JSON.stringify({ filePath: file_path, edits: [[anchor, anchor, 'x']] }),
    }),
    () => ({ file_path, old_text: 'b', new_text: 'x' }),
    () => ({ path: file_path, edits: [{ oldText: 'b', newText: 'x' }] }),
    (anchor) => ({ file_path, edits: [{ from: anchor, to: anchor, text: 'x' }] }),
    (anchor) => ({ file_path, edits: [[anchor, anchor, 'x']], explanation: 'Why.' }),
  ])('are accepted by edit (%#)', async (createArgs) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(file_path, 'a\nb\n')
    await agent.call('edit', createArgs(readResult.anchor('b')))
    expect(disk.read(file_path)).toBe('a\nx\n')
  })

  it.each<[(anchor: string) => object, string]>([
    [
      (anchor) => ({ edits: [['swap', anchor, anchor]] }),
      '"swap" is not an item form. The forms are [from, to, text], ["after"',
    ],
    [(anchor) => ({ edits: [['insert', anchor, 'x']] }), '["append"|"prepend", text]'],
    [(anchor) => ({ edits: [{ op: 'insert', from: anchor, to: anchor, text: 'x' }] }), '"op"'],
    [(anchor) => ({ edits: `[["${anchor}","${anchor}","x\ny"]]` }), 'not valid JSON'],
    [
      (anchor) => ({ edits: [[anchor, anchor, 'x']], dry_run: true }),
      '"dry_run" cannot be used here. The arguments are file_path, edits',
    ],
    [() => ({ edits: [['after', 'End', 'x']] }), '["append", text]'],
  ])('that are ambiguous are refused with the accepted form (%#)', async (createArgs, expected) => {
    const { agent, disk, readResult } = await createWorkspaceAndRead(file_path, 'a\nb\n')
    expect((await agent.call('edit', { file_path, ...createArgs(readResult.anchor('b')) })).text).toContain(
      expected,
    )
    expect(disk.read(file_path)).toBe('a\nb\n')
    await agent.edit(file_path, ['append', 'x'])
    expect(disk.read(file_path)).toBe('a\nb\nx\n')
  })

  it('that read does not support are reported in a note', async () => {
    expect((await createWorkspaceAndRead(file_path, 'a\n', { pages: '1-2' })).readResult.text).toContain(
      'Note: "pages" cannot be used here.',
    )
  })
})

it('refuses deeply nested edits sent with old_string, and logs no warning', async () => {
  const { agent, getWarnings } = await createWorkspace({ 'a.txt': 'a\n' })
  const args = {
    file_path: 'a.txt',
    old_string: 'a',
    new_string: 'b',
    edits: '['.repeat(20_000) + ']'.repeat(20_000),
  }
  expect([(await agent.call('edit', args)).code, getWarnings()]).toEqual(['E_BAD_PAYLOAD', []])
})
