import type { Node, TreeCursor } from '@vscode/tree-sitter-wasm'
import type { Diagnostic } from '../../hashline/syntax.ts'
import {
  createGenericDiagnostic,
  createMissingTokenDiagnostic,
  createUnexpectedTextDiagnostic,
} from '../diagnostics.ts'
import type { SyntaxTree } from './syntax-tree.ts'

/** A diagnostic about the lines from `lineIndex` to `lastLineIndex`, inclusive. */
export interface ParseError extends Diagnostic {
  readonly lastLineIndex: number
}

export interface ParseErrors {
  /** One for each text that the parser skipped, and for each token that it inserted. */
  readonly errors: readonly ParseError[]
  /** The count of each bracket outside the error-free nodes, inside which all brackets are balanced. */
  readonly bracketCounts: ReadonlyMap<string, number>
}

function createParseError({ lines }: SyntaxTree, node: Node): ParseError {
  const lastLineIndex = node.endPosition.row
  if (node.isMissing && !node.isNamed)
    return { ...createMissingTokenDiagnostic(lastLineIndex, node.type), lastLineIndex }
  if (!node.isError) return { ...createGenericDiagnostic(lastLineIndex, 'incompleteCode'), lastLineIndex }
  const lineIndex = node.startPosition.row
  const text = lines.text.slice(node.startIndex, Math.min(node.endIndex, lines.getEndOffset(lineIndex)))
  return { ...createUnexpectedTextDiagnostic(lineIndex, text), lastLineIndex }
}

/** Tests whether the error lies within one line that the grammar is known to reject wrongly. */
function isUnsupportedSyntax(
  { grammar, lines }: SyntaxTree,
  { lineIndex, lastLineIndex }: ParseError,
): boolean {
  const pattern = grammar.diagnostics?.unsupportedSyntaxPattern
  return lineIndex === lastLineIndex && (pattern?.test(lines.getLineText(lineIndex).slice(0, 500)) ?? false)
}

/** Returns the brackets that `node` consists of. In HCL's grammar, most have a named node, such as `tuple_start`. */
function getBrackets(node: Node): string[] {
  if (node.isNamed && !/_(start|end)$/.test(node.type)) return []
  return (node.isNamed ? node.text : node.type).match(/[{}()[\]]/g) ?? []
}

/** Visits only the nodes that contain an error, and their children. It is iterative because trees can be deep. */
function collectParseErrors(tree: SyntaxTree, cursor: TreeCursor): ParseErrors {
  const errors: ParseError[] = []
  const bracketCounts = new Map<string, number>()
  const ancestors: { readonly node: Node; readonly errorCountOnEntry: number }[] = []
  for (;;) {
    const node = cursor.currentNode
    const { hasError } = node
    const errorCountOnEntry = errors.length
    if (hasError && (node.isError || node.childCount === 0)) errors.push(createParseError(tree, node))
    if (hasError && cursor.gotoFirstChild()) {
      ancestors.push({ node, errorCountOnEntry })
      continue
    }
    if (!hasError) {
      for (const bracket of getBrackets(node))
        bracketCounts.set(bracket, (bracketCounts.get(bracket) ?? 0) + 1)
    }
    while (!cursor.gotoNextSibling()) {
      const parent = ancestors.pop()
      if (!parent)
        return { errors: errors.filter((error) => !isUnsupportedSyntax(tree, error)), bracketCounts }
      cursor.gotoParent()
      // The parent's error is then an inserted token of a hidden type, which the cursor does not visit.
      if (errors.length === parent.errorCountOnEntry) errors.push(createParseError(tree, parent.node))
    }
  }
}

const parseErrorCache = new WeakMap<SyntaxTree, ParseErrors>()

/** Returns the errors of `tree`, which are collected once. */
export function getParseErrors(tree: SyntaxTree): ParseErrors {
  if (!tree.root.hasError) return { errors: [], bracketCounts: new Map() }
  const cachedErrors = parseErrorCache.get(tree)
  if (cachedErrors) return cachedErrors
  const cursor = tree.root.walk()
  try {
    const parseErrors = collectParseErrors(tree, cursor)
    parseErrorCache.set(tree, parseErrors)
    return parseErrors
  } finally {
    cursor.delete()
  }
}
