// The approval panel of our tools. dsh's panel would print the diff in `reason` as one paragraph.
import { type ElementType, type KeyboardEvent, type ReactNode, useState } from 'react'
import { DiffView } from './diff-view.tsx'
import { ErrorBoundary } from './error-boundary.tsx'
import type { Context } from './host.ts'
import { useMessages } from './messages.ts'
import { Notes } from './notes.tsx'
import {
  type ApprovalOutcome,
  findPendingApproval,
  type Interaction,
  type PendingApproval,
} from './pending-approval.ts'
import { PRIMITIVES } from './primitives.ts'

const { StateDot } = PRIMITIVES
const Button: ElementType = PRIMITIVES.Button ?? 'button'

const SLOT = 'conversation.composer'
/** A lower priority is selected first. dsh's approval panel has 1, and its question panel 0. */
const PRIORITY = 0.5

/** dsh 0.1 passes `interactions`, and later versions `pendingInteraction`. */
interface ComposerOwner {
  readonly pendingInteraction?: Interaction | null
  readonly interactions?: readonly Interaction[]
}

function ApprovalDiff({ approval }: { approval: PendingApproval }): ReactNode {
  const { files, notes, isPartial } = approval
  const messages = useMessages()
  return (
    <>
      <Notes notes={notes} />
      {isPartial && (
        <div className="dbe-note" data-warning>
          {messages.partial}
        </div>
      )}
      <DiffView files={files} isFullyExpanded />
    </>
  )
}

/** dsh's shortcuts: Enter allows, unless a button has the focus, and Escape rejects. */
function getShortcutOutcome(event: KeyboardEvent): ApprovalOutcome | undefined {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey
  if (event.defaultPrevented || hasModifier || event.nativeEvent.isComposing) return undefined
  if (event.key === 'Escape') return 'rejected'
  const isOnButton = (event.target as Element).closest('button') !== null
  return event.key === 'Enter' && !isOnButton ? 'allowed-once' : undefined
}

function ApprovalPanel({ approval }: { approval: PendingApproval }): ReactNode {
  const messages = useMessages()
  const [isAnswered, setAnswered] = useState(false)
  const submitAnswer = (outcome: ApprovalOutcome): void => {
    if (isAnswered) return
    setAnswered(true)
    approval.answer(outcome).catch(() => setAnswered(false))
  }
  const handleKeyDown = (event: KeyboardEvent): void => {
    const outcome = getShortcutOutcome(event)
    if (!outcome) return
    event.preventDefault()
    event.stopPropagation()
    if (!event.repeat) submitAnswer(outcome)
  }
  // `data-approval-key` disables dsh's Escape handler, which stops the turn, inside the panel.
  return (
    <section
      className="dbe-approval"
      data-approval-key={approval.key ?? ''}
      aria-label={messages.awaitingApproval}
      aria-busy={isAnswered}
      onKeyDown={handleKeyDown}
    >
      <div className="dbe-approval-status">
        {StateDot && <StateDot state={isAnswered ? 'ongoing' : 'warning'} />}
        {messages.awaitingApproval}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the diff */}
      <div className="dbe-request" tabIndex={0}>
        {messages.escalation(approval.mode, approval.justification)}
        <ErrorBoundary fallback={<div className="dbe-note">{approval.reason}</div>}>
          <ApprovalDiff approval={approval} />
        </ErrorBoundary>
      </div>
      <div className="dbe-approval-actions">
        <Button variant="outline" disabled={isAnswered} onClick={() => submitAnswer('rejected')}>
          {messages.reject}
        </Button>
        <Button variant="primary" disabled={isAnswered} onClick={() => submitAnswer('allowed-once')}>
          {messages.allowOnce}
        </Button>
      </div>
    </section>
  )
}

function selectApproval({ pendingInteraction, interactions }: ComposerOwner): PendingApproval | null {
  return (
    findPendingApproval(pendingInteraction ?? interactions?.find(({ kind }) => kind === 'approval')) ?? null
  )
}

/** Registers our panel ahead of dsh's, which handles every request that `findPendingApproval` declines. */
export function installApproval({ slots }: Context): void {
  const Panel = ({ matched }: { matched: PendingApproval }): ReactNode => (
    <ApprovalPanel key={matched.key} approval={matched} />
  )
  slots.inject(SLOT, () => slots.register({ name: SLOT, priority: PRIORITY, select: selectApproval }, Panel))
}
