import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { SqliteConnection } from '../../../src/store/connection.ts'
import { collectStores } from '../../../src/store/garbage-collection.ts'
import { getSharedLocation } from '../../../src/store/location.ts'
import { MIGRATIONS, migrateDatabase } from '../../../src/store/migrations/migrate.ts'
import { Store } from '../../../src/store/store.ts'
import { expireUndoInAllStores } from '../../../src/store/undo-expiry.ts'
import {
  createNumberedLines,
  createTestFixture,
  createWorkspace,
  createWorkspaceAndRead,
} from '../../fixture.ts'
import type { TestAgent } from '../../support/host.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import { isSupported, skipUnlessSupported } from '../../support/platform.ts'
import { openTestDatabase } from '../../support/sqlite.ts'

const DATABASE_NAME = 'hash-store.sqlite'

async function expectEditAndUndoToSucceed(agent: TestAgent) {
  const editResult = await agent.edit('a.txt', (await agent.read('a.txt')).createReplaceItem('line 2', 'x'))
  expect([editResult.code, (await agent.undo('a.txt')).writtenRanges[0]?.first]).toEqual([undefined, 2])
}

/** Returns a workspace in whose store one session has made an edit and ended. */
async function createStoreWithOneEdit() {
  const environment = await createWorkspaceAndRead('a.txt', createNumberedLines(3))
  await environment.agent.edit('a.txt', environment.readResult.createReplaceItem('line 1', 'first'))
  await environment.agent.dispose()
  return { ...environment, file: join(environment.getStoreDirectory(), DATABASE_NAME) }
}

const readStoreBytes = (directory: string) =>
  Buffer.concat(readdirSync(directory).map((name) => readFileSync(join(directory, name))))

describe('the store directory', () => {
  it('is under the plugin home by default, has owner-only permissions, and closes with the last agent', async () => {
    const { agent, disk, getStoreDirectory: storeFolder } = await createWorkspaceAndRead('a.txt', 'a\n')
    expect(storeFolder()).toMatch(/runtime[\\/]workspace-[0-9a-f]{8}$/)
    expect(readFileSync(join(storeFolder(), '.wsPath'), 'utf8')).toBe(disk.workspace)
    if (isSupported('modeBits')) {
      for (const name of ['.', ...readdirSync(storeFolder())])
        expect(statSync(join(storeFolder(), name)).mode & 0o077).toBe(0)
    }
    expect(readdirSync(storeFolder())).toContain(`${DATABASE_NAME}-wal`)
    await agent.dispose()
    expect(readdirSync(storeFolder())).toEqual(['.wsPath', DATABASE_NAME])
  })

  it('is in the workspace with `storeDir: workspace`, and autoGitignore adds one .gitignore entry', async () => {
    const { disk, startHost: start } = createTestFixture({
      'a.txt': createNumberedLines(3),
      '.gitignore': 'dist\r\nout',
    })
    disk.writePluginFile('config.yaml', 'storeDir: workspace\nautoGitignore: true')
    const host = await start()
    for (const _ of [1, 2]) await expectEditAndUndoToSucceed(await host.agent())
    expect(existsSync(disk.getPath(`.dsh_better_edit/${DATABASE_NAME}`))).toBe(true)
    expect([disk.read('.dsh_better_edit/.gitignore'), disk.read('.gitignore')]).toEqual([
      '*\n',
      'dist\r\nout\r\n.dsh_better_edit/\r\n',
    ])
  })

  it.each(['~', 'null'])('is the default one with the YAML null `storeDir: %s`', async (value) => {
    const {
      disk,
      startHost: start,
      getStoreDirectory: storeFolder,
      getWarnings: warnings,
    } = createTestFixture({ 'a.txt': createNumberedLines(3) })
    vi.stubEnv('HOME', join(disk.root, 'user'))
    onTestFinished(() => void vi.unstubAllEnvs())
    disk.writePluginFile('config.yaml', `storeDir: ${value}`)
    await expectEditAndUndoToSucceed(await (await start()).agent())
    expect(readdirSync(storeFolder())).toContain(DATABASE_NAME)
    expect([existsSync(join(disk.root, 'user')), warnings()]).toEqual([false, []])
  })

  it('is not created through a symbolic link that points outside the workspace', async () => {
    skipUnlessSupported('symlinks')
    const {
      disk,
      startHost: start,
      getWarnings: warnings,
    } = createTestFixture({ 'a.txt': createNumberedLines(3), '../elsewhere/x': '' })
    disk.writePluginFile('config.yaml', 'storeDir: workspace')
    symlinkSync('../elsewhere', disk.getPath('.dsh_better_edit'))
    await expectEditAndUndoToSucceed(await (await start()).agent())
    expect([readdirSync(disk.getPath('../elsewhere')), warnings().length]).toEqual([['x'], 1])
  })

  it('is at the absolute path in DSH_BETTER_EDIT_STORE_DIR, which overrides config.yaml', async () => {
    const {
      disk,
      startHost: start,
      getStoreDirectory: storeFolder,
    } = createTestFixture({ 'a.txt': createNumberedLines(3) })
    disk.writePluginFile('config.yaml', 'storeDir: workspace')
    vi.stubEnv('DSH_BETTER_EDIT_STORE_DIR', join(disk.root, 'stores'))
    onTestFinished(() => void vi.unstubAllEnvs())
    await expectEditAndUndoToSucceed(await (await start()).agent())
    expect(readdirSync(storeFolder(join(disk.root, 'stores')))).toContain(DATABASE_NAME)
  })
})

