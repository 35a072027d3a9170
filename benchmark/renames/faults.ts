// Renames a name through the library, and compares the result with the reference tokens.
import { Refusal, Session } from '../../src/library.ts'
import type { SourceFile } from './corpus.ts'
import type { Token } from './tokenizers/token.ts'

export interface Rename {
  readonly file: SourceFile
  readonly tokens: readonly Token[]
  readonly name: string
}

/** Each list contains offsets in the file before the rename. */
export interface RenameErrors {
  readonly missedUses: number[]
  readonly changedEscapes: number[]
  readonly changedLongerNames: number[]
}

/** Occurs in no file, so its occurrences in a result are exactly the replacements. */
const NEW_NAME = 'renamedQ7z'

/** In a literal: its prefix, a backslash sequence, or a `printf` specifier. */
const ESCAPE_PATTERN =
  /^[A-Za-z]{1,2}(?=['"])|\\(?:x\p{AHex}{2}|u\p{AHex}{4}|[\s\S])|%%|%(?:\d+\$)?[-+#0]*[\d*]*(?:\.[\d*]+)?(?:hh?|ll?|z)?[A-Za-z]/gu
/** The `d` of `{:>4d}` and the `r` of `{name!r}`. */
const BRACE_FORMAT_PATTERN = /(?<=\{\w*)[!:][-+<>^#,.\d]*[A-Za-z](?=\})/g
const CONTRACTION_PATTERN = /\b[a-z]+n['’]t\b|(?<=[a-z])['’](?:s|d|m|re|ve|ll)\b/gi
/** In a PHP string, the backslash of `App\User` is a namespace separator and no escape sequence. */
const PHP_NAMESPACE_PATTERN = /^\\[A-Z][A-Za-z]/

export function findUses({ file, tokens, name }: Rename): number[] {
  return tokens
    .filter(
      ({ kind, start, end }) =>
        (kind === 'name' || kind === 'word') &&
        end - start === name.length &&
        file.text.startsWith(name, start),
    )
    .map(({ start }) => start)
}

/** Returns the offsets that an item with `verb` replaces. Throws if the item changes any other text. */
function findReplacedOffsets({ file, name }: Rename, verb: 'word' | 'every'): number[] {
  let newText: string
  try {
    newText = new Session().apply(file.path, file.text, [[verb, name, NEW_NAME]]).text
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
  if (newText.replaceAll(NEW_NAME, () => name) !== file.text)
    throw new Error(`Renaming ${name} changed other text of ${file.path}.`)
  return Array.from(
    newText.matchAll(new RegExp(NEW_NAME, 'g')),
    ({ index }, count) => index - count * (NEW_NAME.length - name.length),
  )
}

function isInEscape({ language, text }: SourceFile, token: Token, start: number, end: number): boolean {
  if (token.kind === 'format') return true
  const content = text.slice(token.start, token.end)
  const patterns = token.kind === 'string' ? [ESCAPE_PATTERN, CONTRACTION_PATTERN] : [CONTRACTION_PATTERN]
  if (token.kind === 'string' && language === 'Python') patterns.push(BRACE_FORMAT_PATTERN)
  return patterns.some((pattern) =>
    content.matchAll(pattern).some(({ index, 0: escapeText }) => {
      const overlaps = token.start + index < end && token.start + index + escapeText.length > start
      return overlaps && !(language === 'PHP' && PHP_NAMESPACE_PATTERN.test(content.slice(index)))
    }),
  )
}

/** Performs `rename` with an item of `verb`. `rename.tokens` must be sorted. */
export function findRenameErrors(rename: Rename, verb: 'word' | 'every'): RenameErrors {
  const { file, tokens, name } = rename
  const replacedOffsets = new Set(findReplacedOffsets(rename, verb))
  const renameErrors: RenameErrors = {
    missedUses: findUses(rename).filter((offset) => !replacedOffsets.has(offset)),
    changedEscapes: [],
    changedLongerNames: [],
  }
  let tokenIndex = 0
  for (const offset of replacedOffsets) {
    while ((tokens[tokenIndex]?.end ?? Number.POSITIVE_INFINITY) <= offset) tokenIndex++
    const token = tokens[tokenIndex]
    if (!token || token.start > offset) continue
    if (token.kind === 'name' || token.kind === 'word') {
      if (token.end - token.start > name.length) renameErrors.changedLongerNames.push(offset)
    } else if (isInEscape(file, token, offset, offset + name.length)) renameErrors.changedEscapes.push(offset)
  }
  return renameErrors
}
