// The calls of a conversation that changed files, from its session log. Undo needs them to identify the
// conversation's last change: the undo log lacks those of other tools, and does not record branches.
import { basename, isAbsolute, sep } from 'node:path'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import { type Arguments, isRecord, parseIfJson } from '../hashline/arguments/parse-arguments.ts'
import { type Block, joinText, readSessionLog } from './compatibility.ts'
import { isSubAgentHeader } from './delegation.ts'

export interface ChangingCall {
  readonly toolName: string
  /** In milliseconds. */
  readonly startTime: number
  readonly endTime: number
  /** Empty if the changed paths are unknown. */
  readonly paths: readonly string[]
  /** Whether it was a call of this plugin's tools, with a record in the undo log. */
  readonly isRecorded: boolean
  /** The `call` of its entries in the undo log, if its result was logged with that. */
  readonly changeId: number | undefined
}

/** The times of a turn, in milliseconds. */
export interface TurnInterval {
  readonly startTime: number
  /** Undefined until the turn ends. */
  endTime?: number
}

interface StartedCall {
  readonly toolName: string
  readonly args: unknown
  readonly startTime: number
  readonly isOwnTool: boolean
}

interface LoggedResult extends Partial<Block> {
  readonly toolCallId?: string
  readonly subCallId?: string
  readonly isError?: boolean
}

const CHANGING_TOOLS = new Set(['edit', 'write', 'undo_last_edit', 'apply_patch', 'str_replace_editor'])
const WRAPPED_TOOLS = new Set(['edit', 'write', 'undo_last_edit'])
const START_EVENT = /^tool\/(call|(code|ptc)-dispatch-start)$/
const END_EVENT = /^tool\/(result|(code|ptc)-dispatch)$/
const PATCH_HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm
/** Matches the text of our `edit` and `write` results, to identify results that were logged without meta. */
const OWN_RESULT = /^(Edited |Reverted |No changes made\.|\+\d+(-\d+)? \w{3}\b)/m

/** dsh 0.1 logs a result as a block of a user message, and later versions as a message of its own. */
function unwrapResult(data: LoggedResult & { message?: LoggedResult }): LoggedResult {
  const message = data.message ?? data
  return message.content?.find(({ type }) => type === 'tool-result') ?? message
}

function listArgumentPaths(args: Arguments): string[] {
  const path = args.file_path ?? args.path
  if (typeof path === 'string') return [path]
  const patches = Object.values(args).filter((value) => typeof value === 'string')
  return patches.flatMap((patch) => Array.from(patch.matchAll(PATCH_HEADER), ([, name = '']) => name.trim()))
}

/** Whether `call` may have changed the file at `path`. */
export function mayInvolveFile({ paths }: ChangingCall, path: string): boolean {
  return paths.length === 0 || paths.some((changedPath) => basename(changedPath) === basename(path))
}

export class ChangeHistory {
  readonly #session: Session
  readonly #calls: ChangingCall[] = []
  readonly #startedCalls = new Map<string, StartedCall>()
  readonly #turns: TurnInterval[] = []
  #workingDirectory: string | undefined

  constructor(session: Session) {
    this.#session = session
    this.#workingDirectory = session.header.cwd
    for (const event of readSessionLog(session) ?? []) this.handleEvent(event, () => false)
  }

  get isSubAgent(): boolean {
    return isSubAgentHeader(this.#session.header)
  }

  /** In milliseconds. A branch has inherited everything up to then. */
  get creationTime(): number {
    return this.#session.header.createdAt
  }

  /** Oldest first, including those that a branch inherited. */
  get turns(): readonly Readonly<TurnInterval>[] {
    return this.#turns
  }

  /** The start of the turn in progress, in milliseconds. */
  get turnStartTime(): number | undefined {
    const turn = this.#turns.at(-1)
    return turn?.endTime === undefined ? turn?.startTime : undefined
  }

  /** From dsh 0.2.1-rc.3 on, a branch does not record its parent's id. */
  get hasKnownParent(): boolean {
    return this.#session.header.parentSession !== undefined
  }

  /** Whether the conversation starts with a copy of another one. */
  get isBranch(): boolean {
    return !this.isSubAgent && (this.hasKnownParent || this.#session.header.isSeeded === true)
  }

  /** The id of the session that this one is a branch of, if it is a branch and records that id. */
  get branchParentId(): string | undefined {
    return this.isBranch ? this.#session.header.parentSession : undefined
  }

  /** Processes one log event. `isOwnTool` returns whether this plugin currently provides the agent's `toolName`. */
  handleEvent(event: SessionEvent, isOwnTool: (toolName: string) => boolean): void {
    const { type, time } = event
    const data = event.data as Arguments
    if ((type as string) === 'working-directory/change') this.#workingDirectory = String(data.cwd)
    else if (type === 'turn/start') this.#turns.push({ startTime: time })
    else if (type === 'turn/end') this.#endTurn(time)
    else if (END_EVENT.test(type)) this.#finishCall(unwrapResult(data), data.meta, time)
    else if (START_EVENT.test(type) && CHANGING_TOOLS.has(String(data.name))) {
      const toolName = String(data.name)
      const call = { toolName, args: data.arguments, startTime: time, isOwnTool: isOwnTool(toolName) }
      this.#startedCalls.set(String(data.subCallId ?? data.callId), call)
    }
  }

  /** Returns the calls that started after `time` and have no record in the undo log. */
  findUnrecordedCalls(time: number): ChangingCall[] {
    return this.#calls.filter(({ isRecorded, startTime }) => !isRecorded && startTime > time)
  }

  /** Returns the recorded calls that a branch inherited from its parent, oldest first. */
  listInheritedCalls(): ChangingCall[] {
    if (!this.isBranch) return []
    return this.#calls.filter(({ isRecorded, endTime }) => isRecorded && endTime <= this.creationTime)
  }

  #endTurn(time: number): void {
    const turn = this.#turns.at(-1)
    if (turn) turn.endTime = time
  }

  #finishCall(result: LoggedResult, loggedMeta: unknown, endTime: number): void {
    const callId = String(result.subCallId ?? result.toolCallId)
    const call = this.#startedCalls.get(callId)
    this.#startedCalls.delete(callId)
    const args = parseIfJson(call?.args)
    // A sub-call of this plugin duplicates part of its parent call.
    if (!call || result.isError || !isRecord(args) || 'part_of' in args || args.command === 'view') return

    const { toolName, startTime } = call
    const meta = isRecord(loggedMeta) ? loggedMeta : {}
    const files = Array.isArray(meta.files) ? (meta.files as { path: string }[]) : undefined
    const isRecorded =
      WRAPPED_TOOLS.has(toolName) &&
      (call.isOwnTool ||
        files !== undefined ||
        meta.isRecorded === true ||
        OWN_RESULT.test(joinText(result.content ?? [])))
    if (isRecorded && files?.length === 0) return
    const paths = isRecorded && files ? files.map(({ path }) => path) : this.#listAbsolutePaths(args)
    const changeId = typeof meta.changeId === 'number' ? meta.changeId : undefined
    this.#calls.push({ toolName, startTime, endTime, paths, isRecorded, changeId })
  }

  #listAbsolutePaths(args: Arguments): string[] {
    const directory = this.#workingDirectory
    // Concatenated without normalization, because `..` after a symbolic link must be resolved by the file system.
    return listArgumentPaths(args).map((path) =>
      directory === undefined || isAbsolute(path) ? path : `${directory}${sep}${path}`,
    )
  }
}
