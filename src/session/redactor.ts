// Decides which lines a call may show. A line that the model does not already have must pass the guards and the
// masks of a `read` of its file.

import { getElement } from '../hashline/arrays.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import type { EditPlan } from '../hashline/edit/plan.ts'
import { accessErrors } from '../hashline/errors/error-messages.ts'
import type { QuotedLines, QuoteSource } from '../hashline/render/quote.ts'
import { type Redaction, type RedactionFinder, WITHHELD } from '../hashline/render/redaction.ts'
import { expandSpan, findMatchingSpans, listLineIndexes, mergeSpans, type Span } from '../hashline/span.ts'
import { isCurrentTextShown, isTextShown, isTruncated } from '../hashline/state/line-flags.ts'
import type { MaskResult } from '../host/masks.ts'
import type { SubCalls } from './sub-calls.ts'

/**
 * The number of context lines passed to the masks around the checked lines, because a secret such as a private
 * key spans lines.
 */
const MASK_CONTEXT_LINES = 200

/** A row of the current step is not considered delivered: a mask may still remove it from its result. */
function isLineDelivered({ lineTable }: QuoteSource, lineIndex: number): boolean {
  if (!lineTable) return false
  const stepFlags = lineTable.getFlags(lineIndex, 'duringStep')
  return (
    isTextShown(stepFlags) &&
    !isTruncated(stepFlags) &&
    isCurrentTextShown(lineTable.getFlags(lineIndex, 'afterStep'))
  )
}

function addMaskContext(source: QuoteSource, spans: readonly Span[]): QuotedLines {
  const contextSpans = spans.map((span) => expandSpan(span, MASK_CONTEXT_LINES))
  return { source, spans: mergeSpans(contextSpans, source.text.lineCount) }
}

/** Returns true if `redaction` shows no more of a line than `sourceRedaction` does. */
function isEquallyRedacted(redaction: Redaction | undefined, sourceRedaction: Redaction): boolean {
  if (!redaction) return false
  return (
    redaction.maskedText === undefined || redaction.maskedText.trim() === sourceRedaction.maskedText?.trim()
  )
}

/** Whether a `read` of the destination would hide `lineText` wherever the call has added it. False if it was not added. */
type TransferCheck = (lineText: string, sourceRedaction: Redaction) => boolean

export class Redactor {
  readonly #subCalls: SubCalls
  readonly #withheldFileKeys = new Set<string>()

  constructor(subCalls: SubCalls) {
    this.#subCalls = subCalls
  }

  /** Withholds every line of the file that the model does not already have, whatever the guards allow. */
  withholdFile(fileKey: string): void {
    this.#withheldFileKeys.add(fileKey)
  }

  /**
   * Checks the undelivered lines among `quotedLines` against the guards and the masks. It never asks the user.
   * @returns a finder for those lines, or undefined if the model has all of them.
   */
  async checkLines(quotedLines: readonly QuotedLines[]): Promise<RedactionFinder | undefined> {
    const findersBySource = new Map<QuoteSource, MaskResult>()
    for (const [source, sourceLines] of Map.groupBy(quotedLines, (lines) => lines.source)) {
      const spans = sourceLines.flatMap((lines) => lines.spans)
      const undeliveredSpans = mergeSpans(spans, source.text.lineCount).flatMap((span) =>
        findMatchingSpans(span, (lineIndex) => !isLineDelivered(source, lineIndex)),
      )
      if (undeliveredSpans.length > 0)
        findersBySource.set(source, await this.#probeRead(source, undeliveredSpans))
    }
    if (findersBySource.size === 0) return undefined
    return (source, lineIndex) =>
      isLineDelivered(source, lineIndex) ? undefined : findersBySource.get(source)?.(lineIndex)
  }

  /**
   * Throws E_ACCESS if `plan` moves or copies a line that the masks of its file hide to a file whose masks would show
   * it. Lines that the model already has are exempt.
   */
  async assertTransferKeepsMasks(
    { changes, transferredSpans }: EditPlan,
    shortenPath: (path: string) => string,
  ): Promise<void> {
    const findRedaction = await this.checkLines(
      transferredSpans.map((span) => ({ source: span.fileState, spans: [span] })),
    )
    if (!findRedaction || changes.length === 0) return
    let isStillHidden: TransferCheck | undefined
    for (const { fileState, ...span } of transferredSpans) {
      const exposedLineNumbers: number[] = []
      for (const lineIndex of listLineIndexes(span)) {
        const redaction = findRedaction(fileState, lineIndex)
        const lineText = redaction && fileState.text.getLineText(lineIndex).trim()
        if (!redaction || !lineText) continue
        isStillHidden ??= await this.#probeDestination(getElement(changes, 0))
        if (!isStillHidden(lineText, redaction)) exposedLineNumbers.push(lineIndex + 1)
      }
      if (exposedLineNumbers.length > 0)
        throw accessErrors.maskedTransfer(shortenPath(fileState.file.path), exposedLineNumbers)
    }
  }

  /** The masks receive the text after `change`, because they may recognize a secret only by the lines around it. */
  async #probeDestination({ after, hunks }: FileChange): Promise<TransferCheck> {
    const spans = hunks.map((hunk) => hunk.after)
    const findRedaction = await this.#subCalls.probeRead(addMaskContext(after, spans))
    // The call may have changed the indentation.
    const indexesByText = Map.groupBy(spans.flatMap(listLineIndexes), (lineIndex) =>
      after.text.getLineText(lineIndex).trim(),
    )
    return (lineText, sourceRedaction) =>
      indexesByText
        .get(lineText)
        ?.every((lineIndex) => isEquallyRedacted(findRedaction(lineIndex), sourceRedaction)) ?? false
  }

  async #probeRead(source: QuoteSource, spans: readonly Span[]): Promise<MaskResult> {
    if (this.#withheldFileKeys.has(source.file.key)) return () => WITHHELD
    return this.#subCalls.probeRead(addMaskContext(source, spans))
  }
}
