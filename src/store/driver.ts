// Loads better-sqlite3 or, if its native addon fails to load, node:sqlite. Both use the same file format.
import { existsSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import type Database from 'better-sqlite3'
import { getErrorCode } from '../util/errors.ts'

export interface Statement {
  run(parameters: object): { changes: number | bigint }
  get(parameters: object): unknown
  all(parameters: object): unknown[]
}

export interface DriverConnection {
  prepare(source: string): Statement
  exec(source: string): unknown
  close(): unknown
}

export interface ConnectOptions {
  readonly readonly?: boolean
  readonly fileMustExist?: boolean
  /** SQLite's busy timeout. The default is 0. */
  readonly timeoutMs?: number
}

type Driver = (databasePath: string, options: ConnectOptions) => DriverConnection

const RESULT_CODES: Readonly<Record<number, string>> = { 5: 'BUSY', 11: 'CORRUPT', 26: 'NOTADB' }

/** Returns the primary result code of an error of either driver, such as `BUSY`, or undefined for other errors. */
export function getSqliteErrorCode(error: unknown): string | undefined {
  const code = getErrorCode(error)
  if (code !== 'ERR_SQLITE_ERROR') return /^SQLITE_([A-Z]+)/.exec(code)?.[1]
  return RESULT_CODES[(error as { errcode: number }).errcode & 0xff] ?? 'ERROR'
}

function loadNativeDriver(): Driver {
  const Native: typeof Database = createRequire(import.meta.url)('better-sqlite3')
  // The first connection loads the native addon.
  new Native(':memory:').close()
  return (databasePath, { readonly = false, fileMustExist = false, timeoutMs = 0 }) =>
    new Native(databasePath, { readonly, fileMustExist, timeout: timeoutMs })
}

function loadBuiltInDriver(): Driver {
  // Some Node versions emit an ExperimentalWarning on this import, which users cannot act on.
  const { emitWarning } = process
  process.emitWarning = () => undefined
  let sqlite: typeof import('node:sqlite') | undefined
  try {
    sqlite = process.getBuiltinModule('node:sqlite')
  } finally {
    process.emitWarning = emitWarning
  }
  if (!sqlite) throw new Error('neither better-sqlite3 nor node:sqlite loads')
  const { DatabaseSync } = sqlite
  return (databasePath, { readonly = false, fileMustExist, timeoutMs = 0 }) => {
    if (fileMustExist && !existsSync(databasePath)) throw new Error(`${databasePath} does not exist`)
    const database = new DatabaseSync(databasePath, { readOnly: readonly, timeout: timeoutMs })
    return {
      exec: (source) => database.exec(source),
      close: () => database.isOpen && database.close(),
      prepare(source) {
        const statement = database.prepare(source)
        statement.setAllowUnknownNamedParameters(true)
        return statement as Statement
      },
    }
  }
}

/** Chosen once per process, because two SQLite libraries in one process do not detect each other's locks. */
let loadedDriver: Driver | undefined

/** Returns better-sqlite3 or else node:sqlite. Throws if neither loads. */
export function getSqliteDriver(): Driver {
  try {
    loadedDriver ??= loadNativeDriver()
  } catch {
    loadedDriver = loadBuiltInDriver()
  }
  return loadedDriver
}

/** Throws if no driver loads. If Node has node:sqlite, one always does, so none is loaded before a store needs it. */
export function assertSqliteAvailable(): void {
  if (!isBuiltin('node:sqlite')) getSqliteDriver()
}
