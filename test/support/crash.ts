// Scenarios that kill a child process at a named point of a tool call, then check the workspace and the store.
import assert from 'node:assert/strict'
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { waitForExit } from './cli.ts'
import { TestHost } from './host.ts'
import type { ToolCall } from './script.ts'
import { assertCheckSteps, getDatabasePath, installStoreFixture, loadStoreFixture } from './store-fixture.ts'
import { type FileContents, TempWorkspace } from './temp-workspace.ts'

/**
 * Prefixes of events, which must occur in this order. The child is killed at the last event.
 * An event is `before rename`, `after rename`, or the source of an SQL statement that is about to run.
 */
export type CrashPoint = readonly string[]

export interface ChildOptions {
  readonly workspace: string
  readonly home: string
  readonly session: string
  /** Only the last call produces events. */
  readonly calls: readonly ToolCall[]
  /** Slash commands that follow `calls`, which are then one turn. Only the last command produces events. */
  readonly commandLines?: readonly string[]
  /** If undefined, the child completes its calls and exits when its stdin ends. */
  readonly crashPoint?: CrashPoint
}

/** One line of the child's stdout. */
export interface ChildOutput {
  readonly event?: string
  /** The first anchor of the lines that an edit wrote. */
  readonly anchor?: string
  readonly isDone?: true
}

export interface CrashResult {
  readonly events: readonly string[]
  /** The number in the workspace's files after recovery. */
  readonly version?: number
}

type ChangingTool = 'edit' | 'undo_last_edit'

const SESSION = 'crashing'
/** The exit code and signal of a child that killed itself. Windows has no signals. */
const KILLED_EXIT = process.platform === 'win32' ? [1, null] : [null, 'SIGKILL']
const PADDING_TEXT = Array.from({ length: 300 }, (_, index) => `filler ${index}\r\n`).join('')

const formatContent = (version: number): string => `\uFEFFv${version}\n${PADDING_TEXT}`

export function spawnChild(options: ChildOptions): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [join(import.meta.dirname, 'crash-child.ts'), JSON.stringify(options)])
}

/** Runs the child until it exits, and asserts that it was killed if and only if `crashPoint` is defined. */
async function runChild(
  { workspace, home }: TempWorkspace,
  calls: readonly ToolCall[],
  crashPoint?: CrashPoint,
  commandLines?: readonly string[],
) {
  const child = spawnChild({ workspace, home, session: SESSION, calls, crashPoint, commandLines })
  const { stdout, stderr } = await waitForExit(child)
  const expectedExit = crashPoint ? KILLED_EXIT : [0, null]
  assert.deepEqual([child.exitCode, child.signalCode, stderr], [...expectedExit, ''], stdout)
  const outputs = stdout.match(/.+/g)?.map((line): ChildOutput => JSON.parse(line)) ?? []
  return {
    events: outputs.flatMap(({ event }) => event ?? []),
    anchors: outputs.flatMap(({ anchor }) => anchor ?? []),
  }
}

function createDisk(resources: AsyncDisposableStack, files?: FileContents): TempWorkspace {
  return resources.adopt(new TempWorkspace(files), (disk) => disk.remove())
}

async function startHost(resources: AsyncDisposableStack, disk: TempWorkspace): Promise<TestHost> {
  return resources.adopt(await TestHost.start(disk), (host) => host.stop())
}

/** Returns the version in `path`, after asserting that the file is complete. */
function readVersion(disk: TempWorkspace, path: string): number {
  const version = Number(/\d+/.exec(disk.read(path))?.[0])
  assert.equal(disk.read(path), formatContent(version))
  return version
}

/**
 * Kills `tool` on a file at version 2. Asserts that the file is complete, that undo then restores the
 * previous version, and that no anchor is allocated twice.
 */
export async function assertSingleFileRecovery(
  tool: ChangingTool,
  crashPoint?: CrashPoint,
): Promise<CrashResult> {
  await using resources = new AsyncDisposableStack()
  const disk = createDisk(resources, { 'a.txt': formatContent(0) })
  const createEdit = (version: number): ToolCall => [
    'edit',
    { file_path: 'a.txt', old_string: `v${version - 1}`, new_string: `v${version}` },
  ]
  const lastCall: ToolCall = tool === 'edit' ? createEdit(3) : [tool, { file_path: 'a.txt' }]
  const calls: ToolCall[] = [['read', { file_path: 'a.txt' }], createEdit(1), createEdit(2), lastCall]
  const { events, anchors } = await runChild(disk, calls, crashPoint)
  assert.ok(anchors.length >= 2)

  const version = readVersion(disk, 'a.txt')
  const agent = await (await startHost(resources, disk)).agent({ id: SESSION })
  assert.equal((await agent.undo('a.txt')).code, undefined)
  assert.equal(readVersion(disk, 'a.txt'), version - 1)

  // The child wrote this same line, so a lost allocation would produce the same anchor again.
  const rows = await agent.read('a.txt')
  const reply = await agent.edit('a.txt', rows.createReplaceItem(`v${version - 1}`, `v${version}`))
  assert.equal(readVersion(disk, 'a.txt'), version)
  const allAnchors = [...anchors, ...reply.writtenRanges.map(({ from }) => from)]
  assert.equal(new Set(allAnchors).size, anchors.length + 1, `An anchor repeats in ${allAnchors}.`)
  return { events, version }
}

