// Asserts that each vitest project loads the SQLite driver that it is configured for.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createTestFixture, createWorkspaceAndRead } from '../../fixture.ts'
import { openTestDatabase } from '../../support/sqlite.ts'

const driver = process.env.TEST_SQLITE ?? 'better-sqlite3'
const detectDriver = (libraries: unknown) =>
  String(libraries).includes('better-sqlite3') ? 'better-sqlite3' : 'node:sqlite'

function countFileStates(directory: string) {
  const database = openTestDatabase(join(directory, 'hash-store.sqlite'))
  try {
    return database.prepare('SELECT count(*) AS count FROM memories').get()
  } finally {
    database.close()
  }
}

it(`writes the store to disk with ${driver}, without a warning`, async () => {
  const { getStoreDirectory: storeFolder, getWarnings: warnings } = await createWorkspaceAndRead(
    'a.txt',
    'a\n',
  )
  expect(detectDriver((process.report.getReport() as any).sharedObjects)).toBe(driver)
  expect([countFileStates(storeFolder()), warnings()]).toEqual([{ count: 1 }, []])
})

it(`loads ${driver} in child processes`, () => {
  const { disk, getStoreDirectory: storeFolder } = createTestFixture({ 'counters.txt': 'a 0\n' })
  const reportScript =
    'process.on("exit", () => console.log(process.report.getReport().sharedObjects.join()))'
  const editLoopArguments = [
    join(import.meta.dirname, '../../support/edit-loop.ts'),
    disk.workspace,
    disk.home,
    'id',
    'a',
    '1',
  ]
  const libraries = execFileSync(process.execPath, [
    `--import=data:text/javascript,${reportScript}`,
    ...editLoopArguments,
  ])
  expect([detectDriver(libraries), countFileStates(storeFolder())]).toEqual([driver, { count: 1 }])
})
