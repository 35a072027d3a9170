// The expected outcome of an edit call: an independent implementation of the items in docs/tools.md.

import { getItem } from '../../support/lookup.ts'
import {
  type Destination,
  type EditCall,
  type EditItem,
  type IndentItem,
  type InLineItem,
  type MoveOrCopyItem,
  type OldStringArguments,
  parseItem,
  type ReplaceAllItem,
  type Side,
} from '../calls.ts'
import { ChangeBuilder } from './change-builder.ts'
import type { Spacing } from './composition.ts'
import { EditVerdict } from './edit-verdict.ts'
import type { ExpectedChange, NewLine } from './expected-change.ts'
import { type ExpectedFile, type ExpectedLine, type FileSpan, getRangeKey } from './expected-file.ts'
import { getIndices, type Span } from './file-snapshot.ts'
import type { ReferenceModel } from './reference-model.ts'

function isSubstitution(item: EditItem): boolean {
  return 'oldText' in item
}

/** Splits replacement text into lines. One final newline only terminates the last line. */
function parseNewLines(replacement: string): NewLine[] {
  if (replacement === '') return []
  return replacement
    .replace(/\n$/, '')
    .split('\n')
    .map((text) => ({ text }))
}

function findOccurrences(text: string, searchText: string, { isWholeWord = false } = {}): Span[] {
  const escapedText = RegExp.escape(searchText)
  const pattern = isWholeWord
    ? new RegExp(`(?<![\\p{L}\\d_])${escapedText}(?![\\p{L}\\d_])`, 'gu')
    : new RegExp(escapedText, 'g')
  return Array.from(text.matchAll(pattern), ({ index }) => ({ start: index, end: index + searchText.length }))
}

/**
 * The oracle has no parser, so it cannot determine whether a range still consists of definitions, nor their usual
 * spacing. For each range that may consist of them, it accepts any of these gaps, or no separators.
 */
const USUAL_GAPS = [0, 1, 2, 3, undefined]

/** Yields every outcome that is accepted for `call`. The last one changes no separators. */
export function* generateExpectedEdits(
  model: ReferenceModel,
  call: EditCall,
  usualGaps: (number | undefined)[] = [],
): Generator<ExpectedEdit> {
  const expectedEdit = new ExpectedEdit(model, call, usualGaps)
  if (expectedEdit.entryRangeCount <= usualGaps.length) yield expectedEdit
  else for (const gap of USUAL_GAPS) yield* generateExpectedEdits(model, call, [...usualGaps, gap])
}

export class ExpectedEdit {
  /** The number of ranges that may consist of entries. */
  entryRangeCount = 0
  readonly verdict: EditVerdict
  /** The changes that the call must make if it succeeds. */
  readonly changes: readonly ExpectedChange[]
  readonly #model: ReferenceModel
  /** The file that `file_path` names. */
  readonly #target: ExpectedFile
  readonly #builder: ChangeBuilder
  readonly #items: readonly EditItem[]
  readonly #usualGaps: readonly (number | undefined)[]

  /**
   * Every file that the call involves must already be synchronized in `model`.
   * `usualGaps` has an element of `USUAL_GAPS` for each range that may consist of entries.
   */
  constructor(
    model: ReferenceModel,
    { args, sourceLine }: EditCall,
    usualGaps: readonly (number | undefined)[] = [],
  ) {
    this.#usualGaps = usualGaps
    this.#items = 'edits' in args ? args.edits.map(parseItem) : []
    this.#model = model
    this.#target = model.getFile(args.file_path)
    this.verdict = new EditVerdict(model)
    this.#builder = new ChangeBuilder(this.#target, this.verdict)
    if ('edits' in args) {
      const items = this.#items
      // Substitutions are applied last because they also apply to the lines that other items move.
      for (const item of [...items.filter((item) => !isSubstitution(item)), ...items.filter(isSubstitution)])
        this.#addItem(item, args.also_in ?? [])
    } else {
      if (!model.observedPaths.has(args.file_path)) this.verdict.mayBeRefused = true
      if (args.replace_all)
        this.#replaceAll({ kind: 'every', oldText: args.old_string, newText: args.new_string }, [])
      else this.#replaceUniqueMatch(args, sourceLine)
    }
    this.changes = this.#builder.buildChanges()
  }

