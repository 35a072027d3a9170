// Checks each call of one session against the invariants, from its result and the file contents after it.

import { getItem, getValue } from '../../support/lookup.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import { type Call, type EditCall, parseItem, type WriteCall } from '../calls.ts'
import {
  assertAdvisedRetrySucceeds,
  assertEditWasAllowed,
  assertFoldHidesNoChange,
  assertNoUnexpectedWrite,
  assertRefusalHasCause,
  assertTrailingRemovalIsReported,
  assertWriteErasesNoUnshownChange,
  assertWriteIsExact,
} from '../invariants.ts'
import type { EditVerdict } from './edit-verdict.ts'
import { assertFileContent, createOverwriteChange } from './expected-change.ts'
import { type ExpectedEdit, generateExpectedEdits } from './expected-edit.ts'
import { type ExpectedFile, getLine, getRangeKey } from './expected-file.ts'
import { type FileSnapshot, getIndices, hasSameContent } from './file-snapshot.ts'
import { ReferenceModel } from './reference-model.ts'
import { type ParsedResultLine, parseResult } from './result-parser.ts'
import { UndoHistory } from './undo-history.ts'
import { UndoOracle } from './undo-oracle.ts'

/** The content of every file on disk, by path. */
export type FileContents = ReadonlyMap<string, string>

function matchesContents({ verdict, changes }: ExpectedEdit, contents: FileContents): boolean {
  try {
    for (const change of changes) assertFileContent(change, getValue(contents, change.before.path))
    return verdict.invalidReasons.length === 0 && changes.length > 0
  } catch {
    return false
  }
}

export class Oracle {
  readonly model = new ReferenceModel()
  readonly history = new UndoHistory(this.model)
  /** The files whose state the store may have lost, so that the tools cannot detect external changes. */
  readonly #pathsWithLostState = new Set<string>()
  readonly #undoOracle: UndoOracle
  readonly #snapshots: Map<string, FileSnapshot>

  /** `snapshots` has the current files by path. All sessions share it, and a successful change updates it. */
  constructor(snapshots: Map<string, FileSnapshot>) {
    this.#snapshots = snapshots
    this.#undoOracle = new UndoOracle(this.model, this.history, snapshots)
  }

