// Finds the lines of a Markdown section that other sections depend on: link definitions, footnotes and HTML tags.
import type { Lines, Span } from '../lines.ts'

/** A block that is not inside a quote or a list. `type` is the parser's name for it. */
export interface MarkdownBlock extends Span {
  readonly type: string
  readonly text: string
}

/** Matches the first line of a link definition or a footnote, and captures its label. */
export const LINK_DEFINITION_PATTERN = /^ {0,3}\[([^\]\n]+)\]:/

/** The elements that can contain Markdown blocks. */
const CONTAINER_TAG_PATTERN =
  /<(\/?)(details|div|section|center|table|tbody|tr|td|blockquote|aside|article|Tabs|TabItem)(?=[\s>])[^<>]*(?<!\/)>/gi

/** A line that other lines depend on. `dependents` is the span from the first dependent line to the last. */
interface Dependency {
  readonly lineIndex: number
  readonly dependents: Span
}

const normalizeLabel = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase()

function findLinkDependencies(lines: Lines, blocks: readonly MarkdownBlock[]): Dependency[] {
  const definitions = blocks
    .filter(({ type }) => !type.endsWith('Code') && type !== 'CodeBlock')
    .flatMap(({ text, start }) =>
      text.split('\n').flatMap((lineText, offset) => {
        const label = LINK_DEFINITION_PATTERN.exec(lineText)?.[1]
        return label === undefined ? [] : { lineIndex: start + offset, label: normalizeLabel(label) }
      }),
    )
  if (definitions.length === 0) return []
  const usesByLabel = new Map<string, Span>()
  for (const { 1: text = '', index } of lines.text.matchAll(/\[([^[\]]{1,999})\](?!\()/g)) {
    const label = normalizeLabel(text)
    const lineIndex = lines.getLineIndex(index)
    usesByLabel.set(label, { start: usesByLabel.get(label)?.start ?? lineIndex, end: lineIndex + 1 })
  }
  return definitions.flatMap(({ lineIndex, label }) => {
    const dependents = usesByLabel.get(label)
    return dependents ? { lineIndex, dependents } : []
  })
}

/** The start tag and the end tag of an element depend on each other. */
function findTagDependencies(lines: Lines, blocks: readonly MarkdownBlock[]): Dependency[] {
  const dependencies: Dependency[] = []
  const openLinesByName = new Map<string, number[]>()
  for (const { type, text, start } of blocks) {
    if (type.includes('Code') || type === 'CommentBlock') continue
    const textWithoutCode = text.replace(/`[^`\n]*`/g, (code) => ' '.repeat(code.length))
    const blockOffset = lines.text.indexOf(text, lines.getStartOffset(start))
    for (const { 1: slash, 2: name = '', index } of textWithoutCode.matchAll(CONTAINER_TAG_PATTERN)) {
      const lineIndex = lines.getLineIndex(blockOffset + index)
      const openLines = openLinesByName.get(name.toLowerCase()) ?? []
      openLinesByName.set(name.toLowerCase(), openLines)
      if (!slash) openLines.push(lineIndex)
      const openLineIndex = slash ? openLines.pop() : undefined
      if (openLineIndex === undefined) continue
      const dependents = { start: openLineIndex, end: lineIndex + 1 }
      dependencies.push({ lineIndex: openLineIndex, dependents }, { lineIndex, dependents })
    }
  }
  return dependencies
}

/** Returns the lines that are not prose: blank lines, link definitions, footnotes, HTML and horizontal rules. */
function findTrailerLines(lines: Lines, blocks: readonly MarkdownBlock[]): Uint8Array {
  const isTrailerLine = new Uint8Array(lines.lineCount).fill(1)
  let isInFootnote = false
  for (const { type, text, start, end } of blocks) {
    // The later paragraphs of a footnote are indented.
    isInFootnote = text.startsWith('[^') || (isInFootnote && type === 'CodeBlock')
    if (isInFootnote || /^(HTMLBlock|CommentBlock|HorizontalRule)$/.test(type)) continue
    const definitionOffset = text.split('\n').findIndex((lineText) => LINK_DEFINITION_PATTERN.test(lineText))
    const hasDefinitions = type === 'Paragraph' && definitionOffset >= 0
    isTrailerLine.fill(0, start, hasDefinitions ? start + definitionOffset : end)
  }
  return isTrailerLine
}

export class SharedLines {
  /** Sorted by line. */
  readonly #dependencies: readonly Dependency[]
  readonly #isTrailerLine: Uint8Array

  constructor(lines: Lines, blocks: readonly MarkdownBlock[]) {
    this.#dependencies = [...findLinkDependencies(lines, blocks), ...findTagDependencies(lines, blocks)].sort(
      (first, second) => first.lineIndex - second.lineIndex,
    )
    this.#isTrailerLine = findTrailerLines(lines, blocks)
  }

  /** Returns `section` without the shared lines at its end, and the offsets of the shared lines that remain. */
  trimSection(section: Span): Span & { sharedLineOffsets?: number[] } {
    const { start } = section
    let trailerStart = section.end
    while (trailerStart > start + 1 && this.#isTrailerLine[trailerStart - 1]) trailerStart--
    let { end } = section
    let sharedLines = this.#findSharedLines(section)
    // Excluding a line from the section can make an earlier line shared, such as the start tag of an element.
    while ((sharedLines.at(-1) ?? start) >= trailerStart) {
      end = sharedLines.find((lineIndex) => lineIndex >= trailerStart) ?? trailerStart
      sharedLines = this.#findSharedLines({ start, end })
    }
    if (sharedLines.length === 0) return { start, end }
    return { start, end, sharedLineOffsets: sharedLines.map((lineIndex) => lineIndex - start) }
  }

  #findSharedLines({ start, end }: Span): number[] {
    return this.#dependencies
      .filter(
        ({ lineIndex, dependents }) =>
          lineIndex >= start && lineIndex < end && (dependents.start < start || dependents.end > end),
      )
      .map(({ lineIndex }) => lineIndex)
  }
}
