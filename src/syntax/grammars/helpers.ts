// Shorthands for writing a `Grammar`.
import type { Node } from '@vscode/tree-sitter-wasm'

export const splitWords = (list: string): string[] => list.trim().split(/\s+/)

export const mapNodeTypes = <Value>(types: string, value: Value): Record<string, Value> =>
  Object.fromEntries(splitWords(types).map((type) => [type, value]))

export const joinPatterns = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'))

export const findChildren = (node: Node | null | undefined, typePattern: RegExp): Node[] =>
  (node?.namedChildren ?? []).filter((child): child is Node => typePattern.test(child?.type ?? ''))

/** Returns the texts of the children whose types match `typePattern`, without quotes or backticks. */
export const getChildTexts = (node: Node | null | undefined, typePattern: RegExp): string[] =>
  findChildren(node, typePattern).map(({ text }) => text.replace(/^(["'`])(.*)\1$/, '$2'))
