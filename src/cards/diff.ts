// Writes the diffs of a change within a budget of bytes. `meta.ts` has the format.
import { getElement } from '../hashline/arrays.ts'
import {
  type ChangedFile,
  type DiffHunk,
  getHunkLineCount,
  type MoveCounterpart,
  OPPOSITE_SIDE,
  type Side,
} from './changed-file.ts'
import { quotePath } from './control-characters.ts'
import type { FileChangeMeta } from './meta.ts'
import { formatChangedRow, formatTruncatedRow, getLinePrefix, LONG_LINE_LENGTH } from './row-format.ts'

export interface DiffBudget {
  /** The JSON size of all files' diffs. Only a few short remarks per file can exceed it. */
  readonly bytes: number
  /** The maximum number of characters of one changed line. */
  readonly lineLength: number
}

export const CONTEXT_LINE_COUNT = 3
/** The number of lines of a hunk that are searched for a long line's counterpart. */
const MAX_PAIRING_LINE_COUNT = 2000
const SIDE_LABELS = {
  before: { sign: '-', verb: 'removed', moveDirection: 'to' },
  after: { sign: '+', verb: 'added', moveDirection: 'from' },
} as const

const getJsonBytes = (text: string): number => Buffer.byteLength(JSON.stringify(text))

function countLines(file: ChangedFile, hunks: readonly DiffHunk[], side: Side): number {
  return hunks.reduce((sum, hunk) => sum + getHunkLineCount(file, hunk, side), 0)
}

class DiffWriter {
  readonly rows: string[] = []
  remainingBytes: number
  readonly #file: ChangedFile
  readonly #files: readonly ChangedFile[]
  readonly #lineLength: number

  /** `file` is one of the `files` of a call. */
  constructor(file: ChangedFile, files: readonly ChangedFile[], { bytes, lineLength }: DiffBudget) {
    this.#file = file
    this.#files = files
    this.remainingBytes = bytes
    this.#lineLength = Math.max(LONG_LINE_LENGTH, Math.min(lineLength, Math.floor(bytes / 8)))
  }

