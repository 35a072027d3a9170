// Generates file contents and external changes. Duplicate lines are frequent, to make alignment ambiguous.
import { getItem } from '../../support/lookup.ts'
import { type FileLine, type FileSnapshot, lacksFinalNewline } from '../oracle/file-snapshot.ts'
import type { SeededRandom } from './seeded-random.ts'

/** The longest file, and the target of most calls. */
export const PRIMARY_PATH = 'a.txt'
export const PATHS = [PRIMARY_PATH, 'b.py', 'c.txt']

/** Makes a line long enough for an edit result to truncate its row. Anchors, and so seeds, depend on it. */
const LONG_LINE_SUFFIX = ' and so on, for long enough that a seam is clipped'
/** Makes a read result longer than 8,000 characters, the minimum that the host prunes. */
const PRUNING_PADDING = ` ${'.'.repeat(160)}`

const MUTATION_WEIGHTS = {
  insert: 3,
  remove: 3,
  replace: 2,
  changeText: 4,
  changeIndent: 2,
  duplicate: 2,
  move: 2,
  removeLastLines: 1,
  convertLineEndings: 1,
}

/** Terminates every line of `file`, except a non-blank last line if `omitsFinalNewline` is set. */
function terminateLines(
  file: FileSnapshot,
  { omitsFinalNewline }: { omitsFinalNewline: boolean },
): FileSnapshot {
  const lines = file.lines.map((line, index) => {
    const isUnterminated = omitsFinalNewline && index === file.lines.length - 1 && line.text !== ''
    return { ...line, ending: isUnterminated ? '' : line.ending || '\n' }
  })
  return { ...file, lines }
}

export class FileGenerator {
  readonly #random: SeededRandom
  /** Makes generated lines unique. */
  #nextSerialNumber = 0

  constructor(random: SeededRandom) {
    this.#random = random
  }

  /** Returns one of `w0` to `w13`. `w1` is a prefix of `w12`, which distinguishes `word` from `every`. */
  generateWord(): string {
    return `w${this.#random.nextInt(14)}`
  }

  /** Returns the text of a line in the language of `path`. */
  generateLineText(path: string): string {
    const random = this.#random
    if (path.endsWith('.py')) {
      if (random.isOneIn(5)) return `def f${this.#nextSerialNumber++}():`
      if (random.isOneIn(4)) return random.pick(['', '    pass', '    verify = True'])
      return `    v${this.#nextSerialNumber++} = ${this.generateWord()}`
    }
    if (random.isOneIn(4))
      return random.pick(['}', '}', '', '  on', '中 é', 'verify = True', `  ${this.generateWord()}`])
    const suffix = random.isOneIn(8) ? LONG_LINE_SUFFIX : ''
    return `${random.pick(['', '  ', '  ', '\t'])}v${this.#nextSerialNumber++} ${this.generateWord()}${suffix}`
  }

  /** Returns an initial file, with random line endings, BOM and final newline. */
  generateFile(path: string): FileSnapshot {
    const random = this.#random
    const endings = random.pick([['\n'], ['\n'], ['\r\n'], ['\n', '\n', '\r\n']])
    const texts = [`def first_${path[0]}():`, ...this.#generateBody(path), `    last_${path[0]}`]
    const lines = texts.map((text) => this.#createLine(text, endings))
    const bom = random.isOneIn(4) ? '\uFEFF' : ''
    return terminateLines({ path, bom, lines }, { omitsFinalNewline: random.isOneIn(3) })
  }

  /** Returns `file` after one random mutation, usually within one line of `focusIndex`. */
  generateExternalChange(file: FileSnapshot, focusIndex: number): FileSnapshot {
    const lines = this.#mutateLines(file, focusIndex)
    const togglesFinalNewline = this.#random.isOneIn(12)
    return terminateLines(
      { ...file, lines },
      { omitsFinalNewline: lacksFinalNewline(file) !== togglesFinalNewline },
    )
  }

  #generateBody(path: string): string[] {
    const random = this.#random
    const generateText = (): string => this.generateLineText(path)
    if (path !== PRIMARY_PATH) return random.createList(10, 30, generateText)
    if (!random.isOneIn(3)) return random.createList(30, 55, generateText)
    return random.createList(75, 80, () => generateText().replace(/(?<=v\d+ w\d+)$/, PRUNING_PADDING))
  }

  #mutateLines({ path, lines }: FileSnapshot, focusIndex: number): FileLine[] {
    const random = this.#random
    const ending = getItem(lines, 0).ending || '\n'
    const index = Math.max(0, Math.min(lines.length - 1, focusIndex + random.nextInt(3) - 1))
    const line = getItem(lines, index)
    const lineCount = Math.min(1 + random.nextInt(3), lines.length - 1)
    const block = lines.slice(index, index + lineCount)
    const generateLines = (): FileLine[] =>
      random.createList(1, 3, () => this.#createLine(this.generateLineText(path), [ending]))
    const insertAtRandomIndex = (target: readonly FileLine[], inserted: FileLine[]): FileLine[] =>
      target.toSpliced(random.nextInt(target.length + 1), 0, ...inserted)

    switch (random.pickWeighted(MUTATION_WEIGHTS)) {
      case 'insert':
        return lines.toSpliced(index + random.nextInt(2), 0, ...generateLines())
      case 'remove':
        return lines.toSpliced(index, lineCount)
      case 'replace':
        return lines.toSpliced(index, lineCount, ...generateLines())
      case 'changeText':
        return lines.with(index, { ...line, text: line.text.replace(/True|$/, ` ${this.generateWord()}`) })
      case 'changeIndent':
        return lines.with(index, { ...line, text: line.text && `  ${line.text}` })
      case 'duplicate':
        return insertAtRandomIndex(
          lines,
          block.map((originalLine) => ({ ...originalLine, id: {} })),
        )
      case 'move':
        return insertAtRandomIndex(lines.toSpliced(index, lineCount), block)
      case 'removeLastLines':
        return lines.toSpliced(-lineCount, lineCount)
      case 'convertLineEndings':
        return lines.map((originalLine) => ({ ...originalLine, ending: ending === '\n' ? '\r\n' : '\n' }))
    }
  }

  #createLine(text: string, endings: readonly string[]): FileLine {
    return { id: {}, text, ending: this.#random.pick(endings) }
  }
}
