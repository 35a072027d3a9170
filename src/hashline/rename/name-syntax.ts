// Defines the name characters for each kind of text.

/** The patterns that extend a match to the whole name. All are sticky. */
interface NamePatterns {
  readonly character: RegExp
  /** Its first group is the name characters before `lastIndex`. */
  readonly prefix: RegExp
  readonly suffix: RegExp
}

const NAME_CHARACTER = String.raw`\p{ID_Continue}`
const CJK_CHARACTER = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]`
const CJK_PATTERN = new RegExp(CJK_CHARACTER, 'u')

function compilePatterns(source: string): NamePatterns {
  return {
    character: new RegExp(source, 'uy'),
    prefix: new RegExp(`(?<=((?:${source})*))`, 'uy'),
    suffix: new RegExp(`(?:${source})*`, 'uy'),
  }
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset
  return pattern.exec(text)
}

export class NameSyntax {
  readonly #source: string
  readonly #isProse: boolean
  #patterns: NamePatterns | undefined
  #nonCjkPatterns: NamePatterns | undefined

  /**
   * @param extraCharacter Matches one name character other than those of Unicode identifiers.
   * @param isProse CJK characters, which are written without spaces, do not extend a name in another script.
   */
  constructor({ extraCharacter, isProse = false }: { extraCharacter?: RegExp; isProse?: boolean } = {}) {
    this.#source = extraCharacter ? `${NAME_CHARACTER}|${extraCharacter.source}` : NAME_CHARACTER
    this.#isProse = isProse
  }

  /**
   * Returns the range from `start` to `end` of `text`, extended by the rest of any name that the range
   * partially covers.
   */
  extendToName(text: string, start: number, end: number): string {
    const match = text.slice(start, end)
    const { character, prefix, suffix } = this.#getPatterns(match)
    const namePrefix = matchAt(character, text, start) ? matchAt(prefix, text, start)?.[1] : ''
    const nameSuffix = matchAt(character, text, end - 1) ? matchAt(suffix, text, end)?.[0] : ''
    return `${namePrefix ?? ''}${match}${nameSuffix ?? ''}`
  }

  #getPatterns(match: string): NamePatterns {
    if (this.#isProse && !CJK_PATTERN.test(match)) {
      this.#nonCjkPatterns ??= compilePatterns(`(?!${CJK_CHARACTER})(?:${this.#source})`)
      return this.#nonCjkPatterns
    }
    this.#patterns ??= compilePatterns(this.#source)
    return this.#patterns
  }
}

/** The hyphen of `card-title` or `utf-8`, but not that of `$name-suffix`. */
const COMPOUND_HYPHEN = /(?<=\w)(?<!\$\{?\w+)-(?=\w)/

export const IDENTIFIER = new NameSyntax()
export const DOLLAR_IDENTIFIER = new NameSyntax({ extraCharacter: /\$/ })
/** `valid?` and `save!` are distinct from `valid` and `save`. */
export const RUBY_IDENTIFIER = new NameSyntax({ extraCharacter: /(?<=\w)(?<![@$]\w+)[?!](?![\w=~])/ })
/** `x'` is distinct from `x`. */
export const PRIMED_IDENTIFIER = new NameSyntax({ extraCharacter: /'/ })
/** For stylesheets and markup. The hyphen of `$a-$b` is an operator. */
export const HYPHENATED_NAME = new NameSyntax({ extraCharacter: /-(?![$@])|\\[^\s\w]/, isProse: true })
/** A command, an option or a path. */
export const SHELL_WORD = new NameSyntax({ extraCharacter: /[-./]/, isProse: true })
/** For a language without rules, in which `a-b` may be a subtraction. */
export const PLAIN_WORD = new NameSyntax({ isProse: true })
export const COMPOUND_WORD = new NameSyntax({ extraCharacter: COMPOUND_HYPHEN, isProse: true })
export const DOLLAR_COMPOUND_WORD = new NameSyntax({ extraCharacter: /\$|(?<=\w)-(?=\w)/, isProse: true })
