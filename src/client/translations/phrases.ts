// The types of the translation tables, and the phrases that several translations share.
import type { CardMessage, NumberedRange, TruncatedList } from '../../hashline/card-message.ts'

export type Language = 'en' | 'zh'

/** Formats the messages that are nested in another message. */
export type NestedFormatter = (messages: readonly CardMessage[]) => string

export type Translation<Parameters> =
  string | ((parameters: Parameters, formatNested: NestedFormatter) => string)

/** Requires every language for every kind of message in `ParametersByKind`. */
export type Translations<ParametersByKind> = {
  readonly [Kind in keyof ParametersByKind]: Readonly<Record<Language, Translation<ParametersByKind[Kind]>>>
}

const MAX_QUOTE_LENGTH = 60

/** Returns `text` in quotation marks, truncated. */
export function quoteText(text: string): string {
  const characters = [...text]
  const ellipsis = characters.length > MAX_QUOTE_LENGTH ? '…' : ''
  return `“${characters.slice(0, MAX_QUOTE_LENGTH).join('')}${ellipsis}”`
}

/** Returns `character` quoted, with its code point, as in `“é” (U+00E9)`. A control character is saved as its code. */
export function quoteCharacter(character: string): string {
  if (character.startsWith('<U+')) return character
  const codePoint = character === '↵' ? 0x0a : (character.codePointAt(0) ?? 0)
  return `${quoteText(character)}\u00a0(U+${codePoint.toString(16).toUpperCase().padStart(4, '0')})`
}

export const EN = {
  formatCount: (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`,
  formatList: ({ items, omittedCount }: TruncatedList): string =>
    `${items.join(', ')}${omittedCount > 0 ? ` and ${omittedCount} more` : ''}`,
  formatLineList: (lines: TruncatedList): string =>
    `${/^\d+$/.test(lines.items.join()) ? 'line' : 'lines'} ${EN.formatList(lines)}`,
  formatRange: ({ first, last }: NumberedRange): string =>
    last > first ? `lines ${first}–${last}` : `line ${first}`,
  formatFileSuffix: (path: string | undefined): string => (path === undefined ? '' : ` in ${path}`),
}

export const ZH = {
  /** The result ends with a space or a Chinese character, so Chinese text can follow it directly. */
  formatList: ({ items, omittedCount }: TruncatedList): string =>
    `${items.join('、')} ${omittedCount > 0 ? `等 ${items.length + omittedCount} 项` : ''}`,
  formatLineList: ({ items, omittedCount }: TruncatedList): string =>
    `第 ${items.join('、')} 行${omittedCount > 0 ? `等 ${items.length + omittedCount} 处` : ''}`,
  formatRange: ({ first, last }: NumberedRange): string =>
    last > first ? `第 ${first}–${last} 行` : `第 ${first} 行`,
  formatFilePrefix: (path: string | undefined): string => (path === undefined ? '' : `${path} `),
}
