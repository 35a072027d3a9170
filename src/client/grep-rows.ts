// Parses the text of a search result. The card is drawn from it, so it has exactly the lines that the model got.

export interface GrepLine {
  readonly kind: 'match' | 'context'
  readonly text: string
  /** The text numbers only the matches. Undefined for a context line that no number determines. */
  number: number | undefined
}

interface RangeRow {
  readonly kind: 'entry' | 'withheld'
  readonly first: number
  readonly last: number
  /** The name of an entry's definition, or an empty string. */
  readonly label: string
}

export type GrepRow = GrepLine | RangeRow | { readonly kind: 'gap' }

export interface GrepResult {
  readonly files: readonly { readonly path: string; readonly rows: readonly GrepRow[] }[]
  /** The lines after the heading that belong to no file's rows. */
  readonly remarks: readonly string[]
  /** Whether dsh's card, which lists only the matching lines, would show other lines than these. */
  readonly differsFromMatches: boolean
}

const ANCHORED_ROW_PATTERN = /^(?:(\d+) )?[A-Za-z\d]{3}│(.*)$/s
const UNANCHORED_ROW_PATTERN = /^(Line )?(\d+): (.*)$/s
const ENTRY_PATTERN = /^(\d+)-(\d+) \S{3}\.\.\S{3}(?: (.*))?$/s
const WITHHELD_PATTERN = /^\[Lines? (\d+)(?:-(\d+))? (?:is|are) withheld/
const COUNTS_HEADING_PATTERN = /^Found \d+ matching lines in /

function parseLine(line: string): GrepLine | undefined {
  const [, matchNumber, anchoredText] = ANCHORED_ROW_PATTERN.exec(line) ?? []
  if (anchoredText !== undefined) {
    return matchNumber
      ? { kind: 'match', text: anchoredText, number: Number(matchNumber) }
      : { kind: 'context', text: anchoredText, number: undefined }
  }
  const [, matchPrefix, number, text] = UNANCHORED_ROW_PATTERN.exec(line) ?? []
  if (text === undefined) return undefined
  return { kind: matchPrefix ? 'match' : 'context', text, number: Number(number) }
}

function parseRow(line: string): GrepRow | undefined {
  if (line === '--') return { kind: 'gap' }
  const entry = ENTRY_PATTERN.exec(line)
  const [, first, last = first, label = ''] = entry ?? WITHHELD_PATTERN.exec(line) ?? []
  if (first === undefined) return parseLine(line)
  return { kind: entry ? 'entry' : 'withheld', first: Number(first), last: Number(last), label }
}

/** Numbers the context lines from the nearest numbered row above or, after an entry or a gap, below. */
function numberContextLines(rows: readonly GrepRow[]): void {
  let nextNumber: number | undefined
  for (const row of rows) {
    if ('text' in row) row.number ??= nextNumber
    if ('text' in row) nextNumber = row.number && row.number + 1
    else nextNumber = row.kind === 'withheld' ? row.last + 1 : undefined
  }
  let previousNumber: number | undefined
  for (const row of rows.toReversed()) {
    if ('text' in row) {
      row.number ??= previousNumber
      previousNumber = row.number && row.number - 1
    } else if (row.kind === 'withheld') previousNumber = row.first - 1
    else if (row.kind === 'gap') previousNumber = undefined
  }
}

/** Returns the files and remarks of `text`, in which a blank line precedes each file's path. */
export function parseGrepResult(text: string): GrepResult {
  const [, ...lines] = text.split('\n')
  if (COUNTS_HEADING_PATTERN.test(text)) return { files: [], remarks: lines, differsFromMatches: true }
  const files: { path: string; rows: GrepRow[] }[] = []
  const remarks: string[] = []
  for (const [index, line] of lines.entries()) {
    const row = parseRow(line)
    const isPath = lines[index - 1] === '' && parseRow(lines[index + 1] ?? '') !== undefined
    if (isPath) files.push({ path: line, rows: [] })
    else if (row) files.at(-1)?.rows.push(row)
    else if (line !== '') remarks.push(line)
  }
  for (const { rows } of files) numberContextLines(rows)
  const differsFromMatches = files.some(({ rows }) => rows.some(({ kind }) => kind === 'context'))
  return { files, remarks, differsFromMatches }
}
