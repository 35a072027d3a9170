import { hash } from 'node:crypto'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setImmediate } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Locks } from '../../../src/store/locks.ts'
import { createTestFixture, createWorkspace } from '../../fixture.ts'
import { spawnChild } from '../../support/crash.ts'
import { skipUnlessSupported } from '../../support/platform.ts'

it('distinguishes a running session from a killed one when its process id is reused', async () => {
  const { disk, startHost: start } = createTestFixture({ 'counters.txt': 'a 0\n' })
  const child = spawnChild({
    workspace: disk.workspace,
    home: disk.home,
    session: 'other',
    calls: [['edit', { file_path: 'counters.txt', edits: [['every', '0', '1']] }]],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const exitPromise = once(child, 'exit')
  for await (const line of createInterface(child.stdout)) if (JSON.parse(line).isDone) break
  const agent = await (await start()).agent()
  expect((await agent.undo('counters.txt')).text).toContain('still running')
  child.kill('SIGKILL')
  await exitPromise
  const killSpy = vi.spyOn(process, 'kill').mockReturnValue(true)
  onTestFinished(() => killSpy.mockRestore())
  expect((await agent.undo('counters.txt')).text).toContain('earlier session')
})

it.for(['kept', 'deleted'])(
  'excludes another instance with a reused write lock, if its file was %s',
  async (fileStatus) => {
    if (fileStatus === 'deleted') skipUnlessSupported('openFileDeletion')
    const { disk } = createTestFixture()
    const { signal } = new AbortController()
    const firstLocks = new Locks(disk.pluginHome)
    const secondLocks = new Locks(disk.pluginHome)
    onTestFinished(() => firstLocks.close())
    onTestFinished(() => secondLocks.close())
    for (const { writeLocks } of [firstLocks, secondLocks, firstLocks])
      await writeLocks.runWithLocks(['a'], signal, async () => {})
    if (fileStatus === 'deleted') rmSync(join(disk.pluginHome, 'locks'), { recursive: true })

    const release = Promise.withResolvers<void>()
    const lockReleasePromise = firstLocks.writeLocks.runWithLocks(['a'], signal, () => release.promise)
    const action = vi.fn(async () => {})
    const completion = secondLocks.writeLocks.runWithLocks(['a'], signal, action)
    await setImmediate()
    expect(action).not.toHaveBeenCalled()
    release.resolve()
    await Promise.all([lockReleasePromise, completion])
    expect(action).toHaveBeenCalledOnce()
  },
)

describe('while another instance holds the write lock of a.txt', () => {
  /** The second `Locks` simulates a suspended process: SQLite also enforces locks within one process. */
  async function createWorkspaceWithLock() {
    const environment = await createWorkspace({ 'a.txt': 'old\n' })
    const { disk } = environment
    // Files share 256 locks by the first byte of the hash, so the test needs a name with another byte.
    const hashPath = (name: string) => hash('sha256', disk.getPath(name), 'buffer')[0]
    let otherPath = 'b.txt'
    while (hashPath(otherPath) === hashPath('a.txt')) otherPath = `b${otherPath}`
    disk.write(otherPath, 'old\n')
    const release = Promise.withResolvers<void>()
    const { signal } = new AbortController()
    const { writeLocks } = new Locks(disk.pluginHome)
    onTestFinished(() => writeLocks.close())
    const lockReleasePromise = writeLocks.runWithLocks([disk.getPath('a.txt')], signal, () => release.promise)
    const releaseLock = () => {
      release.resolve()
      return lockReleasePromise
    }
    onTestFinished(releaseLock)
    return { ...environment, otherPath, releaseLock }
  }
  const ITEM = ['every', 'old', 'new']

  it('an edit of another file succeeds', async () => {
    const { agent, disk, otherPath } = await createWorkspaceWithLock()
    await agent.edit(otherPath, ITEM)
    expect(disk.read(otherPath)).toBe('new\n')
  })

  it('a second caller runs after the release', async () => {
    const { disk, releaseLock } = await createWorkspaceWithLock()
    const action = vi.fn(async () => {})
    const { writeLocks } = new Locks(disk.pluginHome)
    onTestFinished(() => writeLocks.close())
    const completion = writeLocks.runWithLocks([disk.getPath('a.txt')], new AbortController().signal, action)
    await setImmediate()
    expect(action).not.toHaveBeenCalled()
    await releaseLock()
    await completion
    expect(action).toHaveBeenCalledOnce()
  })

  it('a multi-file edit returns E_WRITE_FAILED and writes nothing, and succeeds after the release', async () => {
    const { agent, disk, otherPath, releaseLock } = await createWorkspaceWithLock()
    const args = { file_path: otherPath, also_in: ['a.txt'], edits: [ITEM] }
    const reply = await agent.call('edit', args)
    expect(reply.code).toBe('E_WRITE_FAILED')
    expect(reply.text).toContain(`write lock of ${disk.getPath('a.txt')} within 5 seconds`)
    expect([disk.read('a.txt'), disk.read(otherPath)]).toEqual(['old\n', 'old\n'])
    await releaseLock()
    await agent.call('edit', args)
    expect([disk.read('a.txt'), disk.read(otherPath)]).toEqual(['new\n', 'new\n'])
  })
})
