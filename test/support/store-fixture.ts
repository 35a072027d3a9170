// Installs the stores of test/fixtures/stores/, which earlier versions of the plugin wrote, and runs their checks.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getSharedLocation } from '../../src/store/location.ts'
import type { TestAgent, TestHost } from './host.ts'
import { openTestDatabase } from './sqlite.ts'
import type { TempWorkspace } from './temp-workspace.ts'

export const FIXTURE_DIRECTORY = join(import.meta.dirname, '../fixtures/stores')
/** Replaces the workspace's path in a fixture's SQL. */
export const WORKSPACE_PLACEHOLDER = '<workspace>/'
export const ROOT_SESSION = 'root'

/** File contents by relative path. The encoding is latin1, so each character is one byte. */
export type FileBytes = Record<string, string>

/** A tool call that a resumed session makes, and its expected outcome. */
export interface CheckStep {
  readonly session: string
  /** Written to the workspace before the call. */
  readonly externalChanges?: FileBytes
  readonly tool: string
  readonly args: object
  readonly expectedCode?: string
  readonly expectedFiles: FileBytes
}

export interface StoreFixture {
  readonly name: string
  /** Milliseconds since the epoch. */
  readonly createdAt: number
  readonly workspaceFiles: FileBytes
  /** The settings and guidance that the plugin seeded. */
  readonly pluginHomeFiles: FileBytes
  /** By test title. Each check starts from a fresh installation. */
  readonly checks: Record<string, CheckStep[]>
}

/** The columns that store a timestamp, and their units per millisecond. */
const TIME_COLUMNS = [
  ['sessions', 'usedAt', 1],
  ['edits', 'madeAt', 1],
  ['changes', 'id', 1000],
  ['changes', 'call', 1000],
] as const

export function loadStoreFixture(name: string): StoreFixture {
  return JSON.parse(readFileSync(join(FIXTURE_DIRECTORY, `${name}.json`), 'utf8'))
}

export function getDatabasePath(disk: TempWorkspace): string {
  return join(
    getSharedLocation(join(disk.pluginHome, 'runtime'), disk.workspace).directory,
    'hash-store.sqlite',
  )
}

function writeFiles(disk: TempWorkspace, files: FileBytes): void {
  for (const [path, bytes] of Object.entries(files)) disk.write(path, Buffer.from(bytes, 'latin1'))
}

/** Writes the workspace and the store of `fixture` to `disk`. Timestamps are made current, so no row expires. */
export function installStoreFixture(fixture: StoreFixture, disk: TempWorkspace): void {
  writeFiles(disk, fixture.workspaceFiles)
  getSharedLocation(join(disk.pluginHome, 'runtime'), disk.workspace).createDirectory()
  const sqlDump = readFileSync(join(FIXTURE_DIRECTORY, `${fixture.name}.sql`), 'utf8')
  const workspacePrefix = join(disk.workspace, '/').replaceAll("'", "''")
  const ageMs = Date.now() - fixture.createdAt
  const timeUpdates = TIME_COLUMNS.filter(([table]) => sqlDump.includes(`CREATE TABLE ${table} `)).map(
    ([table, column, unitsPerMs]) => `UPDATE ${table} SET ${column} = ${column} + ${ageMs * unitsPerMs};`,
  )
  const source = sqlDump.replaceAll(WORKSPACE_PLACEHOLDER, () => workspacePrefix)
  openTestDatabase(getDatabasePath(disk), source + timeUpdates.join('')).close()
}

/** Creates the agent of `session`. Every session other than `ROOT_SESSION` is its sub-agent. */
export function createFixtureAgent(host: TestHost, session: string): Promise<TestAgent> {
  return host.agent({ id: session, meta: session === ROOT_SESSION ? {} : { parentSession: ROOT_SESSION } })
}

/** Resumes the sessions of `steps` on `host`, makes each call, and asserts its error code and the files' bytes. */
export async function assertCheckSteps(
  host: TestHost,
  disk: TempWorkspace,
  steps: readonly CheckStep[],
): Promise<void> {
  assert.ok(steps.length > 0)
  const agents = new Map<string, TestAgent>()
  for (const { session, externalChanges = {}, tool, args, expectedCode, expectedFiles } of steps) {
    const agent = agents.get(session) ?? (await createFixtureAgent(host, session))
    agents.set(session, agent)
    writeFiles(disk, externalChanges)
    const reply = await agent.call(tool, args)
    const description = `${tool} ${JSON.stringify(args)} returned:\n${reply.text}`
    assert.deepEqual([reply.isError, reply.code], [expectedCode !== undefined, expectedCode], description)
    for (const [path, bytes] of Object.entries(expectedFiles)) {
      assert.equal(disk.readBytes(path).toString('latin1'), bytes, `${path} after ${description}`)
    }
  }
}
