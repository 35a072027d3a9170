// The refusal for search text that has no match.
import { describe, expect, it } from 'vitest'
import { createNumberedLines, createWorkspaceAndRead } from '../../fixture.ts'

const file_path = 'a.txt'

describe('an old_string with no match', () => {
  it.each([
    ['say it’s so', "it's", `"'" (U+0027), the file has "’" (U+2019)`],
    ['total = price\u00a0* count', 'total = price * count', '" " (U+0020), the file has "\u00a0" (U+00A0)'],
    ['\treturn compute(a, b)', '    return compute(a, b)', '" " (U+0020), the file has "\\t" (U+0009)'],
    ['const maxRetries = 3', 'const maxRetry = 3', '"y" (U+0079), the file has "i" (U+0069)'],
  ])(
    'is refused with the most similar row %j and the first differing character',
    async (line, old_string, difference) => {
      const { agent, disk } = await createWorkspaceAndRead(
        file_path,
        `${createNumberedLines(20)}${line}\n${createNumberedLines(5, 'after')}`,
      )
      const refusal = await agent.call('edit', { file_path, old_string, new_string: 'x' })
      expect(refusal.text).toContain(difference)
      await agent.edit(file_path, refusal.createReplaceItem(line, 'x'))
      expect(disk.read(file_path)).toContain('line 20\nx\nafter 1')
    },
  )
})
