import type { EditItem } from '../arguments/edit-item.ts'
import { isMoveItem } from '../arguments/item-definitions.ts'
import { fileErrors } from '../errors/error-messages.ts'
import type { NoteSegment } from '../render/segments.ts'
import type { FileState } from '../state/file-state.ts'
import { MAX_BYTES, MAX_LINES } from '../text/text.ts'
import type { EditContext } from './context.ts'
import type { CopySplice, FileEdits, IndentChange, ItemSplice } from './file-edits.ts'
import { findSourceFile } from './locate-anchor.ts'
import { findMatches, type Match, type SearchOptions } from './search-replace.ts'
import { type ReplacementText, validateReplacementText } from './validate-text.ts'
import { Verifier } from './verifier.ts'

export const MAX_MATCHES = 250_000

/**
 * Collects the edits that the item handlers produce. Every span refers to a file as it was before the
 * call. Moves are resolved first, so that the other handlers can determine the destination file of their lines.
 */
export class Resolver {
  readonly context: EditContext
  /** The edited file, which `file_path` names. */
  readonly target: FileState
  readonly verifier: Verifier
  readonly items: readonly EditItem[]
  /** The first entry is that of `target`. */
  readonly editsByFile = new Map<FileState, FileEdits>()
  /** One line of the result for each replace-all, with its match count. */
  readonly summaryLines: NoteSegment[] = []
  /** The index in the call of the item that is being resolved. */
  itemIndex = 0
  readonly #moveSources: ReadonlySet<FileState>
  #addedLineCount = 0
  #addedBytes = 0
  #matchCount = 0

  constructor(context: EditContext, items: readonly EditItem[]) {
    this.context = context
    this.target = context.fileState
    this.verifier = new Verifier(context)
    this.items = items
    this.#moveSources = new Set(
      items
        .filter(isMoveItem)
        .map(({ from }) => this.getSourceFile(from))
        .filter((source) => context.mayChange?.(source) !== false),
    )
    this.getEdits(this.target)
  }

  /** The splices that insert moved or copied lines into `target`, for the items resolved so far. */
  get copies(): CopySplice[] {
    return this.getEdits(this.target).splices.filter(
      (splice): splice is CopySplice => splice.source !== undefined,
    )
  }

  /** The subset of `copies` that inserts moved lines. */
  get moves(): CopySplice[] {
    return this.copies.filter(({ kind }) => kind === 'moved')
  }

  /** The number of additional matches that the call may replace. */
  get remainingMatchCount(): number {
    return MAX_MATCHES - this.#matchCount
  }

  /** Returns the other file of the call that owns `anchorName`, or else `target`. */
  getSourceFile(anchorName: string): FileState {
    return findSourceFile(this.context, anchorName) ?? this.target
  }

  /** Returns true for `target`, and for a file that a `move` item removes lines from. */
  acceptsAnchoredItems(fileState: FileState): boolean {
    return fileState === this.target || this.#moveSources.has(fileState)
  }

  /** Like `getSourceFile`, but returns `target` in place of a file that accepts no anchored items. */
  getFileOfAnchor(anchorName: string): FileState {
    const source = this.getSourceFile(anchorName)
    return this.acceptsAnchoredItems(source) ? source : this.target
  }

  /** Adds a splice of `fileState` for the current item. */
  addSplice(fileState: FileState, splice: Omit<ItemSplice, 'itemIndex'>): void {
    this.getEdits(fileState).splices.push({ ...splice, itemIndex: this.itemIndex })
  }

  /** Adds an indentation change of `fileState` for the current item. */
  addIndentChange(fileState: FileState, indentChange: Omit<IndentChange, 'itemIndex'>): void {
    this.getEdits(fileState).indentChanges.push({ ...indentChange, itemIndex: this.itemIndex })
  }

  /** Searches `fileState` for the current item, without adding the matches. */
  findMatches(fileState: FileState, search: SearchOptions): Match[] {
    const edits = this.getEdits(fileState)
    edits.normalizedText ??= fileState.text.toNormalizedText()
    return findMatches(fileState.text, { ...search, itemIndex: this.itemIndex }, edits.normalizedText)
  }

  /** Adds `matches`, each of which is replaced by `newText`. Throws E_LARGE_FILE past `MAX_MATCHES`. */
  addMatches(fileState: FileState, matches: readonly Match[], newText: string): void {
    this.#matchCount += matches.length
    if (this.#matchCount > MAX_MATCHES) throw fileErrors.tooManyMatches()
    this.reserveText(newText, matches.length)
    const edits = this.getEdits(fileState)
    edits.matches = edits.matches.concat(matches)
  }

  /** Throws if the model probably sent `replacement` unintentionally, unless the call has `literal`. */
  validateText(replacement: ReplacementText): void {
    if (!this.context.isLiteral) validateReplacementText(replacement, this.context.anchorAllocator)
  }

  /** Counts content that the call will add, and throws E_LARGE_FILE before too much memory is allocated. */
  reserve({ lineCount = 0, byteCount = 0 }: { lineCount?: number; byteCount?: number }): void {
    this.#addedLineCount += lineCount
    this.#addedBytes += byteCount
    if (this.#addedLineCount > MAX_LINES || this.#addedBytes > MAX_BYTES) throw fileErrors.tooLarge()
  }

  /** Calls `reserve` for `copyCount` copies of `text`. */
  reserveText(text: string, copyCount = 1): void {
    // The size is checked first, so that an oversized text is never split.
    this.reserve({ byteCount: copyCount * text.length })
    this.reserve({ lineCount: copyCount * (text.split('\n', MAX_LINES + 2).length - 1) })
  }

  /** Returns the edits to `fileState` so far. */
  getEdits(fileState: FileState): FileEdits {
    const edits = this.editsByFile.get(fileState) ?? { splices: [], matches: [], indentChanges: [] }
    this.editsByFile.set(fileState, edits)
    return edits
  }
}
