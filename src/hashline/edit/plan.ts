import { NO_ANCHOR } from '../anchors/anchor.ts'
import type { EditItem } from '../arguments/edit-item.ts'
import { isMoveItem, supportsAlsoIn } from '../arguments/item-definitions.ts'
import { argumentErrors } from '../errors/error-messages.ts'
import { catchToolError, withErrorPath } from '../errors/tool-error.ts'
import type { NoteSegment } from '../render/segments.ts'
import { createLineSpan, type Hunk } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { NO_FLAGS } from '../state/line-flags.ts'
import { applySplices, type FileChange } from './change.ts'
import type { EditContext } from './context.ts'
import type { FileSpan, ItemSplice } from './file-edits.ts'
import { applyIndentChanges } from './indentation.ts'
import { resolveItem } from './item-handlers.ts'
import { findSourceFile } from './locate-anchor.ts'
import { addMatchSplices } from './match-splices.ts'
import { composeSplices } from './moved-lines.ts'
import type { ItemErrors } from './overlaps.ts'
import { Resolver } from './resolver.ts'
import { addSeparators } from './separators.ts'
import { getLineCountAfter, type NewLine, removeUnchangedLines } from './splice.ts'

/** The outcome of an `edit` call, computed without writing anything. */
export interface EditPlan {
  /** One for each file whose bytes change. If the edited file changes, it is first. */
  readonly changes: readonly FileChange[]
  /** Lines that the result prints after the changes, such as match counts. */
  readonly summaryLines: readonly NoteSegment[]
  readonly notes: readonly NoteSegment[]
  /** The spans of other files that are moved or copied to the edited file. */
  readonly transferredSpans: readonly FileSpan[]
}

/** The single row of an empty file is not content, so the new lines of all splices replace it. */
function mergeSplicesOfEmptyFile({ text }: FileState, splices: ItemSplice[]): ItemSplice[] {
  const [firstSplice] = splices
  if (!text.isEmpty || !firstSplice) return splices
  return [{ ...firstSplice, ...createLineSpan(0), lines: splices.flatMap(({ lines }) => lines) }]
}

/** Returns one hunk for each splice of the items that changed anything. */
function getItemHunks({ hunks }: FileChange, splices: readonly ItemSplice[]): Hunk[] {
  const effectiveItems = new Set(hunks.map(({ itemIndex }) => itemIndex))
  const itemHunks: Hunk[] = []
  let lineDelta = 0
  for (const { start, end, lines, kind, itemIndex } of splices) {
    const after = { start: start + lineDelta, end: start + lineDelta + lines.length }
    if (effectiveItems.has(itemIndex)) itemHunks.push({ before: { start, end }, after, kind, itemIndex })
    lineDelta += lines.length - (end - start)
  }
  return itemHunks
}

/** Returns the indexes, after `splices` are applied, of the lines in which a `word` item changed a string. */
function findRenamedStringLines(splices: readonly ItemSplice[]): number[] {
  const lineIndexes: number[] = []
  let lineDelta = 0
  for (const { start, end, lines } of splices) {
    for (const [offset, line] of lines.entries())
      if (line.hasRenamedString) lineIndexes.push(start + lineDelta + offset)
    lineDelta += lines.length - (end - start)
  }
  return lineIndexes
}

