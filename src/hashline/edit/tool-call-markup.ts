// Finds the markup of a model's tool call where it has leaked into an argument.
import { findLexicalRules } from '../rename/languages.ts'
import { type LexicalContext, RegionCursor } from '../rename/scanner.ts'

/** The special tokens of DeepSeek and of ChatML. */
const SPECIAL_TOKEN_PATTERN = /<\/?[｜|]{1,2}(?:DSML|tool[▁_ ]calls?|end▁of▁sentence|im_end)[^\n>]{0,40}>/g
/** The tags that close an argument or a call in the formats of Claude, Qwen and GLM. */
const CLOSING_TAG_PATTERN =
  /<\/((?:antml:)?(?:parameter|invoke|function_calls|function|tool_call|arg_value|content))>\s*/g
const NEXT_ARGUMENT_PATTERN = /^<(?:(?:antml:)?parameter[ =]|arg_key>)/
const COMMENT_PREFIX_PATTERN = /^\s*(?:\/\/|#|--|\/\*|\*|;)/
const MAX_CONTEXT_LENGTH = 400

interface Candidate {
  readonly start: number
  readonly end: number
  /** Only markup follows it, so no quote or delimiter closes its string or comment. */
  readonly endsText: boolean
}

function findSpecialTokens(text: string, getOriginalText: () => string): Candidate[] {
  const matches = [...text.matchAll(SPECIAL_TOKEN_PATTERN)]
  if (matches.length === 0 || getOriginalText().search(SPECIAL_TOKEN_PATTERN) >= 0) return []
  const contentLength = text.trimEnd().length
  return matches.map(({ index: start, 0: token }) => {
    const end = start + token.length
    return { start, end, endsText: end === contentLength }
  })
}

/** Returns the closing tags that end `text` or precede another argument, and that nothing opens. */
function findUnopenedTags(text: string, getOriginalText: () => string): Candidate[] {
  const candidates: Candidate[] = []
  const openerOffsets = new Map<string, number>()
  const findOpenerOffset = (name: string): number => {
    const opener = new RegExp(`<${name}\\b`)
    const isInFile = opener.test(getOriginalText()) || getOriginalText().includes(`</${name}>`)
    return isInFile ? 0 : text.search(opener)
  }
  let trailingTagsStart = text.length
  for (const { index: start, 0: tag, 1: name = '' } of [...text.matchAll(CLOSING_TAG_PATTERN)].reverse()) {
    const end = start + tag.length
    const endsText = end === trailingTagsStart
    if (endsText) trailingTagsStart = start
    else if (!NEXT_ARGUMENT_PATTERN.test(text.slice(end, end + MAX_CONTEXT_LENGTH))) continue
    const openerOffset = openerOffsets.get(name) ?? findOpenerOffset(name)
    openerOffsets.set(name, openerOffset)
    if (openerOffset < 0 || openerOffset > start)
      candidates.push({ start, end: start + tag.trimEnd().length, endsText })
  }
  return candidates
}

/** The candidate's own line is tested too, because `text` may be a fragment, or in a language with no lexical rules. */
function isInLiteralOrComment(
  text: string,
  { start, end, endsText }: Candidate,
  context?: LexicalContext,
): boolean {
  const linePrefix =
    text
      .slice(Math.max(0, start - MAX_CONTEXT_LENGTH), start)
      .split('\n')
      .at(-1) ?? ''
  const [lineSuffix = ''] = text.slice(end, end + MAX_CONTEXT_LENGTH).split('\n')
  const isQuoted = ['"', "'", '`'].some(
    (quote) => linePrefix.split(quote).length % 2 === 0 && lineSuffix.includes(quote),
  )
  if (isQuoted || (context === 'string' && !endsText)) return true
  // Leaked markup follows the content directly, whereas a comment mentions a token as a separate word.
  const isComment = context === 'comment' || COMMENT_PREFIX_PATTERN.test(linePrefix)
  return isComment && /[\s([]$/.test(linePrefix)
}

/** Returns the offset of the first leaked markup in `text`, which is for the file at `path`, or undefined. */
export function findToolCallMarkup(
  text: string,
  path: string,
  getOriginalText: () => string,
): number | undefined {
  const candidates = [...findSpecialTokens(text, getOriginalText), ...findUnopenedTags(text, getOriginalText)]
  if (candidates.length === 0) return undefined
  const cursor = new RegionCursor(text, findLexicalRules(path, text).mode)
  return candidates
    .sort((firstCandidate, secondCandidate) => firstCandidate.start - secondCandidate.start)
    .find(
      (candidate) => !isInLiteralOrComment(text, candidate, cursor.advanceTo(candidate.start).mode?.context),
    )?.start
}
