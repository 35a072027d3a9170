import type { Span } from '../lines.ts'

/** The heading of a section in a document. Level 1 is the outermost. */
export interface Heading {
  readonly level: number
  readonly lineIndex: number
  readonly title: string
}

/** Returns each heading with its section, which ends at the next heading of the same or a lower level. */
export function findSections(
  headings: readonly Heading[],
  lineCount: number,
): (Heading & { readonly span: Span })[] {
  const maxLevel = headings.reduce((maximum, { level }) => Math.max(maximum, level), 0)
  /** At index `level - 1`, the line at which a section of that level ends. */
  const sectionEnds = new Array<number>(maxLevel).fill(lineCount)
  const sections = headings.toReversed().map((heading) => {
    const span = { start: heading.lineIndex, end: sectionEnds[heading.level - 1] ?? lineCount }
    sectionEnds.fill(span.start, heading.level - 1)
    return { ...heading, span }
  })
  return sections.reverse()
}
