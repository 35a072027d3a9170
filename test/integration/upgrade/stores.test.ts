// Stores that earlier versions wrote open without loss. test/fixtures/stores/scenarios.ts defines the checks.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { DEFAULT_GUIDANCE } from '../../../src/settings/guidance.ts'
import { decodeUndoRecord, encodeUndoRecord } from '../../../src/store/codec.ts'
import { SqliteConnection } from '../../../src/store/connection.ts'
import { deserializeUndo, type UndoColumns } from '../../../src/store/format-2.ts'
import { createTestFixture } from '../../fixture.ts'
import { FORMAT_2_SCENARIOS, runScenarios } from '../../fixtures/stores/scenarios.ts'
import {
  assertCheckSteps,
  createFixtureAgent,
  getDatabasePath,
  installStoreFixture,
  loadStoreFixture,
  ROOT_SESSION,
} from '../../support/store-fixture.ts'
import type { TempWorkspace } from '../../support/temp-workspace.ts'
import { expectCommand } from '../commands/helpers.ts'

function createWorkspaceFromFixture(name: string) {
  const environment = createTestFixture()
  installStoreFixture(loadStoreFixture(name), environment.disk)
  return environment
}

function openConnection(disk: TempWorkspace) {
  const connection = new SqliteConnection(getDatabasePath(disk))
  onTestFinished(() => connection.close())
  return connection
}

/** Returns each key path of the stored JSON with the type of its value, and each hunk kind. */
function getJsonSchema(disk: TempWorkspace) {
  const rows = openConnection(disk).all<{ fullkey: string; type: string }>(
    `SELECT fullkey, iif(key = 'kind', atom, replace(type, 'false', 'true')) AS type
     FROM (SELECT facts AS source FROM memories UNION SELECT trace FROM changes WHERE trace <> ''), json_tree(source)`,
  )
  return [...new Set(rows.map(({ fullkey, type }) => `${fullkey.replace(/\[\d+\]/g, '[]')} ${type}`))].sort()
}

describe.each(['format-1', 'format-2'])('in a %s store', (name) => {
  const fixture = loadStoreFixture(name)

  it.each(Object.entries(fixture.checks))('%s', async (_title, steps) => {
    const { disk, startHost: start, getWarnings: warnings } = createWorkspaceFromFixture(name)
    await assertCheckSteps(await start(), disk, steps)
    expect(warnings()).toEqual([])
  })

  it.each(Object.entries(fixture.checks).filter(([title]) => title.startsWith('undo restores')))(
    "like the model's undo, the user's %s",
    async (_title, steps) => {
      const { disk, startHost: start } = createWorkspaceFromFixture(name)
      const agent = await createFixtureAgent(await start({ commands: true }), ROOT_SESSION)
      const readFiles = (files: object) =>
        Object.fromEntries(Object.keys(files).map((path) => [path, disk.readBytes(path).toString('latin1')]))
      // The first command opens the store, which migrates it.
      await expectCommand(agent, '/redo', 'error')
      const connection = openConnection(disk)
      const undoSteps = steps.filter(({ tool, expectedCode }) => tool === 'undo_last_edit' && !expectedCode)
      expect(undoSteps.length).toBeGreaterThan(0)
      for (const { args, expectedFiles } of undoSteps) {
        const { call } = connection.get<{ call: number }>(
          'SELECT max(call) AS call FROM changes WHERE file = :file AND session = :session AND process IS NULL',
          { file: disk.getPath((args as { file_path: string }).file_path), session: ROOT_SESSION },
        )
        await expectCommand(agent, `/undo --change ${call}`)
        expect(readFiles(expectedFiles)).toEqual(expectedFiles)
      }
      for (const _step of undoSteps) await expectCommand(agent, '/redo')
      expect(readFiles(fixture.workspaceFiles)).toEqual(fixture.workspaceFiles)
    },
  )

  it('settings and modified guidance are kept, and unmodified guidance is updated', async () => {
    const { disk, startHost: start, getWarnings: warnings } = createTestFixture()
    for (const [path, bytes] of Object.entries(fixture.pluginHomeFiles)) {
      disk.writePluginFile(path, Buffer.from(bytes, 'latin1'))
    }
    disk.writePluginFile('standard/read.md', 'Mine.')
    await (await start()).agent()
    const readSetting = (path: string) => readFileSync(join(disk.pluginHome, path), 'utf8')
    expect(readSetting('config.yaml')).toBe(fixture.pluginHomeFiles['config.yaml'])
    expect(readSetting('standard/read.md')).toBe('Mine.')
    expect(readSetting('standard/edit.md')).toBe(`${DEFAULT_GUIDANCE.edit}\n`)
    expect(warnings()).toEqual([])
  })
})

it('the format-1 migration erases the stored text of lines that no edit removed', async () => {
  const { startHost: start, getStoreDirectory: storeFolder } = createWorkspaceFromFixture('format-1')
  const hasUnshownText = () =>
    readdirSync(storeFolder()).some((name) => readFileSync(join(storeFolder(), name)).includes('never-shown'))
  expect(hasUnshownText()).toBe(true)
  await (await (await start()).agent()).read('turn.txt')
  expect(hasUnshownText()).toBe(false)
})

it('the plugin writes the same JSON keys, value types and hunk kinds as the format-2 fixture has', async () => {
  const expectedSchema = getJsonSchema(createWorkspaceFromFixture('format-2').disk)
  expect(expectedSchema.filter((path) => path.includes('.kind '))).toHaveLength(7)
  const { disk, startHost: start } = createTestFixture()
  await runScenarios(await start(), disk, FORMAT_2_SCENARIOS)
  // Optional keys that were added within format 2. The fixture's rows lack them, and earlier releases ignore them.
  const addedPaths = ['written array', 'written[] object', 'written[].start integer', 'written[].end integer']
  expect(getJsonSchema(disk)).toEqual(
    [...expectedSchema, ...addedPaths.map((path) => `$.facts.${path}`)].sort(),
  )
})

it('decoding and encoding an undo record of the format-2 fixture reproduces its JSON', () => {
  const connection = openConnection(createWorkspaceFromFixture('format-2').disk)
  const rows = connection.all<UndoColumns & { file: string }>("SELECT * FROM changes WHERE state = 'done'")
  expect(rows.length).toBeGreaterThan(40)
  for (const row of rows) {
    const record = deserializeUndo(connection, row.file, row)
    expect(record && encodeUndoRecord(decodeUndoRecord(record)).json).toEqual(JSON.parse(row.trace))
  }
})
