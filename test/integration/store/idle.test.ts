import { existsSync, rmSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createNumberedLines, createTestFixture } from '../../fixture.ts'
import { openTestDatabase } from '../../support/sqlite.ts'

const STORE_DIRECTORY = '.dsh_better_edit'
const DATABASE_PATH = `${STORE_DIRECTORY}/hash-store.sqlite`

/** Returns a running session that has made one edit. Its timers advance only when the test advances them. */
async function createSessionWithOneEdit() {
  const fixture = createTestFixture({ 'a.txt': createNumberedLines(3) })
  fixture.disk.writePluginFile('config.yaml', 'storeDir: workspace')
  const host = await fixture.startHost()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const agent = await host.agent()
  const readResult = await agent.read('a.txt')
  await agent.edit('a.txt', readResult.createReplaceItem('line 1', 'one'))
  // SQLite deletes the write-ahead log when the last connection closes.
  const isStoreOpen = () => existsSync(fixture.disk.getPath(`${DATABASE_PATH}-wal`))
  return { ...fixture, host, agent, readResult, isStoreOpen }
}

async function createIdleSession() {
  const session = await createSessionWithOneEdit()
  vi.advanceTimersByTime(12_000)
  expect(session.isStoreOpen()).toBe(false)
  return session
}

describe('a store in the workspace', () => {
  it('closes 10 seconds after each last use', async () => {
    const { agent, isStoreOpen } = await createSessionWithOneEdit()
    for (const _ of [1, 2]) {
      vi.advanceTimersByTime(9000)
      await agent.read('a.txt')
      vi.advanceTimersByTime(9000)
      expect(isStoreOpen()).toBe(true)
      vi.advanceTimersByTime(3000)
      expect(isStoreOpen()).toBe(false)
    }
  })

  it.each(['nothing', DATABASE_PATH, STORE_DIRECTORY])(
    'keeps anchors and undo if %s is deleted while it is idle',
    async (deletedPath) => {
      const { agent, host, disk, readResult, getWarnings } = await createIdleSession()
      rmSync(disk.getPath(deletedPath), { recursive: true, force: true })
      await agent.edit('a.txt', readResult.createReplaceItem('line 2', 'two'))
      expect(disk.read('a.txt')).toBe('one\ntwo\nline 3\n')
      await agent.dispose()

      const resumedAgent = await host.agent({ id: agent.agent.id })
      for (const _ of [1, 2]) await resumedAgent.undo('a.txt')
      expect([disk.read('a.txt'), getWarnings()]).toEqual([createNumberedLines(3), []])
    },
  )

  it('does not restore rows that another process deleted while it was idle', async () => {
    const { agent, disk } = await createIdleSession()
    openTestDatabase(disk.getPath(DATABASE_PATH), 'DELETE FROM changes').close()
    expect((await agent.undo('a.txt')).code).toBe('E_UNDO_UNAVAILABLE')
  })

  it('lets the workspace be deleted while it is idle, and does not recreate it when the session ends', async () => {
    const { agent, disk, getWarnings } = await createIdleSession()
    rmSync(disk.workspace, { recursive: true })
    await agent.dispose()
    expect([existsSync(disk.workspace), getWarnings()]).toEqual([false, []])
  })
})
