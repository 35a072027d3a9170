// Converts the notes and causes of a result to the form in which they are saved for its card.
import { SEPARATOR } from '../hashline/anchors/anchor.ts'
import { type CardMessage, isSyntaxError } from '../hashline/card-message.ts'
import { getCardMessages, type Segment } from '../hashline/render/segments.ts'
import { truncateWithEllipsis } from '../hashline/text/truncate.ts'
import { escapeControlCharacters } from './control-characters.ts'

/** Enough for the causes of a batch in which every item failed. */
const MAX_MESSAGE_COUNT = 40
const MAX_PARAMETER_LENGTH = 300

/** A parameter can quote text that the model sent, which may have been copied from rows. */
const ROW_PREFIX_PATTERN = new RegExp(String.raw`[A-Za-z\d]{3}${SEPARATOR}`, 'g')

function sanitizeParameter(_key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value
  const singleLine = value.replace(ROW_PREFIX_PATTERN, '').replace(/\r?\n/g, '↵')
  return escapeControlCharacters(truncateWithEllipsis(singleLine, MAX_PARAMETER_LENGTH)).toWellFormed()
}

/**
 * Returns the distinct messages of `segments` as JSON of a bounded size, with syntax errors first.
 * Redact `segments` first if the messages are saved with a result.
 */
export function toSavedMessages(segments: readonly Segment[]): CardMessage[] {
  const sortedMessages = getCardMessages(segments).toSorted(
    (left, right) => Number(isSyntaxError(right)) - Number(isSyntaxError(left)),
  )
  // dsh rejects a meta that has an undefined property, and serialization removes those.
  const serializedMessages = new Set(
    sortedMessages.map((message) => JSON.stringify(message, sanitizeParameter)),
  )
  const messages = [...serializedMessages]
    .slice(0, MAX_MESSAGE_COUNT)
    .map((json): CardMessage => JSON.parse(json))
  const omittedCount = serializedMessages.size - messages.length
  return omittedCount > 0 ? [...messages, { kind: 'moreNotes', count: omittedCount }] : messages
}
