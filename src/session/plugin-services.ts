import type { Context } from '@deepseek-ai/cordis'
import { LRUCache } from 'lru-cache'
import type { FileState, FileStateRecord } from '../hashline/state/file-state.ts'
import { Text } from '../hashline/text/text.ts'
import { Locks } from '../store/locks.ts'
import type { SyntaxService } from '../syntax/syntax-service.ts'
import type { Warn } from '../util/errors.ts'
import { KeyedMutex } from '../util/keyed-mutex.ts'
import { SessionGroups } from './session-group.ts'

const MAX_CACHE_BYTES = 96 * 1024 * 1024
const BYTES_PER_LINE = 14
const BYTES_PER_DELETED_ANCHOR = 64
const BYTES_PER_FILE_STATE = 2048

const estimateBytes = ({ text, lineTable }: FileStateRecord): number =>
  BYTES_PER_FILE_STATE +
  (text instanceof Text ? text.bytes.length : 0) +
  BYTES_PER_LINE * lineTable.lineCount +
  BYTES_PER_DELETED_ANCHOR * lineTable.deletedAnchors.length

/** The services that all sessions of one process share. */
export class PluginServices {
  readonly ctx: Context
  readonly groups: SessionGroups
  readonly locks: Locks
  readonly sessionMutex = new KeyedMutex()
  readonly fileMutex = new KeyedMutex()
  readonly fileStateCache = new LRUCache<string, FileState>({
    maxSize: MAX_CACHE_BYTES,
    // A single state always fits, because the store does not keep its pending flags.
    sizeCalculation: (fileState) =>
      Math.min(
        MAX_CACHE_BYTES,
        [fileState, ...(fileState.previousVersions ?? [])].reduce(
          (sum, record) => sum + estimateBytes(record),
          0,
        ),
      ),
  })
  #syntaxService: SyntaxService | undefined

  constructor(ctx: Context, home: string, warn: Warn) {
    this.ctx = ctx
    this.groups = new SessionGroups(ctx, home, warn)
    this.locks = new Locks(home)
  }

  /** Imports the service on first use, because dsh's startup does not need its language tables. */
  async loadSyntaxService(): Promise<SyntaxService> {
    if (this.#syntaxService) return this.#syntaxService
    const { SyntaxService } = await import('../syntax/syntax-service.ts')
    this.#syntaxService ??= new SyntaxService()
    return this.#syntaxService
  }

  close(): void {
    this.locks.close()
    this.#syntaxService?.dispose()
  }
}
