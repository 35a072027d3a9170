// The components that dsh's page shares with plugins. Any of them may be missing in another version.
import type { ComponentType, ReactNode } from 'react'
import { tryOrUndefined } from './host.ts'

export type HostIcon = ComponentType<{ size?: number }>

interface Primitives {
  readonly Button: ComponentType<{ children?: ReactNode; [prop: string]: unknown }>
  readonly DisclosureRow: ComponentType<{ children?: ReactNode; [prop: string]: unknown }>
  readonly ReadBlock: ComponentType<object>
  readonly StateDot: ComponentType<{ state: 'error' | 'warning' | 'ongoing' }>
  /** Since dsh 0.2. */
  readonly TextShimmer: ComponentType<{ className?: string; children: ReactNode }>
  readonly Tooltip: ComponentType<{ label: string; side: 'top'; portal: boolean; children: ReactNode }>
  readonly writeClipboard: (text: string) => Promise<boolean>
  readonly [icon: `Icon${string}`]: HostIcon
}

export const PRIMITIVES: Partial<Primitives> =
  tryOrUndefined(() => require('@deepseek-ai/dsh-client-ui-primitives') as Partial<Primitives>) ?? {}
