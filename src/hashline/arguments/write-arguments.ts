import { parseEncoding } from '../text/codec.ts'
import { ARGUMENT_TYPES, ArgumentParser } from './argument-parser.ts'
import type { Arguments } from './parse-arguments.ts'

/** The arguments that this plugin adds to dsh's `write`. */
export interface WriteOptions {
  readonly isLiteral: boolean
  /** If undefined, an existing file retains its encoding and a new file is encoded as UTF-8. */
  readonly encoding: string | undefined
}

const WRITE_ARGUMENTS = new ArgumentParser({ literal: ARGUMENT_TYPES.boolean, encoding: ARGUMENT_TYPES.text })

/** Parses the added arguments of `write`. Throws a `ToolError` for an invalid argument. */
export function parseWriteOptions(args: Arguments): WriteOptions {
  const { literal, encoding } = WRITE_ARGUMENTS.parse(args)
  return { isLiteral: literal === true, encoding: encoding && parseEncoding(encoding) }
}
