// Checks the undo calls of one session.

import { getItem, getValue } from '../../support/lookup.ts'
import type { ParsedToolResult } from '../../support/parsed-tool-result.ts'
import type { UndoCall } from '../calls.ts'
import {
  assertAdvisedRetrySucceeds,
  assertLostLinesWereShown,
  assertRefusalHasCause,
  assertRemovedTextIsRestored,
  assertRepeatedUndoIsRecognized,
  assertUndoIsUnavailable,
  assertUndoRevertsLatestCall,
  assertUndoWasRefusedFirst,
} from '../invariants.ts'
import { assertFileContent, createOverwriteChange } from './expected-change.ts'
import { createUnknownLine } from './expected-file.ts'
import { type FileSnapshot, hasSameContent, parseFile, serializeFile } from './file-snapshot.ts'
import type { ReferenceModel } from './reference-model.ts'
import { parseRefusedPath } from './result-parser.ts'
import type { FileRevert, UndoEntry, UndoHistory } from './undo-history.ts'

interface ReceivedRefusal {
  readonly text: string
  /** The content of the entry's files at the time of the refusal. */
  readonly contentKey: string
}

export class UndoOracle {
  readonly #model: ReferenceModel
  readonly #history: UndoHistory
  readonly #snapshots: Map<string, FileSnapshot>
  readonly #refusals = new Map<UndoEntry, ReceivedRefusal[]>()
  /** The files that this step's undos reverted without naming them, with the entries that existed then. */
  #revertedFiles: { path: string; entries: ReadonlySet<UndoEntry> }[] = []

  constructor(model: ReferenceModel, history: UndoHistory, snapshots: Map<string, FileSnapshot>) {
    this.#model = model
    this.#history = history
    this.#snapshots = snapshots
  }

  /** Asserts the invariants for `call`, and returns the path of the file that the result describes first. */
  checkCall(
    call: UndoCall,
    reply: ParsedToolResult,
    contents: ReadonlyMap<string, string>,
  ): string | undefined {
    const namedPath = call.args.file_path
    const entry = this.#history.findLatestEntry(namedPath)
    const isRepeated = this.#takeRevertedFile(namedPath, entry)
    assertRepeatedUndoIsRecognized(reply, { isRepeated })
    if (isRepeated) return namedPath
    if (!entry) {
      assertUndoIsUnavailable(reply)
      return namedPath
    }
    if (call.isAdvisedRetry) assertAdvisedRetrySucceeds(reply)
    const paths = [...entry.recordsByPath.keys()]
    if (reply.code !== 'E_UNDO_UNAVAILABLE') {
      for (const path of paths) this.#model.syncFile(getValue(this.#snapshots, path))
    }
    if (reply.isError) {
      this.#checkRefusal(entry, reply)
      return namedPath ?? parseRefusedPath(reply.text)
    }
    this.#checkSuccess(entry, reply, contents)
    if (paths.length > 1) this.#addRevertedFiles(paths.filter((path) => path !== namedPath))
    return namedPath ?? getItem(paths, 0)
  }

