import { expect, it } from 'vitest'
import { createNumberedLines, createWorkspace } from '../../fixture.ts'

it('counts the matches for which whole shows only context rows', async () => {
  const { agent } = await createWorkspace(
    {
      'a.py': 'import target\n\ndef f():\n    return target\n',
      'b.txt': `${createNumberedLines(9)}target\n${createNumberedLines(9)}`,
    },
    { search: true },
  )
  expect((await agent.call('grep', { pattern: 'target', whole: true })).text).toContain(
    '[2 matches have only 3 rows of context',
  )
  expect((await agent.call('grep', { pattern: 'return', whole: true })).text).not.toContain('of context')
})
