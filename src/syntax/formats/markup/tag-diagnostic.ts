// Finds the error in the tags that an edit introduced.
import type { Diagnostic } from '../../../hashline/syntax.ts'
import {
  createExtraTokenDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
  findAddedDiagnostic,
} from '../../diagnostics.ts'
import type { DocumentEdit } from '../../document.ts'
import { getDistanceToHunks, type Hunk, type Lines, type Span } from '../../lines.ts'
import { type ElementTree, formatEndTag, hasOptionalEndTag } from './elements.ts'
import type { Markup, MarkupDialect, Tag } from './scanner.ts'

export interface ParsedMarkup {
  readonly lines: Lines
  readonly dialect: MarkupDialect
  readonly markup: Markup
  readonly tree: ElementTree
}

/** A statement of Jinja, ERB, PHP, Handlebars, Go or Razor, whose branches may each open or close an element. */
const CONTROL_TAG_PATTERN =
  /\{%|<%|<\?(?!xml)|\{\{[-~]?\s*([#/^]|(if|else|end|range|with)\b)|^\s*@(if|else|for)|<!--\[if/m

/** Matches the syntax of any template language, including the conditional attributes of frameworks. */
const ALTERNATIVE_PATTERN =
  /\{[{%#]|\$\{|<[%?#]|<(ng-)?template\b|@(if|for|switch)\b|[-:*](ng)?(if|else|case|switch|when)\b/i

/** In XML, only whitespace and declarations may surround the root element. */
function findTextOutsideRoot({ lines, dialect, tree }: ParsedMarkup): Diagnostic[] {
  const [root] = tree.elements
  if (dialect !== 'xml' || !root?.endTag || tree.diagnostics.length > 0) return []
  const ranges = [
    [0, root.startTag.startOffset],
    [root.endTag.endOffset, lines.text.length],
  ] as const
  return ranges.flatMap(([start, end]) => {
    const text = lines.text.slice(start, end)
    const prefix = /^(?:\s|<!--[\s\S]*?-->|<\?[\s\S]*?\?>|<!DOCTYPE[\s\S]*|\{[{%#].*)*/.exec(text)?.[0] ?? ''
    const lineIndex = lines.getLineIndex(start + prefix.length)
    return prefix === text ? [] : createUnexpectedTextDiagnostic(lineIndex, lines.getLineText(lineIndex))
  })
}

/** In HTML, an `id` must be unique. Of the alternatives in a template, only one may be rendered. */
function findDuplicateIds({ lines, dialect, markup }: ParsedMarkup): Diagnostic[] {
  if (dialect !== 'html' || ALTERNATIVE_PATTERN.test(lines.text)) return []
  const tagsById = Map.groupBy(markup.tags, ({ attributes }) => attributes.get('id') ?? '')
  return [...tagsById]
    .flatMap(([id, tags]) => (id === '' ? [] : tags.slice(1)))
    .map(({ startOffset }) => ({
      kind: 'duplicate-key',
      lineIndex: lines.getLineIndex(startOffset),
      message: 'this id is repeated',
    }))
}

function collectDiagnostics(document: ParsedMarkup): Diagnostic[] {
  return [...document.markup.diagnostics, ...document.tree.diagnostics, ...findTextOutsideRoot(document)]
}

const countUnclosed = (tags: readonly Tag[]): number =>
  tags.reduce((count, { kind }) => count + Number(kind === 'start') - Number(kind === 'end'), 0)

function countUnclosedInSpan({ lines, markup }: ParsedMarkup, name: string, { start, end }: Span): number {
  const startOffset = lines.getStartOffset(start)
  const endOffset = lines.getStartOffset(end)
  return countUnclosed(
    markup.tags.filter(
      (tag) => tag.name === name && tag.startOffset >= startOffset && tag.startOffset < endOffset,
    ),
  )
}

/** Returns the first end tag of `name` near `hunk` whose indentation differs from that of its start tag. */
function findMisalignedEndTag({ lines, tree }: ParsedMarkup, name: string, hunk: Hunk): number | undefined {
  const lineIndexes = tree.elements.flatMap(({ startTag, endTag }) => {
    if (startTag.name !== name || !endTag) return []
    const lineIndex = lines.getLineIndex(endTag.startOffset)
    const isAligned =
      lines.getIndentLength(lineIndex) === lines.getIndentLength(lines.getLineIndex(startTag.startOffset))
    const startsLine = lines.getContentOffset(lineIndex) === endTag.startOffset
    return startsLine && !isAligned && getDistanceToHunks(lineIndex, [hunk]) <= 1 ? lineIndex : []
  })
  return lineIndexes.length > 0 ? Math.min(...lineIndexes) : undefined
}

/** An unmatched tag is detected at the end of an ancestor. This finds the hunk that changed its count. */
function findUnbalancedTag({ before, after, hunks }: DocumentEdit<ParsedMarkup>): Diagnostic | undefined {
  const unbalancedTag = [...Map.groupBy(after.markup.tags, ({ name }) => name)]
    .map(([name, tags]) => ({
      name,
      delta: countUnclosed(tags) - countUnclosed(before.markup.tags.filter((tag) => tag.name === name)),
    }))
    .find(({ name, delta }) => delta < 0 || (delta > 0 && !hasOptionalEndTag(name, after.dialect)))
  if (!unbalancedTag) return undefined
  const { name, delta } = unbalancedTag
  const hunk = hunks.find(
    (other) =>
      (countUnclosedInSpan(after, name, other.after) - countUnclosedInSpan(before, name, other.before)) *
        delta >
      0,
  )
  if (!hunk) return undefined
  const token = formatEndTag(name)
  const detectedDiagnostic = after.tree.diagnostics.find(
    (other) =>
      other.kind !== 'unexpected-text' &&
      other.token === token &&
      getDistanceToHunks(other.lineIndex, [hunk]) <= 1,
  )
  const lineIndex =
    findMisalignedEndTag(after, name, hunk) ??
    detectedDiagnostic?.lineIndex ??
    Math.max(hunk.after.end - 1, hunk.after.start)
  return delta > 0
    ? createMissingTokenDiagnostic(lineIndex, token)
    : createExtraTokenDiagnostic(lineIndex, token)
}

/** A template or a part of a page may be unbalanced by design. */
function mayBeUnbalanced({ before, after, hunks }: DocumentEdit<ParsedMarkup>): boolean {
  const { dialect, lines } = after
  if (dialect === 'vue' || dialect === 'svelte') return false
  const isNewFile = before.lines.lineCount === 0
  if (isNewFile && dialect === 'html' && !/<html\b[\s\S]*<\/html>/i.test(lines.text)) return true
  if (!CONTROL_TAG_PATTERN.test(lines.text)) return false
  return (
    collectDiagnostics(before).length > 0 ||
    hunks.some((hunk) => CONTROL_TAG_PATTERN.test(lines.getSpanText(hunk.after)))
  )
}

export function findNewTagDiagnostic(edit: DocumentEdit<ParsedMarkup>): Diagnostic | undefined {
  const { before, after, hunks } = edit
  const addedDiagnostic = findAddedDiagnostic(collectDiagnostics(before), collectDiagnostics(after), hunks)
  // A new file with repeated ids is usually a copy of a page that browsers accept.
  if (!addedDiagnostic && before.lines.lineCount > 0)
    return findAddedDiagnostic(findDuplicateIds(before), findDuplicateIds(after), hunks)
  if (!addedDiagnostic || mayBeUnbalanced(edit)) return undefined
  // An error within a tag also changes how the tags are paired.
  return (
    findAddedDiagnostic(before.markup.diagnostics, after.markup.diagnostics, hunks) ??
    findUnbalancedTag(edit) ??
    addedDiagnostic
  )
}
