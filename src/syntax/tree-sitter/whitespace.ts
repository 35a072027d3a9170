// Determines from the tokens whether whitespace is significant. In ambiguous cases, it is treated as
// significant.
import type { Node } from '@vscode/tree-sitter-wasm'
import { type Lines, type Span, sortNumbers } from '../lines.ts'
import type { WhitespaceRules } from './grammar.ts'
import type { SyntaxTree } from './syntax-tree.ts'

/** The offsets of a run of spaces and tabs, which may be empty. */
type Gap = Span

/** A gap that differs between the current and the previous text of a line. */
interface WhitespaceChange {
  readonly lineIndex: number
  readonly current: Gap
  readonly previous: Gap
}

const isEmpty = ({ start, end }: Gap): boolean => start === end

const addsOrRemovesGap = ({ current, previous }: WhitespaceChange): boolean =>
  isEmpty(current) !== isEmpty(previous)

const isAtMargin = (lines: Lines, { lineIndex, current }: WhitespaceChange): boolean =>
  current.start === lines.getStartOffset(lineIndex) || current.end === lines.getEndOffset(lineIndex)

function scanGap(text: string, start: number): Gap {
  let end = start
  while (text[end] === ' ' || text[end] === '\t') end++
  return { start, end }
}

/** Returns undefined if the line differs in more than whitespace. */
function findWhitespaceChanges(
  lines: Lines,
  previousLines: Lines,
  lineIndex: number,
): WhitespaceChange[] | undefined {
  const changes: WhitespaceChange[] = []
  let offset = lines.getStartOffset(lineIndex)
  let previousOffset = previousLines.getStartOffset(lineIndex)
  while (offset <= lines.getEndOffset(lineIndex)) {
    const current = scanGap(lines.text, offset)
    const previous = scanGap(previousLines.text, previousOffset)
    if (lines.text[current.end] !== previousLines.text[previous.end]) return undefined
    if (lines.text.slice(offset, current.end) !== previousLines.text.slice(previousOffset, previous.end))
      changes.push({ lineIndex, current, previous })
    offset = current.end + 1
    previousOffset = previous.end + 1
  }
  return changes
}

/** Tests whether a change lies inside one of `stringNodes`. Both lists are in source order. */
function hasChangeInString(changes: readonly WhitespaceChange[], stringNodes: readonly Node[]): boolean {
  let nodeIndex = 0
  return changes.some(({ current }) => {
    while ((stringNodes[nodeIndex]?.endIndex ?? Infinity) <= current.start) nodeIndex++
    return (stringNodes[nodeIndex]?.startIndex ?? Infinity) < current.end
  })
}

function isInsignificantMargin(
  tree: SyntaxTree,
  rules: WhitespaceRules,
  { lineIndex, current }: WhitespaceChange,
): boolean {
  const { lines } = tree
  const { outputNodeType, freeIndentNodeTypes } = rules
  const isIndentation = current.start === lines.getStartOffset(lineIndex)
  // A backslash continues the line, unless a space follows it.
  if (lines.text[current.start - (isIndentation ? 2 : 1)] === '\\') return false
  if (outputNodeType && tree.getLeadingToken(lineIndex).type === outputNodeType) return false
  if (!isIndentation || !freeIndentNodeTypes || lines.getFirstCharacter(lineIndex) === '') return true
  if (tree.getLeadingToken(lineIndex).type === 'comment') return true
  let ancestor: Node | null = tree.getNodeAt(current.start - 1, current.end + 1)
  while (ancestor && !ancestor.isError && !freeIndentNodeTypes.includes(ancestor.type))
    ancestor = ancestor.parent
  return ancestor?.isError === false
}

function isInsignificantChange(tree: SyntaxTree, rules: WhitespaceRules, change: WhitespaceChange): boolean {
  if (isAtMargin(tree.lines, change)) return isInsignificantMargin(tree, rules, change)
  const { start, end } = change.current
  const enclosingNode = tree.getNodeAt(start - 1, end + 1)
  if (enclosingNode.isError || enclosingNode.childCount === 0 || enclosingNode.type.endsWith('comment'))
    return false
  if (rules.textNodeTypes?.includes(enclosingNode.type)) return false
  const adjacentCharacters = tree.lines.text.charAt(start - 1) + tree.lines.text.charAt(end)
  return !addsOrRemovesGap(change) || (rules.optionalSpacePattern?.test(adjacentCharacters) ?? true)
}

