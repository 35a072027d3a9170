import { expect, it } from 'vitest'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'

it('reads and edits a 400,000-line file, and reuses anchors once they are exhausted', async () => {
  const { agent, disk } = await createWorkspace({
    'big.txt': createNumberedLines(400_000),
    'small.txt': 'a\nb\n',
  })
  const lastPage = await agent.read('big.txt', { offset: 399_999 })
  expect(lastPage.text).toContain('[Showing 399999-400000 of 400000]')
  await agent.edit('big.txt', lastPage.createReplaceItem('line 400000', 'end'))
  expect(disk.read('big.txt')).toBe(`${createNumberedLines(399_999)}end\n`)

  let page = lastPage
  for (let offset = 1; offset < 240_000; offset += 2000) page = await agent.read('big.txt', { offset })
  expect(page.text).toContain('240000: line 240000\n[This file has exhausted the anchors.')
  await agent.call('edit', { file_path: 'big.txt', old_string: 'line 240000\n', new_string: 'plain\n' })
  expect(disk.read('big.txt')).toContain('line 239999\nplain\nline 240001')

  const smallFileResult = await agent.read('small.txt')
  expect(smallFileResult.anchor('a')).toBe(lastPage.anchor('line 399999'))
  const copyItem = ['copy', smallFileResult.anchor('a'), smallFileResult.anchor('a'), 'append']
  const refusal = await agent.edit('small.txt', copyItem)
  expect([refusal.code, refusal.rows[0].text]).toEqual(['E_STALE_ANCHOR', 'a'])
  await agent.edit('small.txt', copyItem)
  await agent.undo('small.txt')
  expect((await agent.edit('big.txt', smallFileResult.createReplaceItem('b', 'x'))).code).toBe(
    'E_STALE_ANCHOR',
  )
  expect((await agent.call('edit', { edits: [smallFileResult.createReplaceItem('a', 'x')] })).code).toBe(
    'E_BAD_PAYLOAD',
  )
  await agent.edit('small.txt', smallFileResult.createReplaceItem('a', 'x'))
  expect(disk.read('small.txt')).toBe('x\nb\n')
})
