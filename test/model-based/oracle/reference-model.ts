// The expected state of one session, derived only from the results that it received and the text that it sent.

import { getItem, getValue } from '../../support/lookup.ts'
import {
  assertAnchorIsStable,
  assertReportedLineExists,
  assertRowMatchesFile,
  assertTruncatedRowWasShown,
} from '../invariants.ts'
import type { AppliedChange } from './expected-change.ts'
import {
  createUnknownLine,
  type ExpectedFile,
  type ExpectedLine,
  getLine,
  getRangeKey,
  hasStaleText,
  refreshLine,
} from './expected-file.ts'
import { type FileSnapshot, isLineDisplaced, traceLines } from './file-snapshot.ts'
import { getLineUpdates, getNewBoundaries, updateLines } from './own-change.ts'
import type { ParsedResultLine, ParsedRow, ParsedSpan } from './result-parser.ts'

interface AnchorBinding {
  readonly path: string
  readonly line: ExpectedLine
  /** The text of the line when a result last reported the anchor. */
  readonly reportedText: string
}

/** The consecutive `edit` calls of the current step on one file. */
interface StepEdits {
  readonly base: ExpectedFile
  readonly changes: readonly AppliedChange[]
}

export class ReferenceModel {
  /** Each file as of the session's latest call on it, by path. */
  readonly files = new Map<string, ExpectedFile>()
  /** Every anchor that a result has reported, including those of deleted lines. */
  readonly anchors = new Map<string, AnchorBinding>()
  /** The keys of the ranges and match sets that an outline entry or a refusal has described. */
  readonly acknowledgements = new Set<string>()
  /** The range keys of the outline entries that are still in the context. */
  readonly outlineEntryKeys = new Set<string>()
  /** The files that were read since the latest host restart. */
  readonly observedPaths = new Set<string>()
  /** The files that changed externally since they were last shown in full. */
  readonly externallyChangedPaths = new Set<string>()
  /** The changes by earlier calls of the current step. A boundary is represented by the line below it. */
  readonly changedInStep = {
    lines: new Set<ExpectedLine>(),
    boundaries: new Set<ExpectedLine>(),
    paths: new Set<string>(),
  }
  /** The files on which the session has made no call since the latest host restart. */
  readonly #unloadedPaths = new Set<string>()
  #bindingsBeforeStoreLoss = new Set<AnchorBinding>()
  readonly #stepEdits = new Map<string, StepEdits>()
  readonly #allLines = new Set<ExpectedLine>()
  readonly #pendingUpdates: (() => void)[] = []

  getFile(path: string): ExpectedFile {
    return getValue(this.files, path)
  }

  getIssuedAnchors(path: string): string[] {
    return [...this.anchors].filter(([, binding]) => binding.path === path).map(([anchor]) => anchor)
  }

  /** Returns the edits of this step that produced the current version of the file, if any did. */
  getStepEdits(path: string): StepEdits | undefined {
    const stepEdits = this.#stepEdits.get(path)
    return stepEdits?.changes.at(-1)?.after === this.getFile(path).snapshot ? stepEdits : undefined
  }

  /** Records the change of an `edit` call. Call it before `applyChange`. */
  recordStepEdit(change: AppliedChange): void {
    const { path } = change.before
    const { base, changes } = this.getStepEdits(path) ?? { base: this.getFile(path), changes: [] }
    this.#stepEdits.set(path, { base, changes: [...changes, change] })
  }

  /** Runs `update` when the step ends: the calls of one step are all sent before any result arrives. */
  deferUntilStepEnd(update: () => void): void {
    this.#pendingUpdates.push(update)
  }

