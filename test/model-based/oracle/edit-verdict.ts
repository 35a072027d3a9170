// Decides whether an edit must be refused, may be refused, or must succeed.

import { getValue } from '../../support/lookup.ts'
import type { AnchorRange } from '../calls.ts'
import type { ExpectedChange, Hunk } from './expected-change.ts'
import {
  type ExpectedFile,
  type ExpectedLine,
  type FileSpan,
  getLine,
  getRangeKey,
  hasStaleBoundary,
  hasStaleText,
} from './expected-file.ts'
import { getIndices } from './file-snapshot.ts'
import type { ReferenceModel } from './reference-model.ts'

function isCurrentAnchor(line: ExpectedLine, anchor: string): boolean {
  return line.anchor === anchor && !line.anchorMayBeStale
}

interface RangeOptions {
  /** Whether the item replaces or deletes the lines. */
  readonly discardsText: boolean
  /** The version of the file to check, if not the current one. */
  readonly base?: ExpectedFile
}

/** Returns the span of `file` that `baseSpan` became, unless `changes` crossed its edges or moved its ends. */
function followSpan(
  baseSpan: FileSpan,
  changes: readonly ExpectedChange[],
  file: ExpectedFile,
): FileSpan | undefined {
  let { start, end } = baseSpan
  const getLineDelta = (hunks: readonly Hunk[]): number =>
    hunks.reduce((sum, hunk) => sum + hunk.newLines.length - (hunk.end - hunk.start), 0)
  for (const { hunks } of changes) {
    const innerHunks = hunks.filter((hunk) => hunk.start < end && hunk.end > start)
    if (innerHunks.some((hunk) => hunk.start < start || hunk.end > end)) return undefined
    if (innerHunks.some((hunk) => hunk.isMoved && (hunk.start === start || hunk.end === end)))
      return undefined
    const offset = getLineDelta(hunks.filter((hunk) => hunk.end <= start))
    start += offset
    end += offset + getLineDelta(innerHunks)
    if (end <= start) return undefined
  }
  const linesOutside = file.lines.toSpliced(start, end - start)
  const hasEndOutside = [baseSpan.start, baseSpan.end - 1].some((index) =>
    linesOutside.includes(getLine(baseSpan.file, index)),
  )
  return hasEndOutside ? undefined : { file, start, end }
}

/** Returns whether an external change next to the span may have extended a definition past one of its ends. */
function mayHaveChangedExtent({ file, start, end }: FileSpan): boolean {
  if (!file.snapshot.path.endsWith('.py')) return false
  const blankCount = file.snapshot.lines.slice(end).findIndex(({ text }) => text.trim() !== '')
  const linesBelow = file.lines.slice(end, end + blankCount + 1)
  return (
    getLine(file, start).boundaryMayBeRefused ||
    linesBelow.some((line) => line.mayBeRefused || line.boundaryMayBeRefused)
  )
}

/** The edit must succeed if all three lists of reasons are empty and `mayBeRefused` is false. */
export class EditVerdict {
  /** Reasons to refuse the edit regardless of what was shown. */
  readonly invalidReasons: string[] = []
  /** Reasons to refuse it because its target lines are stale or were not shown. */
  readonly staleReasons: string[] = []
  /** Reasons to refuse a replace-all because it matches a line that was shown with other text. */
  readonly staleMatchReasons: string[] = []
  /** A refusal is allowed, although the edit is safe. */
  mayBeRefused = false
  /** The keys of the ranges and match sets that a refusal of this edit describes. */
  readonly acknowledgementKeys: string[] = []
  readonly #model: ReferenceModel

  constructor(model: ReferenceModel) {
    this.#model = model
  }

  get allowsRefusal(): boolean {
    const reasonCount = this.invalidReasons.length + this.staleReasons.length + this.staleMatchReasons.length
    return this.mayBeRefused || reasonCount > 0
  }

