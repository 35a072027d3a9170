// Finds the occurrences of a name by the lexical rules of a file's language.
import { findLexicalRules, type LexicalRules } from './languages.ts'
import { type LexicalContext, type Region, RegionCursor } from './scanner.ts'

export interface Rename {
  readonly oldText: string
  readonly newText: string
}

/** `startOffset` and `endOffset` are a half-open byte range. */
export type Occurrence = { readonly startOffset: number; readonly endOffset: number } & (
  | { readonly kind: 'match'; readonly context: LexicalContext; readonly newText: string }
  // `name` contains the old name, and is not renamed.
  | { readonly kind: 'skipped'; readonly name: string }
)

/** The maximum number of bytes scanned for a longer name on each side of an occurrence. */
const WINDOW_BYTES = 64
/** A shorter name is contained in many unrelated names. */
const MIN_SUBSTRING_LENGTH = 3
const DOLLAR_NAME = /^\$[\p{ID_Continue}-]+$/u

/** Each pattern matches the text around a word, in which the word is replaced by a newline. */
const NON_NAMES: readonly { readonly word: RegExp; readonly surroundings: RegExp }[] = [
  { word: /^(?:[tsdm]|re|ve|ll)$/i, surroundings: /[a-z]\\?['’]{1,2}\n/i },
  { word: /^[a-z]+$/i, surroundings: /(?<!\$)\n\\?['’]{1,2}(?:[tm]|re|ve|ll)(?![\w'])/i },
  // After any other word, `'s` is a possessive of the name.
  {
    word: /^(?:i|it|s?he|we|you|they|let|that|t?here|what|who|where|how)$/i,
    surroundings: /(?<!\$)\n\\?['’]{1,2}[sd]\b/i,
  },
  { word: /^[eig]$/i, surroundings: /(?<![\w.$])(?:\n\.[eg]|[ei]\.\n)\.(?!\w)/i },
]

const isAsciiWordCharacter = (character = ''): boolean => /\w/.test(character)
const toAsciiLowerCase = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())

/** Returns true if `longerName` should be reported as a name that the rename of `name` skipped. */
function isRelatedName(longerName: string, name: string): boolean {
  if (name.length >= MIN_SUBSTRING_LENGTH) return true
  return longerName.split(/[^\p{L}\p{N}]|(?<=\p{Ll})(?=\p{Lu})/u).includes(name)
}

class NameSearch {
  readonly #bytes: Buffer
  /** `bytes` with one character for each byte. */
  readonly #text: string
  readonly #rules: LexicalRules
  readonly #rename: Rename
  /** The item names the variable as `$name`, and `rename` has no `$`. */
  readonly #requiresVariable: boolean
  readonly #nonNamePatterns: readonly RegExp[]
  readonly #startCursor: RegionCursor
  /** Only advanced for an occurrence that spans several regions. */
  readonly #endCursor: RegionCursor

  constructor(path: string, bytes: Buffer, { oldText, newText }: Rename) {
    this.#bytes = bytes
    this.#text = bytes.toString('latin1')
    this.#rules = findLexicalRules(path, this.#text)
    this.#requiresVariable =
      this.#rules.variablePattern !== undefined && DOLLAR_NAME.test(oldText) && DOLLAR_NAME.test(newText)
    this.#rename = this.#requiresVariable
      ? { oldText: oldText.slice(1), newText: newText.slice(1) }
      : { oldText, newText }
    this.#nonNamePatterns = NON_NAMES.filter(({ word }) => word.test(this.#rename.oldText)).map(
      ({ surroundings }) => surroundings,
    )
    this.#startCursor = new RegionCursor(this.#text, this.#rules.mode)
    this.#endCursor = new RegionCursor(this.#text, this.#rules.mode)
  }

  *findOccurrences(): Generator<Occurrence> {
    const needle = Buffer.from(this.#rename.oldText).toString('latin1')
    const foldCase = this.#rules.hasCaseInsensitiveVariables ? toAsciiLowerCase : String
    const haystack = foldCase(this.#text)
    const foldedNeedle = foldCase(needle)
    let offset = haystack.indexOf(foldedNeedle)
    while (offset >= 0) {
      const endOffset = offset + needle.length
      const occurrence = this.#classify(offset, endOffset, {
        hasSameCase: this.#text.startsWith(needle, offset),
      })
      if (occurrence) yield occurrence
      offset = haystack.indexOf(
        foldedNeedle,
        occurrence?.kind === 'match' ? endOffset : this.#skipRestOfName(offset),
      )
    }
  }

  /** Returns the next offset after `offset` at which a name can start. */
  #skipRestOfName(offset: number): number {
    const { end, mode } = this.#startCursor.advanceTo(offset)
    if (!mode) return end
    let nextOffset = offset + 1
    while (
      nextOffset < end &&
      isAsciiWordCharacter(this.#text[nextOffset - 1]) &&
      isAsciiWordCharacter(this.#text[nextOffset])
    )
      nextOffset++
    return nextOffset
  }

  #classify(
    startOffset: number,
    endOffset: number,
    { hasSameCase }: { hasSameCase: boolean },
  ): Occurrence | undefined {
    const startRegion = this.#startCursor.advanceTo(startOffset)
    const endRegion = endOffset <= startRegion.end ? startRegion : this.#endCursor.advanceTo(endOffset - 1)
    const splitsReservedToken =
      (!startRegion.mode && startRegion.start < startOffset) || (!endRegion.mode && endRegion.end > endOffset)
    // An `oldText` that equals a whole token, such as `%s`, matches that token. The `x` of `{value:x}` is a
    // whole token too.
    if (splitsReservedToken || (!startRegion.mode && /^\w+$/.test(this.#rename.oldText))) return undefined

    const range = { startOffset, endOffset }
    const { context } = startRegion.mode ?? endRegion.mode ?? this.#rules.mode
    const matchedText = this.#bytes.toString('utf8', startOffset, endOffset)
    const name = this.#extendToName(matchedText, range, {
      start: startRegion.start,
      end: endRegion.end,
      mode: startRegion.mode ?? endRegion.mode,
    })
    if (name !== matchedText) {
      const isReported = hasSameCase && context !== 'comment' && isRelatedName(name, matchedText)
      return isReported ? { kind: 'skipped', name, ...range } : undefined
    }
    const surroundings = this.#getSurroundings(startOffset, endOffset)
    if (this.#nonNamePatterns.some((pattern) => pattern.test(surroundings))) return undefined
    if ((this.#requiresVariable || !hasSameCase) && !this.#rules.variablePattern?.test(surroundings))
      return this.#rules.hasBareVariables && context === 'code'
        ? { kind: 'skipped', name, ...range }
        : undefined
    return { kind: 'match', context, newText: this.#rename.newText, ...range }
  }

  /** A name never extends past `region`. */
  #extendToName(
    matchedText: string,
    { startOffset, endOffset }: { startOffset: number; endOffset: number },
    { start, end, mode }: Region,
  ): string {
    if (!mode) return matchedText
    const precedingText = this.#bytes.toString(
      'utf8',
      Math.max(start, startOffset - WINDOW_BYTES),
      startOffset,
    )
    const followingText = this.#bytes.toString('utf8', endOffset, Math.min(end, endOffset + WINDOW_BYTES))
    return mode.nameSyntax.extendToName(
      precedingText + matchedText + followingText,
      precedingText.length,
      precedingText.length + matchedText.length,
    )
  }

  /** Returns the text near a range on its line, with a newline in place of the range. */
  #getSurroundings(startOffset: number, endOffset: number): string {
    const precedingText = this.#bytes.toString('utf8', Math.max(0, startOffset - WINDOW_BYTES), startOffset)
    const [followingText] = this.#bytes.toString('utf8', endOffset, endOffset + WINDOW_BYTES).split('\n', 1)
    return `${precedingText.slice(precedingText.lastIndexOf('\n') + 1)}\n${followingText}`
  }
}

/**
 * Yields, in order, the matches of `rename.oldText` as a whole name, and the longer names that contain it.
 * The result depends only on the arguments, and takes time linear in the length of `bytes`.
 * @param path Determines the language.
 * @param bytes UTF-8 with LF line endings.
 */
export function findOccurrences(path: string, bytes: Buffer, rename: Rename): Iterable<Occurrence> {
  return new NameSearch(path, bytes, rename).findOccurrences()
}
