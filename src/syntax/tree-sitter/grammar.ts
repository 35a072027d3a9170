// What the table of languages says of a tree-sitter grammar. Strings are its names for types of node.
import type { Node } from '@vscode/tree-sitter-wasm'
import type { Problem } from '../../hashline/syntax.ts'
import type { Lines } from '../lines.ts'

/** A definition's name, if the node is one. A group is listed only when it has definitions inside. */
export type Namer = (node: Node) => string | { readonly group: string } | undefined

/** What a rule may ask of a parsed text. */
export interface Tokens {
  readonly lines: Lines
  at(offset: number): Node
  leading(line: number): Node
  text(node: Node): string
}

/** Finds, on one line, a fault that the grammar accepts and the language does not. */
export type Rule = (parsed: Tokens, line: number) => Problem | undefined

export interface Layout {
  /** Nodes besides strings whose spaces count, though not those at the start or end of a line. */
  readonly prose?: readonly string[]
  /** Lines on which all whitespace counts. */
  readonly opaque?: RegExp
  /** A token that is output as it stands, with the whitespace around it. */
  readonly output?: string
  /** If present, a space can come or go only where this matches the two characters around it. */
  readonly optionalSpace?: RegExp
  /** If present, indentation counts, except inside these nodes and before a comment. */
  readonly freeIndent?: readonly string[]
}

export interface Checks {
  /**
   * Which faults are worth a note as they stand: all, those that the rules find, or none. Any other
   * counts only when brackets stop matching, or when undoing a likely slip mends it.
   */
  readonly trust: 'all' | 'rules' | 'none'
  /** Lines that may be valid though the grammar rejects them. Nothing is trusted in an edit that has one. */
  readonly unknown?: RegExp
  /** The same for a whole file, by its first lines. */
  readonly dialect?: RegExp
  /** Text whose brackets need no partners. */
  readonly uncounted?: RegExp
  /** The words that close blocks. */
  readonly closers?: readonly string[]
  readonly hasNoCommas?: boolean
  readonly rules?: readonly Rule[]
}

export interface Grammar {
  /** As in the name of its WebAssembly file. */
  readonly name: string
  /** Text that only misleads the grammar, which gets spaces in its place. It is found within one line. */
  readonly hidden?: RegExp
  readonly definitions?: Readonly<Record<string, Namer>>
  /** Nodes that belong to the definition they end with, such as `export`. */
  readonly wrappers?: readonly string[]
  /** Matches the type, a space and the first characters of a node that belongs to the definition after it. */
  readonly attribute?: RegExp
  /** Whether lines can stand between `#if` and `#endif`. */
  readonly hasPreprocessor?: boolean
  readonly strings: readonly string[]
  /** Code inside strings. */
  readonly interpolations?: readonly string[]
  /** Absent where spacing has too many meanings for any change of it to pass. */
  readonly layout?: Layout
  readonly checks?: Checks
}
