// The library returns the same results as the tool.
import { expect, it } from 'vitest'
import { Session } from '../../../src/library.ts'
import { createWorkspace } from '../../fixture.ts'

it('refuses old_string on an unread file, and applies it after a read', async () => {
  const { agent, disk } = await createWorkspace({ a: 'one\n' })
  const session = new Session()
  const edits = [{ old_string: 'one', new_string: 'two' }]
  const refusal = await agent.edit('a', ...edits)
  expect(refusal.code).toBe('E_NOT_OBSERVED')
  expect(() => session.apply('a', 'one\n', edits)).toThrow(refusal.text.replace('Error: ', ''))

  await agent.read('a')
  session.show('a', 'one\n')
  await agent.edit('a', ...edits)
  expect([session.apply('a', 'one\n', edits).text, disk.read('a')]).toEqual(['two\n', 'two\n'])
})

it('reports an alsoIn file with no match', async () => {
  const { agent } = await createWorkspace({ a: 'one\n', b: 'other\n' })
  const edits = [['every', 'one', 'two']]
  const toolResult = await agent.call('edit', { file_path: 'a', edits, also_in: ['b'] })
  const { report, others } = new Session().apply('a', 'one\n', edits, { alsoIn: { b: 'other\n' } })
  const removeAnchors = (text: string) => text.replace(/\w{3}│/g, '')
  expect(report).toContain('No match in b.')
  expect([removeAnchors(report), others]).toEqual([removeAnchors(toolResult.text), {}])
})
