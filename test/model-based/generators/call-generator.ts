// Generates the tool calls of one session from its reference model. It never reads the files.

import { getItem, getValue } from '../../support/lookup.ts'
import {
  type AnchorRange,
  type Call,
  createReadCall,
  type EditCall,
  type GrepCall,
  type OldStringArguments,
  type RawItem,
  type ReadCall,
  type WriteCall,
} from '../calls.ts'
import type { ExpectedLine } from '../oracle/expected-file.ts'
import type { ReferenceModel } from '../oracle/reference-model.ts'
import type { ParsedSpan } from '../oracle/result-parser.ts'
import { type FileGenerator, PATHS, PRIMARY_PATH } from './file-generator.ts'
import type { SeededRandom } from './seeded-random.ts'

const CALL_WEIGHTS = { read: 5, grep: 2, edit: 16, oldString: 3, write: 2, undo: 4 }

const ITEM_WEIGHTS = {
  replaceRange: 5,
  deleteRange: 3,
  deleteOutlineEntry: 1,
  insert: 3,
  replaceInLine: 3,
  replaceAll: 3,
  appendOrPrepend: 1,
  move: 4,
  copy: 3,
  changeIndent: 3,
}

export interface GeneratorOptions {
  /** Adds calls that are built to change lines inside a moved or reindented range. */
  readonly composesItems: boolean
}

/** Returns the text of `line` if it was shown. */
function getShownText(line: ExpectedLine | undefined): string | undefined {
  return line?.isShown ? line.text : undefined
}

function hasAnchor(line: ExpectedLine): line is ExpectedLine & { anchor: string } {
  return line.anchor !== undefined
}

export class CallGenerator {
  /** The location near which calls and external changes are generated, so that they often conflict. */
  focus = { path: PRIMARY_PATH, index: 3 }
  /** The outline entries of the latest result that had any. */
  outlineEntries: readonly ParsedSpan[] = []
  readonly #model: ReferenceModel
  readonly #random: SeededRandom
  readonly #fileGenerator: FileGenerator
  readonly #itemWeights: Record<keyof typeof ITEM_WEIGHTS | 'composition', number>

  constructor(
    model: ReferenceModel,
    random: SeededRandom,
    fileGenerator: FileGenerator,
    { composesItems }: GeneratorOptions,
  ) {
    this.#itemWeights = { ...ITEM_WEIGHTS, composition: composesItems ? 5 : 0 }
    this.#model = model
    this.#random = random
    this.#fileGenerator = fileGenerator
  }

  /** Returns a call of any tool. It is a read if too few lines were shown for the selected change. */
  generateCall(): Call {
    const random = this.#random
    if (random.isOneIn(5))
      this.focus = { path: random.pick([PRIMARY_PATH, ...PATHS]), index: random.nextInt(60) }
    const { path } = this.focus
    switch (random.pickWeighted(CALL_WEIGHTS)) {
      case 'read':
        return this.generateRead(path)
      case 'grep':
        return this.#generateGrep()
      case 'edit':
        return this.#generateItemEdit(path) ?? this.generateRead(path)
      case 'oldString':
        return this.generateOldStringEdit(path) ?? this.generateRead(path)
      case 'write':
        return this.#generateWrite(path) ?? this.generateRead(path)
      case 'undo':
        return { name: 'undo_last_edit', args: random.isOneIn(2) ? { file_path: path } : {} }
    }
  }

  generateRead(path: string): ReadCall {
    const random = this.#random
    const lineCount = this.#model.files.get(path)?.lines.length ?? 10
    const argumentsByKind = {
      wholeFile: {},
      window: {
        offset: 1 + random.nextInt(lineCount),
        limit: 1 + random.nextInt(14),
        numbers: random.isOneIn(2),
      },
      tail: { offset: -1 - random.nextInt(6) },
      outline: { outline: true },
      symbol: { symbol: random.pick(['first_b', String(1 + random.nextInt(lineCount))]) },
    }
    const syntaxWeight = path.endsWith('.py') ? 3 : 0
    const kind = random.pickWeighted({
      wholeFile: 6,
      window: 4,
      tail: 1,
      outline: syntaxWeight,
      symbol: syntaxWeight,
    })
    return createReadCall({ file_path: path, ...argumentsByKind[kind] })
  }

  /** Returns an edit in or next to a range, and a second edit for the same step that moves or reindents the range. */
  generateComposedCalls(): EditCall[] {
    const sourcePath = this.focus.path
    const path = this.#random.pick([sourcePath, sourcePath, ...PATHS])
    const [innerItems, rangeItems] = this.#generateComposition(path, sourcePath)
    if (innerItems.length === 0) return []
    return [
      { name: 'edit', args: { file_path: sourcePath, edits: innerItems } },
      { name: 'edit', args: { file_path: path, edits: rangeItems }, followsEditOfRange: true },
    ]
  }

  /** Returns an edit that changes every anchored line and preserves its anchor, or a read if there is none. */
  generateIndentAll(path: string): Call {
    const anchors = this.#getAnchors(path)
    if (anchors.length === 0) return this.generateRead(path)
    const edits = [['indent', getItem(anchors, 0), getItem(anchors, anchors.length - 1), ' ']]
    return { name: 'edit', args: { file_path: path, edits } }
  }

