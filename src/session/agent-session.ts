import { AsyncLocalStorage } from 'node:async_hooks'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Anchor, hashLine } from '../hashline/anchors/anchor.ts'
import type { AnchorAllocator } from '../hashline/anchors/anchor-allocator.ts'
import { parseResultAnchors } from '../hashline/render/row-format.ts'
import type { ContextRowFinder } from '../hashline/state/line-table.ts'
import { ChangeHistory } from '../host/change-history.ts'
import { listResultsInContext, listResultsInLog } from '../host/compatibility.ts'
import { findDelegationRoot } from '../host/delegation.ts'
import { decodeProgramOutput } from '../host/program-output.ts'
import { StepTracker } from '../host/step-tracker.ts'
import { getWorkingDirectory } from '../host/working-directory.ts'
import type { Settings } from '../settings/config.ts'
import { KeyedMutex } from '../util/keyed-mutex.ts'
import { FileStateRepository } from './file-state-repository.ts'
import type { PluginServices } from './plugin-services.ts'
import { RevertedFiles } from './reverted-files.ts'
import type { SessionGroup } from './session-group.ts'
import { UndoLog } from './undo-log.ts'

interface GroupMembership {
  readonly group: SessionGroup
  readonly fileStates: FileStateRepository
  readonly undoLog: UndoLog
}

interface RunningCall {
  /** Orders the calls that other plugins' listeners make during this one. Undefined once it has ended. */
  nestedCallMutex: KeyedMutex | undefined
}

/** The plugin's state for one agent. It opens no store until a tool needs one. */
export class AgentSession {
  readonly services: PluginServices
  readonly agent: Agent
  readonly settings: Settings
  readonly steps = new StepTracker()
  readonly history: ChangeHistory
  /** The last edit, if it changed nothing, and the number of consecutive calls that sent it. */
  lastNoOpEdit: { readonly signature: string; readonly count: number } | undefined
  /** Incremented by each write, so that a read can detect a write that followed its start. */
  writeCount = 0
  /** The `this` of the host's guard listeners, with which the plugin dispatches its own calls to them. */
  guardScope: unknown
  /** Whether the agent has `read`. If false, an edit result includes no file content that was not already shown. */
  mayRead = false
  /** The keys of the files that were reported to the host as observed. */
  readonly observedFileKeys = new Set<string>()
  /** The keys of the files that recovery has rolled back, and that no call has opened since. */
  readonly rolledBackFileKeys = new Set<string>()
  readonly revertedFiles = new RevertedFiles()
  readonly #runningCall = new AsyncLocalStorage<RunningCall>()
  #membership: GroupMembership | undefined
  #contextRowCache: { generation: number; rows: Map<Anchor, string[]> } | undefined

  constructor(services: PluginServices, agent: Agent, settings: Settings) {
    this.services = services
    this.agent = agent
    this.settings = settings
    this.history = new ChangeHistory(agent.session)
  }

  get id(): string {
    return this.agent.id
  }

  get workingDirectory(): string | undefined {
    return getWorkingDirectory(this.services.ctx, this.agent)
  }

  get anchorAllocator(): AnchorAllocator {
    return this.ensureGroupMembership().group.anchorAllocator
  }

  get fileStates(): FileStateRepository {
    return this.ensureGroupMembership().fileStates
  }

  get undoLog(): UndoLog {
    return this.ensureGroupMembership().undoLog
  }

  get hasStore(): boolean {
    return (
      this.#membership !== undefined ||
      this.services.groups.hasStore(this.agent.session.header, this.settings)
    )
  }

  /** Adds the session to its group on the first call, which may open the store. */
  ensureGroupMembership(): GroupMembership {
    if (this.#membership) return this.#membership
    const { services, settings, id } = this
    const group = services.groups.addSession(this.agent.session.header, settings, services.locks.process)
    this.#membership = {
      group,
      fileStates: new FileStateRepository(id, group, services),
      undoLog: this.createUndoLog(id, group),
    }
    // The store may have been lost. An anchor that is in the session log must still never be allocated again.
    for (const [anchor, [text = '']] of parseResultAnchors(listResultsInLog(this.agent.session))) {
      if (!group.anchorAllocator.getAllocation(anchor))
        group.anchorAllocator.addAllocation({ anchor, hash: hashLine(text), file: undefined })
    }
    return this.#membership
  }

  /** Returns the undo log whose entries belong to `sessionId`. */
  createUndoLog(sessionId: string, group: SessionGroup): UndoLog {
    const { services, settings, history, agent } = this
    const conversationId = findDelegationRoot(services.ctx, agent.session.header)
    return new UndoLog({ sessionId, conversationId }, group, services.locks, settings.undo_ttl_s, history)
  }

  /** Returns a function that finds the rows of an anchor in the model's context at `generation`. */
  createContextRowFinder(generation: number): ContextRowFinder {
    return (anchor) => {
      if (this.#contextRowCache?.generation !== generation)
        this.#contextRowCache = {
          generation,
          rows: parseResultAnchors(
            listResultsInContext(this.agent.session).flatMap((text) => [text, ...decodeProgramOutput(text)]),
          ),
        }
      return this.#contextRowCache.rows.get(anchor)
    }
  }

  /** Whether the caller was started by a call of this session that is still running, such as from its sub-call. */
  get isInsideCall(): boolean {
    return this.#runningCall.getStore()?.nestedCallMutex !== undefined
  }

  /**
   * Runs `action` after the session's earlier calls, so that parallel reads allocate anchors deterministically.
   * A nested call does not wait for the call that encloses it, because that would deadlock.
   */
  enqueue<T>(action: () => T | Promise<T>): Promise<T> {
    const mutex = this.#runningCall.getStore()?.nestedCallMutex ?? this.services.sessionMutex
    return mutex.run([this.id], async () => {
      const nestedCallMutex = new KeyedMutex()
      const call: RunningCall = { nestedCallMutex }
      try {
        return await this.#runningCall.run(call, action)
      } finally {
        call.nestedCallMutex = undefined
        // A nested call that its listener did not await must still end before the session's next call starts.
        await nestedCallMutex.run([this.id], () => undefined)
      }
    })
  }

  /** Waits for the calls in progress, which may be between writing a file and recording it. */
  close(): Promise<void> | undefined {
    const releaseResources = (): void => {
      const { fileStateCache, groups } = this.services
      for (const [key, fileState] of [...fileStateCache.entries()])
        if (fileState.file.session === this.id) fileStateCache.delete(key)
      if (this.#membership) groups.removeSession(this.#membership.group, this.id)
      this.#membership = undefined
    }
    const { sessionMutex } = this.services
    if (sessionMutex.isBusy(this.id)) return sessionMutex.run([this.id], releaseResources)
    releaseResources()
  }
}
