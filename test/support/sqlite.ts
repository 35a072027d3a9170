import Database from 'better-sqlite3'

export interface Connection {
  prepare(source: string): { get(): unknown }
  close(): unknown
}

/** Opens a database and runs `source`. It uses the plugin's driver, because two drivers do not detect each other's locks. */
export function openTestDatabase(databasePath: string, source = ''): Connection {
  const database = process.env.TEST_SQLITE
    ? new (process.getBuiltinModule('node:sqlite').DatabaseSync)(databasePath)
    : new Database(databasePath)
  database.exec(source)
  return database
}
