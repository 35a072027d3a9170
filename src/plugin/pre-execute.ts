// Normalizes and authorizes a call of our tools before dsh executes it.
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { evaluateGuards, isSyntheticCall, isUnderAutoReview, probeGuards } from '../host/guards.ts'
import type { Question } from '../host/questions.ts'
import { normalizeGrepArguments } from '../tools/grep/arguments.ts'
import { normalizePathArgument } from '../tools/path.ts'
import { parseRequest } from '../tools/tool.ts'
import type { AgentRegistry } from './agent-registry.ts'
import type { AgentToolRegistration } from './agent-tool-registration.ts'
import type { ListenerContext } from './listeners.ts'

/** Copies the call's path to the argument that guards read. Returns true if that replaced `exec.arguments`. */
function normalizeCallPath(registration: AgentToolRegistration, exec: ToolExecution): boolean {
  if (exec.name === 'grep' && registration.hasTool('grep')) {
    const args = normalizeGrepArguments(exec.arguments)
    return args !== undefined && Reflect.set(exec, 'arguments', Object.freeze(args))
  }
  const tool = exec.name === 'write' ? {} : registration.findTool(exec.name)
  return tool !== undefined && normalizePathArgument(registration.session, tool, exec)
}

/**
 * Copies the call's path to `file_path` before any guard runs, unless Auto review has yet to compare the
 * arguments with the logged ones. Returns true if that replaced `exec.arguments`.
 */
export function normalizeArguments(registry: AgentRegistry, exec: ToolExecution): boolean {
  const registration = registry.findRegistration(exec.agent)
  if (!registration || isSyntheticCall(exec)) return false
  const { services, agent } = registration.session
  return !isUnderAutoReview(services.ctx, agent) && normalizeCallPath(registration, exec)
}

/** Adds the guards' questions about the call's other files to `question`, so that the user is asked once. */
async function addQuestions(
  registration: AgentToolRegistration,
  exec: ToolExecution,
  question: Question,
): Promise<PreToolDecision> {
  const tool = registration.findTool(exec.name)
  const handler = await tool?.loadHandler()
  if (!tool || !handler?.listAccesses) return question
  const call = registration.createCallContext(exec)
  try {
    const { required, possible } = await handler.listAccesses(call, parseRequest(call, tool, exec.arguments))
    return await call.subCalls.extendQuestion(question, [...required, ...possible])
  } catch (error) {
    // The tool refuses the call for the same cause, with a complete message.
    if (error instanceof ToolError) return question
    throw error
  }
}

/** The `tools/pre-execute` listener. */
export async function authorizeCall(
  { registry, scope }: ListenerContext,
  exec: ToolExecution,
  next: () => Promise<PreToolDecision>,
): Promise<PreToolDecision> {
  const registration = registry.findRegistration(exec.agent)
  if (!registration || isSyntheticCall(exec)) return next()
  const { ctx } = registration.session.services
  registration.session.guardScope = scope
  // If the arguments change, earlier listeners did not receive the path, so the event is dispatched again.
  if (normalizeArguments(registry, exec)) return evaluateGuards(ctx, scope, exec)

  let decision = await next()
  if (decision.kind !== 'allow' && decision.kind !== 'ask') return decision
  // Under Auto review, the other guards receive `file_path` only after the review has completed.
  if (normalizeCallPath(registration, exec)) {
    const pathDecision = await probeGuards(ctx, scope, exec)
    if (pathDecision.kind !== 'allow' && pathDecision.kind !== 'ask') return pathDecision
    if (decision.kind === 'allow') decision = pathDecision
  }
  return decision.kind === 'ask' ? addQuestions(registration, exec, decision) : decision
}