/** Returns a comparable description of the tokens on each side of a gap, and of their common ancestor. */
function describeAdjacentTokens(tree: SyntaxTree, { start, end }: Gap): string {
  const tokens = [tree.getNodeAt(start - 1), tree.getNodeAt(end)].map((token) =>
    token.childCount > 0 || token.type.endsWith('comment')
      ? token.type
      : `${token.type} ${tree.getNodeText(token)}`,
  )
  return [...tokens, tree.getNodeAt(start - 1, end + 1).type].join('\n')
}

function isLineInErrorNode(tree: SyntaxTree, lineIndex: number): boolean {
  const { lines } = tree
  if (lines.getFirstCharacter(lineIndex) === '') return false
  const startOffset = lines.getContentOffset(lineIndex)
  return tree.getNodeAt(startOffset, startOffset + lines.getLineText(lineIndex).trim().length).isError
}

/** Implements `Syntax.isFormattingOnlyChange`. */
export function isFormattingOnlyChange(
  tree: SyntaxTree,
  previousTexts: ReadonlyMap<number, string>,
): boolean {
  const { lines, grammar } = tree
  const rules = grammar.whitespace
  const lineIndexes = sortNumbers(previousTexts.keys())
  const span = { start: lineIndexes[0] ?? 0, end: (lineIndexes.at(-1) ?? -1) + 1 }
  if (!rules || span.start < 0 || span.end > lines.lineCount) return false

  const previousLines = lines.replaceLines(previousTexts)
  const changes: WhitespaceChange[] = []
  for (const lineIndex of lineIndexes) {
    const lineChanges = findWhitespaceChanges(lines, previousLines, lineIndex)
    if (!lineChanges || rules.significantLinePattern?.test(lines.getLineText(lineIndex))) return false
    if (isLineInErrorNode(tree, lineIndex)) return false
    for (const change of lineChanges) changes.push(change)
  }
  if (hasChangeInString(changes, tree.findNodes(grammar.stringNodeTypes, span))) return false
  if (!changes.every((change) => isInsignificantChange(tree, rules, change))) return false

  // Adding or removing a gap can split one token or merge two, which only a parse of the previous text detects.
  const boundaryChanges = changes.filter((change) => addsOrRemovesGap(change) && !isAtMargin(lines, change))
  if (boundaryChanges.length === 0) return true
  return tree.withReparsedTree(previousLines, (previousTree) =>
    boundaryChanges.every(
      ({ current, previous }) =>
        describeAdjacentTokens(tree, current) === describeAdjacentTokens(previousTree, previous),
    ),
  )
}

/** Implements `Syntax.findLinesInStrings`, for the string nodes that `acceptsNode` selects. */
export function findLinesInStrings(
  tree: SyntaxTree,
  span: Span,
  acceptsNode = (_node: Node): boolean => true,
): number[] {
  const { lines, grammar } = tree
  const lineIndexes = new Set<number>()
  // Parents precede children, so the innermost string or interpolation determines each line's result.
  for (const node of tree.findNodes(
    [...grammar.stringNodeTypes, ...(grammar.interpolationNodeTypes ?? [])],
    span,
  )) {
    const isString = grammar.stringNodeTypes.includes(node.type) && acceptsNode(node)
    const { row, column } = node.startPosition
    // The body of a shell heredoc has no opening quote, so its first line starts inside the string too.
    const includesFirstLine = node.type.startsWith('heredoc_') && column <= lines.getIndentLength(row)
    const start = Math.max(includesFirstLine ? row : row + 1, span.start)
    const end = Math.min(lines.getLineIndex(node.endIndex - 1) + 1, span.end)
    for (let lineIndex = start; lineIndex < end; lineIndex++) {
      if (isString) lineIndexes.add(lineIndex)
      else lineIndexes.delete(lineIndex)
    }
  }
  return sortNumbers(lineIndexes)
}
