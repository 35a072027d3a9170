// Tests whose child processes make hundreds of calls, or read very large files.
import { spawn } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createTestFixture } from '../../fixture.ts'
import { waitForExit } from '../../support/cli.ts'

function startEditLoop({ workspace, home }: { workspace: string; home: string }, ...args: string[]) {
  return spawn(process.execPath, [
    join(import.meta.dirname, '../../support/edit-loop.ts'),
    workspace,
    home,
    ...args,
  ])
}

it('loses no edit when several processes share a file and a new store', async () => {
  const { disk } = createTestFixture({ 'counters.txt': 'a 0\n1\nb 0\n2\nc 0\n' })
  const outcomes = await Promise.all(
    ['a', 'b', 'c'].map((name) => waitForExit(startEditLoop(disk, name, name, '100'))),
  )
  expect(outcomes.map(({ status, stderr }) => [status, stderr])).toEqual(Array(3).fill([0, '']))
  expect(disk.read('counters.txt')).toBe('a 100\n1\nb 100\n2\nc 100\n')
})

it('allocates no anchor twice when two processes run one session', async () => {
  const { disk } = createTestFixture({ 'counters.txt': 'a 0\n1\nb 0\n' })
  const outcomes = await Promise.all(
    ['a', 'b'].map((name) => waitForExit(startEditLoop(disk, 'same', name, '150'))),
  )
  expect(new Set(outcomes.flatMap(({ stdout }) => stdout.trim().split('\n'))).size).toBe(300)
  expect(disk.read('counters.txt')).toBe('a 150\n1\nb 150\n')
})

it('loses no edit between processes whose workspaces are a directory and its subdirectory', async () => {
  const { disk } = createTestFixture({ 'sub/counters.txt': 'a 0\n1\nb 0\n' })
  symlinkSync('sub/counters.txt', disk.getPath('counters.txt'))
  const subdirectory = { workspace: disk.getPath('sub'), home: disk.home }
  await Promise.all([
    waitForExit(startEditLoop(disk, 'a', 'a', '150')),
    waitForExit(startEditLoop(subdirectory, 'b', 'b', '150')),
  ])
  expect(disk.read('sub/counters.txt')).toBe('a 150\n1\nb 150\n')
})

it('handles inputs at and above the size limits within a 256 MB heap', async () => {
  const script = join(import.meta.dirname, '../../support/large-inputs.ts')
  const { stdout, stderr } = await waitForExit(spawn(process.execPath, ['--max-old-space-size=256', script]))
  expect(stderr).toBe('')
  const matchPattern = (pattern: RegExp) => expect.stringMatching(pattern)
  expect(JSON.parse(stdout)).toEqual({
    longLine: matchPattern(/│x{2000}… \[line truncated\]/),
    longLineEdit: matchPattern(/^Edited/),
    everyCharacter: matchPattern(/E_LARGE_FILE/),
    manyLines: matchPattern(/\n1000001: a\n.*no anchors.*of 1000001/s),
    manyLinesEdit: matchPattern(/E_LARGE_FILE/),
    huge: matchPattern(/\n5: y{63}\n.*of over \d+\] Continue/s),
    hugeSkill: matchPattern(/\n1: z{2000}… \[line truncated\]/),
    hugeEdit: matchPattern(/E_LARGE_FILE/),
    longPayload: matchPattern(/E_LARGE_FILE/),
    manyLinesPayload: matchPattern(/E_LARGE_FILE/),
    oversizedResult: matchPattern(/E_LARGE_FILE/),
    manyItems: matchPattern(/E_BAD_PAYLOAD/),
  })
})
