import type { ReactNode } from 'react'
import { PRIMITIVES } from './primitives.ts'

/** `hostNames` are dsh's icons, newest first. `path` is rendered if the page exports none of `hostNames`. */
const ICONS = {
  edit: {
    hostNames: ['IconEditOutlineRegular', 'IconEditOutline16'],
    path: 'M2 10.5l.6-2.7 6.3-6.1a1.5 1.5 0 0 1 2.2 2.1L4.8 9.9zM7.5 12.5H13',
  },
  read: {
    hostNames: ['IconBrowseOutlineRegular', 'IconBrowseOutline16'],
    path: 'M1.5 1.5h11v11h-11zM4.5 5h5M4.5 8h3',
  },
  search: {
    hostNames: ['IconSearchOutlineRegular', 'IconSearchOutline16'],
    path: 'M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM9.3 9.3l3.2 3.2',
  },
  inspect: {
    hostNames: ['IconInspectOutlineRegular', 'IconInspectOutline12'],
    path: 'M4 4L1 7l3 3M10 4l3 3-3 3M8 2.5l-2 9',
  },
  copy: { hostNames: ['IconCopyOutlineRegular', 'IconCopyOutline16'], path: 'M1.5 4.5h8v8h-8zM4.5 1.5h8v8' },
  copied: { hostNames: ['IconCheckOutlineRegular'], path: 'M2 7.5l3.5 3.5L12 3.5' },
  wrap: {
    hostNames: ['IconWrapFillRegular'],
    path: 'M1.5 2v10M12.5 2v10M4 4.5h4a2 2 0 0 1 0 4H5M6.5 7L5 8.5 6.5 10',
  },
  unwrap: { hostNames: ['IconNowrapFillRegular'], path: 'M1.5 2v10M12.5 2v10M4 7h6M8 5l2 2-2 2' },
  undo: { hostNames: [], path: 'M4.5 2L1.5 5l3 3M1.5 5h7a3.6 3.6 0 0 1 0 7.2H5' },
  chevron: { hostNames: [], path: 'M3 5l4 4 4-4' },
} as const satisfies Record<string, { hostNames: readonly `Icon${string}`[]; path: string }>

export type IconName = keyof typeof ICONS

export function Icon({ name, size = 14 }: { name: IconName; size?: number }): ReactNode {
  const { hostNames, path } = ICONS[name]
  const HostIcon = hostNames.map((hostName) => PRIMITIVES[hostName]).find(Boolean)
  if (HostIcon) return <HostIcon size={size} />
  return (
    <svg className="dbe-icon" width={size} height={size} viewBox="0 0 14 14" aria-hidden="true">
      <path d={path} />
    </svg>
  )
}