  #addItem(item: EditItem, alsoInPaths: readonly string[]): void {
    switch (item.kind) {
      case 'range': {
        const span = this.verdict.checkRange(item, { discardsText: true })
        if (!span) break
        const spacing = item.text === '' ? this.#getSpacing(span) : undefined
        this.#builder.addSplice({
          ...span,
          newLines: parseNewLines(item.text),
          mayRepeatLines: true,
          isLiteral: true,
          spacing,
        })
        break
      }
      case 'insert': {
        const insertionPoint = this.#resolveDestination(item.destination)
        if (insertionPoint) this.#builder.addSplice({ ...insertionPoint, newLines: parseNewLines(item.text) })
        break
      }
      case 'in':
        this.#replaceInLine(item)
        break
      case 'every':
      case 'word':
        this.#replaceAll(item, alsoInPaths)
        break
      case 'move':
      case 'copy':
        this.#moveOrCopyLines(item)
        break
      case 'indent':
      case 'dedent':
        this.#changeIndent(item)
    }
  }

  #resolveAnchor(anchor: string): FileSpan | undefined {
    return this.verdict.checkRange({ from: anchor, to: anchor }, { discardsText: false })
  }

  /** Returns the empty span to insert at, or undefined if the line of the anchor is deleted. */
  #resolveDestination({ side, anchor }: Destination): (FileSpan & { side: Side }) | undefined {
    const file = this.#target
    const span =
      anchor === undefined ? { file, start: 0, end: file.lines.length } : this.#resolveAnchor(anchor)
    if (!span) return undefined
    const index = side === 'after' || side === 'append' ? span.end : span.start
    return { file: span.file, start: index, end: index, side }
  }

  /**
   * Returns the spacing of this variant, if `span` starts with an entry that a result has described, or if it is
   * moved or copied and may be a multi-line definition.
   */
  #getSpacing({ file, start, end }: FileSpan, { isMoved = false } = {}): Spacing | undefined {
    const mayBeDefinition =
      isMoved &&
      end - start > 1 &&
      file.snapshot.lines.slice(start, end).some(({ text }) => /^\s*(def|class) /.test(text))
    const startsWithEntry = getIndices({ start, end }).some((index) =>
      this.#model.acknowledgements.has(getRangeKey(file, { start, end: index + 1 })),
    )
    if (!file.snapshot.path.endsWith('.py') || !(startsWithEntry || mayBeDefinition)) return undefined
    const usualGap = this.#usualGaps[this.entryRangeCount++]
    return usualGap === undefined ? undefined : { usualGap }
  }

  #moveOrCopyLines(item: MoveOrCopyItem): void {
    const { span, shownSpan } = this.verdict.checkKeptRange(item) ?? {}
    if (!span || !shownSpan) return
    const { file, start, end } = span
    // An anchor of another file may be refused as a case variant of one in the target file.
    if (file !== this.#target && this.#hasCaseVariantInTarget(item.from)) this.verdict.mayBeRefused = true
    const insertionPoint = this.#resolveDestination(item.destination)
    if (!insertionPoint) return
    const movesWithinFile = item.kind === 'move' && file === this.#target
    const spacing = this.#getSpacing(shownSpan, { isMoved: true })
    const reindentsEntries = spacing && this.#items.some((otherItem) => 'prefix' in otherItem)
    if (movesWithinFile && [start, end].includes(insertionPoint.start) && !reindentsEntries) return

    const { path, lines } = file.snapshot
    const newLines = getIndices(span).map((index): NewLine => {
      const { text, ending } = getItem(lines, index)
      return { text, sources: [{ path, index }], ...(movesWithinFile && { keptIndex: index, ending }) }
    })
    const move = item.kind === 'move' ? { ...span, newLines } : undefined
    this.#builder.addSplice({ ...insertionPoint, newLines, move, spacing })
    if (move) this.#builder.addMoveSource(move, spacing)
  }

  #hasCaseVariantInTarget(anchor: string): boolean {
    const targetAnchors = this.#model.getIssuedAnchors(this.#target.snapshot.path)
    return targetAnchors.some((targetAnchor) => targetAnchor.toLowerCase() === anchor.toLowerCase())
  }

  #changeIndent(item: IndentItem): void {
    const range = this.verdict.checkKeptRange(item)
    if (range) this.#builder.addIndent(range.span, item)
  }

  #replaceInLine({ anchor, oldText, newText }: InLineItem): void {
    const span = this.#resolveAnchor(anchor)
    if (!span) return
    const { file, start: index } = span
    const { text } = getItem(file.snapshot.lines, index)
    const start = text.indexOf(oldText)
    if (start < 0 || start !== text.lastIndexOf(oldText))
      this.verdict.invalidReasons.push(`"${oldText}" does not occur exactly once in line ${index + 1}`)
    else
      this.#builder.addMatch(file, index, {
        start,
        end: start + oldText.length,
        newText,
        keepsIdentity: false,
      })
  }

  /** Replaces in the target file, in `alsoInPaths`, and in the lines that the call moves from other files. */
  #replaceAll({ kind, oldText, newText }: ReplaceAllItem, alsoInPaths: readonly string[]): void {
    let hasMatch = false
    for (const [path, file] of this.#model.files) {
      const searchesWholeFile = file === this.#target || alsoInPaths.includes(path)
      const searchedIndices = searchesWholeFile ? [...file.lines.keys()] : this.#builder.getMovedIndices(file)
      if (!searchesWholeFile && searchedIndices.length === 0) continue
      const matchedIndices: number[] = []
      for (const index of searchedIndices) {
        const { text } = getItem(file.snapshot.lines, index)
        const spans = findOccurrences(text, oldText, { isWholeWord: kind === 'word' })
        for (const span of spans)
          this.#builder.addMatch(file, index, { ...span, newText, keepsIdentity: true })
        if (spans.length > 0) matchedIndices.push(index)
      }
      this.verdict.checkAllMatches(path, oldText, matchedIndices)
      hasMatch ||= matchedIndices.length > 0
    }
    if (!hasMatch) this.verdict.invalidReasons.push(`"${oldText}" has no match`)
  }

  #replaceUniqueMatch(
    { old_string, new_string }: OldStringArguments,
    sourceLine: ExpectedLine | undefined,
  ): void {
    const { path, lines } = this.#target.snapshot
    const fileText = lines.map(({ text }) => text).join('\n')
    const [match, ...otherMatches] = findOccurrences(fileText, old_string)
    if (!match || otherMatches.length > 0) {
      this.verdict.invalidReasons.push('old_string does not occur exactly once')
      return
    }
    const getLineIndex = (offset: number): number => fileText.slice(0, offset).split('\n').length - 1
    const span = { file: this.#target, start: getLineIndex(match.start), end: getLineIndex(match.end) + 1 }
    this.verdict.checkUniqueMatch(span, old_string, sourceLine)

    const prefix = fileText.slice(0, match.start).split('\n').at(-1)
    const suffix = fileText.slice(match.end).split('\n')[0]
    const newTexts = `${prefix}${new_string}${suffix}`.split('\n')
    const sources = getIndices(span).map((index) => ({ path, index }))
    // The ending of the last matched line is outside the match, so it is preserved.
    const { ending } = getItem(lines, span.end - 1)
    const newLines = newTexts.map((text, index) => ({
      text,
      sources,
      ...(index === newTexts.length - 1 && ending && { ending }),
    }))
    this.#builder.addSplice({ ...span, newLines, mayRepeatLines: true })
  }
}
