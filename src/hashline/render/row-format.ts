// The text form of rows and anchor ranges. Each parser here is the inverse of a formatter here.
import { type Anchor, formatAnchor, NO_ANCHOR, parseAnchor, SEPARATOR } from '../anchors/anchor.ts'
import type { Span } from '../span.ts'

export interface ParsedRow {
  readonly anchor: Anchor
  readonly text: string
}

const ROW_PATTERN = /(?<![^\n])\uFEFF?[ \t]*(?:[-+] ?)?(?:\d+:? )?([A-Za-z0-9]{3})│([^\n]*)/g
const STRICT_ROW_PATTERN = /^[-+ ]?(?:\d+ )?(?!\d{3})[A-Za-z\d]{3}│/m
const PIPE_ROW_PATTERN = /^[-+ ]?(?:\d+ )?([A-Za-z\d]{3})\|(.*)$/gm
const SPAN_ANCHORS_PATTERN = /^(?: *\+?\d+-\d+ ([A-Za-z\d]{3})\.\.|\+\d+ )([A-Za-z\d]{3})(?= |$)/gm

/** Matches the output of `formatAnchorRange`, with the `+` that precedes it for new lines. */
export const ANCHOR_RANGE_PATTERN = /\+?\d+-\d+ \w{3}\.\.\w{3}(?: |$)/

/** Returns `abc│text`, preceded by `lineNumber` if it is defined. */
export function formatRow(anchor: Anchor, text: string, lineNumber?: number): string {
  return `${lineNumber === undefined ? '' : `${lineNumber} `}${formatAnchor(anchor)}${SEPARATOR}${text}`
}

/** Returns the name of `anchor`, or `???` for `NO_ANCHOR`. */
export function formatOptionalAnchor(anchor: Anchor): string {
  return anchor === NO_ANCHOR ? '???' : formatAnchor(anchor)
}

/** Returns `12-20 abc..def`: the line numbers and anchors of the first and last line of `span`. */
export function formatAnchorRange(span: Span, firstAnchor: Anchor, lastAnchor: Anchor): string {
  return `${span.start + 1}-${span.end} ${formatOptionalAnchor(firstAnchor)}..${formatOptionalAnchor(lastAnchor)}`
}

/** Removes the line number from a numbered row. Returns any other line unchanged. */
export function stripLineNumber(resultLine: string): string {
  return resultLine.replace(/^\d+ (?=\w{3}│)/, '')
}

function matchRows(text: string, pattern: RegExp): ParsedRow[] {
  return Array.from(text.matchAll(pattern), ([, name = '', rowText = '']) => ({
    anchor: parseAnchor(name) ?? NO_ANCHOR,
    text: rowText,
  }))
}

/** Returns the rows in `text`. A row may be preceded by indentation, a diff sign and a line number. */
export function parseRows(text: string): ParsedRow[] {
  return text.includes(SEPARATOR) ? matchRows(text, ROW_PATTERN) : []
}

/** Returns the rows in `text` whose separator was typed as an ASCII `|`. */
export function parsePipeRows(text: string): ParsedRow[] {
  return text.includes('|') ? matchRows(text, PIPE_ROW_PATTERN) : []
}

/** Stricter than `parseRows`: an indented row or an anchor of three digits does not match. */
export function containsRow(text: string): boolean {
  return STRICT_ROW_PATTERN.test(text)
}

/** Maps each anchor in `results` to the texts of its rows. An anchor that only delimits a span maps to `[]`. */
export function parseResultAnchors(results: readonly string[]): Map<Anchor, string[]> {
  const rowTextsByAnchor = new Map<Anchor, string[]>()
  const addAnchor = (anchor: Anchor): string[] => {
    const rowTexts = rowTextsByAnchor.get(anchor) ?? []
    rowTextsByAnchor.set(anchor, rowTexts)
    return rowTexts
  }
  for (const result of results) {
    for (const { anchor, text } of parseRows(result)) addAnchor(anchor).push(text)
    for (const [, firstName, lastName = ''] of result.matchAll(SPAN_ANCHORS_PATTERN)) {
      for (const name of [firstName ?? lastName, lastName]) addAnchor(parseAnchor(name) ?? NO_ANCHOR)
    }
  }
  return rowTextsByAnchor
}