describe('deletion', () => {
  it.each(['', DATABASE_NAME])(
    'of %j in the store directory during a session preserves anchors and undo',
    async (relativePath) => {
      skipUnlessSupported('openFileDeletion')
      const {
        agent,
        host,
        disk,
        readResult: seen,
        getStoreDirectory: storeFolder,
        getWarnings: warnings,
      } = await createWorkspaceAndRead('a.txt', createNumberedLines(3))
      await agent.edit('a.txt', seen.createReplaceItem('line 1', 'one'))
      rmSync(join(storeFolder(), relativePath), { recursive: true })
      await agent.edit('a.txt', seen.createReplaceItem('line 2', 'two'))
      await agent.dispose()

      const resumedAgent = await host.agent({ id: agent.agent.id })
      for (const _ of [1, 2]) await resumedAgent.undo('a.txt')
      expect([disk.read('a.txt'), warnings()]).toEqual([createNumberedLines(3), []])
    },
  )

  it('of the store before a resume does not reallocate anchors that are in the session log', async () => {
    const {
      agent,
      host,
      disk,
      getStoreDirectory: storeFolder,
    } = await createWorkspace({ 'a.txt': 'x\nx\nx\n' })
    let shownResult!: ParsedToolResult
    await agent.runTurn(async (model) => (shownResult = await model.call('read', { file_path: 'a.txt' })))
    const { id } = agent.agent
    await agent.dispose()
    rmSync(storeFolder(), { recursive: true })
    disk.write('a.txt', 'x\nx\n')

    const resumedAgent = await host.agent({ id, seed: agent.events })
    expect(
      (await resumedAgent.read('a.txt')).anchors.filter((anchor) => shownResult.anchors.includes(anchor)),
    ).toEqual([])
    expect((await resumedAgent.edit('a.txt', shownResult.createReplaceItem('x', 'y'))).code).toBe(
      'E_STALE_ANCHOR',
    )
  })
})