  /** Checks the lines between two anchors and returns their span, or undefined if an anchor's line is deleted. */
  checkRange({ from, to }: AnchorRange, { discardsText, base }: RangeOptions): FileSpan | undefined {
    const { anchors, acknowledgements, outlineEntryKeys } = this.#model
    const file = base ?? this.#model.getFile(getValue(anchors, from).path)
    const fromIndex = file.lines.indexOf(getValue(anchors, from).line)
    const toIndex = file.lines.indexOf(getValue(anchors, to).line)
    if (fromIndex < 0 || toIndex < 0) {
      this.staleReasons.push(`the line of anchor ${from} or ${to} was deleted`)
      return undefined
    }
    const span = { file, start: Math.min(fromIndex, toIndex), end: Math.max(fromIndex, toIndex) + 1 }
    const key = getRangeKey(file, span)
    const isAcknowledged = acknowledgements.has(key) || (from === to && !discardsText)
    this.acknowledgementKeys.push(key)

    for (const index of getIndices(span)) {
      const { isShown, previousLine } = getLine(file, index)
      if (hasStaleText(file, index) && (isShown || !isAcknowledged))
        this.staleReasons.push(`line ${index + 1} changed`)
      const wasShownBelowOtherLine = isShown && previousLine !== file.lines[index - 1]
      if (index > span.start && hasStaleBoundary(file, index) && (!isAcknowledged || wasShownBelowOtherLine))
        this.staleReasons.push(`lines were inserted or removed above line ${index + 1}`)
      if (isShown || !discardsText) continue
      if (!isAcknowledged) this.staleReasons.push(`line ${index + 1} was not shown`)
      if (!outlineEntryKeys.has(key)) this.mayBeRefused = true
    }
    if (!isCurrentAnchor(getLine(file, fromIndex), from) || !isCurrentAnchor(getLine(file, toIndex), to))
      this.mayBeRefused = true
    this.mayBeRefused ||= mayHaveChangedExtent(span)
    this.#checkOptionalRefusal(span, { ignoresStep: base !== undefined })
    return span
  }

  /**
   * Checks the range of a move, copy, indent or dedent, which follows the step's earlier edits inside it.
   * `shownSpan` is the range before those edits.
   */
  checkKeptRange(range: AnchorRange): { span: FileSpan; shownSpan: FileSpan } | undefined {
    const { path } = getValue(this.#model.anchors, range.from)
    const file = this.#model.getFile(path)
    const stepEdits = this.#model.getStepEdits(path)
    const currentVerdict = new EditVerdict(this.#model)
    const currentSpan = currentVerdict.checkRange(range, { discardsText: false })
    const baseVerdict = new EditVerdict(this.#model)
    const baseSpan = stepEdits && baseVerdict.checkRange(range, { discardsText: false, base: stepEdits.base })
    const followedSpan = baseSpan && followSpan(baseSpan, stepEdits.changes, file)
    const usesBase = followedSpan && currentVerdict.allowsRefusal && baseVerdict.staleReasons.length === 0

    const { staleReasons, mayBeRefused } = usesBase ? baseVerdict : currentVerdict
    this.staleReasons.push(...staleReasons)
    this.mayBeRefused ||= mayBeRefused
    this.acknowledgementKeys.push(...currentVerdict.acknowledgementKeys)
    if (usesBase) return { span: followedSpan, shownSpan: baseSpan }
    return currentSpan && { span: currentSpan, shownSpan: currentSpan }
  }

  /** Checks the lines that a replace-all of `oldText` matches in the file at `path`. */
  checkAllMatches(path: string, oldText: string, matchedIndices: readonly number[]): void {
    const file = this.#model.getFile(path)
    const key = `every ${oldText} in ${path}`
    this.acknowledgementKeys.push(key)
    for (const index of matchedIndices) {
      this.#checkOptionalRefusal({ file, start: index, end: index + 1 })
      const { isShown, isDisplaced } = getLine(file, index)
      if (isShown && !isDisplaced && hasStaleText(file, index) && !this.#model.acknowledgements.has(key))
        this.staleMatchReasons.push(`line ${index + 1} of ${path} was shown with other text`)
    }
  }

  /** Checks the lines of the only match of `oldString`, which was copied from `sourceLine` if that is known. */
  checkUniqueMatch(span: FileSpan, oldString: string, sourceLine: ExpectedLine | undefined): void {
    const { acknowledgements, externallyChangedPaths, changedInStep } = this.#model
    const { file } = span
    const { path } = file.snapshot
    const key = `once ${oldString} in ${path}`
    this.acknowledgementKeys.push(key)
    if (sourceLine && file.lines[span.start] !== sourceLine && !acknowledgements.has(key))
      this.staleReasons.push('old_string matches a duplicate of the line that it was copied from')
    if (getIndices(span).some((index) => getLine(file, index).isShown && hasStaleText(file, index)))
      this.staleReasons.push('a line that old_string matches has changed')
    this.#checkOptionalRefusal(span)
    this.mayBeRefused ||= externallyChangedPaths.has(path) || changedInStep.paths.has(path)
  }

  #checkOptionalRefusal({ file, start, end }: FileSpan, { ignoresStep = false } = {}): void {
    const { changedInStep } = this.#model
    for (const [offset, line] of file.lines.slice(start, end).entries()) {
      this.mayBeRefused ||= line.mayBeRefused || (!ignoresStep && changedInStep.lines.has(line))
      if (offset > 0)
        this.mayBeRefused ||=
          line.boundaryMayBeRefused || (!ignoresStep && changedInStep.boundaries.has(line))
    }
  }
}
