import type { JsonSchemaNode, ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools'
import { buildFailureMeta } from '../cards/refusal-meta.ts'
import { Refusal } from '../hashline/errors/refusal.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { getFileSystem } from '../host/compatibility.ts'
import { recordFailureMeta } from '../host/result-meta.ts'
import { getEscalationParameters } from '../host/sandbox.ts'
import type { AgentSession } from '../session/agent-session.ts'
import type { ToolCallContext } from '../session/tool-call-context.ts'
import { findNamedPath } from '../tools/path.ts'
import { parseRequest, type Tool } from '../tools/tool.ts'

/** The interface that a tool requires of the registration of its agent. */
export interface ToolOwner {
  readonly session: AgentSession
  hasTool(toolName: string): boolean
  createCallContext(exec: ToolExecution): ToolCallContext
  handleFailure(error: unknown): void
}

/** Runs `action`, an extension of a dsh tool. If `action` throws, returns undefined and the tool runs unextended. */
export async function runWithFallback<T>(
  owner: ToolOwner,
  exec: ToolExecution,
  action: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await action()
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof ToolError || exec.signal.aborted))
      owner.handleFailure(error)
    return undefined
  }
}

/** Returns the object `schema` with more `properties`, and with `additionalProperties` allowed. */
export function addProperties(
  schema: JsonSchemaNode,
  properties: Record<string, JsonSchemaNode>,
): JsonSchemaNode {
  return { ...schema, properties: { ...schema.properties, ...properties }, additionalProperties: true }
}

async function executeTool(call: ToolCallContext, tool: Tool, args: unknown): Promise<object> {
  // An invalid call is refused in order too, because its refusal is saved like any result.
  const parsePromise = Promise.try(async () => {
    const request = parseRequest(call, tool, args)
    const handler = await tool.loadHandler()
    handler.prefetch?.(call, request)
    return { handler, request }
  })
  parsePromise.catch(() => undefined)
  try {
    return await call.runInOrder({ isWrite: tool.hostToolName === 'edit' }, async () => {
      const { handler, request } = await parsePromise
      return handler.execute(call, request)
    })
  } finally {
    call.subCalls.close()
  }
}

/** Converts `tool` to the definition that dsh's registry takes. */
export function defineTool(tool: Tool, owner: ToolOwner): ToolDefinition {
  const { session } = owner
  const { name, description, output } = tool
  const isWrite = tool.hostToolName === 'edit'
  const escalation = isWrite
    ? getEscalationParameters(getFileSystem(session.services.ctx, session.agent))
    : {}
  return {
    name,
    description,
    output,
    parameters: {
      type: 'object',
      properties: { ...tool.parameters, ...escalation },
      ...(tool.required.length > 0 && { required: [...tool.required] }),
    },
    isConcurrencySafe: () => !isWrite,
    async execute(args, exec) {
      try {
        return await executeTool(owner.createCallContext(exec), tool, args)
      } catch (error) {
        if (error instanceof Refusal || exec.signal.aborted) throw error
        owner.handleFailure(error)
        const detail = String((error as Error).message)
        recordFailureMeta(exec, detail, buildFailureMeta([{ kind: 'internalError', detail }]))
        throw new Error(
          `The anchored tools failed (${detail}), and dsh's own read and edit have replaced them. Read the file again, and edit it with old_string and new_string.`,
        )
      }
    },
    // The file of an undo with no path changes over time, so its card shows no path.
    presentCall: (args) =>
      tool.presentCall(findNamedPath(session, tool.required.length > 0 ? tool : {}, args), args),
    presentResult: (_args, result) => tool.presentResult(result),
  }
}
