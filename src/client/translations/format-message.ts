// Converts a saved note or cause to a sentence. A kind that lacks a translation is a compile error here.
import type { CardMessage, CauseParameters, NoteParameters } from '../../hashline/card-message.ts'
import { ARGUMENT_CAUSES, LINE_CAUSES, TEXT_CAUSES } from './edit-causes.ts'
import { FILE_CAUSES, UNDO_CAUSES } from './file-causes.ts'
import { NOTE_TRANSLATIONS } from './notes.ts'
import type { Language, Translation, Translations } from './phrases.ts'

const TRANSLATIONS: Translations<NoteParameters & CauseParameters> = {
  ...NOTE_TRANSLATIONS,
  ...ARGUMENT_CAUSES,
  ...TEXT_CAUSES,
  ...LINE_CAUSES,
  ...FILE_CAUSES,
  ...UNDO_CAUSES,
}

/** Returns the sentence for `message`. For a kind that a later version saved, it returns the name of the kind. */
export function formatMessage(message: CardMessage, language: Language): string {
  const translation = TRANSLATIONS[message.kind]?.[language] as Translation<CardMessage> | undefined
  if (typeof translation !== 'function') return translation ?? message.kind
  const sentence = translation(message, (messages) => formatMessages(messages, language))
  // `ZH.formatList` may end with a space, which must not precede a full stop.
  return sentence.replace(/ 。$/, '。')
}

/** Returns the distinct sentences of `messages` as one paragraph. */
export function formatMessages(messages: readonly CardMessage[], language: Language): string {
  const sentences = new Set(messages.map((message) => formatMessage(message, language)))
  return [...sentences].join(language === 'zh' ? '' : ' ')
}
