import { expect, it } from 'vitest'
import { assertMigrationRecovery } from '../../support/crash.ts'

it.each([
  ['while it converts edits', ['INSERT INTO changes', 'INSERT INTO changes']],
  ['before its commit', ['DROP TABLE texts', 'COMMIT']],
  ['before the VACUUM', ['VACUUM']],
  ['after the VACUUM', ['VACUUM', 'DROP TABLE IF EXISTS needs_vacuum']],
])('the format-1 migration completes after SIGKILL %s', async (_title, crashPoint) => {
  const { events } = await assertMigrationRecovery(crashPoint)
  expect(events.at(-1)).toContain(crashPoint.at(-1))
})
