import type { Node } from '@vscode/tree-sitter-wasm'
import { BRACES, countOpenConditionals, countUnclosedBrackets } from '../brackets.ts'
import { findOwnCommentStart } from '../file-header.ts'
import type { Span } from '../lines.ts'
import { MAX_SYMBOL_COLUMN, type OutlineEntry } from '../outline-entries.ts'
import { findPrefixEnd, formatSignature } from './signature.ts'
import type { SyntaxTree } from './syntax-tree.ts'

/** Statements that would be left without a body if their child were deleted. */
const BODY_REQUIRED_TYPE_PATTERN =
  /^(if|for|for_in|while|do|labeled)_statement$|^(else_clause|elif_clause|do_group|list|subshell)$/
const DOC_COMMENT_PATTERN = /^(\/\*\*[^*/]|\/\/\/[^/]|---[^-]|<#)/

const isComment = (node: Node): boolean => node.type.endsWith('comment')

function findCommentAt(tree: SyntaxTree, offset: number): Node | undefined {
  const token = tree.getNodeAt(offset)
  // In the grammars of Rust and Lua, a comment has child nodes.
  const node = /^(doc_comment|comment_content|\/[/*]|\*\/|--|\]\])$|comment_marker$/.test(token.type)
    ? token.parent
    : token
  return node && isComment(node) ? node : undefined
}

/** Ignores trailing whitespace, because some tokens include their newline. */
function getLastLineIndex({ lines }: SyntaxTree, node: Node): number {
  let endOffset = Math.min(node.endIndex, lines.text.length)
  while (endOffset > node.startIndex && /\s/.test(lines.text.charAt(endOffset - 1))) endOffset--
  return lines.getLineIndex(endOffset - 1)
}

function startsLine({ maskedLines }: SyntaxTree, node: Node): boolean {
  const { row, column } = node.startPosition
  return column <= maskedLines.getIndentLength(row)
}

/** Returns the outermost wrapper of `node`, or `node` if it has none, and that node's parent. */
function findOutermostWrapper({ grammar }: SyntaxTree, node: Node): { outerNode: Node; parent: Node | null } {
  let outerNode = node
  let parent = node.parent
  while (
    parent &&
    grammar.wrapperNodeTypes?.includes(parent.type) &&
    parent.lastNamedChild?.equals(outerNode)
  ) {
    if (outerNode.previousNamedSibling?.type === outerNode.type) break
    outerNode = parent
    parent = parent.parent
  }
  return { outerNode, parent }
}

/** Returns the first of the attributes that precede `node`, or `node` if none does. */
function findFirstAttribute(tree: SyntaxTree, node: Node): Node {
  const { attributePattern } = tree.grammar
  if (!attributePattern) return node
  let firstNode = node
  for (let sibling = node.previousNamedSibling; sibling; sibling = sibling.previousNamedSibling) {
    if (attributePattern.test(`${sibling.type} ${tree.getNodeText(sibling).slice(0, 8)}`)) firstNode = sibling
    else if (!isComment(sibling)) break
  }
  return firstNode
}

/** Finds the comments above `lineIndex` by position, because grammars attach a comment to whichever node is open. */
function findLeadingCommentStart(tree: SyntaxTree, lineIndex: number, indentLength: number): number {
  const { lines } = tree
  const comments: Span[] = []
  let start = lineIndex
  while (start > 0 && lines.getFirstCharacter(start - 1) !== '') {
    const comment = findCommentAt(tree, lines.getLastCharacterOffset(start - 1))
    if (!comment || !startsLine(tree, comment)) break
    // A comment with a deeper indentation belongs to the previous block.
    if (comment.startPosition.column > indentLength + 1) break
    comments.push({ start: comment.startPosition.row, end: start })
    start = comment.startPosition.row
  }
  return findOwnCommentStart(lines, comments.reverse()) ?? lineIndex
}

/**
 * Returns the line distance from `start` to the start of a preceding doc comment separated only by blank
 * lines, or 0.
 */
function findDetachedCommentOffset(tree: SyntaxTree, start: number): number {
  const { lines } = tree
  let commentEnd = start
  while (commentEnd > 0 && lines.getFirstCharacter(commentEnd - 1) === '') commentEnd--
  if (commentEnd === start || !/^[*/#-]/.test(lines.getFirstCharacter(commentEnd - 1))) return 0
  const commentStart = findLeadingCommentStart(tree, commentEnd, lines.getIndentLength(start))
  const commentText = lines.getSpanText({ start: commentStart, end: commentEnd }).trimStart()
  return DOC_COMMENT_PATTERN.test(commentText) ? start - commentStart : 0
}

/** Returns the index after `lastLineIndex` and after the heredocs that it opens, whose bodies are separate nodes. */
function findEndAfterHeredocs(tree: SyntaxTree, lastLineIndex: number): number {
  let end = lastLineIndex + 1
  if (!tree.lines.getLineText(lastLineIndex).includes('<<')) return end
  for (const body of tree.findNodes(['heredoc_body'], { start: lastLineIndex, end: tree.lines.lineCount })) {
    // A body starts at the end of the line above its content.
    if (body.startPosition.row >= end) break
    end = Math.max(end, getLastLineIndex(tree, body) + 1)
  }
  return end
}

/** Tests whether only a separator and a comment follow `node` on its last line. */
function endsLine(tree: SyntaxTree, node: Node, parent: Node, lastLineIndex: number): boolean {
  const { lines, grammar } = tree
  const lineEndOffset = lines.getEndOffset(lastLineIndex)
  const trailingText = lines.text.slice(node.endIndex, lineEndOffset)
  // Inside a wrapper, a semicolon belongs to the wrapper, which has other children too.
  const separatorPattern = grammar.wrapperNodeTypes?.includes(parent.type) ? /^\s*,?\s*/ : /^\s*[,;]?\s*/
  const separator = separatorPattern.exec(trailingText)?.[0] ?? ''
  if (separator === trailingText) return true
  const comment = findCommentAt(tree, node.endIndex + separator.length)
  if (!comment || getLastLineIndex(tree, comment) > lastLineIndex) return false
  return lines.text.slice(comment.endIndex, lineEndOffset).trim() === ''
}

/** Error recovery can end a definition anywhere, so its indentation and braces must confirm its end. */
function hasPlausibleEnd(tree: SyntaxTree, node: Node, lastLineIndex: number): boolean {
  const { lines, grammar } = tree
  if (grammar.whitespace?.freeIndentNodeTypes) return !tree.getNodeAt(node.endIndex - 1).isError
  const text = tree.getNodeText(node)
  // A macro on its own line above a definition is parsed as part of its type.
  if (/^\w+\n\s*\n/.test(text)) return false
  const isAligned = lines.getIndentLength(lastLineIndex) === lines.getIndentLength(node.startPosition.row)
  return isAligned && countUnclosedBrackets(text, BRACES) === 0
}

/** A macro can make the parser split a definition into two nodes. Tests whether `node` is the second. */
function continuesPreviousNode(tree: SyntaxTree, node: Node): boolean {
  const previousSibling = tree.root.hasError ? node.previousNamedSibling : null
  if (!previousSibling?.hasError || getLastLineIndex(tree, previousSibling) < node.startPosition.row - 1)
    return false
  return !/[;}]\s*$/.test(tree.getNodeText(previousSibling).slice(-80))
}

/** Tests whether the lines from `firstNode` to `outerNode` can be deleted without affecting other code. */
function isDeletable(tree: SyntaxTree, firstNode: Node, outerNode: Node, parent: Node | null): boolean {
  const lastLineIndex = getLastLineIndex(tree, outerNode)
  if (!parent || BODY_REQUIRED_TYPE_PATTERN.test(parent.type)) return false
  if (!startsLine(tree, firstNode) || !endsLine(tree, outerNode, parent, lastLineIndex)) return false
  if (outerNode.hasError && !hasPlausibleEnd(tree, outerNode, lastLineIndex)) return false
  if (!tree.grammar.hasPreprocessor) return true
  return countOpenConditionals(tree.getNodeText(outerNode)) === 0 && !continuesPreviousNode(tree, firstNode)
}

/** Returns the entry of the definition `node`. It is unlisted unless its lines can be deleted on their own. */
function createOutlineEntry(tree: SyntaxTree, node: Node, name: string): OutlineEntry {
  const { lines } = tree
  const { outerNode, parent } = findOutermostWrapper(tree, node)
  const siblings = tree.grammar.findSiblingRange?.(node)
  const firstNode = findFirstAttribute(tree, siblings?.firstNode ?? outerNode)
  const lastNode = siblings?.lastNode ?? outerNode
  const { row } = firstNode.startPosition
  const start = findLeadingCommentStart(tree, row, lines.getIndentLength(row))
  const signature = formatSignature(lines, node, name)
  const detachedCommentOffset = findDetachedCommentOffset(tree, start)
  return {
    start,
    end: findEndAfterHeredocs(tree, getLastLineIndex(tree, lastNode)),
    name,
    signature,
    prefixLength: findPrefixEnd(lines, node, signature) - lines.getStartOffset(start),
    ...(detachedCommentOffset > 0 && { detachedCommentOffset }),
    ...(!isDeletable(tree, firstNode, lastNode, parent) && { isUnlisted: true }),
  }
}

/** An enumerator's separator may be required, and a parameter is part of a signature, so neither is listed. */
function isListedVariable(
  tree: SyntaxTree,
  node: Node,
  { start, end, prefixLength = 0 }: OutlineEntry,
): boolean {
  const signatureLineIndex = tree.lines.getLineIndex(tree.lines.getStartOffset(start) + prefixLength)
  return end - signatureLineIndex > 1 && !node.hasError && !/enum|parameter/.test(node.type)
}

/** Returns one entry for each name that `node` defines. Only the first can be listed. */
function createNodeEntries(tree: SyntaxTree, node: Node, { isLocal }: { isLocal: boolean }): OutlineEntry[] {
  const { definitions, variables } = tree.grammar
  const { type } = node
  const definitionName = definitions?.[type]?.(node) || undefined
  const extractVariables = variables?.members?.[type] ?? (isLocal ? undefined : variables?.globals?.[type])
  const variableNames = extractVariables?.(node) ?? []
  const isDefinition = typeof definitionName === 'string'
  const [name, ...otherNames] = new Set(isDefinition ? [definitionName, ...variableNames] : variableNames)
  if (!name) {
    const group = typeof definitionName === 'object' && createOutlineEntry(tree, node, definitionName.group)
    return group && !group.isUnlisted ? [{ ...group, isGroup: true }] : []
  }
  const entry = createOutlineEntry(tree, node, name)
  const unlistedEntry = { ...entry, isUnlisted: true }
  return [
    isDefinition || isListedVariable(tree, node, entry) ? entry : unlistedEntry,
    ...otherNames.map((otherName) => ({ ...unlistedEntry, name: otherName })),
  ]
}

/** Returns the definitions and the variables that are not local, in source order, parents first. */
export function findOutlineEntries(tree: SyntaxTree): OutlineEntry[] {
  const { definitions, variables: { globals, members, localScopeNodeTypes = [] } = {} } = tree.grammar
  const nodeTypes = [...Object.keys({ ...definitions, ...globals, ...members }), ...localScopeNodeTypes]
  const entries: OutlineEntry[] = []
  let lastListedEntry: OutlineEntry | undefined
  let localScopeEndOffset = 0
  for (const node of tree.findNodes([...new Set(nodeTypes)], { start: 0, end: tree.lines.lineCount })) {
    const isLocal = node.startIndex < localScopeEndOffset
    if (!isLocal && localScopeNodeTypes.includes(node.type)) localScopeEndOffset = node.endIndex
    if (node.startPosition.column > MAX_SYMBOL_COLUMN) continue
    for (const entry of createNodeEntries(tree, node, { isLocal })) {
      // `typedef struct a {…} b` and `a = b = function` each match two nodes.
      const isAlias = entry.start === lastListedEntry?.start && entry.end === lastListedEntry.end
      if (isAlias && entry.isGroup) continue
      entries.push(isAlias ? { ...entry, isUnlisted: true } : entry)
      if (!isAlias && !entry.isUnlisted) lastListedEntry = entry
    }
  }
  return entries
}

/** Returns the names of the definitions that start in `span`, including those that share a line. */
export function findNamesInSpan(tree: SyntaxTree, span: Span): string[] {
  const { definitions = {} } = tree.grammar
  return tree
    .findNodes(Object.keys(definitions), span)
    .filter((node) => node.startPosition.row >= span.start)
    .map((node) => definitions[node.type]?.(node))
    .filter((name) => typeof name === 'string')
}