/** Returns undefined if `splices` do not change the bytes of the file. */
function createChange(fileState: FileState, splices: ItemSplice[]): FileChange | undefined {
  const { text } = fileState
  let omitsFinalNewline = text.lacksFinalNewline && !text.isEmpty
  // A replacement is byte-exact, so a replacement that ends the file with a newline preserves that newline.
  const replacementIndex = splices.findLastIndex(
    ({ kind, end, lines }) =>
      (kind === 'replaceOne' || kind === 'replaceAll') &&
      end === text.lineCount &&
      lines.at(-1)?.ending !== '',
  )
  const replacement = splices[replacementIndex]
  if (omitsFinalNewline && replacement) {
    if (replacementIndex === splices.length - 1) omitsFinalNewline = false
    else {
      // The replacement produced an empty last line, and another splice now adds lines after it.
      const blankLine: NewLine = {
        content: Buffer.alloc(0),
        ending: undefined,
        anchor: NO_ANCHOR,
        flags: NO_FLAGS,
      }
      splices[replacementIndex] = { ...replacement, lines: [...replacement.lines, blankLine] }
    }
  }
  const change = applySplices(
    fileState,
    splices.flatMap((splice) => removeUnchangedLines(fileState, splice)),
    { omitsFinalNewline },
  )
  if (change.after.text.bytes.equals(text.bytes)) return undefined
  change.after.recordEdit(fileState, change.hunks)
  // `normalizeFinalNewline` can add a hunk or remove a line, and then `splices` do not describe the change.
  const matchesSplices =
    getLineCountAfter(text, splices) === change.after.text.lineCount &&
    change.hunks.every(({ kind }) => kind !== 'ending')
  if (matchesSplices) change.itemHunks = getItemHunks(change, splices)
  change.renamedStringLines = findRenamedStringLines(splices).filter(
    (index) => index < change.after.text.lineCount,
  )
  return change
}

/** Runs the handler of each item and returns the errors. */
function resolveItems(resolver: Resolver): ItemErrors {
  const errors: ItemErrors = new Map()
  let hasFailedMoveFromOtherFile = false
  const { moves = [], others = [] } = Object.groupBy(resolver.items.entries(), ([, item]) =>
    isMoveItem(item) ? 'moves' : 'others',
  )
  for (const [itemIndex, item] of [...moves, ...others]) {
    const error = catchToolError(() => resolveItem(resolver, item, itemIndex))
    if (!error) continue
    if (isMoveItem(item) && findSourceFile(resolver.context, item.from)) hasFailedMoveFromOtherFile = true
    // The text that a replace-all searches for may be in the lines of the failed move.
    const mayResultFromFailedMove =
      hasFailedMoveFromOtherFile && supportsAlsoIn(item) && error.code !== 'E_STALE_RANGE'
    if (!mayResultFromFailedMove) errors.set(itemIndex, error)
  }
  return errors
}

/** Throws the error of a call's only item, or an error that lists those of several items. */
function throwItemErrors(errors: ItemErrors, itemCount: number): void {
  const [firstError] = errors.values()
  if (!firstError) return
  if (itemCount === 1) throw firstError
  const itemErrors = [...errors].sort(([firstIndex], [secondIndex]) => firstIndex - secondIndex)
  throw argumentErrors.batchAborted(itemErrors, itemCount)
}

/**
 * Computes the changes that `items` make, without modifying any file or `FileState`.
 * If any item fails, throws a `ToolError` that covers all failed items.
 */
export function planEdit(context: EditContext, items: readonly EditItem[]): EditPlan {
  if (context.alsoIn.length > 0 && !items.some(supportsAlsoIn)) throw argumentErrors.alsoInWithoutReplaceAll()
  const resolver = new Resolver(context, items)
  const errors = resolveItems(resolver)
  addMatchSplices(resolver, errors)
  applyIndentChanges(resolver, errors)
  const splicesByFile = composeSplices(resolver, errors)
  throwItemErrors(errors, items.length)
  addSeparators(context.syntax, resolver.target, splicesByFile.get(resolver.target) ?? [])

  const changes = [...splicesByFile].flatMap(
    ([fileState, splices]) =>
      withErrorPath(fileState.file.path, () =>
        createChange(fileState, mergeSplicesOfEmptyFile(fileState, splices)),
      ) ?? [],
  )
  const emptiesTarget = changes.some(
    ({ before, after }) => before === context.fileState && after.text.isEmpty,
  )
  // dsh's built-in `edit` can empty a file, so a call with its arguments can too.
  if (emptiesTarget && items[0]?.kind !== 'oldString') throw argumentErrors.emptiesFile()
  return {
    changes,
    summaryLines: resolver.summaryLines,
    notes: [...resolver.verifier.notes.values()],
    transferredSpans: resolver.copies
      .map(({ source }) => source)
      .filter(({ fileState }) => fileState !== resolver.target),
  }
}
