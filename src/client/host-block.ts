// Adapts a call's block between dsh's form and that of our cards.
import type { ChangeMeta } from '../cards/meta.ts'
import type { CardMessage } from '../hashline/card-message.ts'
import { type Arguments, getCallArguments } from './call.ts'
import type { CallBlock } from './host.ts'
import { stripAnchors } from './result-lines.ts'

/** The arguments of `edit` that dsh's row may print. Any other may contain anchors. */
const ANCHORLESS_EDIT_KEYS = ['file_path', 'path', 'old_string', 'new_string', 'replace_all']
/** The notes of a search are its last lines. */
const SEARCH_NOTES_PATTERN = /(?:\n(?:\[(?!Lines? \d).*\]|Note: .*))+$/

/** Returns `block` with its meta in `meta`. For a program's call on dsh 0.1, the server embeds it in the content. */
export function extractEmbeddedMeta(block: CallBlock): CallBlock {
  const meta = block.content?.[0]?.meta
  return meta === undefined ? block : { ...block, meta }
}

/** Returns the saved notes of a search, and `block` without the model's text of those notes. */
export function extractSearchNotes(block: CallBlock): { block: CallBlock; notes: readonly CardMessage[] } {
  const notes = (block.meta as Pick<ChangeMeta, 'messages'> | null | undefined)?.messages
  if (!notes) return { block, notes: [] }
  const content = block.content?.map((part) => ({
    ...part,
    text: part.text?.replace(SEARCH_NOTES_PATTERN, ''),
  }))
  return { block: { ...block, content }, notes }
}

function pickAnchorlessArguments(args: Arguments): Arguments {
  return Object.fromEntries(Object.entries(args).filter(([key]) => ANCHORLESS_EDIT_KEYS.includes(key)))
}

/** Returns `block` for a row of dsh's, which prints the result's text and the arguments as they are. */
export function stripBlockAnchors(toolName: string, block: CallBlock): CallBlock {
  const { isError, call } = block
  const content = block.content?.map((part) =>
    part.text ? { ...part, text: stripAnchors(part.text, { isError }) } : part,
  )
  const strippedBlock = content ? { ...block, content } : block
  if (toolName !== 'edit' || block.phase === 'preparing') return strippedBlock
  const argsRaw = JSON.stringify(pickAnchorlessArguments(getCallArguments(block)))
  return call ? { ...strippedBlock, call: { ...call, argsRaw } } : { ...strippedBlock, argsRaw }
}
