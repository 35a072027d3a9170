// Generates files, and calls that change them.
import type { SeededRandom } from '../../model-based/generators/seeded-random.ts'
import type { ParsedToolResult, ResultRow } from '../../support/parsed-tool-result.ts'

/** A name that `every` and `word` replace. */
const SHARED_NAME = 'tax'
const LONG_LINE_PADDING = ' padding'.repeat(220)

export class CallFactory {
  readonly #random: SeededRandom
  #lineCount = 0

  constructor(random: SeededRandom) {
    this.#random = random
  }

  /** Most lines are unique. The others are blank, repeated, or resemble the syntax of a diff. */
  createLine(): string {
    const random = this.#random
    if (random.isOneIn(8)) return random.pick(['', '', '  }', '@@ -1 +1 @@', '\\ 3 lines moved to line 1'])
    return `  v${++this.#lineCount} === ${random.isOneIn(5) ? SHARED_NAME : 'fee'}`
  }

  createContent(lines = this.#random.createList(12, 45, () => this.createLine())): string {
    const ending = this.#random.isOneIn(5) ? '\r\n' : '\n'
    return lines.join(ending) + (this.#random.isOneIn(4) ? '' : ending)
  }

  /** Its diff exceeds the size limit of a card. */
  createLargeContent(): string {
    const createLongLine = () => `long${++this.#lineCount}${LONG_LINE_PADDING} ${SHARED_NAME}`
    return this.createContent(Array.from({ length: 340 }, createLongLine))
  }

  /** Returns `content` with some lines replaced, removed, added or exchanged, and possibly in another format. */
  mutateContent(content: string): string {
    const random = this.#random
    const lines = content.replace(/\r?\n$/, '').split(/\r?\n/)
    for (let count = random.nextInt(4); count > 0; count--) {
      const removedLines = lines.splice(random.nextInt(lines.length), random.nextInt(5))
      const addedLines = random.isOneIn(3) ? removedLines : random.createList(0, 3, () => this.createLine())
      lines.splice(random.nextInt(lines.length), 0, ...addedLines)
    }
    return this.createContent(lines)
  }

  #pickRange(rows: readonly ResultRow[], maxLength: number): ResultRow[] {
    const start = this.#random.nextInt(rows.length)
    return rows.slice(start, start + 1 + this.#random.nextInt(maxLength))
  }

  /** Returns an item that changes some of `rows` without moving them. */
  #createItem(rows: readonly ResultRow[]): string[] {
    const random = this.#random
    const range = this.#pickRange(rows, 4)
    const [from, to] = getEndpoints(range)
    const text = `${random.createList(1, 3, () => this.createLine()).join('\n')}\n`
    return random.pick([
      [from, to, text],
      [from, to, ''],
      [random.pick(['after', 'before']), from, text],
      [random.pick(['append', 'prepend']), text],
      ['in', from, '===', '!=='],
      ['in', from, '===', '\n  ==='],
      [random.pick(['every', 'word']), SHARED_NAME, 'vat'],
      [random.pick(['indent', 'dedent']), from, to, '  '],
    ])
  }

  /** Returns the items of an edit of `target`. A move or a copy may take its lines from `other`. */
  createItems(target: ParsedToolResult, other: ParsedToolResult): string[][] {
    const random = this.#random
    if (random.isOneIn(4)) return random.createList(1, 3, () => this.#createItem(target.rows))
    const range = this.#pickRange(random.pick([target, other]).rows, 20)
    const destination = random.isOneIn(3) ? ['append'] : ['after', random.pick(target.anchors)]
    const move = [random.isOneIn(6) ? 'copy' : 'move', ...getEndpoints(range), ...destination]
    return [move, ...random.createList(0, 2, () => this.#createItem(range))]
  }
}

const getEndpoints = (rows: readonly ResultRow[]): [string, string] => [
  rows[0]?.anchor ?? '',
  rows.at(-1)?.anchor ?? '',
]
