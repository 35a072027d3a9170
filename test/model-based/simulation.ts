// Runs the events that one seed generates, and passes every tool call to the oracle of its session.
import type { TestHost } from '../support/host.ts'
import { getItem, getValue } from '../support/lookup.ts'
import { type Call, createReadCall } from './calls.ts'
import type { CoverageCounter } from './coverage-counter.ts'
import { CallGenerator, type GeneratorOptions } from './generators/call-generator.ts'
import { FileGenerator, PATHS, PRIMARY_PATH } from './generators/file-generator.ts'
import { type CallOutcome, getAdvisedReads, getAdvisedRetry } from './generators/remediation.ts'
import { SeededRandom } from './generators/seeded-random.ts'
import { type FileSnapshot, serializeFile } from './oracle/file-snapshot.ts'
import { type FileContents, Oracle } from './oracle/oracle.ts'
import type { ParsedSpan } from './oracle/result-parser.ts'
import { SessionStepper } from './session-stepper.ts'
import type { TestEnvironment } from './test-environment.ts'

interface Session {
  readonly stepper: SessionStepper
  readonly oracle: Oracle
  readonly callGenerator: CallGenerator
}

const EVENT_WEIGHTS = {
  step: 40,
  externalChange: 12,
  duplicateMatch: 1,
  reread: 3,
  endTurn: 1,
  prune: 2,
  summarize: 1,
  restart: 1,
  storeFault: 1,
}
type SimulationEvent = keyof typeof EVENT_WEIGHTS | 'composedStep' | 'undoEachFile' | 'staleUndo'

export interface SimulationOptions extends GeneratorOptions {
  /** Adds a sub-agent, several undos of one call in a step, and the recovery of overwritten text. */
  readonly includesUndoScenarios: boolean
}

const MAX_GENERATION_ATTEMPTS = 200
const EVENTS_PER_SEED = 60
/** A locked store can delay a call by a two-second timeout, so only one seed in this many locks it. */
const SEEDS_PER_LOCK_FAULT = 40

export class Simulation {
  /** The events, calls and results so far, for the failure message. */
  readonly log: string[] = []
  readonly #environment: TestEnvironment
  readonly #coverage: CoverageCounter
  readonly #random: SeededRandom
  readonly #fileGenerator: FileGenerator
  readonly #snapshots = new Map<string, FileSnapshot>()
  readonly #sessions: Session[]
  readonly #includesUndoScenarios: boolean
  readonly #eventWeights: Record<SimulationEvent, number>
  /** The file contents after each call of the current step. */
  #contentsAfterCalls: FileContents[] = []
  #host: TestHost | undefined
  #isLockFaultPending: boolean
  #hadFaultSinceRestart = false
  #wasFileEmptied = false

  constructor(
    environment: TestEnvironment,
    seed: number,
    coverage: CoverageCounter,
    options: SimulationOptions,
  ) {
    this.#includesUndoScenarios = options.includesUndoScenarios
    const undoWeight = options.includesUndoScenarios ? 2 : 0
    const hasSubAgent = options.includesUndoScenarios && seed % 2 === 0
    this.#eventWeights = {
      ...EVENT_WEIGHTS,
      composedStep: options.composesItems ? 6 : 0,
      undoEachFile: undoWeight,
      staleUndo: undoWeight,
    }
    this.#environment = environment
    this.#coverage = coverage
    this.#random = new SeededRandom(seed)
    this.#fileGenerator = new FileGenerator(this.#random)
    this.#isLockFaultPending = seed % SEEDS_PER_LOCK_FAULT === 1
    this.#sessions = ['first', 'second'].map((sessionId) => {
      const oracle = new Oracle(this.#snapshots)
      const callGenerator = new CallGenerator(oracle.model, this.#random, this.#fileGenerator, options)
      const parentId = hasSubAgent && sessionId === 'second' ? 'first' : undefined
      return { stepper: new SessionStepper(sessionId, parentId), oracle, callGenerator }
    })
    if (!hasSubAgent) return
    for (const [index, { oracle }] of this.#sessions.entries())
      oracle.history.relative = getItem(this.#sessions, 1 - index).oracle.history
  }

  /** Rejects at the first violated invariant. */
  async run(): Promise<void> {
    const random = this.#random
    for (const path of PATHS) this.#writeExternally(this.#fileGenerator.generateFile(path))
    await this.#startHost()
    try {
      for (const session of this.#sessions) {
        const reads = PATHS.slice(0, 2).map((path) => session.callGenerator.generateRead(path))
        await this.#runStep(session, reads)
      }
      for (let index = 0; index < EVENTS_PER_SEED && !this.#isAnyFileNearlyEmpty(); index++) {
        const forcesFault = this.#isLockFaultPending && index === EVENTS_PER_SEED / 3
        const event = forcesFault ? 'storeFault' : random.pickWeighted(this.#eventWeights)
        await this.#runEvent(event, getItem(this.#sessions, random.isOneIn(5) ? 1 : 0))
      }
    } finally {
      await this.#stopHost()
    }
  }

  /** The simulation ends early if this is true: the oracle does not model empty files. */
  #isAnyFileNearlyEmpty(): boolean {
    return this.#wasFileEmptied || this.#snapshots.values().some(({ lines }) => lines.length < 3)
  }

  async #runEvent(event: SimulationEvent, session: Session): Promise<void> {
    this.#coverage.increment(event)
    if (event !== 'step') this.log.push(`-- ${event} (${session.stepper.sessionId})`)
    switch (event) {
      case 'step': {
        const maxCallCount = this.#random.isOneIn(2) ? 4 : 1
        const calls = this.#random.createList(1, maxCallCount, () => session.callGenerator.generateCall())
        return this.#runStepWithRetry(session, calls)
      }
      case 'externalChange': {
        const { path, index } = session.callGenerator.focus
        const file = getValue(this.#snapshots, path)
        return this.#writeExternally(
          this.#fileGenerator.generateExternalChange(file, index % file.lines.length),
        )
      }
      case 'composedStep': {
        const calls = session.callGenerator.generateComposedCalls()
        return calls.length > 0 ? this.#runStepWithRetry(session, calls) : undefined
      }
      case 'undoEachFile':
        return this.#runUndoEachFile(session)
      case 'staleUndo':
        return this.#runStaleUndo(session)
      case 'duplicateMatch':
        return this.#runDuplicateMatch(session)
      case 'reread':
        return this.#runReread(session)
      case 'endTurn':
        return this.#endTurn(session)
      case 'prune':
        return this.#pruneContext(session)
      case 'summarize':
        session.stepper.driver.compactContext()
        session.oracle.model.applySummary()
        return this.#recordCompaction(session, 'context summarized')
      case 'restart':
        return this.#restartHost()
      case 'storeFault':
        return this.#runStoreFault(session)
    }
  }