  /** Asserts the invariants for `call`, updates the reference model, and returns the parsed result. */
  checkCall(call: Call, reply: ParsedToolResult, contents: FileContents): ParsedResultLine[] {
    let defaultPath = call.args.file_path
    if (call.name === 'edit') this.#checkEdit(call, reply, contents)
    else if (call.name === 'write') this.#checkWrite(call, reply, contents)
    else if (call.name === 'undo_last_edit') defaultPath = this.#undoOracle.checkCall(call, reply, contents)
    else if (reply.isError)
      assertRefusalHasCause(call.name, { hasCause: reply.text.includes('past the end') })
    for (const [path, snapshot] of this.#snapshots)
      assertNoUnexpectedWrite(getValue(contents, path), snapshot)

    const paths = [...this.#snapshots.keys()]
    const resultLines = parseResult(reply.text, { defaultPath, paths, startIndex: this.#getStartIndex(call) })
    if (call.name === 'read') {
      const file = this.#syncFile(call.args.file_path)
      if (!reply.isError) this.#checkRead(file, reply, resultLines)
    } else {
      for (const { path } of resultLines) this.#syncFile(path)
    }
    this.model.applyResult(resultLines, { isRead: call.name === 'read' })
    return resultLines
  }

  /** Records that a restart after a store fault may have lost any file state and undo entry. */
  applyStoreLoss(): void {
    this.model.applyStoreLoss()
    for (const path of this.#snapshots.keys()) this.#pathsWithLostState.add(path)
    for (const entry of this.history.entries) entry.mayBeLost = true
  }

  #syncFile(path: string): ExpectedFile {
    return this.model.syncFile(getValue(this.#snapshots, path))
  }

  #getStartIndex(call: Call): number {
    if (call.name !== 'read') return 0
    const { file_path, offset = 1 } = call.args
    return offset < 0 ? Math.max(0, getValue(this.#snapshots, file_path).lines.length + offset) : offset - 1
  }

  #checkRead(file: ExpectedFile, reply: ParsedToolResult, resultLines: readonly ParsedResultLine[]): void {
    const { model } = this
    const { path } = file.snapshot
    for (const fold of resultLines.filter(({ kind }) => kind === 'fold')) {
      assertFoldHidesNoChange(file, fold)
      assertTrailingRemovalIsReported(file, fold, reply)
      model.deferUntilStepEnd(() => {
        getLine(file, fold.end - 1).nextLine = file.lines[fold.end]
      })
    }
    const shownCount = resultLines.filter(({ kind }) => kind !== 'outlineEntry').flatMap(getIndices).length
    model.deferUntilStepEnd(() => {
      model.observedPaths.add(path)
      if (shownCount < file.lines.length) return
      model.externallyChangedPaths.delete(path)
      this.#pathsWithLostState.delete(path)
    })
  }

  /** Returns the paths of the files that `call` searches, changes or copies from. */
  #getInvolvedPaths({ args }: EditCall): string[] {
    if (!('edits' in args)) return [args.file_path]
    const sourcePaths = args.edits
      .map(parseItem)
      .flatMap((item) =>
        item.kind === 'move' || item.kind === 'copy' ? getValue(this.model.anchors, item.from).path : [],
      )
    return [args.file_path, ...(args.also_in ?? []), ...sourcePaths]
  }

  #checkEdit(call: EditCall, reply: ParsedToolResult, contents: FileContents): void {
    const { model } = this
    for (const path of this.#getInvolvedPaths(call)) this.#syncFile(path)
    const sourceLine = this.#pathsWithLostState.has(call.args.file_path) ? undefined : call.sourceLine
    const variants = [...generateExpectedEdits(model, { ...call, sourceLine })]
    const exactVariant = getItem(variants, variants.length - 1)
    if (reply.isError) {
      const invalidVariant = variants.find(({ verdict }) => verdict.invalidReasons.length > 0)
      this.#checkEditRefusal(call, reply, (invalidVariant ?? exactVariant).verdict)
      return
    }
    // A separator that a variant removes and adds again is the same line, so the exact variant is first.
    const { verdict, changes } =
      [exactVariant, ...variants].find((variant) => matchesContents(variant, contents)) ?? exactVariant
    const staleMatchReasons = this.#pathsWithLostState.size > 0 ? [] : verdict.staleMatchReasons
    assertEditWasAllowed([...verdict.invalidReasons, ...verdict.staleReasons, ...staleMatchReasons])
    const appliedChanges = changes
      .map((change) => assertFileContent(change, getValue(contents, change.before.path)))
      .filter(({ before, after }) => !hasSameContent(before, after))
    const oldFiles = new Map(model.files)
    this.history.recordCall(appliedChanges)
    for (const change of appliedChanges) {
      model.recordStepEdit(change)
      model.applyChange(change, oldFiles)
      this.#snapshots.set(change.after.path, change.after)
    }
  }

  #checkEditRefusal(call: EditCall, reply: ParsedToolResult, verdict: EditVerdict): void {
    const isInvalid = verdict.invalidReasons.length > 0 || reply.code === 'E_EMPTY_RANGE'
    if (call.isAdvisedRetry && !isInvalid) assertAdvisedRetrySucceeds(reply)
    assertRefusalHasCause(call.name, { hasCause: isInvalid || verdict.allowsRefusal })
    if (!/E_STALE_RANGE|E_UNSERVED_RANGE/.test(reply.text)) return
    // If an anchor's line is deleted, only the refusal itself specifies which range it describes.
    const describedKeys = Array.from(
      reply.text.matchAll(/duplicate\. The range of lines (\d+)-(\d+) has \d+ not shown/g),
      ([, firstNumber, lastNumber]) =>
        getRangeKey(this.model.getFile(call.args.file_path), {
          start: Number(firstNumber) - 1,
          end: Number(lastNumber),
        }),
    )
    this.model.deferUntilStepEnd(() => {
      for (const key of [...verdict.acknowledgementKeys, ...describedKeys])
        this.model.acknowledgements.add(key)
    })
  }

  #checkWrite(call: WriteCall, reply: ParsedToolResult, contents: FileContents): void {
    const { model } = this
    const { file_path: path, content } = call.args
    if (call.isAdvisedRetry) assertAdvisedRetrySucceeds(reply)
    if (reply.isError) {
      const hasChanged =
        model.files.get(path)?.snapshot !== this.#snapshots.get(path) ||
        model.externallyChangedPaths.has(path) ||
        model.changedInStep.paths.has(path)
      assertRefusalHasCause(call.name, { hasCause: hasChanged || !model.observedPaths.has(path) })
      return
    }
    const oldFile = this.#syncFile(path)
    if (!this.#pathsWithLostState.has(path)) assertWriteErasesNoUnshownChange(oldFile)
    const fileContent = getValue(contents, path)
    assertWriteIsExact(oldFile.snapshot, fileContent, content)

    const change = assertFileContent(createOverwriteChange(oldFile.snapshot, fileContent), fileContent)
    if (!hasSameContent(change.before, change.after)) this.history.recordCall([change])
    this.#snapshots.set(path, change.after)
    model.markFileShown(model.applyChange(change, new Map([[path, oldFile]])))
  }
}
