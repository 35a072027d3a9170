import { parser } from '@lezer/markdown'
import type { Definition } from '../../hashline/syntax.ts'
import type { LanguageParser } from '../document.ts'
import type { Lines } from '../lines.ts'
import { nestEntries, truncateSignature } from '../outline-entries.ts'
import { LINK_DEFINITION_PATTERN, type MarkdownBlock, SharedLines } from './markdown-shared-lines.ts'
import { findSections, type Heading } from './sections.ts'

/** Headings depend only on the block structure, and inline parsing takes most of the time. */
const BLOCK_PARSER = parser.configure({
  remove: [
    'LinkReference',
    'Escape',
    'Entity',
    'InlineCode',
    'HTMLTag',
    'Emphasis',
    'HardBreak',
    'Link',
    'Image',
    'LinkEnd',
  ],
})

/** CommonMark would parse the last line of front matter as a heading's underline. */
const FRONT_MATTER_PATTERN = /^(---|\+\+\+)[ \t]*\n(?!\n)[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/

/** A line that opens 200 quotes or lists, which the parser is slow to process. */
const DEEP_NESTING_PATTERN = /^(?: {0,4}(?:>|[-*+] |\d+[.)] )){200}/m

/** The delimiter row of a table. */
const TABLE_DELIMITER_PATTERN = /^(?=.*\|)(?=.*-)[ \t|:-]+$/m

/** Returns the blocks that are not inside a quote or a list. */
function findBlocks(lines: Lines): MarkdownBlock[] {
  if (DEEP_NESTING_PATTERN.test(lines.text)) throw new RangeError('The text is nested too deeply.')
  const bodyOffset = FRONT_MATTER_PATTERN.exec(lines.text)?.[0].length ?? 0
  const body = lines.text.slice(bodyOffset)
  const blocks: MarkdownBlock[] = []
  for (let node = BLOCK_PARSER.parse(body).topNode.firstChild; node; node = node.nextSibling) {
    const text = body.slice(node.from, node.to)
    // After a table or a link definition, `---` is a horizontal rule.
    const isFalseHeading =
      node.name.startsWith('Setext') && (TABLE_DELIMITER_PATTERN.test(text) || endsWithLinkDefinition(text))
    blocks.push({
      type: isFalseHeading ? 'Paragraph' : node.name,
      text,
      start: lines.getLineIndex(bodyOffset + node.from),
      end: lines.getLineIndex(bodyOffset + node.to - 1) + 1,
    })
  }
  return blocks
}

/** Tests the line above the underline of a Setext heading. */
function endsWithLinkDefinition(headingText: string): boolean {
  return LINK_DEFINITION_PATTERN.test(headingText.split('\n').at(-2) ?? '')
}

function parseHeading({ type, text, start }: MarkdownBlock): Heading[] {
  const level = Number(/Heading(\d)$/.exec(type)?.[1])
  if (!level) return []
  const markerPattern = type.startsWith('ATX') ? /^#+ ?| #+$/g : / [=-]+$/
  return [{ level, lineIndex: start, title: text.replace(/\s+/g, ' ').trim().replace(markerPattern, '') }]
}

/** A section ends at the next heading of the same or a lower level, or at the shared lines before that. */
function getOutline(lines: Lines): Definition[] {
  const blocks = findBlocks(lines)
  const sharedLines = new SharedLines(lines, blocks)
  const entries = findSections(blocks.flatMap(parseHeading), lines.lineCount).map(
    ({ level, title, span }) => ({
      ...sharedLines.trimSection(span),
      name: title,
      signature: truncateSignature(`${'#'.repeat(level)} ${title}`, 60),
    }),
  )
  return nestEntries(entries)
}

/** Every text is valid Markdown and any whitespace may be significant, so only the outline is implemented. */
export const markdownParser: LanguageParser = {
  parse: (lines) => ({
    lines,
    getOutline: () => getOutline(lines),
    findNamesInSpan: (span) => lines.getSpanText(span).match(/^ {0,3}#.*|^.+\n {0,3}[=-]+ *$/gm) ?? [],
  }),
}
