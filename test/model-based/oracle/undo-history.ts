// The calls of one session that changed files, and the expected result of reverting one.

import { getItem, getValue } from '../../support/lookup.ts'
import { assertUndoPreservesLaterChanges, assertUndoRestoresContent } from '../invariants.ts'
import { type AppliedChange, assertFileContent, type ExpectedChange, type Hunk } from './expected-change.ts'
import type { ExpectedFile, ExpectedLine } from './expected-file.ts'
import {
  type FileSnapshot,
  getIndices,
  hasSameContent,
  lacksFinalNewline,
  traceLines,
} from './file-snapshot.ts'
import type { ReferenceModel } from './reference-model.ts'

interface SavedFile {
  readonly oldFile: ExpectedFile
  /** Copies of `oldFile.lines` in their state at the time of the change. */
  readonly savedLines: ExpectedLine[]
}

interface FileUndoRecord extends SavedFile {
  readonly change: AppliedChange
}

export interface UndoEntry {
  readonly recordsByPath: ReadonlyMap<string, FileUndoRecord>
  /** The entries that the parent or sub-agent of the session had when this one was made. */
  readonly earlierRelativeEntries: ReadonlySet<UndoEntry>
  /** A store fault may have deleted the entry. */
  mayBeLost: boolean
  /** The context was pruned or summarized after the call. */
  predatesCompaction: boolean
}

export interface FileRevert {
  readonly change: AppliedChange
  /** The expected line that returns to each index of the new file. */
  readonly restoredLines: readonly (ExpectedLine | undefined)[]
}

interface InverseHunk extends Hunk {
  /** The index that each of `newLines` had before the reverted change. */
  readonly restoredIndices: readonly number[]
}

/** Returns the sorted hunks that revert a change in `currentSnapshot`, asserting that its lines are intact. */
function invertHunks({ before, after, hunks }: AppliedChange, currentSnapshot: FileSnapshot): InverseHunk[] {
  const oldIndices = traceLines(after.lines, currentSnapshot.lines).map(({ oldIndex }) => oldIndex)
  const mapToCurrentIndex = (index: number): number =>
    index >= after.lines.length ? currentSnapshot.lines.length : oldIndices.indexOf(index)

  let lineDelta = 0
  const inverseHunks = hunks.map((hunk): InverseHunk => {
    const writtenStart = Math.min(hunk.start + lineDelta, after.lines.length)
    lineDelta += hunk.newLines.length - (hunk.end - hunk.start)
    const writtenLines = after.lines.slice(writtenStart, hunk.end + lineDelta)
    const start = mapToCurrentIndex(writtenStart)
    const areLinesIntact = writtenLines.every(
      ({ text }, offset) =>
        mapToCurrentIndex(writtenStart + offset) === start + offset &&
        currentSnapshot.lines[start + offset]?.text === text,
    )
    // A deletion wrote no lines, so the lines on both sides of it must still be adjacent.
    const isBoundaryIntact =
      writtenStart === 0 ? start === 0 : start > 0 && mapToCurrentIndex(writtenStart - 1) === start - 1
    const isIntact = writtenLines.length > 0 ? areLinesIntact : isBoundaryIntact
    assertUndoPreservesLaterChanges(currentSnapshot.path, writtenStart, { isIntact })

    const restoredIndices = getIndices(hunk)
    const newLines = restoredIndices.map((index) => ({ text: getItem(before.lines, index).text, ending: '' }))
    return { start, end: start + writtenLines.length, newLines, restoredIndices }
  })
  return inverseHunks.sort((left, right) => left.start - right.start || left.end - right.end)
}

/**
 * Deleting the last lines of a file without a final newline also removes the ending of the line above them.
 * Returns that ending, which an undo restores, and the line's index in `currentSnapshot`.
 */
function findRemovedEnding(
  { before, after, outputLines }: AppliedChange,
  currentSnapshot: FileSnapshot,
): ExpectedChange['restoredEnding'] {
  const lastLine = outputLines.at(-1)
  if (!lacksFinalNewline(after) || lastLine?.keptIndex === undefined || lastLine.isInHunk) return undefined
  const { ending } = getItem(before.lines, lastLine.keptIndex)
  return ending ? { index: currentSnapshot.lines.length - 1, ending } : undefined
}