  writeFile(): void {
    const { hunks, remarks } = this.#file
    for (const remark of remarks) this.#writeAnnotation(`\\ ${remark}`)
    const omittedHunks = hunks.slice(this.#writeHunks(hunks))
    if (omittedHunks.length === 0) return
    const added = countLines(this.#file, omittedHunks, 'after')
    const removed = countLines(this.#file, omittedHunks, 'before')
    this.#writeAnnotation(`\\ ${omittedHunks.length} more places (+${added} -${removed}) not shown`)
  }

  /** Returns the number of `hunks` that fit in the budget. */
  #writeHunks(hunks: readonly DiffHunk[]): number {
    const { after } = this.#file
    let nextLineIndex = -1
    for (const [index, hunk] of hunks.entries()) {
      if (this.remainingBytes <= 0) return index
      const start = Math.max(hunk.after.start - CONTEXT_LINE_COUNT, nextLineIndex, 0)
      const oldStartIndex = hunk.before.start - (hunk.after.start - start)
      if (start > nextLineIndex) this.#writeAnnotation(`@@ -${oldStartIndex + 1} +${start + 1} @@`)
      if (!this.#writeContext(start, hunk.after.start)) return index

      // One large hunk must leave bytes for its own added lines, and for the following hunks.
      const reservedBytes = index + 1 < hunks.length ? this.remainingBytes / 10 : 0
      const hasAddedLines = getHunkLineCount(this.#file, hunk, 'after') > 0
      this.#writeSide(
        hunk,
        'before',
        hasAddedLines ? Math.max(reservedBytes, this.remainingBytes / 2) : reservedBytes,
      )
      this.#writeSide(hunk, 'after', reservedBytes)

      nextLineIndex = Math.min(
        hunk.after.end + CONTEXT_LINE_COUNT,
        hunks[index + 1]?.after.start ?? after.lineCount,
      )
      if (!this.#writeContext(hunk.after.end, nextLineIndex)) return index + 1
    }
    return hunks.length
  }

  #writeContext(start: number, end: number): boolean {
    const { after } = this.#file
    for (let lineIndex = start; lineIndex < end && !after.isEmpty; lineIndex++) {
      const prefix = getLinePrefix(after, lineIndex, LONG_LINE_LENGTH)
      if (!this.#tryWriteRow(formatTruncatedRow(' ', prefix, 0, LONG_LINE_LENGTH), 0)) return false
    }
    return true
  }

  #writeSide(hunk: DiffHunk, side: Side, reservedBytes: number): void {
    const lineCount = getHunkLineCount(this.#file, hunk, side)
    if (lineCount === 0) return
    const { move } = hunk
    if (move) this.#writeMoveAnnotation(move, side, lineCount)

    const lines = this.#file[side]
    const { sign, verb } = SIDE_LABELS[side]
    const counterpartFile = move ? getElement(this.#files, move.fileIndex) : this.#file
    let counterpartIndexes: number[] | undefined
    for (let lineIndex = hunk[side].start; lineIndex < hunk[side].end; lineIndex++) {
      let text = getLinePrefix(lines, lineIndex, this.#lineLength)
      let counterpartText = ''
      if (text.length > LONG_LINE_LENGTH) {
        counterpartIndexes ??= this.#findLongLines(hunk, OPPOSITE_SIDE[side])
        const counterpartIndex = move?.isChanged
          ? move.lineIndex + lineIndex - hunk[side].start
          : counterpartIndexes.shift()
        if (counterpartIndex !== undefined) {
          text = lines.getLineText(lineIndex)
          counterpartText = counterpartFile[OPPOSITE_SIDE[side]].getLineText(counterpartIndex)
        }
      }
      const row = formatChangedRow(sign, text, counterpartText, this.#lineLength)
      if (this.#tryWriteRow(row, reservedBytes)) continue
      this.#writeAnnotation(`\\ ${hunk[side].end - lineIndex} ${verb} lines not shown`)
      break
    }
  }

  /** Returns the indexes of the long lines. The nth of one side is paired with the nth of the opposite side. */
  #findLongLines(hunk: DiffHunk, side: Side): number[] {
    const length = Math.min(getHunkLineCount(this.#file, hunk, side), MAX_PAIRING_LINE_COUNT)
    return Array.from({ length }, (_, offset) => hunk[side].start + offset).filter(
      (lineIndex) => getLinePrefix(this.#file[side], lineIndex, LONG_LINE_LENGTH).length > LONG_LINE_LENGTH,
    )
  }

  #writeMoveAnnotation(move: MoveCounterpart, side: Side, lineCount: number): void {
    const counterpartFile = getElement(this.#files, move.fileIndex)
    const fileSuffix = counterpartFile === this.#file ? '' : ` in ${quotePath(counterpartFile.path)}`
    const verb = move.isChanged ? 'changed and moved' : 'moved'
    this.#writeAnnotation(
      `\\ ${lineCount} lines ${verb} ${SIDE_LABELS[side].moveDirection} line ${move.lineIndex + 1}${fileSuffix}`,
    )
  }

  #tryWriteRow(row: string, reservedBytes: number): boolean {
    const bytes = getJsonBytes(row)
    if (this.remainingBytes - bytes < reservedBytes) return false
    this.rows.push(row)
    this.remainingBytes -= bytes
    return true
  }

  #writeAnnotation(annotation: string): void {
    this.rows.push(annotation)
    this.remainingBytes -= getJsonBytes(annotation)
  }
}

function countChanges(file: ChangedFile): Omit<FileChangeMeta, 'diff'> {
  const { path, hunks } = file
  const unchangedMoves = hunks.filter(({ move }) => move?.isChanged === false)
  const changedMoves = hunks.filter(({ move }) => move?.isChanged)
  const movedAndChanged = countLines(file, changedMoves, 'after')
  return {
    path,
    added: countLines(file, hunks, 'after'),
    removed: countLines(file, hunks, 'before'),
    moved: countLines(file, unchangedMoves, 'after'),
    ...(movedAndChanged > 0 && { movedAndChanged }),
  }
}

/** Returns the counts and the diff of each file that has hunks or remarks, in the order of `changedFiles`. */
export function buildFileDiffs(changedFiles: readonly ChangedFile[], budget: DiffBudget): FileChangeMeta[] {
  const entries = changedFiles
    .filter(({ hunks, remarks }) => hunks.length + remarks.length > 0)
    .map((file) => ({ file, meta: { ...countChanges(file), diff: '' } }))

  // Small changes are written first, so that their unused bytes pass to the large ones.
  const getChangedLineCount = ({ added, removed }: FileChangeMeta): number => added + removed
  const entriesBySize = entries.toSorted(
    (left, right) => getChangedLineCount(left.meta) - getChangedLineCount(right.meta),
  )
  let remainingBytes = budget.bytes
  for (const [index, { file, meta }] of entriesBySize.entries()) {
    const bytes = remainingBytes / (entries.length - index)
    const writer = new DiffWriter(file, changedFiles, { bytes, lineLength: budget.lineLength })
    writer.writeFile()
    meta.diff = writer.rows.join('\n')
    remainingBytes -= bytes - writer.remainingBytes
  }
  return entries.map(({ meta }) => meta)
}