  endStep(): void {
    this.#stepEdits.clear()
    for (const update of this.#pendingUpdates.splice(0)) update()
    for (const changedSet of Object.values(this.changedInStep)) changedSet.clear()
  }

  endTurn(): void {
    for (const line of this.#allLines) line.readText = undefined
  }

  /** Maps the expected lines onto `snapshot`, through any external change. It marks no line as shown. */
  syncFile(snapshot: FileSnapshot): ExpectedFile {
    const oldFile = this.files.get(snapshot.path)
    const isLoadedFromStore = this.#unloadedPaths.delete(snapshot.path)
    if (!oldFile) return this.#addFile(snapshot)
    if (oldFile.snapshot === snapshot) return oldFile

    const origins = traceLines(oldFile.snapshot.lines, snapshot.lines)
    const lines = origins.map(({ oldIndex }) => oldFile.lines[oldIndex] ?? createUnknownLine())
    for (const [index, { oldIndex, isMatchedByText }] of origins.entries()) {
      const line = getItem(lines, index)
      const hasSameText = oldFile.snapshot.lines[oldIndex]?.text === snapshot.lines[index]?.text
      const hasSamePredecessor =
        lines[index - 1] === oldFile.lines[oldIndex - 1] && origins[index - 1]?.isMatchedByText !== false
      // The store has no whitespace for a line that was not shown, so a change to it is undetectable.
      if (isLoadedFromStore && isMatchedByText && !line.isShown && !hasStaleText(oldFile, oldIndex))
        line.text = getItem(snapshot.lines, index).text
      line.isDisplaced ||= isLineDisplaced(origins, index)
      line.mayBeRefused ||= !isMatchedByText || !hasSameText
      line.boundaryMayBeRefused ||= !isMatchedByText || !hasSamePredecessor
    }
    this.externallyChangedPaths.add(snapshot.path)
    const file = this.#setFile({ snapshot, lines })
    // The tools need not keep the state of a file that was only searched, without a match.
    if (this.getIssuedAnchors(snapshot.path).length === 0) {
      for (const index of lines.keys()) refreshLine(file, index)
    }
    return file
  }

  /** Asserts that `resultLines` match the files, and records what they show when the step ends. */
  applyResult(resultLines: readonly ParsedResultLine[], { isRead }: { isRead: boolean }): void {
    for (const [index, resultLine] of resultLines.entries()) {
      if (resultLine.kind !== 'row') {
        this.#applySpan(resultLine)
        continue
      }
      const previousLine = resultLines[index - 1]
      const followsPrevious =
        previousLine?.path === resultLine.path &&
        previousLine.end === resultLine.start &&
        (previousLine.kind === 'row' || previousLine.kind === 'fold')
      this.#applyRow(resultLine, {
        isRead,
        showsBoundary: followsPrevious || (isRead && resultLine.start === 0),
      })
    }
  }

  /**
   * Applies a change by the session itself, and returns the new file. `oldFiles` has the files before the call.
   * For an undo, `restoredLines` has the expected line that returns to each index.
   */
  applyChange(
    change: AppliedChange,
    oldFiles: ReadonlyMap<string, ExpectedFile>,
    restoredLines?: readonly (ExpectedLine | undefined)[],
  ): ExpectedFile {
    const { path } = change.after
    const oldLines = getValue(oldFiles, path).lines
    const lines = change.outputLines.map(
      ({ keptIndex = -1 }, index) => restoredLines?.[index] ?? oldLines[keptIndex] ?? createUnknownLine(),
    )
    const newFile = this.#setFile({ snapshot: change.after, lines })

    this.changedInStep.paths.add(path)
    for (const [index, { isInHunk }] of change.outputLines.entries()) {
      if (isInHunk) this.changedInStep.lines.add(getItem(lines, index))
    }
    for (const { index } of getNewBoundaries(change)) {
      if (index < lines.length) this.changedInStep.boundaries.add(getItem(lines, index))
    }
    this.deferUntilStepEnd(() => {
      const ownChange = { change, newFile, oldFiles }
      const lineUpdates = restoredLines ? new Map() : getLineUpdates(ownChange)
      updateLines(ownChange, lineUpdates, { endMayBeRefused: this.externallyChangedPaths.has(path) })
    })
    return newFile
  }

  /** Marks every line of `file` as shown when the step ends, because the session sent its whole content. */
  markFileShown(file: ExpectedFile): void {
    this.deferUntilStepEnd(() => {
      for (const index of file.lines.keys()) {
        const line = refreshLine(file, index)
        if (line.mayBeRefused) line.anchor = undefined
        line.isShown = true
        line.mayBeRefused = false
        line.boundaryMayBeRefused = false
      }
    })
  }

