// Normalizes constructs that YAML consumers accept but the specification rejects.
import { Lines } from '../lines.ts'

/** A tag of Helm, Jinja or ERB. GitHub's `${{ }}` is expanded after parsing, so it must be valid YAML. */
const TEMPLATE_TAG_PATTERN = /(?<!\$)\{\{.*?\}\}|\{%.*?%\}|<%.*?%>/g
/** A placeholder of Maven, CMake or Autoconf. */
const PLACEHOLDER_PATTERN = /@[\w.-]+@/g
/** A line whose value starts with a flow collection, after any anchor or tag. */
const FLOW_START_PATTERN = /^[ \t]*(?:- +)*(?:[^#\s][^#]*?: +|- +)(?:[&!]\S* +)*[[{]/
const QUOTED_OR_COMMENT_PATTERN = /(?<!\w)(?:"(?:[^"\\]|\\.)*"|'[^']*')|(?:^|\s)#.*/g

function countUnclosedBrackets(line: string): number {
  const code = line.replace(QUOTED_OR_COMMENT_PATTERN, '')
  return code.replace(/[^[{]/g, '').length - code.replace(/[^\]}]/g, '').length
}

/** Indents the later lines of each flow collection that is closed. libyaml accepts any indentation there. */
function indentFlowCollections(lineTexts: string[]): void {
  let start = 0
  let depth = 0
  for (const [index, text] of lineTexts.entries()) {
    if (depth === 0 && !FLOW_START_PATTERN.test(text.slice(0, 300))) continue
    if (depth === 0) start = index
    depth = Math.max(depth + countUnclosedBrackets(text), 0)
    if (depth > 0) continue
    const indentation = ' '.repeat((lineTexts[start]?.search(/[^\s-]/) ?? 0) + 1)
    for (let laterIndex = start + 1; laterIndex <= index; laterIndex++)
      lineTexts[laterIndex] = indentation + lineTexts[laterIndex]
  }
}

/** Returns a text with the same line indexes, in which those constructs are valid. */
export function normalizeYaml({ text }: Lines): Lines {
  const lineTexts = text
    .replace(TEMPLATE_TAG_PATTERN, (tag) => tag.replace(/["'\\]/g, '_'))
    .replace(PLACEHOLDER_PATTERN, (placeholder) => placeholder.replaceAll('@', '_'))
    .split('\n')
  indentFlowCollections(lineTexts)
  return new Lines(lineTexts.join('\n'))
}