export class UndoHistory {
  /** Oldest first. */
  readonly entries: UndoEntry[] = []
  /** The history of the session's parent or sub-agent, if it has one. */
  relative: UndoHistory | undefined
  readonly #model: ReferenceModel

  constructor(model: ReferenceModel) {
    this.#model = model
  }

  /** Saves the line states before a call. Call it before that call defers any update of them. */
  saveFile(path: string): SavedFile {
    const oldFile = this.#model.getFile(path)
    const savedLines: ExpectedLine[] = []
    this.#model.deferUntilStepEnd(() => savedLines.push(...oldFile.lines.map((line) => ({ ...line }))))
    return { oldFile, savedLines }
  }

  /** Records the `changes` of one call. Call it before applying them to the reference model. */
  recordCall(changes: readonly AppliedChange[], savedFiles?: ReadonlyMap<string, SavedFile>): void {
    if (changes.length === 0) return
    const recordsByPath = new Map<string, FileUndoRecord>()
    for (const change of changes) {
      const { path } = change.before
      recordsByPath.set(path, { change, ...(savedFiles?.get(path) ?? this.saveFile(path)) })
    }
    const earlierRelativeEntries = new Set(this.relative?.entries)
    this.entries.push({ recordsByPath, earlierRelativeEntries, mayBeLost: false, predatesCompaction: false })
  }

  /** Returns the latest entry that changed `path` or, without `path`, the latest of all. */
  findLatestEntry(path?: string): UndoEntry | undefined {
    return this.entries.findLast(({ recordsByPath }) => path === undefined || recordsByPath.has(path))
  }

  /** Returns whether `entry` is the latest for each of its files. */
  isLatest(entry: UndoEntry): boolean {
    return entry.recordsByPath.keys().every((path) => this.findLatestEntry(path) === entry)
  }

  /** Returns the entries of `relative` that changed a file of `entry` after it. */
  listLaterRelativeEntries({ recordsByPath, earlierRelativeEntries }: UndoEntry): UndoEntry[] {
    return (this.relative?.entries ?? []).filter(
      (otherEntry) =>
        !earlierRelativeEntries.has(otherEntry) &&
        otherEntry.recordsByPath.keys().some((path) => recordsByPath.has(path)),
    )
  }

  removeEntry(entry: UndoEntry): void {
    this.entries.splice(this.entries.indexOf(entry), 1)
  }

  /** Asserts that `content` is `currentSnapshot` with `entry` reverted, and returns that change. */
  checkRevert(entry: UndoEntry, currentSnapshot: FileSnapshot, content: string): FileRevert {
    const { path } = currentSnapshot
    const { change, oldFile, savedLines } = getValue(entry.recordsByPath, path)
    if (hasSameContent(currentSnapshot, change.after)) assertUndoRestoresContent(content, change.before)
    const hunks = invertHunks(change, currentSnapshot)
    const bom = currentSnapshot.bom === change.after.bom ? change.before.bom : currentSnapshot.bom
    const restoredEnding = findRemovedEnding(change, currentSnapshot)
    const revert = assertFileContent({ before: currentSnapshot, hunks, bom, restoredEnding }, content)

    const currentFile = this.#model.getFile(path)
    const keptLines = new Set(revert.outputLines.map(({ keptIndex = -1 }) => currentFile.lines[keptIndex]))
    const remainingIndices = hunks.flatMap(({ restoredIndices }) => restoredIndices)
    const mayHaveLostState = entry.predatesCompaction || entry.mayBeLost
    const restoredLines = revert.outputLines.map(({ isInHunk }) => {
      const oldIndex = isInHunk ? remainingIndices.shift() : undefined
      if (oldIndex === undefined) return undefined
      const line = getItem(oldFile.lines, oldIndex)
      if (keptLines.has(line)) return undefined
      this.#model.deferUntilStepEnd(() => {
        const savedLine = getItem(savedLines, oldIndex)
        const mayBeRefused = savedLine.mayBeRefused || mayHaveLostState
        // After a compaction, the tools treat restored lines as never shown.
        const isShown = savedLine.isShown && !entry.predatesCompaction
        Object.assign(line, {
          ...savedLine,
          isShown,
          mayBeRefused,
          readText: line.readText,
        } satisfies ExpectedLine)
        if (savedLine.mayBeRefused || savedLine.boundaryMayBeRefused)
          this.#model.externallyChangedPaths.add(path)
      })
      return line
    })
    return { change: revert, restoredLines }
  }
}
