// A change that is logged only in memory creates an empty marker file, which needs no lock and no disk block.
// If the process exits before the change is persisted, undo refuses instead of reverting an older change.
import { hash, randomUUID } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { FileKey } from './connection.ts'

/** A marker's name is `unrecorded-<owner id>-<session hash>-<file hash>`, and its mtime is the time of the change. */
const NAME_PREFIX = 'unrecorded'
/** File timestamps can lag `Date.now()` by this much. */
const MTIME_TOLERANCE_MS = 20

const hashNamePart = (text: string): string => hash('sha256', text).slice(0, 12)

function parseMarkerName(name: string): { ownerId?: string; sessionHash?: string; fileHash?: string } {
  const [, ownerId, sessionHash, fileHash] = name.split('-')
  return { ownerId, sessionHash, fileHash }
}

export class LostChangeMarkers {
  readonly #directory: string
  readonly #isDatabaseCurrent: () => boolean
  readonly #ownerId = randomUUID().slice(0, 8)
  /** A live session's undo log survives the deletion of the directory, so the markers are cached to survive too. */
  readonly #timesByName = new Map<string, number>()
  /** False until the directory has been created and validated. */
  #isDirectoryValid = false

  /** @param isDatabaseCurrent returns whether the store's connection is to the file that is now in `directory`. */
  constructor(directory: string, isDatabaseCurrent: () => boolean) {
    this.#directory = directory
    this.#isDatabaseCurrent = isDatabaseCurrent
  }

  /** Rewrites the cached markers that are missing. Call it each time the directory has been validated. */
  restoreMarkers(): void {
    this.#isDirectoryValid = true
    for (const [name, timeMs] of this.#listMarkers()) {
      if (!existsSync(join(this.#directory, name))) this.#writeFile(name, timeMs)
    }
  }

  /** Records that `session` has just changed `file`, and that the database on disk lacks the change. */
  writeMarker({ session, file }: FileKey): void {
    if (!this.#isDirectoryValid) return
    this.#writeFile(
      [NAME_PREFIX, this.#ownerId, hashNamePart(session), hashNamePart(file)].join('-'),
      Date.now(),
    )
  }

  /** Whether another store instance lost a change that matches `filter` and is later than the entry `changeId`. */
  hasMarkerAfter(changeId: number, filter: { session?: string; file?: string }): boolean {
    return this.#listMarkers()
      .entries()
      .some(([name, timeMs]) => {
        const { ownerId, sessionHash, fileHash } = parseMarkerName(name)
        return (
          ownerId !== this.#ownerId &&
          timeMs + MTIME_TOLERANCE_MS >= changeId / 1000 &&
          (!filter.session || sessionHash === hashNamePart(filter.session)) &&
          (!filter.file || fileHash === hashNamePart(filter.file))
        )
      })
  }

  /** Call it once the database on disk has this instance's changes. */
  deleteOwnMarkers(): void {
    for (const name of this.#listMarkers().keys()) {
      if (parseMarkerName(name).ownerId === this.#ownerId) this.#deleteMarker(name)
    }
  }

  deleteMarkersBefore(cutoffTimeMs: number): void {
    for (const [name, timeMs] of this.#listMarkers()) {
      if (timeMs < cutoffTimeMs) this.#deleteMarker(name)
    }
  }

  #deleteMarker(name: string): void {
    rmSync(join(this.#directory, name), { force: true })
    this.#timesByName.delete(name)
  }

  #writeFile(name: string, timeMs: number): void {
    try {
      const markerPath = join(this.#directory, name)
      rmSync(markerPath, { force: true })
      writeFileSync(markerPath, '', { flag: 'wx', mode: 0o600 })
      utimesSync(markerPath, timeMs / 1000, timeMs / 1000)
    } catch {
      // The directory is not writable, so no later process can use the database in it either.
    }
  }

  #listMarkers(): ReadonlyMap<string, number> {
    // While the database file is current, a missing marker was deleted by its owner.
    if (this.#timesByName.size > 0 && this.#isDatabaseCurrent()) this.#timesByName.clear()
    if (!this.#isDirectoryValid || !existsSync(this.#directory)) return this.#timesByName
    for (const name of readdirSync(this.#directory)) {
      if (!name.startsWith(NAME_PREFIX)) continue
      const stats = statSync(join(this.#directory, name), { throwIfNoEntry: false })
      if (stats) this.#timesByName.set(name, stats.mtimeMs)
    }
    return this.#timesByName
  }
}