  #takeRevertedFile(path: string | undefined, latestEntry: UndoEntry | undefined): boolean {
    const index = this.#revertedFiles.findLastIndex(
      (file) => file.path === path && (!latestEntry || file.entries.has(latestEntry)),
    )
    if (index >= 0) this.#revertedFiles.splice(index, 1)
    return index >= 0
  }

  #addRevertedFiles(paths: readonly string[]): void {
    const entries = new Set(this.#history.entries)
    this.#revertedFiles.push(...paths.map((path) => ({ path, entries })))
    this.#model.deferUntilStepEnd(() => {
      this.#revertedFiles = []
    })
  }

  #getContentKey({ recordsByPath }: UndoEntry): string {
    return JSON.stringify(
      Array.from(recordsByPath.keys(), (path) => serializeFile(getValue(this.#snapshots, path))),
    )
  }

  #checkRefusal(entry: UndoEntry, reply: ParsedToolResult): void {
    const history = this.#history
    const hasChanged = entry.recordsByPath
      .values()
      .some(({ change: { after } }) => !hasSameContent(after, getValue(this.#snapshots, after.path)))
    const hasCause =
      hasChanged ||
      entry.mayBeLost ||
      !history.isLatest(entry) ||
      history.listLaterRelativeEntries(entry).length > 0
    assertRefusalHasCause('undo_last_edit', { hasCause })
    if (reply.code !== 'E_UNDO_STALE') return
    const refusal = { text: reply.text, contentKey: this.#getContentKey(entry) }
    this.#model.deferUntilStepEnd(() =>
      this.#refusals.set(entry, [...(this.#refusals.get(entry) ?? []), refusal]),
    )
  }

  #checkSuccess(entry: UndoEntry, reply: ParsedToolResult, contents: ReadonlyMap<string, string>): void {
    const history = this.#history
    assertUndoRevertsLatestCall({ isLatest: history.isLatest(entry) })
    if (reply.text.startsWith('No changes made')) {
      for (const [path, { change }] of entry.recordsByPath)
        assertRemovedTextIsRestored(change, getValue(this.#snapshots, path))
      history.removeEntry(entry)
      return
    }
    const contentKey = this.#getContentKey(entry)
    const refusal = this.#refusals.get(entry)?.findLast((candidate) => candidate.contentKey === contentKey)
    const isRestoration = reply.text.includes('The previous text is restored')
    if (isRestoration || history.listLaterRelativeEntries(entry).some(({ mayBeLost }) => !mayBeLost))
      assertUndoWasRefusedFirst({ wasRefused: refusal !== undefined })

    const savedFiles = new Map(entry.recordsByPath.keys().map((path) => [path, history.saveFile(path)]))
    const fileReverts = Array.from(entry.recordsByPath.keys(), (path) => {
      const content = getValue(contents, path)
      return refusal?.text.includes(` of ${path} would be lost`)
        ? this.#checkRestoration(entry, parseFile(path, content), refusal)
        : history.checkRevert(entry, getValue(this.#snapshots, path), content)
    }).filter(({ change }) => !isRestoration || !hasSameContent(change.before, change.after))
    if (isRestoration)
      history.recordCall(
        fileReverts.map(({ change }) => change),
        savedFiles,
      )
    else history.removeEntry(entry)
    for (const { change, restoredLines } of fileReverts) {
      const { path } = change.after
      const oldFiles = new Map([[path, this.#model.getFile(path)]])
      this.#snapshots.set(path, this.#model.applyChange(change, oldFiles, restoredLines).snapshot)
    }
  }

  /** The oracle does not predict where the text is restored, only that it is, and that every loss is reported. */
  #checkRestoration(entry: UndoEntry, restored: FileSnapshot, refusal: ReceivedRefusal): FileRevert {
    const currentSnapshot = getValue(this.#snapshots, restored.path)
    assertRemovedTextIsRestored(getValue(entry.recordsByPath, restored.path).change, restored)
    assertLostLinesWereShown(currentSnapshot, restored, refusal.text)
    const content = serializeFile(restored)
    const change = assertFileContent(createOverwriteChange(currentSnapshot, content), content)
    const { lines } = this.#model.getFile(restored.path)
    const restoredLines = change.outputLines.map(({ text, keptIndex = -1 }) => {
      if (currentSnapshot.lines[keptIndex]?.text === text) return undefined
      // A restored line is current but not shown. One that differs only in whitespace keeps its anchor.
      const line = lines[keptIndex] ?? createUnknownLine()
      line.mayBeRefused = true
      this.#model.deferUntilStepEnd(() => Object.assign(line, { text, isShown: false, mayBeRefused: true }))
      return line
    })
    return { change, restoredLines }
  }
}
