// Normalizes every alias of the path argument to `file_path`, which dsh and users' guards read.
import { resolve } from 'node:path'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { NO_ANCHOR, parseAnchor } from '../hashline/anchors/anchor.ts'
import type { FileRef } from '../hashline/anchors/anchor-allocator.ts'
import { ARGUMENT_TYPES, ArgumentParser } from '../hashline/arguments/argument-parser.ts'
import { type Arguments, isAbsent, isRecord, parseIfJson } from '../hashline/arguments/parse-arguments.ts'
import { argumentErrors } from '../hashline/errors/error-messages.ts'
import type { AgentSession } from '../session/agent-session.ts'

export interface PathSource {
  /** Returns the path of the file that a call with no path refers to. */
  findImpliedPath?(session: AgentSession, args: Arguments): string | undefined
}

const PATH_KEY = /^(file_?path|path|file|file_?name|target_?file)$/i
const WRAPPER_KEY = /^(arguments|args|parameters|params|input)$/

export const isPathKey = (key: string): boolean => PATH_KEY.test(key)

const PATH_ARGUMENT = new ArgumentParser({ file_path: ARGUMENT_TYPES.text })

function parsePathValue(value: unknown): string | undefined {
  return PATH_ARGUMENT.parse({ file_path: value }).file_path
}

/** Returns `args` without a wrapper such as `{arguments: {…}}`. */
function unwrapArguments(args: Arguments): Arguments {
  const [key, ...otherKeys] = Object.keys(args).filter((key) => key !== 'name' && !isAbsent(args[key]))
  const innerArguments =
    key !== undefined && otherKeys.length === 0 && WRAPPER_KEY.test(key) ? parseIfJson(args[key]) : undefined
  return isRecord(innerArguments) ? unwrapArguments(innerArguments) : args
}

const listPaths = (args: Arguments): string[] =>
  [...new Set(['file_path', ...Object.keys(args).filter(isPathKey)])].flatMap(
    (key) => parsePathValue(args[key]) ?? [],
  )

/** Returns the path that the arguments name or imply. It never throws, because the tool refuses invalid ones. */
export function findNamedPath(
  session: AgentSession,
  tool: PathSource,
  sentArgs: unknown,
): string | undefined {
  if (!isRecord(sentArgs)) return undefined
  try {
    const args = unwrapArguments(sentArgs)
    return listPaths(args)[0] ?? tool.findImpliedPath?.(session, args)
  } catch {
    return undefined
  }
}

/** Returns the file that the anchor `anchorName` was allocated for, in any session of the group. */
export function findAnchorFile({ anchorAllocator }: AgentSession, anchorName: string): FileRef | undefined {
  return anchorAllocator.getAllocation(parseAnchor(anchorName) ?? NO_ANCHOR)?.file
}

const callsWithImpliedPath = new WeakSet<ToolExecution>()

/** Whether the model sent no path, so that `file_path` is the plugin's own addition. */
export function hasImpliedPath(exec: ToolExecution): boolean {
  return callsWithImpliedPath.has(exec)
}

/**
 * Copies the call's path to `file_path`. Returns true if that replaced `exec.arguments`; the log keeps the
 * original.
 */
export function normalizePathArgument(session: AgentSession, tool: PathSource, exec: ToolExecution): boolean {
  const sentArgs = exec.arguments
  if (!isRecord(sentArgs)) return false
  const args = unwrapArguments(sentArgs)
  const path = findNamedPath(session, tool, sentArgs)
  if (args === sentArgs && (path === undefined || args.file_path === path)) return false
  if (path !== undefined && listPaths(args).length === 0) callsWithImpliedPath.add(exec)
  return (
    Reflect.set(
      exec,
      'arguments',
      Object.freeze({ ...args, ...(path !== undefined && { file_path: path }) }),
    ) && exec.arguments !== sentArgs
  )
}

/** Returns `file_path` and no alias of it, so that a tool never uses a path that the guards did not check. */
export function parsePath(session: AgentSession, args: Arguments): string | undefined {
  const path = parsePathValue(args.file_path)
  const resolvePath = (pathArgument: string): string => resolve(session.workingDirectory ?? '', pathArgument)
  if (
    path !== undefined &&
    listPaths(args).some((otherPath) => otherPath !== path && resolvePath(otherPath) !== resolvePath(path))
  )
    throw argumentErrors.conflictingPaths()
  return path
}
