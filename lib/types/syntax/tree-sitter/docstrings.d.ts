import type { Node } from '@vscode/tree-sitter-wasm';
import type { TreeQueries } from './grammar.ts';
/** Returns true if the `string` node is a docstring whose text, once cleaned, does not depend on its indentation. */
export declare function isPythonDocstring(node: Node, tree: TreeQueries): boolean;
