// Escapes the characters that would disguise a text on a card. The client imports this module too.

/** Characters that would split a row, or reorder the text that the user approves. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern exists to match them
const CONTROL_CHARACTERS = /[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g

const formatCharCode = (char: string): string =>
  char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')

/** Replaces each control or reordering character of `text` with its code, as `<U+202E>`. */
export function escapeControlCharacters(text: string): string {
  return text.replace(CONTROL_CHARACTERS, (char) => `<U+${formatCharCode(char)}>`)
}

/** Returns `path` as a one-line JSON string, so that no path can be parsed as a row. */
export function quotePath(path: string): string {
  return JSON.stringify(path).replace(CONTROL_CHARACTERS, (char) => `\\u${formatCharCode(char)}`)
}
