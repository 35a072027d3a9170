// The Revert button below the diff of a change, and the result of its last click.
import type { ReactNode } from 'react'
import type { ChangeMeta } from '../cards/meta.ts'
import { type LineConflict, parseLineConflict } from '../cards/undo-command.ts'
import type { CardCall } from './host.ts'
import { Icon } from './icons.tsx'
import { useLanguage } from './messages.ts'
import { canRevert, revertChange, useHasUndoCommand, useRevertState } from './revert-state.ts'

const ENGLISH_MESSAGES = {
  revert: 'Revert',
  running: 'Reverting…',
  reverted: 'Reverted',
  alreadyReverted: 'Already reverted',
  conflict: 'Not reverted, because of a conflict',
  busy: 'The agent is running. Try again when it has stopped.',
  expired: 'The agent has reverted this change, or its undo record has expired.',
  failed: 'Could not revert',
  lineConflict: ({ path, ranges, hasMoreRanges }: LineConflict): string =>
    `${path}: ${/^\d+$/.test(ranges) ? 'line' : 'lines'} ${ranges}${hasMoreRanges ? ' and more' : ''} changed later.`,
}

const CHINESE_MESSAGES: typeof ENGLISH_MESSAGES = {
  revert: '还原',
  running: '正在还原…',
  reverted: '已还原',
  alreadyReverted: '此前已还原',
  conflict: '存在冲突，未还原',
  busy: '智能体正在运行，请在其停止后重试。',
  expired: '智能体已撤销此改动，或其撤销记录已过期。',
  failed: '无法还原',
  lineConflict: ({ path, ranges, hasMoreRanges }) =>
    `${path}：第 ${ranges} 行${hasMoreRanges ? '等处' : ''}后来被修改过。`,
}

function RevertControls({ sessionId, changeId }: { sessionId: string; changeId: number }): ReactNode {
  const messages = useLanguage() === 'zh' ? CHINESE_MESSAGES : ENGLISH_MESSAGES
  const state = useRevertState(changeId)
  if (!useHasUndoCommand(sessionId)) return null
  const details = state?.details.map((line) => {
    const conflict = parseLineConflict(line)
    return conflict ? messages.lineConflict(conflict) : line
  })
  return (
    <div className="dbe-revert" data-revert={state?.status ?? 'idle'}>
      <button type="button" disabled={!canRevert(state)} onClick={() => revertChange(sessionId, changeId)}>
        <Icon name="undo" size={12} />
        {messages.revert}
      </button>
      <span role="status">{state && [messages[state.status], ...(details ?? [])].join('\n')}</span>
    </div>
  )
}

/** Renders nothing for a change that has no entry in the undo log. */
export function RevertButton({ call: { sessionId, block } }: { call: CardCall }): ReactNode {
  const changeId = (block.meta as Partial<ChangeMeta> | null | undefined)?.changeId
  if (sessionId === undefined || typeof changeId !== 'number') return null
  return <RevertControls key={changeId} sessionId={sessionId} changeId={changeId} />
}
