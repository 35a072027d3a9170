// The temporary workspace, the real host and the store faults of one simulation.
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'
import { SqliteConnection } from '../../src/store/connection.ts'
import { FailoverDatabase } from '../../src/store/failover.ts'
import { TestHost } from '../support/host.ts'
import { getItem } from '../support/lookup.ts'
import { isSupported } from '../support/platform.ts'
import { openTestDatabase } from '../support/sqlite.ts'
import { TempWorkspace } from '../support/temp-workspace.ts'

export type StoreFault = 'locked' | 'deleted' | 'full'

/** Ends a fault. It may be called more than once. */
type ClearFault = () => void

/**
 * Simulates a full disk by running every transaction on a database file with `query_only`. A real size limit
 * would fail only the writes that grow the file.
 */
function failTransactions(): ClearFault {
  const { transaction } = SqliteConnection.prototype
  const spy = vi.spyOn(SqliteConnection.prototype, 'transaction').mockImplementation(function (
    this: SqliteConnection,
    action,
  ) {
    if (this.get<{ file: string }>('PRAGMA database_list')?.file) this.pragma('query_only = 1')
    try {
      return transaction.call(this, action)
    } finally {
      this.pragma('query_only = 0')
    }
  })
  return () => spy.mockRestore()
}

function lockStore(runtimeDirectory: string): ClearFault {
  const storeDirectory = join(runtimeDirectory, getItem(readdirSync(runtimeDirectory), 0))
  const connection = openTestDatabase(join(storeDirectory, 'hash-store.sqlite'), 'BEGIN EXCLUSIVE')
  const cleanup = new DisposableStack()
  cleanup.defer(() => void connection.close())
  return () => cleanup.dispose()
}

export class TestEnvironment implements Disposable {
  readonly disk = new TempWorkspace()
  /** Store faults make the plugin log warnings. */
  readonly #warningSpy = vi.spyOn(console, 'warn').mockImplementation(() => undefined)

  /** The store retries the disk after a delay, so a simulation allows that only while its host stops. */
  readonly #diskRetrySpy = vi.spyOn(FailoverDatabase.prototype, 'tryReturnToDisk')

  startHost(): Promise<TestHost> {
    this.#diskRetrySpy.mockImplementation(() => undefined)
    return TestHost.start({ workspace: this.disk.workspace, home: this.disk.home, search: true })
  }

  stopHost(host: TestHost): Promise<void> {
    this.#diskRetrySpy.mockReset()
    return host.stop()
  }

  injectStoreFault(fault: StoreFault): ClearFault {
    const runtimeDirectory = join(this.disk.pluginHome, 'runtime')
    if (fault === 'full') return failTransactions()
    if (fault === 'locked') return lockStore(runtimeDirectory)
    // Windows cannot delete an open database, so there the step runs without this fault.
    if (isSupported('openFileDeletion')) rmSync(runtimeDirectory, { recursive: true, force: true })
    return () => undefined
  }

  [Symbol.dispose](): void {
    this.#warningSpy.mockRestore()
    this.#diskRetrySpy.mockRestore()
    this.disk.remove()
  }
}
