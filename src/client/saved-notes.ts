// Parses the notes that were saved with a result, by this version or by a released one.
import type { ChangeMeta } from '../cards/meta.ts'
import { type CardMessage, isSyntaxError } from '../hashline/card-message.ts'
import { stripProseAnchors } from './result-lines.ts'

/** Versions 0.1.0 and 0.2.0 saved only the English text that the model received. */
interface LegacyNote {
  readonly kind: 'legacy'
  readonly text: string
}

export type SavedNote = CardMessage | LegacyNote

/** Returns the notes of a change's or a read's meta. */
export function parseSavedNotes({
  messages,
  notes = [],
}: Pick<ChangeMeta, 'messages' | 'notes'>): SavedNote[] {
  return messages ?? notes.map((text) => ({ kind: 'legacy', text: stripProseAnchors(text) }))
}

/** Returns true if `note` reports a syntax error. */
export function isSyntaxNote(note: SavedNote): boolean {
  return note.kind === 'legacy' ? note.text.startsWith('syntax') : isSyntaxError(note)
}
