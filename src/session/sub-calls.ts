// Makes every file that one call reads or changes visible to the user, their guards and their other plugins.

import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import { isRecord } from '../hashline/arguments/parse-arguments.ts'
import type { FileChange } from '../hashline/edit/change.ts'
import { accessErrors } from '../hashline/errors/error-messages.ts'
import { withErrorPath } from '../hashline/errors/tool-error.ts'
import type { QuotedLines } from '../hashline/render/quote.ts'
import { WITHHELD } from '../hashline/render/redaction.ts'
import { UTF8 } from '../hashline/text/codec.ts'
import { findGuardCheck } from '../host/compatibility.ts'
import {
  deriveCall,
  evaluateGuards,
  evaluateGuardsWithoutReview,
  isUnderAutoReview,
  isUserCall,
  probeGuards,
} from '../host/guards.ts'
import { type MaskResult, probeMasks } from '../host/masks.ts'
import { type LabelledQuestion, mergeQuestions, type Question } from '../host/questions.ts'
import { requestApproval } from '../host/sandbox.ts'
import { type EditValue, SubCall } from '../host/sub-call.ts'
import { shortenPath } from '../host/working-directory.ts'
import type { AgentSession } from './agent-session.ts'

/** An access to a file. `toolName` is the dsh tool under which guards evaluate it. */
export interface FileAccess {
  readonly toolName: 'read' | 'edit'
  readonly target: FsTarget
}

export interface FileAccesses {
  /** The accesses that must be authorized before the call starts. */
  readonly required: readonly FileAccess[]
  /** The files that the call may change, depending on its plan. */
  readonly possible: readonly FileAccess[]
}

/** Returns one access for each of `targets`. */
export function createAccesses(toolName: FileAccess['toolName'], targets: readonly FsTarget[]): FileAccess[] {
  return targets.map((target) => ({ toolName, target }))
}

/** Returns what dsh's `edit` would return for `change`. */
export function createEditValue({ before, after }: FileChange): EditValue {
  const { path } = after.file
  if (before.text.format.encoding !== UTF8 || after.text.format.encoding !== UTF8) return { path }
  return { path, before: before.text.decodeBytes(), after: after.text.decodeBytes() }
}

/** The sub-calls of one call. Each file that it changes gets one, unless the call itself is an `edit` of that file. */
export class SubCalls {
  readonly #session: AgentSession
  readonly #parent: ToolExecution
  readonly #purpose: string
  /** By file key. */
  readonly #subCalls = new Map<string, SubCall>()
  /** By tool name and file key. */
  readonly #decisions = new Map<string, PreToolDecision>()
  /** By display path. Looking up the working directory is slow, and each path is formatted several times. */
  readonly #formattedPaths = new Map<string, string>()
  #namedKey: string | undefined

  /** `purpose` names the operation to guards and to Auto review. */
  constructor(session: AgentSession, parent: ToolExecution, purpose = parent.name) {
    this.#session = session
    this.#parent = parent
    this.#purpose = purpose
  }

  /** Records that guards and plugins have received the call itself as an `edit` of `target`. */
  setNamedFile(target: FsTarget): void {
    this.#namedKey = target.targetKey
  }

  /** Whether the call's own value reports the change of this file. A program must not receive whole texts. */
  isReportedByParent(fileKey: string): boolean {
    return fileKey === this.#namedKey && this.#parent.parent === undefined
  }

  /** Returns the call that file system events about `target` are attributed to. */
  getActor(target: FsTarget): ToolExecution {
    return this.#subCalls.get(target.targetKey)?.exec ?? this.#parent
  }

