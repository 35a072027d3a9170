// Converts result text for display, with line numbers instead of anchors. Cards use it only for a result that has
// no saved data: one from a released version, or one that another plugin rewrote.

const ROW_PATTERN = /^([-+ ]?)(?:(\d+) )?[A-Za-z0-9]{3}│(.*)$/s
/** An outline entry, or the range of the new lines of a change. */
const ENTRY_PATTERN = /^(\s*\+?\d+-\d+) [A-Za-z0-9]{3}\.\.[A-Za-z0-9]{3}( .*|)$/s
const NEW_LINE_PATTERN = /^(\+\d+) [A-Za-z0-9]{3}( \(.*|)$/s
/** The lines of a successful result that are prose with anchors. Any other line may be text of a file. */
const NOTE_PATTERN = /^(?:Note: |\[Lines )/
const HEADING_PATTERN = /^Now at line (\d+)(?: in (.*))?:$/

/** Every sentence of a result that contains an anchor, in the wording of any version, and its replacement. */
const PROSE_REPLACEMENTS: readonly [pattern: RegExp, replacement: string][] = [
  [/\bAnchor \w{3}\b/g, 'The anchor'],
  [/\b([Tt]he line) at \w{3}\b/g, '$1'],
  [/\b(The destination) \w{3}\b/g, '$1'],
  [/ ?\bIf you mean \w{3}, send that\./g, ''],
  [/\[E_REVERSED_ANCHORS\] \w{3} (?:lies|is) above \w{3};/g, 'The range was reversed;'],
  [/\b(the line next to it), \w{3}\./g, '$1.'],
  [/"(?:[^"\\]|\\.)*"( is not a bare anchor)/g, 'The reference$1'],
  [/(\[Lines \d+-\d+) \(\w{3} to \w{3}\)/g, '$1'],
  [/(\d+-\d+) \w{3}\.\.\w{3}\b/g, '$1'],
  [/\b(the row|anchor) \w{3}[│|]…?/g, '$1'],
  [/\w{3}│/g, ''],
]

export type ResultLine =
  | { readonly kind: 'prose'; readonly text: string }
  | { readonly kind: 'heading'; readonly line: number; readonly path?: string }
  | { readonly kind: 'code'; readonly label: string; readonly text: string }

/** Removes the anchors from `text`, which is a note or the explanation of a refusal. */
export function stripProseAnchors(text: string): string {
  return PROSE_REPLACEMENTS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    text,
  )
}

export interface ResultOptions {
  readonly isError?: boolean
  readonly firstLineNumber?: number
}

function stripOtherLine(line: string, { isError }: ResultOptions): string {
  return isError || NOTE_PATTERN.test(line) ? stripProseAnchors(line) : line
}

/** Classifies each line of `text`. Rows are numbered from the preceding heading, or from `firstLineNumber`. */
export function parseResultLines(text: string, options: ResultOptions = {}): ResultLine[] {
  let nextLineNumber = options.firstLineNumber
  return text.split('\n').map((line): ResultLine => {
    const heading = HEADING_PATTERN.exec(line)
    if (heading) {
      nextLineNumber = Number(heading[1])
      return { kind: 'heading', line: nextLineNumber, path: heading[2] }
    }
    const [, sign, lineNumber, rowText] = ROW_PATTERN.exec(line) ?? []
    if (rowText !== undefined) {
      if (lineNumber) nextLineNumber = Number(lineNumber)
      const label = sign || String(nextLineNumber === undefined ? '' : nextLineNumber++)
      return { kind: 'code', label, text: rowText }
    }
    nextLineNumber = undefined
    const [, range, entryText = ''] = ENTRY_PATTERN.exec(line) ?? NEW_LINE_PATTERN.exec(line) ?? []
    if (range) return { kind: 'code', label: range.trim().replace('-', '–'), text: entryText.slice(1) }
    return { kind: 'prose', text: stripOtherLine(line, options) }
  })
}

/** Returns the result `text` without anchors, for dsh's own card. Rows get the format of dsh's `grep`. */
export function stripAnchors(text: string, options: ResultOptions = {}): string {
  const stripLineAnchors = (line: string): string => {
    const [, , lineNumber, rowText] = ROW_PATTERN.exec(line) ?? []
    if (rowText !== undefined) return lineNumber ? `Line ${lineNumber}: ${rowText}` : rowText
    const [, range, entryText] = ENTRY_PATTERN.exec(line) ?? NEW_LINE_PATTERN.exec(line) ?? []
    return range ? range + entryText : stripOtherLine(line, options)
  }
  return text.split('\n').map(stripLineAnchors).join('\n')
}
