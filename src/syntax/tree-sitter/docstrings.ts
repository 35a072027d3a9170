import type { Node } from '@vscode/tree-sitter-wasm'
import type { TreeQueries } from './grammar.ts'

/** Returns true if the `string` node is a docstring whose text, once cleaned, does not depend on its indentation. */
export function isPythonDocstring(node: Node, tree: TreeQueries): boolean {
  const statement = node.parent
  if (statement?.type !== 'expression_statement' || statement.namedChildCount !== 1) return false
  const owner = statement.parent?.type === 'block' ? statement.parent.parent : statement.parent
  if (!owner || !['module', 'class_definition', 'function_definition'].includes(owner.type)) return false
  let previousSibling = statement.previousNamedSibling
  while (previousSibling?.type === 'comment') previousSibling = previousSibling.previousNamedSibling
  if (previousSibling) return false
  // Bytes and f-strings are not docstrings. After an escaped line break, indentation is inside the joined line.
  const [, prefix, body = ''] = /^([ru]?)(?:"""|''')(?:\\\n)?(.*)$/is.exec(tree.getNodeText(node)) ?? []
  return prefix !== undefined && (prefix.toLowerCase() === 'r' || !body.includes('\\\n'))
}
