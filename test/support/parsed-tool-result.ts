export interface ResultRow {
  readonly anchor: string
  readonly text: string
}

/** A line range in a result: its first and last line numbers, and their anchors. */
export interface ResultRange {
  readonly first: number
  readonly last: number
  readonly from: string
  readonly to: string
  readonly text: string
}

/** A tool result's text, parsed independently of the code under test. */
export class ParsedToolResult {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }

  get isError(): boolean {
    return this.text.startsWith('Error: ')
  }

  get code(): string | undefined {
    return /^Error: \[(E_\w+)\]/.exec(this.text)?.[1]
  }

  get rows(): ResultRow[] {
    return this.text.split('\n').flatMap((line) => {
      const [, anchor, text = ''] = /^(?:\d+ )?([A-Za-z0-9]{3})│(.*)$/s.exec(line) ?? []
      return anchor === undefined ? [] : { anchor, text }
    })
  }

  /** The ranges of new lines that an edit or undo reports. */
  get writtenRanges(): ResultRange[] {
    return this.#parseRanges(/^\+(\d+)(?:-(\d+))? (\w{3})(?:\.\.(\w{3}))?(?: (.*))?$/gm)
  }

  /** The ranges of an outline's entries. */
  get outlineEntries(): ResultRange[] {
    return this.#parseRanges(/^ *(\d+)-(\d+) (\w{3})\.\.(\w{3})(?: (.*))?$/gm)
  }

  /** Returns the first and last anchor of the first outline entry whose text contains `word`. */
  entry(word: string): [from: string, to: string] {
    const entry = this.outlineEntries.find(({ text }) => text.split(/[^\w$]/).includes(word))
    if (!entry) throw new Error(`No outline entry contains ${word} in:\n${this.text.slice(0, 2000)}`)
    return [entry.from, entry.to]
  }

  /** Returns an edit item that replaces the range of new lines at the 1-based position `occurrence`. */
  createRewriteItem(replacement: string, occurrence = 1): string[] {
    const range = this.writtenRanges[occurrence - 1]
    if (!range) throw new Error(`No range ${occurrence} of new lines in:\n${this.text.slice(0, 2000)}`)
    return [range.from, range.to, replacement]
  }

  #parseRanges(pattern: RegExp): ResultRange[] {
    return Array.from(
      this.text.matchAll(pattern),
      ([, firstNumber, lastNumber, from = '', to = from, text = '']) => ({
        first: Number(firstNumber),
        last: Number(lastNumber ?? firstNumber),
        from,
        to,
        text,
      }),
    )
  }

  get anchors(): string[] {
    return this.rows.map(({ anchor }) => anchor)
  }

  /** Returns the anchor of a row whose text equals `text`. `occurrence` is 1-based. */
  anchor(text: string, occurrence = 1): string {
    const row = this.rows.filter((row) => row.text === text)[occurrence - 1]
    if (!row)
      throw new Error(`No row ${occurrence} with ${JSON.stringify(text)} in:\n${this.text.slice(0, 2000)}`)
    return row.anchor
  }

  /** Returns an edit item that replaces the row that `text` and `occurrence` select. */
  createReplaceItem(text: string, replacement: string, occurrence = 1): string[] {
    return [this.anchor(text, occurrence), this.anchor(text, occurrence), replacement]
  }
}
