import type { ToolCallView, ToolOutputDefinition, ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools'
import { type Arguments, isRecord } from '../hashline/arguments/parse-arguments.ts'
import { truncateList } from '../hashline/card-message.ts'
import { argumentErrors } from '../hashline/errors/error-messages.ts'
import { createAdvisoryNote } from '../hashline/render/notes.ts'
import type { Segment } from '../hashline/render/segments.ts'
import type { FileAccesses } from '../session/sub-calls.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { isPathKey, type PathSource, parsePath } from './path.ts'

/** The parsed arguments of a call. */
export interface ToolRequest<Args> {
  readonly path: string
  readonly args: Args
  /** The result's notes on arguments that had no effect. */
  readonly notes: readonly Segment[]
}

/** The code that runs a tool. */
export interface ToolHandler<Args> {
  /** Lists the files that the call accesses under a different tool name. It opens none of them. */
  listAccesses?(call: ToolCallContext, request: ToolRequest<Args>): Promise<FileAccesses>
  /** Starts reading while the session's earlier calls are still running. */
  prefetch?(call: ToolCallContext, request: ToolRequest<Args>): void
  /** Runs after the session's earlier calls, and returns the call's value. */
  execute(call: ToolCallContext, request: ToolRequest<Args>): Promise<object>
}

/** An anchored tool. `plugin/tool-definition.ts` converts it to the form that dsh registers. */
export interface Tool<Args = unknown> extends PathSource {
  readonly name: string
  /** The dsh tool that an agent must have for this tool to be registered. */
  readonly hostToolName: 'read' | 'edit'
  readonly description: string
  /** The published schemas, in the subset that code mode can type. dsh does not check them. */
  readonly parameters: Readonly<Record<string, object>>
  readonly required: readonly string[]
  readonly output: ToolOutputDefinition
  /** Returns the keys of `args` that the tool does not accept. The keys of the path may be among them. */
  findUnknownKeys(args: Arguments): string[]
  /** Throws a `ToolError` if a value is invalid. */
  parseArguments(args: Arguments): Args
  loadHandler(): Promise<ToolHandler<Args>>
  presentCall(path: string | undefined, args: unknown): ToolCallView | undefined
  presentResult(result: ToolResult): ToolResultView | undefined
}

/** Arguments that describe a call, and cannot change its effect. */
const DESCRIPTIVE_KEY = /^(description|explanation|reason|instructions?|comment|justification)$/

/** Parses `sentArgs` for `tool`, and sets `call.path`. Throws a `ToolError` if they are invalid. */
export function parseRequest<Args>(
  call: ToolCallContext,
  tool: Tool<Args>,
  sentArgs: unknown,
): ToolRequest<Args> {
  if (!isRecord(sentArgs)) throw argumentErrors.notAnObject()
  const path = parsePath(call.session, sentArgs)
  call.path = path

  const notes: Segment[] = []
  const unknownKeys = tool.findUnknownKeys(sentArgs).filter((key) => !isPathKey(key))
  if (unknownKeys.length > 0) {
    const error = argumentErrors.unknownArguments(unknownKeys, Object.keys(tool.parameters))
    // Ignoring an argument is safe for a read, but may be unsafe for a write.
    const isWrite = tool.hostToolName === 'edit'
    const isRefused = isWrite ? unknownKeys.some((key) => !DESCRIPTIVE_KEY.test(key)) : path === undefined
    if (isRefused) throw error
    notes.push(
      createAdvisoryNote(`${error.message} ${error.remediation}`, {
        kind: 'ignoredArguments',
        names: truncateList(unknownKeys),
      }),
    )
  }
  if (path === undefined) {
    // If the path is optional, this throws the reason why none is implied.
    if (tool.required.length === 0) tool.findImpliedPath?.(call.session, sentArgs)
    throw argumentErrors.missingPath()
  }
  return { path, args: tool.parseArguments(sentArgs), notes }
}
