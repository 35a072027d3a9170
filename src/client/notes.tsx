import type { ReactNode } from 'react'
import { useLanguage } from './messages.ts'
import { isSyntaxNote, type SavedNote } from './saved-notes.ts'
import { formatMessage } from './translations/format-message.ts'

const capitalizeText = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Shows `notes` in the page's language, with syntax errors highlighted. */
export function Notes({ notes }: { notes: readonly SavedNote[] }): ReactNode {
  const language = useLanguage()
  return notes.map((note, index) => (
    <div key={index} className="dbe-note" data-warning={isSyntaxNote(note) || undefined}>
      {note.kind === 'legacy' ? capitalizeText(note.text) : formatMessage(note, language)}
    </div>
  ))
}
