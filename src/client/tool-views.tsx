// Registers the cards of our tools, and strips the anchors from the cards that dsh draws for them.

import { type ComponentType, type ReactNode, useMemo, useState } from 'react'
import { getResultText, hasSavedFiles } from './call.ts'
import { ChangeCard } from './change-card.tsx'
import { ErrorBoundary } from './error-boundary.tsx'
import { GrepResultCard } from './grep-card.tsx'
import { parseGrepResult } from './grep-rows.ts'
import {
  type CardCall,
  type Context,
  type Disclosure,
  overrideSlotEntry,
  type SlotEntry,
  type ToolProps,
} from './host.ts'
import { extractEmbeddedMeta, extractSearchNotes, stripBlockAnchors } from './host-block.ts'
import { Notes } from './notes.tsx'
import { useCallApproval } from './pending-approval.ts'
import { PRIMITIVES } from './primitives.ts'
import { ReadCard } from './read-card.tsx'
import { findSavedRefusal, RefusalCard } from './refusal-card.tsx'

type CardProps = { call: CardCall; HostComponent?: ComponentType<ToolProps> }

/** Draws a call with dsh's own row. */
function HostCard({ call, HostComponent }: CardProps): ReactNode {
  return HostComponent && <HostComponent {...call} block={stripBlockAnchors(call.toolName, call.block)} />
}

/** dsh's row cannot contain the notes, so they follow it. On dsh 0.1, whether that row is expanded is unknown. */
function GrepCard({ call: originalCall, HostComponent }: CardProps): ReactNode {
  const { block, notes } = useMemo(() => extractSearchNotes(originalCall.block), [originalCall.block])
  const result = useMemo(() => parseGrepResult(getResultText(block)), [block])
  const call = { ...originalCall, block }
  if (result.differsFromMatches) return <GrepResultCard call={call} result={result} />
  return (
    <>
      <HostCard call={call} HostComponent={HostComponent} />
      {(call.disclosure.expanded || !PRIMITIVES.TextShimmer) && (
        <div className="dbe-row-notes">
          <Notes notes={notes} />
        </div>
      )}
    </>
  )
}

/** dsh draws a `write` for which we have no diff, either saved or awaiting approval. */
function WriteCard({ call, HostComponent }: CardProps): ReactNode {
  const approval = useCallApproval(call)
  return approval || hasSavedFiles(call.block) || !HostComponent ? (
    <ChangeCard call={call} />
  ) : (
    <HostCard call={call} HostComponent={HostComponent} />
  )
}

function FallbackCard({ toolName, block }: ToolProps): ReactNode {
  return (
    <details className="dbe-note">
      <summary>{toolName}</summary>
      {getResultText(block)}
    </details>
  )
}

function useLocalDisclosure(): Disclosure {
  const [expanded, setExpanded] = useState(false)
  return { expanded, toggle: () => setExpanded(!expanded) }
}

/** Our cards and dsh's share one disclosure state, so a row expanded while its call is pending stays expanded. */
function useCardCall(props: ToolProps): CardCall {
  const { useDisclosure = useLocalDisclosure } = props
  const disclosure = useDisclosure()
  const directory = props.useProjection?.('workingDirectory')
  const workingDirectory = typeof directory === 'string' ? directory : undefined
  const block = useMemo(() => extractEmbeddedMeta(props.block), [props.block])
  return { ...props, block, disclosure, useDisclosure: () => disclosure, workingDirectory }
}

const CARDS: Readonly<Record<string, ComponentType<CardProps>>> = {
  edit: ChangeCard,
  undo_last_edit: ChangeCard,
  write: WriteCard,
  read: ReadCard,
  read_skill: ReadCard,
  grep: GrepCard,
}

/** Overrides the row of each tool in `CARDS`. A card that throws falls back to dsh's row for that call. */
export function installToolViews(ctx: Context): void {
  for (const [key, Card] of Object.entries(CARDS)) {
    const isHostEntry = ({ options }: SlotEntry): boolean => options.key === key
    overrideSlotEntry(ctx, 'tool.call.toolview', isHostEntry, (hostEntry) => {
      const HostComponent = hostEntry?.component as CardProps['HostComponent']
      if (!HostComponent && Card === GrepCard) return undefined
      const Fallback = HostComponent ?? FallbackCard
      const Row = (props: ToolProps): ReactNode => {
        const call = useCardCall(props)
        const refusal = findSavedRefusal(call.block)
        return refusal ? (
          <RefusalCard call={call} refusal={refusal} />
        ) : (
          <Card call={call} HostComponent={HostComponent} />
        )
      }
      const FallbackRow = (props: ToolProps): ReactNode => (
        <Fallback {...props} block={stripBlockAnchors(key, props.block)} />
      )
      const component = (call: ToolProps): ReactNode => (
        <ErrorBoundary fallback={<FallbackRow {...call} />}>
          <Row {...call} />
        </ErrorBoundary>
      )
      return { key, component }
    })
  }
}