describe('failover', () => {
  it.each([
    ['its header', (bytes: Buffer) => bytes.fill(7, 0, 100)],
    ['its tables', (bytes: Buffer) => bytes.fill(7, 8192)],
  ])('quarantines a database with corruption in %s', async (_, corruptBytes) => {
    const {
      host,
      file,
      getStoreDirectory: storeFolder,
      getWarnings: warnings,
    } = await createStoreWithOneEdit()
    const corruptedBytes = corruptBytes(readFileSync(file))
    writeFileSync(file, corruptedBytes)
    await expectEditAndUndoToSucceed(await host.agent())
    const quarantinedName = readdirSync(storeFolder()).find((name) => /corrupt-\d+$/.test(name))
    expect(readFileSync(join(storeFolder(), quarantinedName)).equals(corruptedBytes)).toBe(true)
    expect(warnings()).toEqual([expect.stringContaining('corrupt')])
  })

  it('returns E_UNDO_UNAVAILABLE for a corrupt blob, and does not write the file', async () => {
    const { agent, host, disk, file } = await createStoreWithOneEdit()
    writeFileSync(file, readFileSync(file, 'latin1').replaceAll('line 1', 'lXne 1'), 'latin1')
    const resumedAgent = await host.agent({ id: agent.agent.id })
    expect([(await resumedAgent.undo('a.txt')).code, disk.read('a.txt')]).toEqual([
      'E_UNDO_UNAVAILABLE',
      'first\nline 2\nline 3\n',
    ])
    await expectEditAndUndoToSucceed(resumedAgent)
  })

  it("does not modify another program's database, and neither does garbage collection", async () => {
    const {
      host,
      file,
      getStoreDirectory: storeFolder,
      getWarnings: warnings,
    } = await createStoreWithOneEdit()
    rmSync(file)
    openTestDatabase(file, 'CREATE TABLE snapshots (path)').close()
    const foreignBytes = readFileSync(file)
    const agent = await host.agent()
    await expectEditAndUndoToSucceed(agent)
    await agent.dispose()
    expect([readdirSync(storeFolder()), warnings()]).toEqual([
      ['.wsPath', 'hash-store.2.sqlite', DATABASE_NAME],
      [],
    ])

    collectStores(join(storeFolder(), '..'), { storeMaxAgeS: -1, storeMaxTotalBytes: 0 })
    expect([readdirSync(storeFolder()), readFileSync(file)]).toEqual([
      ['.wsPath', DATABASE_NAME],
      foreignBytes,
    ])
  })

  it('does not modify a database of a newer format, and warns once', async () => {
    const { host, file, getWarnings: warnings } = await createStoreWithOneEdit()
    openTestDatabase(file, 'PRAGMA user_version = 99').close()
    const newerBytes = readFileSync(file)
    for (const _ of [1, 2]) await expectEditAndUndoToSucceed(await host.agent())
    expect([readFileSync(file).equals(newerBytes), warnings()]).toEqual([
      true,
      [expect.stringContaining('newer')],
    ])
  })

  it('preserves anchors and undo while the database is locked', async () => {
    const {
      agent,
      host,
      disk,
      readResult: seen,
      file,
      getWarnings: warnings,
    } = await createStoreWithOneEdit()
    const lockingConnection = openTestDatabase(file, 'BEGIN EXCLUSIVE')
    onTestFinished(() => void lockingConnection.close())
    const resumedAgent = await host.agent({ id: agent.agent.id })
    await resumedAgent.edit('a.txt', seen.createReplaceItem('line 3', 'x'))
    for (const _ of [1, 2]) await resumedAgent.undo('a.txt')
    expect([disk.read('a.txt'), warnings()]).toEqual([
      createNumberedLines(3),
      [expect.stringContaining('locked')],
    ])
  })

  it.each(['is unlocked', 'stays locked'])(
    'undoes an edit made under a database lock only if it was persisted (the database %s)',
    async (lockState) => {
      const { agent, host, disk, readResult: seen, file } = await createStoreWithOneEdit()
      const lockingConnection = openTestDatabase(file, 'BEGIN EXCLUSIVE')
      const resumedAgent = await host.agent({ id: agent.agent.id })
      await resumedAgent.edit('a.txt', seen.createReplaceItem('line 3', 'x'))
      if (lockState === 'stays locked') await resumedAgent.dispose()
      lockingConnection.close()
      await resumedAgent.dispose()

      const finalAgent = await host.agent({ id: agent.agent.id })
      const codes = [
        (await finalAgent.undo('a.txt')).code,
        (await finalAgent.call('undo_last_edit', {})).code,
      ]
      expect([codes, disk.read('a.txt')]).toEqual(
        lockState === 'stays locked'
          ? [Array(2).fill('E_UNDO_UNAVAILABLE'), 'first\nline 2\nx\n']
          : [[undefined, undefined], createNumberedLines(3)],
      )
    },
  )

  it.each([0, 1])(
    'refuses to undo beyond an unrecorded edit after the store is deleted and %i more reads are made',
    async (readCount) => {
      skipUnlessSupported('openFileDeletion')
      const {
        agent,
        host,
        disk,
        readResult: seen,
        file,
        getStoreDirectory: storeFolder,
      } = await createStoreWithOneEdit()
      const { id } = agent.agent
      const lockingConnection = openTestDatabase(file, 'BEGIN EXCLUSIVE')
      const resumedAgent = await host.agent({ id })
      await resumedAgent.edit('a.txt', seen.createReplaceItem('line 3', 'x'))
      await resumedAgent.dispose()
      lockingConnection.close()

      const liveAgent = await host.agent({ id })
      await liveAgent.read('a.txt')
      rmSync(storeFolder(), { recursive: true })
      if (readCount) await liveAgent.read('a.txt')
      const codes = [(await liveAgent.undo('a.txt')).code]
      await liveAgent.dispose()
      codes.push((await (await host.agent({ id })).undo('a.txt')).code)
      expect([codes, disk.read('a.txt')]).toEqual([Array(2).fill('E_UNDO_UNAVAILABLE'), 'first\nline 2\nx\n'])
    },
  )

  // File permissions do not restrict root, so pragmas produce SQLITE_READONLY and SQLITE_FULL.
  it.each([
    ['query_only = 1', 'readonly'],
    ['max_page_count = 1', 'full'],
  ])('fails over to memory after PRAGMA %s, and returns to disk on close', async (pragma, cause) => {
    const transactionSpy = vi.spyOn(SqliteConnection.prototype, 'transaction')
    onTestFinished(() => transactionSpy.mockRestore())
    const {
      agent,
      host,
      disk,
      readResult: seen,
      getWarnings: warnings,
    } = await createWorkspaceAndRead('a.txt', createNumberedLines(3))
    await agent.edit('a.txt', seen.createReplaceItem('line 1', 'first'))
    ;(transactionSpy.mock.contexts[0] as SqliteConnection).pragma(pragma)
    expect(
      (await agent.edit('a.txt', seen.createReplaceItem('line 3', createNumberedLines(20_000)))).code,
    ).toBeUndefined()
    await agent.undo('a.txt')
    await agent.edit('a.txt', seen.createReplaceItem('line 2', 'second'))
    await agent.dispose()
    const resumedAgent = await host.agent({ id: agent.agent.id })
    await resumedAgent.undo('a.txt')
    expect(disk.read('a.txt')).toBe('first\nline 2\nline 3\n')
    await resumedAgent.undo('a.txt')
    expect([disk.read('a.txt'), warnings()]).toEqual([
      createNumberedLines(3),
      [expect.stringContaining(cause)],
    ])
  })

  it('uses memory if the store directory cannot be created', async () => {
    const {
      disk,
      startHost: start,
      getWarnings: warnings,
    } = createTestFixture({ 'a.txt': createNumberedLines(3) })
    disk.writePluginFile('runtime', 'a regular file')
    await expectEditAndUndoToSucceed(await (await start()).agent())
    expect(warnings().filter((warning) => warning.includes('in memory'))).toHaveLength(1)
  })
})

