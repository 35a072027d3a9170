// Corrects the files that a turn produced, which dsh derives from the arguments of its own tools.
// They become links in the answer, and dsh 0.1 also lists them below it.
import type { ComponentType } from 'react'
import type { ChangeMeta } from '../cards/meta.ts'
import { CHANGE_TOOL_NAMES, getArgumentPath, parseArguments } from './call.ts'
import { type Context, overrideSlotEntry, type SlotEntry, tryOrUndefined } from './host.ts'
import { formatPath, resolvePath } from './paths.ts'

const DATA_KEY = 'better-edit-produced'
const HOST_DATA_KEY = 'deliverables'

interface LogEvent {
  readonly type: string
  readonly seq: number
  readonly surfaceOp?: unknown
  readonly data: {
    readonly turn: number
    readonly name?: string
    readonly callId?: string
    readonly arguments?: string
    readonly meta?: Partial<ChangeMeta>
    readonly message?: { readonly source: { readonly callId: string } }
  }
}

interface ChangeCall {
  readonly toolName?: string
  readonly argumentPath?: string
}

interface ChangeResult extends ChangeCall {
  readonly seq: number
  /** The files that the call changed, relative to the project if they are in it. */
  readonly paths: readonly string[]
}

interface TurnChanges {
  readonly turn: number
  /** The calls of this plugin's tools, by call id. */
  readonly calls: ReadonlyMap<string, ChangeCall>
  readonly results: readonly ChangeResult[]
}

interface ProducedFile {
  readonly seq: number
  readonly path: string
  /** An alternative path by which the answer may refer to the file. */
  readonly argumentPath?: string
}

type HostTurn = { readonly produced: readonly ProducedFile[] }
type TurnOwner = { readonly turn: { readonly data: { get(kind: string): unknown } } }

function applyEvent(turn: TurnChanges, { type, seq, data }: LogEvent): TurnChanges {
  const callId = data.callId ?? data.message?.source.callId ?? ''
  if (type === 'tool/call') {
    const call = { toolName: data.name, argumentPath: getArgumentPath(parseArguments(data.arguments)) }
    return { ...turn, calls: new Map(turn.calls).set(callId, call) }
  }
  const call = turn.calls.get(callId)
  // dsh's own `write` saves no `diffs` for a new file, so its entry in dsh's list is preserved.
  const savedFiles = data.meta?.files ?? (call?.toolName === 'write' ? undefined : data.meta?.diffs)
  if (!call || !savedFiles) return turn
  const paths = [...new Set(savedFiles.map(({ path }) => path))]
  return { ...turn, results: [...turn.results, { ...call, seq, paths }] }
}

/** dsh runs these callbacks on every event with no error boundary, so none may throw. */
const EVENT_DEFINITION = {
  kind: DATA_KEY,
  match({ type, data, surfaceOp }: LogEvent): object | null {
    if (typeof data?.turn !== 'number') return null
    const isCall = type === 'tool/call' && CHANGE_TOOL_NAMES.includes(data.name ?? '')
    // A result that was pruned is logged again, as a replacement.
    const isResult = type === 'tool/result' && surfaceOp === 'append'
    if (type !== 'turn/start' && !isCall && !isResult) return null
    return { id: String(data.turn), role: type === 'turn/start' ? 'start' : 'update' }
  },
  start: (_: unknown, { event }: { event: LogEvent }): TurnChanges => ({
    turn: event.data.turn,
    calls: new Map(),
    results: [],
  }),
  update: ({ state }: { state: TurnChanges }, { event }: { event: LogEvent }): TurnChanges =>
    tryOrUndefined(() => applyEvent(state, event)) ?? state,
  // Returning `previous` avoids a render of the turn.
  buildLocationData(
    { state }: { state?: TurnChanges },
    scope: string,
    previous?: { value?: unknown } | null,
  ): object | null {
    if (scope !== 'turn' || !state) return null
    return previous?.value === state
      ? previous
      : { kind: 'turn', turn: state.turn, key: DATA_KEY, value: state }
  },
}

function replaceProducedFiles(owner: TurnOwner, hostTurn: HostTurn): TurnOwner {
  const get = (kind: string): unknown => (kind === HOST_DATA_KEY ? hostTurn : owner.turn.data.get(kind))
  return { ...owner, turn: { ...owner.turn, data: { get } } }
}

/** dsh 0.2 identifies a file by its absolute path. dsh 0.1 matches only `path`, and passes no `cwd`. */
function listMentionableFiles({ seq, paths, argumentPath }: ChangeResult, cwd?: string): ProducedFile[] {
  const files = paths.map((path) => ({
    seq,
    path: resolvePath(path, cwd),
    argumentPath: formatPath(path, { cwd }),
  }))
  const suffix = `/${argumentPath?.replace(/^\.\//, '')}`
  const namedFile = files.find(({ path }) => path.endsWith(suffix))
  return namedFile && cwd ? [...files, { ...namedFile, argumentPath }] : files
}

