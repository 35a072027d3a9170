import type { FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { buildRefusalMeta } from '../cards/refusal-meta.ts'
import { Refusal } from '../hashline/errors/refusal.ts'
import { ToolError } from '../hashline/errors/tool-error.ts'
import { type DeliveryRecord, findUndeliveredLines, markSegmentsShown } from '../hashline/render/delivery.ts'
import { listQuotedLines, redactSegments } from '../hashline/render/redaction.ts'
import { buildRefusalSegments } from '../hashline/render/refusal.ts'
import { formatSegments, type Segment } from '../hashline/render/segments.ts'
import type { ConversationPosition } from '../hashline/state/conversation-position.ts'
import { FileState, type ResultKind } from '../hashline/state/file-state.ts'
import type { Syntax } from '../hashline/syntax.ts'
import { getContextGeneration } from '../host/compatibility.ts'
import { FileSystemAdapter } from '../host/file-system-adapter.ts'
import { recordFailureMeta } from '../host/result-meta.ts'
import type { AgentSession } from './agent-session.ts'
import type { TransactionStep } from './file-state-repository.ts'
import { takeLostLineNotes } from './lost-lines.ts'
import { OpenFiles } from './open-files.ts'
import { Redactor } from './redactor.ts'
import type { SubCalls } from './sub-calls.ts'

interface FinalizedResult {
  readonly text: string
  readonly segments: readonly Segment[]
  readonly kind: ResultKind
  readonly deliveryRecord: DeliveryRecord
}

/** The state of one tool call. The call opens files, and then produces one result. */
export class ToolCallContext {
  readonly session: AgentSession
  readonly exec: ToolExecution
  readonly fileSystem: FileSystemAdapter
  readonly openFiles: OpenFiles
  readonly subCalls: SubCalls
  readonly redactor: Redactor
  readonly position: ConversationPosition
  /** The caller receives the result before it makes its next call: it is a program, or not the model. */
  readonly isImmediate: boolean
  /** The path that the call names, for its refusals. */
  path: string | undefined
  /** Set for a `write`: the precondition that the file is unchanged since it was checked. */
  writeIntent: FsWriteIntent | undefined
  #result: FinalizedResult | undefined

  constructor(session: AgentSession, exec: ToolExecution, subCalls: SubCalls) {
    this.session = session
    this.exec = exec
    this.subCalls = subCalls
    this.redactor = new Redactor(subCalls)
    this.position = { ...session.steps.current, generation: getContextGeneration(session.agent.session) ?? 0 }
    this.isImmediate = !session.steps.isModelCall(exec)
    this.fileSystem = new FileSystemAdapter({
      ctx: session.services.ctx,
      agent: session.agent,
      signal: exec.signal,
      observed: session.observedFileKeys,
      getActor: (target) => subCalls.getActor(target),
      listKeyVariants: (fileKey) =>
        session.hasStore ? session.anchorAllocator.listKeyVariants(fileKey) : [],
    })
    this.openFiles = new OpenFiles(session, this.fileSystem, this.position)
  }

  /** The caller is a program, which receives the call's value and not its text. */
  get isCodeMode(): boolean {
    return this.exec.parent !== undefined
  }

  /** The text for the model, once `finalizeResult` has run. */
  get resultText(): string | undefined {
    return this.#result?.text
  }

  /** The segments of `resultText`. Values and cards must use these, which have been redacted. */
  get resultSegments(): readonly Segment[] {
    return this.#result?.segments ?? []
  }

  /** Converts an absolute path to the form that results show. */
  readonly shortenPath = (path: string): string => this.fileSystem.shortenPath(path)

  /** See `SyntaxService.withSyntax`: `compute` may run several times, so it must have no side effects. */
  async withSyntax<Result>(compute: (syntax: Syntax) => Result): Promise<Result> {
    const syntaxService = await this.session.services.loadSyntaxService()
    return syntaxService.withSyntax(compute)
  }

  /** Runs `action` after the session's earlier calls. Converts a `ToolError` into a `Refusal` with rows. */
  runInOrder<Result>({ isWrite }: { isWrite: boolean }, action: () => Promise<Result>): Promise<Result> {
    return this.session.enqueue(async () => {
      try {
        return await action()
      } catch (error) {
        if (!(error instanceof ToolError)) throw error
        const { path, shortenPath } = this
        const fileStates = this.openFiles.states
        const segments = await this.withSyntax((syntax) =>
          buildRefusalSegments(error, { path, isWrite, fileStates, syntax, shortenPath }),
        )
        const text = await this.finalizeResult(segments, 'refusal')
        recordFailureMeta(
          this.exec,
          text,
          buildRefusalMeta(error, this.resultSegments, { path, isWrite, shortenPath }),
        )
        throw new Refusal(error.code, text)
      }
    })
  }

  /**
   * Redacts `unredactedSegments`. Then allocates their anchors, marks their lines as shown, and saves the open
   * files' states, all in one transaction that includes `extraStep`.
   * @returns the text for the model, which also reports the session's lines that were changed externally.
   */
  async finalizeResult(
    unredactedSegments: readonly Segment[],
    kind: ResultKind,
    extraStep?: TransactionStep,
  ): Promise<string> {
    // dsh itself dispatches a `read` to the guards and the masks.
    const quotedLines = kind === 'read' ? [] : unredactedSegments.flatMap(listQuotedLines)
    const findRedaction = await this.redactor.checkLines(quotedLines)
    const toolSegments = findRedaction
      ? redactSegments(unredactedSegments, kind, findRedaction)
      : unredactedSegments
    const { fileStates, anchorAllocator, agent } = this.session
    const lostLineNotes = takeLostLineNotes(
      agent.session,
      [...this.openFiles.states.values()],
      this.shortenPath,
    )
    const segments = [...toolSegments, ...lostLineNotes]
    const deliveryRecord = fileStates.save(
      [...this.openFiles.states.values()],
      () => markSegmentsShown(anchorAllocator, segments, { resultKind: kind, isImmediate: this.isImmediate }),
      extraStep,
    )
    this.#result = { text: formatSegments(segments), segments, kind, deliveryRecord }
    return this.#result.text
  }

  /**
   * Marks as not shown the lines that `deliveredText` lacks, because the call was cancelled or its result
   * rewritten.
   */
  async reconcileDeliveredResult(deliveredText: string, { isError }: { isError: boolean }): Promise<void> {
    const result = this.#result
    if (!result || deliveredText.includes(result.text)) return
    const undeliveredLines = findUndeliveredLines(result.deliveryRecord, deliveredText)
    // The model may then not know that its change was made.
    const isChangeResultLost = isError && result.kind === 'change'
    await this.session.enqueue(() => {
      const repository = this.session.fileStates
      const states = Array.from(this.openFiles.states.values(), (ownState) => {
        const latestState = repository.findFileState(ownState.file)
        return latestState instanceof FileState ? latestState : ownState
      })
      for (const state of states)
        state.restoreFlags(undeliveredLines.get(state.file.key) ?? new Map(), { isChangeResultLost })
      repository.save(states, () => ({ allocations: [], lines: [] }))
    })
  }
}