  /** Runs `calls` in one step, and returns their outcomes after the oracle has checked them. */
  async #runStep(
    { stepper, oracle, callGenerator }: Session,
    calls: readonly Call[],
  ): Promise<CallOutcome[]> {
    this.#contentsAfterCalls = []
    const replies = await stepper.runStep(calls.map(({ name, args }) => [name, args]))
    const outcomes: CallOutcome[] = []
    this.log.push(`-- step (${stepper.sessionId})`)
    for (const [index, call] of calls.entries()) {
      // A move can remove all lines of its source file.
      this.#wasFileEmptied ||= getItem(this.#contentsAfterCalls, index)
        .values()
        .some((content) => /^\uFEFF?$/.test(content))
      if (this.#isAnyFileNearlyEmpty()) return []
      const reply = getItem(replies, index)
      this.log.push(`>> ${call.name} ${JSON.stringify(call.args)}`, reply.text)
      const resultLines = oracle.checkCall(call, reply, getItem(this.#contentsAfterCalls, index))
      const entries = resultLines.filter((line): line is ParsedSpan => line.kind === 'outlineEntry')
      if (entries.length > 0) callGenerator.outlineEntries = entries
      this.#coverage.countCall(oracle.model, call, reply)
      outcomes.push({ call, reply, resultLines })
    }
    oracle.model.endStep()
    return outcomes
  }

  /** Runs one step. If its last call is refused, follows the advice of the refusal with a probability of 3/4. */
  async #runStepWithRetry(session: Session, calls: readonly Call[]): Promise<void> {
    const outcome = (await this.#runStep(session, calls)).at(-1)
    if (!outcome?.reply.isError || this.#random.isOneIn(4)) return
    const reads = getAdvisedReads(outcome)
    if (reads.length > 0) await this.#runStep(session, reads)
    if (outcome.call.name === 'undo_last_edit' && !this.#includesUndoScenarios) return
    const retry = getAdvisedRetry(session.oracle.model, outcome)
    if (retry) await this.#runStep(session, [retry])
  }

  /** Runs the first generated call for which `predicate` is true, and returns the files of the latest change. */
  async #runMatchingCall(session: Session, predicate: (call: Call) => boolean): Promise<string[]> {
    for (let attemptCount = 0; attemptCount < MAX_GENERATION_ATTEMPTS; attemptCount++) {
      const call = session.callGenerator.generateCall()
      if (!predicate(call)) continue
      await this.#runStepWithRetry(session, [call])
      break
    }
    return [...(session.oracle.history.findLatestEntry()?.recordsByPath.keys() ?? [])]
  }

  /** Edits several files with one call, and then sends one undo for each of them in one step. */
  async #runUndoEachFile(session: Session): Promise<void> {
    const paths = await this.#runMatchingCall(session, ({ args }) => 'also_in' in args)
    const calls = paths.map((file_path): Call => ({ name: 'undo_last_edit', args: { file_path } }))
    if (calls.length > 0) await this.#runStepWithRetry(session, calls)
  }

  /** Changes a file, modifies a third of its lines externally, undoes the change, and may revert that too. */
  async #runStaleUndo(session: Session): Promise<void> {
    const toolName = this.#random.pick(['write', 'edit'])
    const [path] = await this.#runMatchingCall(session, ({ name }) => name === toolName)
    if (path === undefined) return
    const file = getValue(this.#snapshots, path)
    const lines = file.lines.map((line) =>
      this.#random.isOneIn(3) ? { ...line, text: this.#fileGenerator.generateWord() } : line,
    )
    this.#writeExternally({ ...file, lines })
    const call: Call = { name: 'undo_last_edit', args: { file_path: path } }
    await this.#runStepWithRetry(session, [call])
    if (this.#random.isOneIn(2)) await this.#runStep(session, [call])
  }

  /** Reads a whole file, which may produce folds. Sometimes indents every line, and reads it again. */
  async #runReread(session: Session): Promise<void> {
    const read = createReadCall({ file_path: PRIMARY_PATH })
    await this.#runStep(session, [read])
    if (this.#random.isOneIn(4))
      await this.#runStep(session, [session.callGenerator.generateIndentAll(PRIMARY_PATH)])
    if (this.#random.isOneIn(2)) await this.#runStep(session, [read])
  }

  /**
   * Changes the line from which `old_string` was copied, and all its duplicates but one, before the edit runs.
   * Independent random events rarely produce this case.
   */
  async #runDuplicateMatch(session: Session): Promise<void> {
    const { path } = session.callGenerator.focus
    const call = session.callGenerator.generateOldStringEdit(path)
    if (!call?.sourceLine) return
    const expectedFile = session.oracle.model.getFile(path)
    const { id } = getItem(expectedFile.snapshot.lines, expectedFile.lines.indexOf(call.sourceLine))
    const file = getValue(this.#snapshots, path)
    const matchingLines = file.lines.filter(({ text }) => text.includes(call.args.old_string))
    if (!matchingLines.some((line) => line.id === id)) return
    const remainingDuplicate = matchingLines.findLast((line) => line.id !== id)
    const lines = file.lines.map((line) =>
      matchingLines.includes(line) && line !== remainingDuplicate
        ? { ...line, text: this.#fileGenerator.generateWord() }
        : line,
    )
    this.#writeExternally({ ...file, lines })
    await this.#runStepWithRetry(session, [call])
  }

  async #endTurn({ stepper, oracle }: Session): Promise<void> {
    await stepper.endTurn()
    oracle.model.endTurn()
  }

  async #pruneContext(session: Session): Promise<void> {
    const { stepper, oracle } = session
    // A read with an offset is never folded, so its result may be long enough to prune.
    await this.#runStep(session, [createReadCall({ file_path: PRIMARY_PATH, offset: 1 })])
    const textBeforePruning = stepper.getContextText()
    await stepper.driver.pruneResults()
    if (stepper.getContextText() === textBeforePruning) return
    oracle.model.applyPruning(stepper.getContextText())
    this.#recordCompaction(session, 'context pruned')
  }

  #recordCompaction({ oracle }: Session, coverageKey: string): void {
    this.#coverage.increment(coverageKey)
    for (const entry of oracle.history.entries) entry.predatesCompaction = true
  }

  /** Runs an edit during a store fault, sometimes restarts the host, and then usually undoes the edit. */
  async #runStoreFault(session: Session): Promise<void> {
    const random = this.#random
    const fault = this.#isLockFaultPending ? 'locked' : random.pick(['deleted', 'full'] as const)
    this.#isLockFaultPending = false
    this.#hadFaultSinceRestart = true
    this.#coverage.increment(`store ${fault}`)
    this.log.push(`-- the store is ${fault}`)
    const clearFault = this.#environment.injectStoreFault(fault)
    try {
      const edits = [['prepend', this.#fileGenerator.generateWord()]]
      await this.#runStepWithRetry(session, [
        { name: 'edit', args: { file_path: session.callGenerator.focus.path, edits } },
      ])
      if (random.isOneIn(2)) await this.#restartHost(clearFault)
    } finally {
      clearFault()
    }
    if (!random.isOneIn(4)) await this.#runStepWithRetry(session, [{ name: 'undo_last_edit', args: {} }])
  }

  async #restartHost(onStopped?: () => void): Promise<void> {
    this.log.push('-- the host restarts')
    await this.#stopHost()
    onStopped?.()
    await this.#startHost()
    for (const { oracle } of this.#sessions) {
      oracle.model.applyRestart()
      if (this.#hadFaultSinceRestart) oracle.applyStoreLoss()
    }
    this.#hadFaultSinceRestart = false
  }

  async #startHost(): Promise<void> {
    const { disk } = this.#environment
    this.#host = await this.#environment.startHost()
    this.#host.ctx.on('tools/result', ({ parent }) => {
      if (parent !== undefined) return
      this.#contentsAfterCalls.push(new Map(PATHS.map((path) => [path, disk.read(path)])))
    })
    for (const { stepper } of this.#sessions) await stepper.attachToHost(this.#host)
  }

  async #stopHost(): Promise<void> {
    for (const session of this.#sessions) await this.#endTurn(session)
    if (this.#host) await this.#environment.stopHost(this.#host)
  }

  #writeExternally(file: FileSnapshot): void {
    const content = serializeFile(file)
    this.#snapshots.set(file.path, file)
    this.#environment.disk.write(file.path, content)
    this.log.push(`${file.path} is now ${JSON.stringify(content)}`)
  }
}
