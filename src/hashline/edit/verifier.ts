import { hashAcknowledgement } from '../anchors/anchor.ts'
import { type Note, toNumberedRange } from '../card-message.ts'
import { rangeErrors } from '../errors/error-messages.ts'
import { catchToolError, mergeErrors, ToolError } from '../errors/tool-error.ts'
import { getFileSupportStatus } from '../file-support.ts'
import { createCardNote, type NoteSegment } from '../render/segments.ts'
import { expandSpan, findMatchingSpans, mergeSpans, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import {
  type EffectiveFlags,
  type FlagTime,
  hasUnshownChange,
  ignorePredecessorChange,
  ignoreWhitespaceChange,
  isShownTextStale,
  wasAnchorShownInStep,
} from '../state/line-flags.ts'
import { mapSpanThroughEdits } from '../state/step-edits.ts'
import type { Syntax } from '../syntax.ts'
import type { EditContext } from './context.ts'
import { findDroppedLinesError, findExtentError } from './entry-check.ts'
import type { FileSpan } from './file-edits.ts'
import { type AnchorLocation, locateAnchor } from './locate-anchor.ts'
import { findPreviousMatches } from './previous-matches.ts'
import {
  addRangeContext,
  classifyRange,
  createRangeError,
  type LocatedRange,
  type RangeUse,
} from './range-check.ts'

const MAX_MATCHES_SHOWN = 3

/** Returns the flags of the line at `lineIndex`, as part of `span`. */
type FlagReader = (lineIndex: number, span: Span) => EffectiveFlags

export interface KeptRange {
  /** The range in the current text. */
  readonly span: Span
  /** The range in the version of the file that the model was shown. */
  readonly shownRange: FileSpan
}

/** Verifies that the lines which an item addresses are the lines that the model was shown. */
export class Verifier {
  /** Notes for the result about items that passed verification, by text. */
  readonly notes = new Map<string, NoteSegment>()
  readonly #context: EditContext
  /** A program receives each result immediately, so pending flags do not apply to its searches. */
  readonly #searchFlagTime: FlagTime

  constructor(context: EditContext) {
    this.#context = context
    this.#searchFlagTime = context.isCodeMode ? 'afterStep' : 'duringStep'
  }

  /**
   * Returns the span from the anchor `from` to the anchor `to`. Throws unless it is valid for `use`.
   * @param replacement The text that replaces the span in this file, if the item removes the span.
   */
  verifyRange(fileState: FileState, from: string, to: string, use: RangeUse, replacement?: string): Span {
    const fromLocation = locateAnchor(this.#context, fileState, from)
    const toLocation = to === from ? fromLocation : locateAnchor(this.#context, fileState, to)
    const anchorError = selectAnchorError(fromLocation, toLocation)
    const endpoints = [fromLocation.span, toLocation.span].filter((endpoint) => endpoint !== undefined)
    if (anchorError && endpoints.length === 0) throw anchorError

    const span = {
      start: Math.min(...endpoints.map(({ start }) => start)),
      end: Math.max(...endpoints.map(({ end }) => end)),
    }
    const flagTime = anchorError ? 'duringStep' : this.#getRangeFlagTime(fileState, endpoints)
    const readFlags = this.#createFlagReader(fileState, [span], flagTime)
    const range: LocatedRange = {
      fileState,
      span,
      endpoints,
      use,
      isSingleAnchor: from === to,
      getFlags: (lineIndex) => readFlags(lineIndex, span),
    }
    if (anchorError) throw addRangeContext(anchorError, range)

    const isReversed = fromLocation.span?.start !== span.start
    if (isReversed)
      this.addNote(`[E_REVERSED_ANCHORS] ${to} is above ${from}; the two were swapped.`, {
        kind: 'reversedRange',
        ...toNumberedRange(span),
      })
    const status = classifyRange(range)
    const { syntax } = this.#context
    const errors = [
      status === 'valid' ? undefined : createRangeError(range, status),
      findExtentError(syntax, range, flagTime),
      replacement === undefined ? undefined : findDroppedLinesError(syntax, range, replacement),
    ].filter((error) => error !== undefined)
    if (errors.length > 0) throw errors.reduce(mergeErrors)
    return span
  }

  /**
   * Verifies the range of a `move`, `copy`, `indent` or `dedent`. These items preserve the text, so the range
   * may also be
   * one that was valid before the step's earlier edits, if they changed it only between its edges.
   */
  verifyKeptRange(fileState: FileState, from: string, to: string, replacement?: string): KeptRange {
    try {
      const span = this.verifyRange(fileState, from, to, 'keep', replacement)
      return { span, shownRange: { ...span, fileState } }
    } catch (error) {
      const keptRange =
        error instanceof ToolError
          ? this.#findRangeThroughStepEdits(fileState, from, to, replacement)
          : undefined
      if (!keptRange) throw error
      return keptRange
    }
  }

  /** Verifies a replace-all. Its lines need not have been shown, but it throws once if shown lines are stale. */
  verifyMatches(fileState: FileState, oldText: string, matches: readonly Span[]): void {
    const readFlags = this.#createFlagReader(fileState, matches, this.#searchFlagTime)
    if (!fileState.status.wasShown) return
    const staleMatches = matches.filter(
      (match) =>
        findMatchingSpans(match, (lineIndex) => isShownTextStale(readFlags(lineIndex, match))).length > 0,
    )
    if (staleMatches.length === 0) return
    const matchedBytes = mergeSpans(matches, fileState.text.lineCount).map(({ start, end }) =>
      fileState.text.slice(start, end),
    )
    const acknowledgement = hashAcknowledgement(
      `${fileState.status.externalChangeCount} every ${oldText}`,
      Buffer.concat(matchedBytes),
    )
    if (fileState.lineTable.isAcknowledged(acknowledgement)) return
    throw rangeErrors
      .staleMatches(staleMatches.length, oldText)
      .withContext(fileState, staleMatches.slice(0, MAX_MATCHES_SHOWN), acknowledgement)
  }

  /** Throws unless `match`, the only match of an `old_string`, is the one that the model intended. */
  verifyUniqueMatch(fileState: FileState, oldText: string, match: Span): void {
    const readFlags = this.#createFlagReader(fileState, [match], this.#searchFlagTime)
    if (findMatchingSpans(match, (lineIndex) => hasUnshownChange(readFlags(lineIndex, match))).length > 0) {
      throw rangeErrors
        .changed(match, { isExternal: fileState.hasUnshownChanges('afterStep'), unshownLineCount: 0 })
        .withContext(fileState, [expandSpan(match, 2)])
    }
    const acknowledgement = hashAcknowledgement(
      `${fileState.status.externalChangeCount} once ${match.start}`,
      Buffer.from(oldText),
    )
    if (
      fileState.lineTable.isAcknowledged(acknowledgement) ||
      !fileState.hasUnshownChanges(this.#searchFlagTime)
    )
      return
    const previousMatches = findPreviousMatches(fileState, oldText, match)
    if (previousMatches.length === 0) return
    const spansToShow = [...previousMatches.slice(0, MAX_MATCHES_SHOWN), match].map((span) =>
      expandSpan(span, 1),
    )
    throw rangeErrors
      .duplicateMatchChanged(match, { isCertain: fileState.previousVersions !== undefined })
      .withContext(fileState, spansToShow, acknowledgement)
  }

  /** Adds a note to the result, unless it already has one with the same `text`. */
  addNote(text: string, note: Note): void {
    this.notes.set(text, createCardNote('advisory', text, note))
  }

  #findRangeThroughStepEdits(
    fileState: FileState,
    from: string,
    to: string,
    replacement: string | undefined,
  ): KeptRange | undefined {
    if (!fileState.stepEdits) return undefined
    const { base, hunkLists } = fileState.stepEdits
    const verifyBase = (): Span => this.verifyRange(base, from, to, 'keep', replacement)
    if (catchToolError(verifyBase)) return undefined
    const baseSpan = verifyBase()
    const span = mapSpanThroughEdits(baseSpan, hunkLists)
    if (!span) return undefined
    // A replacement that rewrites a line at another position also moves the anchor of that line.
    const hasEndOutside = [baseSpan.start, baseSpan.end - 1].some((baseIndex) => {
      const lineIndex = fileState.lineTable.findLineIndex(base.lineTable.getAnchor(baseIndex))
      return lineIndex !== undefined && (lineIndex < span.start || lineIndex >= span.end)
    })
    return hasEndOutside ? undefined : { span, shownRange: { ...baseSpan, fileState: base } }
  }

  /** A program that uses an anchor first shown in this step must be acting on this step's results. */
  #getRangeFlagTime(fileState: FileState, endpoints: readonly Span[]): FlagTime {
    const usesNewAnchor = endpoints.some(({ start }) =>
      wasAnchorShownInStep(fileState.lineTable.getLineState(start).flags),
    )
    return this.#context.isCodeMode && usesNewAnchor ? 'afterStep' : 'duringStep'
  }

  /** The reader ignores whitespace changes in `spans` if all of them are formatting only, and adds a note. */
  #createFlagReader(fileState: FileState, spans: readonly Span[], time: FlagTime): FlagReader {
    const shownTexts = collectTextBeforeWhitespaceChange(fileState, spans)
    const isFormattingOnly =
      shownTexts.size > 0 && isFormattingOnlyDifference(this.#context.syntax, fileState, shownTexts)
    if (isFormattingOnly)
      this.addNote('These lines were reformatted externally; check your formatting.', {
        kind: 'reformattedExternally',
      })
    return (lineIndex, span) => {
      let flags = fileState.lineTable.getFlags(lineIndex, time)
      if (lineIndex === span.start) flags = ignorePredecessorChange(flags)
      if (isFormattingOnly && shownTexts.has(lineIndex)) flags = ignoreWhitespaceChange(flags)
      return flags
    }
  }
}

/** If both anchors changed externally, the error names both, so that the retry replaces both. */
function selectAnchorError(
  { error: fromError }: AnchorLocation,
  { error: toError }: AnchorLocation,
): ToolError | undefined {
  if (fromError?.code === 'E_STALE_RANGE' && toError?.code === 'E_STALE_RANGE')
    return mergeErrors(fromError, toError)
  return fromError ?? toError
}

function collectTextBeforeWhitespaceChange(
  { lineTable }: FileState,
  spans: readonly Span[],
): Map<number, string> {
  const shownTexts = new Map<number, string>()
  if (lineTable.textBeforeWhitespaceChange.size === 0) return shownTexts
  for (const { start, end } of spans) {
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      const shownText = lineTable.textBeforeWhitespaceChange.get(lineIndex)
      if (shownText !== undefined) shownTexts.set(lineIndex, shownText)
    }
  }
  return shownTexts
}

/** Returns true if replacing lines of the file with `previousTexts`, by line index, would not change its meaning. */
export function isFormattingOnlyDifference(
  syntax: Syntax | undefined,
  fileState: FileState,
  previousTexts: ReadonlyMap<number, string>,
): boolean {
  const differingTexts = new Map(
    [...previousTexts].filter(([lineIndex, text]) => text !== fileState.text.getLineText(lineIndex)),
  )
  if (differingTexts.size === 0) return true
  return (
    syntax !== undefined &&
    getFileSupportStatus(syntax, fileState) === 'supported' &&
    syntax.isFormattingOnlyChange(fileState.source, differingTexts)
  )
}
