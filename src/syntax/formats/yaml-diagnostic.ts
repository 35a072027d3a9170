import { Composer, CST, Lexer, type YAMLError } from 'yaml'
import type { Diagnostic } from '../../hashline/syntax.ts'
import { createDuplicateKeyDiagnostic, createParserDiagnostic, INDENTATION_MESSAGE } from '../diagnostics.ts'
import type { DocumentEdit } from '../document.ts'
import {
  findNearestToHunks,
  getDistanceToHunks,
  type Hunk,
  type Lines,
  type Span,
  splitHunkSpans,
} from '../lines.ts'
import { normalizeYaml } from './yaml-normalization.ts'
import { createExcerpt, findKey, getDescendants, parseTokens } from './yaml-tokens.ts'

/** YAML is not parsed incrementally, so a longer text is checked only through an excerpt. */
const MAX_CHECKED_LENGTH = 200_000
/** A Helm, Jinja or ERB tag in a position where it is not valid YAML. */
const TEMPLATE_SYNTAX_PATTERN = /^[ \t-]*(\{[{%#]|<%)|:[ \t]+(\{[{%]|<%)/m
const TEMPLATE_TAG_PATTERN = /(?<!\$)\{\{|\{%|<%/

function createDiagnostic(lines: Lines, { code, message, pos }: YAMLError): Diagnostic {
  const lineIndex = lines.getLineIndex(pos[0])
  if (code === 'BLOCK_AS_IMPLICIT_KEY')
    return {
      kind: 'indentation',
      lineIndex,
      message: `${INDENTATION_MESSAGE}, or a value with ": " needs quotes`,
    }
  // The library uses the same codes for errors in flow collections, which only its messages distinguish.
  if (/INDENT|IMPLICIT_KEY|UNEXPECTED_TOKEN/.test(code) && !/Flow|Tabs/.test(message))
    return { kind: 'indentation', lineIndex, message: INDENTATION_MESSAGE }
  return createParserDiagnostic(
    lineIndex,
    message.replace(/^./, (letter) => letter.toLowerCase()).slice(0, 80),
  )
}

/** Replaces the library's `uniqueKeys` check, which takes quadratic time. */
function findDuplicateKeys(lines: Lines, tokens: readonly CST.Token[]): Diagnostic[] {
  const diagnostics: Diagnostic[] = []
  for (const token of getDescendants(tokens)) {
    if (token.type !== 'block-map') continue
    const keys = new Set<string>()
    for (const { key } of token.items) {
      if (!key || !('source' in key) || key.source === '<<') continue
      if (keys.has(key.source)) diagnostics.push(createDuplicateKeyDiagnostic(lines.getLineIndex(key.offset)))
      keys.add(key.source)
    }
  }
  return diagnostics
}

function collectDiagnostics(originalLines: Lines): Diagnostic[] {
  const lines = normalizeYaml(originalLines)
  const tokens = parseTokens(lines.text)
  const documents = [...new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(tokens)]
  // The program that reads the file may define a tag that the schema lacks.
  const errors = documents
    .flatMap((document) => document.errors)
    .filter(({ code }) => code !== 'TAG_RESOLVE_FAILED')
  return [...errors.map((error) => createDiagnostic(lines, error)), ...findDuplicateKeys(lines, tokens)]
}

/** Returns undefined if the excerpt itself exceeds `MAX_CHECKED_LENGTH`. */
function collectExcerptDiagnostics(lines: Lines, spans: readonly Span[]): Diagnostic[] | undefined {
  const { lines: excerptLines, originalIndexes } = createExcerpt(lines, spans)
  if (excerptLines.text.length > MAX_CHECKED_LENGTH) return undefined
  return collectDiagnostics(excerptLines).map((diagnostic) => ({
    ...diagnostic,
    lineIndex: originalIndexes[diagnostic.lineIndex] ?? originalIndexes.at(-1) ?? 0,
  }))
}

/**
 * Tests whether the hunk may change the parent of the following lines, so that an error can occur on any of
 * them.
 */
function mayChangeParent({ before, after }: DocumentEdit, hunk: Hunk): boolean {
  const nextLineIndex = after.lines.findNonBlankLine(hunk.after.end, 1, '#') ?? after.lines.lineCount
  const nextIndentLength = after.lines.getIndentLength(nextLineIndex)
  const serializeParents = (text: string): string =>
    text
      .split('\n')
      .filter((line) => /^\s*[^\s#]/.test(line) && line.search(/\S/) < nextIndentLength)
      .map((line) => findKey(line) ?? line.search(/\S/))
      .join()
  return (
    serializeParents(before.lines.getSpanText(hunk.before)) !==
    serializeParents(after.lines.getSpanText(hunk.after))
  )
}

function isCausedByTemplate({ after: { lines }, hunks }: DocumentEdit, { lineIndex }: Diagnostic): boolean {
  return (
    hunks.some((hunk) => TEMPLATE_SYNTAX_PATTERN.test(lines.getSpanText(hunk.after))) ||
    TEMPLATE_TAG_PATTERN.test(lines.getLineText(lineIndex).replace(/"[^"]*"|'[^']*'/g, ''))
  )
}

/**
 * A check of an excerpt is fast, and passes most edits. It can have false positives, so a text within
 * `MAX_CHECKED_LENGTH` is then checked in full.
 */
function findNewParseError(edit: DocumentEdit): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const spans = splitHunkSpans(hunks)
  const excerptDiagnostics = collectExcerptDiagnostics(after.lines, spans.after) ?? []
  if (excerptDiagnostics.length === 0 && !hunks.some((hunk) => mayChangeParent(edit, hunk))) return undefined
  const isCheckedWhole = Math.max(after.lines.text.length, before.lines.text.length) <= MAX_CHECKED_LENGTH
  const diagnostics = isCheckedWhole ? collectDiagnostics(after.lines) : excerptDiagnostics
  const nearestDiagnostic = findNearestToHunks(diagnostics, hunks)
  if (!nearestDiagnostic || isCausedByTemplate(edit, nearestDiagnostic)) return undefined

  const previousDiagnostics = isCheckedWhole
    ? collectDiagnostics(before.lines)
    : collectExcerptDiagnostics(before.lines, spans.before)
  if (!previousDiagnostics || diagnostics.length <= previousDiagnostics.length) return undefined
  if (previousDiagnostics.length > 0 && (!isCheckedWhole || TEMPLATE_SYNTAX_PATTERN.test(after.lines.text)))
    return undefined
  if (
    nearestDiagnostic.kind === 'duplicate-key' ||
    getDistanceToHunks(nearestDiagnostic.lineIndex, hunks) <= 1
  )
    return nearestDiagnostic
  const precedingSpan =
    spans.after.findLast(({ start }) => start <= nearestDiagnostic.lineIndex) ?? spans.after[0]
  return { ...nearestDiagnostic, lineIndex: precedingSpan?.start ?? nearestDiagnostic.lineIndex }
}

/** Returns the aliases that no anchor precedes in their document. */
function findUndefinedAliases({ text }: Lines): { readonly name: string; readonly offset: number }[] {
  const aliases: { readonly name: string; readonly offset: number }[] = []
  const anchors = new Set<string>()
  let offset = 0
  let isScalar = false
  for (const lexeme of new Lexer().lex(text)) {
    const name = lexeme.slice(1)
    if (!isScalar && lexeme === '---') anchors.clear()
    if (!isScalar && lexeme.startsWith('&')) anchors.add(name)
    if (!isScalar && lexeme.startsWith('*') && !anchors.has(name)) aliases.push({ name, offset })
    // The lexer inserts control characters, one of which precedes a plain or block scalar.
    isScalar = lexeme === CST.SCALAR
    if (text.startsWith(lexeme, offset)) offset += lexeme.length
  }
  return aliases
}

function findNewUndefinedAlias({ before, after, hunks }: DocumentEdit): Diagnostic | undefined {
  const isAffected = hunks.some(
    (hunk) =>
      /&\S/.test(before.lines.getSpanText(hunk.before)) ||
      /\*\S|^---/m.test(after.lines.getSpanText(hunk.after)),
  )
  if (!isAffected || !after.lines.text.includes('*') || TEMPLATE_SYNTAX_PATTERN.test(after.lines.text))
    return undefined
  const previousNames = new Set(findUndefinedAliases(before.lines).map(({ name }) => name))
  const alias = findUndefinedAliases(after.lines).find(({ name }) => !previousNames.has(name))
  if (!alias) return undefined
  return createParserDiagnostic(
    after.lines.getLineIndex(alias.offset),
    `no anchor "&${alias.name.slice(0, 40)}" precedes this alias`,
  )
}

/** Implements `Syntax.findNewDiagnostic`. */
export function findNewYamlDiagnostic(edit: DocumentEdit): Diagnostic | undefined {
  return findNewParseError(edit) ?? findNewUndefinedAlias(edit)
}
