// Combines the resolved items of one edit call into one expected change per file.

import { getItem } from '../../support/lookup.ts'
import type { IndentItem } from '../calls.ts'
import { Composition, type Move, type Splice } from './composition.ts'
import type { EditVerdict } from './edit-verdict.ts'
import { type ExpectedChange, type NewLine, removeUnchangedLines } from './expected-change.ts'
import type { ExpectedFile, FileSpan } from './expected-file.ts'
import { getIndices, lacksFinalNewline, type Span } from './file-snapshot.ts'

/** Replaces a span of characters within one line. */
export interface Match extends Span {
  readonly newText: string
  /** A replace-all keeps the identity of the line; an `in` item does not. */
  readonly keepsIdentity: boolean
}

type ByLine<T> = Map<ExpectedFile, Map<number, T>>

export class ChangeBuilder {
  readonly #target: ExpectedFile
  readonly #verdict: EditVerdict
  readonly #splices: Splice[] = []
  readonly #matches: ByLine<Match[]> = new Map()
  /** The new line that each moved line becomes. */
  readonly #movedLines: ByLine<NewLine> = new Map()
  readonly #indents: { span: FileSpan; item: IndentItem }[] = []

  /** `target` is the file that `file_path` names. Conflicts between items are reported to `verdict`. */
  constructor(target: ExpectedFile, verdict: EditVerdict) {
    this.#target = target
    this.#verdict = verdict
  }

  addSplice(splice: Splice): void {
    this.#splices.push(splice)
  }

  /** Removes the lines of `move`, which another splice inserts. */
  addMoveSource(move: Move, spacing: Splice['spacing']): void {
    this.addSplice({ ...move, newLines: [], move, spacing })
    const linesByIndex = this.#movedLines.get(move.file) ?? new Map<number, NewLine>()
    for (const [offset, newLine] of move.newLines.entries()) linesByIndex.set(move.start + offset, newLine)
    this.#movedLines.set(move.file, linesByIndex)
  }

  getMovedIndices(file: ExpectedFile): number[] {
    return [...(this.#movedLines.get(file)?.keys() ?? [])].sort((left, right) => left - right)
  }

  addMatch(file: ExpectedFile, index: number, match: Match): void {
    const matchesByIndex = this.#matches.get(file) ?? new Map<number, Match[]>()
    matchesByIndex.set(index, [...(matchesByIndex.get(index) ?? []), match])
    this.#matches.set(file, matchesByIndex)
  }

  addIndent(span: FileSpan, item: IndentItem): void {
    const overlaps = this.#indents.some(
      ({ span: { file, start, end } }) => file === span.file && start < span.end && span.start < end,
    )
    if (overlaps) this.#verdict.invalidReasons.push('two indent changes overlap')
    this.#indents.push({ span, item })
  }

  /** Returns the change to each file. Call it once, after adding every item. */
  buildChanges(): ExpectedChange[] {
    for (const [file, matchesByIndex] of this.#matches) {
      for (const [index, matches] of matchesByIndex) this.#applyMatches(file, index, matches)
    }
    for (const { span, item } of this.#indents) {
      for (const index of getIndices(span)) this.#indentLine(span.file, index, item)
    }
    const composition = new Composition(this.#target, this.#splices)
    const changes = Array.from(composition.placeSplices(), ([file, splices]) =>
      this.#buildChange(file, splices),
    )
    this.#verdict.invalidReasons.push(...composition.invalidReasons)
    return changes
  }

  #applyMatches(file: ExpectedFile, index: number, matches: readonly Match[]): void {
    const { path, lines } = file.snapshot
    let { text, ending } = getItem(lines, index)
    let nextMatchStart = text.length
    for (const match of matches.toSorted((left, right) => right.start - left.start)) {
      if (match.end > nextMatchStart)
        this.#verdict.invalidReasons.push(`two matches overlap in line ${index + 1}`)
      text = text.slice(0, match.start) + match.newText + text.slice(match.end)
      nextMatchStart = match.start
    }
    const keepsIdentity = matches.every((match) => match.keepsIdentity)
    const movedLine = this.#movedLines.get(file)?.get(index)
    if (this.#findReplacement(file, index))
      this.#verdict.invalidReasons.push(`line ${index + 1} is replaced twice`)
    const texts = text.split('\n')
    if (movedLine && texts.length === 1) {
      movedLine.text = text
      if (!keepsIdentity) movedLine.keptIndex = undefined
      return
    }
    const newLines = texts.map((lineText, offset) => ({
      text: lineText,
      ending: offset === texts.length - 1 ? ending : undefined,
      sources: [{ path, index }],
      keptIndex: keepsIdentity ? index : undefined,
    }))
    this.addSplice({ file, start: index, end: index + 1, newLines, mayRepeatLines: true })
  }

  /** Returns the splice that replaces line `index`, or text in it. */
  #findReplacement(file: ExpectedFile, index: number): Splice | undefined {
    return this.#splices.find(
      (splice) => splice.file === file && !splice.move && splice.start <= index && index < splice.end,
    )
  }

  /** Indents a line at its destination, if the call moves it or copies it from another file; else in place. */
  #indentLine(file: ExpectedFile, index: number, item: IndentItem): void {
    const { path, lines } = file.snapshot
    const { text, ending } = getItem(lines, index)
    if (text.trim() === '') return
    const movedLine = this.#movedLines.get(file)?.get(index)
    const copiedLines = this.#splices
      .flatMap(({ side, move, newLines }) => (side && !move && file !== this.#target ? newLines : []))
      .filter(({ sources }) => sources?.[0]?.path === path && sources[0].index === index)
    for (const copiedLine of copiedLines) this.#applyIndent(copiedLine, text, item)
    if (copiedLines.length > 0 && !movedLine) return

    const replacement = this.#findReplacement(file, index)
    if (replacement?.isLiteral) return
    const changedLine = replacement?.newLines[0] ?? movedLine
    const newLine = changedLine ?? { text, ending, keptIndex: index, sources: [{ path, index }] }
    this.#applyIndent(newLine, text, item)
    if (changedLine) return
    if (file !== this.#target && !this.#movedLines.has(file))
      this.#verdict.invalidReasons.push(`${item.kind} changes a line that stays in ${path}`)
    this.addSplice({ file, start: index, end: index + 1, newLines: [newLine] })
  }

  #applyIndent(line: NewLine, originalText: string, { kind, prefix }: IndentItem): void {
    if (line.text.trim() === '') return
    if (kind === 'dedent' && !(originalText.startsWith(prefix) && line.text.startsWith(prefix)))
      this.#verdict.invalidReasons.push(`a line to dedent does not start with "${prefix}"`)
    line.text = kind === 'indent' ? prefix + line.text : line.text.slice(prefix.length)
  }

  #buildChange({ snapshot }: ExpectedFile, splices: readonly Splice[]): ExpectedChange {
    const hunks = splices.flatMap((splice) =>
      splice.mayRepeatLines ? removeUnchangedLines(snapshot, splice) : splice,
    )
    const lineDelta = hunks.reduce(
      (sum, { start, end, newLines }) => sum + newLines.length - (end - start),
      0,
    )
    // A result of one line may be an empty file, depending on its final newline.
    if (snapshot.lines.length + lineDelta <= 1) this.#verdict.mayBeRefused = true
    return { before: snapshot, hunks, lacksFinalNewline: lacksFinalNewline(snapshot) }
  }
}