/** Kills `tool` on `fileCount` files at version 1. Asserts that all have one version after the next tool call. */
export async function assertMultiFileRecovery(
  tool: ChangingTool,
  fileCount: number,
  crashPoint?: CrashPoint,
): Promise<CrashResult & { readonly wasPartial: boolean }> {
  await using resources = new AsyncDisposableStack()
  const paths = Array.from({ length: fileCount }, (_, index) => `${index}.txt`)
  const disk = createDisk(resources, Object.fromEntries(paths.map((path) => [path, formatContent(0)])))
  const readVersions = (): number[] => [...new Set(paths.map((path) => readVersion(disk, path)))]
  const createEdit = (version: number): ToolCall => [
    'edit',
    { file_path: paths[0], also_in: paths.slice(1), edits: [['word', `v${version - 1}`, `v${version}`]] },
  ]
  const lastCall: ToolCall = tool === 'edit' ? createEdit(2) : [tool, { file_path: paths[0] }]
  const { events } = await runChild(disk, [createEdit(1), lastCall], crashPoint)
  const wasPartial = readVersions().length > 1

  const agent = await (await startHost(resources, disk)).agent()
  await agent.call('read_skill', { file_path: 'missing' })
  const [version, ...otherVersions] = readVersions()
  assert.deepEqual(otherVersions, [])
  return { events, version, wasPartial }
}

/**
 * Kills the last of `commandLines`, which follow a turn that changed `fileCount` files from version 0 to 1.
 * Asserts that all have one version after the next tool call, and that the undo log agrees with that version.
 */
export async function assertCommandRecovery(
  commandLines: readonly string[],
  fileCount: number,
  crashPoint: CrashPoint,
): Promise<{ readonly version?: number; readonly wasPartial: boolean }> {
  await using resources = new AsyncDisposableStack()
  const paths = Array.from({ length: fileCount }, (_, index) => `${index}.txt`)
  const disk = createDisk(resources, Object.fromEntries(paths.map((path) => [path, formatContent(0)])))
  const readVersions = (): number[] => [...new Set(paths.map((path) => readVersion(disk, path)))]
  const calls = paths.map((file_path): ToolCall => ['edit', { file_path, edits: [['word', 'v0', 'v1']] }])
  await runChild(disk, calls, crashPoint, commandLines)
  const wasPartial = readVersions().length > 1

  const { workspace, home } = disk
  const host = resources.adopt(await TestHost.start({ workspace, home, commands: true }), (it) => it.stop())
  const agent = await host.agent({ id: SESSION })
  await agent.call('read_skill', { file_path: 'missing' })
  const [version, ...otherVersions] = readVersions()
  assert.deepEqual(otherVersions, [])
  assert.equal((await agent.runCommand('/redo'))?.kind, version === 0 ? 'success' : 'error')
  assert.deepEqual(readVersions(), [1])
  await agent.read('0.txt')
  await agent.undo('0.txt')
  assert.equal(readVersion(disk, '0.txt'), 0)
  return { version, wasPartial }
}

/** Kills the first opening of a format-1 store. Asserts that undo works, and that no whole text remains stored. */
export async function assertMigrationRecovery(crashPoint?: CrashPoint): Promise<CrashResult> {
  await using resources = new AsyncDisposableStack()
  const disk = createDisk(resources, { 'other.txt': 'a\n' })
  const fixture = loadStoreFixture('format-1')
  installStoreFixture(fixture, disk)
  const { events } = await runChild(disk, [['read', { file_path: 'other.txt' }]], crashPoint)

  const undoChecks = Object.entries(fixture.checks).filter(([title]) => title.startsWith('undo'))
  const steps = undoChecks.flatMap(([, checkSteps]) => checkSteps)
  await assertCheckSteps(await startHost(resources, disk), disk, steps)
  const directory = dirname(getDatabasePath(disk))
  for (const name of readdirSync(directory)) {
    assert.ok(!readFileSync(join(directory, name)).includes('never-shown'), `${name} contains a whole text.`)
  }
  return { events }
}
