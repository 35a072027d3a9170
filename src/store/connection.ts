import { type ConnectOptions, type DriverConnection, getSqliteDriver, type Statement } from './driver.ts'
import { registerOpenDatabase } from './open-databases.ts'

/** Identifies the rows of one file in one session. */
export interface FileKey {
  readonly groupId: string
  readonly session: string
  readonly file: string
}

/** Returns the values of the columns `family`, `session` and `file`. */
export function encodeFileKey(key: FileKey): { family: string; session: string; file: string } {
  return { family: key.groupId, session: key.session, file: key.file }
}

/** Returns the time in microseconds or else `lastId + 1`, so that rows from separate databases merge in order. */
export const createTimestampId = (lastId: number): number => Math.max(lastId + 1, Date.now() * 1000)

/** node:sqlite returns blobs as `Uint8Array`. */
function convertBlobsToBuffers<Row>(row: unknown): Row {
  const columns = row as Record<string, unknown>
  for (const [name, value] of Object.entries(columns)) {
    if (value instanceof Uint8Array) columns[name] = Buffer.from(value.buffer, value.byteOffset, value.length)
  }
  return row as Row
}

/** An SQLite connection that caches its prepared statements. Statements take named parameters. */
export class SqliteConnection {
  readonly #database: DriverConnection
  readonly #unregister: () => void
  readonly #statements = new Map<string, Statement>()

  constructor(databasePath: string, options: ConnectOptions = {}) {
    this.#database = getSqliteDriver()(databasePath, options)
    this.#unregister = registerOpenDatabase(databasePath)
  }

  /** Returns the number of rows changed. */
  run(source: string, parameters: object = {}): number {
    return Number(this.#prepare(source).run(parameters).changes)
  }

  get<Row>(source: string, parameters: object = {}): Row | undefined {
    const row = this.#prepare(source).get(parameters)
    return row === undefined ? undefined : convertBlobsToBuffers(row)
  }

  all<Row>(source: string, parameters: object = {}): Row[] {
    return this.#prepare(source)
      .all(parameters)
      .map(convertBlobsToBuffers<Row>)
  }

  /** Returns the first column of `PRAGMA <source>`. */
  queryPragma(source: string): number {
    return Number(Object.values(this.get<object>(`PRAGMA ${source}`) ?? {})[0])
  }

  pragma(source: string): void {
    this.#database.exec(`PRAGMA ${source}`)
  }

  /** Runs `action` with the database's write lock. Commits if it returns, and rolls back if it throws. */
  transaction<T>(action: () => T): T {
    this.run('BEGIN IMMEDIATE')
    try {
      const result = action()
      this.run('COMMIT')
      return result
    } catch (error) {
      try {
        this.run('ROLLBACK')
      } catch {
        // SQLite has already rolled back after errors such as SQLITE_FULL.
      }
      throw error
    }
  }

  exec(source: string): void {
    this.#database.exec(source)
  }

  close(): void {
    this.#database.close()
    this.#unregister()
  }

  [Symbol.dispose](): void {
    this.close()
  }

  #prepare(source: string): Statement {
    const statement = this.#statements.get(source) ?? this.#database.prepare(source)
    this.#statements.set(source, statement)
    return statement
  }
}
