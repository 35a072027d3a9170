import type { Anchor } from '../anchors/anchor.ts'
import type { FileRef } from '../anchors/anchor-allocator.ts'
import { createLineSpan, findMatchingSpans, type Hunk, type Span } from '../span.ts'
import type { Source } from '../syntax.ts'
import type { Text } from '../text/text.ts'
import type { TextFingerprint } from '../text/text-fingerprint.ts'
import { type ConversationPosition, isSameStep } from './conversation-position.ts'
import { type FlagTime, hasUnshownChange, type LineFlags } from './line-flags.ts'
import { type ContextRowFinder, LineTable } from './line-table.ts'
import {
  createLineTableData,
  type DeletedAnchor,
  type FileStatus,
  type LineState,
} from './line-table-data.ts'

/** A file state whose text may be only a fingerprint, as it is when loaded from the store. */
export interface FileStateRecord {
  readonly file: FileRef
  readonly text: Text | TextFingerprint
  readonly lineTable: LineTable
}

/** A version of the file that the model may have written its current calls against. */
export interface PreviousVersion extends FileStateRecord {
  readonly text: Text
}

/** The `edit` calls of the current step that produced a version of the file, with no other change between them. */
export interface StepEdits {
  /** The version before the first of these calls. */
  readonly base: FileState
  /** The hunks of each call, in order. */
  readonly hunkLists: readonly (readonly Hunk[])[]
}

/** The kind of result that shows a line to the model. */
export type ResultKind = 'read' | 'search' | 'change' | 'refusal'

const MAX_PREVIOUS_VERSIONS = 4

/** One version of a file's text, and one session's line table for it. Changing the text creates a new instance. */
export class FileState implements FileStateRecord {
  readonly text: Text
  readonly lineTable: LineTable
  #file: FileRef
  #previousVersions: readonly PreviousVersion[] | undefined = []
  #stepEdits: StepEdits | undefined
  #source: Source | undefined

  constructor(file: FileRef, text: Text, lineTable = new LineTable(createLineTableData(text.lineCount))) {
    this.#file = file
    this.text = text
    this.lineTable = lineTable
  }

  /** Returns the state for `newText`, which replaced the text of `record` externally. */
  static rebase(record: FileStateRecord, newText: Text): FileState {
    const fileState = new FileState(
      record.file,
      newText,
      record.lineTable.mapThroughExternalChange(record.text, newText),
    )
    fileState.#previousVersions = record instanceof FileState ? record.#getVersionsIncludingThis() : undefined
    return fileState
  }

  get file(): FileRef {
    return this.#file
  }

  get status(): Readonly<FileStatus> {
    return this.lineTable.status
  }

  /** The path and the decoded text, as input for a parser. */
  get source(): Source {
    this.#source ??= { path: this.file.path, text: this.text.toString() }
    return this.#source
  }

  /** The versions that may still be the latest in the model's context, oldest first. Undefined if not retained. */
  get previousVersions(): readonly PreviousVersion[] | undefined {
    return this.#previousVersions
  }

  /** Undefined unless an `edit` call of the current step produced this version. */
  get stepEdits(): StepEdits | undefined {
    return this.#stepEdits
  }

  /** Records that an `edit` call produced this version by applying `hunks` to `before`. */
  recordEdit(before: FileState, hunks: readonly Hunk[]): void {
    const { base, hunkLists } = before.#stepEdits ?? { base: before, hunkLists: [] }
    this.#stepEdits = { base, hunkLists: [...hunkLists, hunks] }
  }

  /** Sets the path that results print. The previous path may be a symbolic link whose target has changed. */
  setPath(path: string): this {
    if (path !== this.#file.path) {
      this.#file = { ...this.#file, path }
      this.#source = undefined
    }
    return this
  }

  /** Returns true if any line has a change that the model has not been shown at `time`. */
  hasUnshownChanges(time: FlagTime): boolean {
    return this.lineTable.hasUnshownChanges(time)
  }

