// The JavaScript inside the templates of Vue and Svelte.

export interface OffsetRange {
  readonly startOffset: number
  readonly endOffset: number
}

/** A range of the text, which is valid code between `prefix` and `suffix`. */
export interface CodeRange extends OffsetRange {
  readonly prefix: string
  readonly suffix: string
}

const VALUE = { prefix: ';(', suffix: ')' }
const SPREAD = { prefix: ';[', suffix: ']' }
const STATEMENTS = { prefix: ';{', suffix: '}' }
const PARAMETERS = { prefix: ';(', suffix: ') => 0' }

/**
 * Matches a range that is blank, contains a character reference, or ends in a comment that would include
 * `suffix`.
 */
const UNCHECKED_PATTERN = /^\s*$|&#?\w+;|\/\/.*$/

/** Returns the expression in the value of a directive. An interpolation has the `attributeName` `:`. */
export function getVueExpression(
  text: string,
  attributeName: string,
  range: OffsetRange,
): CodeRange | undefined {
  if (UNCHECKED_PATTERN.test(text.slice(range.startOffset, range.endOffset))) return undefined
  if (/^(@|v-on:)/.test(attributeName)) return { ...range, ...STATEMENTS }
  if (/^(#|v-slot\b)/.test(attributeName)) return { ...range, ...PARAMETERS }
  return /^(:|v-(?!for$))/.test(attributeName) ? { ...range, ...VALUE } : undefined
}

/** Returns the expression between a pair of braces. Returns undefined for a tag with Svelte-specific syntax. */
export function getSvelteExpression(
  text: string,
  { startOffset, endOffset }: OffsetRange,
): CodeRange | undefined {
  const content = text.slice(startOffset, endOffset)
  const keyword = /^\s*(#if|:else if|#key|@html|@render|@attach)\s/.exec(content)?.[0] ?? ''
  if (UNCHECKED_PATTERN.test(content) || (keyword === '' && /^\s*([#:@/]|(let|const)\s)/.test(content)))
    return undefined
  return {
    startOffset: startOffset + keyword.length,
    endOffset,
    ...(/^\s*\.\.\./.test(content) ? SPREAD : VALUE),
  }
}

/** Matches a brace, a backtick, or a comment, string or regular expression, any of which may contain those. */
const CODE_TOKEN_PATTERN =
  /[{}`]|\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?<=(?:[(,=:!&|?{]|=>|return)\s*)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//g
const TEMPLATE_TOKEN_PATTERN = /\\[\s\S]|`|\$\{/g

/** Returns the offset of the `}` that ends the JavaScript at `startOffset`. */
export function findClosingBrace(text: string, startOffset: number): number | undefined {
  const blockEnd = /^\s*\/[a-z]+\s*\}/.exec(text.slice(startOffset, startOffset + 40))?.[0]
  if (blockEnd) return startOffset + blockEnd.length - 1
  const openTokens = ['{']
  let offset = startOffset
  while (openTokens.length > 0) {
    const isInTemplate = openTokens.at(-1) === '`'
    const pattern = isInTemplate ? TEMPLATE_TOKEN_PATTERN : CODE_TOKEN_PATTERN
    pattern.lastIndex = offset
    const token = pattern.exec(text)?.[0]
    if (token === undefined) return undefined
    offset = pattern.lastIndex
    if (token === (isInTemplate ? '`' : '}')) openTokens.pop()
    else if (/^(\$?\{|`)$/.test(token)) openTokens.push(token)
  }
  return offset - 1
}
