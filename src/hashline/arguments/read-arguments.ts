// The arguments of `read` and `read_skill`, except the path.
import * as z from 'zod/mini'
import { argumentErrors } from '../errors/error-messages.ts'
import { parseEncoding } from '../text/codec.ts'
import { ARGUMENT_TYPES, ArgumentParser, type ParsedArguments } from './argument-parser.ts'
import type { Arguments } from './parse-arguments.ts'

/** The lines that a read requests. */
export interface ReadWindow {
  /** The first line number. A negative value counts from the end of the file. */
  readonly offset?: number | undefined
  readonly limit?: number | undefined
}

export interface PlainReadRequest extends ReadWindow {
  /** Normalized by `parseEncoding`. */
  readonly encoding?: string | undefined
}

export interface ReadRequest extends PlainReadRequest {
  readonly numbers: boolean
  readonly outline: boolean
  readonly symbol: string | undefined
}

const PLAIN_READ_FIELDS = {
  offset: { ...ARGUMENT_TYPES.lineOffset, aliases: 'start_line from_line line_start' },
  limit: { ...ARGUMENT_TYPES.positiveInteger, aliases: 'max_lines num_lines' },
  end_line: { ...ARGUMENT_TYPES.positiveInteger, aliases: 'to_line line_end' },
  encoding: ARGUMENT_TYPES.text,
}

/** Converts a number, or a list of scalars, to one comma-separated string. */
function joinSymbols(value: unknown): unknown {
  const elements = [value].flat()
  const isJoinable =
    typeof value !== 'boolean' && elements.every((element) => element === null || typeof element !== 'object')
  return isJoinable ? elements.join(',') : value
}

export const PLAIN_READ_ARGUMENTS = new ArgumentParser(PLAIN_READ_FIELDS)

export const READ_ARGUMENTS = new ArgumentParser({
  ...PLAIN_READ_FIELDS,
  numbers: { ...ARGUMENT_TYPES.boolean, aliases: 'line_numbers' },
  outline: ARGUMENT_TYPES.boolean,
  symbol: {
    ...ARGUMENT_TYPES.text,
    schema: z.pipe(z.transform(joinSymbols), ARGUMENT_TYPES.text.schema),
    aliases: 'symbols',
  },
})

/** Converts `end_line` to a `limit`. */
function toPlainReadRequest(values: ParsedArguments<typeof PLAIN_READ_FIELDS>): PlainReadRequest {
  const { offset, limit, end_line: lastLineNumber } = values
  const encoding = values.encoding && parseEncoding(values.encoding)
  if (lastLineNumber === undefined) return { offset, limit, encoding }
  const firstLineNumber = offset ?? 1
  if (limit !== undefined || firstLineNumber < 0 || lastLineNumber < firstLineNumber) {
    throw argumentErrors.invalidArgument('end_line', 'left out; send offset and limit')
  }
  return { offset, limit: lastLineNumber - firstLineNumber + 1, encoding }
}

/** Parses the arguments of `read_skill`. Throws a `ToolError` for an invalid argument. */
export function parsePlainReadRequest(args: Arguments): PlainReadRequest {
  return toPlainReadRequest(PLAIN_READ_ARGUMENTS.parse(args))
}

/** Parses the arguments of `read`. Throws a `ToolError` for an invalid argument. */
export function parseReadRequest(args: Arguments): ReadRequest {
  const values = READ_ARGUMENTS.parse(args)
  const { numbers = false, outline = false } = values
  return { ...toPlainReadRequest(values), numbers, outline, symbol: values.symbol?.trim() }
}
