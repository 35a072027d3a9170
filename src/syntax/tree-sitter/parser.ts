import type { Definition, Diagnostic } from '../../hashline/syntax.ts'
import type { Document, LanguageParser, ParseBase } from '../document.ts'
import type { Hunk, Lines, Span } from '../lines.ts'
import { nestEntries } from '../outline-entries.ts'
import type { Grammar } from './grammar.ts'
import { findNewDiagnostic } from './new-diagnostic.ts'
import { findNamesInSpan, findOutlineEntries } from './outline.ts'
import type { TreeSitterRuntime } from './runtime.ts'
import { SyntaxTree } from './syntax-tree.ts'
import { findLinesInStrings, isFormattingOnlyChange } from './whitespace.ts'

class TreeDocument implements Document {
  readonly tree: SyntaxTree
  readonly lines: Lines

  constructor(tree: SyntaxTree) {
    this.tree = tree
    this.lines = tree.lines
  }

  getOutline(): Definition[] {
    return nestEntries(findOutlineEntries(this.tree))
  }

  findNamesInSpan(span: Span): string[] {
    return findNamesInSpan(this.tree, span)
  }

  isFormattingOnlyChange(previousLines: ReadonlyMap<number, string>): boolean {
    return isFormattingOnlyChange(this.tree, previousLines)
  }

  findLinesInStrings(span: Span): number[] {
    return findLinesInStrings(this.tree, span)
  }

  findLinesInIndentableStrings(span: Span): number[] {
    return findLinesInStrings(
      this.tree,
      span,
      (node) => this.tree.grammar.isIndentableString?.(node, this.tree) ?? false,
    )
  }

  findNewDiagnostic(before: this, hunks: readonly Hunk[]): Diagnostic | undefined {
    return findNewDiagnostic({ before: before.tree, after: this.tree, hunks })
  }

  dispose(): void {
    this.tree.dispose()
  }
}

/** Loads the grammar's WebAssembly file. Rejects if it is missing or invalid. */
export async function createTreeSitterParser(
  runtime: TreeSitterRuntime,
  grammar: Grammar,
): Promise<LanguageParser> {
  const loadedGrammar = { runtime, grammar, language: await runtime.loadLanguage(grammar.name) }
  return {
    parse: (lines: Lines, base?: ParseBase<TreeDocument>) =>
      new TreeDocument(
        base?.document.tree.reparse(lines, base.hunks) ?? SyntaxTree.parse(loadedGrammar, lines),
      ),
  }
}
