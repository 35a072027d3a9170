// The arguments of our `grep`: dsh's own, our additions, and the names that other search tools use.
import { ARGUMENT_TYPES, ArgumentParser } from '../../hashline/arguments/argument-parser.ts'
import { type Arguments, isRecord } from '../../hashline/arguments/parse-arguments.ts'
import { argumentErrors } from '../../hashline/errors/error-messages.ts'
import { catchToolError } from '../../hashline/errors/tool-error.ts'

/** The published schemas of our additions. */
export const GREP_PARAMETERS = {
  exclude: { type: 'string', description: 'Globs or directories: *test*,docs' },
  context: { type: 'integer' },
  whole: { type: 'boolean', description: "Show each match's function or section" },
  count: { type: 'boolean', description: 'Only files and counts' },
}

const MAX_CONTEXT_LINES = 100
const COUNT_OUTPUT_MODES = ['count', 'files_with_matches']

const GREP_ARGUMENTS = new ArgumentParser({
  pattern: ARGUMENT_TYPES.unknown,
  path: ARGUMENT_TYPES.text,
  include: { ...ARGUMENT_TYPES.text, aliases: 'glob' },
  exclude: ARGUMENT_TYPES.paths,
  context: { ...ARGUMENT_TYPES.positiveInteger, aliases: '-C context_lines' },
  before: { ...ARGUMENT_TYPES.positiveInteger, aliases: '-B before_context' },
  after: { ...ARGUMENT_TYPES.positiveInteger, aliases: '-A after_context' },
  ignore_case: { ...ARGUMENT_TYPES.boolean, aliases: '-i case_insensitive' },
  whole: ARGUMENT_TYPES.boolean,
  count: ARGUMENT_TYPES.boolean,
  output_mode: ARGUMENT_TYPES.text,
  // Matches are always numbered.
  line_numbers: { ...ARGUMENT_TYPES.boolean, aliases: '-n' },
})

/** The arguments of dsh's `grep`. */
export interface HostGrepArguments {
  readonly pattern: string
  readonly path?: string
  readonly include?: string
}

export interface GrepRequest {
  readonly hostArguments: HostGrepArguments
  readonly excludeGlobs: readonly string[]
  readonly linesBefore: number
  readonly linesAfter: number
  readonly showsDefinitions: boolean
  readonly showsOnlyCounts: boolean
  /** The arguments that have no effect. */
  readonly ignoredKeys: readonly string[]
}

/** Parses the arguments of a `grep` call. Throws a `ToolError` for an invalid one. */
export function parseGrepRequest(args: unknown): GrepRequest {
  if (!isRecord(args)) throw argumentErrors.notAnObject()
  const values = GREP_ARGUMENTS.parse(args)
  const {
    pattern,
    path,
    include,
    context = 0,
    before: linesBefore = context,
    after: linesAfter = context,
  } = values
  if (typeof pattern !== 'string' || pattern === '')
    throw argumentErrors.invalidArgument('pattern', 'a non-empty string')
  return {
    hostArguments: {
      pattern: values.ignore_case ? `(?i)${pattern}` : pattern,
      ...(path !== undefined && { path }),
      ...(include !== undefined && { include }),
    },
    excludeGlobs: values.exclude ?? [],
    linesBefore: Math.min(linesBefore, MAX_CONTEXT_LINES),
    linesAfter: Math.min(linesAfter, MAX_CONTEXT_LINES),
    showsDefinitions: values.whole ?? false,
    showsOnlyCounts: values.count || COUNT_OUTPUT_MODES.includes(values.output_mode ?? ''),
    ignoredKeys: GREP_ARGUMENTS.findUnknownKeys(args),
  }
}

/**
 * Returns `args` with dsh's own names for the arguments that were sent under an alias, since guards read only
 * those names.
 * @returns undefined if there are none, or if an argument is invalid, in which case nothing is searched.
 */
export function normalizeGrepArguments(args: unknown): Arguments | undefined {
  if (!isRecord(args) || catchToolError(() => GREP_ARGUMENTS.parse(args))) return undefined
  const { pattern, path, include } = GREP_ARGUMENTS.parse(args)
  const aliasedEntries = Object.entries({ pattern, path, include }).filter(
    ([name, value]) => value !== undefined && value !== args[name],
  )
  return aliasedEntries.length > 0 ? { ...args, ...Object.fromEntries(aliasedEntries) } : undefined
}
