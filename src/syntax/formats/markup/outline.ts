// Selects the elements that appear in an outline.
import type { Lines, Span } from '../../lines.ts'
import {
  findCommentPrefix,
  isOutlinedKey,
  MAX_SYMBOL_COLUMN,
  type OutlineEntry,
  truncateSignature,
} from '../../outline-entries.ts'
import type { Element } from './elements.ts'
import type { MarkupDialect } from './scanner.ts'

const HTML_BLOCK_PATTERN =
  /^(head|body|script|style|template|header|nav|main|section|article|aside|footer|form|dialog)$/
/** The attributes that name an XML element, in order of preference. */
const XML_NAME_ATTRIBUTES = [
  'id',
  'name',
  'Name',
  'key',
  'android:id',
  'android:name',
  'x:Name',
  'x:Key',
  'Include',
]
const MAX_HEADING_LENGTH = 500
const COMMENT_PATTERN = /^\s*<!--.*-->\s*$/

/** Returns the lines of `element`, or undefined if it shares one with other markup. */
function findElementSpan(lines: Lines, { startTag, endTag }: Element): Span | undefined {
  if (!endTag) return undefined
  const start = lines.getLineIndex(startTag.startOffset)
  const lastLineIndex = lines.getLineIndex(endTag.endOffset - 1)
  const trailingText = lines.text.slice(endTag.endOffset, lines.getEndOffset(lastLineIndex))
  const endsLine = trailingText.trim() === '' || COMMENT_PATTERN.test(trailingText)
  return endsLine && lines.getContentOffset(start) === startTag.startOffset
    ? { start, end: lastLineIndex + 1 }
    : undefined
}

function isBlock({ startTag: { name }, depth }: Element, span: Span, dialect: MarkupDialect): boolean {
  if (dialect === 'xml') return depth > 0 && isOutlinedKey(depth - 1, span)
  if (dialect === 'vue') return depth === 0
  const isMultiline = span.end - span.start > 1
  return dialect === 'html'
    ? isMultiline && HTML_BLOCK_PATTERN.test(name)
    : depth === 0 && (isMultiline || /^(script|style)$/.test(name))
}

/** Returns an entry for a block of the document, or for an element that has a name. */
function createElementEntry(
  lines: Lines,
  element: Element,
  dialect: MarkupDialect,
): OutlineEntry | undefined {
  const span = findElementSpan(lines, element)
  // The root element of XML cannot be deleted, and its name would prefix every qualified name.
  if (!span || (dialect === 'xml' && element.depth === 0)) return undefined
  const { name: tagName, attributes, startOffset, endOffset } = element.startTag
  const tagText = lines.text.slice(startOffset, Math.min(endOffset, startOffset + 200)).replace(/\s+/g, ' ')
  const nameAttribute = (dialect === 'xml' ? XML_NAME_ATTRIBUTES : ['id']).find((key) =>
    /^[^{]+$/.test(attributes.get(key) ?? ''),
  )
  const ownName = nameAttribute ? attributes.get(nameAttribute) : /^\{#snippet (\w+)/.exec(tagText)?.[1]
  if (ownName === undefined && !isBlock(element, span, dialect)) return undefined
  const signature = nameAttribute ? `<${tagName} ${nameAttribute}="${ownName}">` : tagText
  return {
    ...findCommentPrefix(lines, span.start, COMMENT_PATTERN),
    end: span.end,
    name: ownName ?? tagName,
    signature: truncateSignature(signature, nameAttribute ? 80 : 0),
    isUnlisted: span.end - span.start === 1 && (dialect === 'xml' || nameAttribute !== undefined),
  }
}

/** Returns the text of an HTML heading or title, without the tags inside it. */
function getHeadingText(lines: Lines, { startTag, endTag }: Element): string | undefined {
  if (!endTag || !/^(h[1-6]|title)$/.test(startTag.name)) return undefined
  const endOffset = Math.min(endTag.startOffset, startTag.endOffset + MAX_HEADING_LENGTH)
  return lines.text
    .slice(startTag.endOffset, endOffset)
    .replace(/<[^<>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/**
 * Returns the element's entry, if any, and an unlisted entry for a heading and for a name that shares its
 * line.
 */
export function createElementEntries(lines: Lines, element: Element, dialect: MarkupDialect): OutlineEntry[] {
  const entry = createElementEntry(lines, element, dialect)
  const { startTag, endTag = startTag } = element
  const start = lines.getLineIndex(startTag.startOffset)
  if (startTag.startOffset - lines.getStartOffset(start) > MAX_SYMBOL_COLUMN) return []
  const nameAttributes =
    dialect === 'xml' ? XML_NAME_ATTRIBUTES : ['id', ...(startTag.name === 'a' ? ['name'] : [])]
  const otherNames = [
    entry ? undefined : nameAttributes.map((key) => startTag.attributes.get(key)).find((value) => value),
    dialect === 'xml' ? undefined : getHeadingText(lines, element),
  ]
  const end = lines.getLineIndex(endTag.endOffset - 1) + 1
  const unlistedEntries = otherNames.flatMap((name) =>
    name ? { start, end, name, signature: truncateSignature(name), isUnlisted: true } : [],
  )
  return entry ? [entry, ...unlistedEntries] : unlistedEntries
}
