import type { Language, Node, Tree } from '@vscode/tree-sitter-wasm'
import { type Hunk, Lines, type Span } from '../lines.ts'
import type { Grammar, TreeQueries } from './grammar.ts'
import type { TreeSitterRuntime } from './runtime.ts'
import { findChangedRange, getPoint, getTreeEdits } from './tree-edits.ts'

export interface LoadedGrammar {
  readonly runtime: TreeSitterRuntime
  readonly language: Language
  readonly grammar: Grammar
}

/** Applies `maskedTextPattern` to the lines that differ from `base`; a full search would cost more than the parse. */
function maskLines({ maskedTextPattern }: Grammar, lines: Lines, base?: SyntaxTree): Lines {
  if (!maskedTextPattern) return lines
  const { newStart, newEnd } = findChangedRange(base?.lines.text ?? '', lines.text)
  const startOffset = lines.getStartOffset(lines.getLineIndex(newStart))
  const endOffset = lines.getEndOffset(lines.getLineIndex(newEnd))
  const maskedText = lines.text
    .slice(startOffset, endOffset)
    .replace(maskedTextPattern, (match) => ' '.repeat(match.length))
  const baseText = base?.maskedLines.text ?? ''
  const suffixLength = lines.text.length - endOffset
  return new Lines(
    baseText.slice(0, startOffset) + maskedText + baseText.slice(baseText.length - suffixLength),
  )
}

/** A text and its tree-sitter tree, which occupies the WebAssembly heap until it is disposed. */
export class SyntaxTree implements TreeQueries {
  readonly lines: Lines
  readonly grammar: Grammar
  readonly root: Node
  /** The text that the parser received. It has the same offsets as `lines`. */
  readonly maskedLines: Lines
  readonly #loadedGrammar: LoadedGrammar

  private constructor(loadedGrammar: LoadedGrammar, lines: Lines, maskedLines: Lines, tree: Tree) {
    this.#loadedGrammar = loadedGrammar
    this.grammar = loadedGrammar.grammar
    this.lines = lines
    this.maskedLines = maskedLines
    this.root = tree.rootNode
  }

  static parse(loadedGrammar: LoadedGrammar, lines: Lines): SyntaxTree {
    const { runtime, language, grammar } = loadedGrammar
    const maskedLines = maskLines(grammar, lines)
    return new SyntaxTree(loadedGrammar, lines, maskedLines, runtime.parse(language, maskedLines.text))
  }

  /** Parses `lines` incrementally from this tree, which remains valid. */
  reparse(lines: Lines, hunks?: readonly Hunk[]): SyntaxTree {
    const { runtime, language, grammar } = this.#loadedGrammar
    const maskedLines = maskLines(grammar, lines, this)
    const oldTree = this.root.tree.copy()
    try {
      for (const edit of getTreeEdits(this.maskedLines, maskedLines, hunks)) oldTree.edit(edit)
      return new SyntaxTree(
        this.#loadedGrammar,
        lines,
        maskedLines,
        runtime.parse(language, maskedLines.text, oldTree),
      )
    } finally {
      oldTree.delete()
    }
  }

  /** Calls `inspect` with a temporary tree of `lines`, parsed incrementally from this one. */
  withReparsedTree<Result>(lines: Lines, inspect: (tree: SyntaxTree) => Result): Result {
    const tree = this.reparse(lines)
    try {
      return inspect(tree)
    } finally {
      tree.dispose()
    }
  }

  /** Returns the smallest node that contains the range of offsets. */
  getNodeAt(startOffset: number, endOffset = startOffset + 1): Node {
    return this.root.descendantForIndex(startOffset, endOffset) ?? this.root
  }

  /** Returns the token after the line's indentation. */
  getLeadingToken(lineIndex: number): Node {
    return this.getNodeAt(this.lines.getContentOffset(lineIndex))
  }

  /** Returns the unmasked text of `node`. */
  getNodeText(node: Node): string {
    return this.lines.text.slice(node.startIndex, node.endIndex)
  }

  /** Returns the nodes of `types` that overlap `span`, in source order, parents first. */
  findNodes(types: readonly string[], span: Span): Node[] {
    const { lines } = this
    const startOffset = lines.getStartOffset(span.start)
    const endOffset = lines.getStartOffset(span.end)
    if (startOffset >= endOffset) return []
    // The search omits a node that ends at its start point, so it starts one character early.
    const startPoint = getPoint(lines, Math.max(startOffset - 1, 0))
    const nodes = this.root.descendantsOfType([...types], startPoint, getPoint(lines, endOffset)) as Node[]
    return nodes.filter((node) => node.startIndex < endOffset)
  }

  dispose(): void {
    this.root.tree.delete()
  }
}