/** Returns one entry for each change in `results` that no later undo reverted. */
function listRemainingFiles(results: readonly ChangeResult[]): ProducedFile[] {
  const files: (ProducedFile & { isUndo: boolean })[] = []
  for (const { seq, paths, toolName } of results) {
    const isUndo = toolName === 'undo_last_edit'
    for (const path of paths) {
      // An undo with no such entry reverts a change of an earlier turn, which changes the file in this turn.
      const revertedIndex = isUndo ? files.findLastIndex((file) => file.path === path && !file.isUndo) : -1
      if (revertedIndex >= 0) files.splice(revertedIndex, 1)
      else files.push({ seq, path, isUndo })
    }
  }
  return files
}

/** Replaces the files that dsh derived from the calls of `results` with `changedFiles`. */
function correctProducedFiles(
  owner: TurnOwner,
  results: readonly ChangeResult[],
  changedFiles: readonly ProducedFile[],
): TurnOwner {
  const hostTurn = owner.turn.data.get(HOST_DATA_KEY) as HostTurn | undefined
  const hostFiles =
    hostTurn?.produced.filter(({ seq }) => !results.some((result) => result.seq === seq)) ?? []
  const produced = [...hostFiles, ...changedFiles].sort((left, right) => left.seq - right.seq)
  return replaceProducedFiles(owner, { ...hostTurn, produced })
}

function getChangeResults(owner: TurnOwner): readonly ChangeResult[] {
  return (owner.turn.data.get(DATA_KEY) as TurnChanges | undefined)?.results ?? []
}

/** Slot entries have no names, so the list is identified by what it selects. */
function isProducedList({ select }: SlotEntry): boolean {
  const emptyOwner = { seq: 1, turn: { data: new Map() } }
  return JSON.stringify(
    select?.(replaceProducedFiles(emptyOwner, { produced: [{ seq: 0, path: DATA_KEY }] })),
  ).includes(DATA_KEY)
}

interface EventRegistry {
  readonly events?: EventRegistry
  register(definition: object): unknown
}

/** Records each turn's changed files in the event registry that the service `serviceName` is or has. */
export function registerProducedFiles(ctx: Context, serviceName: string): void {
  const service = ctx.get(serviceName) as EventRegistry
  const registry = service.events ?? service
  registry.register(EVENT_DEFINITION)
}

interface FileMentions {
  forClosing(owner: TurnOwner, sessionId?: string): unknown
}

interface Sessions {
  readonly list: { getSnapshot(): { readonly byId: Readonly<Record<string, { readonly cwd?: string }>> } }
}

/** Makes our changed files links in the answer. dsh has no slot for that, so this wraps its resolver. */
export function installFileMentions(ctx: Context): void {
  const mentions = ctx.get('chatFileMentions') as FileMentions
  const { forClosing } = mentions
  const correctOwner = (owner: TurnOwner, sessionId = ''): TurnOwner => {
    const results = getChangeResults(owner)
    const cwd = tryOrUndefined(
      () => (ctx.get('sessions') as Sessions).list.getSnapshot().byId[sessionId]?.cwd,
    )
    const files = results.flatMap((result) => listMentionableFiles(result, cwd))
    return results.length > 0 ? correctProducedFiles(owner, results, files) : owner
  }
  ctx.effect(() => {
    mentions.forClosing = (owner, ...rest) =>
      tryOrUndefined(() => forClosing.call(mentions, correctOwner(owner, ...rest), ...rest)) ??
      forClosing.call(mentions, owner, ...rest)
    return () => {
      mentions.forClosing = forClosing
    }
  })
}

/** Corrects the list below the answer in dsh 0.1. Later versions list what changed on disk. */
export function installProducedList(ctx: Context): void {
  overrideSlotEntry(ctx, 'conversation.chat.turnTail', isProducedList, (hostEntry) => {
    if (!hostEntry) return undefined
    const HostComponent = hostEntry.component as ComponentType<{ matched: unknown }>
    return {
      // The slot is selected even for an empty list; otherwise dsh's list would be rendered.
      select(owner: TurnOwner) {
        const results = getChangeResults(owner)
        if (results.length === 0) return null
        return { list: hostEntry.select?.(correctProducedFiles(owner, results, listRemainingFiles(results))) }
      },
      component: (props: { matched: { list: unknown } }) =>
        props.matched.list === null ? null : <HostComponent {...props} matched={props.matched.list} />,
    }
  })
}
