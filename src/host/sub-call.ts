// One file of a call, presented to guards and other plugins as a call of dsh's `edit`.
import type { Context } from '@deepseek-ai/cordis'
import type { PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { accessErrors } from '../hashline/errors/error-messages.ts'
import { joinText } from './compatibility.ts'
import { deriveCall, markSyntheticCall } from './guards.ts'

/** The value of dsh's `edit`. A plugin would write `before` back as UTF-8, so other encodings have no texts. */
export type EditValue = { path: string; before?: string; after?: string }

/** The tool schema that Auto review receives for a sub-call. */
const SCHEMA = {
  name: 'edit',
  description: 'Changes file_path as part of the preceding part_of call, which writes all its files or none.',
  parameters: {
    type: 'object',
    properties: { file_path: { type: 'string' }, part_of: { type: 'string' }, edits: { type: 'array' } },
  },
}

const ACCEPT: PostToolDecision = { kind: 'accept' }

function createFailure(message: string): ToolExecutionResult {
  return { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] }
}

function createResult(value: EditValue | undefined): ToolExecutionResult {
  if (!value) return createFailure('The file was not changed.')
  return { isError: false, value, content: [{ type: 'text', text: `Edited ${value.path}` }] }
}

export interface SubCallOptions {
  readonly ctx: Context
  /** The `this` of the tool events of the parent's agent. */
  readonly scope: unknown
  readonly parent: ToolExecution
  /** Unique among the parent's sub-calls. */
  readonly idSuffix: string
  readonly args: Readonly<Record<string, unknown>>
}

export class SubCall {
  /** Some plugins recognize a call by the identity of this object. */
  readonly exec: ToolExecution
  readonly #options: SubCallOptions
  #execution: { resolveBody(result: ToolExecutionResult): void; listenersDone: Promise<unknown> } | undefined
  #isLogged = false
  #isFinished = false

  constructor(options: SubCallOptions) {
    const { ctx, parent, idSuffix, args } = options
    this.#options = options
    this.exec = markSyntheticCall({
      ...deriveCall(ctx, parent, 'edit', args),
      token: Symbol('sub-call') as ToolExecution['token'],
      callId: `${parent.callId}:${idSuffix}` as ToolExecution['callId'],
      parent: parent.token,
      schema: SCHEMA,
    })
  }

  /** Records the sub-call in the session's log, without which Auto review denies it. */
  logStart(): void {
    this.#appendLogRow('tool/ptc-dispatch-start', {})
    this.#isLogged = true
  }

  /** Runs the `tools/execute` listeners up to the tool's body. Throws a `ToolError` if a listener skips the body. */
  async enter(): Promise<void> {
    const { ctx, scope } = this.#options
    const bodyReached = Promise.withResolvers<undefined>()
    const bodyResult = Promise.withResolvers<ToolExecutionResult>()
    const runBody = (): Promise<ToolExecutionResult> => {
      bodyReached.resolve(undefined)
      return bodyResult.promise
    }
    const listenersDone = Promise.try(() =>
      ctx.waterfall(scope as never, 'tools/execute', this.exec as never, runBody),
    ).then(
      (result) => result?.error?.message ?? 'It did not run the edit.',
      (error: Error) => String(error?.message),
    )
    this.#execution = { resolveBody: bodyResult.resolve, listenersDone }
    const vetoReason = await Promise.race([bodyReached.promise, listenersDone])
    if (vetoReason !== undefined) throw accessErrors.deniedByPlugin(vetoReason)
  }

  /** Passes the result to the `tools/execute` listeners, and awaits them. They can no longer fail the write. */
  async exit(value: EditValue | undefined): Promise<void> {
    const execution = this.#execution
    this.#execution = undefined
    execution?.resolveBody(createResult(value))
    await execution?.listenersDone
  }

  /**
   * Runs the `tools/post-execute` listeners on a written file. Returns their feedback if a listener rejects the
   * result.
   */
  async postExecute(value: EditValue): Promise<string | undefined> {
    const { ctx, scope, parent } = this.#options
    const decision = await Promise.try(() =>
      ctx.waterfall(scope as never, 'tools/post-execute', this.exec, createResult(value), async () => ACCEPT),
    ).catch(() => ACCEPT)
    const { deferContext } = parent as { deferContext?(context: unknown): void }
    for (const context of decision.additionalContexts ?? []) deferContext?.(context)
    return decision.kind === 'block' ? joinText(decision.feedback) : undefined
  }

  /** Emits the result once. If `value` is undefined, the file was not changed. */
  finish(value?: EditValue): void {
    if (this.#isFinished) return
    this.#isFinished = true
    const { ctx, scope } = this.#options
    const result = createResult(value)
    // As in dsh, an observer's failure does not affect the call.
    ctx.parallel(scope as never, 'tools/result', this.exec, result).catch(() => undefined)
    if (this.#isLogged)
      this.#appendLogRow('tool/ptc-dispatch', { isError: result.isError, content: result.content })
  }

  #appendLogRow(type: string, fields: object): void {
    const { agent, rootCallId, callId, name, arguments: args } = this.exec
    // Auto review accepts only a model call as the parent, not a program call.
    const identity = { rootCallId, parentCallId: rootCallId, subCallId: callId }
    const session = agent?.session as { append(type: string, data: object): unknown } | undefined
    session?.append(type, { ...identity, name, arguments: args, ...fields })
  }
}
