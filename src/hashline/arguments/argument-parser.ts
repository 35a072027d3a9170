// Converts the arguments of a call to typed values: first aliases, then one zod schema.
import * as z from 'zod/mini'
import { argumentErrors } from '../errors/error-messages.ts'
import { type Arguments, createAliasMap, isAbsent, parseIfJson, resolveAliases } from './parse-arguments.ts'

export interface ArgumentField<Value = unknown> {
  readonly schema: z.ZodMiniType<Value>
  /** Completes the error message "<name> must be …". */
  readonly expected: string
  /** Other names of the argument, separated by spaces. */
  readonly aliases?: string
  /** An empty string or zero is a value, and not a placeholder for an absent argument. */
  readonly allowsEmpty?: boolean
}

type Fields = Readonly<Record<string, ArgumentField>>

/** The values of `fields`. Each value is optional. */
export type ParsedArguments<Of extends Fields> = {
  readonly [Name in keyof Of]?: z.output<Of[Name]['schema']> | undefined
}

const INTEGER = z.pipe(
  z.union([z.number(), z.pipe(z.string().check(z.regex(/^-?\d+$/)), z.transform(Number))]),
  z.int(),
)

function toPathList(value: unknown): unknown {
  const parsed = parseIfJson(value)
  return typeof parsed === 'string' ? [parsed] : parsed
}

/** The types of arguments. Each type accepts the alternative representations of its values that models send. */
export const ARGUMENT_TYPES = {
  string: { schema: z.string(), expected: 'a string' },
  /** A string of whitespace is treated as absent. */
  text: {
    schema: z.pipe(
      z.string(),
      z.transform((text) => (text.trim() ? text : undefined)),
    ),
    expected: 'a string',
  },
  boolean: { schema: z.union([z.boolean(), z.stringbool()]), expected: 'true or false' },
  positiveInteger: { schema: INTEGER.check(z.gte(1)), expected: 'a whole number from 1' },
  lineOffset: {
    schema: INTEGER.check(z.refine((value) => value !== 0)),
    expected: 'a line number from 1, or negative to count from the end',
  },
  /** One path, a list, or a list as JSON. */
  paths: {
    schema: z.pipe(
      z.pipe(z.transform(toPathList), z.array(z.string())),
      z.transform((paths) => paths.filter((path) => path.trim() !== '')),
    ),
    expected: 'a list of paths',
  },
  /** The consumer validates the value, with a more specific message. */
  unknown: { schema: z.unknown(), expected: 'any value', allowsEmpty: true },
} satisfies Fields

const isNullish = (value: unknown): boolean => value === undefined || value === null

/** Some providers fill every optional argument with the empty value of its type. */
const isPlaceholder = (value: unknown): boolean => isAbsent(value) || value === 0

export class ArgumentParser<Of extends Fields> {
  readonly #fields: Fields
  readonly #nameByAlias: ReadonlyMap<string, string>
  readonly #schema: z.ZodMiniType

  constructor(fields: Of) {
    const entries = Object.entries(fields)
    this.#fields = fields
    this.#nameByAlias = createAliasMap(
      Object.fromEntries(entries.map(([name, { aliases = '' }]) => [name, aliases])),
    )
    this.#schema = z.object(
      Object.fromEntries(entries.map(([name, { schema }]) => [name, z.optional(schema)])),
    )
  }

  /** Returns the keys of `args` that match no field, or that conflict with another alias of their field. */
  findUnknownKeys(args: Arguments): string[] {
    return resolveAliases(args, this.#nameByAlias).unknown
  }

  /** Returns the values of the fields, ignoring other keys. Throws E_BAD_PAYLOAD for the first invalid value. */
  parse(args: Arguments): ParsedArguments<Of> {
    const presentEntries = Object.entries(resolveAliases(args, this.#nameByAlias).known).filter(
      ([name, value]) => !isPlaceholder(value) || (!isNullish(value) && this.#fields[name]?.allowsEmpty),
    )
    const result = this.#schema.safeParse(Object.fromEntries(presentEntries))
    if (result.success) return result.data as ParsedArguments<Of>
    const name = String(result.error.issues[0]?.path[0])
    throw argumentErrors.invalidArgument(name, this.#fields[name]?.expected ?? 'valid')
  }
}
