import type { LanguageParser } from '../document.ts'
import type { Lines } from '../lines.ts'
import { nestEntries, truncateSignature } from '../outline-entries.ts'
import { findSections, type Heading } from './sections.ts'

/** A line of one repeated punctuation character. */
const ADORNMENT_PATTERN = /^([!-/:-@[-`{-~])\1*\s*$/
/** docutils accepts an adornment that is shorter than its title if it has at least this length. */
const MIN_SHORT_ADORNMENT_LENGTH = 4
/** A hyperlink target, which names the section that follows it. */
const TARGET_PATTERN = /^\.\. _.*:\s*$/

/** Returns the first of the targets above `lineIndex`, or `lineIndex`. */
function findTargetStart(lines: Lines, lineIndex: number): number {
  let start = lineIndex
  for (let index = lineIndex - 1; index >= 0; index--) {
    if (TARGET_PATTERN.test(lines.getLineText(index))) start = index
    else if (lines.getFirstCharacter(index) !== '') break
  }
  return start
}

/** A heading's level is the order in which its style of adornment first appears. */
function findHeadings(lines: Lines): Heading[] {
  const headings: Heading[] = []
  const styles: string[] = []
  let previousUnderlineIndex = -1
  for (let titleIndex = 0; titleIndex < lines.lineCount; titleIndex++) {
    const underline = lines.getLineText(titleIndex + 1).trimEnd()
    const title = lines.getLineText(titleIndex).trim()
    if (!ADORNMENT_PATTERN.test(underline) || title === '' || ADORNMENT_PATTERN.test(title)) continue
    if (underline.length < Math.min(title.length, MIN_SHORT_ADORNMENT_LENGTH)) continue
    const hasOverline =
      titleIndex - 1 > previousUnderlineIndex && lines.getLineText(titleIndex - 1).trimEnd() === underline
    const start = hasOverline ? titleIndex - 1 : titleIndex
    const previousLine = lines.getLineText(start - 1)
    const startsBlock = start - 1 === previousUnderlineIndex || /^(\s|$|\.\. )/.test(previousLine)
    if (!startsBlock || (!hasOverline && lines.getIndentLength(titleIndex) > 0)) continue

    const style = underline.charAt(0).repeat(hasOverline ? 2 : 1)
    if (!styles.includes(style)) styles.push(style)
    const level = styles.indexOf(style) + 1
    headings.push({ level, lineIndex: findTargetStart(lines, start), title })
    previousUnderlineIndex = titleIndex + 1
  }
  return headings
}

/** Only the outline is implemented, as for Markdown. */
export const restructuredTextParser: LanguageParser = {
  parse: (lines) => ({
    lines,
    getOutline: () =>
      nestEntries(
        findSections(findHeadings(lines), lines.lineCount).map(({ title, span }) => ({
          ...span,
          name: title,
          signature: truncateSignature(title, 60),
        })),
      ),
    findNamesInSpan: (span) => lines.getSpanText(span).match(/^.*\w.*(?=\n([^\w\s])\1+ *$)/gm) ?? [],
  }),
}
