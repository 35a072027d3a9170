// Parses the text of a tool result, and determines the file and line index of each row in it.

import { requireDefined } from '../../support/lookup.ts'
import type { AnchorRange, ReadArguments } from '../calls.ts'
import type { Span } from './file-snapshot.ts'

/** A line of the form `abc│text`. */
export interface ParsedRow extends Span {
  readonly kind: 'row'
  readonly path: string
  readonly anchor: string
  readonly text: string
}

/** A line that reports a span by its first and last line number and anchor. */
export interface ParsedSpan extends Span, AnchorRange {
  readonly kind: 'newText' | 'outlineEntry' | 'fold'
  readonly path: string
}

export type ParsedResultLine = ParsedRow | ParsedSpan

export interface ResultContext {
  /** The file of the rows that no heading precedes. */
  readonly defaultPath: string | undefined
  /** The paths that a heading may contain. */
  readonly paths: readonly string[]
  /** The line index of the first row, unless the result states it. */
  readonly startIndex: number
}

const ROW_PATTERN = /^(?:(\d+) )?(\w{3})│(.*)$/
const NEW_TEXT_PATTERN = /^\+(\d+)(?:-(\d+))? (\w{3})(?:\.\.(\w{3}))?(?: |$)/
const SPAN_PATTERNS = new Map<ParsedSpan['kind'], RegExp>([
  ['newText', NEW_TEXT_PATTERN],
  ['outlineEntry', /^ *(\d+)-(\d+) (\w{3})\.\.(\w{3})(?: |$)/],
  ['fold', /^\[Lines (\d+)-(\d+) \((\w{3}) to (\w{3})\)/],
])
const REMOVAL_PATTERN = /^-\d+ lines? at (\d+)/
const POSITION_PATTERN = /^(?:Now at line|\[Showing) (\d+)(?: in (\S+):)?/
const FILE_HEADING_PATTERN = /^(?:Edited|Reverted) (\S+) \(/

class ResultParser {
  readonly #lines: readonly string[]
  readonly #context: ResultContext
  readonly #isGrepResult: boolean
  readonly #isError: boolean
  #path: string | undefined
  /** The line index of the next row. Undefined if it must be inferred from the lines after that row. */
  #nextIndex: number | undefined

  constructor(text: string, context: ResultContext) {
    this.#lines = text.split('\n')
    this.#context = context
    this.#isGrepResult = text.startsWith('Found ')
    this.#isError = text.startsWith('Error')
    this.#path = context.defaultPath
    this.#nextIndex = context.startIndex
  }

  parseLines(): ParsedResultLine[] {
    const parsedLines: ParsedResultLine[] = []
    for (const [position, line] of this.#lines.entries()) {
      const parsedLine = this.#parseRow(line, position) ?? this.#parseSpan(line, position)
      if (parsedLine) parsedLines.push(parsedLine)
      else this.#parseHeading(line)
    }
    return parsedLines
  }

  #parseRow(line: string, position: number): ParsedRow | undefined {
    const [, lineNumber, anchor, text = ''] = ROW_PATTERN.exec(line) ?? []
    if (!anchor) return undefined
    const start = lineNumber ? Number(lineNumber) - 1 : (this.#nextIndex ?? this.#inferRowIndex(position))
    this.#nextIndex = start + 1
    return {
      kind: 'row',
      path: requireDefined(this.#path, `the path of "${line}"`),
      start,
      end: start + 1,
      anchor,
      text,
    }
  }

  /** Infers indexes backwards from the next numbered match of a search, or from the hunk directly below the row. */
  #inferRowIndex(position: number): number {
    if (this.#isGrepResult) {
      const rows = this.#lines
        .slice(position)
        .map((line) => ROW_PATTERN.exec(line))
        .filter((row) => row !== null)
      const distance = rows.findIndex(([, lineNumber]) => lineNumber)
      return Number(requireDefined(rows[distance]?.[1], 'a match after a context row')) - 1 - distance
    }
    const nextLine = this.#lines[position + 1] ?? ''
    const hunkMatch = NEW_TEXT_PATTERN.exec(nextLine) ?? REMOVAL_PATTERN.exec(nextLine)
    return Number(requireDefined(hunkMatch?.[1], 'a hunk after a context row')) - 2
  }

  #parseSpan(line: string, position: number): ParsedSpan | undefined {
    for (const [kind, pattern] of SPAN_PATTERNS) {
      const [, firstNumber, lastNumber = firstNumber, from, to] = pattern.exec(line) ?? []
      if (!from) continue
      const start = Number(firstNumber) - 1
      const end = Number(lastNumber)
      const isFollowedByOwnRows = this.#lines[position + 1]?.startsWith(`${from}│`)
      if (this.#isGrepResult) this.#nextIndex = undefined
      else this.#nextIndex = isFollowedByOwnRows ? start : end
      return {
        kind,
        path: requireDefined(this.#path, `the path of "${line}"`),
        start,
        end,
        from,
        to: to ?? from,
      }
    }
    return undefined
  }

  /** Updates the current path and line index from a line that is neither a row nor a span. */
  #parseHeading(line: string): void {
    const { defaultPath, paths } = this.#context
    const [, positionNumber, positionPath] = POSITION_PATTERN.exec(line) ?? []
    const [, removalNumber] = REMOVAL_PATTERN.exec(line) ?? []
    const headingPath =
      FILE_HEADING_PATTERN.exec(line)?.[1] ??
      paths.find((path) => path === line || line.startsWith(`${path}: `))
    if (positionNumber) {
      this.#path = positionPath ?? (this.#isError ? defaultPath : this.#path)
      this.#nextIndex = Number(positionNumber) - 1
    } else if (removalNumber) {
      this.#nextIndex = Number(removalNumber) - 1
    } else if (headingPath) {
      this.#path = headingPath
      this.#nextIndex = undefined
    } else if (line === '' || line === '--') {
      this.#nextIndex = undefined
    }
  }
}

/** Returns the rows and spans in the result `text`, in order. Throws if one cannot be located. */
export function parseResult(text: string, context: ResultContext): ParsedResultLine[] {
  return new ResultParser(text, context).parseLines()
}

/** Returns the path that the first sentence of a refusal names, if any. */
export function parseRefusedPath(refusalText: string): string | undefined {
  return /Nothing was written to (\S+)\. /.exec(refusalText)?.[1]
}

/** Returns the arguments of each windowed `read` that a refusal advises. */
export function parseAdvisedWindows(refusalText: string, defaultPath: string | undefined): ReadArguments[] {
  const matches = refusalText.matchAll(/read offset=(\d+) limit=(\d+)(?: in ([\w.]+))?/g)
  return Array.from(matches, ([, offset, limit, path = defaultPath]) => ({
    file_path: requireDefined(path, 'the path of an advised read'),
    offset: Number(offset),
    limit: Number(limit),
  }))
}