describe('the database files', () => {
  it('contain only removed lines after grep, read, edit, write and undo', async () => {
    const secrets = createNumberedLines(300, 'KEY=never-shown')
    const content = `PORT=1\nHOST=a\n\n${secrets}\nlast=1\n`
    const {
      agent,
      disk,
      getStoreDirectory: storeFolder,
    } = await createWorkspace({ '.env': content, 'b.env': content }, { search: true })
    const grepResult = await agent.call('grep', { pattern: 'PORT', path: '.env' })
    await agent.edit('.env', grepResult.createReplaceItem('PORT=1', 'PORT=2'))
    disk.write('.env', `# top\n${disk.read('.env')}`)
    await agent.call('edit', {
      file_path: '.env',
      also_in: ['b.env'],
      edits: [
        ['word', 'HOST', 'NAME'],
        ['append', 'x'],
      ],
    })
    await agent.read('b.env', { limit: 1 })
    await agent.call('write', { file_path: 'b.env', content: `${content}more\n` })
    await agent.undo('b.env')
    expect(disk.read('b.env')).toBe(content.replace('HOST', 'NAME'))
    const openStoreBytes = readStoreBytes(storeFolder())
    await agent.dispose()
    for (const bytes of [openStoreBytes, readStoreBytes(storeFolder())])
      expect([bytes.includes('PORT=1'), bytes.includes('never-shown')]).toEqual([true, false])
  })

  it('contain one copy of a text that was removed repeatedly', async () => {
    const { agent, getStoreDirectory: storeFolder } = await createWorkspace({ 'a.txt': 'the first form\n' })
    for (let iterationIndex = 0; iterationIndex < 5; iterationIndex++) {
      await agent.edit('a.txt', ['word', 'first', 'second'])
      await agent.edit('a.txt', ['word', 'second', 'first'])
    }
    await agent.dispose()
    expect(readStoreBytes(storeFolder()).toString('latin1').split('the first form')).toHaveLength(2)
  })

  it('grow by under 3 MB when ten sessions each read five lines of a growing 10 MB file', async () => {
    const { host, disk, getStoreDirectory: storeFolder } = await createWorkspace()
    for (let session = 0; session < 10; session++) {
      disk.write('a.log', createNumberedLines(260_000 + session, '2027-01-04 INFO request served in'))
      const agent = await host.agent()
      expect((await agent.read('a.log', { offset: 1 + 1000 * session, limit: 5 })).rows).toHaveLength(5)
      await agent.dispose()
    }
    expect([disk.readBytes('a.log').length > 10e6, readStoreBytes(storeFolder()).length < 3e6]).toEqual([
      true,
      true,
    ])
  })

  it('keep the write-ahead log under 20 MB when 40 stores open and close while one stays open', () => {
    const { disk } = createTestFixture()
    const location = getSharedLocation(disk.home, disk.workspace)
    const openStore = () => new Store(location, expect.fail)
    const idleStore = openStore()
    onTestFinished(() => idleStore.close())
    idleStore.write((connection) => connection.exec('CREATE TABLE filler (bytes)'))
    for (let session = 0; session < 40; session++) {
      const shortLivedStore = openStore()
      shortLivedStore.write((connection) =>
        connection.exec('DELETE FROM filler; INSERT INTO filler VALUES (randomblob(1000000))'),
      )
      shortLivedStore.close()
    }
    expect(statSync(join(location.directory, `${DATABASE_NAME}-wal`)).size).toBeLessThan(20e6)
  })

  it('have the rows of idle sessions deleted in several time slices', async () => {
    const { host, file } = await createStoreWithOneEdit()
    openTestDatabase(
      file,
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 16000)
      INSERT INTO memories SELECT family, session, i, blobs, checksum, facts, marks, spacing FROM n, memories;
      UPDATE sessions SET usedAt = 1`,
    ).close()
    await (await host.agent()).read('a.txt')
    const reader = new SqliteConnection(file, { timeoutMs: 5000 })
    onTestFinished(() => reader.close())
    const countFileStates = () =>
      reader.get<{ count: number }>('SELECT count(*) AS count FROM memories').count
    expect(countFileStates()).toBeGreaterThan(1000)
    await vi.waitFor(() => expect(countFileStates()).toBe(1), { timeout: 60_000 })
  })
})

describe('the database', () => {
  it('stays under three times the file size after 265 edits, and undoes 20 after a restart', async () => {
    const content = createNumberedLines(12_000, 'a line of usual source length,')
    const {
      agent,
      host,
      disk,
      readResult: seen,
      getStoreDirectory: storeFolder,
    } = await createWorkspaceAndRead('a.txt', content)
    for (const { text } of seen.rows.slice(0, 265))
      await agent.edit('a.txt', seen.createReplaceItem(text, 'edited'))
    await agent.dispose()
    expect(statSync(join(storeFolder(), DATABASE_NAME)).size).toBeLessThan(content.length * 3)

    const resumedAgent = await host.agent({ id: agent.agent.id })
    for (let count = 0; count < 20; count++) await resumedAgent.undo('a.txt')
    expect(disk.read('a.txt')).toBe('edited\n'.repeat(245) + content.split('\n').slice(245).join('\n'))
  })

  it('stays under five times the file size after 30 external rewrites', async () => {
    const { agent, disk, getStoreDirectory: storeFolder } = await createWorkspaceAndRead('a.txt', '')
    for (let count = 0; count < 30; count++) {
      disk.write('a.txt', createNumberedLines(10_000, `version ${count}`))
      await agent.read('a.txt', { limit: 1 })
    }
    await agent.dispose()
    expect(statSync(join(storeFolder(), DATABASE_NAME)).size).toBeLessThan(disk.readBytes('a.txt').length * 5)
  })

  it('runs a new migration once, and keeps existing rows', async () => {
    const connection = new SqliteConnection((await createStoreWithOneEdit()).file)
    onTestFinished(() => connection.close())
    const extendedMigrations = [...MIGRATIONS, 'ALTER TABLE changes ADD COLUMN note TEXT']
    expect(
      migrateDatabase(migrateDatabase(connection, extendedMigrations), extendedMigrations).all(
        'SELECT note FROM changes',
      ),
    ).toEqual([{ note: null }])
  })
})

describe('garbage collection', () => {
  function createStores(ageDaysByName: Record<string, number>) {
    const root = join(createTestFixture().disk.pluginHome, 'runtime')
    const openStore = (name: string) => new Store(getSharedLocation(root, `/${name}`), expect.unreachable)
    const getDatabasePath = (name: string) =>
      join(getSharedLocation(root, `/${name}`).directory, DATABASE_NAME)
    for (const [name, ageDays] of Object.entries(ageDaysByName)) {
      openStore(name).close()
      utimesSync(getDatabasePath(name), new Date(), new Date(Date.now() - ageDays * 86_400_000))
    }
    return {
      root,
      openStore,
      getDatabasePath,
      listStoreNames: () => readdirSync(root).map((directory) => directory.split('-')[0]),
    }
  }

  it('deletes a large store first, and deletes no other while that one is open', () => {
    const { root, openStore, listStoreNames } = createStores({ a: 3, b: 0, c: 2 })
    const largeStore = openStore('b')
    largeStore.write((connection) => connection.run("INSERT INTO blobs VALUES ('f', 1, zeroblob(4000000))"))
    const limits = { storeMaxAgeS: -1, storeMaxTotalBytes: 1_000_000 }
    collectStores(root, limits)
    expect(listStoreNames()).toEqual(['a', 'b', 'c'])
    largeStore.close()
    collectStores(root, limits)
    expect(listStoreNames()).toEqual(['a', 'c'])
  })

  it('deletes quarantined databases', () => {
    const { root, getDatabasePath } = createStores({ a: 0 })
    writeFileSync(`${getDatabasePath('a')}.corrupt-1`, 'x')
    collectStores(root, { storeMaxAgeS: -1, storeMaxTotalBytes: -1 })
    expect([existsSync(getDatabasePath('a')), existsSync(`${getDatabasePath('a')}.corrupt-1`)]).toEqual([
      true,
      false,
    ])
  })

  it('deletes stores older than storeMaxAgeS, and the least recently used above storeMaxTotalBytes', () => {
    const { root, getDatabasePath, listStoreNames } = createStores({ a: 40, b: 3, c: 2, d: 1 })
    collectStores(root, { storeMaxAgeS: 30 * 86_400, storeMaxTotalBytes: -1 })
    expect(listStoreNames()).toEqual(['b', 'c', 'd'])
    collectStores(root, { storeMaxAgeS: -1, storeMaxTotalBytes: 2 * statSync(getDatabasePath('b')).size })
    expect(listStoreNames()).toEqual(['c', 'd'])
  })

  it('keeps an open store and unrelated files', () => {
    const { root, openStore, getDatabasePath, listStoreNames } = createStores({ a: 40, b: 40 })
    const activeStore = openStore('a')
    onTestFinished(() => activeStore.close())
    writeFileSync(join(getDatabasePath('b'), '../notes.txt'), '')
    mkdirSync(join(root, 'c-unrelated'))
    collectStores(root, { storeMaxAgeS: 0, storeMaxTotalBytes: 0 })
    expect([listStoreNames(), existsSync(getDatabasePath('a')), existsSync(getDatabasePath('b'))]).toEqual([
      ['a', 'b', 'c'],
      true,
      false,
    ])
  })

  it('checkpoints the write-ahead log of a killed process', async () => {
    const { getStoreDirectory: storeFolder, disk } = await createWorkspaceAndRead(
      'a.txt',
      createNumberedLines(3),
    )
    const copyDirectory = join(disk.root, 'stores', 'killed')
    cpSync(storeFolder(), copyDirectory, { recursive: true })
    collectStores(join(copyDirectory, '..'), { storeMaxAgeS: -1, storeMaxTotalBytes: -1 })
    expect(existsSync(join(copyDirectory, `${DATABASE_NAME}-wal`))).toBe(false)
    const database = openTestDatabase(join(copyDirectory, DATABASE_NAME))
    onTestFinished(() => void database.close())
    expect(database.prepare('SELECT count(*) AS n FROM memories').get()).toEqual({ n: 1 })
  })

  it.each([
    ['storeMaxAgeS: 0', false],
    ['storeMaxAgeS: 0\nstoreMaxTotalByte: -1', true],
  ])('runs at boot unless a setting is invalid: %j', async (config, isKept) => {
    const { disk, file, startHost: start } = await createStoreWithOneEdit()
    utimesSync(file, 1, 1)
    disk.writePluginFile('config.yaml', config)
    await start()
    expect(existsSync(file)).toBe(isKept)
  })
})

describe('undo expiry in a workspace that no session opens', () => {
  const DAY_MS = 86_400_000

  /** Returns a closed store with one edit from 8 days ago and one from 6 days ago. */
  async function createAgedStore() {
    const environment = await createWorkspace({ 'a.txt': 'older text\n', 'b.txt': 'newer text\n' })
    const { agent, disk, host, getStoreDirectory: storeFolder } = environment
    for (const path of ['a.txt', 'b.txt']) await agent.edit(path, ['every', 'er text', ''])
    await host.stop()
    const databasePath = join(storeFolder(), DATABASE_NAME)
    const ageSql = `iif(file LIKE '%a.txt', 8, 6) * ${DAY_MS * 1000}`
    openTestDatabase(databasePath, `UPDATE changes SET id = id - ${ageSql}, call = call - ${ageSql}`).close()
    utimesSync(join(storeFolder(), '.wsPath'), new Date(), new Date(Date.now() - 8 * DAY_MS))
    utimesSync(databasePath, new Date(), new Date(Date.now() - 6 * DAY_MS))
    const listStoredTexts = () =>
      ['older text', 'newer text'].filter((text) => readStoreBytes(storeFolder()).includes(text))
    return { ...environment, databasePath, listStoredTexts, root: join(disk.pluginHome, 'runtime') }
  }

  it('erases text older than undo_ttl_s after boot, and keeps newer entries and the time of last use', async () => {
    const { startHost: start, disk, databasePath, listStoredTexts } = await createAgedStore()
    expect(listStoredTexts()).toEqual(['older text', 'newer text'])
    const host = await start()
    await vi.waitFor(() => expect(listStoredTexts()).toEqual(['newer text']), { timeout: 60_000 })
    expect(statSync(databasePath).mtimeMs).toBeLessThan(Date.now() - 5 * DAY_MS)
    await (await host.agent()).undo('b.txt')
    expect(disk.read('b.txt')).toBe('newer text\n')
  })

  it('opens the database again only when its oldest entry has expired', async () => {
    const { root, listStoredTexts } = await createAgedStore()
    await expireUndoInAllStores(root, -1)
    expect(listStoredTexts()).toEqual(['older text', 'newer text'])
    await expireUndoInAllStores(root, 7 * 86_400)
    const closeSpy = vi.spyOn(SqliteConnection.prototype, 'close')
    onTestFinished(() => closeSpy.mockRestore())
    await expireUndoInAllStores(root, 7 * 86_400)
    expect([listStoredTexts(), closeSpy.mock.calls.length]).toEqual([['newer text'], 0])
    await expireUndoInAllStores(root, 5 * 86_400)
    expect(listStoredTexts()).toEqual([])
  })

  it('skips a locked database, and erases its text on the next run', async () => {
    const { root, databasePath, listStoredTexts } = await createAgedStore()
    const lockingConnection = openTestDatabase(databasePath, 'BEGIN EXCLUSIVE')
    await expireUndoInAllStores(root, 7 * 86_400)
    lockingConnection.close()
    expect(listStoredTexts()).toEqual(['older text', 'newer text'])
    await expireUndoInAllStores(root, 7 * 86_400)
    expect(listStoredTexts()).toEqual(['newer text'])
  })
})
