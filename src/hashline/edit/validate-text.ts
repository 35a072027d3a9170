// Rejects replacement text that the model probably sent by mistake: rows or markers copied from a result,
// tool-call markup, or a placeholder comment in place of code.

import { type Anchor, formatAnchor, hashLine, SEPARATOR } from '../anchors/anchor.ts'
import type { AnchorAllocator } from '../anchors/anchor-allocator.ts'
import { suspectTextErrors } from '../errors/error-messages.ts'
import { findLexicalRules } from '../rename/languages.ts'
import { RegionCursor } from '../rename/scanner.ts'
import { MARKER_PATTERN } from '../render/markers.ts'
import { containsRow, type ParsedRow, parsePipeRows, parseRows } from '../render/row-format.ts'
import { getSpanLength, type Span } from '../span.ts'
import type { FileState } from '../state/file-state.ts'
import { computeFingerprint } from '../text/line-fingerprint.ts'
import { findToolCallMarkup } from './tool-call-markup.ts'

/** Matches U+FFFD, unless it is a whole string literal, as in code that tests for it. */
const REPLACEMENT_CHARACTER_PATTERN = /(?<!["'`])\uFFFD|\uFFFD(?!["'`])/

const SAMPLE_PREFIX_LENGTH = 10

const COMMENT_START = String.raw`^[ \t]*(?://|#|--|\{?/\*|<!--|;|\*)[ \t]*`
const ELLIPSIS = String.raw`(?:\.\.\.|…)`
const OMISSION_WORDS = String.raw`(?:\b(?:existing|unchanged|rest\b|remaining|previous|same as|omitted|as before|other (?:code|methods|functions))|其余|其他|其它|省略(?!号)|不变|原有|现有|同上)`
const COMMENT_END = String.raw`\.?[ \t)\]*/}>-]*$`
const CODE_NOUNS = '(?:code|methods|functions|imports|lines|logic|implementation|tests|content)'
/** With a verb, as in "Other keys are unchanged", a comment describes behaviour, unless its subject is code. */
const ENGLISH_PLACEHOLDER = String.raw`(?:existing|previous|remaining|other) (?:${CODE_NOUNS} (?:\w+ )?|\w+ (?!(?:is|are|was|were|stays?|remains?|left) )(?:\w+ )?)(?:here${COMMENT_END}|unchanged|omitted)`
const CHINESE_CODE_NOUNS = '(?:代码|内容|部分|方法|函数|逻辑|实现|配置|导入|样式|测试)'
const CHINESE_PLACEHOLDER = `(?:其余|其他|其它|原有|现有|以下)(?:.{0,6}${CHINESE_CODE_NOUNS}.{0,6}|[的均都]?(?:保持)?)(?:不变|省略)|此处省略|省略(?:其余|其他|其它|部分|若干|中间|.{0,6}${CHINESE_CODE_NOUNS}|[。…]*${COMMENT_END})`
/** Matches a comment such as `// ... rest unchanged`. */
const PLACEHOLDER_COMMENT_PATTERN = new RegExp(
  String.raw`${COMMENT_START}(?:[(\[]?${ELLIPSIS}.{0,40}${OMISSION_WORDS}|.{0,20}${OMISSION_WORDS}.{0,40}${ELLIPSIS}${COMMENT_END}|[(\[]?(?:the )?(?:rest|remainder) of .{0,40}\b(?:unchanged|omitted|same as|(?:same|here)${COMMENT_END})|${ENGLISH_PLACEHOLDER}|${CHINESE_PLACEHOLDER})`,
  'gim',
)

export interface ReplacementText {
  readonly text: string
  /** Undefined if the file does not exist yet. */
  readonly fileState: FileState | undefined
  /** The path of a file that does not exist yet. */
  readonly path?: string | undefined
  /** The lines that `text` replaces. */
  readonly replacedSpan: Span
  /** Skips the check for rows. Set for an `in` item. */
  readonly allowsRows?: boolean
}

/** Returns the decoded text of the file. Most checks do not require the text, so it is decoded lazily. */
type OriginalTextGetter = () => string

const getNonBlankLines = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '')

function isAnchorOfFile(
  anchorAllocator: AnchorAllocator,
  anchor: Anchor,
  fileState: FileState | undefined,
): boolean {
  return fileState !== undefined && anchorAllocator.getAllocation(anchor)?.file?.key === fileState.file.key
}

/** Returns true if the row's text is the text that its anchor was allocated for. */
function isCopiedRow(anchorAllocator: AnchorAllocator, row: ParsedRow): boolean {
  return anchorAllocator.getAllocation(row.anchor)?.hash === hashLine(row.text)
}

function assertNoRows(
  { text, fileState }: ReplacementText,
  anchorAllocator: AnchorAllocator,
  getOriginalText: OriginalTextGetter,
): void {
  for (const row of parseRows(text)) {
    const prefix = formatAnchor(row.anchor) + SEPARATOR
    if (isCopiedRow(anchorAllocator, row) && !getOriginalText().includes(prefix))
      throw suspectTextErrors.copiedRow(prefix)
    if (isAnchorOfFile(anchorAllocator, row.anchor, fileState) && !getOriginalText().includes(prefix))
      throw suspectTextErrors.anchorPrefix(prefix)
  }
  const consistsOfRows = text.includes(SEPARATOR) && getNonBlankLines(text).every(containsRow)
  if (consistsOfRows && !containsRow(getOriginalText()))
    throw suspectTextErrors.suspectContent({ kind: 'copiedRows' }, 'is all rows with anchors', text)
}

/** Many anchors are also words, so `abc|` is classified as a row only if additional conditions hold. */
function assertNoPipeRows(
  { text, fileState, replacedSpan }: ReplacementText,
  anchorAllocator: AnchorAllocator,
  getOriginalText: OriginalTextGetter,
): void {
  const rows = parsePipeRows(text)
  if (rows.length === 0) return
  const isInReplacedSpan = ({ anchor }: ParsedRow): boolean => {
    const lineIndex = fileState?.lineTable.findLineIndex(anchor)
    return lineIndex !== undefined && lineIndex >= replacedSpan.start && lineIndex < replacedSpan.end
  }
  const rowsOfFile = rows.filter(({ anchor }) => isAnchorOfFile(anchorAllocator, anchor, fileState))
  const isMostlyRowsOfFile =
    2 * rowsOfFile.length >= getNonBlankLines(text).length &&
    (rowsOfFile.length > 1 || rowsOfFile.some(isInReplacedSpan))
  const copiedRow = rows.find((row) => row.text.trim() !== '' && isCopiedRow(anchorAllocator, row))
  const suspectRow = copiedRow ?? (isMostlyRowsOfFile ? rowsOfFile[0] : undefined)
  if (suspectRow && parsePipeRows(getOriginalText()).length === 0)
    throw suspectTextErrors.anchorPrefix(`${formatAnchor(suspectRow.anchor)}|`)
}

function assertNoCorruptCharacters(text: string, getOriginalText: OriginalTextGetter): void {
  if (text.includes('\0') && !getOriginalText().includes('\0'))
    throw suspectTextErrors.suspectContent({ kind: 'nulCharacter' }, 'contains a NUL character', '\0')
  const offset = text.search(REPLACEMENT_CHARACTER_PATTERN)
  if (offset < 0 || getOriginalText().includes('\uFFFD')) return
  const sample = text.slice(Math.max(0, offset - SAMPLE_PREFIX_LENGTH)).toWellFormed()
  throw suspectTextErrors.suspectContent(
    { kind: 'replacementCharacter' },
    'contains U+FFFD, which stands for a corrupted character',
    sample,
  )
}

function assertNoMarkup(
  { text, fileState, path }: ReplacementText,
  getOriginalText: OriginalTextGetter,
): void {
  const marker = MARKER_PATTERN.exec(text)
  if (marker && !MARKER_PATTERN.test(getOriginalText())) {
    const sample = text.slice(marker.index).trimStart()
    throw suspectTextErrors.suspectContent(
      { kind: 'copiedMarker' },
      'contains a marker from a result, not lines of the file',
      sample,
    )
  }
  const offset = findToolCallMarkup(text, fileState?.file.path ?? path ?? '', getOriginalText)
  if (offset === undefined) return
  const sample = text.slice(offset)
  throw suspectTextErrors.suspectContent(
    { kind: 'toolCallMarkup', sample },
    'contains tool call markup',
    sample,
  )
}

/** Returns the first placeholder comment of `text` that is not the content of a multi-line string. */
function findPlaceholderComment(text: string, path: string): string | undefined {
  let cursor: RegionCursor | undefined
  for (const { index, 0: comment } of text.matchAll(PLACEHOLDER_COMMENT_PATTERN)) {
    cursor ??= new RegionCursor(text, findLexicalRules(path, text).mode)
    // A fragment can start inside a string, so that its first quote is scanned as the start of an unterminated string.
    const { mode, end } = cursor.advanceTo(index)
    if (mode?.context !== 'string' || end === text.length) return comment.trim()
  }
  return undefined
}

function assertNoPlaceholderComment(
  { text, fileState, replacedSpan }: ReplacementText,
  getOriginalText: OriginalTextGetter,
): void {
  if (!fileState || getSpanLength(replacedSpan) <= 1) return
  const comment = findPlaceholderComment(text, fileState.file.path)
  if (comment === undefined) return
  const newFingerprints = new Set(text.split('\n').map((line) => computeFingerprint(Buffer.from(line))))
  const oldFingerprints = fileState.text.fingerprints.subarray(replacedSpan.start, replacedSpan.end)
  const deletedLineCount = oldFingerprints.filter((fingerprint) => !newFingerprints.has(fingerprint)).length
  if (deletedLineCount > 1 && !getOriginalText().includes(comment))
    throw suspectTextErrors.placeholderComment(comment, deletedLineCount)
}

/** Throws a `ToolError` if `replacement` has suspect content of a kind that the file does not already contain. */
export function validateReplacementText(
  replacement: ReplacementText,
  anchorAllocator: AnchorAllocator,
): void {
  const { text, fileState } = replacement
  let originalText: string | undefined
  const getOriginalText = (): string => {
    originalText ??= fileState?.text.toString() ?? ''
    return originalText
  }
  if (!replacement.allowsRows) {
    assertNoRows(replacement, anchorAllocator, getOriginalText)
    assertNoPipeRows(replacement, anchorAllocator, getOriginalText)
  }
  assertNoCorruptCharacters(text, getOriginalText)
  assertNoMarkup(replacement, getOriginalText)
  assertNoPlaceholderComment(replacement, getOriginalText)
}
