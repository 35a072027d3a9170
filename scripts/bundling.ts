import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type BuildOptions, build } from 'esbuild'
import { COPIED_GRAMMARS, getCopiedGrammarPath } from '../src/syntax/tree-sitter/grammar-files.ts'

/** The Node builds of these packages are CommonJS, which an ES bundle can neither load nor tree-shake. */
const ES_MODULE_ALIASES = {
  yaml: './node_modules/yaml/browser/index.js',
  'jsonc-parser': './node_modules/jsonc-parser/lib/esm/main.js',
}

/** These packages would double the code that dsh compiles at boot, and most sessions never use them. */
const LAZY_PACKAGE_ALIASES = {
  'iconv-lite': './scripts/lazy-packages/iconv-lite.ts',
  yaml: './scripts/lazy-packages/yaml.ts',
}

/** A module that is imported dynamically gets its own chunk. */
const NODE_OPTIONS = {
  bundle: true,
  splitting: true,
  chunkNames: '[name]-[hash]',
  format: 'esm',
  platform: 'node',
  target: 'node24',
  external: ['better-sqlite3', '@vscode/tree-sitter-wasm'],
  banner: { js: '// Generated from src/ by `npm run build`. Do not edit.' },
} satisfies BuildOptions

/** Copies the grammars without their modes, some of which are executable. Returns their source paths. */
function copyGrammars(outputDirectory: string): string[] {
  return Object.entries(COPIED_GRAMMARS).map(([name, modulePath]) => {
    const sourcePath = `node_modules/${modulePath}`
    const targetPath = join(outputDirectory, getCopiedGrammarPath(name))
    mkdirSync(dirname(targetPath), { recursive: true })
    writeFileSync(targetPath, readFileSync(sourcePath))
    return sourcePath
  })
}

/**
 * Bundles `entryPoints` into `outputDirectory`, with the files that they load at run time. Those are built
 * separately, because sharing code with them would split what dsh imports at boot into many more chunks.
 * @returns the paths of the bundled source files and the copied grammars.
 */
export async function bundleForNode(
  entryPoints: Record<string, string>,
  outputDirectory: string,
): Promise<string[]> {
  const builds: BuildOptions[] = [
    { entryPoints, alias: LAZY_PACKAGE_ALIASES },
    { entryPoints: { 'syntax-worker': 'src/syntax/worker.ts' }, alias: ES_MODULE_ALIASES },
    {
      entryPoints: Object.keys(LAZY_PACKAGE_ALIASES).map((name) => ({ in: name, out: name })),
      alias: ES_MODULE_ALIASES,
      format: 'cjs',
      splitting: false,
      outExtension: { '.js': '.cjs' },
    },
  ]
  const results = await Promise.all(
    builds.map((options) => build({ ...NODE_OPTIONS, ...options, outdir: outputDirectory, metafile: true })),
  )
  return [
    ...results.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
    ...copyGrammars(outputDirectory),
  ]
}
