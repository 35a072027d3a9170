// Locates the WebAssembly file of each grammar.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/**
 * The grammars that the runtime's package lacks, as paths in node_modules. Those packages are large or have
 * install scripts, so they are development dependencies, and the build copies these files.
 */
export const COPIED_GRAMMARS: Readonly<Record<string, string>> = {
  dart: '@cursorless/tree-sitter-wasms/out/tree-sitter-dart.wasm',
  elixir: 'tree-sitter-elixir/tree-sitter-elixir.wasm',
  hcl: '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
  kotlin: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
  lua: '@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm',
  scala: 'tree-sitter-scala/tree-sitter-scala.wasm',
  swift: '@cursorless/tree-sitter-wasms/out/tree-sitter-swift.wasm',
  zig: '@tree-sitter-grammars/tree-sitter-zig/tree-sitter-zig.wasm',
}

/** Returns the path of a copied grammar, relative to the directory of the bundles. */
export const getCopiedGrammarPath = (name: string): string => join('grammars', `tree-sitter-${name}.wasm`)

export function getGrammarPath(name: string): string {
  const { resolve } = createRequire(import.meta.url)
  const sourcePath = COPIED_GRAMMARS[name]
  if (!sourcePath) return join(dirname(resolve('@vscode/tree-sitter-wasm')), `tree-sitter-${name}.wasm`)
  return import.meta.url.endsWith('.ts')
    ? resolve(sourcePath)
    : join(import.meta.dirname, getCopiedGrammarPath(name))
}
