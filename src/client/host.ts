// The parts of dsh's web client that we use, and the override of one of its slot entries.
import type { ComponentType } from 'react'
import type { Interaction } from './pending-approval.ts'

type Dispose = () => void

/** A running call has its own arguments; a settled one has `kind` and a result. */
export interface CallBlock {
  readonly kind?: string
  /** `preparing` while the model streams the arguments. */
  readonly phase?: string
  /** Set on a sub-call, such as a call that a program made. */
  readonly parentCallId?: string
  /** The arguments received so far, since dsh 0.2. Reading a key subscribes the row to it. */
  readonly args?: {
    readonly chunks?: readonly string[]
    complete(key: string): boolean
    text(key: string): string | undefined
  }
  readonly argsRaw?: string
  readonly call?: { readonly name?: string; readonly argsRaw: string } | null
  /** On dsh 0.1, the first part of a program's call has the meta. */
  readonly content?: readonly { readonly type: string; readonly text?: string; readonly meta?: unknown }[]
  readonly isError?: boolean
  readonly error?: { readonly code: string }
  readonly meta?: unknown
  readonly resultView?: unknown
}

export interface FileOpener {
  /** The project directory. It does not follow the agent's working directory. */
  readonly cwd?: string
  readonly home?: string
  readonly openFile?: (path: string, options?: { line: number }) => void
}

export interface Disclosure {
  readonly expanded: boolean
  readonly toggle: () => void
}

type SessionStatuses = ReadonlyMap<string, { readonly pendingInteraction?: Interaction }>

/** The props of a row. dsh 0.1 lacks some of the hooks, but a page always passes the same set. */
export interface ToolProps extends FileOpener {
  readonly callId: string
  readonly sessionId?: string
  readonly toolName: string
  readonly block: CallBlock
  readonly inspect?: () => void
  /** Translates a key of dsh's dictionary, and returns an unknown key unchanged. */
  readonly t?: (key: string) => string
  /** The expansion state, which dsh resets when the turn collapses. */
  readonly useDisclosure?: () => Disclosure
  readonly useProjection?: (key: string) => unknown
  readonly useSessionStatus?: <T>(select: (statuses: SessionStatuses) => T) => T
}

/** A row's props, with the state that must outlive a change from one card to another. */
export interface CardCall extends ToolProps {
  readonly disclosure: Disclosure
  /** The agent's current directory, against which a relative path in the arguments resolves. */
  readonly workingDirectory?: string
}

/** A component's registration in a slot. */
export interface SlotEntry {
  readonly component: ComponentType<object>
  readonly options: { readonly key?: string; readonly priority?: number }
  readonly select?: (owner: object) => unknown
  readonly locale?: string
  readonly inject?: unknown
  readonly children?: unknown
  readonly store?: unknown
}

export interface Context {
  readonly slots: {
    inject(slot: string, start: () => Dispose): Dispose
    register(options: object, component: unknown): Dispose
    entries(slot: string): readonly SlotEntry[]
    subscribe(slot: string, listener: () => void): Dispose
  }
  get(service: string): unknown
  inject(services: string[], start: (ctx: Context) => void): unknown
  effect(start: () => Dispose): unknown
}

/** Logs that `error` caused a fallback to dsh's card. */
export function logFallback(error: unknown): void {
  console.warn('dsh-better-edit: a card was left to dsh.', error)
}

/** Returns undefined if `action` throws. For code that dsh calls outside its error boundaries, or on data of an unknown version. */
export function tryOrUndefined<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/**
 * A priority below zero marks another plugin that replaces dsh's component, and that plugin keeps precedence.
 * A component with slots or a store of its own works only under its own registration.
 */
function canWrapEntry({ options, children, store }: SlotEntry): boolean {
  return (options.priority ?? 0) >= 0 && !children && !store
}

export interface SlotOverride {
  readonly component: unknown
  readonly key?: string
  readonly select?: (owner: never) => unknown
}

/**
 * Registers `createOverride(hostEntry)` just ahead of the entry that `isHostEntry` selects, with that entry's props, so
 * that it can render the host's component too. Plugins load in any order, so this subscribes to the slot.
 */
export function overrideSlotEntry(
  { slots }: Context,
  name: string,
  isHostEntry: (entry: SlotEntry) => boolean,
  createOverride: (hostEntry: SlotEntry | undefined) => SlotOverride | undefined,
): void {
  slots.inject(name, () => {
    let current: { hostEntry: SlotEntry | undefined; override?: SlotOverride; dispose?: Dispose } | undefined
    const updateOverride = (): void => {
      const hostEntry = slots
        .entries(name)
        .find(
          (entry) =>
            canWrapEntry(entry) &&
            entry.component !== current?.override?.component &&
            tryOrUndefined(() => isHostEntry(entry)),
        )
      if (current && current.hostEntry === hostEntry) return
      current?.dispose?.()
      current = { hostEntry, override: createOverride(hostEntry) }
      if (!current.override) return
      const { component, ...options } = current.override
      const priority = (hostEntry?.options.priority ?? 0) - 0.5
      try {
        const inherited = { locale: hostEntry?.locale ?? 'conversation', inject: hostEntry?.inject }
        current.dispose = slots.register({ name, priority, ...inherited, ...options }, component)
      } catch (error) {
        logFallback(error)
      }
    }
    const unsubscribe = slots.subscribe(name, updateOverride)
    updateOverride()
    return () => {
      unsubscribe()
      current?.dispose?.()
    }
  })
}