  /** Updates the flags for a call at `position`, which may be in a new step, a new turn or a pruned context. */
  advanceToPosition(position: ConversationPosition, findRowsInContext: ContextRowFinder): this {
    const previousPosition = this.status.position
    this.lineTable.setPosition(position)
    if (position.step === undefined || !isSameStep(position, previousPosition)) {
      this.#stepEdits = undefined
      this.lineTable.endStep({ endsTurn: position.turn !== previousPosition.turn })
      if (this.#previousVersions?.length !== 0 && !this.hasUnshownChanges('afterStep'))
        this.#previousVersions = []
    }
    if (position.generation !== previousPosition.generation && this.status.wasShown) {
      this.#stepEdits = undefined
      this.lineTable.invalidatePrunedLines(this.text, findRowsInContext)
    }
    return this
  }

  /**
   * Restores the flags that an undelivered result had cleared. With `isChangeResultLost`, the model may not
   * know that its change was applied, so the flags of that change persist too.
   */
  restoreFlags(
    clearedFlagsByAnchor: ReadonlyMap<Anchor, LineFlags>,
    options: { isChangeResultLost: boolean },
  ): void {
    this.lineTable.restoreFlags(clearedFlagsByAnchor, options)
    this.#stepEdits = undefined
    if (options.isChangeResultLost) this.#previousVersions = undefined
  }

  /** Records that the model has read the file. */
  markRead(): void {
    this.lineTable.markRead()
  }

  /** Records that a result has reported the file's external change. */
  markExternalChangeReported(): void {
    this.lineTable.markExternalChangeReported()
  }

  /** Records that the session has changed the file. */
  markEdited(): void {
    this.lineTable.markEdited()
  }

  /** Returns the state after the session's own change. `newLines` has the new lines of all `hunks`, in order. */
  mapThroughOwnChange(newText: Text, hunks: readonly Hunk[], newLines: readonly LineState[]): FileState {
    const fileState = new FileState(
      this.file,
      newText,
      this.lineTable.mapThroughOwnChange(newText.lineCount, hunks, newLines),
    )
    fileState.#previousVersions = this.#mayModelAssumeThisVersion()
      ? this.#getVersionsIncludingThis()
      : this.#previousVersions
    return fileState
  }

  /** Of the versions that one step's own changes replace, only the first can be in the model's context. */
  #mayModelAssumeThisVersion(): boolean {
    const { position, externalChangeCount } = this.status
    if (position.step === undefined) return false
    const lastStatus = this.#previousVersions?.at(-1)?.lineTable.status
    return (
      !lastStatus ||
      !isSameStep(lastStatus.position, position) ||
      lastStatus.externalChangeCount !== externalChangeCount
    )
  }

  #getVersionsIncludingThis(): PreviousVersion[] | undefined {
    const versions = this.#previousVersions
    if (!versions || versions.length >= MAX_PREVIOUS_VERSIONS) return undefined
    return [...versions, { file: this.file, text: this.text, lineTable: this.lineTable }]
  }
}

/** Returns the span of the line that has `anchor` or, if that line was deleted, its `DeletedAnchor`. */
export function findAnchorSpan(
  { lineTable }: FileStateRecord,
  anchor: Anchor,
): Span | DeletedAnchor | undefined {
  const lineIndex = lineTable.findLineIndex(anchor)
  if (lineIndex !== undefined) return createLineSpan(lineIndex)
  return lineTable.deletedAnchors.find((deleted) => deleted.anchor === anchor)
}

/** Returns the spans with changes that the model has not been shown. The last may include the end-of-file index. */
export function findChangedSpans({ lineTable }: FileState): Span[] {
  return findMatchingSpans({ start: 0, end: lineTable.lineCount + 1 }, (lineIndex) =>
    hasUnshownChange(lineTable.getFlags(lineIndex)),
  )
}
