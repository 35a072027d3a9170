// Records the events of a complete call, then kills one child process at each of them.
import { expect, it } from 'vitest'
import {
  assertMigrationRecovery,
  assertMultiFileRecovery,
  assertSingleFileRecovery,
  type CrashPoint,
} from '../../support/crash.ts'

/** Returns a crash point for each transaction boundary and rename, and for the first run of each other statement. */
function listCrashPoints(events: readonly string[]): CrashPoint[] {
  return events.flatMap((event, index) => {
    const isIncluded = /^(BEGIN|COMMIT|before|after)/.test(event) || events.indexOf(event) === index
    return isIncluded ? [events.slice(0, index + 1).filter((earlierEvent) => earlierEvent === event)] : []
  })
}

it.each([
  ['an edit of one file', (crashPoint?: CrashPoint) => assertSingleFileRecovery('edit', crashPoint)],
  [
    'an undo of one file',
    (crashPoint?: CrashPoint) => assertSingleFileRecovery('undo_last_edit', crashPoint),
  ],
  ['an edit of three files', (crashPoint?: CrashPoint) => assertMultiFileRecovery('edit', 3, crashPoint)],
  [
    'an undo of three files',
    (crashPoint?: CrashPoint) => assertMultiFileRecovery('undo_last_edit', 3, crashPoint),
  ],
  ['the format-1 migration', assertMigrationRecovery],
])('recovers from SIGKILL at each statement and rename of %s', async (_title, assertRecovery) => {
  const crashPoints = listCrashPoints((await assertRecovery()).events)
  expect(crashPoints.length).toBeGreaterThan(8)
  for (const crashPoint of crashPoints) {
    const description = `occurrence ${crashPoint.length} of ${crashPoint[0]}`
    await expect(assertRecovery(crashPoint), description).resolves.toBeDefined()
  }
})