  /** Returns an `old_string` edit, or undefined if no line of `path` was shown to copy from. */
  generateOldStringEdit(path: string): EditCall<OldStringArguments> | undefined {
    const random = this.#random
    if (random.isOneIn(4)) {
      const old_string = this.#fileGenerator.generateWord()
      const new_string = this.#fileGenerator.generateWord()
      return { name: 'edit', args: { file_path: path, old_string, new_string, replace_all: true } }
    }
    const shownLines = this.#getLines(path).filter((line) => getShownText(line))
    // A line without a serial number probably has a duplicate.
    const duplicateLines = shownLines.filter(({ text = '' }) => !/\d/.test(text))
    const candidates = duplicateLines.length > 0 && random.isOneIn(3) ? duplicateLines : shownLines
    const sourceLine = this.#pickLineNearFocus(path, candidates)
    if (!sourceLine) return undefined
    const nextText = getShownText(sourceLine.nextLine)
    const old_string =
      nextText && random.isOneIn(3) ? `${sourceLine.text}\n${nextText}` : `${sourceLine.text}`
    const retainedText = random.isOneIn(3) ? `${sourceLine.text}\n` : ''
    const new_string = retainedText + (this.#fileGenerator.generateLineText(path) || 'x')
    return { name: 'edit', args: { file_path: path, old_string, new_string }, sourceLine }
  }

  #generateItemEdit(path: string): EditCall | undefined {
    const random = this.#random
    const edits = random.createList(1, random.isOneIn(4) ? 4 : 1, () => this.#generateItems(path)).flat()
    const usesAlsoIn = edits.some(([verb]) => verb === 'every' || verb === 'word') && random.isOneIn(2)
    const otherPaths = PATHS.filter((otherPath) => otherPath !== path).slice(random.nextInt(2))
    if (edits.length === 0) return undefined
    return { name: 'edit', args: { file_path: path, edits, ...(usesAlsoIn && { also_in: otherPaths }) } }
  }

  #generateWrite(path: string): WriteCall | undefined {
    const random = this.#random
    const texts = this.#getLines(path).flatMap((line) => getShownText(line) ?? [])
    if (texts.length < 8) return undefined
    const start = random.nextInt(texts.length)
    const deleteCount = random.nextInt(4)
    texts.splice(
      start,
      deleteCount,
      ...random.createList(1, 3, () => this.#fileGenerator.generateLineText(path)),
    )
    const content = texts.join('\n') + random.pick(['\n', '\n', ''])
    return { name: 'write', args: { file_path: path, content } }
  }

  #generateGrep(): GrepCall {
    const random = this.#random
    const words = [this.#fileGenerator.generateWord(), this.#fileGenerator.generateWord()]
    const pattern = random.pick([...words, 'verify', 'last_'])
    if (!random.isOneIn(2)) return { name: 'grep', args: { pattern } }
    if (random.isOneIn(3)) return { name: 'grep', args: { pattern, whole: true } }
    return { name: 'grep', args: { pattern, context: 1 + random.nextInt(3) } }
  }

  /** Returns related items, or none if the selected kind needs an anchor and there is none. */
  #generateItems(path: string): RawItem[] {
    const random = this.#random
    const kind = random.pickWeighted(this.#itemWeights)
    if (kind === 'replaceAll') {
      const verb = random.pick(['every', 'word'])
      const oldText = random.isOneIn(3) ? 'w1' : this.#fileGenerator.generateWord()
      return [[verb, oldText, this.#fileGenerator.generateWord()]]
    }
    if (kind === 'appendOrPrepend') return [[random.pick(['append', 'prepend']), this.#generateText(path)]]
    if (kind === 'move' || kind === 'copy') return this.#generateMoveOrCopyItems(kind, path)
    if (kind === 'composition') return this.#generateComposition(path).flat()

    const range = this.#pickAnchorRange(path)
    if (!range) return []
    const { from, to } = range
    const shownTexts = [from, to].flatMap(
      (anchor) => getShownText(getValue(this.#model.anchors, anchor).line) ?? [],
    )
    switch (kind) {
      case 'insert':
        return [[random.pick(['after', 'before']), from, this.#generateText(path)]]
      case 'replaceInLine':
        return [['in', from, /w\d+|\S+/.exec(shownTexts[0] ?? '')?.[0] ?? 'w', random.pick(['', 'x', 'y z'])]]
      case 'changeIndent':
        return [this.#generateIndentItem(range)]
      case 'replaceRange':
        return [[from, to, this.#generateText(path, shownTexts)]]
      case 'deleteRange':
        return [[from, to, '']]
      case 'deleteOutlineEntry': {
        const target = random.tryPick(this.outlineEntries.filter((entry) => entry.path === path)) ?? range
        return [[target.from, target.to, '']]
      }
    }
  }

  #generateIndentItem({ from, to }: AnchorRange): RawItem {
    return [this.#random.pick(['indent', 'dedent']), from, to, this.#random.pick([' ', '  ', '  '])]
  }

  /** Returns a `move` or `copy` into `path`, sometimes with items that modify the same lines. */
  #generateMoveOrCopyItems(verb: 'move' | 'copy', path: string): RawItem[] {
    const random = this.#random
    const range = this.#pickAnchorRange(random.isOneIn(2) ? path : random.pick(PATHS))
    const anchor = random.tryPick(this.#getAnchors(path))
    if (!range) return []
    const destination = this.#generateDestination(anchor)
    const substitution = random.isOneIn(2)
      ? ['word', 'w1', this.#fileGenerator.generateWord()]
      : ['in', range.from, 'w', 'x']
    const items: RawItem[] = [[verb, range.from, range.to, ...destination]]
    if (verb === 'move' && random.isOneIn(4)) items.unshift(substitution)
    if (random.isOneIn(4)) items.push(this.#generateIndentItem(range))
    return items
  }

  /** Returns nearby anchors of any file, or an outline entry. */
  #pickSourceRange(path: string): AnchorRange | undefined {
    const random = this.#random
    const entry = random.isOneIn(3) ? random.tryPick(this.outlineEntries) : undefined
    return entry ?? this.#pickAnchorRange(random.isOneIn(2) ? path : random.pick(PATHS))
  }

  #generateDestination(anchor: string | undefined): string[] {
    const random = this.#random
    return anchor && !random.isOneIn(3)
      ? [random.pick(['after', 'before']), anchor]
      : [random.pick(['append', 'prepend'])]
  }

  /**
   * Returns items on lines in or next to a range, and items that move or reindent that range into `path`.
   * With `sourcePath`, the range is in that file.
   */
  #generateComposition(path: string, sourcePath?: string): [innerItems: RawItem[], rangeItems: RawItem[]] {
    const random = this.#random
    const range = sourcePath === undefined ? this.#pickSourceRange(path) : this.#pickAnchorRange(sourcePath)
    if (!range) return [[], []]
    const { from, to } = range
    const rangePath = getValue(this.#model.anchors, from).path
    const anchors = this.#getAnchors(rangePath)
    const nearbyAnchors = anchors.slice(Math.max(0, anchors.indexOf(from)), anchors.indexOf(to) + 2)
    const innerItems = random.createList(0, 2, (): RawItem => {
      const anchor = random.tryPick(nearbyAnchors) ?? from
      const shownText = getShownText(getValue(this.#model.anchors, anchor).line) ?? ''
      const text = this.#generateText(rangePath, [shownText])
      return random.pick([
        [anchor, anchor, random.isOneIn(3) ? '' : text],
        [random.pick(['after', 'before']), anchor, text],
        ['in', anchor, /w\d+|\S+/.exec(shownText)?.[0] ?? 'w', random.pick(['x', 'y\nz'])],
      ])
    })
    const moveItem = ['move', from, to, ...this.#generateDestination(random.tryPick(this.#getAnchors(path)))]
    const indentItem = ['indent', from, to, ' ']
    const rangeItems = random.pick([
      [moveItem],
      [moveItem, indentItem],
      rangePath === path ? [indentItem] : [moveItem],
    ])
    return [innerItems, rangeItems]
  }

  /** Returns one to three lines of replacement text, some of which may repeat `existingTexts`. */
  #generateText(path: string, existingTexts: readonly string[] = []): string {
    const random = this.#random
    const texts = random.createList(1, 3, () =>
      existingTexts.length > 0 && random.isOneIn(3)
        ? random.pick(existingTexts)
        : this.#fileGenerator.generateLineText(path),
    )
    return texts.join('\n') + (texts.at(-1) === '' || random.isOneIn(2) ? '\n' : '')
  }

  /** Returns two nearby anchors. Occasionally they are reversed, or `from` is any anchor ever issued. */
  #pickAnchorRange(path: string): AnchorRange | undefined {
    const random = this.#random
    const anchoredLines = this.#getLines(path).filter(hasAnchor)
    const firstLine = this.#pickLineNearFocus(path, anchoredLines)
    if (!firstLine) return undefined
    const distance = random.nextInt(random.isOneIn(6) ? 12 : 4)
    const lastLine = anchoredLines[anchoredLines.indexOf(firstLine) + distance] ?? firstLine
    if (random.isOneIn(20))
      return { from: random.pick(this.#model.getIssuedAnchors(path)), to: lastLine.anchor }
    if (random.isOneIn(20)) return { from: lastLine.anchor, to: firstLine.anchor }
    return { from: firstLine.anchor, to: lastLine.anchor }
  }

  #pickLineNearFocus<Line extends ExpectedLine>(path: string, candidates: readonly Line[]): Line | undefined {
    const lines = this.#getLines(path)
    const minIndex = (this.focus.index % lines.length) + this.#random.nextInt(9) - 5
    return candidates.find((line) => lines.indexOf(line) >= minIndex) ?? candidates.at(-1)
  }

  #getLines(path: string): readonly ExpectedLine[] {
    return this.#model.files.get(path)?.lines ?? []
  }

  #getAnchors(path: string): string[] {
    return this.#getLines(path).flatMap(({ anchor }) => anchor ?? [])
  }
}
