// The files that one call has read, each with the session's state of it.

import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { FileRef } from '../hashline/anchors/anchor-allocator.ts'
import { truncateList } from '../hashline/card-message.ts'
import { fileErrors } from '../hashline/errors/error-messages.ts'
import { catchToolError, type ToolError, withErrorPath } from '../hashline/errors/tool-error.ts'
import type { ConversationPosition } from '../hashline/state/conversation-position.ts'
import { FileState, type FileStateRecord } from '../hashline/state/file-state.ts'
import { detectEncoding } from '../hashline/text/codec.ts'
import { decodeWithPreviousFormat, type PreviousText } from '../hashline/text/decode.ts'
import type { Text } from '../hashline/text/text.ts'
import { type FileSnapshot, type FileSystemAdapter, MAX_CALL_BYTES } from '../host/file-system-adapter.ts'
import { mapInBatches } from '../util/batches.ts'
import type { AgentSession } from './agent-session.ts'

export interface OpenOptions {
  /** The encoding argument of the call. Defaults to the file's previous encoding. */
  readonly encoding?: string | undefined
  /** Replaces the decoding of bytes for which the session has no cached text. */
  decode?(previous: PreviousText | undefined, bytes: Buffer): Text
}

function hasSameText({ text }: FileState, bytes: Buffer, encoding: string | undefined): boolean {
  if (!text.bytes.equals(bytes)) return false
  return encoding === undefined || detectEncoding(bytes, encoding).encoding === text.format.encoding
}

export class OpenFiles {
  readonly #session: AgentSession
  readonly #fileSystem: FileSystemAdapter
  readonly #position: ConversationPosition
  readonly #states = new Map<string, FileState>()
  readonly #snapshots = new Map<string, FileSnapshot>()

  constructor(session: AgentSession, fileSystem: FileSystemAdapter, position: ConversationPosition) {
    this.#session = session
    this.#fileSystem = fileSystem
    this.#position = position
  }

  /** The states that the call's result saves, by file key. The first is that of the file that the call names. */
  get states(): ReadonlyMap<string, FileState> {
    return this.#states
  }

  /** Returns the identity of `target` in this session. */
  getFileRef({ targetKey, displayPath }: FsTarget): FileRef {
    return { session: this.#session.id, key: targetKey, path: displayPath }
  }

  /** Returns the session's latest state of `target` without reading it, or undefined if it has none. */
  findState(target: FsTarget): FileStateRecord | undefined {
    return (
      this.#states.get(target.targetKey) ?? this.#session.fileStates.findFileState(this.getFileRef(target))
    )
  }

  /** Returns the session's state of the file, rebased onto the bytes of `snapshot` if they have changed. */
  openFile(snapshot: FileSnapshot, { encoding, decode }: OpenOptions = {}): FileState {
    const { target, bytes } = snapshot
    const previous = this.findState(target)
    const findContextRows = this.#session.createContextRowFinder(this.#position.generation)
    this.#snapshots.set(target.targetKey, snapshot)
    this.#session.rolledBackFileKeys.delete(target.targetKey)

    if (previous instanceof FileState) {
      previous.advanceToPosition(this.#position, findContextRows).setPath(target.displayPath)
      if (hasSameText(previous, bytes, encoding)) return this.setState(previous)
    }
    const text = decode?.(previous?.text, bytes) ?? decodeWithPreviousFormat(previous?.text, bytes, encoding)
    if (previous instanceof FileState) return this.setState(FileState.rebase(previous, text))
    // A stored record has no text to compare the context with, so it advances after the rebase.
    const state = previous ? FileState.rebase(previous, text) : new FileState(this.getFileRef(target), text)
    return this.setState(state.setPath(target.displayPath).advanceToPosition(this.#position, findContextRows))
  }

  /** Returns a state of the file that the session does not share, so a change of it is external to the session. */
  openDetachedFile(snapshot: FileSnapshot, text: Text): FileState {
    this.#snapshots.set(snapshot.target.targetKey, snapshot)
    return new FileState(this.getFileRef(snapshot.target), text)
  }

  /** Reads `targets` and calls `open` on each, in order. Throws a `ToolError` that names the file that fails. */
  async readFiles(
    targets: readonly FsTarget[],
    open = (snapshot: FileSnapshot): FileState => this.openFile(snapshot),
  ): Promise<FileState[]> {
    const states: FileState[] = []
    const decodeErrors: ToolError[] = []
    let totalBytes = 0
    const readFile = (target: FsTarget): Promise<FileSnapshot> =>
      withErrorPath(target.displayPath, () => this.#fileSystem.read(target))
    for await (const [target, snapshot] of mapInBatches(targets, readFile)) {
      totalBytes += snapshot.bytes.length
      if (totalBytes > MAX_CALL_BYTES) throw fileErrors.totalSizeExceeded()
      const error = catchToolError(() => states.push(withErrorPath(target.displayPath, () => open(snapshot))))
      if (error?.code === 'E_DECODE_FAILED') decodeErrors.push(error)
      else if (error) throw error
    }
    const [firstError, ...otherErrors] = decodeErrors
    if (!firstError) return states
    const otherPaths = otherErrors.map(({ path = '' }) => this.#fileSystem.shortenPath(path))
    if (otherPaths.length > 0) {
      firstError.message += ` These files cannot be decoded either: ${otherPaths.join(', ')}.`
      firstError.causes = [
        ...firstError.causes,
        { kind: 'moreUndecodableFiles', paths: truncateList(otherPaths) },
      ]
    }
    throw firstError
  }

  /** Returns the bytes and version that the file of `state` had when the call opened it. */
  getSnapshot({ file }: FileState): FileSnapshot {
    const snapshot = this.#snapshots.get(file.key)
    if (!snapshot) throw new Error(`The call has not opened ${file.path}.`)
    return snapshot
  }

  /** Makes `state` the one that the call's result saves for its file, and returns it. */
  setState(state: FileState): FileState {
    this.#states.set(state.file.key, state)
    return state
  }
}