  /** Applies a pruning that retained the results in `contextText`. Text that the session sent remains shown. */
  applyPruning(contextText: string): void {
    const rows = new Set(contextText.split('\n').map((row) => row.replace(/^\d+ (?=\w{3}│)/, '')))
    this.outlineEntryKeys.clear()
    for (const line of this.#allLines) {
      if (rows.has(`${line.anchor}│${line.text}`)) continue
      if (line.readText !== undefined) line.isShown = false
      line.mayBeRefused = true
      line.readText = undefined
    }
  }

  /** Applies the replacement of the whole context by a summary. */
  applySummary(): void {
    this.outlineEntryKeys.clear()
    this.acknowledgements.clear()
    for (const line of this.#allLines) {
      line.isShown = false
      line.mayBeRefused = true
      line.readText = undefined
    }
  }

  applyRestart(): void {
    this.observedPaths.clear()
    for (const path of this.files.keys()) this.#unloadedPaths.add(path)
  }

  /** Allows the refusal of any edit until its lines are shown again: the store may have lost their state. */
  applyStoreLoss(): void {
    this.#bindingsBeforeStoreLoss = new Set(this.anchors.values())
    this.outlineEntryKeys.clear()
    for (const path of this.files.keys()) this.externallyChangedPaths.add(path)
    for (const line of this.#allLines) {
      line.mayBeRefused = true
      line.boundaryMayBeRefused = true
    }
  }

  #addFile(snapshot: FileSnapshot): ExpectedFile {
    const file = this.#setFile({ snapshot, lines: snapshot.lines.map(createUnknownLine) })
    for (const index of file.lines.keys()) {
      const line = refreshLine(file, index)
      line.mayBeRefused = false
      line.boundaryMayBeRefused = false
    }
    return file
  }

  #setFile(file: ExpectedFile): ExpectedFile {
    for (const line of file.lines) this.#allLines.add(line)
    this.files.set(file.snapshot.path, file)
    return file
  }

  #applySpan(span: ParsedSpan): void {
    const file = this.getFile(span.path)
    this.#bindAnchor(file, span.start, span.from)
    this.#bindAnchor(file, span.end - 1, span.to)
    if (span.kind !== 'outlineEntry') return
    const key = getRangeKey(file, span)
    this.deferUntilStepEnd(() => {
      this.acknowledgements.add(key)
      this.outlineEntryKeys.add(key)
    })
  }

  /** `showsBoundary` is whether the result also shows what is directly above the row. */
  #applyRow(row: ParsedRow, { isRead, showsBoundary }: { isRead: boolean; showsBoundary: boolean }): void {
    const file = this.getFile(row.path)
    assertRowMatchesFile(file.snapshot, row.start, row.text)
    const duplicatesShownLine = this.#isRestoredForDuplicate(row.anchor, file, row.start)
    this.#bindAnchor(file, row.start, row.anchor)
    this.deferUntilStepEnd(() => {
      const isTruncated = row.text.endsWith('…')
      if (isTruncated && !duplicatesShownLine) assertTruncatedRowWasShown(file, row.start)
      const line = refreshLine(file, row.start)
      line.isShown = true
      if (!isTruncated) line.mayBeRefused = false
      if (isRead) line.readText = row.text
      if (showsBoundary) line.boundaryMayBeRefused = false
    })
  }

  /**
   * After a store loss the tools resume from an older state. If a line of that state has since been deleted
   * and reinserted, they cannot detect it, and report the old anchor for the new line.
   */
  #isRestoredForDuplicate(anchor: string, { snapshot, lines }: ExpectedFile, index: number): boolean {
    const binding = this.anchors.get(anchor)
    if (binding?.path !== snapshot.path || !this.#bindingsBeforeStoreLoss.has(binding)) return false
    return (
      !lines.includes(binding.line) &&
      [binding.line.text, binding.reportedText].includes(getItem(snapshot.lines, index).text)
    )
  }

  #bindAnchor(file: ExpectedFile, index: number, anchor: string): void {
    assertReportedLineExists(file, index)
    if (!this.#isRestoredForDuplicate(anchor, file, index))
      assertAnchorIsStable(anchor, this.anchors.get(anchor)?.line, file, index)
    const line = getLine(file, index)
    this.anchors.set(anchor, {
      path: file.snapshot.path,
      line,
      reportedText: getItem(file.snapshot.lines, index).text,
    })
    this.deferUntilStepEnd(() => {
      line.anchor = anchor
      line.anchorMayBeStale = false
    })
  }
}