  /** Whether the guards allow dsh's `read` of `target` without asking the user. */
  async isReadAllowed(target: FsTarget): Promise<boolean> {
    return (await this.#evaluateAccess({ toolName: 'read', target })).kind === 'allow'
  }

  /** Returns the redactions that the guards and the masks would apply to `lines` in a `read` of their file. */
  async probeRead(lines: QuotedLines): Promise<MaskResult> {
    const { key, path } = lines.source.file
    const target = { targetKey: key, displayPath: path } as FsTarget
    if (!(await this.isReadAllowed(target))) return () => WITHHELD
    const { services, guardScope } = this.#session
    return probeMasks(services.ctx, guardScope, this.#createReadCall(target), lines)
  }

  /**
   * Throws a `ToolError` unless the guards allow the `required` accesses. If the user has to be asked, the question
   * covers the `possible` accesses too, to avoid a second prompt.
   */
  async authorize({ required, possible }: FileAccesses): Promise<void> {
    const questions = await this.#collectQuestions(required)
    // A question is for the user, who has already requested the change.
    if (questions.length === 0 || isUserCall(this.#parent)) return
    questions.push(...(await this.#collectQuestions(possible)))
    const question = mergeQuestions(questions)
    const subject = `this call, which needs approval to ${question.reason?.replaceAll('\n', '; ')}`
    await requestApproval(this.#session.services.ctx, this.#parent, question, subject)
    this.#markApproved([...required, ...possible])
  }

  /** Returns `question`, which dsh will present to the user before the call runs, with those about `accesses` added. */
  async extendQuestion(question: Question, accesses: readonly FileAccess[]): Promise<Question> {
    const questions = await this.#collectQuestions(accesses)
    this.#markApproved(accesses)
    return questions.length === 0 ? question : mergeQuestions([{ label: '', question }, ...questions])
  }

  /** Runs the `tools/execute` listeners of all `targets` up to the write. Throws a `ToolError` if one prevents it. */
  async beginWrite(targets: readonly FsTarget[]): Promise<void> {
    for (const { targetKey, displayPath } of targets)
      await withErrorPath(displayPath, () => this.#subCalls.get(targetKey)?.enter())
  }

  /**
   * Ends `beginWrite`, also after it threw, and reports `changes`, which is empty if nothing was written.
   * @returns the feedback of `tools/post-execute` listeners that rejected a change.
   */
  async endWrite(targets: readonly FsTarget[], changes: readonly FileChange[]): Promise<string[]> {
    const values = new Map(
      changes
        .filter(({ after }) => !this.isReportedByParent(after.file.key))
        .map((change) => [change.after.file.key, createEditValue(change)]),
    )
    for (const { targetKey } of targets.toReversed())
      await this.#subCalls.get(targetKey)?.exit(values.get(targetKey))

    const feedback: string[] = []
    for (const target of targets) {
      const value = values.get(target.targetKey)
      if (!value) continue
      const subCall = this.#subCalls.get(target.targetKey)
      const rejectionFeedback = await subCall?.postExecute(value)
      if (rejectionFeedback)
        feedback.push(`${this.#formatPath(target)} was written, and a hook reports: ${rejectionFeedback}`)
      // The named file of a program's call has passed every other stage as the call itself.
      const reportingSubCall = subCall ?? this.#createSubCall(target, 'result')
      reportingSubCall.finish(value)
    }
    return feedback
  }

  /** Ends the sub-calls whose files were not changed. */
  close(): void {
    for (const subCall of this.#subCalls.values()) subCall.finish()
  }

  async #collectQuestions(accesses: readonly FileAccess[]): Promise<LabelledQuestion[]> {
    const questions: LabelledQuestion[] = []
    for (const access of accesses) {
      const { toolName, target } = access
      if (toolName === 'edit' && target.targetKey === this.#namedKey) continue
      if (!findGuardCheck(this.#session.services.ctx) || this.#session.guardScope === undefined)
        throw accessErrors.guardsUnavailable()
      const decision = await this.#evaluateAccess(access)
      if (decision.kind === 'ask')
        questions.push({ label: `${toolName} ${this.#formatPath(target)}`, question: decision })
      else if (decision.kind !== 'allow') {
        const error =
          decision.kind === 'deny'
            ? accessErrors.deniedByGuard(decision.reason)
            : accessErrors.cancelledByGuard()
        throw Object.assign(error, { path: target.displayPath })
      }
    }
    return questions
  }

  #markApproved(accesses: readonly FileAccess[]): void {
    for (const access of accesses) this.#decisions.set(getAccessKey(access), { kind: 'allow' })
  }

  async #evaluateAccess(access: FileAccess): Promise<PreToolDecision> {
    const decision = this.#decisions.get(getAccessKey(access)) ?? (await this.#dispatchToGuards(access))
    this.#decisions.set(getAccessKey(access), decision)
    return decision
  }

  #dispatchToGuards({ toolName, target }: FileAccess): Promise<PreToolDecision> {
    const { services, guardScope, agent } = this.#session
    if (toolName === 'read') return probeGuards(services.ctx, guardScope, this.#createReadCall(target))
    const subCall = this.#createSubCall(target, String(this.#subCalls.size + 1))
    this.#subCalls.set(target.targetKey, subCall)
    // Auto review judges the model's calls, and costs a model request for each.
    if (isUserCall(this.#parent)) return evaluateGuardsWithoutReview(services.ctx, guardScope, subCall.exec)
    if (isUnderAutoReview(services.ctx, agent)) subCall.logStart()
    return evaluateGuards(services.ctx, guardScope, subCall.exec)
  }

  #createReadCall(target: FsTarget): ToolExecution {
    return deriveCall(this.#session.services.ctx, this.#parent, 'read', {
      file_path: this.#formatPath(target),
    })
  }

  #createSubCall(target: FsTarget, id: string): SubCall {
    const parent = this.#parent
    const parentArguments = this.#purpose === 'edit' && isRecord(parent.arguments) ? parent.arguments : {}
    const edits = parentArguments.edits === undefined ? {} : { edits: parentArguments.edits }
    return new SubCall({
      ctx: this.#session.services.ctx,
      scope: this.#session.guardScope,
      parent,
      idSuffix: `${this.#purpose}:${id}`,
      args: { file_path: this.#formatPath(target), part_of: this.#purpose, ...edits },
    })
  }

  /** Returns a relative path, as a model sends it, only if the working directory equals the project directory. */
  #formatPath({ displayPath }: FsTarget): string {
    const cachedPath = this.#formattedPaths.get(displayPath)
    if (cachedPath !== undefined) return cachedPath
    const { workingDirectory, agent } = this.#session
    const isProjectDirectory = workingDirectory === agent.session.header.cwd
    const formattedPath = isProjectDirectory ? shortenPath(workingDirectory, displayPath) : displayPath
    this.#formattedPaths.set(displayPath, formattedPath)
    return formattedPath
  }
}

function getAccessKey({ toolName, target }: FileAccess): string {
  return `${toolName} ${target.targetKey}`
}
