import { accessSync, constants, statSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileSystem, FsInfo, FsTarget, FsVersion, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { accessErrors, fileErrors } from '../hashline/errors/error-messages.ts'
import { MAX_BYTES, type Text } from '../hashline/text/text.ts'
import { isOpenDatabaseFile } from '../store/open-databases.ts'
import { getErrorCode } from '../util/errors.ts'
import { canDeleteFiles, getFileSystem } from './compatibility.ts'
import { toToolError } from './file-errors.ts'
import { createAliasTarget, toHostTarget } from './key-aliases.ts'
import { retryWhileLocked } from './locked-files.ts'
import type { SandboxPolicy } from './sandbox.ts'
import { findSimilarPaths } from './similar-paths.ts'
import {
  ensureWorkingDirectory,
  getWorkingDirectory,
  hasParentSegment,
  shortenPath,
} from './working-directory.ts'
import { isLocalFileSystem } from './write-bytes.ts'
import { writeFile } from './write-file.ts'

export interface FileSnapshot {
  readonly target: FsTarget
  readonly bytes: Buffer
  /** Obtained before `bytes` were read, so a write that is conditional on it detects every later change. */
  readonly version: FsVersion
}

/** A version that no file has. Reported as observed, it makes the host's `write` reject the file. */
export const NO_VERSION = 'unread' as FsVersion

/** The version of a snapshot whose file does not exist. A write with it creates the file. */
export const ABSENT_VERSION = 'absent' as FsVersion

const WRITE_PERMISSION_BITS = 0o222

/** The mode is checked as well as the access, because the superuser has write access to every file. */
function isReadOnly(path: string): boolean {
  try {
    if ((statSync(path).mode & WRITE_PERMISSION_BITS) === 0) return true
    accessSync(path, constants.W_OK)
    return false
  } catch (error) {
    return /^(EACCES|EPERM)$/.test(getErrorCode(error))
  }
}

/** The maximum total size of the files that one call reads. */
export const MAX_CALL_BYTES = 128 * 1024 * 1024

export interface FileSystemAdapterOptions {
  readonly ctx: Context
  readonly agent: Agent
  readonly signal: AbortSignal
  /** The keys of the files that the session has reported to the host as observed. */
  readonly observed: Set<string>
  /** Returns the call that events about `target` are attributed to. */
  getActor(target: FsTarget): ToolExecution
  /** Returns the known file keys that differ from an unknown `fileKey` only in letter case or Unicode form. */
  listKeyVariants(fileKey: string): readonly string[]
}

/** The host's file system as one tool call uses it. Its methods throw `ToolError`s. */
export class FileSystemAdapter {
  readonly #ctx: Context
  readonly #agent: Agent
  readonly #getActor: (target: FsTarget) => ToolExecution
  readonly #listKeyVariants: FileSystemAdapterOptions['listKeyVariants']
  readonly #fs: FileSystem
  readonly #observed: Set<string>
  readonly #readVersions = new Map<string, Promise<FsVersion | undefined>>()
  #signal: AbortSignal
  #workingDirectory: Promise<string | undefined> | undefined

  constructor({ ctx, agent, signal, observed, getActor, listKeyVariants }: FileSystemAdapterOptions) {
    this.#ctx = ctx
    this.#agent = agent
    this.#getActor = getActor
    this.#listKeyVariants = listKeyVariants
    this.#observed = observed
    this.#signal = signal
    this.#fs = getFileSystem(ctx, agent)
  }

  /** Detaches from the call's abort signal, so that a rollback can finish after a cancellation. */
  ignoreCancellation(): void {
    this.#signal = new AbortController().signal
  }

  /** Throws E_ACCESS if `target` is a store or lock file that this process has open. */
  assertNotOpenDatabase(target: FsTarget): void {
    if (isLocalFileSystem(this.#fs) && isOpenDatabaseFile(this.#fs.processPath(target)))
      throw accessErrors.openDatabase()
  }

  /** Throws E_ACCESS if `target` is read-only. A write replaces the file by rename, which ignores its permissions. */
  assertWritable(target: FsTarget): void {
    if (isLocalFileSystem(this.#fs) && isReadOnly(this.#fs.processPath(target)))
      throw accessErrors.readOnlyFile()
  }

  /**
   * Resolves `path` against the working directory. The target's `displayPath` has no `..` segment. If the file was
   * renamed only in letter case, the target has the key that the session recorded for it.
   */
  async resolve(path: string): Promise<FsTarget> {
    const target = await this.#resolveHostTarget(path)
    for (const previousKey of this.#listKeyVariants(target.targetKey)) {
      const previousTarget = await this.#resolveHostTarget(previousKey).catch(() => undefined)
      if (previousTarget?.targetKey === target.targetKey) return createAliasTarget(target, previousKey)
    }
    return target
  }

  async #resolveHostTarget(path: string): Promise<FsTarget> {
    const signal = this.#signal
    try {
      this.#workingDirectory ??= ensureWorkingDirectory(this.#ctx, this.#agent, signal)
      let cwd = await this.#workingDirectory
      // As in a shell, `..` resolves against the real directory, not the symbolic link to it.
      if (cwd !== undefined && hasParentSegment(path)) cwd = this.#fs.processPath(await this.#fs.resolve(cwd))
      const target = await this.#fs.resolve(path, cwd === undefined ? { signal } : { cwd, signal })
      if (!hasParentSegment(target.displayPath)) return target
      return await this.#fs.resolve(this.#fs.processPath(target), { signal })
    } catch (error) {
      throw toToolError(error)
    }
  }

  /** Returns the shortest form of the absolute `path` that the agent's next call resolves to the same file. */
  shortenPath(path: string): string {
    return shortenPath(getWorkingDirectory(this.#ctx, this.#agent), path)
  }

  /** Returns undefined if `target` does not exist. Unlike `stat`, it emits no `fs/observed` event. */
  async tryStat(target: FsTarget): Promise<FsInfo | undefined> {
    return this.#fs
      .stat(toHostTarget(target), this.#signal)
      .catch((error) => Promise.reject(toToolError(error)))
  }

  /** Returns the shortened paths of existing files that differ from `target` only in case, spaces or confusables. */
  async findSimilarPaths(target: FsTarget): Promise<string[]> {
    return (await findSimilarPaths(this.#fs, target.displayPath)).map((path) => this.shortenPath(path))
  }

  async stat(target: FsTarget): Promise<FsInfo> {
    const info = await this.tryStat(target)
    if (!info) {
      this.#emitAbsent(target)
      throw fileErrors.missing(await this.findSimilarPaths(target))
    }
    if (info.type === 'file') return info
    throw fileErrors.notRegularFile(target.displayPath, { isDirectory: info.type === 'directory' })
  }

  async read(target: FsTarget, maxBytes = MAX_BYTES, info?: FsInfo): Promise<FileSnapshot> {
    const { version } = info ?? (await this.stat(target))
    this.assertNotOpenDatabase(target)
    const readBytes = (): Promise<Uint8Array> =>
      this.#fs.readBytes(toHostTarget(target), this.#signal, maxBytes)
    const data = await retryWhileLocked(readBytes, this.#signal).catch((error) =>
      Promise.reject(toToolError(error)),
    )
    return { target, version, bytes: Buffer.from(data.buffer, data.byteOffset, data.byteLength) }
  }

  /** Like `read`, but a missing file has no bytes and `ABSENT_VERSION`. */
  async readIfPresent(target: FsTarget): Promise<FileSnapshot> {
    if (await this.tryStat(target)) return this.read(target)
    return { target, version: ABSENT_VERSION, bytes: Buffer.alloc(0) }
  }

  async *stream(target: FsTarget): AsyncGenerator<string> {
    this.assertNotOpenDatabase(target)
    try {
      yield* await this.#fs.streamText(toHostTarget(target), this.#signal)
    } catch (error) {
      throw toToolError(error)
    }
  }

  /** Returns the new version, or undefined if the file is no longer at the snapshot's `version`. */
  async write(
    { target, version }: Pick<FileSnapshot, 'target' | 'version'>,
    text: Text,
    policy: SandboxPolicy,
  ): Promise<FsVersion | undefined> {
    const intent: FsWriteIntent =
      version === ABSENT_VERSION ? { kind: 'createIfAbsent' } : { kind: 'replaceIfVersion', version }
    try {
      return await writeFile(this.#fs, {
        target: toHostTarget(target),
        text,
        intent,
        policy,
        signal: this.#signal,
      })
    } catch (error) {
      // The second code means that another program created the file first.
      if (/^FS_(STALE_VERSION|NOT_OBSERVED)$/.test(getErrorCode(error))) return undefined
      throw toToolError(error, policy)
    }
  }

  get canDelete(): boolean {
    return canDeleteFiles(this.#fs)
  }

  /** Returns `ABSENT_VERSION`, or undefined if the file is no longer at the snapshot's `version`. Requires `canDelete`. */
  async delete({ target, version }: FileSnapshot, policy: SandboxPolicy): Promise<FsVersion | undefined> {
    const fs = this.#fs
    const signal = this.#signal
    if (!canDeleteFiles(fs)) throw new Error('This dsh has no fs.deleteFile.')
    try {
      await retryWhileLocked(() => fs.deleteFile(toHostTarget(target), { version }, signal, policy), signal)
    } catch (error) {
      if (/^FS_(STALE_VERSION|NOT_FOUND)$/.test(getErrorCode(error))) return undefined
      throw toToolError(error, policy)
    }
    this.#emitAbsent(target)
    return ABSENT_VERSION
  }

  /** Without this event, the host's `write` could not create a file that was deleted after it was read. */
  #emitAbsent(target: FsTarget): void {
    this.#ctx.emit('fs/observed', toHostTarget(target), { kind: 'absent' }, this.#getActor(target))
    this.#observed.delete(target.targetKey)
  }

  /** Emits `fs/write-intent`, and returns the condition on the write. Throws a `ToolError` if a plugin refuses it. */
  async dispatchWriteIntent(target: FsTarget): Promise<FsWriteIntent | undefined> {
    try {
      return await this.#ctx.waterfall(
        'fs/write-intent',
        toHostTarget(target),
        this.#getActor(target),
        () => undefined,
      )
    } catch (error) {
      throw accessErrors.deniedByPlugin((error as Error).message)
    }
  }

  /** Allows the host's `write` to replace `target` while it is at `version`. */
  emitObserved(target: FsTarget, version: FsVersion): void {
    this.#observed.add(target.targetKey)
    this.#ctx.emit('fs/observed', toHostTarget(target), { kind: 'present', version }, this.#getActor(target))
  }

  /** Emits `fs/edit-intent` for `target`, once per call. Throws a `ToolError` if a plugin refuses the change. */
  async emitEditIntent(target: FsTarget): Promise<void> {
    // For an unobserved file dsh's own listener throws, and the listeners that await it would never run.
    if (!this.#observed.has(target.targetKey)) this.emitObserved(target, NO_VERSION)
    await this.queryReadVersion(target)
  }

  /**
   * Returns the version at which dsh observed this session read `target`, or undefined if dsh requires no read.
   * dsh returns it only from `fs/edit-intent`, so this is the call's one such event for the file.
   */
  queryReadVersion(target: FsTarget): Promise<FsVersion | undefined> {
    const readVersion =
      this.#readVersions.get(target.targetKey) ?? this.#dispatchIntent('fs/edit-intent', target)
    this.#readVersions.set(target.targetKey, readVersion)
    return readVersion
  }

  /** Emits `fs/delete-intent` for `target`. Throws a `ToolError` if a plugin refuses the deletion. */
  async emitDeleteIntent(target: FsTarget): Promise<void> {
    if (!this.#observed.has(target.targetKey)) this.emitObserved(target, NO_VERSION)
    await this.#dispatchIntent('fs/delete-intent', target)
  }

  async #dispatchIntent(
    event: 'fs/edit-intent' | 'fs/delete-intent',
    target: FsTarget,
  ): Promise<FsVersion | undefined> {
    try {
      return (
        await this.#ctx.waterfall(
          // Both events have the same signature, and dsh's type declarations have only the first.
          event as 'fs/edit-intent',
          toHostTarget(target),
          this.#getActor(target),
          () => undefined,
        )
      )?.version
    } catch (error) {
      // These codes come from dsh's read-before-edit rule, which this plugin enforces per line.
      if (/^FS_NOT_(OBSERVED|FOUND)$/.test(getErrorCode(error))) return NO_VERSION
      throw accessErrors.deniedByPlugin((error as Error).message)
    }
  }
}
