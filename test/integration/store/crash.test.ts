import { describe, expect, it } from 'vitest'
import { assertMultiFileRecovery, assertSingleFileRecovery } from '../../support/crash.ts'

const BEFORE_LOG_COMMIT = ['INSERT OR REPLACE INTO changes', 'COMMIT']
const BEFORE_RESULT_COMMIT = ['after rename', 'COMMIT']

describe('undo restores the previous version of a file after SIGKILL', () => {
  it.each([
    ['edit', 'before the undo entry is committed', BEFORE_LOG_COMMIT, 2],
    ['edit', 'before the rename', ['before rename'], 2],
    ['edit', 'after the rename', ['after rename'], 3],
    ['edit', 'before the result is committed', BEFORE_RESULT_COMMIT, 3],
    ['undo_last_edit', 'before the rename', ['before rename'], 2],
    ['undo_last_edit', 'after the rename', ['after rename'], 1],
  ] as const)('in %s, %s', async (tool, _title, crashPoint, version) => {
    expect(await assertSingleFileRecovery(tool, crashPoint)).toMatchObject({ version })
  })
})

describe('the next tool call leaves 40 files at one version after SIGKILL', () => {
  it.each([
    ['edit', 'after the first rename', ['after rename'], { wasPartial: true, version: 1 }],
    ['edit', 'after the last rename', Array(40).fill('after rename'), { wasPartial: false, version: 2 }],
    ['undo_last_edit', 'after the first rename', ['after rename'], { wasPartial: true, version: 0 }],
  ] as const)('in %s, %s', async (tool, _title, crashPoint, expected) => {
    expect(await assertMultiFileRecovery(tool, 40, crashPoint)).toMatchObject(expected)
  })
})
