// Reads a session's log and rewrites its context, on both versions that run in process.
import type { ContentBlock, Message } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent, SessionSeq, SurfaceIntent } from '@deepseek-ai/dsh-session'
import { IS_CURRENT_HOST, importHostModule } from './host-version.ts'

const llm = await importHostModule<typeof import('@deepseek-ai/dsh-llm')>('dsh-llm')

/** Returns every event that `session` has logged. */
export function getSessionEvents(session: Session): readonly SessionEvent[] {
  return IS_CURRENT_HOST ? session.snapshotEvents() : Reflect.get(session, 'events')
}

/** Returns the tool results in `message`: the message itself on 0.2, and its `tool-result` blocks on 0.1. */
export function getToolResults(message: Message): { content: readonly ContentBlock[] }[] {
  if (message.role === 'tool') return [message]
  const blocks = message.content as readonly { type: string; content?: ContentBlock[] }[]
  return blocks.filter(({ type }) => type === 'tool-result') as { content: ContentBlock[] }[]
}

function createReplaceIntent(nodes: SessionSeq[]): SurfaceIntent<'user/message'> {
  const [start, end] = [nodes[0], nodes.at(-1)]
  const range = IS_CURRENT_HOST ? { startSeq: start, endSeq: end } : { start, end }
  return { surfaceOp: { op: 'replace', ...range } as SurfaceIntent['surfaceOp'], sourceEventSeqs: nodes }
}

/** Replaces every message in the context of `session` with one summary, as compaction does. */
export function replaceContextWithSummary(session: Session): void {
  const summary = llm.createUserMessage({
    content: [{ type: 'text', text: 'Summary.' }],
    source: { kind: 'user' },
  })
  // On the current version, node 0 is the system prompt, which a summary keeps.
  const nodes = session.surface.nodes.slice(IS_CURRENT_HOST ? 1 : 0)
  session.append('user/message', summary, createReplaceIntent(nodes))
}
